//! A game's own kind of content, which is stored as its fields.

use core::any::TypeId;

use super::fields::Constant;
use super::stored::{ContentKind, Visitor};
use super::{Content, ContentData, Field, Fields, StoredContent};
use crate::art::Image;
use crate::error::Error;

/// What fits in the room that a shape takes, so that other games' contents are no larger for it.
pub(crate) const MOST_WORDS: usize = 12;
const MOST_WORDS_BESIDE_AN_IMAGE: usize = 7;
const MOST_WORDS_BESIDE_A_CONSTANT: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum PackedFields {
    Words([u32; MOST_WORDS]),
    WithImage(Image, [u32; MOST_WORDS_BESIDE_AN_IMAGE]),
    WithConstant(Option<Constant>, [u32; MOST_WORDS_BESIDE_A_CONSTANT]),
    WithImages(&'static [Image], [u32; MOST_WORDS_BESIDE_A_CONSTANT]),
}

impl PackedFields {
    pub(crate) fn pack(content: &mut dyn Content) -> Result<Self, Error> {
        let (mut words, mut packed, mut others) = ([0; MOST_WORDS], None, 0_usize);
        let visit = &mut |other: Field<'_>| {
            others = others.saturating_add(1);
            packed = match other {
                Field::Image(image) => Some(Self::WithImage(*image, [0; _])),
                Field::Constant(constant) => Some(Self::WithConstant(*constant, [0; _])),
                Field::Images(images) => Some(Self::WithImages(images, [0; _])),
                _ => None,
            };
        };
        let mut fields = Fields { loaded: [].iter(), stored: Some((&mut words, 0)), visit };
        content.fields(&mut fields);
        let count = fields.stored.map_or(0, |(_, count)| count);
        let Some(mut packed) = packed else {
            return if count <= MOST_WORDS {
                Ok(Self::Words(words))
            } else {
                Err(Error::TooManyFields)
            };
        };
        let room = packed.words_mut();
        let fits = count <= room.len() && others <= 1;
        room.iter_mut().zip(words).for_each(|(place, word)| *place = word);
        if fits { Ok(packed) } else { Err(Error::TooManyFields) }
    }

    #[inline(always)]
    pub(crate) fn stored<T: Content + Default + 'static>(self) -> StoredContent {
        let kind = const {
            &ContentKind {
                custom: Some(&CustomKind {
                    type_id: TypeId::of::<T>(),
                    unpack: |packed, visit| visit(&mut packed.unpack::<T>()),
                }),
                ..ContentKind::new("custom node", open)
            }
        };
        StoredContent::new(ContentData::Custom(self), kind)
    }

    #[inline(always)]
    pub(crate) fn unpack<T: Content + Default>(&self) -> T {
        let mut content = T::default();
        self.fill(&mut content);
        content
    }

    #[inline(never)]
    fn fill(&self, content: &mut dyn Content) {
        let visit = &mut |other: Field<'_>| match (other, *self) {
            (Field::Image(it), Self::WithImage(image, _)) => *it = image,
            (Field::Constant(it), Self::WithConstant(constant, _)) => *it = constant,
            (Field::Images(it), Self::WithImages(images, _)) => *it = images,
            _ => {}
        };
        content.fields(&mut Fields { loaded: self.words().iter(), stored: None, visit });
    }

    #[inline(always)]
    fn words(&self) -> &[u32] {
        match self {
            Self::Words(words) => words,
            Self::WithImage(_, words) => words,
            Self::WithConstant(_, words) | Self::WithImages(_, words) => words,
        }
    }

    fn words_mut(&mut self) -> &mut [u32] {
        match self {
            Self::Words(words) => words,
            Self::WithImage(_, words) => words,
            Self::WithConstant(_, words) | Self::WithImages(_, words) => words,
        }
    }
}

/// What is particular to one of a game's types.
#[derive(Debug)]
pub(super) struct CustomKind {
    type_id: TypeId,
    /// Shows the visitor the value that has these fields.
    pub(super) unpack: fn(&PackedFields, Visitor<'_>),
}

fn open(stored: &mut StoredContent, _: &[u8], visit: Visitor<'_>) {
    if let (ContentData::Custom(packed), Some(kind)) = (&mut stored.data, stored.kind.custom) {
        (kind.unpack)(&{ *packed }, &mut |content| {
            visit(content);
            *packed = PackedFields::pack(content).unwrap_or(*packed);
        });
    }
}

/// Which of its words holds the number that `field` picks, if `T` lists it.
pub(crate) fn word_of<T: Content + Default>(field: fn(&mut T) -> &mut f32) -> Option<usize> {
    let [zero, one] = [0.0, 1.0].map(|value| {
        let mut content = T::default();
        *field(&mut content) = value;
        PackedFields::pack(&mut content).ok()
    });
    let mut pairs = zero.as_ref()?.words().iter().zip(one.as_ref()?.words());
    pairs.position(|(zero, one)| zero != one)
}

impl StoredContent {
    pub(crate) fn is_custom(&self) -> bool {
        self.kind.custom.is_some()
    }

    /// Its fields, if they are those of a `T`.
    #[inline]
    pub(crate) fn fields_of<T: 'static>(&self) -> Option<&PackedFields> {
        self.packed(TypeId::of::<T>())
    }

    fn packed(&self, type_id: TypeId) -> Option<&PackedFields> {
        let ContentData::Custom(packed) = &self.data else { return None };
        (self.kind.custom?.type_id == type_id).then_some(packed)
    }

    /// A [word](word_of) of a game's own kind as a number, having replaced it if there is a `new` one.
    pub(crate) fn replace_word(
        &mut self,
        type_id: TypeId,
        word: usize,
        new: Option<f32>,
    ) -> Option<f32> {
        let mut packed = *self.packed(type_id)?;
        let word = packed.words_mut().get_mut(word)?;
        let old = core::mem::replace(word, new.map_or(*word, f32::to_bits));
        self.data = ContentData::Custom(packed);
        Some(f32::from_bits(old))
    }
}
