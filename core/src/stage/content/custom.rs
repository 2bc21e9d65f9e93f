use core::fmt;

use crate::content::{Bytes, Content, ContentData, PackedFields};
use crate::error::Error;
use crate::stage::{Call, NodeMut, NodeRef};
use crate::store::ByteWriter;

impl<'s> NodeRef<'s> {
    /// What it shows, if it was [made](crate::Node::content) of a `T`.
    pub fn content<T: Content + Default + 'static>(&self) -> Option<T> {
        self.read(|node| Some(node.content?.fields_of::<T>()?.unpack()))
    }

    /// Its [data](NodeMut::set_data), if it shows a game's own kind of content.
    pub fn data(&self) -> Option<&'s [u8]> {
        // No tween changes it.
        let content = self.graph.node(self.link).content?;
        content.is_custom().then(|| self.graph.resources().bytes_of(content))
    }
}

impl NodeMut<'_, '_> {
    /// Lets `change` work on what it shows. It is painted again if a listed field has changed.
    ///
    /// # Errors
    ///
    /// [`Error::WrongKind`] unless the node was [made](crate::Node::content) of a `T`.
    pub fn update_content<T: Content + Default + 'static>(
        &mut self,
        change: impl FnOnce(&mut T),
    ) -> Result<&mut Self, Error> {
        self.change_content(Call::update_content, Bytes::Keep, |stored| {
            let mut content = stored.fields_of::<T>().ok_or(Error::WrongKind)?.unpack();
            change(&mut content);
            PackedFields::pack(&mut content).map(ContentData::Custom)
        })
    }

    /// Gives a game's own kind of content a copy of `data`, to [paint from](crate::content::Canvas::data):
    /// a chart's samples, or a board's cells.
    ///
    /// # Errors
    ///
    /// [`Error::WrongKind`] for a built-in kind. [`Error::Full`] if the
    /// [bytes](crate::Pool::Bytes) have no room for the new data beside the old, which then stays.
    pub fn set_data(&mut self, data: &[u8]) -> Result<&mut Self, Error> {
        let fill = |bytes: &mut ByteWriter<'_, '_>| bytes.write(data);
        self.replace_data(if data.is_empty() { Bytes::Free } else { Bytes::Replace(&fill) })
    }

    fn replace_data(&mut self, bytes: Bytes<'_>) -> Result<&mut Self, Error> {
        self.change_content(Call::set_data, bytes, |stored| {
            stored.is_custom().then_some(stored.data).ok_or(Error::WrongKind)
        })
    }

    /// Cuts its [data](Self::set_data) to this length, or adds zeros to it.
    ///
    /// # Errors
    ///
    /// As for [`set_data`](Self::set_data).
    pub fn resize_data(&mut self, length: usize) -> Result<&mut Self, Error> {
        let kept = self.stored_bytes().len().min(length);
        let fill = |bytes: &mut ByteWriter<'_, '_>| {
            u32::try_from(length).map_err(|_| fmt::Error)?;
            bytes.keep(0..kept)?;
            (kept..length).try_for_each(|_| bytes.write(&[0]))
        };
        self.replace_data(if length == 0 { Bytes::Free } else { Bytes::Replace(&fill) })
    }

    /// Lets `change` work on its [data](Self::set_data) in place, which needs no room. It is then
    /// painted again.
    ///
    /// # Errors
    ///
    /// [`Error::WrongKind`] for a built-in kind.
    pub fn update_data(&mut self, change: impl FnOnce(&mut [u8])) -> Result<&mut Self, Error> {
        self.update_undrawn_data(change)?;
        self.graph.mark_changed(self.link);
        Ok(self)
    }

    /// Like [`update_data`](Self::update_data), for bytes that its painting and its hit test don't
    /// read, such as a layout's. It is not painted again.
    ///
    /// # Errors
    ///
    /// [`Error::WrongKind`] for a built-in kind.
    pub fn update_undrawn_data(
        &mut self,
        change: impl FnOnce(&mut [u8]),
    ) -> Result<&mut Self, Error> {
        let content = self.graph.node(self.link).content.filter(|it| it.is_custom());
        let span = content.map(|content| content.bytes).ok_or(Error::WrongKind);
        let changed = span.map(|span| change(self.graph.content_bytes_mut(span)));
        self.check(Call::update_data, changed)
    }
}
