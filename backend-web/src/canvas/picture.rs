//! A layer's picture: its surface, compositing it, and keeping it.

use stagelet::backend::{Blur, Layer};
use stagelet::{Filter, Matrix, PixelRect, Point, Rect};

use super::Canvas;
use super::surface::Surface;

/// A surface's edges are on multiples of this, so that a layer can move and grow a little and still
/// take the same canvas from the pool.
const GRID: i16 = 32;

impl Canvas {
    /// Has `paint` draw on `surface`.
    pub(super) fn draw_on(&mut self, surface: &Surface, paint: impl FnOnce(&mut Self)) {
        self.flush();
        let outer = std::mem::replace(&mut self.context, surface.context());
        let outer_extent = std::mem::replace(&mut self.extent, surface.extent());
        paint(self);
        self.flush();
        self.context.reset();
        (self.context, self.extent) = (outer, outer_extent);
    }

    /// Composites the part of a picture that is in `area` once it has been moved by `offset`.
    pub(super) fn composite(
        &mut self,
        layer: Layer<'_>,
        picture: &Surface,
        offset: Point,
        area: PixelRect,
    ) {
        self.flush();
        self.context.set_clip(layer.clip(), area);
        self.context.set_state(layer.blend(), layer.opacity(), Matrix::IDENTITY);
        let corner = Rect::from(picture.extent()).origin() + offset;
        let to = Rect::from(area.intersection(layer.bounds()));
        self.context.draw_image(&picture.image(), to.translate(-corner), to, Filter::Nearest);
        self.draw_calls += 1;
    }
}

/// The pixels of the surface that a layer needs to show `visible`.
pub(super) fn extent_for(layer: Layer<'_>, visible: PixelRect) -> PixelRect {
    let source = layer.source_area(visible);
    let mut needed = visible.union(source);
    if let Some(shadow) = layer.shadow() {
        // The shadow is blurred where it is cast, and moved afterwards.
        let reach = |blur: Option<Blur>| blur.map_or(0, Blur::reach);
        let blurred = grown(source, reach(layer.blur()) + reach(shadow.blur));
        needed = needed.union(shadow.source_of(visible).intersection(blurred));
    }
    let PixelRect { left, top, right, bottom } = needed;
    let (down, up) = (|at: i16| at & -GRID, |at: i16| at.saturating_add(GRID - 1) & -GRID);
    PixelRect::new(down(left), down(top), up(right).max(right), up(bottom).max(bottom))
}

pub(super) fn grown(area: PixelRect, by: i16) -> PixelRect {
    let (less, more) = (|at: i16| at.saturating_sub(by), |at: i16| at.saturating_add(by));
    PixelRect::new(less(area.left), less(area.top), more(area.right), more(area.bottom))
}

/// A picture that is kept between frames.
pub(super) struct KeptPicture {
    pub(super) surface: Surface,
    revision: u32,
    origin: (i32, i32),
    /// The pixels that it is good for, where it was drawn.
    covered: PixelRect,
}

impl KeptPicture {
    /// Whether a layer's picture is kept. An effect that reads its neighbours is applied to a whole
    /// surface, which is too slow to do again whenever something passes over it.
    pub(super) fn is_wanted(layer: Layer<'_>) -> bool {
        layer.is_cached() || layer.blur().is_some() || layer.shadow().is_some()
    }

    pub(super) fn new(layer: Layer<'_>, surface: Surface, covered: PixelRect) -> Self {
        Self { surface, revision: layer.revision(), origin: layer.origin(), covered }
    }

    /// How far the layer has moved since.
    pub(super) fn offset(&self, layer: Layer<'_>) -> Point {
        let (x, y) = layer.origin();
        Point::new(x.saturating_sub(self.origin.0) as f32, y.saturating_sub(self.origin.1) as f32)
    }

    /// Whether it has all that the layer shows in `visible`.
    pub(super) fn serves(&self, layer: Layer<'_>, visible: PixelRect) -> bool {
        let covered = PixelRect::enclosing(Rect::from(self.covered).translate(self.offset(layer)));
        self.revision == layer.revision() && covered.contains(visible)
    }
}
