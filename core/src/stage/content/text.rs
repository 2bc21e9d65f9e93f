use core::fmt::{self, Write};

use crate::content::exports::Text;
use crate::content::{Bytes, ContentData, StoredContent};
use crate::error::Error;
use crate::stage::{Call, NodeMut, NodeRef};
use crate::store::ByteWriter;

impl<'s> NodeRef<'s> {
    /// What it says, if it is a text node.
    pub fn text(&self) -> Option<&'s str> {
        self.text_style().map(|text| text.words)
    }

    /// Its words in their style, if it is a text node: to measure, or to make another style from.
    pub fn text_style(&self) -> Option<Text<'s>> {
        let resources = self.graph.resources();
        self.read(|node| node.content?.text(resources.bytes_of(node.content?)))
    }
}

/// Each fails with [`Error::WrongKind`] if the node is not text.
impl NodeMut<'_, '_> {
    /// Replaces its words with a copy of `words`.
    ///
    /// # Errors
    ///
    /// [`Error::Full`] if the [bytes](crate::Pool::Bytes) have no room for the new words beside
    /// the old ones, which then stay.
    pub fn set_text(&mut self, words: &str) -> Result<&mut Self, Error> {
        let fill = |bytes: &mut ByteWriter<'_, '_>| bytes.write_str(words);
        let bytes = if words.is_empty() { Bytes::Free } else { Bytes::Replace(&fill) };
        self.change_content(Call::set_text, bytes, saying(""))
    }

    /// Like [`set_text`](Self::set_text), for words that need no copy and so take no bytes.
    ///
    /// # Errors
    ///
    /// [`Error::WrongKind`] unless it is a text.
    pub fn set_static_text(&mut self, words: &'static str) -> Result<&mut Self, Error> {
        self.change_content(Call::set_static_text, Bytes::Free, saying(words))
    }

    /// Lets `write!` replace its words, with no heap.
    ///
    /// # Errors
    ///
    /// As for [`set_text`](Self::set_text), and also if a value fails to format itself.
    pub fn write_fmt(&mut self, words: fmt::Arguments<'_>) -> Result<(), Error> {
        let bytes = Bytes::Replace(&|bytes| bytes.write_fmt(words));
        self.change_content(Call::write_fmt, bytes, saying("")).map(drop)
    }

    /// Takes the font, size, colour and layout of `style`, and keeps its own words.
    ///
    /// # Errors
    ///
    /// [`Error::WrongKind`] unless it is a text.
    pub fn set_text_style(&mut self, style: Text<'_>) -> Result<&mut Self, Error> {
        self.change_content(Call::set_text_style, Bytes::Keep, |it| it.with_text_style(style))
    }
}

/// With one type of closure, the three ways to set words share their code.
fn saying(words: &'static str) -> impl Fn(&StoredContent) -> Result<ContentData, Error> {
    move |stored| stored.with_static_words(words)
}
