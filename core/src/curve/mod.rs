//! Bezier curves, paths made of them, and any other function of t that a node can follow.

mod arc_length;
mod cubic;
mod de_casteljau;
mod path;
mod quadratic;
mod sampling;

pub use cubic::Cubic;
pub use path::Path;
pub use quadratic::Quadratic;

use crate::geometry::{Angle, Point, Rect};
use crate::unit::clamp_to_unit;
use sampling::{chords, fractions};

/// A line through the plane, traced as t goes from 0 to 1.
///
/// Any `Fn(f32) -> Point` is a curve. The provided methods measure a curve along 128 chords, so
/// they miss finer detail; [`Quadratic`], [`Cubic`] and [`Path`] have more accurate ones.
///
/// Points and tangents are only as finite as the numbers that they are made from. Headings, lengths
/// and values of t are always finite, and no iterator takes more than 65,536 steps (on a path, that
/// many a segment).
///
/// ```
/// use stagelet::{Angle, Curve, Point};
///
/// let circle = |t: f32| {
///     let (sin, cos) = Angle::turns(t).sin_cos();
///     Point::new(cos, sin) * 100.0
/// };
/// assert!((circle.length() - 628.3).abs() < 0.1);
/// assert_eq!(circle.sample(0.25).nth(1), Some(Point::new(0.0, 100.0)));
/// ```
pub trait Curve {
    /// The point at `t`. Beziers and paths carry on past their ends.
    fn point(&self, t: f32) -> Point;

    /// The derivative at `t`: the direction of travel, as long as the speed.
    fn tangent(&self, t: f32) -> Point {
        const HALF_STEP: f32 = 1.0 / 1024.0;
        let t = clamp_to_unit(t);
        let (before, after) = (clamp_to_unit(t - HALF_STEP), clamp_to_unit(t + HALF_STEP));
        (self.point(after) - self.point(before)) / (after - before)
    }

    /// The direction of travel at `t`. Where the curve stands still, it is the direction in which
    /// it moves off or, at the end, in which it arrived. Zero if it never moves.
    fn heading(&self, t: f32) -> Angle {
        let moving = |t: f32| Some(self.tangent(t)).filter(|&v| v != Point::ZERO && v.is_finite());
        // The search starts inside the curve, so that a step back from its end stays on it.
        let nearby = |step: f32| moving(clamp_to_unit(clamp_to_unit(t) + step));
        let steps = [1.0 / 65536.0, 1.0 / 256.0, 1.0 / 16.0, 0.25, 0.5, 1.0];
        moving(t)
            .or_else(|| steps.into_iter().find_map(|step| nearby(step).or_else(|| nearby(-step))))
            .map_or(Angle::ZERO, Point::angle)
    }

    /// The distance along the curve from end to end. Parts that are not finite have no length.
    fn length(&self) -> f32 {
        arc_length::total(chords(self).map(|chord| chord.length))
    }

    /// The t at `distance` along the curve: 0 up to its start or for NaN, and 1 from its end on.
    #[doc(alias = "arc length")]
    fn t_at_distance(&self, distance: f32) -> f32 {
        let chords = chords(self).map(|chord| (chord, chord.length));
        arc_length::find(chords, distance, |chord, rest| chord.t_at_fraction(rest / chord.length))
    }

    /// The tight bounding box of the curve.
    fn bounds(&self) -> Rect {
        sampling::bounds(fractions(sampling::CHORD_STEP).map(|t| self.point(t)))
    }

    /// The points at every `step` in t from the start, and last the end itself. A step that is not
    /// positive gives only the two ends.
    fn sample(&self, step: f32) -> impl Iterator<Item = Point>
    where
        Self: Sized,
    {
        fractions(step).map(|t| self.point(t))
    }

    /// The points at every `spacing` along the curve from the start, and last the end itself. A
    /// spacing that is not positive gives only the two ends.
    fn sample_evenly(&self, spacing: f32) -> impl Iterator<Item = Point>
    where
        Self: Sized,
    {
        let length = self.length();
        fractions(spacing / length).map(move |fraction| {
            self.point(if fraction < 1.0 { self.t_at_distance(fraction * length) } else { 1.0 })
        })
    }

    /// The corners, both ends included, of a chain of lines within `tolerance` of the curve. The
    /// tolerance counts as at least 0.001.
    fn flatten(&self, tolerance: f32) -> impl Iterator<Item = Point>
    where
        Self: Sized,
    {
        sampling::subdivide(self, tolerance)
    }
}

impl<F: Fn(f32) -> Point> Curve for F {
    fn point(&self, t: f32) -> Point {
        self(t)
    }
}
