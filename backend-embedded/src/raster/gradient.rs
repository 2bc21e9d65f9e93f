//! Figures with a gradient. Nothing here is linked into a program that makes none.

use stagelet::Blend;
use stagelet::backend::{Figure, Shading};

use super::canvas::Canvas;
use super::composite::Compositor;
use super::coverage::Coverage;
use super::layout::Layout;
use super::packed_color::{Packed8888, PackedColor};
use crate::dither::{self, Dither};

/// How many colours are worked out at a time.
const BATCH: usize = 32;

impl<L: Layout> Canvas<'_, L> {
    #[inline(never)]
    pub(super) fn shade(
        &mut self,
        figure: &Figure<'_>,
        shading: &Shading<'_>,
        dither: Option<Dither>,
    ) {
        let shader = Shader {
            shading,
            compositor: Compositor::new(Compositor::WHITE, figure.blend()),
            dither,
        };
        let repeats =
            shading.is_same_along_rows() && shading.is_opaque() && figure.blend() == Blend::Normal;
        let mut clipped = Coverage::of_block(figure.bounds(), figure.clip());
        figure.spans(figure.bounds(), &mut |block, coverage| {
            clipped.block = block;
            self.rows(block).each_span(&clipped, |x, y, pixels| {
                let is_repeated = repeats && coverage == u8::MAX;
                match pixels.split_first_chunk_mut::<{ dither::PERIOD }>().filter(|_| is_repeated) {
                    Some((pattern, rest)) => {
                        shader.paint::<L>(x, y, pattern, coverage);
                        let (whole, last) = rest.as_chunks_mut();
                        whole.fill(*pattern);
                        last.iter_mut().zip(pattern).for_each(|(pixel, first)| *pixel = *first);
                    }
                    None => shader.paint::<L>(x, y, pixels, coverage),
                }
            });
        });
    }
}

struct Shader<'a> {
    shading: &'a Shading<'a>,
    compositor: Compositor,
    dither: Option<Dither>,
}

impl Shader<'_> {
    /// Paints the span that starts at column `x` of row `y`.
    #[inline(never)]
    fn paint<L: Layout>(&self, mut x: i16, y: i16, pixels: &mut [L::Pixel], coverage: u8) {
        let mut colors = [[0; 4]; BATCH];
        for pixels in pixels.chunks_mut(BATCH) {
            self.shading.row(x, y, &mut colors[..pixels.len()]);
            for (pixel, &color) in pixels.iter_mut().zip(&colors) {
                let color = Packed8888::from_rgba(color);
                let color = if coverage == u8::MAX { color } else { color.scaled(coverage) };
                match self.dither {
                    Some(dither) => {
                        self.compositor.apply_dithered::<L>(pixel, color, dither.threshold(x, y))
                    }
                    None => self.compositor.apply::<L>(pixel, L::Packed::from_rgba(color.rgba())),
                }
                x += 1;
            }
        }
    }
}
