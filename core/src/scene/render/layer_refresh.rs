//! What a refresh does at a layer, and within one.
//!
//! Blend modes and clips start afresh in a layer. The boxes that the render cache keeps are those
//! within the layer, and the tracker is told where those show on the screen.

use core::iter::successors;
use core::mem::{replace, take};

use super::cache::WorldState;
use super::layer_state::{EVERYWHERE, normalized};
use super::refresh::PixelBoundsPainter;
use super::walk::Walk;
use crate::color::{Blend, Color};
use crate::content::Field;
use crate::draw::{Capabilities, LAYERS, Tracker};
use crate::fnv::Fnv;
use crate::geometry::{Matrix, PixelRect, Point, nearest_whole};
use crate::scene::{Marks, ROOT, SceneGraph};
use crate::store::Link;

impl SceneGraph<'_> {
    /// The pixels that a node with this clip may paint. A clip is itself within the stage, unless a
    /// layer has widened it.
    #[inline(always)]
    pub(super) fn paintable(&self, clip: Option<Link>) -> PixelRect {
        if LAYERS.is_used() && clip.is_some() { EVERYWHERE } else { self.view.stage_pixels }
    }

    pub(super) fn enter_layer(&mut self, entry: Link, walk: &mut Walk) {
        let layer = self.cache.layer_mut(entry);
        (layer.outer, layer.siblings) = (walk.layer.replace(entry), take(&mut walk.pixels));
    }

    pub(super) fn leave_layer(&mut self, link: Link, entry: Link, walk: &mut Walk) {
        let layer = self.cache.layer_mut(entry);
        layer.content = layer.content.union(walk.pixels);
        let output = layer.output_of(layer.content);
        (walk.layer, walk.pixels) = (layer.outer, layer.siblings.union(output));
        self.cache.node_mut(link).replace_pixels(output);
    }

    /// What a node inherits, if it is a mask or is rendered into an image.
    pub(super) fn inherited_by(&self, link: Link, parent: WorldState) -> WorldState {
        if let Some((_, density)) = self.render_target(link) {
            let from_pixels = self.view.to_pixels.inverse().unwrap_or_default();
            return WorldState {
                matrix: Matrix::scale(density, density).then(from_pixels),
                ..parent
            };
        }
        // The parent's alpha already applies to what is masked.
        if self.is_mask(link) { WorldState { color: Color::WHITE, ..parent } } else { parent }
    }

    /// Works out the layer of a node that would have this state without it. Gives its content's.
    pub(super) fn place_layer(
        &mut self,
        link: Link,
        entry: Link,
        mut world: WorldState,
    ) -> WorldState {
        let (style, slot) = (&self.resources.layers()[entry].style, &self.hierarchy[link]);
        if style.is_cached {
            world.matrix = snapped(world.matrix, self.view.to_pixels);
        }
        let to_pixels = world.matrix.then(self.view.to_pixels);
        let outer_bounds = match self.render_target(link) {
            Some((texture, _)) => PixelRect::enclosing(texture.bounds()),
            None => self.cache.clip(world.clip, self.paintable(world.clip)).bounds(),
        };
        let layer = self.cache.layer_mut(entry);
        layer.place(style, to_pixels);
        (layer.blend, layer.outer_clip, layer.outer_bounds) =
            (world.blend, world.clip, outer_bounds);
        if let Some(clip) = slot.clip {
            self.cache.set_layer_clip(clip, &self.resources.clip_entry(slot), to_pixels, entry);
        }
        WorldState { blend: Blend::Normal, clip: slot.clip, ..world }
    }

    /// Like [`report`](Self::report), for a node that has a layer or is within one.
    #[inline(never)]
    pub(super) fn report_in_layer(
        &mut self,
        link: Link,
        walk: &mut Walk,
        tracker: &mut impl Tracker,
    ) {
        let (state, own_layer) = (self.cache.node(link), self.layer_of(link));
        let (is_shown, world) = (state.is_shown(), state.world());
        let around = own_layer.map_or(walk.layer, |entry| self.cache.layer(entry).outer);
        let blend = own_layer.map_or(world.blend, |entry| self.cache.layer(entry).blend);
        let mut reblended = PixelRect::EMPTY;
        if let Some(around) = around.filter(|_| is_shown && blend != Blend::Normal)
            && !replace(&mut self.cache.layer_mut(around).has_blending, true)
        {
            // A renderer may now composite what it drew in place, which rounds differently.
            reblended = self.cache.layer(around).content;
        }

        tracker.changing(link.index());
        let after = if is_shown { self.paint_for(link, tracker) } else { PixelRect::EMPTY };
        walk.pixels = walk.pixels.union(after);
        if let Some(entry) = own_layer {
            let layer = self.cache.layer_mut(entry);
            (layer.own, layer.content, layer.has_blending) = (after, after, false);
        }
        let before = self.cache.node_mut(link).replace_pixels(after).union(reblended);
        if !(before.is_empty() && after.is_empty()) {
            let is_in_image = self.render_target(link).is_some();
            let was = if self.changes.keeps_order() {
                self.on_screen(before, if is_in_image { own_layer } else { around })
            } else {
                self.on_screen_through_any(before, around)
            };
            tracker.changed(link.index(), was, self.on_screen(after, walk.layer));
        }
    }

    /// Paints the node as the tracker wants it, and gives its box within its layer.
    pub(super) fn paint_for(&mut self, link: Link, tracker: &mut impl Tracker) -> PixelRect {
        self.prepare(link);
        if tracker.capabilities().contains(Capabilities::LAYERS) {
            let mut painter = PixelBoundsPainter::new(tracker);
            self.paint_isolated(link, EVERYWHERE, &mut painter);
            return painter.bounds;
        }
        let nothing = &mut ();
        let mut painter = PixelBoundsPainter::new(nothing);
        self.paint_isolated(link, EVERYWHERE, &mut painter);
        self.paint_flattened(
            link,
            None,
            self.view.stage_pixels,
            &mut PixelBoundsPainter::new(tracker),
        );
        painter.bounds
    }

    /// Where a block of a layer's content shows on the screen.
    pub(super) fn on_screen(&self, mut pixels: PixelRect, layer: Option<Link>) -> PixelRect {
        for entry in successors(layer, |&entry| self.cache.layer(entry).outer) {
            if self.layer(entry).image.is_some() {
                return PixelRect::EMPTY;
            }
            pixels = self.cache.layer(entry).output_of(pixels);
        }
        normalized(pixels.intersection(self.view.stage_pixels))
    }

    /// The same, for a block that may have been outside any of those layers.
    fn on_screen_through_any(&self, pixels: PixelRect, layer: Option<Link>) -> PixelRect {
        let layers = successors(layer, |&entry| self.cache.layer(entry).outer);
        let widen =
            |pixels: PixelRect, entry| pixels.union(self.cache.layer(entry).output_of(pixels));
        self.on_screen(layers.fold(pixels, widen), None)
    }

    /// Notes which layers' pictures a node that has just been worked out has changed. One that only
    /// follows its parent changes none, unless the signature of the layer's own node does.
    pub(super) fn revise_layers(&mut self, link: Link, was_shown: bool, walk: &Walk) {
        let (slot, own_layer) = (&self.hierarchy[link], self.layer_of(link));
        let has_appeared = !was_shown && self.cache.is_shown(link);
        // A new view or new art is marked on the root alone.
        let is_all_new = has_appeared || walk.changed_from == Some(ROOT) || link == ROOT;
        let has_own_change = is_all_new
            || slot.marks.contains(Marks::CHANGED)
            || slot.properties.pin().is_some()
            || walk.changed_from.is_none();
        let mut first = has_own_change.then_some(walk.layer).flatten();
        if let Some(entry) = own_layer {
            let signature = self.signature(link, entry);
            let layer = self.cache.layer_mut(entry);
            let is_same = replace(&mut layer.signature, signature) == signature && !is_all_new;
            first = if is_same { layer.outer.filter(|_| has_own_change) } else { Some(entry) };
        }
        while let Some(entry) = first {
            let layer = self.cache.layer_mut(entry);
            (layer.revision, first) = (self.changes.revision().wrapping_add(1), layer.outer);
        }
    }

    fn signature(&self, link: Link, entry: Link) -> u64 {
        let (node, world, mut hash) = (self.node(link), self.cache.node(link).world(), Fnv::new());
        let Matrix { a, b, c, d, tx, ty } = world.matrix.then(self.view.to_pixels);
        let [x, y] = [tx, ty].map(|at| nearest_whole((at - nearest_whole(at)) * 256.0));
        hash.numbers(&[a, b, c, d, x, y]);
        hash.color(world.color);
        hash.word(node.properties.flags.bits());
        hash.rect(node.bounds());
        hash.rect(node.clip.map(|clip| clip.rect()).unwrap_or_default());
        hash.color(node.color().unwrap_or_default());
        self.layer(entry).style.hash_effects(&mut hash);
        if let Some(content) = node.content {
            content.hash(self.resources.bytes_of(content), &mut hash);
        }
        if let Some(image) = node.image().or_else(|| node.content?.field(Field::image)) {
            image.hash(&mut hash);
            let library = self.resources.library();
            // A frame of an atlas has no texture of its own, but is not gone until it is unloaded.
            let absent = if library.is_loaded(&image) { 0 } else { u32::MAX };
            hash.word(library.created(&image).map_or(absent, |it| it.texture.version()));
        }
        hash.finish()
    }

    /// Before a subtree leaves its parent, whose layers then change.
    pub(in crate::scene) fn leave_layers(&mut self, top: Link) {
        let mut above = self.hierarchy.parent(top);
        while let Some(parent) = above {
            above = self.hierarchy.parent(parent);
            if let Some(entry) = self.layer_of(parent) {
                self.cache.layer_mut(entry).revision = self.changes.revision().wrapping_add(1);
                self.carry_boxes_out(top, entry);
            }
        }
    }

    /// Grows the boxes that a subtree will report as its old ones by what a layer around it made of
    /// them, since it may be outside that layer by then.
    pub(in crate::scene) fn carry_boxes_out(&mut self, top: Link, entry: Link) {
        let (layer, mut next) = (*self.cache.layer(entry), Some(top));
        while let Some(link) = next {
            let state = self.cache.node_mut(link);
            state.grow(layer.output_of(state.pixels()));
            next = self.hierarchy.next_within(link, top);
        }
    }
}

/// `matrix`, moved so that its origin is on the corner of a pixel.
fn snapped(matrix: Matrix, to_pixels: Matrix) -> Matrix {
    let Point { x, y } = to_pixels.map_point((matrix.tx, matrix.ty));
    let origin = to_pixels.unmap_point(Point::new(nearest_whole(x), nearest_whole(y)));
    origin.filter(|origin| origin.is_finite()).map_or(matrix, |origin| matrix.with_origin(origin))
}
