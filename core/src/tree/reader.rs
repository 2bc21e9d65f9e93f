//! Reads nodes as they are at this moment.
//!
//! Tweens write to their nodes once a step, but the game hears events in between. Writing them all
//! before each event would make a frame cost its tweens times its events. So a node that is read
//! then is copied, and its own tweens write to the copy.

use super::{Fields, FieldsMut, Properties, Tree};
use crate::content::Rich;
use crate::draw::ClipState;
use crate::store::Link;

/// Tweens whose time has run on since they last wrote to their nodes.
pub(crate) trait Pending {
    /// Puts the node in `copy`, as it is at this moment, if it has any tweens.
    fn copy(&self, tree: &Tree<'_>, node: Link, copy: &mut Option<NodeCopy>);
}

pub(crate) struct NodeCopy {
    properties: Properties,
    rich: Option<Rich>,
    clip: Option<ClipState>,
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

    /// Puts a copy of the node in `copy`, and gives its fields to change.
    pub(crate) fn copy<'c>(&'c self, link: Link, copy: &'c mut Option<NodeCopy>) -> FieldsMut<'c> {
        let Fields { properties, rich, clip } = self.fields(&self.nodes[link]);
        let NodeCopy { properties, rich, clip } = copy.insert(NodeCopy {
            properties: *properties,
            rich: rich.copied(),
            clip: clip.copied(),
        });
        let (rich, clip, bytes, library) =
            (rich.as_mut(), clip.as_mut(), &self.bytes, &self.library);
        FieldsMut { properties, rich, clip, bytes, library, changed: false }
    }
}

impl Reader<'_> {
    #[inline(always)]
    pub(crate) fn read<T>(&self, link: Link, read: impl FnOnce(Fields<'_>) -> T) -> T {
        read(self.fields(link, &mut None))
    }

    #[inline(never)]
    pub(crate) fn properties(&self, link: Link) -> Properties {
        self.read(link, |node| *node.properties)
    }

    #[cfg_attr(not(for_crowds), inline(never))]
    #[cfg_attr(for_crowds, inline(always))]
    fn fields<'f>(&'f self, link: Link, copy: &'f mut Option<NodeCopy>) -> Fields<'f> {
        if let Some(pending) = self.pending {
            pending.copy(self.tree, link, copy);
        }
        match copy {
            Some(NodeCopy { properties, rich, clip }) => {
                Fields { properties, rich: rich.as_ref(), clip: clip.as_ref() }
            }
            None => self.tree.fields(&self.tree.nodes[link]),
        }
    }
}
