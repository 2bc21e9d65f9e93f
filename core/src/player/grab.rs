use crate::geometry::Point;
use crate::store::Link;
use crate::tree::{NodeId, Tree};

/// How a dragged node hangs from its pointer, in the space of the node's position. The node is put
/// where the pointer is, not moved by its steps, so it can't drift from under a finger.
#[derive(Clone, Copy, Default)]
pub(super) struct Grab {
    /// From the pointer to the node's position.
    offset: Point,
    /// Where the pointer was when the node last followed it.
    pointer: Point,
}

impl Grab {
    /// Takes hold of `node` where it is, by a pointer at `point` of the stage.
    pub(super) fn new(tree: &Tree<'_>, node: NodeId, point: Point) -> Self {
        locate(tree, node, point).map_or(Self::default(), |(link, pointer)| Self {
            offset: tree.properties(link).position() - pointer,
            pointer,
        })
    }

    /// Moves `node` to hang from `point`.
    pub(super) fn pull(&self, tree: &mut Tree<'_>, node: NodeId, point: Point) {
        if let Some((link, pointer)) = locate(tree, node, point) {
            (tree.dragging.pull)(tree, link, pointer + self.offset);
        }
    }

    /// Notes where `point` is now, and says whether that is new.
    pub(super) fn track(&mut self, tree: &Tree<'_>, node: NodeId, point: Point) -> bool {
        let now = locate(tree, node, point).map_or(self.pointer, |(_, pointer)| pointer);
        core::mem::replace(&mut self.pointer, now) != now
    }
}

#[inline(never)]
fn locate(tree: &Tree<'_>, node: NodeId, point: Point) -> Option<(Link, Point)> {
    let link = tree.find(node).ok()?;
    Some((link, (tree.dragging.locate)(tree, link, point)?))
}
