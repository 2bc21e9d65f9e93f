/// The step sizes of the IMA's standard.
const STEPS: [u16; 89] = [
    7, 8, 9, 10, 11, 12, 13, 14, 16, 17, 19, 21, 23, 25, 28, 31, 34, 37, 41, 45, 50, 55, 60, 66,
    73, 80, 88, 97, 107, 118, 130, 143, 157, 173, 190, 209, 230, 253, 279, 307, 337, 371, 408, 449,
    494, 544, 598, 658, 724, 796, 876, 963, 1060, 1166, 1282, 1411, 1552, 1707, 1878, 2066, 2272,
    2499, 2749, 3024, 3327, 3660, 4026, 4428, 4871, 5358, 5894, 6484, 7132, 7845, 8630, 9493,
    10442, 11487, 12635, 13899, 15289, 16818, 18500, 20350, 22385, 24623, 27086, 29794, 32767,
];
const LAST_STEP: u8 = STEPS.len() as u8 - 1;

/// The state of a decoder of [`Encoding::ImaAdpcm`](super::Encoding::ImaAdpcm), for an encoder to
/// follow. A [`SampleReader`](super::SampleReader) does the decoding.
///
/// A block starts with this state: the sample, low byte first, the step index and a zero. A code of
/// four bits for each further sample follows, the low half of a byte first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[doc(hidden)]
pub struct ImaAdpcm {
    /// The last sample.
    pub sample: i16,
    /// How far the next one can be from it, from 0 to 88.
    pub step_index: u8,
}

impl ImaAdpcm {
    /// The bytes in a block.
    pub const BLOCK_BYTES: usize = 256;
    /// The samples in a block.
    pub const BLOCK_FRAMES: usize = 1 + 2 * (Self::BLOCK_BYTES - 4);

    /// The state after the low four bits of `code`.
    #[inline(always)]
    #[must_use]
    pub fn after(self, code: u8) -> Self {
        let index = self.step_index.min(LAST_STEP);
        let step = i32::from(STEPS[usize::from(index)]);
        let part = |bit: u8, shift: u8| if code & bit != 0 { step >> shift } else { 0 };
        let distance = (step >> 3) + part(1, 2) + part(2, 1) + part(4, 0);
        let sample = i32::from(self.sample) + if code & 8 != 0 { -distance } else { distance };
        let step_index = match code & 7 {
            0..4 => index.saturating_sub(1),
            size => (index + 2 * (size - 3)).min(LAST_STEP),
        };
        Self { sample: sample.clamp(i16::MIN.into(), i16::MAX.into()) as i16, step_index }
    }
}
