use crate::color::Color;
use crate::geometry::Rect;

/// FNV-1a, fed in little-endian order. `core::hash` would feed it each platform's own.
pub(crate) struct Fnv(u64);

impl Fnv {
    pub(crate) const fn new() -> Self {
        Self(0xcbf2_9ce4_8422_2325)
    }

    pub(crate) fn word(&mut self, word: u32) {
        self.bytes(&word.to_le_bytes());
    }

    pub(crate) fn words(&mut self, words: &[u32]) {
        words.iter().for_each(|&word| self.word(word));
    }

    pub(crate) fn numbers(&mut self, numbers: &[f32]) {
        for number in numbers {
            // Adding zero turns −0 into 0: `min` and `max` may give either, by platform. The bits
            // of a NaN differ too.
            self.word(if number.is_nan() { u32::MAX } else { (number + 0.0).to_bits() });
        }
    }

    pub(crate) fn rect(&mut self, Rect { x, y, width, height }: Rect) {
        self.numbers(&[x, y, width, height]);
    }

    pub(crate) fn color(&mut self, Color { r, g, b, a }: Color) {
        self.bytes(&[r, g, b, a]);
    }

    pub(crate) fn bytes(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            self.0 = (self.0 ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        }
    }

    pub(crate) const fn finish(&self) -> u64 {
        self.0
    }
}
