//! How a game makes and edits each kind of [content](crate::content), and what those methods share.

mod nine_slice;
mod shape;
mod text;
mod tiled;

use core::fmt;

use crate::content::Look;
use crate::error::Error;
use crate::geometry::{Rect, Size};
use crate::stage::{Call, NodeMut, NodeRef};
use crate::store::ByteWriter;
use crate::tree::Body;

impl<'s> NodeRef<'s> {
    /// Its look, and its stored bytes.
    fn content(&self) -> Option<(Look, &'s [u8])> {
        let rich = self.read(|node| node.rich.copied())?;
        Some((rich.look, self.tree.bytes_of(&rich)))
    }
}

/// What becomes of a node's stored bytes when it is given a new look.
enum Bytes<'f> {
    Keep,
    Free,
    Replace(&'f dyn Fn(&mut ByteWriter<'_, '_>) -> fmt::Result),
}

impl NodeMut<'_, '_> {
    /// Gives it the look that `restyle` makes of its own, which is `None` for another kind of node.
    /// If new bytes don't fit, nothing changes.
    #[inline]
    fn restyle(
        &mut self,
        call: Call,
        bytes: Bytes<'_>,
        restyle: impl FnOnce(&Look) -> Option<Look>,
    ) -> Result<&mut Self, Error> {
        let Body::Rich(content) = self.body else { return self.check(call, Err(Error::WrongKind)) };
        let (tree, link) = (&mut *self.tree, self.link);
        let changed =
            restyle(&tree.contents[content].look).ok_or(Error::WrongKind).and_then(|look| {
                match bytes {
                    Bytes::Keep => {}
                    Bytes::Free => tree.free_bytes(link, content),
                    Bytes::Replace(fill) => tree.set_bytes(link, content, fill)?,
                }
                tree.set_look(link, content, look);
                Ok(())
            });
        self.check(call, changed)
    }
}

/// The box of a kind that has a size. One that makes no sense shows nothing.
fn frame_of(size: Size) -> Rect {
    if size.is_finite() && !size.is_empty() { size.into() } else { Rect::ZERO }
}
