//! Text on a stage. A node's words are its static ones or, if it has any, its stored bytes.

use core::fmt::{self, Write};

use super::Bytes;
use crate::content::{Look, Methods, Rich};
use crate::error::Error;
use crate::stage::{Call, NodeMut, NodeRef};
use crate::store::ByteWriter;
use crate::text::Text;
use crate::tree::Node;

static METHODS: Methods = Methods {
    frame: |look, bytes| text_of(look, bytes).map(|text| text.frame()).unwrap_or_default(),
    contains: |_, _, _| true,
    paint: |rich, bytes, brush, painter| {
        text_of(&rich.look, bytes).inspect(|text| text.paint(rich.frame, brush, painter));
    },
};

fn text_of<'a>(look: &Look, stored: &'a [u8]) -> Option<Text<'a>> {
    let Look::Text(text) = *look else { return None };
    Some(if stored.is_empty() { text } else { text.saying(str::from_utf8(stored).ok()?) })
}

impl Node {
    /// A node that shows [`Text`]. A plain string is shown in the default font.
    ///
    /// ```
    /// # #[cfg(feature = "default-font")] {
    /// # use stagelet::{Node, Stage, Storage, art::Art};
    /// # let mut storage = Storage::<8>::new();
    /// # let mut stage = Stage::new(&mut storage, Art::NONE);
    /// let label = stage.add(stage.root(), Node::text("Ready"))?;
    ///
    /// let score = 120;
    /// write!(stage.edit(label)?, "Score {score}")?;
    /// assert_eq!(stage.node(label)?.text(), Some("Score 120"));
    /// # }
    /// # Ok::<(), stagelet::Error>(())
    /// ```
    pub fn text(text: impl Into<Text<'static>>) -> Self {
        Self::rich(Rich::new(Look::Text(text.into()), &METHODS))
    }
}

impl<'s> NodeRef<'s> {
    /// What it says, if it is a text node.
    pub fn text(&self) -> Option<&'s str> {
        self.text_style().map(|text| text.words)
    }

    /// Its words in their style, if it is a text node: to measure, or to make another style from.
    pub fn text_style(&self) -> Option<Text<'s>> {
        self.content().and_then(|(look, stored)| text_of(&look, stored))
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
        self.restyle(Call::set_text, bytes, saying(""))
    }

    /// Like [`set_text`](Self::set_text), for words that need no copy and so take no bytes.
    pub fn set_static_text(&mut self, words: &'static str) -> Result<&mut Self, Error> {
        self.restyle(Call::set_static_text, Bytes::Free, saying(words))
    }

    /// Lets `write!` replace its words, with no heap. It fails as [`set_text`](Self::set_text)
    /// does, and also if a value fails to format itself.
    pub fn write_fmt(&mut self, words: fmt::Arguments<'_>) -> Result<(), Error> {
        let bytes = Bytes::Replace(&|bytes| bytes.write_fmt(words));
        self.restyle(Call::write_fmt, bytes, saying("")).map(drop)
    }

    /// Takes the font, size, colour and layout of `style`, and keeps its own words.
    pub fn set_text_style(&mut self, style: Text<'_>) -> Result<&mut Self, Error> {
        let restyle = |look: &Look| Some(Look::Text(style.saying(text_of(look, &[])?.words)));
        self.restyle(Call::set_text_style, Bytes::Keep, restyle)
    }
}

fn saying(words: &'static str) -> impl Fn(&Look) -> Option<Look> {
    move |look| Some(Look::Text(text_of(look, &[])?.saying(words)))
}
