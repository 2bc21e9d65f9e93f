//! Text on a stage. A node's words are its static ones or, if it has any, its stored bytes.

use super::Text;
use super::line_index::LineIndex;
use crate::content::{Canvas, Content, Fields};
use crate::draw::Brush;
use crate::fnv::Fnv;
use crate::geometry::Rect;

/// With fewer bytes than this, a line index saves less than it costs.
const SHORTEST_INDEXED: usize = 64;

#[derive(Clone, Copy, Debug)]
pub(crate) struct IndexedText {
    text: Text<'static>,
    lines: LineIndex,
}

impl IndexedText {
    pub(in crate::content) fn new(text: Text<'static>) -> Self {
        Self { text, lines: LineIndex::default() }
    }

    pub(in crate::content) fn static_words(&self) -> &'static str {
        self.text.words
    }

    pub(in crate::content) fn with_static_words(&self, words: &'static str) -> Self {
        Self::new(self.text.saying(words))
    }

    /// Its words in their style, given its stored bytes.
    pub(in crate::content) fn text<'b>(&self, stored: &'b [u8]) -> Text<'b> {
        self.saying(self.bytes(stored))
    }

    /// `width` is that of its bounds.
    pub(in crate::content) fn content<'a>(
        &'a mut self,
        stored: &'a [u8],
        width: f32,
    ) -> impl Content + 'a {
        TextContent { bytes: self.bytes(stored), indexed: self, width }
    }

    /// With an index of the lines that the brush shows, if it is long enough to need one.
    pub(in crate::content) fn with_index<'b>(
        mut self,
        stored: &[u8],
        brush: &dyn Fn() -> Brush<'b>,
    ) -> Option<Self> {
        let bytes = Some(self.bytes(stored)).filter(|bytes| bytes.len() >= SHORTEST_INDEXED)?;
        self.lines.update(self.saying(bytes), brush().visible_area()?);
        Some(self)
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
