use crate::art::Image;
use crate::content::stored::ContentKind;
use crate::content::{ContentData, NineSlice, SizedSprite, StoredContent, Tiled};
use crate::error::Error;
use crate::geometry::{Insets, Point, Size};

static SIZED_SPRITE: ContentKind = ContentKind::new("sprite", |stored, _, visit| {
    if let ContentData::SizedSprite(sprite) = &mut stored.data {
        visit(sprite);
    }
});

impl SizedSprite {
    pub(crate) fn stored(self) -> StoredContent {
        StoredContent::new(ContentData::SizedSprite(self), &SIZED_SPRITE)
    }
}

static NINE_SLICE: ContentKind = ContentKind::new("nine-slice", |stored, _, visit| {
    if let ContentData::NineSlice(panel) = &mut stored.data {
        visit(panel);
    }
});

impl NineSlice {
    pub(crate) fn stored(image: Image, borders: Option<Insets>, size: Size) -> StoredContent {
        StoredContent::new(ContentData::NineSlice(Self { image, borders, size }), &NINE_SLICE)
    }
}

static TILED: ContentKind = ContentKind::new("tiled sprite", |stored, _, visit| {
    if let ContentData::Tiled(tiled) = &mut stored.data {
        visit(tiled);
    }
});

impl Tiled {
    pub(crate) fn stored(image: Image, size: Size) -> StoredContent {
        StoredContent::new(ContentData::Tiled(Self { image, size, offset: Point::ZERO }), &TILED)
    }
}

impl StoredContent {
    pub(crate) fn with_tile_offset(&self, offset: Point) -> Result<ContentData, Error> {
        let ContentData::Tiled(tiled) = self.data else { return Err(Error::WrongKind) };
        Ok(ContentData::Tiled(if offset.is_finite() { Tiled { offset, ..tiled } } else { tiled }))
    }
}
