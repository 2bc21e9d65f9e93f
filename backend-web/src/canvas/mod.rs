//! The Canvas 2D renderer. It repaints only the rows in which something changed.

mod bitmap;
mod bitmap_cache;
mod box_shadow;
mod context;
mod dirty_rect;
mod figures;
mod gradient;
mod layers;
mod picture;
mod rasterizer;
mod scratch;
mod surface;
mod texels;

use stagelet::backend::{Changes, Figure, InstanceBatch, Painter, Quad, Revision, Scene, Triangle};
use stagelet::{Color, Filter, Insets, Matrix, PixelRect, Point, Rect, Stage, Stats};
use wasm_bindgen::JsCast;

use self::bitmap_cache::BitmapCache;
use self::context::{Context, smooths_what_shrinks};
use self::dirty_rect::{ChangeTracker, DirtyRect};
use self::layers::{Compositor, Layers};
use self::picture::grown;
use self::rasterizer::Rasterize;
use self::scratch::Crop;
use crate::draw::{Draw, stats};
use crate::host::Host;

pub(crate) struct Canvas {
    context: Context,
    bitmaps: BitmapCache,
    /// The first layer makes the trait object, so a game with none links none of their code.
    layers: Option<Box<dyn Compositor>>,
    /// Likewise, the first triangle or tinted instance makes this.
    rasterizer: Option<Box<dyn Rasterize>>,
    /// The pixels of the screen, or of the layer's surface that is being drawn on.
    extent: PixelRect,
    is_blank: bool,
    smooths_what_shrinks: bool,
    revision: Revision,
    draw_calls: u32,
}

impl Canvas {
    pub(crate) fn open(host: &Host) -> Option<Box<dyn Draw>> {
        Some(Box::new(Self {
            context: Context::new(host.context("2d")?.unchecked_into(), Point::ZERO),
            bitmaps: BitmapCache::new(host.clone())?,
            layers: None,
            rasterizer: None,
            extent: PixelRect::EMPTY,
            revision: Revision::NONE,
            is_blank: true,
            smooths_what_shrinks: smooths_what_shrinks(),
            draw_calls: 0,
        }))
    }
}

impl Draw for Canvas {
    fn draw(&mut self, stage: &mut Stage<'_>) -> Option<Stats> {
        let is_blank = std::mem::take(&mut self.is_blank);
        let everything = is_blank || Changes::since(stage, self.revision).is_everything();
        self.bitmaps.begin_frame(stage);
        let mut tracker = ChangeTracker { dirty: PixelRect::EMPTY };
        let scene = Scene::refresh(stage, &mut tracker);
        let dirty = tracker.dirty;
        (self.extent, self.revision) = (scene.viewport().screen_pixels(), scene.revision());
        // Only a full repaint shows which bitmaps are still in use.
        let is_full = everything || self.bitmaps.is_eviction_due() && !dirty.is_empty();
        self.draw_calls = 0;
        let layers = self.layers.take();
        let area = if scene.has_layers() {
            let mut layers =
                layers.filter(|_| !is_blank).unwrap_or_else(|| Box::new(Layers::default()));
            let area = layers.repaint(self, &scene, if is_full { self.extent } else { dirty });
            self.layers = Some(layers);
            area
        } else {
            let area = if is_full { self.extent } else { DirtyRect(dirty).rows(&scene) };
            if !area.is_empty() {
                scene.backdrop(area, self);
                scene.items(area).for_each(|item| item.paint(self));
            }
            area
        };
        self.flush();
        self.context.reset();
        if self.bitmaps.is_eviction_due() && area.contains(scene.stage_pixels()) {
            self.bitmaps.evict_unused();
        }
        (self.draw_calls > 0).then(|| stats(self.draw_calls, area))
    }

    fn reset(&mut self, _: bool) {
        self.bitmaps.clear();
        self.take_rasterizer();
        self.is_blank = true;
    }
}

impl Painter for Canvas {
    fn quad(&mut self, quad: &Quad<'_>) {
        let Some(part) = part_to_draw(quad, self.extent) else { return };
        let (tint, alpha) = unpremultiply(quad.color());
        self.flush();
        self.context.set_clip(quad.clip(), upright_clip(quad, self.extent));
        self.context.set_state(quad.blend(), alpha, quad.matrix());
        self.draw_calls += 1;
        let Some(texture) = quad.texture() else { return self.context.fill(part, tint) };

        let crop = Crop::new(quad.texel_bounds(), tint, quad.filter());
        let Some(bitmap) = self.bitmaps.crop(texture, crop) else { return };
        // A shrunken quad that has grown to whole pixels may reach past its bitmap, and WebKit
        // would then draw none of it.
        let origin = quad.texels().origin();
        let part = within(part, crop.reach().translate(-origin));
        let source = crop.source(part.translate(origin));
        if self.smooths_what_shrinks
            && quad.filter() == Filter::Nearest
            && may_shrink(quad.matrix())
        {
            self.context.draw_unfiltered(bitmap, source, part.origin());
        } else {
            self.context.draw_image(bitmap, source, part, quad.filter());
        }
    }

