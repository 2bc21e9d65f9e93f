//! A constructor of [`Node`] for each kind of content.

use super::{Node, NodeKind, insert};
use crate::art::Image;
use crate::color::Color;
use crate::content::exports::{BoxShadow, Shape, Text};
use crate::content::{Content, NineSlice, PackedFields, SPRITES, SizedSprite, SolidRect};
use crate::content::{StoredContent, Tiled};
use crate::geometry::{Insets, Size};

impl Node {
    /// A node that shows an image, with the image's pivot at its origin.
    pub fn sprite(image: impl Into<Image>) -> Self {
        SPRITES.mark_used();
        Self::new(NodeKind::Sprite(image.into()))
    }

    /// A sprite that stretches whatever image it shows to `size`. Unlike a scale, that leaves its
    /// children alone, and a tween of its scale still ends at 1. It takes one of the
    /// [contents](crate::Pool::Contents).
    pub fn sized_sprite(image: impl Into<Image>, size: impl Into<Size>) -> Self {
        let size = size.into().finite_or_zero();
        Self::with_content(SizedSprite { image: image.into(), size }.stored())
    }

    /// A rectangle of one colour, with its top left corner at its origin. A transparent one still
    /// takes touches.
    pub fn rect(size: impl Into<Size>, color: Color) -> Self {
        Self::new(NodeKind::Rect(SolidRect::new(size.into(), color)))
    }

    /// An image stretched to `size`, but for its [borders](Image::borders), with its top left
    /// corner at the origin. Borders that don't fit in `size` shrink.
    pub fn nine_slice(image: impl Into<Image>, size: impl Into<Size>) -> Self {
        Self::with_content(NineSlice::stored(image.into(), None, size.into()))
    }

    /// Like [`nine_slice`](Self::nine_slice), for an image whose file gave it no borders. One that
    /// is negative or not finite counts as zero, and two that overlap shrink until they meet.
    ///
    /// ```
    /// # use stagelet::{Image, Insets, Node, art::Picture};
    /// # static PANEL: Image = Image::new(&Picture::baked(48.0, 48.0, 1, 0));
    /// let dialog = Node::nine_slice_with(PANEL, Insets::uniform(16.0), (400.0, 240.0));
    /// ```
    pub fn nine_slice_with(
        image: impl Into<Image>,
        borders: Insets,
        size: impl Into<Size>,
    ) -> Self {
        Self::with_content(NineSlice::stored(image.into(), Some(borders), size.into()))
    }

    /// An image repeated over `size`, with its top left corner at the origin.
    ///
    /// Only the tiles that show cost anything, so it can be far larger than the screen. Tiles
    /// that would be less than two pixels across are drawn at two.
    ///
    /// ```
    /// # use stagelet::{Image, Node, Stage, Storage, art::{Art, Picture}};
    /// # static CLOUDS: Image = Image::new(&Picture::baked(64.0, 64.0, 1, 0));
    /// # let mut storage = Storage::<8>::new();
    /// # let mut stage = Stage::new(&mut storage, Art::NONE);
    /// # let distance = 1000.0;
    /// let sky = stage.add(stage.root(), Node::tiled(CLOUDS, (640.0, 128.0)))?;
    /// stage.edit(sky)?.set_tile_offset((-0.3 * distance, 0.0))?;
    /// # Ok::<(), stagelet::Error>(())
    /// ```
    pub fn tiled(image: impl Into<Image>, size: impl Into<Size>) -> Self {
        Self::with_content(Tiled::stored(image.into(), size.into()))
    }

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
        Self::with_content(text.into().stored())
    }

    /// A node that shows a [`Shape`]. Its box is the one around the fill and the stroke.
    pub fn shape(shape: Shape) -> Self {
        Self::with_content(shape.stored())
    }

    /// A node that shows a [`BoxShadow`]. It takes one of the [contents](crate::Pool::Contents).
    pub fn box_shadow(shadow: BoxShadow) -> Self {
        Self::content(shadow)
    }

    /// A node that shows a game's own kind of [`Content`]. It takes one of the
    /// [contents](crate::Pool::Contents).
    ///
    /// Adding it fails with [`Error::TooManyFields`](crate::Error::TooManyFields) if its
    /// [`Fields`](crate::content::Fields) don't fit.
    pub fn content<T: Content + Default + 'static>(mut content: T) -> Self {
        match PackedFields::pack(&mut content) {
            Ok(packed) => Self::with_content(packed.stored::<T>()),
            Err(_) => Self::with_too_many_fields(),
        }
    }

    const fn with_content(content: StoredContent) -> Self {
        Self { content: Some(content), insert: insert::pooled, ..Self::new(NodeKind::GROUP) }
    }

    /// A node that can't be added.
    const fn with_too_many_fields() -> Self {
        Self { has_too_many_fields: true, insert: insert::pooled, ..Self::new(NodeKind::GROUP) }
    }
}
