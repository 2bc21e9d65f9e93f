//! The browser's bitmaps, and when each was last used.

use stagelet::PixelRect;
use stagelet::art::Texture;
use web_sys::ImageBitmap;

use super::scratch::ScratchCanvas;
use super::unpremultiply;

/// What any bitmap is taken to cost besides its pixels, which limits their number.
const OVERHEAD: u32 = 2048;

/// Makes bitmaps, and counts what they cost.
pub(super) struct BitmapMaker {
    pub(super) scratch: ScratchCanvas,
    pub(super) frame: u32,
    pub(super) pixels_since_eviction: u32,
}

pub(super) struct CachedBitmap {
    /// `None` if the browser could not make it.
    bitmap: Option<ImageBitmap>,
    used_in: u32,
}

impl BitmapMaker {
    pub(super) fn cache(&mut self, bitmap: Option<ImageBitmap>, pixels: u32) -> CachedBitmap {
        self.pixels_since_eviction = self.pixels_since_eviction.saturating_add(pixels + OVERHEAD);
        CachedBitmap { bitmap, used_in: self.frame }
    }

    pub(super) fn whole(&mut self, texture: &Texture) -> CachedBitmap {
        let area = texels_of(texture);
        let mut pixels = stagelet_gpu::to_rgba(texture);
        for pixel in pixels.as_chunks_mut().0 {
            let ([r, g, b], alpha) = unpremultiply(*pixel);
            *pixel = [r, g, b, alpha];
        }
        self.cache(self.scratch.bitmap(&pixels, area), area.area())
    }
}

impl CachedBitmap {
    /// Also marks it as used in this frame.
    pub(super) fn get(&mut self, maker: &BitmapMaker) -> Option<&ImageBitmap> {
        self.used_in = maker.frame;
        self.bitmap.as_ref()
    }

    pub(super) fn is_in_use(&self, maker: &BitmapMaker) -> bool {
        self.used_in == maker.frame
    }
}

impl Drop for CachedBitmap {
    fn drop(&mut self) {
        // The garbage collector doesn't know how much memory a bitmap holds, and would free it late.
        if let Some(bitmap) = &self.bitmap {
            bitmap.close();
        }
    }
}

pub(super) fn texels_of(texture: &Texture) -> PixelRect {
    PixelRect::new(0, 0, texture.width() as i16, texture.height() as i16)
}
