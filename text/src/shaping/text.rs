use std::fmt;
use std::ops::Range;

use stagelet::{Image, NodeId, Point, Size, Stage};

use crate::format::Format;
use crate::inline_images::InlineImages;
use crate::label::{Header, Label};
use crate::layout::{Layout, Line, Placed};
use crate::paint;
use crate::table::Table;
use crate::translation::TextArgument;

/// Text that has been turned into glyphs. It serves any [`Format`], and no longer needs its fonts.
///
/// An index is that of a byte of its [text](Self::as_str).
///
/// ```
/// use stagelet::{Stage, Storage, art::Art};
/// use stagelet_text::{Font, Format, Label, ShapedText, Style};
///
/// # let mut storage = <stagelet::storage![nodes: 8, bytes: 8192]>::new();
/// # let stage = &mut Stage::new(&mut storage, Art::NONE);
/// let fonts = [Font::new(dejavu::sans::regular())?];
/// let greeting = ShapedText::new("مرحبا, Dana", Style::new(&fonts))?;
/// let label = stage.add(stage.root(), Label::node().at(20.0, 20.0))?;
/// greeting.show(stage, label, Format::new(24.0).wrap(200.0))?;
/// # Ok::<(), stagelet::Error>(())
/// ```
#[derive(Clone)]
pub struct ShapedText {
    pub(super) text: String,
    pub(crate) table: Vec<u8>,
    /// For each glyph.
    pub(super) origins: Vec<Origin>,
    /// Each with the number of its glyph, in order.
    pub(crate) images: Vec<(usize, Image)>,
    pub(super) missing: Vec<char>,
}

/// Where a glyph came from.
#[derive(Clone, Copy)]
pub(super) struct Origin {
    pub(super) index: usize,
    /// Its font and its id there, unless it only takes room.
    pub(super) glyph: Option<(usize, u32)>,
}

/// A glyph of a font, where a label draws it.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct PlacedGlyph {
    /// The place of the font in its span's [style](super::Style::new).
    pub font: usize,
    /// Its number in the font.
    pub id: u32,
    /// Where the letters start that it and the rest of its cluster show.
    pub index: usize,
    /// The origin of its outline.
    pub position: Point,
}

impl Origin {
    pub(super) fn blank(index: usize) -> Self {
        Self { index, glyph: None }
    }
}

impl ShapedText {
    /// The most UTF-8 in one text. Show a book a few paragraphs to a label.
    pub const MAX_BYTES: usize = 60_000;

    /// The most characters in a grapheme: a letter and its marks, or an emoji's sequence.
    pub const MAX_GRAPHEME: usize = 64;

    /// The words of all its spans.
    pub fn as_str(&self) -> &str {
        &self.text
    }

    /// The characters that no font has, in order of code. Each shows as a font's box.
    pub fn missing(&self) -> &[char] {
        &self.missing
    }

    /// Has `label` show it.
    ///
    /// # Errors
    ///
    /// [`WrongKind`](stagelet::Error::WrongKind) unless it is a [`Label`], and
    /// [`Full`](stagelet::Error::Full).
    pub fn show(
        &self,
        stage: &mut Stage<'_>,
        label: NodeId,
        format: Format,
    ) -> Result<(), stagelet::Error> {
        paint::link_what_is_needed(&format);
        Label::set(stage, label, format, &mut self.to_data())?;
        stage.edit(label)?.update_content(|it: &mut Label| it.image = self.first_image()).map(drop)
    }

    /// A label's data, with room for its header.
    pub(crate) fn to_data(&self) -> Vec<u8> {
        [&[0; Header::BYTES][..], &InlineImages::to_bytes(&self.images), &self.table].concat()
    }

    pub(crate) fn first_image(&self) -> Image {
        self.images.first().map_or(Image::EMPTY, |&(_, image)| image)
    }

    /// The size of the box that a label would have.
    pub fn measure(&self, format: Format) -> Size {
        Layout::new(&self.table(), format).size
    }

    /// The bytes of each line that shows, without its line break or the spaces at its end.
    pub fn lines(&self, format: Format) -> Vec<Range<usize>> {
        let index = |glyph: usize| self.origins.get(glyph).map_or(self.text.len(), |it| it.index);
        Layout::new(&self.table(), format)
            .lines()
            .map(|line| index(line.start)..index(line.hanging))
            .collect()
    }

    /// The glyphs of each line that shows, from the left. The spaces that hang past a line, and an
    /// ellipsis, are left out.
    pub fn glyphs(&self, format: Format) -> Vec<PlacedGlyph> {
        let mut all = Vec::new();
        self.each_placed(format, |line, placed| {
            if placed.index < line.hanging
                && let Origin { index, glyph: Some((font, id)) } = self.origins[placed.index]
            {
                all.push(PlacedGlyph { font, id, index, position: placed.origin() });
            }
        });
        all
    }

    pub(super) fn each_placed(&self, format: Format, mut visit: impl FnMut(&Line, Placed)) {
        let table = self.table();
        let layout = Layout::new(&table, format);
        layout.lines().for_each(|line| layout.place(&line, &mut |placed| visit(&line, placed)));
    }

    pub(super) fn table(&self) -> Table<'_> {
        Table::new(&self.table)
    }
}

impl fmt::Debug for ShapedText {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("ShapedText").field(&self.text).finish()
    }
}

impl<'a> From<&'a ShapedText> for TextArgument<'a> {
    fn from(text: &'a ShapedText) -> Self {
        Self::shaped(text.as_str(), &text.table, !text.images.is_empty())
    }
}
