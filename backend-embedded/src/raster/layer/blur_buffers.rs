//! The memory that a blur works in.

use super::Rgba;
use super::kernel::Level;

/// Smaller tiles would spend nearly all their time on their margins.
const LEAST_SIDE: usize = 16;
const LEAST_BAND_ROWS: usize = 4;

/// The least memory for a blur of `N` channels.
pub(super) const fn least_bytes<const N: usize>(reach: usize) -> usize {
    Buffers::of::<N>(LEAST_SIDE, LEAST_SIDE, reach).total()
}

/// The bytes that a tile needs.
pub(super) struct Buffers {
    pub(super) line: usize,
    pub(super) plane: usize,
    pub(super) band_row: usize,
    pub(super) band_rows: usize,
}

impl Buffers {
    pub(super) const fn of<const N: usize>(width: usize, height: usize, support: usize) -> Self {
        let (across, down) = (width + 2 * support, height + 2 * support);
        Self {
            line: if across > down { across } else { down } * size_of::<[Level; N]>(),
            plane: width * down * N,
            band_row: across * size_of::<Rgba>(),
            band_rows: height.div_ceil(LEAST_SIDE / LEAST_BAND_ROWS),
        }
    }

    pub(super) const fn total(&self) -> usize {
        self.line + self.plane + self.band_row * self.band_rows
    }
}
