use super::{Call, Stage};
use crate::animation::Cause;
use crate::error::Error;
use crate::scene::{Node, NodeId, ROOT, SceneGraph, TOP};
use crate::store::Link;

/// The tree.
impl Stage<'_> {
    /// The node that everything on screen is under.
    pub fn root(&self) -> NodeId {
        self.graph.id(ROOT)
    }

    /// Whether `node` has not been destroyed. It may be detached.
    pub fn contains(&self, node: NodeId) -> bool {
        self.graph.find(node).is_ok()
    }

    /// Adds `node` as the last child of `parent`, on top of the others.
    ///
    /// # Errors
    ///
    /// [`Error::StaleNode`] for the parent, or [`Error::Full`] with the pool that has no room.
    /// [`Error::MissingArt`] or [`Error::StaleImage`] for its image. [`Error::TooManyFields`],
    /// [`Error::BlurTooLarge`] or [`Error::LayersTooDeep`] if it is past one of those limits.
    #[cfg_attr(small_code, inline(never))]
    pub fn add(&mut self, parent: NodeId, node: Node) -> Result<NodeId, Error> {
        let added = self.graph.find(parent).and_then(|parent| self.graph.add(parent, None, &node));
        Ok(self.graph.id(self.check(Call::add, parent, added)?))
    }

    /// Adds `node` at `index` among the children of `parent`: 0 is beneath them all.
    ///
    /// # Errors
    ///
    /// As for [`add`](Self::add), or [`Error::IndexOutOfRange`] if `index` is over the number of
    /// children.
    pub fn insert(&mut self, parent: NodeId, index: usize, node: Node) -> Result<NodeId, Error> {
        let graph = &mut self.graph;
        let added = (graph.find(parent)).and_then(|parent| {
            graph.add(parent, graph.hierarchy().child_at(parent, index, None)?, &node)
        });
        Ok(self.graph.id(self.check(Call::insert, parent, added)?))
    }

    /// Adds `N` groups, from bottom to top. What is added to one stays beneath all of the next,
    /// whenever it arrives. They are plain groups, with no [layer](Node::layer) to composite.
    ///
    /// # Errors
    ///
    /// [`Error::StaleNode`], or [`Error::Full`] if there is no room for them all. None is added then.
    pub fn layers<const N: usize>(&mut self, parent: NodeId) -> Result<[NodeId; N], Error> {
        self.check(
            Call::layers,
            parent,
            self.graph.find(parent).and(self.graph.hierarchy().ensure_room(N)),
        )?;
        let mut layers = [parent; N];
        for layer in &mut layers {
            *layer = self.add(parent, Node::group())?;
        }
        Ok(layers)
    }

    /// Makes `node` the last child of `parent`, which may be its parent already. Its position
    /// stays the same numbers, in the new parent's space.
    ///
    /// # Errors
    ///
    /// [`Error::StaleNode`], [`Error::Root`], [`Error::Cycle`], or [`Error::LayersTooDeep`].
    pub fn reparent(&mut self, node: NodeId, parent: NodeId) -> Result<(), Error> {
        self.move_under(Call::reparent, node, self.find(Call::reparent, parent)?)
    }

    /// Moves `node` to `index` among its siblings.
    ///
    /// # Errors
    ///
    /// [`Error::StaleNode`], [`Error::Root`], or [`Error::IndexOutOfRange`].
    pub fn reorder(&mut self, node: NodeId, index: usize) -> Result<(), Error> {
        let link = self.find(Call::reorder, node)?;
        let moved = match self.graph.hierarchy().parent(link) {
            Some(parent) => (self.graph.hierarchy().child_at(parent, index, Some(link)))
                .and_then(|before| self.graph.reattach(link, parent, before)),
            None if link == ROOT => Err(Error::Root),
            None if index == 0 => Ok(()),
            None => Err(Error::IndexOutOfRange),
        };
        self.check(Call::reorder, node, moved)
    }

    /// Takes `node` off the screen, with its children and animations, until it is given a
    /// [parent](Self::reparent) again.
    ///
    /// # Errors
    ///
    /// [`Error::StaleNode`], or [`Error::Root`].
    pub fn detach(&mut self, node: NodeId) -> Result<(), Error> {
        self.move_under(Call::detach, node, TOP)
    }

    /// Frees `node` and all below it, and ends their animations.
    ///
    /// # Errors
    ///
    /// [`Error::StaleNode`], or [`Error::Root`].
    pub fn destroy(&mut self, node: NodeId) -> Result<(), Error> {
        match self.find(Call::destroy, node)? {
            ROOT => return self.check(Call::destroy, node, Err(Error::Root)),
            link => self.destroy_subtree(link),
        }
        Ok(())
    }

    /// [Destroys](Self::destroy) each child of `parent`.
    ///
    /// # Errors
    ///
    /// [`Error::StaleNode`].
    pub fn destroy_children(&mut self, parent: NodeId) -> Result<(), Error> {
        let parent = self.find(Call::destroy_children, parent)?;
        while let Some(child) = self.graph.hierarchy()[parent].first_child() {
            self.destroy_subtree(child);
        }
        Ok(())
    }

    /// The children of `parent`, in the order that indices count. Z-indices don't change it.
    ///
    /// # Errors
    ///
    /// [`Error::StaleNode`].
    pub fn children(&self, parent: NodeId) -> Result<impl Iterator<Item = NodeId> + Clone, Error> {
        Ok(self
            .graph
            .hierarchy()
            .children(self.find(Call::children, parent)?)
            .map(|child| self.graph.id(child)))
    }

    /// The children of `parent` from bottom to top, as their z-indices sort them.
    ///
    /// # Errors
    ///
    /// [`Error::StaleNode`].
    pub fn drawing_order(
        &mut self,
        parent: NodeId,
    ) -> Result<impl Iterator<Item = NodeId> + Clone, Error> {
        let parent = self.find(Call::drawing_order, parent)?;
        Ok(self.graph.drawing_order(parent))
    }

    fn move_under(&mut self, call: Call, node: NodeId, parent: Link) -> Result<(), Error> {
        let link = self.find(call, node)?;
        let moved = self.moving(link, |graph| graph.reattach(link, parent, None));
        self.check(call, node, moved)
    }

    /// Has `edit` give the node another parent, whose pause and time scale then apply to it.
    #[inline(always)]
    pub(super) fn moving<T>(
        &mut self,
        link: Link,
        edit: impl FnOnce(&mut SceneGraph<'_>) -> T,
    ) -> T {
        let rate = self.animator.rate_at(&self.graph, link);
        let moved = edit(&mut self.graph);
        if self.animator.rate_at(&self.graph, link) != rate {
            self.animator.retime_subtree(&self.graph, link);
        }
        moved
    }

    fn destroy_subtree(&mut self, top: Link) {
        let mut next = Some(top);
        while let Some(link) = next {
            self.animator.remove_from(&mut self.graph, link, Cause::Interrupted);
            next = self.graph.hierarchy().next_within(link, top);
        }
        self.graph.destroy(top);
    }
}
