//! The pixels that change as the ends of an arc or of a trimmed stroke move.

use super::centerline::{Centerline, Detail, Piece, Segment};
use super::{StrokeStyle, Trim};
use crate::geometry::{Insets, Matrix, PixelRect, Point, Rect};
use crate::outline::Arc;
use crate::outline::pen::magnification;

/// The most boxes along what one end has passed over, or along the radius of a sector.
const SLICES: usize = 4;
/// A slice shorter than this many pixels saves less than another box costs.
const SHORTEST_SLICE: f32 = 24.0;
/// More than rounding can move an edge, in pixels, and an angle, in degrees.
const PIXEL_MARGIN: f32 = 0.25;
const ANGLE_MARGIN: f32 = 0.01;

/// Boxes for two ends of a fill and of a stroke.
pub(crate) struct Damage {
    to_pixels: Matrix,
    parts: heapless::Vec<PixelRect, { 4 * SLICES }>,
}

impl Damage {
    pub(crate) fn new(to_pixels: Matrix) -> Self {
        Self { to_pixels, parts: heapless::Vec::new() }
    }

    /// The boxes that are not empty once `map` has had them.
    pub(crate) fn map(&mut self, map: impl Fn(PixelRect) -> PixelRect) -> &[PixelRect] {
        self.parts.retain_mut(|part| {
            *part = map(*part);
            !part.is_empty()
        });
        &self.parts
    }

    /// For the fill of an arc that has a stroke of `width`.
    pub(crate) fn add_sectors(&mut self, old: Arc, new: Arc, width: f32) {
        let detail = Detail::new(magnification(self.to_pixels), width);
        let count = ((new.radius * detail.scale / SHORTEST_SLICE) as usize).clamp(1, SLICES);
        for passed in passed_over(old, new, detail) {
            let mut slices = [PixelRect::EMPTY; SLICES];
            each_segment(&passed, detail, &mut |Segment { from, to, .. }| {
                for (index, slice) in slices.iter_mut().enumerate().take(count) {
                    for share in [index, index + 1].map(|ring| ring as f32 / count as f32) {
                        *slice = slice.union(self.around(from.at * share, to.at * share, 0.0));
                    }
                }
            });
            self.add(slices);
        }
    }

    /// For the stroke of an arc. `None` if any of it may change.
    pub(crate) fn add_arcs(&mut self, old: Arc, new: Arc, style: &StrokeStyle) -> Option<()> {
        // Dashes are measured from the start, and a trim from both ends.
        let dashes_stay = style.dashing.is_none_or(|it| {
            old.start == new.start && it.dash.applies_to(new.circumference() * 1.001)
        });
        (dashes_stay && style.trim.is_whole()).then_some(())?;
        let detail = style.detail(self.to_pixels);
        for passed in passed_over(old, new, detail) {
            self.add_stretch(&passed, detail, (0.0, passed.length(detail)), style.cap_reach());
        }
        Some(())
    }

    /// For a stroke that had the trim `old`. `None` if any of it may change.
    pub(crate) fn add_trims(
        &mut self,
        line: &dyn Centerline,
        old: Trim,
        style: &StrokeStyle,
    ) -> Option<()> {
        // A whole stroke is flattened otherwise.
        (!old.is_whole() && !style.trim.is_whole()).then_some(())?;
        let detail = style.detail(self.to_pixels);
        let (length, old, new) = (line.length(detail), old.fractions(), style.trim.fractions());
        for (old, new) in [(old.0, new.0), (old.1, new.1)] {
            if old != new {
                let passed = (old.min(new) * length, old.max(new) * length);
                self.add_stretch(line, detail, passed, style.reach());
            }
        }
        Some(())
    }

    /// Adds what is within `reach` of the segments that touch the distances from `start` to `end`.
    fn add_stretch(
        &mut self,
        line: &dyn Centerline,
        detail: Detail,
        (start, end): (f32, f32),
        reach: f32,
    ) {
        let shortest = SHORTEST_SLICE / detail.scale + 2.0 * reach;
        let slice_length = ((end - start) / SLICES as f32).max(shortest);
        let mut slices = [PixelRect::EMPTY; SLICES];
        each_segment(line, detail, &mut |Segment { from, to, .. }| {
            if to.distance >= start && from.distance <= end {
                let index = ((from.distance - start) / slice_length) as usize;
                let slice = &mut slices[index.min(SLICES - 1)];
                *slice = slice.union(self.around(from.at, to.at, reach));
            }
        });
        self.add(slices);
    }

    /// The pixels within `reach` of a straight line.
    fn around(&self, from: Point, to: Point, reach: f32) -> PixelRect {
        let Matrix { a, b, c, d, .. } = self.to_pixels;
        let [across, down] = [Point::new(a, c), Point::new(b, d)]
            .map(|row| -(reach * super::sqrt(row.dot(row)) + PIXEL_MARGIN));
        let line = Rect::from_points(self.to_pixels.map_point(from), self.to_pixels.map_point(to));
        PixelRect::enclosing(line.inset(Insets {
            top: down,
            right: across,
            bottom: down,
            left: across,
        }))
    }

    fn add(&mut self, slices: [PixelRect; SLICES]) {
        // There is room for every call that one shape makes.
        _ = self.parts.extend_from_slice(&slices);
    }
}

fn each_segment(line: &dyn Centerline, detail: Detail, visit: &mut dyn FnMut(&Segment)) {
    line.flatten(detail, &mut |piece| {
        if let Piece::Segment(segment) = piece {
            visit(segment);
        }
    });
}

/// What each end of an arc has passed over, out to the nearest vertices of the grid.
fn passed_over(old: Arc, new: Arc, detail: Detail) -> impl Iterator<Item = Arc> {
    let ((old_start, old_sweep), (start, sweep)) = (old.angles(), new.angles());
    // The start has gone the short way round.
    let turns = ((start - old_start) / 360.0 + 2.5) as i32 - 2;
    let nearer = start - turns as f32 * 360.0;
    let starts = (old.start != new.start).then_some((old_start, nearer));
    let step = 360.0 / new.grid(detail) as f32;
    starts.into_iter().chain([(old_start + old_sweep, nearer + sweep)]).map(move |(from, to)| {
        // Three turns on, no angle is negative.
        let index = |degrees: f32| ((degrees + 1080.0) / step) as i32;
        let (first, last) =
            (index(from.min(to) - ANGLE_MARGIN), index(from.max(to) + ANGLE_MARGIN));
        Arc { start: first as f32 * step, sweep: (last + 1 - first) as f32 * step, ..new }
    })
}
