use core::iter;

use super::arc_length::{self, Piece};
use super::{Curve, de_casteljau, sampling};
use crate::geometry::{Point, Rect};

/// A bezier curve with two control points.
///
/// Its bounds are exact, and distances along it are right to one part in 5,000 of its length.
///
/// ```
/// use stagelet::{Cubic, Curve};
///
/// // This one creeps at first: half its time takes it an eighth of the way.
/// let curve = Cubic::new((0.0, 0.0), (0.0, 0.0), (0.0, 0.0), (100.0, 0.0));
/// assert_eq!(curve.point(0.5).x, 12.5);
/// let halfway = curve.t_at_distance(curve.length() / 2.0);
/// assert!((curve.point(halfway).x - 50.0).abs() < 0.001);
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[doc(alias = "bezier", alias = "CubicBezier")]
pub struct Cubic {
    /// The start.
    pub p0: Point,
    /// The control point that the curve sets off towards.
    pub p1: Point,
    /// The control point that the curve arrives from.
    pub p2: Point,
    /// The end.
    pub p3: Point,
}

impl Cubic {
    /// The curve from `p0` to `p3` that bends towards `p1` and then `p2`.
    pub fn new(
        p0: impl Into<Point>,
        p1: impl Into<Point>,
        p2: impl Into<Point>,
        p3: impl Into<Point>,
    ) -> Self {
        Self { p0: p0.into(), p1: p1.into(), p2: p2.into(), p3: p3.into() }
    }

    /// The straight line from `start` to `end`, at constant speed.
    pub fn line(start: impl Into<Point>, end: impl Into<Point>) -> Self {
        let (start, end) = (start.into(), end.into());
        Self::new(start, start.lerp(end, 1.0 / 3.0), end.lerp(start, 1.0 / 3.0), end)
    }

    /// The parts before and after `t`.
    pub fn split(self, t: f32) -> (Self, Self) {
        let Self { p0, p1, p2, p3 } = self;
        let (first, last) = (p0.lerp(p1, t), p2.lerp(p3, t));
        let [near, cut, far] = de_casteljau::split([first, p1.lerp(p2, t), last], t);
        (Self::new(p0, first, near, cut), Self::new(cut, far, last, p3))
    }

    /// [`Curve::flatten`], without borrowing the curve.
    pub(crate) fn into_polyline(self, tolerance: f32) -> impl Iterator<Item = Point> {
        let acceleration = |t| de_casteljau::tangent(self.derivative(), t).length();
        let max_acceleration = acceleration(0.0).max(acceleration(1.0));
        sampling::flat_steps(max_acceleration, tolerance).map(move |t| self.point(t))
    }

    /// The control points of a quadratic.
    fn derivative(&self) -> [Point; 3] {
        let Self { p0, p1, p2, p3 } = *self;
        [(p1 - p0) * 3.0, (p2 - p1) * 3.0, (p3 - p2) * 3.0]
    }

    fn speed(&self) -> impl Fn(f32) -> f32 + Copy + use<> {
        let [p0, p1, p2] = self.derivative();
        let (linear, square) = ((p1 - p0) * 2.0, (p2 - p1) - (p1 - p0));
        move |t| (p0 + (linear + square * t) * t).length()
    }

    /// The values of t at which x or y turns back. Some may be outside the curve, or NaN.
    fn turning_points(&self) -> [[f32; 2]; 2] {
        let [p0, p1, p2] = self.derivative();
        [(p0.x, p1.x, p2.x), (p0.y, p1.y, p2.y)].map(|(first, middle, last)| {
            let (a, half_b, c) = ((last - middle) - (middle - first), middle - first, first);
            // This form loses no digits, and gives the one root of a line too.
            let q = -(half_b + libm::sqrtf(half_b * half_b - a * c).copysign(half_b));
            [q / a, c / q]
        })
    }

    /// Pieces with a smooth speed: a cusp is a turning point, so it falls between two of them.
    fn pieces(&self) -> impl Iterator<Item = Piece> {
        const LONGEST: f32 = 0.25;
        let (speed, cuts, mut start) = (self.speed(), self.turning_points(), 0.0);
        iter::from_fn(move || {
            let limit = f32::min(start + LONGEST, 1.0);
            let ahead = cuts.as_flattened().iter().filter(|&&cut| cut > start);
            let end = ahead.fold(limit, |end, &cut| end.min(cut));
            (start < 1.0)
                .then(|| Piece::integrated(speed, core::mem::replace(&mut start, end), end))
        })
    }
}

impl Curve for Cubic {
    #[inline]
    fn point(&self, t: f32) -> Point {
        self.split(t).0.p3
    }

    fn tangent(&self, t: f32) -> Point {
        de_casteljau::split(self.derivative(), t)[1]
    }

    fn length(&self) -> f32 {
        arc_length::total(self.pieces().map(|piece| piece.length))
    }

    fn t_at_distance(&self, distance: f32) -> f32 {
        let pieces = self.pieces().map(|piece| (piece, piece.length));
        arc_length::find(pieces, distance, |piece, rest| piece.solve(self.speed(), rest))
    }

    fn bounds(&self) -> Rect {
        let turns = self.turning_points();
        let inside = turns.as_flattened().iter().filter(|t| (0.0..1.0).contains(*t));
        sampling::bounds(inside.map(|&t| self.point(t)).chain([self.p0, self.p3]))
    }

    fn flatten(&self, tolerance: f32) -> impl Iterator<Item = Point> {
        self.into_polyline(tolerance)
    }
}
