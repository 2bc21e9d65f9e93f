use core::f32::consts::SQRT_2;

use super::centerline::{Centerline, Detail, Piece};
use super::dash::Dashing;
use crate::geometry::{Insets, Point, Rect};

/// The shape of a stroke's ends. See [`Shape::cap`](crate::Shape::cap).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[doc(alias = "LineCap")]
#[non_exhaustive]
pub enum Cap {
    /// Half a disc beyond the end.
    #[default]
    Round,
    /// Cut straight across at the end.
    Butt,
    /// Half a square beyond the end.
    Square,
}

/// The shape of the outer side of a stroke's corners. See [`Shape::join`](crate::Shape::join).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[doc(alias = "LineJoin")]
#[non_exhaustive]
pub enum Join {
    /// An arc around the corner.
    #[default]
    Round,
    /// Cut straight across.
    Bevel,
    /// The two sides go on until they meet, within the [limit](crate::Shape::miter_limit).
    Miter,
}

/// The part of a stroke that is drawn, in steps of one [`ALL`](Self::ALL)th of its length.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Trim {
    start: u16,
    end: u16,
}

impl Trim {
    const ALL: u16 = 1 << 15;
    pub(crate) const WHOLE: Self = Self { start: 0, end: Self::ALL };

    /// NaN leaves an end as it is.
    pub(crate) fn with(self, start: f32, end: f32) -> Self {
        let steps = |fraction: f32, old| {
            let new = (fraction * f32::from(Self::ALL) + 0.5) as u16;
            if fraction.is_nan() { old } else { new.min(Self::ALL) }
        };
        Self { start: steps(start, self.start), end: steps(end, self.end) }
    }

    pub(crate) fn is_whole(self) -> bool {
        self == Self::WHOLE
    }

    pub(crate) fn fractions(self) -> (f32, f32) {
        [self.start, self.end].map(|steps| f32::from(steps) / f32::from(Self::ALL)).into()
    }

    /// How far along a line of this length it starts and ends, unless it leaves nothing.
    pub(super) fn distances(self, length: f32) -> Option<(f32, f32)> {
        let (start, end) = self.fractions();
        let end = if self.end == Self::ALL { f32::INFINITY } else { end * length };
        (self.start < self.end).then_some((start * length, end))
    }
}

#[derive(Clone, Copy)]
pub(crate) struct StrokeStyle {
    pub(crate) width: f32,
    pub(crate) cap: Cap,
    /// `None` for round joins. A limit of 1 gives bevels.
    pub(crate) miter_limit: Option<f32>,
    pub(crate) dashing: Option<Dashing>,
    pub(crate) trim: Trim,
}

impl StrokeStyle {
    /// How far from its centre line a stroke can be, away from corners.
    pub(super) fn cap_reach(&self) -> f32 {
        self.width * if self.cap == Cap::Square { 0.5 * SQRT_2 } else { 0.5 }
    }

    /// How far from its centre line a stroke can be.
    pub(super) fn reach(&self) -> f32 {
        self.cap_reach().max(self.width * 0.5 * self.miter_limit.unwrap_or(1.0))
    }

    /// The box around the stroke of `line`, whose own is `path`, however it is dashed or trimmed.
    #[inline(never)]
    pub(crate) fn bounds(&self, path: Rect, line: &dyn Centerline) -> Rect {
        let mut bounds = path.inset(Insets::uniform(-self.cap_reach()));
        let Some(limit) = self.miter_limit else { return bounds };
        let mut corner = |at: Point, a: Point, b: Point| {
            let outwards = if a.cross(b) >= 0.0 { 0.5 } else { -0.5 };
            let tip = miter(a, b, limit).map(|tip| at + tip * (self.width * outwards));
            // Leaving the box alone where it can keeps it from growing by rounding.
            if let Some(tip) = tip.filter(|&tip| !is_nearly_within(bounds, tip)) {
                bounds = bounds.union(Rect::from_points(tip, bounds.center()));
            }
        };
        // The subpath's first normal, and its latest normal and point.
        let mut ends = None::<(Point, Point, Point)>;
        line.flatten(Detail::new(0.0, 0.0), &mut |piece| match piece {
            Piece::Segment(segment) => {
                let first = ends.map_or(segment.from.normal, |(first, latest, at)| {
                    corner(at, latest, segment.from.normal);
                    first
                });
                ends = Some((first, segment.to.normal, segment.to.at));
            }
            Piece::End { closed } => {
                if let Some((first, latest, at)) = ends.take().filter(|_| closed) {
                    corner(at, latest, first);
                }
            }
        });
        bounds
    }
}

fn is_nearly_within(bounds: Rect, point: Point) -> bool {
    bounds.inset(Insets::uniform((bounds.width + bounds.height) * -1e-6)).contains(point)
}

/// Where the sides with these normals meet, in half widths, unless that is past `limit`.
pub(super) fn miter(a: Point, b: Point, limit: f32) -> Option<Point> {
    let closeness = 1.0 + a.dot(b);
    (closeness * limit * limit >= 2.0).then(|| (a + b) / closeness)
}
