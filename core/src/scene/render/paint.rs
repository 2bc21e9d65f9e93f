//! Turns refreshed nodes into quads and figures.

use super::cache::WorldState;
use crate::art::{Filter, Library};
use crate::color::{Blend, Color};
use crate::content::{Canvas, Content, PREPARED_KINDS, SPRITES};
use crate::draw::{Brush, Clip, FigureGuard, Painter};
use crate::geometry::{Matrix, PixelRect, Rect};
use crate::scene::{Count, Flags, NodeKind, Properties, ROOT, SceneGraph};
use crate::store::Link;

/// What the scene graph needs to know of the viewport and the game's settings.
#[derive(Clone, Copy, Default)]
pub(crate) struct View {
    pub(crate) to_pixels: Matrix,
    pub(crate) stage_pixels: PixelRect,
    pub(crate) safe_area: Rect,
    pub(crate) filter: Filter,
    pub(crate) snap: bool,
}

impl View {
    #[inline(always)]
    pub(super) fn brush<'a>(
        &self,
        node: &Properties,
        WorldState { color, blend, .. }: WorldState,
        to_pixels: Matrix,
        clip: Clip<'a>,
        library: &'a Library<'a>,
    ) -> Brush<'a> {
        let filter = node.filter().unwrap_or(self.filter);
        Brush { to_pixels, color, blend, filter, snap: self.snap, clip, library }
    }
}

impl SceneGraph<'_> {
    /// The box around what a node that is no group shows.
    #[inline]
    pub(crate) fn pixels_of(&self, link: Link) -> PixelRect {
        self.cache.node(link).pixels()
    }

    /// The next node in drawing order that shows something in `area`, or with `None` the first. A
    /// group whose box misses `area` is skipped whole.
    #[inline]
    pub(crate) fn next_in(&self, area: PixelRect, after: Option<Link>) -> Option<Link> {
        let (slots, states) = (self.hierarchy.slots(), self.cache.nodes());
        let mut link = after.unwrap_or(ROOT);
        loop {
            link = match slots[link].first_drawn() {
                Some(child) if states[link].may_have_children_in(area) => child,
                _ => self.hierarchy.drawn_after(link)?,
            };
            self.counters.add(Count::Visited, 1);
            if states[link].pixels().overlaps(area) && !states[link].is_group() {
                return Some(link);
            }
        }
    }

    /// Paints what the node itself shows of `area`, which lies within the stage.
    #[inline(always)]
    pub(crate) fn paint(&self, link: Link, area: PixelRect, painter: &mut impl Painter) {
        self.paint_dyn(link, area, &mut FigureGuard(painter));
    }

    /// The same, in one copy for all painters.
    #[inline(never)]
    pub(super) fn paint_dyn(&self, link: Link, area: PixelRect, painter: &mut dyn Painter) {
        let node = self.node(link);
        let bytes = node.content.map_or(&[][..], |content| self.resources.bytes_of(content));
        let canvas = &mut Canvas::new(self.brush(link, area), bytes, painter);
        match (&node.properties.kind, node.content) {
            (NodeKind::Sprite(image), _) if SPRITES.is_used() => image.paint(canvas),
            (NodeKind::Rect(rect), _) => rect.paint(canvas),
            (_, Some(content)) => content.read(bytes, &mut |content| content.paint(canvas)),
            (_, None) => {}
        }
    }

    /// Lets the node's content cache what each strip of this frame would work out.
    #[inline(always)]
    pub(super) fn prepare(&mut self, link: Link) {
        if PREPARED_KINDS.is_used()
            && let Some(entry) = self.hierarchy[link].content()
            && let Some(content) = self.node(link).content
            && let Some(data) = content.prepared(self.resources.bytes(), &|| {
                self.brush(link, self.paintable(self.cache.node(link).world().clip))
            })
        {
            self.resources.set_prepared(entry, data);
        }
    }

    #[inline(always)]
    pub(super) fn brush(&self, link: Link, area: PixelRect) -> Brush<'_> {
        let (node, world) = (self.properties(link), self.cache.node(link).world());
        let (to_pixels, clip) =
            (world.matrix.then(self.view.to_pixels), self.cache.clip(world.clip, area));
        let brush = self.view.brush(node, world, to_pixels, clip, self.resources.library());
        node.flipped(brush, || self.node(link).bounds())
    }

    /// Paints `area` in an opaque colour.
    pub(crate) fn paint_block(&self, area: PixelRect, color: Color, painter: &mut dyn Painter) {
        self.plain_brush(Matrix::IDENTITY, color.with_alpha(255), area).fill(area.into(), painter);
    }

    /// A brush that belongs to no node.
    #[inline(always)]
    pub(super) fn plain_brush(
        &self,
        to_pixels: Matrix,
        color: Color,
        area: PixelRect,
    ) -> Brush<'_> {
        Brush {
            to_pixels,
            color,
            blend: Blend::Normal,
            filter: Filter::Nearest,
            snap: false,
            clip: self.cache.clip(None, area),
            library: self.resources.library(),
        }
    }
}

impl Properties {
    #[inline(always)]
    pub(super) fn flipped<'a>(&self, brush: Brush<'a>, bounds: impl FnOnce() -> Rect) -> Brush<'a> {
        if self.flags.intersects(Flags::FLIP_X | Flags::FLIP_Y) {
            brush.transformed(self.mirror(bounds()))
        } else {
            brush
        }
    }

    /// The flips, about the middle of `bounds`. It is its own inverse.
    #[inline(always)]
    pub(in crate::scene) fn mirror(&self, bounds: Rect) -> Matrix {
        let axis =
            |flipped: bool, middle: f32| if flipped { (-1.0, 2.0 * middle) } else { (1.0, 0.0) };
        let ((flip_x, flip_y), middle) = (self.flip(), bounds.center());
        let ((a, tx), (d, ty)) = (axis(flip_x, middle.x), axis(flip_y, middle.y));
        Matrix::new(a, 0.0, 0.0, d, tx, ty)
    }
}
