//! Text on a stage. A node's words are its static ones or, if it has any, its stored bytes.

use core::fmt::{self, Write};

use super::Text;
use super::line_index::LineIndex;
use crate::content::stored::ContentKind;
use crate::content::{Bytes, Canvas, Content, ContentData, Fields, PREPARED_KINDS, StoredContent};
use crate::draw::Brush;
use crate::error::Error;
use crate::fnv::Fnv;
use crate::geometry::Rect;
use crate::scene::Node;
use crate::stage::{Call, NodeMut, NodeRef};
use crate::store::ByteWriter;

/// With fewer bytes than this, a line index saves less than it costs.
const SHORTEST_INDEXED: usize = 64;

static KIND: ContentKind = ContentKind {
    prepare: Some(index_lines),
    ..ContentKind::new("text", |stored, bytes, visit| {
        let width = stored.bounds().width;
        if let ContentData::Text(indexed) = &mut stored.data {
            visit(&mut TextContent { bytes: indexed.bytes(bytes), indexed, width });
        }
    })
};

#[derive(Clone, Copy, Debug)]
pub(crate) struct IndexedText {
    text: Text<'static>,
    lines: LineIndex,
}

impl IndexedText {
    fn data(text: Text<'static>) -> ContentData {
        ContentData::Text(Self { text, lines: LineIndex::default() })
    }

    fn bytes<'b>(&self, stored: &'b [u8]) -> &'b [u8] {
        if stored.is_empty() { self.text.words.as_bytes() } else { stored }
    }

    fn saying<'b>(&self, bytes: &'b [u8]) -> Text<'b> {
        self.text.saying(str::from_utf8(bytes).unwrap_or_default())
    }

    pub(in crate::content) fn forget_lines(&mut self) {
        self.lines = LineIndex::default();
    }

    pub(in crate::content) fn hash(&self, hash: &mut Fnv) {
        self.text.hash(hash);
    }
}

/// The index is only a cache.
impl PartialEq for IndexedText {
    fn eq(&self, other: &Self) -> bool {
        self.text == other.text
    }
}

fn index_lines<'b>(
    data: &ContentData,
    stored: &[u8],
    brush: &dyn Fn() -> Brush<'b>,
) -> Option<ContentData> {
    let ContentData::Text(mut indexed) = *data else { return None };
    let bytes = Some(indexed.bytes(stored)).filter(|bytes| bytes.len() >= SHORTEST_INDEXED)?;
    indexed.lines.update(indexed.saying(bytes), brush().visible_area()?);
    Some(ContentData::Text(indexed))
}

struct TextContent<'a> {
    indexed: &'a mut IndexedText,
    bytes: &'a [u8],
    /// Of its bounds, which take wrapping every line to work out.
    width: f32,
}

impl Content for TextContent<'_> {
    fn fields(&mut self, fields: &mut Fields<'_>) {
        fields.color(&mut self.indexed.text.color);
    }

    fn bounds(&self) -> Rect {
        self.indexed.saying(self.bytes).bounds()
    }

    fn overflow(&self) -> f32 {
        self.indexed.text.overflow()
    }

    fn paint(&self, canvas: &mut Canvas<'_>) {
        // Most texts are short labels, which have no lines to cull.
        let is_short = self.bytes.len() < SHORTEST_INDEXED;
        if is_short && self.indexed.text.wrap.is_infinite() && !self.bytes.contains(&b'\n') {
            let text = self.indexed.saying(self.bytes);
            return text.paint_line(text.words, 0.0, self.width, canvas);
        }
        let Some(visible) = canvas.brush.visible_area() else { return };
        let (first, near) = self.indexed.lines.find(&self.indexed.text, self.bytes.len(), visible);
        let text = self.indexed.saying(self.bytes.get(near).unwrap_or_default());
        text.paint(first, self.width, visible, canvas);
    }
}

fn text_of(stored: &StoredContent) -> Result<&IndexedText, Error> {
    if let ContentData::Text(indexed) = &stored.data { Ok(indexed) } else { Err(Error::WrongKind) }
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
        PREPARED_KINDS.mark_used();
        Self::with_content(StoredContent::new(IndexedText::data(text.into()), &KIND))
    }
}

impl<'s> NodeRef<'s> {
    /// What it says, if it is a text node.
    pub fn text(&self) -> Option<&'s str> {
        self.text_style().map(|text| text.words)
    }

    /// Its words in their style, if it is a text node: to measure, or to make another style from.
    pub fn text_style(&self) -> Option<Text<'s>> {
        let resources = self.graph.resources();
        self.read(|node| {
            let indexed = text_of(node.content?).ok()?;
            Some(indexed.saying(indexed.bytes(resources.bytes_of(node.content?))))
        })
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
        self.change_content(Call::set_text_style, Bytes::Keep, |stored| {
            Ok(IndexedText::data(style.saying(text_of(stored)?.text.words)))
        })
    }
}

fn saying(words: &'static str) -> impl Fn(&StoredContent) -> Result<ContentData, Error> {
    move |stored| Ok(IndexedText::data(text_of(stored)?.text.saying(words)))
}
