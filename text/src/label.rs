use core::marker::PhantomData;

use stagelet::content::{Canvas, Content, Fields};
use stagelet::{Error, Node, NodeId, NodeMut, Rect, Size, Stage, Tween};

use crate::format::Format;
#[cfg(feature = "shaping")]
use crate::inline_images::InlineImages;
use crate::layout::Layout;
use crate::table::{Flags, Glyphs, Table};

/// A node that shows shaped text. It is empty until it is given some, and its box has its top left
/// corner at its origin.
///
/// Name it as [`Label`] or, for a [`Translator`](crate::Translator), as the `Label` in the module of
/// its translations, which has their [`Catalog`](crate::Catalog) as `S`.
pub struct LabelOf<S> {
    size: Size,
    overflow: f32,
    revealed: f32,
    /// Its first inline image.
    #[cfg(feature = "shaping")]
    pub(crate) image: stagelet::Image,
    source: PhantomData<S>,
}

/// A node that shows a `ShapedText`. It keeps the glyphs and their outlines in its data.
pub type Label = LabelOf<RunTime>;

/// Stands for text that is shaped at run time.
#[derive(Debug)]
pub enum RunTime {}

/// Where a label finds its glyphs.
pub(crate) trait Source: 'static {
    /// A message has no inline images, so its fields, and with them the stage's fingerprint, are the
    /// same with and without the feature `shaping`.
    #[cfg(feature = "shaping")]
    const HAS_IMAGES: bool = false;

    /// `data` is the node's, after its format.
    fn with_glyphs<T>(data: &[u8], visit: impl FnOnce(&dyn Glyphs) -> T) -> T;

    #[cfg(feature = "shaping")]
    fn images(_data: &[u8]) -> InlineImages<'_> {
        InlineImages::default()
    }
}

impl Source for RunTime {
    #[cfg(feature = "shaping")]
    const HAS_IMAGES: bool = true;

    fn with_glyphs<T>(data: &[u8], visit: impl FnOnce(&dyn Glyphs) -> T) -> T {
        #[cfg(feature = "shaping")]
        let data = InlineImages::read(data).1;
        visit(&Table::new(data))
    }

    #[cfg(feature = "shaping")]
    fn images(data: &[u8]) -> InlineImages<'_> {
        InlineImages::read(data).0
    }
}

#[expect(
    private_bounds,
    reason = "it is `RunTime` or a `Catalog`, as the type's documentation says"
)]
impl<S: Source> LabelOf<S> {
    /// An empty one. It takes one of the [contents](stagelet::Pool::Contents).
    pub fn node() -> Node {
        Node::content(Self::default())
    }

    /// Reveals the text letter by letter, in the order in which it is read, up to this share of its
    /// graphemes. The lines stay as they are. For a typewriter, first [hide](Self::set_revealed) it.
    #[doc(alias = "typewriter")]
    pub fn reveal(share: f32) -> Tween<'static> {
        Tween::field(|label: &mut Self| &mut label.revealed, share)
    }

    /// Shows only this share of the graphemes, whatever text the label has or is given.
    ///
    /// # Errors
    ///
    /// [`Error::WrongKind`] if `node` is no such label.
    pub fn set_revealed(stage: &mut Stage<'_>, node: NodeId, share: f32) -> Result<(), Error> {
        stage.edit(node)?.update_content(|label: &mut Self| label.revealed = share).map(drop)
    }

    /// Measures the text in `data`, which starts with room for its format, and gives it to `node`.
    pub(crate) fn set(
        stage: &mut Stage<'_>,
        node: NodeId,
        format: Format,
        data: &mut [u8],
    ) -> Result<(), Error> {
        let Some((head, rest)) = data.split_first_chunk_mut() else { return Ok(()) };
        let (header, size, overflow) = S::with_glyphs(rest, |glyphs| measure(glyphs, format));
        #[cfg(feature = "shaping")]
        let overflow = S::with_glyphs(rest, |glyphs| {
            let layout = Layout { glyphs, format: format.size(header.shown), size };
            overflow.max(S::images(rest).overflow(&layout))
        });
        *head = header.to_bytes();
        let mut node = stage.edit(node)?;
        // Any other custom node would take the data.
        node.update_content(|_: &mut Self| {})?.set_data(data)?;
        Self::resize(&mut node, size, overflow)
    }

    pub(crate) fn resize(
        node: &mut NodeMut<'_, '_>,
        size: Size,
        overflow: f32,
    ) -> Result<(), Error> {
        node.update_content(|label: &mut Self| (label.size, label.overflow) = (size, overflow))
            .map(drop)
    }
}

