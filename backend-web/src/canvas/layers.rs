//! Draws a scene that has layers, and remembers how each was drawn.
//!
//! How a browser rounds depends on where a canvas starts. So that a partial repaint equals a full
//! one, a layer's surface does not depend on the dirty rectangle, and a layer that gets another
//! surface is repainted whole.

use hashbrown::HashMap;
use rustc_hash::FxBuildHasher;
use stagelet::backend::{Element, Elements, Layer, Scene};
use stagelet::{PixelRect, Point};

use super::Canvas;
use super::bitmap::texels_of;
use super::dirty_rect::DirtyRect;
use super::picture::{KeptPicture, extent_for};
use super::surface::Surface;

pub(super) trait Compositor {
    /// Repaints `dirty` and whatever must be repainted with it, and gives the box around that.
    fn repaint(&mut self, canvas: &mut Canvas, scene: &Scene<'_>, dirty: PixelRect) -> PixelRect;
}

/// The layers that show in a scene or in another layer, by key.
#[derive(Default)]
pub(super) struct Layers(HashMap<usize, Record, FxBuildHasher>);

#[derive(Default)]
struct Record {
    method: Method,
    inner: Layers,
    is_seen: bool,
}

/// How a layer is drawn.
#[derive(Default)]
enum Method {
    #[default]
    InPlace,
    /// Its dirty rows are drawn on a surface with this extent.
    Composited(PixelRect),
    /// All that shows of it is drawn at once, if there is no picture yet.
    Kept(Option<KeptPicture>),
}

impl Compositor for Layers {
    fn repaint(&mut self, canvas: &mut Canvas, scene: &Scene<'_>, dirty: PixelRect) -> PixelRect {
        if dirty.is_empty() {
            return PixelRect::EMPTY;
        }
        draw_rendered_images(canvas, scene);
        let stage = scene.stage_pixels();
        let replanned = self.plan([scene.elements(stage)], canvas.extent);
        let area = DirtyRect(dirty.union(replanned)).rows_among_layers(scene).union(dirty);
        scene.backdrop(area, canvas);
        self.paint(canvas, scene.elements(area), area.intersection(stage));
        area
    }
}

impl Layers {
    /// Chooses how to draw each layer among `elements` into a canvas that shows `extent`, and forgets
    /// the others. Gives the pixels that must be repainted for that.
    fn plan<const N: usize>(
        &mut self,
        elements: [Elements<'_>; N],
        extent: PixelRect,
    ) -> PixelRect {
        let mut dirty = PixelRect::EMPTY;
        for element in elements.into_iter().flatten() {
            if let Element::Layer(layer) = element {
                let record = self.0.entry(layer.key()).or_default();
                record.is_seen = true;
                dirty = dirty.union(record.plan(layer, extent));
            }
        }
        self.0.retain(|_, record| std::mem::take(&mut record.is_seen));
        dirty
    }

    /// Paints the `elements` of `area`, as they were planned.
    pub(super) fn paint(&mut self, canvas: &mut Canvas, elements: Elements<'_>, area: PixelRect) {
        for element in elements {
            match element {
                Element::Item(item) => item.paint(canvas),
                Element::Layer(layer) => {
                    if let Some(record) = self.0.get_mut(&layer.key()) {
                        record.paint(canvas, layer, area);
                    }
                }
            }
        }
    }
}

impl Record {
    fn plan(&mut self, layer: Layer<'_>, outer_extent: PixelRect) -> PixelRect {
        let visible = layer.bounds().intersection(outer_extent);
        let (method, extent) = if KeptPicture::is_wanted(layer) {
            if matches!(&self.method, Method::Kept(Some(kept)) if kept.serves(layer, visible)) {
                return PixelRect::EMPTY;
            }
            (Method::Kept(None), extent_for(layer, visible))
        } else if layer.is_pass_through() && layer.clip().is_upright() {
            // Not under a rotated clip, whose smooth edge would change as an effect comes and goes.
            (Method::InPlace, outer_extent)
        } else {
            let extent = extent_for(layer, visible).intersection(outer_extent);
            (Method::Composited(extent), extent)
        };
        let is_same = match (&self.method, &method) {
            (Method::InPlace, Method::InPlace) => true,
            (Method::Composited(old), Method::Composited(new)) => old == new,
            _ => false,
        };
        self.method = method;

        let content = layer.content(extent);
        let dirty = match layer.mask() {
            Some(mask) => self.inner.plan([content, mask.elements(extent)], extent),
            None => self.inner.plan([content], extent),
        };
        if is_same { dirty.intersection(visible) } else { visible }
    }

    fn paint(&mut self, canvas: &mut Canvas, layer: Layer<'_>, area: PixelRect) {
        match &mut self.method {
            Method::InPlace => self.inner.paint(canvas, layer.content(area), area),
            Method::Composited(extent) => {
                let area = area.intersection(*extent);
                let picture = canvas.draw_picture(layer, &mut self.inner, *extent, area);
                canvas.composite(layer, &picture, Point::ZERO, area);
            }
            Method::Kept(kept) => {
                let kept = kept.get_or_insert_with(|| {
                    let visible = layer.bounds().intersection(canvas.extent);
                    let extent = extent_for(layer, visible);
                    let picture = canvas.draw_picture(layer, &mut self.inner, extent, extent);
                    KeptPicture::new(layer, picture, visible)
                });
                canvas.composite(layer, &kept.surface, kept.offset(layer), area);
            }
        }
    }
}

impl Canvas {
    /// The picture of `layer`, whose content and mask are drawn within `area`. `inner` has the layers
    /// in those.
    fn draw_picture(
        &mut self,
        layer: Layer<'_>,
        inner: &mut Layers,
        extent: PixelRect,
        area: PixelRect,
    ) -> Surface {
        let surface = Surface::new(self.bitmaps.host(), extent, area);
        self.draw_on(&surface, |canvas| inner.paint(canvas, layer.content(area), area));
        if let Some(matrix) = layer.color_matrix() {
            surface.recolor(matrix);
        }
        if let Some(blur) = layer.blur() {
            surface.blur(blur);
        }
        if let Some(mask) = layer.mask() {
            let coverage = Surface::new(self.bitmaps.host(), extent, area);
            self.draw_on(&coverage, |canvas| {
                mask.paint_shape(area, canvas);
                inner.paint(canvas, mask.elements(area), area);
            });
            surface.mask(&coverage, mask.is_inverted());
        }
        if let Some(shadow) = layer.shadow() {
            surface.add_shadow(shadow);
        }
        surface
    }
}

/// Draws each rendered image that has changed, or whose bitmap has been lost.
fn draw_rendered_images(canvas: &mut Canvas, scene: &Scene<'_>) {
    for (texture, elements) in scene.rendered_images() {
        if canvas.bitmaps.keep_rendered(texture) {
            continue;
        }
        let extent = texels_of(texture);
        let surface = Surface::new(canvas.bitmaps.host(), extent, extent);
        let mut layers = Layers::default();
        layers.plan([elements.clone()], extent);
        canvas.draw_on(&surface, |canvas| layers.paint(canvas, elements, extent));
        canvas.bitmaps.set_rendered(texture, &surface.image());
    }
}
