use crate::content::shape::{Shape, ShapeContent};
use crate::content::stored::ContentKind;
use crate::content::{ContentData, StoredContent};

static KIND: ContentKind = ContentKind::new("shape", |stored, bytes, visit| {
    let measured = stored.bounds();
    if let ContentData::Shape(shape) = &mut stored.data {
        visit(&mut ShapeContent { shape, bytes, measured });
    }
});

impl Shape {
    #[inline]
    pub(crate) fn stored(self) -> StoredContent {
        StoredContent::new(ContentData::Shape(self), &KIND)
    }
}
