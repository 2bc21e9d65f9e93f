//! Opacity and masks without a picture.
//!
//! Where everything blends normally, a layer can be drawn straight onto its backdrop and then mixed
//! with a copy of that. The content keeps the fast paths of the panel's own format, and where a mask
//! is full or empty there is nothing to mix.

use core::ops::Range;

use stagelet::backend::{Element, Figure, InstanceBatch, Layer, Mask, Painter, Quad, Triangle};
use stagelet::{Blend, PixelRect};

use super::stages::mask_factors;
use super::workspace::{Workspace, tiles};
use super::{Rgba, paint_elements};
use crate::raster::canvas::Canvas;
use crate::raster::composite;
use crate::raster::coverage::Coverage;
use crate::raster::layout::{Layout, Pixel};
use crate::raster::packed_color::{PackedColor, product};

/// How many rows of a mask are surveyed together.
const BAND_ROWS: usize = 16;

pub(super) fn suits(layer: &Layer<'_>) -> bool {
    let has_effects =
        layer.blur().is_some() || layer.shadow().is_some() || layer.color_matrix().is_some();
    // The content of a cached layer is not cut by the rotated clips around it.
    let is_content_clipped = !layer.is_cached() || layer.clip().is_upright();
    !has_effects && layer.blend() == Blend::Normal && !layer.has_blending() && is_content_clipped
}

pub(super) fn paint<L: Layout>(
    layer: &Layer<'_>,
    area: PixelRect,
    canvas: &mut Canvas<'_, L>,
    work: &mut Workspace<'_>,
) {
    let Some(mask) = layer.mask() else { return mix(layer, None, area, canvas, work) };
    for band in tiles(area, (area.width(), BAND_ROWS as u32)) {
        let edges = Survey::edges(&mask, band);
        for part in 0..5 {
            let columns = PixelRect { left: edges[part], right: edges[part + 1], ..band };
            let (is_edge, is_inside) = (part % 2 == 1, part == 2);
            if !columns.is_empty() && (is_edge || is_inside != mask.is_inverted()) {
                mix(layer, is_edge.then_some(&mask), columns, canvas, work);
            }
        }
    }
}

fn mix<L: Layout>(
    layer: &Layer<'_>,
    mask: Option<&Mask<'_>>,
    area: PixelRect,
    canvas: &mut Canvas<'_, L>,
    work: &mut Workspace<'_>,
) {
    let opacity = layer.opacity();
    if opacity == 255 && mask.is_none() {
        return paint_elements(layer.content(area), area, canvas, work);
    }
    let pixel_bytes = size_of::<L::Pixel>() + mask.map_or(0, |_| size_of::<Rgba>());
    work.each_tile(area, pixel_bytes, &mut |tile, bytes, work| {
        let (backdrop, rest) = bytes.split_at_mut(tile.area() as usize * size_of::<L::Pixel>());
        let (backdrop, width) = (L::Pixel::cast_mut(backdrop), tile.width() as usize);
        let mut copies = backdrop.chunks_exact_mut(width);
        canvas.rows(tile).each(|row| _ = copies.next().map(|copy| Pixel::copy(copy, row)));

        paint_elements(layer.content(tile), tile, canvas, work);

        let mut factors = mask.map(|mask| mask_factors(mask, tile, rest, work));
        let mut copies = backdrop.chunks_exact(width);
        canvas.rows(tile).each(|row| {
            let below = copies.next().unwrap_or_default();
            let Some(factors) = &mut factors else {
                return composite::mix::<L>(row, below, weight::<L>(opacity));
            };
            for ((pixel, &below), factor) in row.iter_mut().zip(below).zip(factors) {
                let weight = weight::<L>(product(factor, opacity));
                *pixel = L::store(L::load(below).lerp(L::load(*pixel), weight));
            }
        });
    });
}

#[inline(always)]
fn weight<L: Layout>(factor: u8) -> u32 {
    ((u32::from(factor) << L::Packed::WEIGHT_BITS) + 127) / 255
}

/// Finds where a mask is sure to be empty, and where full, in a band of rows.
struct Survey {
    band: PixelRect,
    touched: PixelRect,
    /// The longest opaque run of each row.
    runs: [Range<i16>; BAND_ROWS],
}

impl Survey {
    /// The edges of five parts from left to right: empty, unknown, full, unknown and empty.
    #[inline(never)]
    fn edges(mask: &Mask<'_>, band: PixelRect) -> [i16; 6] {
        let mut survey = Self { band, touched: PixelRect::EMPTY, runs: Default::default() };
        mask.paint_shape(band, &mut survey);
        for element in mask.elements(band) {
            match element {
                Element::Item(item) => item.paint(&mut survey),
                Element::Layer(layer) => survey.add(layer.bounds(), false),
            }
        }
        let PixelRect { left, right, .. } = if survey.touched.is_empty() {
            PixelRect { right: band.left, ..band }
        } else {
            survey.touched
        };
        let rows = survey.runs.iter().take(band.height() as usize);
        let full =
            rows.fold(left..right, |all, run| all.start.max(run.start)..all.end.min(run.end));
        let full = if full.is_empty() { right..right } else { full };
        [band.left, left, full.start, full.end, right, band.right]
    }

    fn add(&mut self, block: PixelRect, is_opaque: bool) {
        let block = block.intersection(self.band);
        self.touched = self.touched.union(block);
        if block.is_empty() || !is_opaque {
            return;
        }
        let rows = self.runs.iter_mut().skip((block.top - self.band.top) as usize);
        for run in rows.take(block.height() as usize) {
            if run.start < run.end && block.left <= run.end && run.start <= block.right {
                *run = run.start.min(block.left)..run.end.max(block.right);
            } else if block.width() as usize > run.len() {
                *run = block.left..block.right;
            }
        }
    }
}

/// Whatever its blend mode, nothing that is painted makes an opaque pixel less so.
impl Painter for Survey {
    fn quad(&mut self, quad: &Quad<'_>) {
        let coverage = Coverage::of_quad(quad);
        self.add(quad.bounds(), false);
        if coverage.is_whole() && quad.texture().is_none() && quad.color()[3] == 255 {
            self.add(coverage.block, true);
        }
    }

    fn figure(&mut self, figure: &Figure<'_>) {
        let is_opaque = figure.shading().map_or(figure.color()[3] == 255, |it| it.is_opaque());
        if !(is_opaque && figure.clip().is_upright()) {
            return self.add(figure.bounds(), false);
        }
        figure.spans(figure.bounds(), &mut |block, coverage| self.add(block, coverage == 255));
    }

    fn triangle(&mut self, triangle: &Triangle<'_>) {
        self.add(triangle.quad().bounds(), false);
    }

    fn instances(&mut self, batch: &InstanceBatch<'_>) {
        self.add(batch.bounds(), false);
    }
}
