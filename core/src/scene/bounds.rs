//! The bounding box of each group's subtree, for culling.
//!
//! A group keeps it in its own space, so moving the group, or a camera above it, invalidates nothing
//! below. It is measured only when an old box would cull the group. While a group stays culled, its
//! box just grows by the children that have changed, so that too costs only what changed.
//!
//! Other kinds of node have no room for a box: their children count towards the group above.

use super::kind::GroupBounds;
use super::{Count, GROUPS, Marks, NodeKind, SceneGraph};
use crate::geometry::{Aabb, Matrix, PackedAabb};
use crate::store::Link;

/// A measurement keeps a box for each level. What has stale levels below that is not culled.
const MOST_LEVELS: usize = 16;

impl SceneGraph<'_> {
    /// Whether anything in the node's subtree may touch `area`, once `matrix` has mapped it. Only of
    /// a group can that be false.
    pub(super) fn may_touch(&mut self, link: Link, matrix: Matrix, area: Aabb) -> bool {
        let slot = &self.hierarchy[link];
        let NodeKind::Group(bounds) = &slot.properties.kind else { return true };
        let touches = |bounds: Aabb| bounds.transformed(matrix).overlaps(area);
        if touches(bounds.subtree.get()) {
            return true;
        }
        if !slot.marks.contains(Marks::STALE_BOUNDS) {
            return false;
        }
        // Each of these can settle it for less than measuring all the children costs.
        let first = slot.first_child().filter(|&child| self.properties(child).is_visible());
        self.guard_band_covers(link, matrix, area)
            || first.is_some_and(|child| touches(self.bounds_in_parent(child)))
            || touches(self.measure(link))
    }

    /// An infinite box touches everything, and so would never be measured again. This forgets those
    /// above a node that may be why they are, as it leaves or is pinned in another way.
    pub(crate) fn forget_infinite_bounds_above(&mut self, link: Link) {
        let is_cause = match &self.properties(link).kind {
            NodeKind::Group(group) if group.is_infinite() => true,
            _ => self.properties(link).pin().is_some(),
        };
        let mut above = self.hierarchy.parent(link).filter(|_| GROUPS.is_used() && is_cause);
        while let Some(link) = above {
            let slot = &mut self.hierarchy[link];
            if let NodeKind::Group(group) = &mut slot.properties.kind {
                if !group.is_infinite() {
                    return;
                }
                group.subtree = GroupBounds::NEW.subtree;
                slot.marks.insert(Marks::STALE_BOUNDS | Marks::MEASURE_ALL);
            }
            above = self.hierarchy.parent(link);
        }
    }

    /// The box around the node's subtree in its parent's space, even if the node is hidden.
    pub(super) fn bounds_in_parent(&mut self, link: Link) -> Aabb {
        let bounds = self.measure(link);
        self.in_parent_space(link, bounds)
    }

    /// The box around the node and its visible descendants, in its own space.
    #[inline(never)]
    fn measure(&mut self, top: Link) -> Aabb {
        let mut above = heapless::Vec::<Aabb, MOST_LEVELS>::new();
        let mut link = top;
        loop {
            let (mut bounds, mut next) = self.begin_measuring(link, link == top);
            if next.is_some() && above.push(bounds).is_err() {
                (bounds, next) = (Aabb::INFINITE, None);
            }
            while next.is_none() {
                let slot = &mut self.hierarchy[link];
                slot.marks.remove(Marks::BOUNDS_INVALIDATED);
                let is_counted = link == top || slot.properties.is_visible();
                if is_counted && slot.marks.contains(Marks::STALE_BOUNDS) {
                    slot.marks.remove(Marks::STALE_BOUNDS | Marks::MEASURE_ALL);
                    if let NodeKind::Group(group) = &mut slot.properties.kind {
                        group.subtree = PackedAabb::new(bounds);
                    }
                }
                let (Some(outer), Some(parent)) = (above.last_mut(), slot.parent()) else {
                    return bounds;
                };
                if is_counted {
                    *outer = outer.union(self.in_parent_space(link, bounds));
                }
                let slot = &self.hierarchy[link];
                next =
                    if self.measures_all(parent) { slot.next_sibling() } else { slot.queue.next() };
                if next.is_none() {
                    (link, bounds) = (parent, above.pop().unwrap_or(Aabb::INFINITE));
                }
            }
            link = next.unwrap_or(link);
        }
    }

    /// The box that a node starts from, and the first child that must be added to it.
    fn begin_measuring(&self, link: Link, even_if_hidden: bool) -> (Aabb, Option<Link>) {
        self.counters.add(Count::Visited, 1);
        let slot = &self.hierarchy[link];
        match &slot.properties.kind {
            _ if !(even_if_hidden || slot.properties.is_visible()) => (Aabb::EMPTY, None),
            NodeKind::Group(group) if !slot.marks.contains(Marks::STALE_BOUNDS) => {
                (group.subtree.get(), None)
            }
            NodeKind::Group(group) if !self.measures_all(link) => {
                (group.subtree.get(), slot.queue.first())
            }
            _ => (self.painted_bounds(link), slot.first_child()),
        }
    }

    /// Whether measuring the node takes all its children, and not only those in its dirty queue.
    fn measures_all(&self, link: Link) -> bool {
        let slot = &self.hierarchy[link];
        slot.marks.intersects(Marks::MEASURE_ALL | Marks::HAS_PINNED_CHILD)
            || !matches!(slot.properties.kind, NodeKind::Group(_))
    }

    /// The box around all that the node itself may paint.
    fn painted_bounds(&self, link: Link) -> Aabb {
        let node = self.node(link);
        if node.is_group() { Aabb::EMPTY } else { Aabb::around(node.bounds(), node.overflow()) }
    }

    fn in_parent_space(&self, link: Link, mut bounds: Aabb) -> Aabb {
        let node = self.node(link);
        if node.properties.pin().is_some() {
            return Aabb::INFINITE;
        }
        if let Some(clip) = node.clip {
            bounds = bounds.intersection(Aabb::around(clip.rect(), 0.0));
        }
        if let Some(layer) = self.layer_style(link) {
            bounds = bounds.inflated(layer.reach());
        }
        bounds.transformed(self.world_matrix(link, Matrix::IDENTITY))
    }
}
