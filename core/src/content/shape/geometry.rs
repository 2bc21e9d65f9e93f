use core::num::NonZero;

use super::path_bytes::decode;
use super::stored;
use crate::curve::Cubic;
use crate::feature::Feature;
use crate::geometry::{Point, Rect, Size};
use crate::outline::{self, Arc, PathStep, RoundedBox};

/// Marked by the first arc.
pub(super) static ARCS: Feature = Feature::new();

/// A shape's geometry. A curve is the largest by far, and is set apart so that it needs no tag.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Geometry {
    Curve(PackedCubic),
    Other(Primitive),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Primitive {
    Rounded {
        size: Size,
        radius: f32,
    },
    Ellipse {
        size: Size,
        centered: bool,
    },
    Line(Point, Point),
    Arc(Arc),
    Points {
        points: &'static [Point],
        closed: bool,
    },
    Path(&'static [PathStep]),
    /// Encoded steps, in the node's bytes.
    Stored,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct PackedCubic {
    /// Its bits are inverted. They are all set only in a NaN, for which another will do.
    x: NonZero<u32>,
    y: f32,
    rest: [Point; 3],
}

impl PackedCubic {
    pub(super) fn new(Cubic { p0, p1, p2, p3 }: Cubic) -> Self {
        // Adding zero turns −0 into 0, so that the two are equal.
        let x = NonZero::new(!(p0.x + 0.0).to_bits()).unwrap_or(NonZero::<u32>::MIN);
        Self { x, y: p0.y, rest: [p1, p2, p3] }
    }

    fn steps(self) -> [PathStep; 2] {
        let Self { x, y, rest: [p1, p2, p3] } = self;
        [PathStep::move_to(f32::from_bits(!x.get()), y), PathStep::Cubic(p1, p2, p3)]
    }
}

impl Geometry {
    pub(super) const STORED: Self = Self::Other(Primitive::Stored);

    /// An [arc](Self::as_arc) has none: how it is flattened depends on the scale.
    pub(super) fn steps(&self, stored: &[u8], visit: &mut dyn FnMut(PathStep)) {
        let primitive = match self {
            Self::Curve(curve) => return curve.steps().into_iter().for_each(visit),
            Self::Other(primitive) => primitive,
        };
        match *primitive {
            Primitive::Rounded { .. } | Primitive::Ellipse { .. } => {
                self.as_box().inspect(|rounded| rounded.steps(false, visit));
            }
            Primitive::Line(from, to) => through(&[from, to], false).for_each(visit),
            Primitive::Arc(_) => {}
            Primitive::Points { points, closed } => through(points, closed).for_each(visit),
            Primitive::Path(steps) => steps.iter().copied().for_each(visit),
            Primitive::Stored => decode(stored::path(stored)).for_each(visit),
        }
    }

    /// The tight box around it, or around an arc's circle. `None` if it draws nothing.
    pub(super) fn bounds(&self, stored: &[u8]) -> Option<Rect> {
        if let Some(arc) = self.as_arc() {
            return arc.circle_bounds();
        }
        self.box_rect().or_else(|| outline::bounds(&|visit| self.steps(stored, visit)))
    }

    #[inline(always)]
    pub(super) fn as_arc(&self) -> Option<Arc> {
        match *self {
            Self::Other(Primitive::Arc(arc)) if ARCS.is_used() => Some(arc),
            _ => None,
        }
    }

    /// `None` for other kinds, and for a size that is empty or not finite.
    pub(super) fn as_box(&self) -> Option<RoundedBox> {
        let rect = self.box_rect()?;
        let half = Size::new(rect.width * 0.5, rect.height * 0.5);
        let Self::Other(Primitive::Rounded { radius, .. }) = *self else {
            return Some(RoundedBox { rect, radii: half });
        };
        // Floats that are not negative are in the order of their bits, which compare faster.
        let bits = if radius > 0.0 { radius.to_bits() } else { 0 };
        let radius = f32::from_bits(bits.min(half.width.to_bits()).min(half.height.to_bits()));
        Some(RoundedBox { rect, radii: Size::new(radius, radius) })
    }

    #[inline(always)]
    fn box_rect(&self) -> Option<Rect> {
        let rect = match *self {
            Self::Other(Primitive::Ellipse { size, centered: true }) => {
                Rect::from(size).translate((size.width * -0.5, size.height * -0.5))
            }
            Self::Other(Primitive::Rounded { size, .. } | Primitive::Ellipse { size, .. }) => {
                size.into()
            }
            _ => return None,
        };
        (rect.size().is_finite() && !rect.is_empty()).then_some(rect)
    }
}

/// Straight lines through `points`.
pub(crate) fn through(points: &[Point], closed: bool) -> impl Iterator<Item = PathStep> + Clone {
    let step = |(index, to)| if index == 0 { PathStep::Move(to) } else { PathStep::Line(to) };
    points.iter().copied().enumerate().map(step).chain(closed.then_some(PathStep::Close))
}
