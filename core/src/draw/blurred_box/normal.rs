//! The normal distribution, which is what a blur makes of a straight edge.

use crate::draw::fixed_point::interpolate;

/// One standard deviation.
pub(super) const SIGMA: i32 = 1 << 12;
/// The whole of it.
pub(super) const ALL: u32 = 1 << 15;
/// It is cut off this far from its middle, which loses 0.06% on each side.
pub(super) const REACH: i32 = SIGMA * 13 / 4;
const STEP: i32 = SIGMA / 8;
const STEPS: usize = (2 * REACH / STEP) as usize;

/// The cumulative distribution at each step, by the midpoint rule.
static TABLE: [u32; STEPS + 1] = {
    let (mut sums, mut step) = ([0.0; STEPS + 1], 0);
    while step < STEPS {
        let x = (step as i32 * STEP + STEP / 2 - REACH) as f32 / SIGMA as f32;
        // `exp` is not `const`, so this sums the series of the density's reciprocal.
        let (mut sum, mut term, mut power) = (1.0, 1.0, 1.0);
        while power < 32.0 {
            term *= 0.5 * x * x / power;
            (sum, power) = (sum + term, power + 1.0);
        }
        sums[step + 1] = sums[step] + 1.0 / sum;
        step += 1;
    }
    let mut table = [0; STEPS + 1];
    while step > 0 {
        table[step] = (sums[step] / sums[STEPS] * ALL as f32 + 0.5) as u32;
        step -= 1;
    }
    table
};

/// The share that lies below `x`, within 0.1%. It is exactly none or all beyond [`REACH`].
#[inline(always)]
pub(super) fn below(x: i32) -> u32 {
    u32::try_from(x + REACH).map_or(0, |at| interpolate(&TABLE, at, STEP.ilog2()))
}
