//! Which pixels are between the two ends of an arc.

use super::HALF;
use crate::geometry::{PixelRect, Point};
use crate::outline::subpixel::{Subpixel, WHOLE, to_fixed};

/// A direction's bits of fraction. With two bits less of a point, a sum of products fits a word.
const DIRECTION_BITS: i32 = 12;
const DROPPED_BITS: i32 = 2;

/// The angle that goes clockwise from one direction to another. Its axis of symmetry cuts it into two
/// of at most half a turn, each of which is where two half-planes meet.
pub(super) struct Wedge {
    center: Subpixel,
    nearer_to_the_end: HalfPlane,
    /// After the start, and before the end.
    ends: [HalfPlane; 2],
}

/// The steps from the centre whose product with `normal` is at least `least`.
#[derive(Clone, Copy)]
struct HalfPlane {
    normal: [i32; 2],
    least: i32,
}

impl Wedge {
    /// `ends` are unit steps, and `is_reflex` says whether the angle is over half a turn.
    pub(super) fn new(center: Subpixel, ends: [Point; 2], is_reflex: bool) -> Self {
        let [[x0, y0], [x1, y1]] =
            ends.map(|end| [to_fixed(end.x, DIRECTION_BITS), to_fixed(end.y, DIRECTION_BITS)]);
        let sign = if is_reflex { -1 } else { 1 };
        let (x, y) = ((sign * (x0 + x1) + y1 - y0) / 2, (sign * (y0 + y1) + x0 - x1) / 2);
        // Rounding can put an end on the wrong side of the axis. Its half is then all or nothing.
        let end = |normal: [i32; 2]| match normal[0] * x + normal[1] * y {
            1.. => HalfPlane { normal, least: 0 },
            _ => HalfPlane { normal: [0, 0], least: (!is_reflex).into() },
        };
        let nearer_to_the_end = HalfPlane { normal: [-y, x], least: 0 };
        Self { center, nearer_to_the_end, ends: [end([-y0, x0]), end([y1, -x1])] }
    }

    /// For the start, which is 0, and for the end: gives the pixels of `row` that are nearer to it, as
    /// those inside and those outside.
    #[inline(always)]
    pub(super) fn split(&self, row: PixelRect, mut visit: impl FnMut(usize, PixelRect, PixelRect)) {
        let (near_end, near_start) = self.nearer_to_the_end.split(self.center, row);
        for (end, half) in [near_start, near_end].into_iter().enumerate() {
            if half.left < half.right {
                let (inside, outside) = self.ends[end].split(self.center, half);
                visit(end, inside, outside);
            }
        }
    }
}

impl HalfPlane {
    /// The pixels of `row` that it holds, and the others.
    fn split(&self, center: Subpixel, row: PixelRect) -> (PixelRect, PixelRect) {
        let step =
            |pixel: i16, center: i32| (i32::from(pixel) * WHOLE + HALF - center) >> DROPPED_BITS;
        let [x, y] = self.normal;
        let first = x * step(row.left, center.x) + y * step(row.top, center.y) - self.least;
        let change = x * (WHOLE >> DROPPED_BITS);
        let last = first + change * (i32::from(row.right) - i32::from(row.left) - 1);
        let mut middle = row.right;
        if (first < 0) != (last < 0) {
            let margin = if first < 0 { !first } else { first };
            middle = row.left + 1 + (margin as u32 / change.unsigned_abs()) as i16;
        }
        let (left, right) = (PixelRect { right: middle, ..row }, PixelRect { left: middle, ..row });
        if first < 0 { (right, left) } else { (left, right) }
    }
}
