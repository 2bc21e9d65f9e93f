//! The line through evenly spaced samples, and the area under it.
//!
//! Any path must be gone over whole for each window, and so wants few, wide windows with sparse cells.
//! Here the samples near a window follow from its columns. So windows are small and dense, and a line
//! is stroked only for those that it touches. A graph that is turned, very large or very dense is
//! drawn as a path.

mod stroke;
#[cfg(test)]
mod tests;
mod tile;

use self::stroke::Stroker;
use self::tile::{MAX_EDGE_WIDTH, rasterize};
use super::subpixel::{Subpixel, WHOLE, share, to_subpixels};
use super::{PathStep, Spans};
use crate::geometry::{Matrix, PixelRect, Point, Rect};

/// A stroke may be as wide as this many samples. With more, its overlaps could overflow a tile.
const MAX_OVERLAP: i32 = 48;
/// In subpixels. The rounding of a taller edge's slope would show.
const MAX_HEIGHT: i32 = 1024 * WHOLE;
/// A float counts this far in whole subpixels.
const MAX_WIDTH: i32 = 1 << 23;
/// More subpixels than rounding moves an edge by.
const SLACK: i32 = 16;

/// The first sample is on the left side of `area` and the last on its right. Heights go from 0 at its
/// bottom to [`u16::MAX`] at its top.
#[derive(Clone, Copy)]
pub(crate) struct Graph<'a> {
    pub(crate) area: Rect,
    pub(crate) heights: &'a [u16],
}

impl Graph<'_> {
    /// Reports the pixels of `area` that are between the line and the level `baseline`.
    pub(crate) fn fill(self, baseline: f32, to_pixels: Matrix, area: PixelRect, spans: Spans<'_>) {
        let base = Subpixel::unclamped(to_pixels.map_point((self.area.x, baseline)));
        let Some((line, base)) = Polyline::new(self, to_pixels, 0).zip(base) else {
            return self.fill_as_path(baseline, to_pixels, area, spans);
        };
        rasterize(area, spans, &mut |tile| {
            let Some((first, last)) = line.near_columns(tile.window) else { return };
            // Of the sides, the sweep carries on one that is left of the tile.
            let sides = [
                (first, -1, first == 0 || tile.is_first),
                (last, 1, last == self.heights.len() - 1),
            ];
            for (index, sign, _) in sides.into_iter().filter(|&(.., is_needed)| is_needed) {
                let top = line.point(index);
                tile.add_line(top, Subpixel { y: base.y, ..top }, sign);
            }
            line.each_run((first, last), tile.window, |first, last| {
                let mut at = line.point(first);
                for point in (first + 1..last + 1).map(|index| line.point(index)) {
                    tile.add_line(core::mem::replace(&mut at, point), point, 1);
                }
            });
        });
    }

    /// Reports the pixels of `area` that are within half of `width` of the line.
    pub(crate) fn stroke(self, width: f32, to_pixels: Matrix, area: PixelRect, spans: Spans<'_>) {
        let line = Polyline::new(self, to_pixels, to_subpixels(width * 0.5 * to_pixels.a));
        let Some(line) = line.filter(|_| to_pixels.a == to_pixels.d) else {
            return self.stroke_as_path(width, to_pixels, area, spans);
        };
        let stroker = Stroker::new(&line, width * 0.5, to_pixels);
        rasterize(area, spans, &mut |tile| {
            let Some(samples) = line.near_columns(tile.window) else { return };
            line.each_run(samples, tile.window, |first, last| stroker.add(first, last, tile));
        });
    }

    #[inline(never)]
    fn fill_as_path(self, baseline: f32, to_pixels: Matrix, area: PixelRect, spans: Spans<'_>) {
        let steps = |visit: &mut dyn FnMut(PathStep)| {
            self.steps(visit);
            visit(PathStep::line_to(self.area.right(), baseline));
            visit(PathStep::line_to(self.area.x, baseline));
        };
        super::fill(&steps, to_pixels, area, spans);
    }

    #[inline(never)]
    fn stroke_as_path(self, width: f32, to_pixels: Matrix, area: PixelRect, spans: Spans<'_>) {
        super::stroke(&|visit| self.steps(visit), width, to_pixels, area, spans);
    }

    fn steps(self, visit: &mut dyn FnMut(PathStep)) {
        let last = self.heights.len().saturating_sub(1).max(1) as f32;
        for (index, &height) in self.heights.iter().enumerate() {
            let up = f32::from(height) / f32::from(u16::MAX);
            let point = self.area.point_at(index as f32 / last, 1.0 - up);
            if index == 0 {
                visit(PathStep::Move(point));
            }
            visit(PathStep::Line(point));
        }
    }
}

