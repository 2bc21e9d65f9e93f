//! Arcs, and strokes with caps, joins, dashes or a trim.
//!
//! A `centerline` or an `arc` is flattened into segments that know their normals and how far along
//! they are. `dasher` keeps the parts that show, and `outliner` turns those into edges.
//!
//! Where a centre line is flattened depends on neither the trim nor an arc's angles, and an edge
//! depends only on its own segment. So moving an end changes no pixel away from it, and `damage` can
//! say which do change.

mod arc;
mod centerline;
mod damage;
mod dash;
mod dasher;
mod outliner;
mod style;

pub(crate) use centerline::Centerline;
use centerline::{Detail, Piece};
pub(crate) use damage::Damage;
pub use dash::Dash;
pub(crate) use dash::{DASHES, Dashing};
use dasher::Dasher;
use outliner::Outliner;
pub use style::{Cap, Join};
pub(crate) use style::{StrokeStyle, Trim};

use super::pen::{magnification, rasterize_near};
use super::{Spans, sqrt};
use crate::geometry::{Matrix, PixelRect, Point};

impl StrokeStyle {
    /// Reports the pixels of `area` that the stroke of `line` covers.
    #[inline(never)]
    pub(crate) fn spans(
        &self,
        line: &dyn Centerline,
        to_pixels: Matrix,
        area: PixelRect,
        spans: Spans<'_>,
    ) {
        let detail = self.detail(to_pixels);
        let length = if detail.is_measured { line.length(detail) } else { 0.0 };
        let Some(shown) = self.trim.distances(length) else { return };
        rasterize_near(self.reach(), to_pixels, area, spans, &mut |canvas| {
            let mut dasher = Dasher::new(self.dashing, length, shown);
            let mut outliner = Outliner::new(self, to_pixels);
            let window = Some((to_pixels, canvas.cull_box));
            line.flatten(Detail { window, ..detail }, &mut |piece| match piece {
                Piece::Segment(segment) => dasher.segment(segment, &mut outliner, canvas),
                Piece::End { closed } => dasher.end(closed, &mut outliner, canvas),
            });
        });
    }

    fn detail(&self, to_pixels: Matrix) -> Detail {
        let splits_lines = !self.trim.is_whole();
        let is_measured = splits_lines || self.dashing.is_some();
        Detail { splits_lines, is_measured, ..Detail::new(magnification(to_pixels), self.width) }
    }
}

/// `None` if it is too short to have a direction.
fn unit(step: Point) -> Option<Point> {
    let squared = step.dot(step);
    squared.is_normal().then(|| step / sqrt(squared))
}

/// The unit step to the left of `step`.
fn normal_of(step: Point) -> Option<Point> {
    unit(Point::new(step.y, -step.x))
}

/// The direction that has `normal` on its left.
fn ahead(normal: Point) -> Point {
    Point::new(-normal.y, normal.x)
}
