//! What every decoder gives.

use super::{Bitmap, Vector};

/// What an image file holds, with straight alpha.
#[derive(Default)]
pub(crate) struct Decoded {
    /// The picture, or the first frame of an animation.
    pub(crate) bitmap: Bitmap,
    /// An animation's other frames.
    pub(crate) later: Vec<Bitmap>,
    /// How long each frame lasts, the first included.
    pub(crate) millis: Vec<f64>,
    /// How often an animation plays; `None` loops for ever.
    pub(crate) times: Option<u32>,
    /// What the picture was drawn from, if it can be drawn again at any size.
    pub(crate) vector: Option<Vector>,
    /// What the file has and the picture lacks.
    pub(crate) warnings: Vec<String>,
}

impl From<Bitmap> for Decoded {
    fn from(bitmap: Bitmap) -> Self {
        Self { bitmap, ..Self::default() }
    }
}

pub(super) fn from_samples([width, height]: [u32; 2], samples: &[u8], channels: usize) -> Bitmap {
    let pixels = samples.chunks_exact(channels).map(|pixel| match *pixel {
        [grey] => [grey, grey, grey, u8::MAX],
        [grey, a] => [grey, grey, grey, a],
        [r, g, b] => [r, g, b, u8::MAX],
        _ => [pixel[0], pixel[1], pixel[2], pixel[3]],
    });
    Bitmap { width, height, pixels: pixels.collect() }
}
