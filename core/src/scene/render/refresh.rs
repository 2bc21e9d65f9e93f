//! Brings the render cache up to date, visiting only what has changed and is not culled.

use super::cache::WorldState;
#[cfg(simd)]
use super::sprite_run::SpriteRun;
use super::walk::Walk;
use crate::content::PROGRESS;
use crate::draw::{
    FIGURES, Figure, INSTANCES, InstanceBatch, Painter, Quad, TRIANGLES, Tracker, Triangle,
};
use crate::geometry::{Aabb, PixelRect};
use crate::scene::GROUPS;
use crate::scene::{Count, Marks, NodeKind, ROOT, SceneGraph, TOP};
use crate::store::Link;

/// Snapping can move a quad or a glyph by less than this many pixels from its bounding box.
const SNAP_MARGIN: f32 = 4.0;

impl SceneGraph<'_> {
    pub(crate) fn needs_refresh(&self) -> bool {
        self.changes.is_everything() || self.hierarchy[TOP].marks.contains(Marks::QUEUED)
    }

    pub(crate) fn refresh(&mut self, tracker: &mut impl Tracker) {
        self.capabilities = Some(tracker.capabilities());
        if !self.needs_refresh() {
            return;
        }
        if self.has_layers() {
            self.mark_users_of_rendered_images();
        }
        self.mark_users_of_changed_images();
        self.report_destroyed(tracker);

        #[cfg(simd)]
        let mut run = None::<SpriteRun>;
        let mut walk = Walk::default();
        let (mut link, mut next) = (TOP, self.hierarchy[TOP].queue.first());
        loop {
            // Here `link` is the parent of `next`.
            let Some(child) = next else {
                let Some(parent) = self.leave(link, &mut walk, tracker) else { break };
                (next, link) = (self.next_to_visit(parent, Some(link)), parent);
                continue;
            };
            #[cfg(simd)]
            if let Some(last) = self.refresh_sprites(&mut run, child, link, &mut walk, tracker) {
                next = self.next_to_visit(link, Some(last));
                continue;
            }
            self.enter(child, link, &mut walk, tracker);
            (next, link) = (self.next_to_visit(child, None), child);
        }
        self.changes.clear();
    }

    fn report_destroyed(&mut self, tracker: &mut impl Tracker) {
        for link in self.hierarchy.vacancies().take(self.changes.destroyed()) {
            let state = self.cache.node_mut(link);
            if !state.is_group() {
                state.report(link, PixelRect::EMPTY, tracker);
            }
        }
    }

    /// The child to visit after `previous`: through the draw list if all must be visited, and then
    /// through what is left in the dirty queue.
    #[cfg_attr(not(small_code), inline(always))]
    fn next_to_visit(&mut self, parent: Link, previous: Option<Link>) -> Option<Link> {
        let slots = self.hierarchy.slots_mut();
        let mut next = slots[parent].queue.first();
        if slots[parent].marks.contains(Marks::VISIT_ALL) {
            let drawn = previous.map_or(slots[parent].first_drawn(), |it| slots[it].next_drawn());
            if drawn.is_some() {
                return drawn;
            }
            slots[parent].marks.remove(Marks::VISIT_ALL);
        } else if let Some(previous) = previous {
            next = slots[previous].queue.next();
        }
        while let Some(visited) = next.filter(|&it| !slots[it].marks.contains(Marks::QUEUED)) {
            next = slots[visited].queue.next();
        }
        next
    }

    #[inline(always)]
    fn enter(&mut self, link: Link, parent: Link, walk: &mut Walk, tracker: &mut impl Tracker) {
        self.counters.add(Count::Visited, 1);
        let (slot, was_shown) = (&self.hierarchy[link], self.cache.is_shown(link));
        let is_group = matches!(slot.properties.kind, NodeKind::Group(_));
        let layer = self.layer_of(link);
        if is_group && self.cache.node(parent).is_group() {
            self.cache.node_mut(parent).grow(core::mem::take(&mut walk.pixels));
        } else if let Some(around) = self.layer_of(parent).filter(|_| is_group) {
            let around = self.cache.layer_mut(around);
            around.content = around.content.union(core::mem::take(&mut walk.pixels));
        }
        if let Some(entry) = layer {
            self.enter_layer(entry, walk);
        }
        let slot = &self.hierarchy[link];

        // What was culled is stale, so it counts as changed.
        let has_changed = walk.changed_from.is_some()
            || !was_shown
            || slot.marks.intersection(Marks::CHANGED | Marks::LISTED) != Marks::LISTED
            || (slot.is_affected_by_layout() && (self.layout.follow)(self, link));
        if has_changed {
            let is_shown = self.update_state(link, parent);
            if walk.is_in_layer() {
                self.revise_layers(link, was_shown, walk);
            }
            self.report(link, is_group && layer.is_none(), walk, tracker);
            if (is_shown || was_shown) && self.hierarchy[link].first_child().is_some() {
                self.hierarchy[link].marks.insert(Marks::VISIT_ALL);
                if walk.changed_from.is_none() {
                    walk.changed_from = Some(link);
                    if GROUPS.is_used() {
                        let to_pixels = self.cache.world_matrix(link).then(self.view.to_pixels);
                        tracker.begin_subtree(link.index(), to_pixels);
                    }
                }
            }
        } else if PROGRESS.is_used() && self.hierarchy[link].marks.contains(Marks::PROGRESSED) {
            self.report_progress(link, walk, tracker);
        }
        if GROUPS.is_used() && is_group && (has_changed || !self.changes.keeps_order()) {
            self.cull_children(link);
        }
        if self.hierarchy[link].marks.contains(Marks::VISIT_ALL) {
            self.hierarchy.sort_draw_list(link, &self.counters);
        }
    }

    /// Returns the parent.
    #[inline(always)]
    fn leave(&mut self, link: Link, walk: &mut Walk, tracker: &mut impl Tracker) -> Option<Link> {
        if walk.changed_from.take_if(|from| *from == link).is_some() && GROUPS.is_used() {
            tracker.end_subtree();
        }
        if let Some(entry) = self.layer_of(link) {
            self.leave_layer(link, entry, walk);
        }
        let state = self.cache.node_mut(link);
        if state.is_group() {
            state.grow(walk.pixels);
            walk.pixels = state.pixels();
        }
        if state.is_shown() {
            self.hierarchy.sort_draw_list(link, &self.counters);
        }
        let slot = &mut self.hierarchy[link];
        slot.mark_clean();
        slot.parent()
    }

    /// Works the node out from its parent, and says whether it is shown: neither hidden nor culled.
    #[cfg_attr(not(small_code), inline)]
    #[cfg_attr(small_code, inline(never))]
    fn update_state(&mut self, link: Link, parent: Link) -> bool {
        if !self.cache.is_shown(link)
            && self.hierarchy[link].marks.contains(Marks::QUEUED)
            && let Some(guard_band) = self.guard_band(parent)
        {
            self.list_if_near(link, parent, guard_band);
            #[cfg(simd)]
            self.check_plain_sprite(link);
        }
        let slot = &self.hierarchy[link];
        let may_show = slot.properties.is_visible()
            && slot.marks.contains(Marks::LISTED)
            && (self.cache.is_shown(parent) || link == ROOT || self.render_target(link).is_some());
        if !may_show {
            self.cache.node_mut(link).hide();
            return false;
        }

        let mut inherited = self.cache.node(parent).world();
        if self.has_layers() {
            inherited = self.inherited_by(link, inherited);
        }
        let mut world =
            inherited.of_child(&slot.properties, self.world_matrix(link, inherited.matrix));
        let has_children = slot.first_child().is_some();
        if let Some(entry) = self.layer_of(link) {
            world = self.place_layer(link, entry, world);
        } else if let Some((clip, rects)) = slot.clip.zip(self.resources.view(slot).clip) {
            let (to_pixels, outer) = (world.matrix.then(self.view.to_pixels), world.clip);
            self.cache.set_clip(clip, rects, to_pixels, outer, self.paintable(outer));
            world.clip = Some(clip);
        }
        self.cache.node_mut(link).show(world);
        let is_culled =
            GROUPS.is_used() && has_children && link != ROOT && self.is_culled(link, world);
        if is_culled {
            self.cache.node_mut(link).hide();
        }
        !is_culled
    }

    #[inline(never)]
    fn is_culled(&mut self, link: Link, world: WorldState) -> bool {
        let to_pixels = world.matrix.then(self.view.to_pixels);
        self.visible_pixels(world).is_none_or(|visible| !self.may_touch(link, to_pixels, visible))
    }

    #[inline(never)]
    fn cull_children(&mut self, group: Link) {
        let state = self.cache.node(group);
        if let Some(visible) = self.visible_pixels(state.world()).filter(|_| state.is_shown()) {
            self.fit_guard_band(group, state.world().matrix.then(self.view.to_pixels), visible);
        }
    }

    /// What a node's bounding box must touch for any of it to show.
    fn visible_pixels(&self, world: WorldState) -> Option<Aabb> {
        let pixels = self.cache.clip(world.clip, self.paintable(world.clip)).bounds();
        (!pixels.is_empty()).then(|| Aabb::around(pixels.into(), SNAP_MARGIN))
    }

    /// Paints the node for the tracker, and tells it the old and the new box.
    #[inline(always)]
    pub(super) fn report(
        &mut self,
        link: Link,
        is_group: bool,
        walk: &mut Walk,
        tracker: &mut impl Tracker,
    ) {
        let state = self.cache.node(link);
        if !state.is_group() && walk.is_in_layer() {
            self.report_in_layer(link, walk, tracker);
        } else if !state.is_group() {
            tracker.changing(link.index());
            let mut painter = PixelBoundsPainter::new(tracker);
            if state.is_shown() && !is_group {
                self.prepare(link);
                self.paint_dyn(link, self.view.stage_pixels, &mut painter);
            }
            walk.pixels = walk.pixels.union(painter.bounds);
            self.cache.node_mut(link).report(link, painter.bounds, tracker);
        }
        if is_group {
            self.cache.node_mut(link).reset_group();
        }
    }
}

