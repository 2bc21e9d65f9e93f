//! Text on a stage. A node's words are its static ones or, if it has any, its stored bytes.

use super::Text;
use super::line_index::LineIndex;
use crate::content::stored::ContentKind;
use crate::content::{Canvas, Content, ContentData, Fields, PREPARED_KINDS, StoredContent};
use crate::draw::Brush;
use crate::error::Error;
use crate::fnv::Fnv;
use crate::geometry::Rect;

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

impl Text<'static> {
    #[inline]
    pub(crate) fn stored(self) -> StoredContent {
        PREPARED_KINDS.mark_used();
        StoredContent::new(IndexedText::data(self), &KIND)
    }
}

impl StoredContent {
    fn indexed_text(&self) -> Result<&IndexedText, Error> {
        if let ContentData::Text(it) = &self.data { Ok(it) } else { Err(Error::WrongKind) }
    }

    /// Its words in their style, given its stored bytes.
    pub(crate) fn text<'b>(&self, bytes: &'b [u8]) -> Option<Text<'b>> {
        self.indexed_text().ok().map(|indexed| indexed.saying(indexed.bytes(bytes)))
    }

    pub(crate) fn with_static_words(&self, words: &'static str) -> Result<ContentData, Error> {
        Ok(IndexedText::data(self.indexed_text()?.text.saying(words)))
    }

    pub(crate) fn with_text_style(&self, style: Text<'_>) -> Result<ContentData, Error> {
        Ok(IndexedText::data(style.saying(self.indexed_text()?.text.words)))
    }
}