    fn triangle(&mut self, triangle: &Triangle<'_>) {
        if Triangle::may_exist() {
            self.paint_triangle(triangle);
        }
    }

    fn instances(&mut self, batch: &InstanceBatch<'_>) {
        if InstanceBatch::may_exist() {
            self.paint_instances(batch);
        }
    }

    fn figure(&mut self, figure: &Figure<'_>) {
        self.flush();
        let area = PixelRect::enclosing(figure.extent()).intersection(self.extent);
        self.draw_calls += 1;
        let shading = figure.shading();
        if shading.is_some_and(|shading| self.try_gradient(figure, &shading, area))
            || figure.blur().is_some_and(|sigma| self.try_box_shadow(figure, sigma))
        {
            return;
        }
        let (tint, alpha) = match shading.map(|shading| shading.tint()) {
            Some(Color { r, g, b, a }) => ([r, g, b], a),
            None => unpremultiply(figure.color()),
        };
        self.context.set_clip(figure.clip(), figure.clip().bounds());
        self.context.set_state(figure.blend(), alpha, Matrix::IDENTITY);
        if let Some(bitmap) = self.bitmaps.figure(figure, area, tint) {
            let area = Rect::from(area);
            self.context.draw_image(bitmap, area.size().into(), area, Filter::Nearest);
        }
    }
}

/// Nearly always all of `part`, and then with no rounding.
#[inline]
fn within(part: Rect, limit: Rect) -> Rect {
    let fits = part.x >= limit.x
        && part.y >= limit.y
        && part.right() <= limit.right()
        && part.bottom() <= limit.bottom();
    if fits { part } else { part.intersection(limit) }
}

/// A rotation alone counts, since rounding may leave its scale just under 1.
fn may_shrink(matrix: Matrix) -> bool {
    matrix.a * matrix.a + matrix.b * matrix.b < if matrix.is_axis_aligned() { 1.0 } else { 1.001 }
}

/// What to draw of `quad`, in its own space. An upright quad is grown or shrunk to whole pixels,
/// or the browser might smooth its edges and leave seams between neighbours. It is not cropped
/// to the dirty rectangle, since the browser would then sample it differently.
fn part_to_draw(quad: &Quad<'_>, screen: PixelRect) -> Option<Rect> {
    let (matrix, whole) = (quad.matrix(), Rect::from(quad.size()));
    if !matrix.is_axis_aligned() {
        return Some(whole);
    }
    // WebKit filters as if the image ended where it is cut, so that is well out of sight.
    let pixels = PixelRect::from_centers(matrix.map_bounds(whole)).intersection(grown(screen, 64));
    Some(matrix.inverse()?.map_bounds(pixels.into())).filter(|_| pixels.overlaps(quad.bounds()))
}

/// The pixels that `quad` is clipped to, besides its rotated clips. A browser trims a rotated quad's
/// edges to the box around the whole clip, which shifts them. Under a rotated clip even the sides of
/// that box move with the dirty rows, so only the edges that cut the quad are kept: the rows hold all
/// the rest of it.
#[inline]
fn upright_clip(quad: &Quad<'_>, screen: PixelRect) -> PixelRect {
    if quad.clip().is_upright() || quad.matrix().is_axis_aligned() {
        return quad.clip().bounds();
    }
    // A quad's bounds leave out what is less than this over a pixel's border.
    let slack = Insets::uniform(1.0 / 256.0);
    let whole = PixelRect::enclosing(quad.matrix().map_bounds(quad.size().into()).inset(slack));
    let shown = quad.bounds();
    PixelRect::new(
        if whole.left < shown.left { shown.left } else { screen.left },
        if whole.top < shown.top { shown.top } else { screen.top },
        if whole.right > shown.right { shown.right } else { screen.right },
        if whole.bottom > shown.bottom { shown.bottom } else { screen.bottom },
    )
}

/// A premultiplied colour as the canvas takes it: opaque, with its opacity apart.
fn unpremultiply([r, g, b, alpha]: [u8; 4]) -> ([u8; 3], u8) {
    let whole = u32::from(alpha.max(1));
    ([r, g, b].map(|part| ((u32::from(part) * 255 + whole / 2) / whole).min(255) as u8), alpha)
}

/// The product of two levels, each of which is from 0 to 255.
fn multiply(level: u8, other: u8) -> u8 {
    ((u32::from(level) * u32::from(other) + 127) / 255) as u8
}
