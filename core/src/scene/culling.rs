//! Culling among many siblings.
//!
//! Testing each of a group's children against the view still costs their number. So a group that
//! has many keeps a guard band, a box somewhat larger than the view, and takes the children that
//! miss it out of its draw list. Refreshes, strips and hit tests then walk only those that are near,
//! until the view leaves the guard band and all are tested again.

use super::GROUPS;
use super::hierarchy::dirty_queue::enqueue;
use super::kind::GroupBounds;
use super::{Count, Marks, NodeId, NodeKind, SceneGraph};
use crate::geometry::{Aabb, Matrix, PackedAabb};
use crate::store::Link;

/// With fewer children than this, a guard band saves less than it costs.
const FEWEST_CHILDREN: usize = 32;
/// How far the guard band reaches beyond the view, as a share of the view's longer side.
const MARGIN: f32 = 0.25;
/// After a zoom in, a guard band that is this many times as wide as it need be is replaced.
const MOST_EXCESS: f32 = 2.0;

impl SceneGraph<'_> {
    /// The children from bottom to top, culled or not.
    pub(crate) fn drawing_order(&mut self, parent: Link) -> impl Iterator<Item = NodeId> + Clone {
        if self.guard_band(parent).is_some() {
            self.list_unlisted(parent, Aabb::INFINITE, true);
        }
        self.hierarchy.sort_draw_list(parent, &self.counters);
        let graph = &*self;
        let next = |&child: &Link| graph.hierarchy[child].next_drawn();
        core::iter::successors(graph.hierarchy[parent].first_drawn(), next).map(|it| graph.id(it))
    }

    /// Fits a group's guard band to the `visible` pixels, if it has many children.
    pub(super) fn fit_guard_band(&mut self, group: Link, to_pixels: Matrix, visible: Aabb) {
        let area = self.guard_band(group);
        if area.is_none() && self.hierarchy.children(group).nth(FEWEST_CHILDREN).is_none() {
            return;
        }
        let visible = inverse_transformed(visible, to_pixels);
        let fitted = PackedAabb::new(visible.inflated(visible.longer_side() * MARGIN));
        let area = area.unwrap_or(Aabb::INFINITE);
        if !area.contains(visible) || area.longer_side() > fitted.get().longer_side() * MOST_EXCESS
        {
            self.set_guard_band(group, fitted);
        }
    }

    /// Makes the draw list hold every child that may be at `point`, in order.
    pub(super) fn list_children_at(&mut self, parent: Link, world: Matrix, point: Aabb) {
        if let Some(area) = self.guard_band(parent) {
            let point = inverse_transformed(point, world);
            self.list_unlisted(parent, point, !area.contains(point));
        }
        self.hierarchy.sort_draw_list(parent, &self.counters);
    }

    /// Whether the node's guard band holds all that `matrix` maps into `area`.
    pub(super) fn guard_band_covers(&self, link: Link, matrix: Matrix, area: Aabb) -> bool {
        self.guard_band(link)
            .is_some_and(|guard_band| guard_band.contains(inverse_transformed(area, matrix)))
    }

    /// Lists the children that touch `area`: of them all, or only of those that have changed.
    fn list_unlisted(&mut self, parent: Link, area: Aabb, tries_all: bool) {
        let slot = &self.hierarchy[parent];
        let mut next = if tries_all { slot.first_child() } else { slot.queue.first() };
        while let Some(child) = next {
            self.counters.add(Count::Visited, 1);
            if !self.hierarchy[child].marks.contains(Marks::LISTED) {
                self.list_if_near(child, parent, area);
            }
            let slot = &self.hierarchy[child];
            next = if tries_all { slot.next_sibling() } else { slot.queue.next() };
        }
    }

    #[inline]
    pub(super) fn guard_band(&self, link: Link) -> Option<Aabb> {
        let NodeKind::Group(bounds) = &self.properties(link).kind else { return None };
        (GROUPS.is_used() && bounds.guard_band != GroupBounds::NO_GUARD_BAND)
            .then(|| bounds.guard_band.get())
    }

    /// Puts the child in the draw list if it touches `area`, or else takes it out, and says which.
    #[inline(never)]
    pub(super) fn list_if_near(&mut self, child: Link, parent: Link, area: Aabb) -> bool {
        // A pinned node can move without being edited.
        let is_near = area == Aabb::INFINITE
            || self.properties(child).any_pin().is_some()
            || self.bounds_in_parent(child).overlaps(area);
        self.hierarchy.set_listed(child, parent, is_near);
        is_near
    }

    #[inline(never)]
    fn set_guard_band(&mut self, group: Link, area: PackedAabb<2>) {
        if let NodeKind::Group(bounds) = &mut self.hierarchy[group].properties.kind {
            bounds.guard_band = area;
        }
        let (area, mut next) = (area.get(), self.hierarchy[group].first_child());
        while let Some(child) = next {
            // One that was shown needs a last visit, to report that it has gone.
            if !self.list_if_near(child, group, area) && self.cache.is_shown(child) {
                enqueue(self.hierarchy.slots_mut(), child, group);
            }
            next = self.hierarchy[child].next_sibling();
        }
    }
}

/// A box around what `matrix` maps into `area`.
fn inverse_transformed(area: Aabb, matrix: Matrix) -> Aabb {
    matrix.inverse().map_or(Aabb::INFINITE, |inverse| area.transformed(inverse))
}
