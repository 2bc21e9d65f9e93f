//! A message, and its bytes in a label: its number, its language and its numbers, and then its texts.

use core::fmt;
use core::marker::PhantomData;

use stagelet::Error;

use super::argument::{Texts, read_texts, write_texts};
use super::catalog::has_texts;
use super::{Catalog, Language, MAX_ARGUMENTS, TextArgument};
use crate::label::Header;

/// Those of a message with no text.
const BYTES: usize = 4 + 4 * MAX_ARGUMENTS;
/// The most that strings add to them.
const STRING_BYTES: usize = MAX_ARGUMENTS * (TextArgument::HEAD_BYTES + TextArgument::MAX_BYTES);

/// A message of a [`Catalog`], with its variables, in no language yet. The module of the translations
/// has a function that makes each. It borrows its texts, and a label copies them.
#[must_use = "a message shows only once a `Translator` has put it on a label"]
pub struct Message<'a, C> {
    pub(super) index: u16,
    pub(super) numbers: [i32; MAX_ARGUMENTS],
    /// `None` unless it has one, which takes a single store to make.
    pub(super) texts: Option<Texts<'a>>,
    catalog: PhantomData<C>,
}

impl<'a, C> Message<'a, C> {
    /// For generated code. It is not part of the stable API.
    #[doc(hidden)]
    pub const fn new(index: u16, numbers: [i32; MAX_ARGUMENTS], texts: Option<Texts<'a>>) -> Self {
        Self { index, numbers, texts, catalog: PhantomData }
    }
}

impl<'a, C: Catalog> Message<'a, C> {
    /// Gives `visit` a label's data: room for its header, and then this message.
    pub(crate) fn with_bytes(
        &self,
        language: Language<C>,
        visit: impl FnOnce(&mut [u8]) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let ([low, high], [a, b, c, d]) =
            (self.index.to_le_bytes(), self.numbers.map(i32::to_le_bytes));
        let mut head = [0; Header::BYTES + BYTES];
        head[Header::BYTES..]
            .copy_from_slice([[low, high, language.index, 0], a, b, c, d].as_flattened());
        let Some(texts) = self.texts.as_ref().filter(|_| has_texts::<C>()) else {
            return visit(&mut head);
        };

        let (mut data, mut length) = ([0; Header::BYTES + BYTES + STRING_BYTES], 0);
        let mut write = |part: &[u8]| {
            if let Some(room) = data.get_mut(length..length + part.len()) {
                room.copy_from_slice(part);
            }
            length += part.len();
        };
        write(&head);
        write_texts(texts, write)?;
        // Only a `ShapedText` can need more.
        #[cfg(feature = "shaping")]
        if length > data.len() {
            let mut data = head.to_vec();
            write_texts(texts, |part| data.extend(part))?;
            return visit(&mut data);
        }
        visit(data.get_mut(..length).unwrap_or_default())
    }

    /// `bytes` follow a label's header.
    pub(super) fn from_bytes(bytes: &'a [u8]) -> Option<(Self, Language<C>)> {
        let (head, rest) = bytes.split_first_chunk::<BYTES>()?;
        let &[[low, high, language, _], a, b, c, d] = head.as_chunks().0 else { return None };
        let texts =
            if has_texts::<C>() && !rest.is_empty() { Some(read_texts(rest)?) } else { None };
        let (index, numbers) =
            (u16::from_le_bytes([low, high]), [a, b, c, d].map(i32::from_le_bytes));
        Some((Self::new(index, numbers, texts), Language::new(language)))
    }

    /// Likewise.
    pub(super) fn set_language(bytes: &mut [u8], language: Language<C>) {
        if let [_, _, index, ..] = bytes {
            *index = language.index;
        }
    }
}

impl<C> Clone for Message<'_, C> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<C> Copy for Message<'_, C> {}

impl<C> PartialEq for Message<'_, C> {
    fn eq(&self, other: &Self) -> bool {
        (self.index, self.numbers, self.texts) == (other.index, other.numbers, other.texts)
    }
}

impl<C> Eq for Message<'_, C> {}

impl<C> fmt::Debug for Message<'_, C> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Message").field(&self.index).field(&self.numbers).field(&self.texts).finish()
    }
}
