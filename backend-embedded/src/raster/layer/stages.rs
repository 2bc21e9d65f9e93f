//! Draws a layer's picture, in stages: its content, colours, blur, mask and shadow.

use stagelet::backend::{DropShadow, Layer, Mask};
use stagelet::{ColorMatrix, PixelRect};

use super::blur::blur;
use super::effects::Effects;
use super::kernel::{rounded, widened};
use super::painter::LayerPainter;
use super::picture::{Picture, moved};
use super::workspace::Workspace;
use super::{Rgba, paint_elements};
use crate::pixel_types::Rgba8;
use crate::raster::canvas::Canvas;
use crate::raster::packed_color::{Packed8888, PackedColor};
use crate::raster::rows::Rows;

/// Draws `area` of a layer's picture into `bytes`, which hold just that.
pub(super) fn draw<'a>(
    layer: &Layer<'_>,
    effects: &Effects,
    area: PixelRect,
    bytes: &'a mut [u8],
    work: &mut Workspace<'_>,
) -> Picture<'a> {
    let pixels = bytes.as_chunks_mut().0;
    let stages = Stages { layer, effects, source: layer.source_area(area) };
    stages.masked(area, pixels, work);
    if let Some(shadow) = effects.shadow
        && pixels.iter().any(|pixel| pixel[3] < 255)
    {
        stages.put_shadow_beneath(shadow, area, pixels, work);
    }
    Picture { area, pixels }
}

/// The steps to a picture. Each fills the `pixels` of an `area`, from the step before it.
struct Stages<'a> {
    layer: &'a Layer<'a>,
    effects: &'a Effects,
    /// The content that matters.
    source: PixelRect,
}

impl Stages<'_> {
    fn recolored(&self, area: PixelRect, pixels: &mut [Rgba], work: &mut Workspace<'_>) {
        pixels.fill([0; 4]);
        let shown = area.intersection(self.source);
        if shown.is_empty() {
            return;
        }
        let mut canvas = Canvas::<Rgba8>::new(pixels.as_flattened_mut(), area, work.decoder());
        paint_elements(self.layer.content(shown), shown, &mut canvas, work);
        if let Some(matrix) = self.layer.color_matrix() {
            recolor(pixels, &matrix);
        }
    }

    fn masked(&self, area: PixelRect, pixels: &mut [Rgba], work: &mut Workspace<'_>) {
        match self.effects.blur {
            Some(gaussian) => {
                let source = &mut |area, pixels: &mut [Rgba], work: &mut Workspace<'_>| {
                    self.recolored(area, pixels, work);
                };
                blur(gaussian, area, pixels, work, source, |pixel, it| *pixel = it.map(rounded));
            }
            None => self.recolored(area, pixels, work),
        }
        let Some(mask) = self.layer.mask() else { return };
        work.each_tile(area, size_of::<Rgba>(), &mut |tile, bytes, work| {
            let mut factors = mask_factors(&mask, tile, bytes, work);
            Rows::new(pixels, area, tile).each(|row| {
                for (pixel, factor) in row.iter_mut().zip(&mut factors) {
                    *pixel = Packed8888::from_rgba(*pixel).scaled(factor).rgba();
                }
            });
        });
    }

    fn put_shadow_beneath(
        &self,
        shadow: DropShadow,
        area: PixelRect,
        pixels: &mut [Rgba],
        work: &mut Workspace<'_>,
    ) {
        let (color, strength) = (Packed8888::from_rgba(shadow.color), shadow.strength * 256.0);
        let strength = (strength + 0.5) as u32;
        let beneath = |pixel: &mut Rgba, [opacity]: [[u8; 2]; 1]| {
            let level = (u32::from(u16::from_ne_bytes(opacity)) * strength + (1 << 15)) >> 16;
            *pixel = Packed8888::from_rgba(*pixel).over(color.scaled(level.min(255) as u8)).rgba();
        };
        let casters = &mut |area, pixels: &mut [Rgba], work: &mut Workspace<'_>| match moved(
            area,
            (-i32::from(shadow.offset.0), -i32::from(shadow.offset.1)),
        ) {
            Some(area) => self.masked(area, pixels, work),
            None => pixels.fill([0; 4]),
        };
        if let Some(gaussian) = shadow.blur {
            return blur(gaussian, area, pixels, work, casters, beneath);
        }
        work.each_tile(area, size_of::<Rgba>(), &mut |tile, bytes, work| {
            let sources = bytes.as_chunks_mut().0;
            casters(tile, sources, work);
            let mut sources = sources.iter();
            Rows::new(pixels, area, tile).each(|row| {
                for (pixel, source) in row.iter_mut().zip(&mut sources) {
                    beneath(pixel, [widened(source[3])]);
                }
            });
        });
    }
}

/// Draws `area` of a mask in `bytes`, four to a pixel, and gives what it lets through, row by row.
pub(super) fn mask_factors<'a>(
    mask: &Mask<'_>,
    area: PixelRect,
    bytes: &'a mut [u8],
    work: &mut Workspace<'_>,
) -> impl Iterator<Item = u8> + use<'a> {
    bytes.fill(0);
    let mut canvas = Canvas::<Rgba8>::new(bytes, area, work.decoder());
    mask.paint_shape(area, &mut LayerPainter::new(&mut canvas, work));
    paint_elements(mask.elements(area), area, &mut canvas, work);
    let inversion = if mask.is_inverted() { 255 } else { 0 };
    bytes.as_chunks::<4>().0.iter().map(move |pixel| pixel[3] ^ inversion)
}

fn recolor(pixels: &mut [Rgba], matrix: &ColorMatrix) {
    // Most pixels are like the one before, and floats are slow on a microcontroller.
    let (mut before, mut after) = ([0; 4], [0; 4]);
    for pixel in pixels {
        if *pixel != before {
            (before, after) = (*pixel, matrix.apply(*pixel));
        }
        *pixel = after;
    }
}
