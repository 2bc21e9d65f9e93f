use crate::curve::{Cubic, Curve};
use crate::geometry::{Point, Rect};

/// One command of a path, as in SVG. The pen starts at the origin.
///
/// ```
/// use stagelet::{Color, PathStep, Shape};
///
/// static LEAF: [PathStep; 4] = [
///     PathStep::move_to(0.0, 40.0),
///     PathStep::quadratic_to(0.0, 0.0, 40.0, 0.0),
///     PathStep::quadratic_to(40.0, 40.0, 0.0, 40.0),
///     PathStep::Close,
/// ];
/// let leaf = Shape::path(&LEAF).fill(Color::hex(0x2e8b57));
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
#[doc(alias = "moveTo", alias = "lineTo", alias = "bezierCurveTo", alias = "GraphicsPath")]
pub enum PathStep {
    /// Starts a new subpath at the point.
    Move(Point),
    /// A straight line to the point.
    Line(Point),
    /// A curve with one control point, to the second point.
    Quadratic(Point, Point),
    /// A curve with two control points, to the third point.
    Cubic(Point, Point, Point),
    /// A straight line back to where the subpath started, joined to its first step.
    Close,
}

/// A path, as a function that calls its argument with each step.
pub(crate) type Steps<'a> = &'a dyn Fn(&mut dyn FnMut(PathStep));

impl PathStep {
    /// Starts a new subpath at (`x`, `y`).
    pub const fn move_to(x: f32, y: f32) -> Self {
        Self::Move(Point::new(x, y))
    }

    /// A straight line to (`x`, `y`).
    pub const fn line_to(x: f32, y: f32) -> Self {
        Self::Line(Point::new(x, y))
    }

    /// A curve to (`x`, `y`) that is pulled towards (`x1`, `y1`).
    pub const fn quadratic_to(x1: f32, y1: f32, x: f32, y: f32) -> Self {
        Self::Quadratic(Point::new(x1, y1), Point::new(x, y))
    }

    /// A curve to (`x`, `y`) that leaves towards (`x1`, `y1`) and arrives from (`x2`, `y2`).
    pub const fn cubic_to(x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) -> Self {
        Self::Cubic(Point::new(x1, y1), Point::new(x2, y2), Point::new(x, y))
    }

    pub(super) fn end(self) -> Option<Point> {
        match self {
            Self::Move(to) | Self::Line(to) | Self::Quadratic(_, to) | Self::Cubic(.., to) => {
                Some(to)
            }
            Self::Close => None,
        }
    }

    /// The four points of the curve that this step draws from `from`, if it is a curve.
    #[inline(always)]
    pub(super) fn as_cubic(self, from: Point) -> Option<[Point; 4]> {
        match self {
            Self::Quadratic(control, to) => {
                Some([from, from.lerp(control, 2.0 / 3.0), to.lerp(control, 2.0 / 3.0), to])
            }
            Self::Cubic(first, second, to) => Some([from, first, second, to]),
            _ => None,
        }
    }
}

/// Whether `point` is near enough to the origin that a path's arithmetic can't overflow.
pub(crate) fn is_in_range(point: Point) -> bool {
    // Bits compare faster, and put NaN last.
    point.x.abs().to_bits().max(point.y.abs().to_bits()) < 1e18_f32.to_bits()
}

/// The tight box around what a path draws. `None` if it draws nothing or goes out of range.
pub(crate) fn bounds(steps: Steps<'_>) -> Option<Rect> {
    let (mut start, mut at, mut is_moved) = (Point::ZERO, Point::ZERO, true);
    let (mut min, mut max) = (Point::new(f32::MAX, f32::MAX), Point::new(f32::MIN, f32::MIN));
    let mut in_range = true;
    // `f32::min` is a call on a Cortex-M, and a path that is made as it is painted is measured for each strip.
    let mut include = |point: Point, is_in_range: bool| {
        in_range &= is_in_range;
        (min.x, min.y) = (
            if point.x < min.x { point.x } else { min.x },
            if point.y < min.y { point.y } else { min.y },
        );
        (max.x, max.y) = (
            if point.x > max.x { point.x } else { max.x },
            if point.y > max.y { point.y } else { max.y },
        );
    };
    steps(&mut |step| {
        let end = step.end().unwrap_or(start);
        if let PathStep::Move(_) | PathStep::Close = step {
            (start, is_moved) = (end, true);
        } else {
            if core::mem::take(&mut is_moved) {
                include(at, is_in_range(at));
            }
            include(end, is_in_range(end));
            if let Some([p0, p1, p2, p3]) = step.as_cubic(at) {
                let part = Cubic::new(p0, p1, p2, p3).bounds();
                include(part.origin(), is_in_range(p1));
                include(Point::new(part.right(), part.bottom()), is_in_range(p2));
            }
        }
        at = end;
    });
    (in_range && min.x <= max.x).then(|| Rect::new(min.x, min.y, max.x - min.x, max.y - min.y))
}
