use super::Bitmap;
use crate::error::{Error, Result};

/// The bits of each texel of an alpha mask.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct MaskDepth(u8);

impl Default for MaskDepth {
    fn default() -> Self {
        Self(8)
    }
}

impl MaskDepth {
    pub(crate) fn has_two_to_a_byte(self) -> bool {
        self.0 == 4
    }

    pub(crate) fn new(bits: u8) -> Result<Self> {
        match bits {
            1 | 2 | 4 | 8 => Ok(Self(bits)),
            _ => Err(Error::new(format!("a glyph has 1, 2, 4 or 8 bits a pixel, not {bits}"))),
        }
    }

    /// The name of its variant of `stagelet::art::Format`.
    pub(crate) fn format(self) -> &'static str {
        ["Alpha1", "Alpha2", "Alpha4", "Alpha8"][self.0.ilog2() as usize]
    }

    /// Rounds a white bitmap to the opacities that this depth has.
    pub(crate) fn quantize(self, bitmap: &mut Bitmap) {
        for pixel in &mut bitmap.pixels {
            *pixel = [self.level(pixel[3]) * self.step(); 4];
        }
    }

    /// Packs opacities into bytes, from the high bits down.
    pub(crate) fn pack(self, alphas: &[u8]) -> Vec<u8> {
        let byte = |alphas: &[u8]| {
            let shifts = (0..8).step_by(self.0.into()).rev();
            alphas.iter().zip(shifts).map(|(&alpha, shift)| self.level(alpha) << shift).sum::<u8>()
        };
        alphas.chunks(usize::from(8 / self.0)).map(byte).collect()
    }

    /// The opacity between one level and the next.
    fn step(self) -> u8 {
        u8::MAX / (u8::MAX >> (8 - self.0))
    }

    fn level(self, alpha: u8) -> u8 {
        let step = u16::from(self.step());
        ((u16::from(alpha) + step / 2) / step) as u8
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn opacities_go_to_the_nearest_level_and_fill_bytes_from_the_top() {
        let pack = |bits| MaskDepth::new(bits).unwrap().pack(&[255, 127, 128, 42, 43]);
        assert_eq!(pack(8), [255, 127, 128, 42, 43]);
        assert_eq!(pack(4), [0xf7, 0x82, 0x30]);
        assert_eq!(pack(2), [0b11_01_10_00, 0b01_00_00_00]);
        assert_eq!(pack(1), [0b1010_0000]);
    }
}
