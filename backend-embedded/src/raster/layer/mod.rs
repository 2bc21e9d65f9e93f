//! Layers. Nothing here is linked into a program that makes none.
//!
//! A layer is drawn in tiles as large as the memory allows. How it is drawn follows from the layer
//! and the memory that was lent, and never from the area, so a pixel is the same in any tile.

mod blur;
mod blur_buffers;
mod cache;
mod effects;
mod in_place;
mod kernel;
mod painter;
mod picture;
mod stages;
mod store;
mod workspace;

use stagelet::PixelRect;
use stagelet::backend::{
    Element, Elements, Figure, InstanceBatch, Layer, Painter, Quad, Scene, Triangle,
};

pub(crate) use self::cache::Cache;
pub(crate) use self::effects::{blur_bytes, shadow_bytes};
use self::painter::LayerPainter;
pub(crate) use self::store::picture_bytes;
use self::workspace::Workspace;
pub(crate) use self::workspace::{Memory, Report};
use super::canvas::{self, Canvas};
use super::coverage::Coverage;
use super::layout::Layout;
use crate::dither::Dither;

type Rgba = [u8; 4];

/// Paints `area` of a scene that has layers.
#[inline(never)]
pub(crate) fn paint<L: Layout>(
    scene: &Scene<'_>,
    area: PixelRect,
    canvas: &mut Canvas<'_, L>,
    memory: Memory<'_>,
) -> Report {
    let elements = from_last_occluder(scene.elements(area), area).unwrap_or_else(|| {
        super::paint_backdrop(scene, area, canvas);
        scene.elements(area)
    });
    memory.work(canvas.decoder, Dither::of::<L::Pixel>(), |work| {
        paint_elements(elements, area.intersection(scene.stage_pixels()), canvas, work);
    })
}

/// Occlusion culling: the elements from the last one that is opaque over all of `area`.
fn from_last_occluder(mut elements: Elements<'_>, area: PixelRect) -> Option<Elements<'_>> {
    struct Probe(PixelRect, bool);

    impl Painter for Probe {
        fn quad(&mut self, quad: &Quad<'_>) {
            let coverage = Coverage::of_quad(quad);
            self.1 |= coverage.is_whole() && canvas::occludes(quad, coverage.block, self.0);
        }

        fn figure(&mut self, _: &Figure<'_>) {}

        fn triangle(&mut self, _: &Triangle<'_>) {}

        fn instances(&mut self, _: &InstanceBatch<'_>) {}
    }

    let mut found = None;
    loop {
        let (from_here, mut probe) = (elements.clone(), Probe(area, false));
        match elements.next() {
            Some(Element::Item(item)) if item.bounds().contains(area) => item.paint(&mut probe),
            Some(_) => {}
            None => return found,
        }
        if probe.1 {
            found = Some(from_here);
        }
    }
}

/// Paints the elements of `area`, which lies within the canvas.
fn paint_elements<L: Layout>(
    elements: Elements<'_>,
    area: PixelRect,
    canvas: &mut Canvas<'_, L>,
    work: &mut Workspace<'_>,
) {
    for element in elements {
        match element {
            Element::Item(item) => LayerPainter::new(canvas, work).item(&item),
            Element::Layer(layer) => paint_layer(&layer, area, canvas, work),
        }
    }
}

#[inline(never)]
fn paint_layer<L: Layout>(
    layer: &Layer<'_>,
    area: PixelRect,
    canvas: &mut Canvas<'_, L>,
    work: &mut Workspace<'_>,
) {
    let area = area.intersection(layer.bounds()).intersection(layer.clip().bounds());
    if area.is_empty() || layer.opacity() == 0 {
        return;
    }
    // A layer that could be kept is composited even when it is not, so that it looks the same.
    let may_be_kept = layer.is_cached() && work.pictures().has_memory();
    let is_in_place = !may_be_kept && in_place::suits(layer);
    if is_in_place && layer.is_pass_through() {
        return paint_elements(layer.content(area), area, canvas, work);
    }
    let dither = work.dither;
    if may_be_kept && let Some(picture) = work.pictures().of_layer(layer) {
        return picture.composite(layer, area, canvas, dither);
    }
    let (effects, mut work) = work.enter(layer, area);
    if is_in_place {
        return in_place::paint(layer, area, canvas, &mut work);
    }
    work.each_tile(area, size_of::<Rgba>(), &mut |tile, bytes, work| {
        stages::draw(layer, &effects, tile, bytes, work).composite(layer, tile, canvas, dither);
    });
}