/// Passes primitives on, and keeps the box around them.
pub(super) struct PixelBoundsPainter<'p, P> {
    painter: &'p mut P,
    pub(super) bounds: PixelRect,
}

impl<'p, P> PixelBoundsPainter<'p, P> {
    #[inline(always)]
    pub(super) fn new(painter: &'p mut P) -> Self {
        Self { painter, bounds: PixelRect::EMPTY }
    }
}

impl<P: Painter> Painter for PixelBoundsPainter<'_, P> {
    fn quad(&mut self, quad: &Quad<'_>) {
        self.bounds = self.bounds.union(quad.bounds());
        self.painter.quad(quad);
    }

    fn figure(&mut self, figure: &Figure<'_>) {
        if FIGURES.is_used() {
            self.bounds = self.bounds.union(figure.bounds());
            self.painter.figure(figure);
        }
    }

    fn triangle(&mut self, triangle: &Triangle<'_>) {
        if TRIANGLES.is_used() {
            self.bounds = self.bounds.union(triangle.quad().bounds());
            self.painter.triangle(triangle);
        }
    }

    fn instances(&mut self, batch: &InstanceBatch<'_>) {
        if INSTANCES.is_used() {
            self.bounds = self.bounds.union(batch.bounds());
            self.painter.instances(batch);
        }
    }
}
