//! Gouraud shading: a colour that blends between a triangle's corners.

use super::grid::{GridPoint, SUBPIXELS, double_area};

/// The most that leave room in a word for a channel, its sign and its rounding.
const FRACTION_BITS: u32 = 22;

/// The colour of each pixel of a [`Triangle`](super::Triangle), with its quad's multiplied in.
///
/// It is a plane in fixed point, so a pixel's colour does not depend on where its row starts. The sums wrap
/// on the way from the screen's corner, and are back in range inside the triangle.
#[derive(Clone, Copy, Debug)]
#[doc(alias = "vertex colors")]
pub struct Gouraud {
    /// At the screen's first pixel.
    origin: [i32; 4],
    across: [i32; 4],
    down: [i32; 4],
}

impl Gouraud {
    pub(super) fn new(corners: [GridPoint; 3], colors: [[u8; 4]; 3]) -> Self {
        let ([[x, y], b, c], area) = (corners, double_area(corners));
        let [[bx, by], [cx, cy]] = [b, c].map(|it| [it[0] - x, it[1] - y].map(i64::from));
        let mut plane = Self { origin: [0; 4], across: [0; 4], down: [0; 4] };
        for channel in 0..4 {
            let [first, second, third] = colors.map(|color| i64::from(color[channel]));
            let (to_b, to_c) = (second - first, third - first);
            let [across, down] = [to_b * cy - to_c * by, to_c * bx - to_b * cx]
                .map(|slope| ((slope << FRACTION_BITS) / area) as i32);
            let rounded = ((first as i32) << FRACTION_BITS) + (1 << (FRACTION_BITS - 1));
            plane.origin[channel] = rounded
                .wrapping_add(across.wrapping_mul(SUBPIXELS / 2 - x))
                .wrapping_add(down.wrapping_mul(SUBPIXELS / 2 - y));
            plane.across[channel] = across.wrapping_mul(SUBPIXELS);
            plane.down[channel] = down.wrapping_mul(SUBPIXELS);
        }
        plane
    }

    /// The premultiplied colours of row `y`, from column `x` on and without end. Those outside the
    /// triangle mean nothing.
    #[inline]
    pub fn row(&self, x: i16, y: i16) -> impl Iterator<Item = [u8; 4]> + use<> {
        let (Self { origin, across, down }, [x, y]) = (*self, [x, y].map(i32::from));
        let start = |at: usize| {
            origin[at]
                .wrapping_add(across[at].wrapping_mul(x))
                .wrapping_add(down[at].wrapping_mul(y))
        };
        let mut levels = [start(0), start(1), start(2), start(3)];
        core::iter::repeat_with(move || {
            let mut step = |at: usize| {
                let level = (levels[at] >> FRACTION_BITS).clamp(0, 255);
                levels[at] = levels[at].wrapping_add(across[at]);
                level as u8
            };
            [step(0), step(1), step(2), step(3)]
        })
    }

    /// How many pixels of a row it takes for any channel to change by `levels`, and at least one.
    pub(super) fn pixels_for(&self, levels: u8) -> i16 {
        let steepest = self.across.iter().fold(1, |most, step| step.unsigned_abs().max(most));
        ((u32::from(levels) << FRACTION_BITS) / steepest).clamp(1, i16::MAX as u32) as i16
    }
}
