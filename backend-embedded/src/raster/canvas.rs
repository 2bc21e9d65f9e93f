//! Paints primitives into a block of pixels, each by its fastest path.

use stagelet::art::{Format, Texture};
use stagelet::backend::{Figure, InstanceBatch, Painter, Quad, Triangle};
use stagelet::{Blend, Color, PixelRect};

use super::blit::Blit;
use super::composite::{self, Compositor};
use super::coverage::Coverage;
use super::layout::{Layout, Pixel};
use super::packed_color::PackedColor;
use super::palette::Palette;
use super::rows::Rows;
use super::sampler::Sampler;
use super::texels::from_rgba;
use crate::dither::Dither;
use crate::raster::Decoder;

/// The pixels of part of the screen.
pub(crate) struct Canvas<'a, L: Layout> {
    pub(super) pixels: &'a mut [L::Pixel],
    pub(super) area: PixelRect,
    pub(super) decoder: Option<Decoder>,
    /// Occlusion culling: skip quads until an opaque one covers this area.
    pub(super) skip_until_covered: Option<PixelRect>,
    /// That of the last glyph.
    palette: Option<Palette<L>>,
}

impl<'a, L: Layout> Canvas<'a, L> {
    /// `bytes` holds `area`, row by row.
    pub(crate) fn new(bytes: &'a mut [u8], area: PixelRect, decoder: Option<Decoder>) -> Self {
        Self {
            pixels: Pixel::cast_mut(bytes),
            area,
            decoder,
            skip_until_covered: None,
            palette: None,
        }
    }

    pub(super) fn clear(&mut self, block: PixelRect, color: Color) {
        self.fill(
            &Coverage::whole(block),
            from_rgba(color.premultiplied()),
            u8::MAX,
            Blend::Normal,
        );
    }

    #[inline(always)]
    pub(super) fn rows(&mut self, block: PixelRect) -> Rows<'_, L::Pixel> {
        Rows::new(self.pixels, self.area, block)
    }

    /// Paints the covered pixels with `alpha` 255ths of `source`.
    #[inline(never)]
    pub(super) fn fill(
        &mut self,
        coverage: &Coverage<'_>,
        source: L::Packed,
        alpha: u8,
        blend: Blend,
    ) {
        if coverage.block.is_empty() {
            return;
        }
        let mut rows = self.rows(coverage.block);
        if coverage.is_whole() && blend == Blend::Normal {
            return rows.joined().each(|pixels| composite::fill::<L>(pixels, source, alpha));
        }
        let (compositor, faded) = (Compositor::new(Compositor::WHITE, blend), source.scaled(alpha));
        rows.each_span(coverage, |_, _, pixels| match blend {
            Blend::Normal => composite::fill::<L>(pixels, source, alpha),
            _ => pixels.iter_mut().for_each(|pixel| compositor.apply::<L>(pixel, faded)),
        });
    }

    /// The general path, for any transform, texture and clip.
    #[inline(never)]
    fn transformed(&mut self, quad: &Quad<'_>, texture: Option<&Texture>) {
        let coverage = Coverage::of_quad(quad);
        let block = coverage.block;
        if block.is_empty() || !self.should_paint(quad, coverage.is_whole().then_some(block)) {
            return;
        }
        match texture.filter(|_| Quad::may_have_texture()) {
            Some(texture) => Sampler::paint::<L>(quad, texture, &coverage, self.rows(block)),
            None => self.fill(&coverage, from_rgba(quad.color()), u8::MAX, quad.blend()),
        }
    }

    /// Whether to paint `quad`, which covers all of `block`. An occluder ends the skipping.
    #[inline(always)]
    fn should_paint(&mut self, quad: &Quad<'_>, block: Option<PixelRect>) -> bool {
        self.skip_until_covered
            .take_if(|area| block.is_some_and(|block| occludes(quad, block, *area)));
        self.skip_until_covered.is_none()
    }
}

/// Whether `quad`, which covers all of `block`, is opaque over all of `area`.
#[inline(never)]
pub(super) fn occludes(quad: &Quad<'_>, block: PixelRect, area: PixelRect) -> bool {
    block == area
        && quad.color()[3] == 255
        && quad.blend() == Blend::Normal
        && quad.texture().is_none_or(|texture| texture.is_opaque())
}

impl<L: Layout> Painter for Canvas<'_, L> {
    #[inline(never)]
    fn quad(&mut self, quad: &Quad<'_>) {
        let texture =
            quad.texture().filter(|_| Quad::may_have_texture()).map(|it| decoded(it, self.decoder));
        if let Some(texture) = texture
            && let Some(blit) = Blit::new(quad, texture)
        {
            if !self.should_paint(quad, Some(quad.bounds())) {
                return;
            }
            let rows = Rows::new(self.pixels, self.area, quad.bounds());
            if texture.format() == L::ART_FORMAT
                && Compositor::new(quad.color(), quad.blend()).is_plain()
            {
                return blit.draw::<L>(rows);
            }
            if let Some(bits) = texture.format().mask_bits()
                && quad.blend() == Blend::Normal
            {
                if bits == 4
                    && let Some(below) = rows.flat_color()
                {
                    return blit
                        .draw_nibbles(rows, Palette::of(&mut self.palette, quad.color(), below));
                }
                return blit.draw_mask::<L>(rows, bits, from_rgba(quad.color()));
            }
        }
        self.transformed(quad, texture);
    }

    fn figure(&mut self, figure: &Figure<'_>) {
        if self.skip_until_covered.is_some() {
            return;
        }
        match figure.shading() {
            Some(shading) => self.shade(figure, &shading, Dither::of::<L::Pixel>()),
            None => self.plain_figure(figure),
        }
    }

    fn triangle(&mut self, triangle: &Triangle<'_>) {
        if Triangle::may_exist() && self.skip_until_covered.is_none() {
            self.paint_triangle(triangle);
        }
    }

    fn instances(&mut self, batch: &InstanceBatch<'_>) {
        // Looking among them for an occluder would take as long as placing them does.
        if InstanceBatch::may_exist() && self.skip_until_covered.is_none() {
            batch.quads(&mut |quad| self.quad(quad));
        }
    }
}

#[inline(always)]
pub(super) fn decoded(texture: &Texture, decoder: Option<Decoder>) -> &Texture {
    let size = |texture: &Texture| (texture.width(), texture.height());
    let decoder = decoder.filter(|_| texture.format() == Format::Png);
    let decoded = decoder.and_then(|decode| decode(texture));
    decoded.filter(|decoded| size(decoded) == size(texture)).unwrap_or(texture)
}
