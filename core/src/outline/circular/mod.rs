//! Rounded boxes and arcs in closed form, which is what interfaces are made of.
//!
//! A pixel is covered by how far its centre is inside the edge. That is within 16 of 255 of its true
//! area, so no further out than flattened edges are, and takes a tenth of their time. It serves while
//! circles stay circles, of 3 to 2,000 pixels in radius. Anything else is flattened.

mod corner;
mod rounded;
mod rows;
#[cfg(test)]
mod tests;
mod wedge;

use self::rounded::Rounded;
use self::rows::{Fill, Stroke};
use self::wedge::Wedge;
use super::subpixel::{Subpixel, WHOLE, to_pixel, to_subpixels};
use super::{Arc, RoundedBox, Spans, sqrt};
use crate::geometry::{Angle, Matrix, PixelRect, Point};

const HALF: i32 = WHOLE / 2;

/// Reports the pixels inside `shape` or, with a `stroke` width, those along its edge. `None` if it has
/// no closed form here.
#[inline(never)]
pub(super) fn box_spans(
    shape: RoundedBox,
    stroke: Option<f32>,
    to_pixels: Matrix,
    area: PixelRect,
    spans: Spans<'_>,
) -> Option<()> {
    let Matrix { a, b, c, d, .. } = to_pixels;
    let (scale, other) =
        if to_pixels.is_upright() { (a.abs(), d.abs()) } else { (b.abs(), c.abs()) };
    // With no FPU, the first test is by far the cheaper.
    ((to_pixels.is_upright() || to_pixels.is_axis_aligned()) && scale == other).then_some(())?;
    shape.has_even_corners().then_some(())?;

    let corner = |point| Subpixel::unclamped(to_pixel(&to_pixels, point));
    let far_corner = Point::new(shape.rect.right(), shape.rect.bottom());
    let (first, last) = (corner(shape.rect.origin())?, corner(far_corner)?);
    let plain = Rounded::in_box(first, last, to_subpixels(shape.radii.width * scale))?;
    match stroke.map(|width| to_subpixels(width * scale)) {
        Some(width) => {
            let (outer, hole) = plain.stroked(width)?;
            let stroke = &mut Stroke::new(outer, hole);
            each_band(&outer, area, |band| stroke.blit(band, spans));
        }
        None => {
            let fill = &mut Fill::new(plain);
            each_band(&plain, area, |band| fill.blit(band, spans));
        }
    }
    Some(())
}

/// Cuts the rows of `area` that `shape` touches into bands, in each of which they are all alike.
#[inline(always)]
fn each_band(shape: &Rounded, area: PixelRect, mut visit: impl FnMut(PixelRect)) {
    let PixelRect { mut top, bottom: end, .. } = shape.pixels_in(area);
    while top < end {
        let bottom = match shape.offset_of_row(top.into()) {
            0 => shape.end_of_straight_rows().min(end.into()) as i16,
            _ => top + 1,
        };
        visit(PixelRect { top, bottom, ..area });
        top = bottom;
    }
}

/// Reports the pixels of a stroke along `arc`, with round caps. `None` if it has no closed form here.
#[inline(never)]
pub(super) fn arc_spans(
    arc: Arc,
    width: f32,
    to_pixels: Matrix,
    area: PixelRect,
    spans: Spans<'_>,
) -> Option<()> {
    let Matrix { a, b, c, d, tx, ty } = to_pixels;
    let is_mirrored = !(a == d && b == -c);
    (!is_mirrored || (a == -d && b == c)).then_some(())?;
    let scale = if b == 0.0 { a.abs() } else { sqrt(a * a + b * b) };
    let center = Subpixel::unclamped(Point::new(tx, ty))?;
    let (radius, width) = (to_subpixels(arc.radius * scale), to_subpixels(width * scale));
    let (outer, hole) = Rounded::circle(center, radius)?.stroked(width)?;
    let cap = Rounded::circle(center, width / 2)?;
    let area = outer.pixels_in(area);
    if area.is_empty() || arc.sweep == 0.0 || hole.covers(area) {
        return Some(());
    }
    let ring = &mut Stroke::new(outer, hole);
    let rows = (area.top..area.bottom).map(|top| PixelRect { top, bottom: top + 1, ..area });
    if arc.sweep.abs() >= 360.0 {
        rows.for_each(|row| ring.blit(row, spans));
        return Some(());
    }

    let (start, sweep) = arc.angles();
    let mut steps = [start, start + sweep].map(|degrees| {
        let (sin, cos) = Angle::degrees(degrees).sin_cos();
        to_pixels.map_vector((cos, sin))
    });
    if is_mirrored != (sweep < 0.0) {
        steps.reverse();
    }
    let wedge = Wedge::new(center, steps.map(|step| step / scale), sweep.abs() > 180.0);
    let caps = steps.map(|step| cap.translated(Subpixel::new(step * arc.radius)));
    let reaches = caps.map(|cap| cap.pixels_in(area));
    let caps = &mut [Fill::new(caps[0]), Fill::new(caps[1])];
    for row in rows {
        wedge.split(row, |end, inside, outside| {
            if !inside.is_empty() {
                ring.blit(inside, spans);
            }
            if outside.overlaps(reaches[end]) {
                caps[end].blit(outside, spans);
            }
        });
    }
    Some(())
}

/// The first pixel whose centre is past `at`.
#[inline(always)]
fn after(at: i32) -> i32 {
    (at + HALF).div_euclid(WHOLE)
}
