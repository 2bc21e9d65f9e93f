use super::{Cubic, Curve, de_casteljau};
use crate::geometry::{Point, Rect};

/// A bezier curve with one control point.
///
/// ```
/// use stagelet::{Curve, Point, Quadratic};
///
/// let arc = Quadratic::new((0.0, 0.0), (50.0, -100.0), (100.0, 0.0));
/// assert_eq!(arc.point(0.5), Point::new(50.0, -50.0));
/// assert_eq!(arc.heading(0.5).to_degrees(), 0.0);
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[doc(alias = "bezier", alias = "QuadraticBezier")]
pub struct Quadratic {
    /// The start.
    pub p0: Point,
    /// The control point.
    pub p1: Point,
    /// The end.
    pub p2: Point,
}

impl Quadratic {
    /// The curve from `p0` to `p2` that bends towards `p1`.
    pub fn new(p0: impl Into<Point>, p1: impl Into<Point>, p2: impl Into<Point>) -> Self {
        Self { p0: p0.into(), p1: p1.into(), p2: p2.into() }
    }

    /// The parts before and after `t`.
    pub fn split(self, t: f32) -> (Self, Self) {
        let [near, cut, far] = de_casteljau::split([self.p0, self.p1, self.p2], t);
        (Self::new(self.p0, near, cut), Self::new(cut, far, self.p2))
    }
}

impl Curve for Quadratic {
    #[inline]
    fn point(&self, t: f32) -> Point {
        self.split(t).0.p2
    }

    fn tangent(&self, t: f32) -> Point {
        de_casteljau::tangent([self.p0, self.p1, self.p2], t)
    }

    fn length(&self) -> f32 {
        Cubic::from(*self).length()
    }

    fn t_at_distance(&self, distance: f32) -> f32 {
        Cubic::from(*self).t_at_distance(distance)
    }

    fn bounds(&self) -> Rect {
        Cubic::from(*self).bounds()
    }

    fn flatten(&self, tolerance: f32) -> impl Iterator<Item = Point> {
        Cubic::from(*self).into_polyline(tolerance)
    }
}

impl From<Quadratic> for Cubic {
    /// The same curve, with the same point at each t.
    fn from(Quadratic { p0, p1, p2 }: Quadratic) -> Self {
        Self::new(p0, p0.lerp(p1, 2.0 / 3.0), p2.lerp(p1, 2.0 / 3.0), p2)
    }
}
