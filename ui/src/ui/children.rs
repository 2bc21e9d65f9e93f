//! Reconciliation: matches what a run asks for with the nodes that the last one left.

use stagelet::{Error, Node, NodeId, Size};

use super::Ui;
use crate::element::{Elements, Id, read};
use crate::layout;

/// The children of `parent` up to `last` are this run's. The rest are yet to be claimed or dropped.
#[derive(Clone, Copy)]
pub(super) struct Cursor {
    pub(super) parent: NodeId,
    last: Option<NodeId>,
    count: usize,
}

impl Cursor {
    pub(super) fn inside(parent: NodeId) -> Self {
        Self { parent, last: None, count: 0 }
    }
}

impl Ui<'_, '_> {
    /// Gives the next child that has this id, or else adds one. It says whether that is new.
    pub(crate) fn claim(
        &mut self,
        id: Id,
        make: &dyn Fn() -> Node,
    ) -> Result<(NodeId, bool), Error> {
        let Cursor { parent, count, .. } = self.cursor;
        let next = self.first_unclaimed()?;
        let found = self.find(id, next)?;
        let node = match found {
            Some(node) if found == next => node,
            Some(node) => {
                self.stage.reorder(node, count)?;
                self.invalidate_for(id);
                node
            }
            None => self.add(parent, next.map(|_| count), id, make)?,
        };
        self.cursor = Cursor { parent, last: Some(node), count: count + 1 };
        Ok((node, found.is_none()))
    }

    /// Apart, so that a `Node` is on the stack only while one is added.
    #[inline(never)]
    pub(crate) fn add(
        &mut self,
        parent: NodeId,
        index: Option<usize>,
        id: Id,
        make: &dyn Fn() -> Node,
    ) -> Result<NodeId, Error> {
        let node = make().tag(id.tag());
        match index {
            Some(index) => self.stage.insert(parent, index, node),
            None => self.stage.add(parent, node),
        }
    }

    /// Does `attempt`, and destroys what it has claimed if it fails.
    pub(super) fn claiming<R>(
        &mut self,
        attempt: impl FnOnce(&mut Self) -> Result<R, Error>,
    ) -> Result<R, Error> {
        let before = self.cursor;
        let result = attempt(self);
        if result.is_err() {
            let claimed = core::mem::replace(&mut self.cursor, before).last;
            claimed.filter(|_| claimed != before.last).map_or(Ok(()), |node| self.discard(node))?;
        }
        result
    }

    /// Destroys those of the children yet to be claimed that `is_stale` picks.
    pub(crate) fn drop_unclaimed(&mut self, is_stale: &dyn Fn(Id) -> bool) -> Result<(), Error> {
        let mut next = self.first_unclaimed()?;
        while let Some(child) = next {
            let id;
            (id, next) = self.id_and_next(child)?;
            if is_stale(id) {
                self.discard(child)?;
            }
        }
        Ok(())
    }

    pub(crate) fn invalidate(&mut self, node: NodeId) {
        layout::invalidate(&mut Elements { stage: self.stage, root: self.state.root }, node);
    }

    /// The size of the child that would be claimed with this id, or zero.
    pub(crate) fn size_of_next(&self, id: Id) -> Result<Size, Error> {
        let found = self.find(id, self.first_unclaimed()?)?;
        found.map_or(Ok(Size::ZERO), |node| Ok(self.stage.node(node)?.size()))
    }

    /// The first with this id, of `next` and the siblings after it.
    fn find(&self, id: Id, mut next: Option<NodeId>) -> Result<Option<NodeId>, Error> {
        while let Some(node) = next {
            let (found, after) = self.id_and_next(node)?;
            if found == id {
                break;
            }
            next = after;
        }
        Ok(next)
    }

    fn id_and_next(&self, child: NodeId) -> Result<(Id, Option<NodeId>), Error> {
        read(self.stage, child, |node| (Id::from_tag(node.tag()), node.next_sibling()))
    }

    fn discard(&mut self, child: NodeId) -> Result<(), Error> {
        self.invalidate_for(Id::from_tag(self.stage.node(child)?.tag()));
        self.stage.destroy(child)
    }

    fn invalidate_for(&mut self, child: Id) {
        if child.is_element() {
            self.invalidate(self.cursor.parent);
        }
    }

    fn first_unclaimed(&self) -> Result<Option<NodeId>, Error> {
        Ok(match self.cursor.last {
            Some(last) => self.stage.node(last)?.next_sibling(),
            None => self.stage.node(self.cursor.parent)?.first_child(),
        })
    }
}
