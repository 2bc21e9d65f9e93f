//! Blitting: the fast path for textures that map one texel to one pixel.

use core::ops::Range;

use stagelet::art::{RowRuns, Texture};
use stagelet::backend::Quad;

use super::composite::{blend_over, cover};
use super::layout::{Layout, Pixel};
use super::packed_color::PackedColor;
use super::palette::Palette;
use super::rows::Rows;
use super::texels::Texels;

/// The block of texels that a quad's bounds show.
pub(super) struct Blit<'a> {
    texture: &'a Texture,
    /// The texel at the top left corner.
    column: usize,
    row: usize,
}

impl<'a> Blit<'a> {
    /// `None` unless `quad` can be copied, to all of its bounds.
    #[inline(always)]
    pub(super) fn new(quad: &Quad<'_>, texture: &'a Texture) -> Option<Self> {
        let (column, row) = quad.blit_origin()?;
        quad.clip().is_upright().then_some(Self { texture, column, row })
    }

    /// Copies the opaque runs of a texture that is in `L`'s format for art, and blends the rest.
    #[inline(always)]
    pub(super) fn draw<L: Layout>(&self, rows: Rows<'_, L::Pixel>) {
        if self.texture.is_opaque() { self.copy::<L>(rows) } else { self.copy_runs::<L>(rows) }
    }

    #[inline(never)]
    fn copy<L: Layout>(&self, mut rows: Rows<'_, L::Pixel>) {
        let (mut at, stride) = self.start();
        let colors = Pixel::cast(self.texture.bytes());
        rows.each(|pixels| {
            L::copy(pixels, &colors[at..at + pixels.len()]);
            at += stride;
        });
    }

    #[inline(never)]
    fn copy_runs<L: Layout>(&self, mut rows: Rows<'_, L::Pixel>) {
        const UNKNOWN: &[RowRuns] = &[[0, 0, 0, u16::MAX]];
        let (mut at, stride) = self.start();
        let Texels { colors, alphas } = Texels::<L::Art>::new(self.texture);
        let has_plane = Texels::<L::Art>::MAY_HAVE_PLANE;
        // With equal lengths, one bounds check serves both.
        let colors = if has_plane { &colors[..alphas.len()] } else { colors };
        let (mut runs, step) = match self.texture.runs().get(self.row..) {
            Some(runs @ [_, ..]) => (runs, 1),
            _ => (UNKNOWN, 0),
        };
        rows.each(|pixels| {
            let width = pixels.len();
            let colors = &colors[at..at + width][..width];
            let alphas = if has_plane { &alphas[at..at + width][..width] } else { &[] };
            let Some(&[start, opaque_start, opaque_end, end]) = runs.first() else { return };
            (at, runs) = (at + stride, &runs[step..]);
            let column = |column: u16| (i32::from(column) - self.column as i32).max(0) as usize;
            let opaque_end = column(opaque_end).min(width);
            let opaque_start = column(opaque_start).min(opaque_end);
            blend::<L>(pixels, colors, alphas, column(start)..opaque_start);
            blend::<L>(pixels, colors, alphas, opaque_end..column(end));
            L::copy(&mut pixels[opaque_start..opaque_end], &colors[opaque_start..opaque_end]);
        });
    }

    /// Paints `source` through an alpha mask that has `bits` to a texel.
    #[inline(never)]
    pub(super) fn draw_mask<L: Layout>(
        &self,
        mut rows: Rows<'_, L::Pixel>,
        bits: u8,
        source: L::Packed,
    ) {
        // As `Texture::mask_alpha`, with what is the same for every texel worked out once.
        let (mut at, stride) = self.start();
        let (bytes, spare_bits) = (self.texture.bytes(), 8 - bits);
        let alpha_per_level = u8::MAX / (u8::MAX >> spare_bits);
        rows.each(|pixels| {
            let mut bit = at * usize::from(bits);
            for pixel in pixels {
                let level = bytes[bit / 8] << (bit % 8) >> spare_bits;
                if level != 0 {
                    cover::<L>(pixel, source, level * alpha_per_level);
                }
                bit += usize::from(bits);
            }
            at += stride;
        });
    }

    /// The same for most text: two texels to a byte, over flat colour. Its results are looked up.
    #[inline(never)]
    pub(super) fn draw_nibbles<L: Layout>(
        &self,
        mut rows: Rows<'_, L::Pixel>,
        palette: &Palette<L>,
    ) {
        let ((mut at, stride), bytes) = (self.start(), self.texture.bytes());
        let flat = Pixel::bits(&[palette.below(); 2]);
        let paint_pairs = |pairs: &mut [[L::Pixel; 2]], bytes: &[u8]| {
            for (pair, &byte) in pairs.iter_mut().zip(bytes) {
                if Pixel::bits(pair) == flat {
                    *pair = [palette.get(byte >> 4), palette.get(byte & 15)];
                } else {
                    palette.blend_pair(pair, byte);
                }
            }
        };
        // The rows of a glyph whose sides are not cut follow one another, in whole bytes.
        if rows.width() == stride && stride % 2 == 0 {
            let mut bytes = &bytes[at / 2..];
            return rows.each(|pixels| {
                let Some(row) = bytes.split_off(..stride / 2) else { return };
                paint_pairs(pixels.as_chunks_mut().0, row);
            });
        }
        rows.each(|mut pixels| {
            let mut bytes = &bytes[at / 2..];
            if at % 2 == 1
                && let Some((pixel, byte)) =
                    pixels.split_off_first_mut().zip(bytes.split_off_first())
            {
                palette.paint(pixel, byte & 15);
            }
            let (pairs, last) = pixels.as_chunks_mut();
            if let ([pixel], Some(byte)) = (last, bytes.get(pairs.len())) {
                palette.paint(pixel, byte >> 4);
            }
            paint_pairs(pairs, bytes);
            at += stride;
        });
    }

    /// The index of the first texel, and the stride.
    #[inline(always)]
    fn start(&self) -> (usize, usize) {
        let stride = usize::from(self.texture.width());
        (self.row * stride + self.column, stride)
    }
}

/// Blends the texels in `columns` of a row. `alphas` is their plane, if their format has one.
#[inline(always)]
fn blend<L: Layout>(
    pixels: &mut [L::Pixel],
    colors: &[<L::Art as Layout>::Pixel],
    alphas: &[u8],
    columns: Range<usize>,
) {
    // With this known, the loop needs no bounds checks.
    for x in columns.start..columns.end.min(pixels.len()) {
        let (source, pixel) = (L::Art::load(colors[x]), &mut pixels[x]);
        if Texels::<L::Art>::MAY_HAVE_PLANE {
            // Few of these are clear or opaque, so testing for that would not pay.
            *pixel = L::store(source.with_alpha(alphas[x]).over(L::load(*pixel)));
        } else {
            blend_over::<L>(pixel, source);
        }
    }
}
