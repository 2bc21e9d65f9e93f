//! Shortcuts for chips with no FPU, where adding two floats is a call of a hundred instructions. They
//! look at a float's bits, and give just what the floats would have.

/// Whether each operation on floats is a call. It may choose only between ways to the same result.
pub(crate) const SOFT_FLOAT: bool =
    cfg!(any(target_abi = "eabi", all(target_arch = "riscv32", not(target_feature = "f"))));

pub(crate) const fn is_one(value: f32) -> bool {
    value.to_bits() == 1.0_f32.to_bits()
}

/// `value > 0.0`.
#[inline(always)]
pub(super) const fn is_positive(value: f32) -> bool {
    if SOFT_FLOAT { value.to_bits().wrapping_sub(1) < f32::INFINITY.to_bits() } else { value > 0.0 }
}

/// The whole part of `value` and whether it has a fraction, if it is under 8,192. Three such add up
/// to an `i16`.
#[inline(always)]
fn split(value: f32) -> Option<(i16, bool)> {
    let bits = value.to_bits();
    let (exponent, mantissa) = ((bits >> 23 & 0xff) as i32 - 127, bits << 8 | 1 << 31);
    let (size, has_fraction) = match exponent {
        ..0 => (0, bits << 1 != 0),
        0..13 => ((mantissa >> (31 - exponent)) as i16, mantissa << (exponent + 1) != 0),
        13.. => return None,
    };
    Some((if value.is_sign_negative() { -size } else { size }, has_fraction))
}

/// `value`, if it is a whole number under 8,192.
pub(crate) fn integer(value: f32) -> Option<i16> {
    split(value).and_then(|(whole, has_fraction)| (!has_fraction).then_some(whole))
}

/// `value` rounded up, if it is under 8,192.
pub(super) fn ceil(value: f32) -> Option<i16> {
    let (whole, has_fraction) = split(value)?;
    Some(whole + i16::from(has_fraction && value.is_sign_positive()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geometry::Matrix;

    #[test]
    fn bits_give_the_integers_that_floats_do() {
        let quarters = (-40_000..40_000).map(|count| count as f32 / 4.0);
        for value in quarters.chain((0..u32::MAX).step_by(40_507).map(f32::from_bits)) {
            let rounded = (value.abs() < 8192.0).then(|| libm::ceilf(value) as i16);
            assert_eq!(ceil(value), rounded, "{value}");
            assert_eq!(integer(value), rounded.filter(|&it| f32::from(it) == value), "{value}");
        }
    }

    #[test]
    fn translations_add_up_to_the_bits_of_their_product() {
        let numbers = [0.0, -0.0, 0.1, -7.25, 3e38, f32::INFINITY];
        let each = (0..4 * 36).map(|n| {
            Matrix::new(
                1.0,
                numbers[n % 2],
                numbers[n / 2 % 2],
                1.0,
                numbers[n / 4 % 6],
                numbers[n / 24],
            )
        });
        let bits = |Matrix { a, b, c, d, tx, ty }| {
            [a, b, c, d, tx, ty].map(|it| (!it.is_nan()).then_some(it.to_bits()))
        };
        for (first, next) in each.clone().flat_map(|it| each.clone().map(move |next| (it, next))) {
            assert_eq!(first.add_translations(&next).map(bits), Some(bits(first.then(next))));
        }
    }
}
