//! Fills: each point is mapped once, and curves are then flattened in fixed point.

use super::flatten::{MAX_PIECES, point_at};
use super::rasterizer::{Rasterizer, rasterize};
use super::subpixel::{Subpixel, WHOLE, to_pixel};
use super::{PathStep, Spans, Steps, TOLERANCE};
use crate::geometry::{Matrix, PixelRect, Point};

/// Reports the pixels of `area` that the path winds around. Open subpaths count as closed.
#[inline(never)]
pub(crate) fn fill(steps: Steps<'_>, to_pixels: Matrix, area: PixelRect, spans: Spans<'_>) {
    // With the origin rounded apart, moving a path never changes where its curves are split.
    let (axes, origin) =
        (to_pixels.with_origin(Point::ZERO), snapped(Point::new(to_pixels.tx, to_pixels.ty)));
    let map = |point| snapped(to_pixel(&axes, point)) + origin;
    rasterize(area, spans, &mut |rasterizer| {
        let (mut start, mut at) = (origin, origin);
        steps(&mut |step| {
            let to = step.end().map_or(start, map);
            match step {
                PathStep::Move(_) => rasterizer.add_edge(at, core::mem::replace(&mut start, to)),
                PathStep::Line(_) | PathStep::Close => rasterizer.add_edge(at, to),
                PathStep::Quadratic(control, _) => {
                    let curve = PathStep::Quadratic(map(control), to).as_cubic(at);
                    curve.inspect(|curve| add_cubic(curve, rasterizer));
                }
                PathStep::Cubic(first, second, _) => {
                    add_cubic(&[at, map(first), map(second), to], rasterizer);
                }
            }
            at = to;
            rasterizer.flush();
        });
        rasterizer.add_edge(at, start);
    });
}

/// To the nearest subpixel, if it is within 16,384 pixels.
fn snapped(pixel: Point) -> Point {
    // Floats of this size are a subpixel apart.
    const LARGE: Point = Point::new(49_152.0, 49_152.0);
    (pixel + LARGE) - LARGE
}

fn add_cubic(pixels: &[Point; 4], rasterizer: &mut Rasterizer<'_>) {
    let hull = pixels.map(Subpixel::new);
    if !hull.iter().any(|point| point.is_clamped()) {
        return add_curve(hull, rasterizer);
    }
    let mut at = pixels[0];
    for piece in 1..=MAX_PIECES {
        let to = point_at(*pixels, piece as f32 / MAX_PIECES as f32);
        rasterizer.add_edge(core::mem::replace(&mut at, to), to);
    }
}

/// Adds a Bézier curve of `N` points, by halving it until each part is flat or misses the window.
/// Each halving leaves a quarter of the bend, so it recurses at most 14 deep.
pub(super) fn add_curve<const N: usize>(mut hull: [Subpixel; N], rasterizer: &mut Rasterizer<'_>) {
    while !is_flat(&hull) && !rasterizer.misses(&hull) {
        // De Casteljau's algorithm, which leaves the second half in place.
        let mut first_half = hull;
        for (level, point) in first_half.iter_mut().enumerate().skip(1) {
            for index in 0..N - level {
                hull[index] = hull[index].midpoint(hull[index + 1]);
            }
            *point = hull[0];
        }
        add_curve(first_half, rasterizer);
    }
    rasterizer.add_line(hull[0], hull[N - 1]);
}

/// Whether the curve is within the tolerance of its chord, by Wang's formula.
#[inline(always)]
fn is_flat<const N: usize>(hull: &[Subpixel; N]) -> bool {
    let most = const { (TOLERANCE * WHOLE as f32) as u32 * 8 / ((N - 1) * (N - 2)) as u32 };
    (2..N).all(|index| {
        let [a, b, c] = [hull[index - 2], hull[index - 1], hull[index]];
        let (x, y) = ((a.x - 2 * b.x + c.x).unsigned_abs(), (a.y - 2 * b.y + c.y).unsigned_abs());
        // No less than the length, and at most an eighth more.
        x.max(y) + x.min(y) / 2 <= most
    })
}
