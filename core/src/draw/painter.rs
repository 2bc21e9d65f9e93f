use super::{Capabilities, Figure, INSTANCES, InstanceBatch, Quad, TRIANGLES, Triangle};
use crate::feature::Feature;
use crate::geometry::{Matrix, PixelRect};

/// What a port to a new platform implements. One method is enough to draw everything.
///
/// Calls come from back to front.
pub trait Painter {
    /// Paints a rectangle of colour or of a texture.
    fn quad(&mut self, quad: &Quad<'_>);

    /// Paints an anti-aliased outline. By default it becomes a quad for each span.
    fn figure(&mut self, figure: &Figure<'_>) {
        figure.quads(&mut |quad| self.quad(quad));
    }

    /// Paints a triangle of a mesh. By default it becomes a quad for each span.
    fn triangle(&mut self, triangle: &Triangle<'_>) {
        triangle.quads(&mut |quad| self.quad(quad));
    }

    /// Paints many sprites. By default each becomes a quad.
    fn instances(&mut self, batch: &InstanceBatch<'_>) {
        batch.quads(&mut |quad| self.quad(quad));
    }
}

/// Hears what has changed since the last frame, for a backend that keeps something between frames.
///
/// For each changed node, in no particular order, the tracker is first given the node's new quads
/// and figures to paint or ignore, and then [`changed`](Self::changed) is called.
pub trait Tracker: Painter {
    /// The node with this [`key`](crate::backend::Item::key) is about to be painted. If it shows
    /// nothing and showed nothing, no call to [`changed`](Self::changed) follows.
    #[inline]
    fn changing(&mut self, key: usize) {
        let _ = key;
    }

    /// The node with this [`key`](crate::backend::Item::key) covered `before` and now covers
    /// `after`. Either may be empty. For a node in a layer, both may be too large, and `before` may
    /// reach beyond the screen. If the layer itself has changed, the old box comes with its node.
    fn changed(&mut self, key: usize, before: PixelRect, after: PixelRect);

    /// Takes the place of [`changed`](Self::changed) for a node that covers `bounds` as it did
    /// before, and differs only within the `parts`, as when an arc grows. It was painted whole.
    #[inline]
    fn changed_in_part(&mut self, key: usize, bounds: PixelRect, parts: &[PixelRect]) {
        let _ = parts;
        self.changed(key, bounds, bounds);
    }

    /// What its renderer can draw. With [`LAYERS`](Capabilities::LAYERS), a node within a layer is
    /// painted as it is among the [elements](crate::backend::Scene::elements), and otherwise as it
    /// is among the [items](crate::backend::Scene::items). The boxes that it is told of are those on
    /// the screen either way, widened by what effects reach.
    #[inline]
    fn capabilities(&self) -> Capabilities {
        Capabilities::NONE
    }

    /// The node with this key has changed, so every descendant that shows, or showed, is reported
    /// before [`end_subtree`](Self::end_subtree). `to_pixels` maps its space into device pixels,
    /// and may be singular or not finite. These calls don't nest, and a program that makes no
    /// [group](crate::Node::group) gets none.
    ///
    /// A tracker that keeps quads relative to that matrix has little to rewrite when a camera moves.
    #[doc(alias = "render group")]
    #[inline]
    fn begin_subtree(&mut self, key: usize, to_pixels: Matrix) {
        let _ = (key, to_pixels);
    }

    /// Ends what [`begin_subtree`](Self::begin_subtree) began.
    #[inline]
    fn end_subtree(&mut self) {}
}

/// Paints nothing.
impl Painter for () {
    #[inline]
    fn quad(&mut self, _: &Quad<'_>) {}

    #[inline]
    fn figure(&mut self, _: &Figure<'_>) {}

    #[inline]
    fn triangle(&mut self, _: &Triangle<'_>) {}

    #[inline]
    fn instances(&mut self, _: &InstanceBatch<'_>) {}
}

/// Ignores every change.
impl Tracker for () {
    #[inline]
    fn changed(&mut self, _: usize, _: PixelRect, _: PixelRect) {}
}

pub(crate) static FIGURES: Feature = Feature::new();

/// Keeps a painter's methods, which its vtable would name, out of programs with nothing for them to paint.
pub(crate) struct FigureGuard<'p, P>(pub(crate) &'p mut P);

impl<P: Painter> Painter for FigureGuard<'_, P> {
    #[inline]
    fn quad(&mut self, quad: &Quad<'_>) {
        self.0.quad(quad);
    }

    #[inline]
    fn figure(&mut self, figure: &Figure<'_>) {
        if FIGURES.is_used() {
            self.0.figure(figure);
        }
    }

    #[inline]
    fn triangle(&mut self, triangle: &Triangle<'_>) {
        if TRIANGLES.is_used() {
            self.0.triangle(triangle);
        }
    }

    #[inline]
    fn instances(&mut self, batch: &InstanceBatch<'_>) {
        if INSTANCES.is_used() {
            self.0.instances(batch);
        }
    }
}
