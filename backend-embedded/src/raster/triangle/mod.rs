//! Triangles: each is set up once, and its texels and colours are then stepped along its spans. Nothing
//! here is linked into a program that makes none.

#[cfg(test)]
mod tests;

use stagelet::Blend;
use stagelet::art::Texture;
use stagelet::backend::{Gouraud, Triangle};

use super::canvas::{Canvas, decoded};
use super::composite::{self, Compositor};
use super::coverage::Coverage;
use super::layout::Layout;
use super::packed_color::{Packed8888, PackedColor};
use super::rows;
use super::sampler::Sampler;
use super::texels::{AnyFormat, Texels, from_rgba};

/// Takes the column and the row of a span's first pixel, and its pixels.
type PaintSpan<'p, P> = &'p dyn Fn(i16, i16, &mut [P]);

impl<L: Layout> Canvas<'_, L> {
    #[inline(never)]
    pub(super) fn paint_triangle(&mut self, triangle: &Triangle<'_>) {
        let (quad, shade) = (triangle.quad(), triangle.gouraud());
        let Some(texture) = quad.texture().map(|texture| decoded(texture, self.decoder)) else {
            return self.plain_triangle(triangle, shade);
        };
        let sampler = &Sampler::new::<L::Packed>(quad, texture);
        if texture.format() == L::ART_FORMAT {
            if !sampler.is_linear {
                let texels = Texels::<L::Art>::new(texture);
                return self.sample(triangle, sampler, shade, |pixel, u, v, compositor| {
                    compositor.apply::<L>(pixel, texels.get(sampler.nearest::<L::Packed>(u, v)));
                });
            }
            if let Some(texels) = sampler.bilinear_texels::<L>() {
                if let (Some(filter_over), None) = (L::FILTER_OVER, shade)
                    && let Some(scanline) = sampler.scanline(&texels)
                {
                    return self.each_span(triangle, &|x, y, pixels| {
                        filter_over(&scanline, sampler.at(x, y), pixels);
                    });
                }
                return self.sample(triangle, sampler, shade, |pixel, u, v, compositor| {
                    let (at, weights) = sampler.block::<L::Packed>(u, v);
                    texels.paint::<L>(at, weights, compositor, pixel);
                });
            }
        }
        // Blended colours have the quad's colour in it already.
        let ink = if shade.is_some() { Compositor::WHITE } else { quad.color() };
        let texels = AnyFormat::new(texture, from_rgba(ink));
        self.sample(triangle, sampler, shade, |pixel, u, v, compositor| {
            compositor.apply::<L>(pixel, sampler.sample_any_format(&texels, u, v));
        });
    }

    /// The same for a rendered image, whose `texels` are not in its texture.
    #[inline(never)]
    pub(super) fn rendered_triangle(
        &mut self,
        triangle: &Triangle<'_>,
        texture: &Texture,
        texels: &[[u8; 4]],
    ) {
        let sampler = &Sampler::new::<Packed8888>(triangle.quad(), texture);
        self.sample(triangle, sampler, triangle.gouraud(), |pixel, u, v, compositor| {
            compositor.apply::<L>(pixel, sampler.sample_rendered(texels, u, v));
        });
    }

    fn plain_triangle(&mut self, triangle: &Triangle<'_>, shade: Option<Gouraud>) {
        let (source, blend) = (from_rgba(triangle.quad().color()), triangle.quad().blend());
        let compositor = Compositor::new(Compositor::WHITE, blend);
        self.each_span(triangle, &|x, y, pixels| match &shade {
            Some(shade) => pixels.iter_mut().zip(shade.row(x, y)).for_each(|(pixel, color)| {
                compositor.apply_inline::<L>(pixel, L::Packed::from_rgba(color));
            }),
            None if blend == Blend::Normal => composite::fill::<L>(pixels, source, u8::MAX),
            None => pixels.iter_mut().for_each(|pixel| compositor.apply::<L>(pixel, source)),
        });
    }

    /// Gives `paint` each pixel, with its texture coordinates and what tints and blends it.
    #[inline(always)]
    fn sample(
        &mut self,
        triangle: &Triangle<'_>,
        sampler: &Sampler<'_>,
        shade: Option<Gouraud>,
        paint: impl Fn(&mut L::Pixel, i32, i32, &Compositor),
    ) {
        let blend = triangle.quad().blend();
        self.each_span(triangle, &|x, y, pixels| {
            let mut colors = shade.as_ref().map(|shade| shade.row(x, y));
            let mut compositor = sampler.compositor;
            sampler.walk_span(x, y, pixels, |pixel, u, v| {
                if let Some(color) = colors.as_mut().and_then(Iterator::next) {
                    compositor = Compositor::new(color, blend);
                }
                paint(pixel, u, v, &compositor);
            });
        });
    }

    #[inline(never)]
    fn each_span(&mut self, triangle: &Triangle<'_>, paint: PaintSpan<'_, L::Pixel>) {
        let quad = triangle.quad();
        let coverage = if triangle.is_within_quad() {
            Coverage::of_block(quad.bounds(), quad.clip())
        } else {
            Coverage::of_quad(quad)
        };
        triangle.spans(&mut |span| {
            let mut span = span.intersection(coverage.block);
            if !span.is_empty() && !coverage.is_whole() {
                let columns = coverage.columns(span.top);
                (span.left, span.right) =
                    (span.left.max(columns.start), span.right.min(columns.end));
            }
            if !span.is_empty() {
                let pixels = &mut self.pixels[rows::index(self.area, span)..];
                paint(span.left, span.top, &mut pixels[..span.width() as usize]);
            }
        });
    }
}
