//! Reading and changing what is particular to a kind of content.

mod custom;
mod shape;
mod text;

use super::{Call, NodeMut};
use crate::content::{Bytes, ContentData, StoredContent};
use crate::error::Error;
use crate::geometry::Point;

impl NodeMut<'_, '_> {
    /// Slides a tiled sprite's pattern within its box. An offset that is not finite is ignored.
    ///
    /// # Errors
    ///
    /// [`Error::WrongKind`] if the node is not [tiled](crate::Node::tiled).
    pub fn set_tile_offset(&mut self, offset: impl Into<Point>) -> Result<&mut Self, Error> {
        let offset = offset.into();
        self.change_content(Call::set_tile_offset, Bytes::Keep, |it| it.with_tile_offset(offset))
    }

    /// Gives it the data that `change` makes of its content, which is an error for another kind of
    /// node. If new bytes don't fit, nothing changes.
    #[inline]
    fn change_content(
        &mut self,
        call: Call,
        bytes: Bytes<'_>,
        change: impl FnOnce(&StoredContent) -> Result<ContentData, Error>,
    ) -> Result<&mut Self, Error> {
        let data = self.graph.node(self.link).content.ok_or(Error::WrongKind).and_then(change);
        let changed = data.and_then(|data| self.graph.set_content(self.link, data, bytes));
        self.check(call, changed)
    }

    #[inline]
    fn stored_bytes(&self) -> &[u8] {
        let content = self.graph.node(self.link).content;
        content.map_or(&[], |content| self.graph.resources().bytes_of(content))
    }
}
