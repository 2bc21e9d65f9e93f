use core::ops::Mul;

use super::soft_float::{SOFT_FLOAT, is_one};
use super::{Angle, Point, Rect};

/// An affine map: it sends (x, y) to (a·x + c·y + tx, b·x + d·y + ty).
///
/// `A * B` applies `B` first; `A.then(B)` applies `A` first.
///
/// ```
/// use stagelet::{Angle, Matrix, Point};
///
/// let matrix = Matrix::rotate(Angle::degrees(90.0)).then(Matrix::translate(10.0, 0.0));
/// assert_eq!(matrix.map_point((1.0, 0.0)), Point::new(10.0, 1.0));
/// assert_eq!(Matrix::scale(0.0, 1.0).inverse(), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Matrix {
    /// How far right a step along x goes.
    pub a: f32,
    /// How far down a step along x goes.
    pub b: f32,
    /// How far right a step along y goes.
    pub c: f32,
    /// How far down a step along y goes.
    pub d: f32,
    /// Where the origin lands, along x.
    pub tx: f32,
    /// Where the origin lands, along y.
    pub ty: f32,
}

impl Matrix {
    /// The map that changes nothing.
    pub const IDENTITY: Self = Self::scale(1.0, 1.0);

    /// The matrix with these coefficients.
    #[inline]
    pub const fn new(a: f32, b: f32, c: f32, d: f32, tx: f32, ty: f32) -> Self {
        Self { a, b, c, d, tx, ty }
    }

    /// A move by (`x`, `y`).
    #[inline]
    pub const fn translate(x: f32, y: f32) -> Self {
        Self::new(1.0, 0.0, 0.0, 1.0, x, y)
    }

    /// A stretch from the origin.
    #[inline]
    pub const fn scale(x: f32, y: f32) -> Self {
        Self::new(x, 0.0, 0.0, y, 0.0, 0.0)
    }

    /// A clockwise turn about the origin.
    #[inline]
    pub fn rotate(angle: Angle) -> Self {
        let (sin, cos) = angle.sin_cos();
        Self::new(cos, sin, -sin, cos, 0.0, 0.0)
    }

    /// This map followed by `next`.
    #[inline]
    #[must_use]
    pub const fn then(self, next: Self) -> Self {
        if SOFT_FLOAT && let Some(sum) = self.add_translations(&next) {
            return sum;
        }
        Self::new(
            next.a * self.a + next.c * self.b,
            next.b * self.a + next.d * self.b,
            next.a * self.c + next.c * self.d,
            next.b * self.c + next.d * self.d,
            next.a * self.tx + next.c * self.ty + next.tx,
            next.b * self.tx + next.d * self.ty + next.ty,
        )
    }

    /// The factor by which areas grow; negative for a mirror image.
    #[inline]
    pub const fn determinant(self) -> f32 {
        self.a * self.d - self.b * self.c
    }

    /// The determinant, or zero if only rounding keeps it from that, as when a flattened space
    /// has been turned.
    #[inline]
    const fn significant_determinant(self) -> f32 {
        let determinant = self.determinant();
        let noise = 8.0 * f32::EPSILON * (self.a * self.d).abs();
        if determinant.abs() > noise { determinant } else { 0.0 }
    }

    /// The map that undoes this one, or `None` if it is singular to within rounding, or the
    /// inverse overflows.
    #[inline]
    pub const fn inverse(self) -> Option<Self> {
        let Self { a, b, c, d, tx, ty } = self;
        let det = self.significant_determinant();
        let inverse = Self::new(
            d / det,
            -b / det,
            -c / det,
            a / det,
            (c * ty - d * tx) / det,
            (b * tx - a * ty) / det,
        );
        if det.is_finite() && inverse.is_finite() { Some(inverse) } else { None }
    }