/// An upright graph of two samples or more, in subpixels.
struct Polyline<'a> {
    heights: &'a [u16],
    bottom_left: Subpixel,
    width: u32,
    /// From one sample to the next.
    step: f32,
    height: u32,
    /// How far from it a pen draws.
    reach: i32,
}

impl<'a> Polyline<'a> {
    /// `None` unless it is upright, and its lines suit a tile.
    fn new(graph: Graph<'a>, to_pixels: Matrix, reach: i32) -> Option<Self> {
        (to_pixels.is_upright() && to_pixels.a > 0.0 && to_pixels.d > 0.0).then_some(())?;
        let corner = |x, y| Subpixel::unclamped(to_pixels.map_point(Point::new(x, y)));
        let bottom_left = corner(graph.area.x, graph.area.bottom())?;
        let top_right = corner(graph.area.right(), graph.area.y)?;
        let (width, height) = (top_right.x - bottom_left.x, bottom_left.y - top_right.y);
        let lines = i32::try_from(graph.heights.len().checked_sub(1)?).ok()?;
        let (step, pen) = (width.checked_div(lines)?, 2 * reach + WHOLE);
        let suits = (0..=MAX_HEIGHT).contains(&height)
            && width <= MAX_WIDTH
            && (1..MAX_EDGE_WIDTH - pen).contains(&step)
            && pen <= MAX_OVERLAP * step;
        let (step, width, height) = (width as f32 / lines as f32, width as u32, height as u32);
        suits.then_some(Self { heights: graph.heights, bottom_left, width, step, height, reach })
    }

    fn lines(&self) -> i32 {
        self.heights.len() as i32 - 1
    }

    #[inline(always)]
    fn y(&self, height: u16) -> i32 {
        // The greatest height is all of the area's.
        let up = (u64::from(height) + u64::from(height >> 15)) * u64::from(self.height);
        self.bottom_left.y - ((up + (1 << 15)) >> 16) as i32
    }

    #[inline(never)]
    fn point(&self, index: usize) -> Subpixel {
        let x = self.bottom_left.x + (index as f32 * self.step + 0.5) as i32;
        Subpixel { x, y: self.y(self.heights.get(index).copied().unwrap_or(0)) }
    }

    /// The first and the last sample of the lines that come near the columns of `window`, if any do.
    fn near_columns(&self, window: PixelRect) -> Option<(usize, usize)> {
        let (width, margin) = (self.width as i32, self.reach + SLACK);
        let left = i32::from(window.left) * WHOLE - margin - self.bottom_left.x;
        let right = i32::from(window.right) * WHOLE + margin - self.bottom_left.x;
        let before = |x: i32| share(self.lines(), x.clamp(0, width - 1), width) as usize;
        (left < width && right > 0).then(|| (before(left), before(right) + 1))
    }

    /// Calls `run` with the first and the last sample of each run of those lines that comes near its rows.
    #[inline(always)]
    fn each_run(
        &self,
        (first, last): (usize, usize),
        window: PixelRect,
        mut run: impl FnMut(usize, usize),
    ) {
        let top = i32::from(window.top) * WHOLE - self.reach - SLACK;
        let bottom = i32::from(window.bottom) * WHOLE + self.reach + SLACK;
        let (mut start, mut before) = (first, 0);
        for (index, &height) in (first..).zip(self.heights.get(first..last + 1).unwrap_or_default())
        {
            let y = self.y(height);
            let outcode = if y < top { 1 } else { 2 * u8::from(y > bottom) };
            if core::mem::replace(&mut before, outcode) & outcode != 0 {
                if start + 1 < index {
                    run(start, index - 1);
                }
                start = index;
            }
        }
        if start < last {
            run(start, last);
        }
    }
}
