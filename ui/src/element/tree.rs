//! Walks over elements, none of which recurses.

use core::iter::successors;

use stagelet::{Error, NodeId, NodeRef, Rect, Stage};

use super::{Id, Record, Surface};
use crate::layout::{Item, Tree};

/// `stage.node(node)?` without the copy that `?` makes, which is a tenth of a run on a microcontroller.
#[inline(always)]
pub(crate) fn read<T>(
    stage: &Stage<'_>,
    node: NodeId,
    read: impl FnOnce(&NodeRef<'_>) -> T,
) -> Result<T, Error> {
    stage.node(node).as_ref().map(read).map_err(|&error| error)
}

/// Whether it is one, of any node on the stage.
pub(crate) fn is_element(stage: &Stage<'_>, node: NodeId) -> bool {
    stage.node(node).is_ok_and(|node| node.content::<Surface>().is_some())
}

/// A node, its parent, and so on up.
pub(crate) fn ancestry(stage: &Stage<'_>, node: NodeId) -> impl Iterator<Item = NodeId> {
    successors(Some(node), |&node| stage.node(node).ok()?.parent())
}

pub(crate) fn is_within(stage: &Stage<'_>, node: NodeId, top: NodeId) -> bool {
    ancestry(stage, node).any(|above| above == top)
}

/// The elements beneath `top`, in the order in which they are read.
pub(crate) fn descendants(stage: &Stage<'_>, top: NodeId) -> impl Iterator<Item = NodeId> {
    successors(first_child(stage, top), move |&node| next_within(stage, node, top))
}

/// The one of those that follows `node`.
pub(crate) fn next_within(stage: &Stage<'_>, node: NodeId, top: NodeId) -> Option<NodeId> {
    let mut above = ancestry(stage, node).take_while(|&above| above != top);
    first_child(stage, node).or_else(|| above.find_map(|above| next_sibling(stage, above)))
}

fn first_child(stage: &Stage<'_>, node: NodeId) -> Option<NodeId> {
    skip_parts(stage, stage.node(node).ok()?.first_child()?)
}

fn next_sibling(stage: &Stage<'_>, node: NodeId) -> Option<NodeId> {
    skip_parts(stage, stage.node(node).ok()?.next_sibling()?)
}

fn skip_parts(stage: &Stage<'_>, mut id: NodeId) -> Option<NodeId> {
    loop {
        let (tag, next) = read(stage, id, |node| (node.tag(), node.next_sibling())).ok()?;
        if Id::from_tag(tag).is_element() {
            return Some(id);
        }
        id = next?;
    }
}

/// The elements as the layout sees them.
pub(crate) struct Elements<'a, 's> {
    pub(crate) stage: &'a mut Stage<'s>,
    pub(crate) root: NodeId,
}

impl Tree for Elements<'_, '_> {
    type Id = NodeId;

    fn parent(&self, node: NodeId) -> Option<NodeId> {
        self.stage.node(node).ok()?.parent().filter(|_| node != self.root)
    }

    fn first_child(&self, node: NodeId) -> Option<NodeId> {
        first_child(self.stage, node)
    }

    fn next_sibling(&self, node: NodeId) -> Option<NodeId> {
        next_sibling(self.stage, node).filter(|_| node != self.root)
    }

    fn item(&self, node: NodeId) -> Item {
        Record::item(self.stage, node)
    }

    fn set_item(&mut self, node: NodeId, item: &Item) {
        Record::set_item(self.stage, node, item);
    }

    fn place(&mut self, node: NodeId, rect: Rect) {
        if let Ok(mut node) = self.stage.edit(node) {
            // `set_size` would search its fields, at three times the cost.
            let resize = |surface: &mut Surface| surface.size = rect.size();
            _ = node.set_position(rect.origin()).update_content(resize);
        }
    }
}
