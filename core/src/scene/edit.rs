//! Edits to the scene graph, each of which keeps its four owners in step.

use super::hierarchy::Z_INDICES;
use super::hierarchy::dirty_queue::{self, dequeue};
use super::layout::LAYOUT;
use super::{Flags, Marks, Node, NodeKind, NodeViewMut, Properties, ROOT, SceneGraph, View};
use crate::content::{Bytes, ContentData, PROGRESS, SPRITES, SizedSprite};
use crate::draw::{ClipRects, LAYERS};
use crate::error::Error;
use crate::geometry::Rect;
use crate::store::{Link, Span};

const DIRTY: Marks = Marks::CHANGED.union(Marks::BOUNDS_INVALIDATED);

/// Properties and content.
impl SceneGraph<'_> {
    /// Has the node refreshed and measured again, after any change to it.
    #[inline(never)]
    pub(crate) fn mark_changed(&mut self, link: Link) {
        self.mark(link, DIRTY);
    }

    /// Sets a position, a scale, a rotation or a colour: one of the properties that change in
    /// every frame, and on which no other [mark](Marks) depends.
    #[inline]
    pub(crate) fn set<T: PartialEq>(
        &mut self,
        link: Link,
        field: impl FnOnce(&mut Properties) -> &mut T,
        value: T,
    ) {
        let slots = self.hierarchy.slots_mut();
        let slot = &mut slots[link];
        let field = field(&mut slot.properties);
        if *field != value {
            *field = value;
            if !slot.marks.contains(DIRTY) {
                dirty_queue::mark(slots, link, DIRTY);
            }
        }
    }

    /// Has `change` work on the node, and marks the node if it must be drawn again.
    pub(crate) fn update<T>(
        &mut self,
        link: Link,
        change: &dyn Fn(&mut NodeViewMut<'_>) -> T,
    ) -> T {
        let mut node = self.resources.view_mut(&mut self.hierarchy[link]);
        let result = change(&mut node);
        if node.has_changed() {
            self.mark_changed(link);
        } else if PROGRESS.is_used()
            && let Some(before) = node.progress_before()
        {
            self.mark_progressed(link, before);
        }
        result
    }

    /// A change that affects drawing must be [marked](Self::mark_changed).
    pub(crate) fn properties_mut(&mut self, link: Link) -> &mut Properties {
        &mut self.hierarchy[link].properties
    }

    pub(crate) fn set_z_index(&mut self, link: Link, z_index: i32) {
        Z_INDICES.mark_used();
        let slot = &self.hierarchy[link];
        if let Some(parent) = slot.parent().filter(|_| slot.properties.z_index != z_index) {
            self.set(link, |node| &mut node.z_index, z_index);
            self.hierarchy[parent].marks.insert(Marks::UNSORTED);
            self.changes.note_reorder();
        }
    }

    /// Sets or clears the rectangle that `field` picks. One that is not finite is ignored.
    pub(crate) fn set_clip(
        &mut self,
        link: Link,
        field: fn(&mut ClipRects) -> &mut Option<Rect>,
        rect: Option<Rect>,
    ) -> Result<(), Error> {
        let mut rects = self.resources.clip_entry(&self.hierarchy[link]);
        if *field(&mut rects) == rect || rect.is_some_and(|rect| !rect.is_finite()) {
            return Ok(());
        }
        *field(&mut rects) = rect;
        self.store_clip(link, rects)?;
        self.mark_changed(link);
        Ok(())
    }

    /// Replaces the content of a node that has some. If new bytes don't fit, nothing changes.
    pub(crate) fn set_content(
        &mut self,
        link: Link,
        data: ContentData,
        bytes: Bytes<'_>,
    ) -> Result<(), Error> {
        let content = self.hierarchy[link].content().ok_or(Error::WrongKind)?;
        if self.resources.set_content(content, data, bytes)? {
            self.mark_changed(link);
        }
        Ok(())
    }

    /// Stored bytes, for a change that leaves their node's bounds as they are. One that affects
    /// drawing must be [marked](Self::mark_changed).
    pub(crate) fn content_bytes_mut(&mut self, span: Option<Span>) -> &mut [u8] {
        span.map_or(&mut [], |span| self.resources.bytes_mut(span))
    }

    /// Gives a plain sprite a size of its own, which is its image's to begin with.
    pub(crate) fn make_resizable(&mut self, link: Link) -> Result<(), Error> {
        if SPRITES.is_used()
            && let NodeKind::Sprite(image) = self.properties(link).kind
        {
            let content = SizedSprite { image, size: image.size() }.stored();
            let content = self.resources.insert_content(content)?;
            self.hierarchy[link].properties.kind = NodeKind::content(content);
            self.mark_changed(link);
        }
        Ok(())
    }

    pub(crate) fn set_view(&mut self, view: View) {
        self.view = view;
        self.changes.note_everything();
        self.mark_changed(ROOT);
    }

    /// Has groups laid out from now on, for one that is aligned or a node that is pinned to one.
    pub(crate) fn enable_layout(&mut self) {
        self.layout = &LAYOUT;
    }

    pub(super) fn mark(&mut self, link: Link, mut marks: Marks) {
        #[cfg(simd)]
        self.check_plain_sprite(link);
        let slots = self.hierarchy.slots_mut();
        // Its pinned children may have moved with its box.
        if slots[link].marks.contains(Marks::HAS_PINNED_CHILD) {
            marks |= Marks::STALE_BOUNDS;
        }
        dirty_queue::mark(slots, link, marks);
    }
}

