//! Premultiplied colours with gaps between their channels, so that one multiplication scales all.

#![allow(unreachable_pub, reason = "a sealed public trait reaches these, which Rust 1.93 misses")]

use super::cold_path;

/// A premultiplied colour, in the form in which it is filtered and blended.
pub trait PackedColor: Copy + 'static {
    /// Transparent black.
    const TRANSPARENT: Self;
    /// The bits of fraction in a weight.
    const WEIGHT_BITS: u32;

    /// From premultiplied red, green, blue and opacity.
    fn from_rgba(rgba: [u8; 4]) -> Self;
    /// Premultiplied red, green, blue and opacity.
    fn rgba(self) -> [u8; 4];
    /// The opacity.
    fn alpha(self) -> u8;
    /// The same channels, taken as premultiplied by `alpha`.
    fn with_alpha(self, alpha: u8) -> Self;
    /// Every channel times `factor / 255`.
    fn scaled(self, factor: u8) -> Self;
    /// The saturating sum.
    fn saturating_add(self, other: Self) -> Self;
    /// Linear interpolation: `weight` is the share of `other`, in fixed point.
    fn lerp(self, other: Self, weight: u32) -> Self;

    /// Bilinear interpolation between `a` and `b` above, and `c` and `d` below.
    #[inline(always)]
    fn bilinear(a: Self, b: Self, c: Self, d: Self, x: u32, y: u32) -> Self {
        a.lerp(b, x).lerp(c.lerp(d, x), y)
    }

    /// The product, channel by channel.
    #[inline]
    fn tinted(self, tint: [u8; 4]) -> Self {
        let rgba = self.rgba();
        let channel = |at: usize| product(rgba[at], tint[at]);
        Self::from_rgba([channel(0), channel(1), channel(2), channel(3)])
    }

    /// Source-over blending.
    #[inline(always)]
    fn over(self, below: Self) -> Self {
        self.saturating_add(below.scaled(!self.alpha()))
    }

    /// Source-over blending of a colour that is opaque, onto a pixel that it partly covers.
    #[inline(always)]
    fn opaque_over(self, below: Self, coverage: u8) -> Self {
        self.scaled(coverage).over(below)
    }
}

/// `a · b / 255`, rounded.
#[inline(always)]
pub(super) fn product(a: u8, b: u8) -> u8 {
    let product = u32::from(a) * u32::from(b) + 128;
    ((product + (product >> 8)) >> 8) as u8
}

/// Red, blue, green and opacity, from the low end, in 16 bits each.
#[derive(Clone, Copy)]
pub struct Packed8888(u64);

impl Packed8888 {
    const ONES: u64 = 0x0001_0001_0001_0001;
    const CHANNELS: u64 = 0xff * Self::ONES;
    const HALVES: u64 = 0x80 * Self::ONES;
}

impl PackedColor for Packed8888 {
    const TRANSPARENT: Self = Self(0);
    const WEIGHT_BITS: u32 = 8;

    #[inline(always)]
    fn from_rgba(rgba: [u8; 4]) -> Self {
        let word = u64::from(u32::from_le_bytes(rgba));
        Self((word | word << 24) & Self::CHANNELS)
    }

    #[inline(always)]
    fn rgba(self) -> [u8; 4] {
        ((self.0 | self.0 >> 24) as u32).to_le_bytes()
    }

    #[inline(always)]
    fn alpha(self) -> u8 {
        (self.0 >> 48) as u8
    }

    #[inline(always)]
    fn with_alpha(self, alpha: u8) -> Self {
        Self(self.0 & !(0xff << 48) | u64::from(alpha) << 48)
    }

    #[inline(always)]
    fn scaled(self, factor: u8) -> Self {
        let product = self.0 * u64::from(factor) + Self::HALVES;
        Self((product + (product >> 8 & Self::CHANNELS)) >> 8 & Self::CHANNELS)
    }

    #[inline(always)]
    fn saturating_add(self, other: Self) -> Self {
        let sum = self.0 + other.0;
        let carries = sum & !Self::CHANNELS;
        Self((sum | (carries - (carries >> 8))) & Self::CHANNELS)
    }

