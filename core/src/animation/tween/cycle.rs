use core::num::NonZero;

use crate::animation::{Micros, NEVER};

/// How often something plays, and whether it comes back.
#[derive(Clone, Copy, Debug)]
pub struct Cycle {
    /// `None` for ever.
    times: Option<NonZero<u32>>,
    pub(super) yoyo: bool,
}

/// A moment in a cycle.
#[derive(Clone, Copy, Default)]
pub(super) struct Spot {
    /// Each way of a yoyo is a lap.
    pub(super) lap: u64,
    pub(super) time: Micros,
    pub(super) returning: bool,
}

impl Cycle {
    pub(super) const ONCE: Self = Self { times: NonZero::new(1), yoyo: false };

    pub(super) const fn times(self, times: u32) -> Self {
        Self { times: NonZero::new(if times == 0 { 1 } else { times }), ..self }
    }

    pub(super) const fn forever(self) -> Self {
        Self { times: None, ..self }
    }

    pub(super) const fn yoyo(self) -> Self {
        Self { yoyo: true, ..self }
    }

    pub(super) fn is_last_lap(self, lap: u64) -> bool {
        self.times.is_some_and(|times| lap + 1 == u64::from(times.get()) << u8::from(self.yoyo))
    }

    /// How long all the laps of something `length` long take. What takes no time ends at once.
    #[cfg_attr(not(for_crowds), inline(never))]
    pub(super) fn total(self, length: Micros) -> Micros {
        length.saturating_mul(
            self.times.map_or(NEVER, |times| Micros::from(times.get()) << u8::from(self.yoyo)),
        )
    }

    /// Where something `length` long is at `age`, which is not negative.
    pub(super) fn locate(self, age: Micros, length: Micros) -> Spot {
        if age < length || length == 0 {
            return Spot { time: age.min(length), ..Spot::default() };
        }
        let total = self.total(length);
        let lap = age.min(total - 1).unsigned_abs() / length.unsigned_abs();
        let time = age.min(total) - lap as Micros * length;
        let returning = self.yoyo && lap % 2 == 1;
        Spot { lap, time: if returning { length - time } else { time }, returning }
    }
}
