//! Content as the pool holds it.
//!
//! With no heap and no `unsafe`, only an enum can hold values of several types. Matching on it to
//! paint would link every kind into every game, so a kind is reached through the [`ContentKind`]
//! that only its constructor names.

use core::any::TypeId;
use core::fmt;

use super::custom::PackedFields;
use super::nine_slice::NineSlice;
use super::shape::Shape;
use super::text::IndexedText;
use super::tiled::Tiled;
use super::{Content, Field, Fields, SizedSprite};
use crate::draw::Brush;
use crate::feature::Feature;
use crate::fnv::Fnv;
use crate::geometry::Rect;
use crate::store::{ByteStore, ByteWriter, Span};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum ContentData {
    NineSlice(NineSlice),
    Tiled(Tiled),
    SizedSprite(SizedSprite),
    Shape(Shape),
    Text(IndexedText),
    Custom(PackedFields),
}

/// Marked by the first content whose kind has a [`Prepare`].
pub(crate) static PREPARED_KINDS: Feature = Feature::new();

type Prepare = for<'b> fn(&ContentData, &[u8], &dyn Fn() -> Brush<'b>) -> Option<ContentData>;

pub(super) type Visitor<'v> = &'v mut dyn FnMut(&mut dyn Content);

#[derive(Debug)]
pub(super) struct ContentKind {
    /// As messages name it.
    pub(super) name: &'static str,
    /// Shows the visitor the content that an entry and its bytes stand for, and keeps its changes.
    pub(super) open: fn(&mut StoredContent, &[u8], Visitor<'_>),
    /// Lets the kind cache what the strips of one frame would each work out.
    pub(super) prepare: Option<Prepare>,
    /// The game's type, for its own kind.
    pub(super) custom: Option<&'static CustomKind>,
}

/// What is particular to one of a game's types.
#[derive(Debug)]
pub(super) struct CustomKind {
    pub(super) type_id: TypeId,
    /// Shows the visitor the value that has these fields.
    pub(super) unpack: fn(&PackedFields, Visitor<'_>),
}

impl ContentKind {
    pub(super) const fn new(
        name: &'static str,
        open: fn(&mut StoredContent, &[u8], Visitor<'_>),
    ) -> Self {
        Self { name, open, prepare: None, custom: None }
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct StoredContent {
    pub(crate) data: ContentData,
    pub(super) kind: &'static ContentKind,
    /// Its words, its path or the game's data, if those are in the byte store.
    pub(crate) bytes: Option<Span>,
    bounds: Rect,
}

// A firmware's RAM holds a pool of these, whatever kinds it uses.
#[cfg(target_pointer_width = "32")]
const _: () = assert!(size_of::<StoredContent>() <= 84);

impl StoredContent {
    pub(super) fn new(data: ContentData, kind: &'static ContentKind) -> Self {
        let mut content = Self { data, kind, bytes: None, bounds: Rect::ZERO };
        content.measure(&[]);
        content
    }

    pub(crate) fn name(&self) -> &'static str {
        self.kind.name
    }

    /// As it was last [measured](Self::measure).
    #[inline]
    pub(crate) fn bounds(&self) -> Rect {
        self.bounds
    }

    pub(crate) fn bytes_in<'s>(&self, store: &'s ByteStore<'_>) -> &'s [u8] {
        self.bytes.map_or(&[], |span| store.get(span))
    }

    /// Shows `read` the content itself.
    #[inline(never)]
    pub(crate) fn read(&self, bytes: &[u8], read: Visitor<'_>) {
        match (&self.data, self.kind.custom) {
            (ContentData::Custom(packed), Some(kind)) => (kind.unpack)(packed, read),
            _ => (self.kind.open)(&mut { *self }, bytes, read),
        }
    }

    /// Must follow any change to its data or its bytes.
    pub(crate) fn measure(&mut self, bytes: &[u8]) {
        if let ContentData::Text(text) = &mut self.data {
            text.forget_lines();
        }
        let mut bounds = Rect::ZERO;
        self.read(bytes, &mut |content| bounds = content.bounds());
        self.bounds = if bounds.is_finite() { bounds } else { Rect::ZERO };
    }

    /// Its data with what its kind caches for a frame's painting, if there is any such thing.
    pub(crate) fn prepared<'b>(
        &self,
        store: &ByteStore<'_>,
        brush: &dyn Fn() -> Brush<'b>,
    ) -> Option<ContentData> {
        (self.kind.prepare?)(&self.data, self.bytes_in(store), brush)
    }

    /// The first field that `pick` accepts.
    pub(crate) fn field<T: Copy>(&self, pick: fn(Field<'_>) -> Option<&mut T>) -> Option<T> {
        { *self }.replace_field(pick, None)
    }

    /// Gives that field, having replaced it if there is a `new` value.
    pub(crate) fn replace_field<T: Copy>(
        &mut self,
        pick: fn(Field<'_>) -> Option<&mut T>,
        new: Option<T>,
    ) -> Option<T> {
        let mut old = None;
        self.visit_fields(&mut |field| {
            if let Some(field) = pick(field).filter(|_| old.is_none()) {
                old = Some(core::mem::replace(field, new.unwrap_or(*field)));
            }
        });
        old
    }

    fn visit_fields(&mut self, visit: &mut dyn FnMut(Field<'_>)) {
        (self.kind.open)(self, &[], &mut |content| {
            content.fields(&mut Fields { loaded: [].iter(), stored: None, visit })
        });
    }

    pub(crate) fn hash(&self, bytes: &[u8], hash: &mut Fnv) {
        hash.bytes(self.kind.name.as_bytes());
        hash.rect(self.bounds);
        hash.bytes(bytes);
        { *self }.visit_fields(&mut |field| match field {
            Field::Number(number) => hash.numbers(&[*number]),
            Field::Integer(integer) => hash.word(*integer),
            Field::Flag(flag) => hash.word((*flag).into()),
            Field::Color(color) => hash.color(*color),
            Field::Size(size) => hash.rect((*size).into()),
            Field::Image(image) => image.hash(hash),
            Field::Images(images) => images.iter().for_each(|image| image.hash(hash)),
            Field::Constant(_) => {}
        });
        // These have settings of types that are not fields.
        match &self.data {
            ContentData::NineSlice(panel) => panel.hash(hash),
            ContentData::Shape(shape) => shape.hash(hash),
            ContentData::Text(text) => text.hash(hash),
            ContentData::Tiled(_) | ContentData::SizedSprite(_) | ContentData::Custom(_) => {}
        }
    }
}

/// What becomes of a node's stored bytes when its content changes.
pub(crate) enum Bytes<'f> {
    Keep,
    Free,
    Replace(&'f dyn Fn(&mut ByteWriter<'_, '_>) -> fmt::Result),
}