    /// Whether no coefficient is infinite or NaN.
    #[inline]
    pub const fn is_finite(self) -> bool {
        // Zero times a finite number is zero, and NaN otherwise.
        0.0 * self.a * self.b * self.c * self.d * self.tx * self.ty == 0.0
    }

    /// Whether upright rectangles stay upright: it turns by quarter turns only, and does not skew.
    #[inline]
    pub const fn is_axis_aligned(self) -> bool {
        (self.b == 0.0 && self.c == 0.0) || (self.a == 0.0 && self.d == 0.0)
    }

    /// Whether it neither turns nor skews.
    #[inline]
    pub(crate) const fn is_upright(self) -> bool {
        (self.b.to_bits() | self.c.to_bits()) << 1 == 0
    }

    /// Where `point` lands.
    #[inline]
    pub fn map_point(self, point: impl Into<Point>) -> Point {
        self.map_vector(point) + Point::new(self.tx, self.ty)
    }

    /// What becomes of a step: like [`map_point`](Self::map_point), without the translation.
    #[inline]
    pub fn map_vector(self, step: impl Into<Point>) -> Point {
        let Point { x, y } = step.into();
        Point::new(self.a * x + self.c * y, self.b * x + self.d * y)
    }

    /// The tight box around what becomes of `rect`.
    #[inline(always)]
    pub fn map_bounds(self, rect: Rect) -> Rect {
        let corner = self.map_point(rect.origin());
        let across = Point::new(self.a, self.b) * rect.width;
        let down = Point::new(self.c, self.d) * rect.height;
        let backwards = |step: f32| if step < 0.0 { step } else { 0.0 };
        Rect::new(
            corner.x + backwards(across.x) + backwards(down.x),
            corner.y + backwards(across.y) + backwards(down.y),
            across.x.abs() + down.x.abs(),
            across.y.abs() + down.y.abs(),
        )
    }

    /// The point that lands on `point`. More accurate than going through the inverse.
    #[inline]
    pub(crate) fn unmap_point(self, point: Point) -> Option<Point> {
        let Point { x, y } = point - Point::new(self.tx, self.ty);
        let source = Point::new(self.d * x - self.c * y, self.a * y - self.b * x)
            / self.significant_determinant();
        source.is_finite().then_some(source)
    }

    /// The same map, moved so that `anchor` lands where the origin did.
    #[inline(always)]
    pub(crate) fn anchored(self, anchor: Point) -> Self {
        self.with_origin(self.map_point(-anchor))
    }

    /// The same map, moved so that the origin lands on `point`.
    #[inline]
    pub(crate) const fn with_origin(self, point: Point) -> Self {
        Self { tx: point.x, ty: point.y, ..self }
    }
}

impl Default for Matrix {
    fn default() -> Self {
        Self::IDENTITY
    }
}

impl Mul for Matrix {
    type Output = Self;

    #[inline]
    fn mul(self, first: Self) -> Self {
        first.then(self)
    }
}

/// Shortcuts for chips with no FPU.
impl Matrix {
    /// Whether it only moves things.
    #[inline(always)]
    pub(crate) const fn is_translation(&self) -> bool {
        is_one(self.a) && is_one(self.d) && self.is_upright()
    }

    /// `self.then(next)`, if both are translations.
    pub(super) const fn add_translations(&self, next: &Self) -> Option<Self> {
        if !(self.is_translation() && next.is_translation()) {
            return None;
        }
        // A sum of zeros is negative only if both are. A product with one is quick, and keeps a NaN.
        let b = f32::from_bits(self.b.to_bits() & next.b.to_bits());
        let c = f32::from_bits(self.c.to_bits() & next.c.to_bits());
        let (mut x, mut y) = (self.tx, self.ty);
        if !(x.is_normal() && y.is_normal()) {
            (x, y) = (x + next.c * y, next.b * x + y);
        }
        Some(Self::new(1.0, b, c, 1.0, x + next.tx, y + next.ty))
    }
}
