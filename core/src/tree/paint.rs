//! Turns refreshed nodes into quads and figures.

use super::{Body, Derived, Flags, Marks, Properties, ROOT, Slot, Tree};
use crate::art::{Filter, Library};
use crate::color::{Blend, Color};
use crate::draw::{Brush, Clip, Linked, Painter, Quad, Snap};
use crate::geometry::{Matrix, PixelRect, Rect};
use crate::store::Link;

/// What the tree needs to know of the viewport and the game's settings.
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
        Derived { color, blend, .. }: Derived,
        to_pixels: Matrix,
        clip: Clip<'a>,
        library: &'a Library<'a>,
    ) -> Brush<'a> {
        let filter = node.filter().unwrap_or(self.filter);
        Brush { to_pixels, color, blend, filter, snap: self.snap, clip, library }
    }
}

impl Tree<'_> {
    /// Paints what the node itself shows of `area`, which lies within the stage.
    #[inline(always)]
    pub(crate) fn paint(&self, link: Link, area: PixelRect, painter: &mut impl Painter) {
        let slot = &self.nodes[link];
        // A small program is better off with one copy.
        if cfg!(not(for_crowds)) || !matches!(slot.properties.body, Body::Sprite(_)) {
            self.paint_any(slot, area, &mut Linked(painter));
        } else if let Some(quad) = slot.properties.sprite_quad(self.brush(slot, area)) {
            painter.quad(&quad);
        }
    }

    /// The same for any node, in one copy for all painters.
    #[inline(never)]
    pub(super) fn paint_any(&self, slot: &Slot, area: PixelRect, painter: &mut dyn Painter) {
        let node = &slot.properties;
        let frame = self.fields(slot).frame();
        let brush = node.flipped(self.brush(slot, area), frame);
        match node.body {
            Body::Group => {}
            Body::Sprite(ref image) => brush.image(image, frame.origin(), Snap::Alone, painter),
            Body::Rect(size, color) => brush.tinted(color).fill(size.into(), painter),
            Body::Rich(content) => {
                let rich = &self.contents[content];
                (rich.methods.paint)(rich, self.bytes_of(rich), &brush, painter);
            }
        }
    }

    #[inline(always)]
    fn brush(&self, slot: &Slot, area: PixelRect) -> Brush<'_> {
        let (to_pixels, clip) =
            (slot.world.then(self.view.to_pixels), Clip::new(&self.clips, slot.clip, area));
        self.view.brush(&slot.properties, slot.derived(), to_pixels, clip, &self.library)
    }

    /// Paints `area` in an opaque colour.
    pub(crate) fn paint_block(&self, area: PixelRect, color: Color, painter: &mut dyn Painter) {
        let brush = Brush {
            to_pixels: Matrix::IDENTITY,
            color: color.with_alpha(255),
            blend: Blend::Normal,
            filter: Filter::Nearest,
            snap: false,
            clip: Clip::new(&self.clips, None, area),
            library: &self.library,
        };
        brush.fill(area.into(), painter);
    }

    /// The node that is drawn after `link`, leaving out what is hidden.
    #[inline]
    pub(crate) fn next_drawn(&self, mut link: Link) -> Option<Link> {
        let mut slot = &self.nodes[link];
        if slot.first_drawn.is_some() && slot.marks.has(Marks::SHOWN) {
            return slot.first_drawn;
        }
        while link != ROOT {
            if slot.next_drawn.is_some() {
                return slot.next_drawn;
            }
            link = slot.parent?;
            slot = &self.nodes[link];
        }
        None
    }
}

impl Properties {
    /// What it shows, if it is a sprite.
    #[inline(always)]
    pub(super) fn sprite_quad<'a>(&self, brush: Brush<'a>) -> Option<Quad<'a>> {
        let Body::Sprite(image) = &self.body else { return None };
        let frame = image.frame();
        self.flipped(brush, frame).image_quad(image, frame.origin(), Snap::Alone)
    }

    #[inline(always)]
    fn flipped<'a>(&self, brush: Brush<'a>, frame: Rect) -> Brush<'a> {
        if self.flags.has(Flags::FLIP_X | Flags::FLIP_Y) {
            brush.transformed(self.mirror(frame))
        } else {
            brush
        }
    }

    /// The flips, about the middle of `frame`. It is its own inverse.
    #[inline(always)]
    pub(super) fn mirror(&self, frame: Rect) -> Matrix {
        let axis =
            |flipped: bool, middle: f32| if flipped { (-1.0, 2.0 * middle) } else { (1.0, 0.0) };
        let ((flip_x, flip_y), middle) = (self.flip(), frame.center());
        let ((a, tx), (d, ty)) = (axis(flip_x, middle.x), axis(flip_y, middle.y));
        Matrix::new(a, 0.0, 0.0, d, tx, ty)
    }
}
