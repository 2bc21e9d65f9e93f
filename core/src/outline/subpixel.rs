//! Fixed-point positions. From here on the rasteriser uses no floats, which a chip with no FPU takes
//! a hundred instructions to add.

use crate::geometry::{Matrix, Point};

const FRACTION_BITS: i32 = 8;
/// The coverage of a whole pixel, and the number of subpixels along its side.
pub(super) const WHOLE: i32 = 1 << FRACTION_BITS;
/// Small enough that a curve's second difference does not overflow.
const LIMIT: i32 = 1 << 28;

/// A position in 256ths of a pixel.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Subpixel {
    pub(super) x: i32,
    pub(super) y: i32,
}

impl Subpixel {
    /// The nearest to `pixel`, but no further out than the limit.
    pub(super) fn new(pixel: Point) -> Self {
        Self { x: to_subpixels(pixel.x), y: to_subpixels(pixel.y) }
    }

    /// The nearest to `pixel`, unless that is at the limit or beyond.
    pub(super) fn unclamped(pixel: Point) -> Option<Self> {
        Some(Self::new(pixel)).filter(|it| !it.is_clamped())
    }

    /// Whether it may stand for a point beyond the limit.
    pub(super) fn is_clamped(self) -> bool {
        (self.x.abs() | self.y.abs()) >= LIMIT
    }

    pub(super) fn midpoint(self, other: Self) -> Self {
        Self { x: (self.x + other.x) >> 1, y: (self.y + other.y) >> 1 }
    }

    /// A route within the limit that covers the screen as a line between two pixels does, however far
    /// out they are.
    pub(super) fn clamp_line(from: Point, to: Point) -> [Self; 4] {
        let transposed = |point: Point| Point::new(point.y, point.x);
        let [from, to] = cut_to_rows(from, to);
        let [first, last] = cut_to_rows(transposed(from), transposed(to)).map(transposed);
        let route = if from.y == to.y { [from, from, to, to] } else { [from, first, last, to] };
        route.map(Self::new)
    }
}

/// Moves each end that is above or below the limit along its line, to there.
fn cut_to_rows(from: Point, to: Point) -> [Point; 2] {
    const FAR: f32 = (LIMIT / WHOLE) as f32;
    // Measuring from the nearer end keeps a line steady when the other is very far out.
    let nearer = if from.y.abs() < to.y.abs() { from } else { to };
    let slope = (to.x - from.x) / (to.y - from.y);
    [from, to].map(|end| {
        let y = FAR.copysign(end.y);
        if end.y.abs() > FAR { Point::new(nearer.x + (y - nearer.y) * slope, y) } else { end }
    })
}

pub(super) fn to_subpixels(pixels: f32) -> i32 {
    to_fixed(pixels, FRACTION_BITS)
}

/// `value` with so many bits of fraction, rounded, and held within the limit. It works on the float's
/// bits, since a multiplication and a cast are five calls where there is no FPU.
pub(super) fn to_fixed(value: f32, fraction_bits: i32) -> i32 {
    let mantissa = value.to_bits() << 8 | 1 << 31;
    // It leaves one bit to round by.
    let magnitude = match 30 - fraction_bits - exponent(value) {
        ..3 => LIMIT,
        shift @ 3..32 => ((mantissa >> shift) + 1) as i32 >> 1,
        32.. => 0,
    };
    if value.is_sign_negative() { -magnitude } else { magnitude }
}

/// The power of two that `value` is at least, and less than twice.
pub(super) fn exponent(value: f32) -> i32 {
    (value.to_bits() >> 23 & 0xff) as i32 - 127
}

/// `value · part / whole`, rounded towards zero. `part` is from 0 to `whole`.
#[inline]
pub(super) fn share(value: i32, part: i32, whole: i32) -> i32 {
    let (size, part, whole) = (value.unsigned_abs(), part as u32, whole as u32);
    let share = if (size | part) >> 16 == 0 {
        size * part / whole
    } else {
        (u64::from(size) * u64::from(part) / u64::from(whole)) as u32
    };
    if value < 0 { -(share as i32) } else { share as i32 }
}

/// Maps a point, with half the work if the matrix neither turns nor skews.
#[cfg_attr(target_os = "none", inline(never))]
pub(super) fn to_pixel(matrix: &Matrix, point: Point) -> Point {
    if matrix.is_upright() {
        Point::new(matrix.a * point.x + matrix.tx, matrix.d * point.y + matrix.ty)
    } else {
        matrix.map_point(point)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_float_goes_to_the_nearest_subpixel_within_the_limit() {
        for bits in (0..u32::MAX).step_by(40_507) {
            let value = f32::from_bits(bits);
            let nearest = libm::round(f64::from(value) * 256.0) as i32;
            let expected = if value.is_nan() { LIMIT } else { nearest.clamp(-LIMIT, LIMIT).abs() };
            assert_eq!(to_fixed(value, 8), if bits >> 31 == 1 { -expected } else { expected });
        }
    }

    #[test]
    fn a_line_to_far_away_keeps_its_slope() {
        let route = Subpixel::clamp_line(Point::new(1.0, 2.0), Point::new(-4e20, 1e20));
        let (start, bend) = (Subpixel { x: 256, y: 512 }, LIMIT / 4 + 512 + 64);
        let ends = [Subpixel { x: -LIMIT, y: bend }, Subpixel { x: -LIMIT, y: LIMIT }];
        assert_eq!(route, [start, start, ends[0], ends[1]]);
    }
}