    #[inline(always)]
    fn lerp(self, other: Self, weight: u32) -> Self {
        // A channel that decreases borrows from the next, and the addition carries that back.
        let change = other.0.wrapping_sub(self.0).wrapping_mul(weight.into());
        Self(((self.0 << 8) + Self::HALVES).wrapping_add(change) >> 8 & Self::CHANNELS)
    }
}

/// RGB565 with its green moved to the high half of a word, and an opacity beside it.
#[derive(Clone, Copy)]
pub struct Packed565 {
    color: u32,
    alpha: u32,
}

impl Packed565 {
    const CHANNELS: u32 = 0x07e0_f81f;
    const HALVES: u32 = 0x0200_8010;

    #[inline(always)]
    pub(crate) fn opaque(rgb565: u16) -> Self {
        let word = u32::from(rgb565);
        Self { color: (word | word << 16) & Self::CHANNELS, alpha: 255 }
    }

    #[inline(always)]
    pub(crate) fn rgb565(self) -> u16 {
        (self.color | self.color >> 16) as u16
    }

    /// Interpolates two pixels that share a word. Each half of the work has one's red and blue, and the
    /// other's green.
    #[inline(always)]
    pub(crate) fn lerp_pair(from: u32, to: u32, weight: u32) -> u32 {
        let half = |from: u32, to: u32| {
            let sum = (from & Self::CHANNELS) * (32 - weight)
                + Self::HALVES
                + (to & Self::CHANNELS) * weight;
            sum >> 5 & Self::CHANNELS
        };
        half(from, to) | half(from.rotate_left(16), to.rotate_left(16)).rotate_left(16)
    }
}

impl PackedColor for Packed565 {
    const TRANSPARENT: Self = Self { color: 0, alpha: 0 };
    const WEIGHT_BITS: u32 = 5;

    #[inline]
    fn from_rgba([red, green, blue, alpha]: [u8; 4]) -> Self {
        let level = |value, most| u32::from(product(value, most));
        let color = level(green, 63) << 21 | level(red, 31) << 11 | level(blue, 31);
        Self { color, alpha: alpha.into() }
    }

    #[inline]
    fn rgba(self) -> [u8; 4] {
        let (red, green, blue) = (self.color >> 11 & 31, self.color >> 21, self.color & 31);
        [((red * 33) >> 2) as u8, ((green * 65) >> 4) as u8, ((blue * 33) >> 2) as u8, self.alpha()]
    }

    #[inline(always)]
    fn alpha(self) -> u8 {
        self.alpha as u8
    }

    #[inline(always)]
    fn with_alpha(self, alpha: u8) -> Self {
        Self { alpha: alpha.into(), ..self }
    }

    #[inline(always)]
    fn scaled(self, factor: u8) -> Self {
        self.opaque_over(Self::TRANSPARENT, factor)
    }

    #[inline(always)]
    fn opaque_over(self, below: Self, coverage: u8) -> Self {
        below.lerp(self, (u32::from(coverage) + 4) >> 3)
    }

    #[inline(always)]
    fn saturating_add(self, other: Self) -> Self {
        let mut color = self.color + other.color;
        let carries = color & !Self::CHANNELS;
        if carries != 0 {
            cold_path();
            let five_bits = carries - (carries >> 5);
            color = (color | five_bits | five_bits >> 1) & Self::CHANNELS;
        }
        Self { color, alpha: (self.alpha + other.alpha).min(255) }
    }

    #[inline(always)]
    fn lerp(self, other: Self, weight: u32) -> Self {
        let mean = |from: u32, to: u32, half: u32| {
            ((from << 5) + half).wrapping_add(to.wrapping_sub(from).wrapping_mul(weight)) >> 5
        };
        let color = mean(self.color, other.color, Self::HALVES) & Self::CHANNELS;
        Self { color, alpha: mean(self.alpha, other.alpha, 16) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn two_pixels_in_a_word_are_interpolated_as_each_is_alone() {
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..2000 {
            let (from, to, weight) = (random.u32(..), random.u32(..), random.u32(..=32));
            let alone = |shift: u32| {
                let [from, to] = [from, to].map(|pair| Packed565::opaque((pair >> shift) as u16));
                u32::from(from.lerp(to, weight).rgb565()) << shift
            };
            assert_eq!(Packed565::lerp_pair(from, to, weight), alone(0) | alone(16));
        }
    }
}
