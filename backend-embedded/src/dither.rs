//! Ordered dithering. The pattern is fixed to the screen, so it is the same in any strip.

use stagelet::PixelRect;

/// The pattern repeats after this many pixels.
pub(crate) const PERIOD: usize = 8;

/// Bayer's 8×8 matrix, spread so that black stays all dark and white all light.
const THRESHOLDS: [[u8; PERIOD]; PERIOD] = {
    let mut thresholds = [[0; 8]; 8];
    let mut cell = 0;
    while cell < 64 {
        let (x, y) = (cell % 8, cell / 8);
        let (mut rank, mut bit) = (0, 0);
        while bit < 3 {
            rank = rank << 2 | ((x ^ y) >> bit & 1) << 1 | y >> bit & 1;
            bit += 1;
        }
        thresholds[y][x] = 4 * rank as u8 + 1;
        cell += 1;
    }
    thresholds
};

/// Where the pattern for RGB565 is anchored.
#[derive(Clone, Copy)]
pub(crate) struct Dither {
    x: u8,
    y: u8,
}

impl Dither {
    /// The screen's own pattern, if a pixel `P` has too few levels for a smooth ramp.
    #[inline]
    pub(crate) fn of<P>() -> Option<Self> {
        (size_of::<P>() == 2).then_some(Self::at((0, 0)))
    }

    pub(crate) fn at((x, y): (i32, i32)) -> Self {
        Self { x: x as u8, y: y as u8 }
    }

    #[inline(always)]
    pub(crate) fn threshold(self, x: i16, y: i16) -> u8 {
        let cell = |at: i16, anchor: u8| usize::from((at as u8).wrapping_sub(anchor)) % PERIOD;
        THRESHOLDS[cell(y, self.y)][cell(x, self.x)]
    }
}

/// One of the two nearest colours that RGB565 has, channel by channel. Those stay as they are.
#[inline(always)]
pub(crate) fn to_rgb565([red, green, blue]: [u8; 3], threshold: u8) -> [u8; 3] {
    let channel = |value: u8, bits: u32| {
        let (value, widened) =
            (u32::from(value), |level: u32| level << (8 - bits) | level >> (2 * bits - 8));
        let level = value >> (8 - bits);
        let level = level - u32::from(widened(level) > value);
        let (below, above) = (widened(level), widened(level + 1));
        let rounds_up = (value - below) << 8 > (above - below) * u32::from(threshold);
        (if rounds_up { above } else { below }) as u8
    };
    [channel(red, 5), channel(green, 6), channel(blue, 5)]
}

/// Dithers the greys of `area` to one bit a pixel, in place.
pub(crate) fn to_bits(bytes: &mut [u8], area: PixelRect) {
    let (mut read, mut written) = (0, 0);
    for y in area.top..area.bottom {
        let thresholds = &THRESHOLDS[y as usize % 8];
        for first in (area.left..area.right).step_by(8) {
            let mut bits = 0;
            for (x, bit) in (first..area.right).zip((0..8).rev()) {
                bits |= u8::from(bytes[read] > thresholds[x as usize % 8]) << bit;
                read += 1;
            }
            bytes[written] = bits;
            written += 1;
        }
    }
}
