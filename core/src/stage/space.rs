use super::{Call, Stage};
use crate::error::Error;
use crate::geometry::{Matrix, Point, Rect};
use crate::scene::{Hidden, NodeId};

/// Where nodes are. Every answer is right straight after an edit. A detached node counts as a
/// child of the stage.
impl Stage<'_> {
    /// Maps the node's own space into the stage's.
    ///
    /// # Errors
    ///
    /// [`Error::StaleNode`].
    pub fn matrix(&self, node: NodeId) -> Result<Matrix, Error> {
        Ok(self.reader().stage_matrix(self.find(Call::matrix, node)?))
    }

    /// Where a point of the node's own space is on the stage.
    ///
    /// # Errors
    ///
    /// [`Error::StaleNode`].
    pub fn to_stage(&self, node: NodeId, point: impl Into<Point>) -> Result<Point, Error> {
        Ok(self.check(Call::to_stage, node, self.matrix(node))?.map_point(point))
    }

    /// Where a point of the stage is in the node's own space.
    ///
    /// # Errors
    ///
    /// [`Error::StaleNode`], or [`Error::Singular`] if a scale of zero has flattened that space.
    pub fn to_local(&self, node: NodeId, point: impl Into<Point>) -> Result<Point, Error> {
        let unmap = |matrix: Matrix| matrix.unmap_point(point.into()).ok_or(Error::Singular);
        self.check(Call::to_local, node, self.matrix(node).and_then(unmap))
    }

    /// The tight box, in stage units, around the node and its descendants, whatever is hidden or
    /// clipped. If they have no area, it is the node's origin.
    ///
    /// # Errors
    ///
    /// [`Error::StaleNode`].
    pub fn bounds(&self, node: NodeId) -> Result<Rect, Error> {
        Ok(self.reader().stage_bounds(self.find(Call::bounds, node)?))
    }

    /// Like [`bounds`](Self::bounds), in the node's own space.
    ///
    /// # Errors
    ///
    /// [`Error::StaleNode`].
    pub fn local_bounds(&self, node: NodeId) -> Result<Rect, Error> {
        Ok(self.reader().local_bounds(self.find(Call::local_bounds, node)?))
    }

    /// The room that the node and its descendants take up, in its own space: what a list scrolls
    /// over.
    ///
    /// Unlike [`local_bounds`](Self::local_bounds), each descendant is cut by its own clip. Those
    /// that are pinned to the screen or to a group are left out, as is anything more than 32 levels
    /// down. Hidden ones count.
    ///
    /// # Errors
    ///
    /// [`Error::StaleNode`].
    pub fn content_bounds(&self, node: NodeId) -> Result<Rect, Error> {
        Ok(self.reader().content_bounds(self.find(Call::content_bounds, node)?, Hidden::Counted))
    }

    /// The [interactive](crate::Node::interactive) node that a touch at `point` goes to: at worst
    /// the root, or `None` if no node is there at all.
    pub fn hit_test(&mut self, point: impl Into<Point>) -> Option<NodeId> {
        self.animator.sync_all(&mut self.graph);
        self.graph.hit_test(point.into()).map(|link| self.graph.id(link))
    }
}
