//! What gradients and shadows work out for each pixel, in integers.

use crate::geometry::Matrix;

/// An affine map from the centres of pixels. It is exact, so a pixel lands in the same place wherever
/// its row began.
#[derive(Clone, Copy)]
pub(super) struct PixelMap {
    /// Where the pixel (0, 0) lands.
    origin: [i64; 2],
    pub(super) across: [i64; 2],
    down: [i64; 2],
}

impl PixelMap {
    /// With these, no pixel's sum overflows.
    pub(super) const LONGEST_STEP: f32 = (1_i64 << 44) as f32;
    pub(super) const FARTHEST: f32 = (1_i64 << 61) as f32;

    /// What `matrix` gives, times `units`, and held within those limits.
    pub(super) fn new(matrix: Matrix, units: [f32; 2]) -> Self {
        let fixed = |x: f32, y: f32, most: f32| {
            [x * units[0], y * units[1]].map(|it| (it as i64).clamp(-most as i64, most as i64))
        };
        let origin = matrix.map_point((0.5, 0.5));
        Self {
            origin: fixed(origin.x, origin.y, Self::FARTHEST),
            across: fixed(matrix.a, matrix.b, Self::LONGEST_STEP),
            down: fixed(matrix.c, matrix.d, Self::LONGEST_STEP),
        }
    }

    /// `x` is within 2¹⁶.
    #[inline]
    pub(super) fn at(&self, x: i32, y: i16) -> [i64; 2] {
        let along = |axis: usize| self.across[axis] * i64::from(x) + self.down[axis] * i64::from(y);
        [self.origin[0] + along(0), self.origin[1] + along(1)]
    }
}

/// Reads between the entries of a table that rises. `at` has so many bits of fraction, and is taken as
/// the last entry's if it is past that.
#[inline(always)]
pub(super) fn interpolate<const N: usize>(table: &[u32; N], at: u32, fraction_bits: u32) -> u32 {
    let (index, fraction) = ((at >> fraction_bits) as usize, at & ((1 << fraction_bits) - 1));
    match table.get(index..index + 2) {
        Some(&[below, above]) => below + (((above - below) * fraction) >> fraction_bits),
        _ => table[N - 1],
    }
}
