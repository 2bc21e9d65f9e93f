//! Compositing: blends a source colour onto pixels.

use stagelet::Blend;

use super::layout::{Layout, Pixel};
use super::packed_color::{Packed8888, PackedColor};
use crate::dither;
use crate::pixel_types::Rgba8;

/// The tint and the blend mode.
#[derive(Clone, Copy)]
pub(super) struct Compositor {
    color: [u8; 4],
    blend: Blend,
    is_plain: bool,
}

impl Compositor {
    pub(super) const WHITE: [u8; 4] = [255; 4];

    #[inline]
    pub(super) fn new(color: [u8; 4], blend: Blend) -> Self {
        Self { color, blend, is_plain: color == Self::WHITE && blend == Blend::Normal }
    }

    /// Whether it has no tint and blends normally.
    #[inline(always)]
    pub(super) fn is_plain(&self) -> bool {
        self.is_plain
    }

    #[inline(always)]
    pub(super) fn apply<L: Layout>(&self, pixel: &mut L::Pixel, source: L::Packed) {
        match source.alpha() {
            0 => {}
            255 if self.is_plain => *pixel = L::store(source),
            _ => self.blend::<L>(pixel, source),
        }
    }

    /// The same as [`apply`](Self::apply), for where speed is worth more code.
    #[inline(always)]
    pub(super) fn apply_inline<L: Layout>(&self, pixel: &mut L::Pixel, source: L::Packed) {
        if self.is_plain { blend_over::<L>(pixel, source) } else { self.apply::<L>(pixel, source) }
    }

    /// Blends at 8 bits a channel, and dithers an opaque result to RGB565. It takes no tint.
    #[inline]
    pub(super) fn apply_dithered<L: Layout>(
        &self,
        pixel: &mut L::Pixel,
        source: Packed8888,
        threshold: u8,
    ) {
        let mut result = source.rgba();
        if !(self.is_plain && source.alpha() == 255) {
            result = L::load(*pixel).rgba();
            self.apply_inline::<Rgba8>(&mut result, source);
        }
        if let [red, green, blue, 255] = result
            && source.alpha() != 0
        {
            let [red, green, blue] = dither::to_rgb565([red, green, blue], threshold);
            result = [red, green, blue, 255];
        }
        *pixel = L::store(L::Packed::from_rgba(result));
    }

    #[inline(never)]
    fn blend<L: Layout>(&self, pixel: &mut L::Pixel, mut source: L::Packed) {
        if !self.is_plain {
            let alpha = self.color[3];
            let is_white = u32::from_ne_bytes(self.color) == 0x0101_0101 * u32::from(alpha);
            source = if is_white { source.scaled(alpha) } else { tinted(source, self.color) };
        }
        let below = L::load(*pixel);
        *pixel = L::store(match self.blend {
            Blend::Add => source.saturating_add(below),
            // Only a layer's pixels can be less than opaque.
            Blend::Multiply if size_of::<L::Pixel>() == 4 && below.alpha() != 255 => {
                multiplied(source, below).saturating_add(source.scaled(!below.alpha()))
            }
            Blend::Multiply => multiplied(source, below),
            _ => source.over(below),
        });
    }
}

#[inline(never)]
fn tinted<I: PackedColor>(source: I, color: [u8; 4]) -> I {
    source.tinted(color)
}

#[inline(never)]
fn multiplied<I: PackedColor>(source: I, below: I) -> I {
    let [red, green, blue, alpha] = source.rgba();
    let factor = |level: u8| level.saturating_add(!alpha);
    tinted(below, [factor(red), factor(green), factor(blue), 255])
}

/// Source-over blending of one pixel.
#[inline(always)]
pub(super) fn blend_over<L: Layout>(pixel: &mut L::Pixel, source: L::Packed) {
    match source.alpha() {
        0 => {}
        255 => *pixel = L::store(source),
        _ => *pixel = L::store(source.over(L::load(*pixel))),
    }
}

/// Source-over blending of a pixel that is partly covered.
#[inline(always)]
pub(super) fn cover<L: Layout>(pixel: &mut L::Pixel, source: L::Packed, coverage: u8) {
    let below = L::load(*pixel);
    *pixel = L::store(match source.alpha() {
        255 => source.opaque_over(below, coverage),
        _ => source.scaled(coverage).over(below),
    });
}

/// The same for all of `pixels`.
#[inline(always)]
pub(super) fn fill<L: Layout>(pixels: &mut [L::Pixel], source: L::Packed, coverage: u8) {
    if source.alpha() & coverage == 255 {
        L::store(source).fill(pixels);
    } else if !pixels.is_empty() {
        blend_all::<L>(pixels, source, coverage);
    }
}

#[inline(never)]
fn blend_all<L: Layout>(mut pixels: &mut [L::Pixel], source: L::Packed, coverage: u8) {
    while let Some((pixel, rest)) = pixels.split_first_mut() {
        let below = *pixel;
        cover::<L>(pixel, source, coverage);
        // Most of an interface is flat colour, where the pixels that follow come to the same.
        let is_run = rest.first_chunk::<2>().map(Pixel::bits) == Some(Pixel::bits(&[below, below]));
        pixels = if is_run { replace_run(rest, below, *pixel) } else { rest };
    }
}

/// Replaces the pixels at the start that are `old`, and gives those after them.
#[inline(never)]
fn replace_run<P: Pixel>(mut pixels: &mut [P], old: P, new: P) -> &mut [P] {
    let (old_group, new_group) = (Pixel::bits(&[old, old, old, old]), [new, new, new, new]);
    let mut done = 0;
    for [first, second] in pixels.as_chunks_mut::<4>().0.as_chunks_mut().0 {
        if Pixel::bits(first) != old_group || Pixel::bits(second) != old_group {
            break;
        }
        (*first, *second, done) = (new_group, new_group, done + 8);
    }
    pixels = pixels.get_mut(done..).unwrap_or_default();
    while let [pixel, ..] = pixels
        && Pixel::bits(&[*pixel]) == Pixel::bits(&[old])
    {
        *pixel = new;
        pixels = &mut pixels[1..];
    }
    pixels
}

/// Interpolates from `below` to `pixels`, which have `weight`.
#[inline(never)]
pub(super) fn mix<L: Layout>(pixels: &mut [L::Pixel], below: &[L::Pixel], weight: u32) {
    let ((pairs, last), (pairs_below, last_below)) = (pixels.as_chunks_mut(), below.as_chunks());
    for (pair, &below) in pairs.iter_mut().zip(pairs_below) {
        *pair = L::lerp_pair(below, *pair, weight);
    }
    for (pixel, &below) in last.iter_mut().zip(last_below) {
        *pixel = L::store(L::load(below).lerp(L::load(*pixel), weight));
    }
}
