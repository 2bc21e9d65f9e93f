//! De Casteljau's algorithm on three control points: those of a quadratic, of a cubic's derivative,
//! or of a cubic's first step.

use crate::geometry::Point;

/// The control point before `t`, the point at it, and the control point after it.
#[inline]
pub(super) fn split([p0, p1, p2]: [Point; 3], t: f32) -> [Point; 3] {
    let (near, far) = (p0.lerp(p1, t), p1.lerp(p2, t));
    [near, near.lerp(far, t), far]
}

#[inline]
pub(super) fn tangent([p0, p1, p2]: [Point; 3], t: f32) -> Point {
    (p1 - p0).lerp(p2 - p1, t) * 2.0
}
