//! A lookup table for masks of 4 bits, which glyphs share.

use super::composite::cover;
use super::layout::{Layout, Pixel};
use super::texels::from_rgba;

/// What each level of coverage makes of one colour over another.
pub(super) struct Palette<L: Layout> {
    pixels: [L::Pixel; 16],
    color: [u8; 4],
    source: L::Packed,
}

impl<L: Layout> Palette<L> {
    /// The one in `last`, which is made anew unless it is for these colours.
    #[inline(always)]
    pub(super) fn of(last: &mut Option<Self>, color: [u8; 4], below: L::Pixel) -> &Self {
        if let Some(Self { color: last_color, pixels: [last_below, ..], .. }) = *last
            && (last_color != color || Pixel::bits(&[last_below]) != Pixel::bits(&[below]))
        {
            *last = None;
        }
        last.get_or_insert_with(|| Self::new(color, below))
    }

    #[inline(never)]
    fn new(color: [u8; 4], below: L::Pixel) -> Self {
        let (mut pixels, source) = ([below; 16], from_rgba(color));
        for level in 1..16 {
            let mut pixel = below;
            cover::<L>(&mut pixel, source, level * 17);
            pixels[usize::from(level)] = pixel;
        }
        Self { pixels, color, source }
    }

    #[inline(always)]
    pub(super) fn below(&self) -> L::Pixel {
        self.pixels[0]
    }

    #[inline(always)]
    pub(super) fn get(&self, level: u8) -> L::Pixel {
        self.pixels[usize::from(level)]
    }

    /// Paints a pixel of any colour.
    #[inline(never)]
    pub(super) fn paint(&self, pixel: &mut L::Pixel, level: u8) {
        if level > 0 {
            cover::<L>(pixel, self.source, level * 17);
        }
    }

    /// The same for two, with their levels in a byte.
    #[inline(never)]
    pub(super) fn blend_pair(&self, [first, second]: &mut [L::Pixel; 2], levels: u8) {
        self.paint(first, levels >> 4);
        self.paint(second, levels & 15);
    }
}
