//! The room that a subtree takes up, which aligned groups, pins to a parent and scrolling go by.

use core::iter::successors;

use super::space::include;
use super::{Body, Flags, Options, ROOT, Reader, Slot, Tree};
use crate::error::Error;
use crate::geometry::{Matrix, Point, Rect};
use crate::store::Link;

/// A group's box comes from its children's, so measuring keeps one for each level.
const MOST_LEVELS: usize = 32;

/// [`layout_box`], once a node has asked for it, so that other games link none of this.
pub(crate) type LayoutBox = fn(Reader<'_>, Link) -> Rect;

/// The box that the node is aligned by and that its children are pinned to, in its own space.
pub(crate) fn layout_box(reader: Reader<'_>, link: Link) -> Rect {
    let fixed = reader.read(link, |node| match node.clip {
        _ if link == ROOT => Some(reader.tree.view.safe_area),
        _ if !node.is_group() => Some(node.frame()),
        clip => clip.map(|clip| clip.rect()),
    });
    fixed.unwrap_or_else(|| reader.content_bounds(link))
}

impl Reader<'_> {
    /// The box around the node and its descendants, each cut by its own clip, in its own space.
    pub(crate) fn content_bounds(self, top: Link) -> Rect {
        let mut boxes = heapless::Vec::<_, MOST_LEVELS>::new();
        let mut link = top;
        loop {
            let mut own = None;
            include(&mut own, self.read(link, |node| node.frame()), Matrix::IDENTITY);
            let mut next = self.tree.nodes[link].first_child.filter(|_| boxes.push(own).is_ok());
            while next.is_none() {
                let (Some(mut above), Some(parent)) = (boxes.pop(), self.tree.nodes[link].parent)
                else {
                    return own.unwrap_or_default();
                };
                self.include_child(&mut above, link, parent, own.unwrap_or_default());
                next = self.tree.nodes[link].next_sibling.filter(|_| boxes.push(above).is_ok());
                (link, own) = (parent, above);
            }
            link = next.unwrap_or(link);
        }
    }

    /// Grows a box in the space of `parent` by a child whose content has the box `content`.
    fn include_child(self, bounds: &mut Option<Rect>, child: Link, parent: Link, content: Rect) {
        let node = self.tree.properties(child);
        let parent_frame = self.read(parent, |it| (!it.is_group()).then(|| it.frame()));
        // What is placed by the screen, or by the box that is being measured, can't be part of it.
        let origin = match (node.pin, node.parent_pin().zip(parent_frame)) {
            (None, _) => Point::ZERO,
            (_, Some((pin, frame))) => pin.on(frame),
            _ => return,
        };
        self.read(child, |node| {
            let clip = node.clip.map(|clip| clip.rect());
            let matrix = node.matrix(|| clip.unwrap_or(content));
            let shown = clip.map_or(content, |clip| clip.intersection(content));
            include(bounds, shown, matrix.then(Matrix::translate(origin.x, origin.y)));
        });
    }

    /// The corner nearest to that of `window` from which it shows nothing past the end of the
    /// node's children.
    fn scroll_within(self, link: Link, window: Rect) -> Point {
        let Tree { nodes, .. } = self.tree;
        let earlier = |&child: &Link| {
            nodes[child].previous_sibling.filter(|_| nodes[link].first_child != Some(child))
        };
        let (mut bounds, mut corner) = (None, Point::new(window.x.min(0.0), window.y.min(0.0)));
        // The last row of a list is mostly its end, and then no other is measured.
        for child in successors(self.tree.last_child(link), earlier) {
            if corner == window.origin() {
                break;
            }
            self.include_child(&mut bounds, child, link, self.content_bounds(child));
            let end = bounds.unwrap_or_default().point_at(1.0, 1.0);
            corner.x = window.x.min((end.x - window.width).max(0.0));
            corner.y = window.y.min((end.y - window.height).max(0.0));
        }
        corner
    }
}

impl Tree<'_> {
    pub(crate) fn set_scroll_clamped(&mut self, link: Link, clamped: bool) -> Result<(), Error> {
        self.options_mut(link)?.clamps_scroll = clamped;
        self.clamp_scrolls = |tree, pending| {
            for index in 0..tree.options.len() {
                let Options { node, clamps_scroll, .. } = tree.options[index];
                let slot = &tree.nodes[node];
                let is_at_rest = clamps_scroll && slot.first_track.is_none();
                if let Some(window) = tree.fields(slot).scroll_rect().filter(|_| is_at_rest) {
                    let corner = Reader { tree, pending }.scroll_within(node, window);
                    _ = tree.update(node, &|fields| fields.set_scroll(corner));
                }
            }
        };
        Ok(())
    }

    /// Whether a change to the node can change the picture. With `may_appear`, the change may be
    /// what brings it into sight. It uses nothing cached, so that a replay needs no drawing.
    pub(crate) fn may_show(&self, node: Link, may_appear: bool) -> bool {
        let mut may_show = true;
        for link in self.ancestry(node) {
            let Slot { properties, .. } = &self.nodes[link];
            // What is hidden still takes up room.
            let is_measured = properties.flags.has(Flags::ALIGNED | Flags::HAS_PINNED_CHILD)
                && matches!(properties.body, Body::Group);
            let is_visible = properties.is_visible() && properties.alpha > 0.0;
            may_show = (may_show || is_measured) && (is_visible || (may_appear && link == node));
            if link == ROOT {
                return may_show;
            }
        }
        false
    }
}

impl Slot {
    /// Whether a change to nodes other than its ancestors can move it.
    #[inline(always)]
    pub(super) fn is_placed_by_layout(&self) -> bool {
        let node = &self.properties;
        node.flags.has(Flags::PINNED_TO_PARENT)
            || (node.flags.has(Flags::ALIGNED) && matches!(node.body, Body::Group))
    }
}
