//! What a sound may be.

use std::ops::RangeInclusive;

/// In seconds. A stage counts a sound's microseconds in 32 bits.
pub(crate) const LONGEST: u64 = 70 * 60;
/// What browsers take.
pub(crate) const RATES: RangeInclusive<u32> = 3_000..=384_000;
pub(crate) const MOST_CHANNELS: usize = 8;
