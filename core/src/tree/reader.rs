//! Reads nodes as they are at this moment.
//!
//! Tweens write to their nodes once a step, but the game hears events in between. Writing them all
//! before each event would make a frame cost its tweens times its events. So a node that is read
//! then is copied, and its own tweens write to the copy.

use super::{Fields, FieldsMut, Node, Properties, Tree};
use crate::store::Link;

/// Tweens whose time has run on since they last wrote to their nodes.
pub(crate) trait Pending {
    /// Writes what is due to the fields of the node whose first track is `track`.
    fn write(&self, track: Link, fields: &mut FieldsMut<'_>);
}

#[derive(Clone, Copy)]
pub(crate) struct Reader<'t> {
    pub(crate) tree: &'t Tree<'t>,
    pub(crate) pending: Option<&'t dyn Pending>,
}

impl Tree<'_> {
    /// For when no tween is behind.
    #[inline(always)]
    pub(crate) fn reader(&self) -> Reader<'_> {
        Reader { tree: self, pending: None }
    }
}

impl Reader<'_> {
    #[inline(always)]
    pub(crate) fn read<T>(self, link: Link, read: impl FnOnce(Fields<'_>) -> T) -> T {
        let (slot, copy);
        slot = &self.tree.nodes[link];
        read(match self.pending.zip(slot.first_track) {
            Some((pending, track)) => {
                copy = self.tree.copy_with(self.tree.fields(slot), pending, track);
                copy.fields()
            }
            None => self.tree.fields(slot),
        })
    }

    #[inline(never)]
    pub(crate) fn properties(self, link: Link) -> Properties {
        self.read(link, |node| *node.properties)
    }
}

impl Tree<'_> {
    #[cold]
    #[inline(never)]
    fn copy_with(&self, stored: Fields<'_>, pending: &dyn Pending, track: Link) -> Node {
        let (rich, clip) = (stored.rich.copied(), stored.clip.copied());
        let mut copy = Node { properties: *stored.properties, rich, clip, ..Node::group() };
        let mut fields = FieldsMut {
            properties: &mut copy.properties,
            rich: copy.rich.as_mut(),
            clip: copy.clip.as_mut(),
            bytes: &self.bytes,
            library: &self.library,
            changed: false,
        };
        pending.write(track, &mut fields);
        copy
    }
}
