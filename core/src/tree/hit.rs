//! Which node is under a point, by Egret's rules.

use super::{Body, Flags, Marks, ROOT, Tree};
use crate::draw::ClipState;
use crate::geometry::Point;
use crate::store::Link;

/// A walk from the bottom node to the top one, in which each later target replaces the last.
///
/// What is true of a node's subtree so far is true of each ancestor's too, so a depth stands in
/// for a stack of flags.
#[derive(Default)]
struct Search {
    target: Option<Link>,
    depth: usize,
    /// The nodes on the path down to this depth have something under the point.
    touched: usize,
    /// Those down to this depth have `target` in their subtree.
    answered: usize,
    /// The depth of the highest node on the path whose children are inert.
    inert_below: Option<usize>,
    /// The depth of the highest interactive node on the path, other than the root.
    interactive_from: Option<usize>,
}

impl Tree<'_> {
    pub(crate) fn hit_test(&mut self, point: Point) -> Option<Link> {
        self.search(point, false)
    }

    /// Like a hit test with the root in place of `None`, which lets it skip what is only scenery.
    pub(crate) fn target_at(&mut self, point: Point) -> Link {
        self.search(point, true).unwrap_or(ROOT)
    }

    fn search(&mut self, point: Point, skips_scenery: bool) -> Option<Link> {
        let stale = self.needs_refresh();
        let mut search = Search::default();
        let mut link = ROOT;
        loop {
            let matters = !skips_scenery
                || search.interactive_from.is_some()
                || self.nodes[link].marks.has(Marks::MAY_BE_HIT);
            if stale && matters {
                self.place(link);
            }
            let admitted = matters && self.admits(link, point);
            search.enter(link, self.properties(link).flags, admitted && self.covers(link, point));

            let mut next = self.nodes[link].first_drawn.filter(|_| admitted);
            while next.is_none() {
                search.leave(link, self.properties(link).flags);
                if link == ROOT {
                    return search.target;
                }
                next = self.nodes[link].next_drawn;
                link = self.nodes[link].parent?;
            }
            link = next?;
        }
    }

    /// Stores what the next refresh will find too.
    fn place(&mut self, link: Link) {
        let (world, slot) = (self.world(link), &mut self.nodes[link]);
        // That is how the refresh would have learnt that it has moved.
        if core::mem::replace(&mut slot.world, world) != world && slot.is_placed_by_layout() {
            self.mark(link, Marks::CHANGED);
        }
        self.sort_children(link);
    }

    /// Whether the node or anything below it could be hit at `point`.
    fn admits(&self, link: Link, point: Point) -> bool {
        let slot = &self.nodes[link];
        let (scale_x, scale_y) = slot.properties.scale();
        let within = |clip: &ClipState| {
            slot.world.unmap_point(point).is_some_and(|at| clip.rect().contains(at))
        };
        slot.properties.is_visible()
            && scale_x != 0.0
            && scale_y != 0.0
            && self.clip_state(link).is_none_or(within)
    }

    /// Whether what the node itself shows is under `point`.
    fn covers(&self, link: Link, point: Point) -> bool {
        let slot = &self.nodes[link];
        let frame = self.fields(slot).frame();
        let Some(at) = slot.world.unmap_point(point).filter(|&at| frame.contains(at)) else {
            return false;
        };
        let Body::Rich(content) = slot.properties.body else { return true };
        let rich = &self.contents[content];
        (rich.methods.contains)(
            rich,
            self.bytes_of(rich),
            slot.properties.mirror(frame).map_point(at),
        )
    }
}

impl Search {
    fn enter(&mut self, link: Link, flags: Flags, covers: bool) {
        self.depth += 1;
        if covers {
            self.touched = self.depth;
        }
        if flags.has(Flags::INERT_CHILDREN) {
            self.inert_below.get_or_insert(self.depth);
        }
        if flags.has(Flags::INTERACTIVE) && link != ROOT {
            self.interactive_from.get_or_insert(self.depth);
        }
    }

    fn leave(&mut self, link: Link, flags: Flags) {
        self.inert_below.take_if(|depth| *depth == self.depth);
        self.interactive_from.take_if(|depth| *depth == self.depth);
        let may_answer = flags.has(Flags::INTERACTIVE) && self.inert_below.is_none();
        if self.touched == self.depth && self.answered < self.depth && (may_answer || link == ROOT)
        {
            (self.target, self.answered) = (Some(link), self.depth);
        }
        self.depth -= 1;
        self.touched = self.touched.min(self.depth);
        self.answered = self.answered.min(self.depth);
    }
}
