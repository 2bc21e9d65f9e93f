use stagelet::Error;

use super::MAX_ARGUMENTS;

/// The value of a message's text variable, such as a player's name. A message's function makes one
/// from a reference to either of these:
///
/// | | is written with | is refused if it has |
/// |---|---|---|
/// | a string | the baked alphabet, and a box for any other letter | more than [`MAX_BYTES`](Self::MAX_BYTES) |
/// | a `ShapedText` | its own fonts, in any script | an inline image |
///
/// It is only ever words: tags and braces in it show as they are, and a line break shows as a box. Its
/// direction is its own, and does not affect the words around it.
#[derive(Clone, Copy, Debug, Eq)]
pub struct TextArgument<'a>(pub(super) Kind<'a>);

/// Two are equal if a label would keep the same of them.
impl PartialEq for TextArgument<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0 || self.body().is_ok_and(|body| other.body() == Ok(body))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind<'a> {
    Plain(&'a str),
    #[cfg(feature = "shaping")]
    Shaped {
        /// Empty once it has been read back from a label, which keeps only its glyphs.
        text: &'a str,
        table: &'a [u8],
        has_images: bool,
    },
}

/// By the place of their variables among a message's arguments.
pub(super) type Texts<'a> = [Option<TextArgument<'a>>; MAX_ARGUMENTS];

impl TextArgument<'_> {
    /// The most UTF-8 in a string.
    pub const MAX_BYTES: usize = 64;

    /// Before each text in a label: the place of its variable, whether it is shaped, and its length.
    pub(super) const HEAD_BYTES: usize = 6;
}

impl<'a> TextArgument<'a> {
    pub(super) fn as_str(self) -> &'a str {
        match self.0 {
            Kind::Plain(text) => text,
            #[cfg(feature = "shaping")]
            Kind::Shaped { text, .. } => text,
        }
    }

    /// What a label keeps of it, and whether that is a table of glyphs.
    fn body(self) -> Result<(&'a [u8], bool), Error> {
        match self.0 {
            Kind::Plain(text) if text.len() > Self::MAX_BYTES => {
                Err(Error::Game("a text in a message has more than 64 bytes"))
            }
            Kind::Plain(text) => Ok((text.as_bytes(), false)),
            #[cfg(feature = "shaping")]
            Kind::Shaped { has_images: true, .. } => {
                Err(Error::Game("a text in a message has an inline image"))
            }
            #[cfg(feature = "shaping")]
            Kind::Shaped { table, .. } => Ok((table, true)),
        }
    }
}

/// Gives `write` the bytes of `texts`, a part at a time.
pub(super) fn write_texts(texts: &Texts<'_>, mut write: impl FnMut(&[u8])) -> Result<(), Error> {
    for (place, text) in (0..).zip(texts) {
        let Some(text) = text else { continue };
        let (body, is_shaped) = text.body()?;
        let [a, b, c, d] = (body.len() as u32).to_le_bytes();
        write(&[place, is_shaped.into(), a, b, c, d]);
        write(body);
    }
    Ok(())
}

pub(super) fn read_texts(mut bytes: &[u8]) -> Option<Texts<'_>> {
    let mut texts = Texts::default();
    while let Some(&[place, is_shaped, a, b, c, d]) = bytes.split_off(..TextArgument::HEAD_BYTES) {
        let body = bytes.split_off(..u32::from_le_bytes([a, b, c, d]) as usize)?;
        let kind = match is_shaped {
            #[cfg(feature = "shaping")]
            1 => Kind::Shaped { text: "", table: body, has_images: false },
            _ => Kind::Plain(str::from_utf8(body).ok()?),
        };
        *texts.get_mut(usize::from(place))? = Some(TextArgument(kind));
    }
    Some(texts)
}

impl<'a, T: AsRef<str> + ?Sized> From<&'a T> for TextArgument<'a> {
    fn from(text: &'a T) -> Self {
        Self(Kind::Plain(text.as_ref()))
    }
}

#[cfg(feature = "shaping")]
impl<'a> TextArgument<'a> {
    pub(crate) fn shaped(text: &'a str, table: &'a [u8], has_images: bool) -> Self {
        Self(Kind::Shaped { text, table, has_images })
    }
}
