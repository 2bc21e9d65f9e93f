//! A game's own kind of content, which is stored as its fields.

use super::fields::Constant;
use super::{Content, Field, Fields};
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

    pub(super) fn words_mut(&mut self) -> &mut [u32] {
        match self {
            Self::Words(words) => words,
            Self::WithImage(_, words) => words,
            Self::WithConstant(_, words) | Self::WithImages(_, words) => words,
        }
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
