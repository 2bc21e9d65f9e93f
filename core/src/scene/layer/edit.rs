//! Gives nodes layers and masks, and keeps layers within their limits.

use super::{LayerStyle, MaskSource, StoredLayer};
use crate::error::{Error, Pool};
use crate::scene::{Marks, SceneGraph, TOP};
use crate::store::Link;

impl SceneGraph<'_> {
    /// Changes the node's layer, which it is first given if it has none and this changes anything.
    pub(crate) fn restyle(
        &mut self,
        link: Link,
        change: &dyn Fn(&mut LayerStyle),
    ) -> Result<(), Error> {
        let before = self.layer_style(link).copied().unwrap_or(LayerStyle::PLAIN);
        let style = before.changed(change);
        style.check()?;
        if style != before {
            let entry = self.ensure_layer(link)?;
            self.resources.layer_mut(entry).style = style;
            if style.mask != before.mask {
                self.mark_as_mask(before.mask, false);
                self.mark_as_mask(style.mask, true);
            }
            self.mark_changed(link);
        }
        Ok(())
    }

    /// The node's entry in the pool of layers, which it takes now if it has none.
    pub(crate) fn ensure_layer(&mut self, link: Link) -> Result<Link, Error> {
        if let Some(entry) = self.layer_of(link) {
            return Ok(entry);
        }
        self.ensure_room_for_layer(link)?;
        self.store_layer(link, LayerStyle::PLAIN)
    }

    /// Fails unless the node has a layer, or can be given one.
    pub(crate) fn ensure_room_for_layer(&self, link: Link) -> Result<(), Error> {
        if self.layer_of(link).is_some() {
            return Ok(());
        }
        self.resources.ensure_room(Pool::Layers, 1)?;
        self.resources.ensure_room(Pool::Clips, self.needs_clip_entry(link).into())?;
        self.check_layer_depth(link, self.layers_below(link) + 1)
    }

    pub(crate) fn needs_clip_entry(&self, link: Link) -> bool {
        self.hierarchy[link].clip.is_none()
    }

    /// For a node that has no layer, once there is known to be room.
    pub(in crate::scene) fn store_layer(
        &mut self,
        link: Link,
        style: LayerStyle,
    ) -> Result<Link, Error> {
        self.cache.make_room_for_layers(self.resources.layers().usage().used + 1)?;
        let entry = self.resources.insert_layer(StoredLayer { node: link, style, image: None })?;
        self.cache.begin_layer(link, entry);
        self.link_layer(link, Some(entry)).map(|()| entry)
    }

    pub(crate) fn remove_layer(&mut self, link: Link) {
        if let Some(entry) = self.layer_of(link) {
            self.mark_as_mask(self.layer(entry).style.mask, false);
            self.release_image(entry);
            self.carry_boxes_out(link, entry);
            self.resources.remove_layer(entry);
            // It has an entry in the pool of clips, so this takes none.
            _ = self.link_layer(link, None);
        }
    }

    fn link_layer(&mut self, link: Link, layer: Option<Link>) -> Result<(), Error> {
        let mut rects = self.resources.clip_entry(&self.hierarchy[link]);
        rects.layer = layer;
        self.store_clip(link, rects)?;
        self.changes.note_reorder();
        // A new node is marked as it is given its parent.
        if self.hierarchy[link].parent().is_some() {
            self.mark_changed(link);
        }
        Ok(())
    }

    /// Makes `mask` a child of the node, and its mask.
    pub(crate) fn set_mask_node(&mut self, link: Link, mask: Link) -> Result<(), Error> {
        self.ensure_room_for_layer(link)?;
        if self.hierarchy[mask].parent() != Some(link) {
            let new_layers = usize::from(self.layer_of(link).is_none());
            self.check_layer_depth(link, new_layers + self.layers_below(mask))?;
            self.reattach(mask, link, None)?;
        }
        self.restyle(link, &|layer| layer.mask = MaskSource::Node(mask))
    }

    fn mark_as_mask(&mut self, source: MaskSource, is_mask: bool) {
        if let MaskSource::Node(link) = source {
            self.hierarchy[link].marks.set(Marks::MASK, is_mask);
            self.changes.note_reorder();
            self.mark_changed(link);
        }
    }

    /// Fails unless `more` levels of layers fit at or beneath `parent`.
    pub(in crate::scene) fn check_layer_depth(
        &self,
        parent: Link,
        more: usize,
    ) -> Result<(), Error> {
        let depth = if parent == TOP { 0 } else { self.layers_from(parent).count() };
        if depth + more > LayerStyle::MAX_DEPTH { Err(Error::LayersTooDeep) } else { Ok(()) }
    }

    /// The most layers on any path down from `top`, counting its own.
    fn layers_below(&self, top: Link) -> usize {
        let has_layer = |link| usize::from(self.layer_of(link).is_some());
        let (mut link, mut depth, mut deepest) = (top, 0, 0);
        loop {
            depth += has_layer(link);
            deepest = deepest.max(depth);
            let mut next = self.hierarchy[link].first_child();
            while next.is_none() {
                let (slot, left) = (&self.hierarchy[link], link);
                let Some(parent) = slot.parent().filter(|_| link != top) else { return deepest };
                (next, link) = (slot.next_sibling(), parent);
                depth -= has_layer(left);
            }
            link = next.unwrap_or(link);
        }
    }

    /// Readies a node to go under another parent, if its layers fit there.
    pub(in crate::scene) fn before_reparenting(
        &mut self,
        link: Link,
        parent: Link,
    ) -> Result<(), Error> {
        if parent != TOP && self.layers_from(parent).next().is_some() {
            self.check_layer_depth(parent, self.layers_below(link))?;
        }
        self.stop_masking(link);
        if let Some(entry) = self.layer_of(link) {
            self.release_image(entry);
        }
        Ok(())
    }

    /// If the node is its parent's mask, leaves the parent with none.
    pub(in crate::scene) fn stop_masking(&mut self, link: Link) {
        if let Some(parent) = self.hierarchy.parent(link).filter(|_| self.is_mask(link)) {
            // The parent has a layer, so this takes none.
            _ = self.restyle(parent, &|layer| layer.mask = MaskSource::None);
        }
    }
}