/// Adding, moving and destroying.
impl SceneGraph<'_> {
    /// Adds `node` before `before`, or as the last child.
    pub(crate) fn add(
        &mut self,
        parent: Link,
        before: Option<Link>,
        node: &Node,
    ) -> Result<Link, Error> {
        if LAYERS.is_used() && node.layer.is_some() {
            self.check_layer_depth(parent, 1)?;
        }
        let link = (node.insert)(self, node)?;
        self.attach(link, parent, before);
        Ok(link)
    }

    /// Moves `link` before `before`, which must be another node, or to the end.
    pub(crate) fn reattach(
        &mut self,
        link: Link,
        parent: Link,
        before: Option<Link>,
    ) -> Result<(), Error> {
        if link == ROOT {
            return Err(Error::Root);
        }
        let slot = &self.hierarchy[link];
        let may_hold_parent = slot.first_child().is_some() && slot.parent() != Some(parent);
        if link == parent
            || (may_hold_parent && self.hierarchy.ancestry(parent).any(|above| above == link))
        {
            return Err(Error::Cycle);
        }
        if (slot.parent(), slot.next_sibling()) != (Some(parent), before) {
            if self.has_layers() && slot.parent() != Some(parent) {
                self.before_reparenting(link, parent)?;
            }
            self.take_from_parent(link);
            self.attach(link, parent, before);
        }
        Ok(())
    }

    /// Frees `top`, which is not the root, and all below it.
    pub(crate) fn destroy(&mut self, top: Link) {
        if self.has_layers() {
            self.stop_masking(top);
            self.layer_of(top).inspect(|&entry| self.release_image(entry));
        }
        self.take_from_parent(top);
        let mut next = Some(top);
        while let Some(link) = next {
            next = self.hierarchy.next_within(link, top);
            self.resources.release(link, &self.hierarchy[link]);
            self.hierarchy.remove(link);
            self.changes.note_destroyed();
        }
    }

    /// Lets walks from above find the node, if it is interactive or pinned to its parent.
    pub(crate) fn propagate_flags(&mut self, link: Link) {
        let slots = self.hierarchy.slots_mut();
        let slot = &mut slots[link];
        let (flags, mut above) = (slot.properties.flags, slot.parent());
        let may_be_hit =
            flags.contains(Flags::INTERACTIVE) || slot.marks.contains(Marks::MAY_BE_HIT);
        slot.marks.set(Marks::MAY_BE_HIT, may_be_hit);
        if let Some(parent) = above.filter(|_| flags.contains(Flags::PINNED_TO_PARENT)) {
            slots[parent].marks.insert(Marks::HAS_PINNED_CHILD);
        }
        while let Some(link) = above.filter(|_| may_be_hit) {
            let slot = &mut slots[link];
            above = slot.parent().filter(|_| !slot.marks.contains(Marks::MAY_BE_HIT));
            slot.marks.insert(Marks::MAY_BE_HIT);
        }
    }

    pub(super) fn attach(&mut self, link: Link, parent: Link, before: Option<Link>) {
        self.hierarchy.link(link, parent, before);
        self.hierarchy[parent].marks.remove(Marks::PLAIN_SPRITE);
        self.changes.note_reorder();
        self.mark_changed(link);
        // A sprite run would not test it against the guard band.
        if self.guard_band(parent).is_some() {
            self.hierarchy[link].marks.remove(Marks::PLAIN_SPRITE);
        }
        self.propagate_flags(link);
    }

    fn take_from_parent(&mut self, link: Link) {
        if let Some(parent) = self.hierarchy[link].parent() {
            if self.has_layers() {
                self.leave_layers(link);
            }
            self.forget_infinite_bounds_above(link);
            dequeue(self.hierarchy.slots_mut(), link, parent);
            self.hierarchy.unlink(link, parent);
            self.mark(parent, Marks::STALE_BOUNDS);
        }
    }
}
