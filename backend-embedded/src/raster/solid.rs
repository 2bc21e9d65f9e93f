//! Figures of one colour.

use stagelet::backend::{Blitter, Figure, Scanline};
use stagelet::{Blend, PixelRect};

use super::canvas::Canvas;
use super::composite::{self, cover};
use super::coverage::Coverage;
use super::layout::Layout;
use super::packed_color::PackedColor;
use super::rows::{self, Rows};
use super::texels::from_rgba;

impl<L: Layout> Canvas<'_, L> {
    pub(super) fn plain_figure(&mut self, figure: &Figure<'_>) {
        let (source, blend) = (from_rgba::<L::Packed>(figure.color()), figure.blend());
        if blend == Blend::Normal && figure.clip().is_upright() {
            let blitter = &mut SourceOver::<L> { pixels: self.pixels, area: self.area, source };
            return figure.blit(figure.bounds(), blitter);
        }
        let mut clipped = Coverage::of_block(figure.bounds(), figure.clip());
        figure.spans(figure.bounds(), &mut |block, coverage| {
            clipped.block = block;
            self.fill(&clipped, source, coverage, blend);
        });
    }
}

/// Blends normally, with no clip to think of.
struct SourceOver<'a, L: Layout> {
    pixels: &'a mut [L::Pixel],
    area: PixelRect,
    source: L::Packed,
}

impl<L: Layout> Blitter for SourceOver<'_, L> {
    fn block(&mut self, block: PixelRect, coverage: u8) {
        let source = self.source;
        Rows::new(self.pixels, self.area, block)
            .each(|row| composite::fill::<L>(row, source, coverage));
    }

    fn pixel(&mut self, x: i16, y: i16, coverage: u8) {
        let index = rows::index(self.area, PixelRect::new(x, y, x, y));
        if let Some(pixel) = self.pixels.get_mut(index) {
            cover::<L>(pixel, self.source, coverage);
        }
    }

    fn scanline(&mut self, line: &Scanline<'_>) {
        let (source, bounds) = (self.source, line.bounds());
        // Most are one row of an opaque shape.
        if source.alpha() != u8::MAX || bounds.bottom - bounds.top > 1 {
            return self.any_scanline(line);
        }
        let (start, width) =
            (rows::index(self.area, bounds), rows::distance(bounds.left, bounds.right));
        paint_opaque_row::<L>(&mut self.pixels[start..start + width], line, source);
    }
}

impl<L: Layout> SourceOver<'_, L> {
    #[inline(never)]
    fn any_scanline(&mut self, line: &Scanline<'_>) {
        let source = self.source;
        Rows::new(self.pixels, self.area, line.bounds()).each(|row| {
            if source.alpha() == u8::MAX {
                return paint_opaque_row::<L>(row, line, source);
            }
            paint_row::<L>(row, line, source, |pixel, coverage| {
                if coverage > 0 {
                    cover::<L>(pixel, source, coverage);
                }
            });
        });
    }
}

#[inline(always)]
fn paint_opaque_row<L: Layout>(row: &mut [L::Pixel], line: &Scanline<'_>, source: L::Packed) {
    paint_row::<L>(row, line, source, |pixel, coverage| {
        *pixel = L::store(source.opaque_over(L::load(*pixel), coverage));
    });
}

#[inline(always)]
fn paint_row<L: Layout>(
    row: &mut [L::Pixel],
    line: &Scanline<'_>,
    source: L::Packed,
    cover: impl Fn(&mut L::Pixel, u8),
) {
    let [left, right] = line.fringes();
    let (before, rest) = row.split_at_mut(left.len());
    let (middle, after) = rest.split_at_mut(rest.len() - right.len());
    before.iter_mut().rev().zip(left).for_each(|(pixel, &coverage)| cover(pixel, coverage));
    after.iter_mut().zip(right).for_each(|(pixel, &coverage)| cover(pixel, coverage));
    composite::fill::<L>(middle, source, line.coverage());
}
