//! A layer's picture: its content with its effects, in premultiplied RGBA over transparency.

use stagelet::PixelRect;
use stagelet::backend::Layer;

use super::Rgba;
use crate::dither::Dither;
use crate::raster::canvas::Canvas;
use crate::raster::composite::Compositor;
use crate::raster::coverage::Coverage;
use crate::raster::layout::Layout;
use crate::raster::packed_color::{Packed8888, PackedColor};
use crate::raster::rows::{self};

/// The pixels of an area, row by row.
#[derive(Clone, Copy)]
pub(super) struct Picture<'a> {
    pub(super) area: PixelRect,
    pub(super) pixels: &'a [Rgba],
}

impl Picture<'_> {
    /// Composites `area` of it as `layer` asks.
    pub(super) fn composite<L: Layout>(
        &self,
        layer: &Layer<'_>,
        area: PixelRect,
        canvas: &mut Canvas<'_, L>,
        dither: Option<Dither>,
    ) {
        let area = area.intersection(self.area);
        if area.is_empty() {
            return;
        }
        let (opacity, is_blurred) = (layer.opacity(), layer.blur().is_some());
        let compositor = Compositor::new(Compositor::WHITE, layer.blend());
        canvas.rows(area).each_span(&Coverage::of_block(area, layer.clip()), |x, y, pixels| {
            let sources = &self.pixels[rows::index(self.area, PixelRect::new(x, y, x, y))..];
            for (along, (pixel, &rgba)) in pixels.iter_mut().zip(sources).enumerate() {
                if rgba[3] == 0 {
                    continue;
                }
                let source = Packed8888::from_rgba(rgba);
                let source = if opacity == 255 { source } else { source.scaled(opacity) };
                // What is opaque and sharp keeps the colours that it would have outside a layer.
                match dither.filter(|_| is_blurred || rgba[3] < 255) {
                    Some(dither) => {
                        let threshold = dither.threshold(x + along as i16, y);
                        compositor.apply_dithered::<L>(pixel, source, threshold);
                    }
                    None => compositor.apply::<L>(pixel, L::Packed::from_rgba(source.rgba())),
                }
            }
        });
    }
}

/// `None` if that takes it past the last coordinate.
pub(super) fn moved(area: PixelRect, (x, y): (i32, i32)) -> Option<PixelRect> {
    let by = |at: i16, shift: i32| i16::try_from(shift.checked_add(at.into())?).ok();
    let PixelRect { left, top, right, bottom } = area;
    Some(PixelRect::new(by(left, x)?, by(top, y)?, by(right, x)?, by(bottom, y)?))
}
