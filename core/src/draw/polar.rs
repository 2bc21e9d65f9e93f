//! Polar coordinates in integers, fast enough for each pixel.

use core::f32::consts::TAU;

use super::fixed_point::interpolate;

/// The square roots of 64 to 256, times 2²⁰.
static ROOTS: [u32; 193] = {
    let (mut table, mut index) = ([0; 193], 0);
    while index < table.len() {
        table[index] = ((index as u64 + 64) << 40).isqrt() as u32;
        index += 1;
    }
    table
};

/// A whole turn.
pub(super) const TURN: u32 = 1 << 24;

/// The angles whose slopes are 0 to 64 sixty-fourths, by a minimax polynomial.
static ARCTANGENTS: [u32; 65] = {
    let (mut table, mut index) = ([0; 65], 0);
    while index < table.len() {
        let slope = index as f32 / 64.0;
        let s = slope * slope;
        let series =
            0.999_866 + s * (-0.330_299_5 + s * (0.180_141 + s * (-0.085_133 + s * 0.020_835_1)));
        table[index] = (slope * series * (TURN as f32 / TAU)) as u32;
        index += 1;
    }
    table
};

/// The distance from the origin, to 10 parts in a million, of a point within 2³⁰ along each axis.
#[inline(always)]
pub(super) fn length(x: i32, y: i32) -> i32 {
    let square = (i64::from(x) * i64::from(x) + i64::from(y) * i64::from(y)) as u64;
    if square == 0 {
        return 0;
    }
    let halvings = square.leading_zeros() / 2;
    let top = (square << (2 * halvings) >> 41) as u32;
    (interpolate(&ROOTS, top - (64 << 15), 15) << 7 >> (halvings - 1)) as i32
}

/// The direction, from 0 to a [`TURN`], and within 10 parts in a million of one.
#[inline(always)]
pub(super) fn direction(x: i64, y: i64) -> u32 {
    let (across, down) = (x.unsigned_abs(), y.unsigned_abs());
    let (short, long) = (across.min(down), across.max(down));
    let spare_bits = 48_u32.saturating_sub(long.leading_zeros());
    let (short, long) = ((short >> spare_bits) as u32, (long >> spare_bits) as u32);
    let eighth = interpolate(&ARCTANGENTS, (short << 16).checked_div(long).unwrap_or(0), 10);
    let quarter = if down > across { TURN / 4 - eighth } else { eighth };
    let half = if x < 0 { TURN / 2 - quarter } else { quarter };
    if y < 0 { TURN - half } else { half }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lengths_and_directions_are_as_near_as_they_say_at_any_size() {
        for step in 0..20_000 {
            let (radians, size) =
                (f64::from(step) * 0.618, libm::exp2(f64::from(step % 301) / 10.0));
            let (x, y) = ((libm::cos(radians) * size) as i32, (libm::sin(radians) * size) as i32);
            let exact = libm::hypot(x.into(), y.into());
            assert!((f64::from(length(x, y)) - exact).abs() <= 1.0 + exact * 1e-5, "{x}, {y}");

            let exact = libm::atan2(y.into(), x.into()) / core::f64::consts::TAU;
            let error = f64::from(direction(x.into(), y.into())) / f64::from(TURN) - exact;
            assert!((error - libm::round(error)).abs() <= 1e-5, "{x}, {y}");
        }
    }
}
