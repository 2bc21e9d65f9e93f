//! Follows the edge of a circle from one row to the next, as the midpoint algorithm does.

use super::HALF;
use crate::outline::subpixel::WHOLE;

/// The edge of the largest circle crosses this many pixels of a row at most: √(2 × 2,000), and one.
const LONGEST_FRINGE: usize = 65;
/// A first guess at a row's width is made with this many bits fewer.
const COARSE_BITS: u32 = 4;

/// One side of a circle, in one row. Pixels are counted outwards from the centre, and lengths are in
/// subpixels.
// The small fields come first, where Thumb reaches them with short instructions.
#[repr(C)]
pub(super) struct Corner {
    radius: i32,
    /// Shifted by this, the radius has ten bits.
    shift: u32,
    /// 2¹⁹ over that.
    reciprocal: i32,
    /// How far the first pixel is from the centre, sideways.
    first: i32,
    /// How far the row is from the centre.
    down: i32,
    /// How many pixels are covered whole.
    pub(super) solid: i32,
    length: usize,
    fringe: [u8; LONGEST_FRINGE],
}

impl Corner {
    #[inline(always)]
    pub(super) fn new(radius: i32, first: i32) -> Self {
        let shift = radius.ilog2() - 9;
        let reciprocal = ((1 << 19) / (radius as u32 >> shift)) as i32;
        let (down, fringe) = (-2 * WHOLE, [0; LONGEST_FRINGE]);
        Self { radius, shift, reciprocal, first, down, solid: 0, length: 0, fringe }
    }

    /// The coverage of the pixels after the [solid](Self::solid) ones.
    #[inline(always)]
    pub(super) fn fringe(&self) -> &[u8] {
        &self.fringe[..self.length]
    }

    /// The same, to work on until it moves.
    #[inline(always)]
    pub(super) fn fringe_mut(&mut self) -> &mut [u8] {
        &mut self.fringe[..self.length]
    }

    /// Goes to the row that is this far from the centre. That is quickest from the one beside it.
    #[inline(never)]
    pub(super) fn move_to(&mut self, down: i32) {
        let Self { radius, shift, reciprocal, first, mut solid, .. } = *self;
        if down >= radius + HALF {
            (self.down, self.solid, self.length) = (down, 0, 0);
            return;
        }
        if core::mem::replace(&mut self.down, down).abs_diff(down) > WHOLE as u32 {
            solid = self.guess_solid();
        }
        // A pixel's excess is the square of its distance, less that of the radius. The squares may
        // overflow, but near the edge that does not.
        let of_row = (down - radius).wrapping_mul(down + radius);
        let excess = |across: i32| across.wrapping_mul(across).wrapping_add(of_row);
        let (inside, outside) = (HALF * HALF - radius * WHOLE, HALF * HALF + radius * WHOLE);

        let mut across = first + solid * WHOLE;
        while across > first && excess(across - WHOLE) > inside {
            across -= WHOLE;
        }
        while excess(across) <= inside {
            across += WHOLE;
        }
        self.solid = ((across - first) as u32 / WHOLE as u32) as i32;

        let over_diameter = |value: i32| ((value >> shift) * reciprocal + (1 << 19)) >> 20;
        let mut length = 0;
        while excess(across) < outside
            && let Some(coverage) = self.fringe.get_mut(length)
        {
            // The first two terms of √(r² + excess) − r.
            let term = over_diameter(excess(across));
            let distance =
                if down == 0 { across - radius } else { term - over_diameter(term * term) };
            *coverage = coverage_at(distance);
            (across, length) = (across + WHOLE, length + 1);
        }
        self.length = length;
    }

    /// A little too few.
    fn guess_solid(&self) -> i32 {
        let (reach, down) = (self.radius - HALF, self.down);
        let square = ((reach - down).max(0) >> COARSE_BITS) * ((reach + down) >> COARSE_BITS);
        // `isqrt` divides, which a Cortex-M0 can't.
        let (mut root, mut bit) = (0_u32, 1 << (self.shift + 9 - COARSE_BITS));
        while bit >= WHOLE as u32 >> COARSE_BITS {
            if (root + bit) * (root + bit) <= square as u32 {
                root += bit;
            }
            bit >>= 1;
        }
        (root << COARSE_BITS) as i32 / WHOLE
    }
}

/// Of a pixel whose centre is this far outside an edge.
#[inline(always)]
pub(super) fn coverage_at(distance: i32) -> u8 {
    (HALF - distance).clamp(0, WHOLE - 1) as u8
}