/// Gives a label's header, its size and its overflow.
pub(crate) fn measure(glyphs: &dyn Glyphs, format: Format) -> (Header, Size, f32) {
    let layout = Layout::new(glyphs, format);
    (Header { format, shown: layout.format.size }, layout.size, layout.overflow())
}

/// What a label's data starts with.
pub(crate) struct Header {
    pub(crate) format: Format,
    /// The size that it was shrunk to.
    shown: f32,
}

impl Header {
    pub(crate) const BYTES: usize = Format::BYTES + 4;

    /// Gives the rest of the data too.
    pub(crate) fn read(data: &[u8]) -> Option<(Self, &[u8])> {
        let (format, rest) = data.split_first_chunk()?;
        let (&shown, rest) = rest.split_first_chunk()?;
        Some((Self { format: Format::from_bytes(format), shown: f32::from_le_bytes(shown) }, rest))
    }

    pub(crate) fn to_bytes(&self) -> [u8; Self::BYTES] {
        let mut bytes = [0; Self::BYTES];
        bytes[..Format::BYTES].copy_from_slice(&self.format.to_bytes());
        bytes[Format::BYTES..].copy_from_slice(&self.shown.to_le_bytes());
        bytes
    }
}

impl<S: Source> Content for LabelOf<S> {
    fn fields(&mut self, fields: &mut Fields<'_>) {
        // Not as a size, which a game could set.
        fields.number(&mut self.size.width).number(&mut self.size.height);
        fields.number(&mut self.overflow).number(&mut self.revealed);
        #[cfg(feature = "shaping")]
        if S::HAS_IMAGES {
            fields.image(&mut self.image);
        }
    }

    fn bounds(&self) -> Rect {
        self.size.into()
    }

    fn overflow(&self) -> f32 {
        self.overflow
    }

    fn paint(&self, canvas: &mut Canvas<'_>) {
        let Some((Header { format, shown }, rest)) = Header::read(canvas.data()) else { return };
        S::with_glyphs(rest, |glyphs| {
            let layout = Layout { glyphs, format: format.size(shown), size: self.size };
            let end = first_hidden(glyphs, self.revealed);
            layout.paint(end, self.overflow, canvas);
            #[cfg(feature = "shaping")]
            S::images(rest).paint(self.image, &layout, end, self.overflow, canvas);
        });
    }
}

/// The index of the first glyph that is not revealed.
fn first_hidden(glyphs: &dyn Glyphs, share: f32) -> usize {
    if share >= 1.0 {
        return usize::MAX;
    }
    let is_letter = |&index: &usize| {
        let glyph = glyphs.get(index);
        glyph.has(Flags::STARTS_GRAPHEME) && !glyph.has(Flags::ENDS_PARAGRAPH)
    };
    let mut starts = (0..glyphs.count()).filter(is_letter);
    starts.nth((starts.clone().count() as f32 * share) as usize).unwrap_or(usize::MAX)
}

impl<S> Default for LabelOf<S> {
    fn default() -> Self {
        Self {
            size: Size::ZERO,
            overflow: 0.0,
            revealed: 1.0,
            #[cfg(feature = "shaping")]
            image: stagelet::Image::EMPTY,
            source: PhantomData,
        }
    }
}

impl<S> core::fmt::Debug for LabelOf<S> {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_struct("Label").field("size", &self.size).finish_non_exhaustive()
    }
}
