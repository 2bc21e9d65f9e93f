//! The font that needs no set-up. The build script takes its outlines from DejaVu Sans.

mod paint;
#[macro_use]
mod subset;

use paint::paint_line;
pub use subset::FontSubset;

use super::Text;
use super::typeface::Typeface;
use crate::art::{ContourPoint, Font, Glyph, GlyphOutline, Ink, Kerning};

// Defines the metrics, `GLYPHS` and `KERNING` in order, `REPLACEMENT`, and `LATIN_1_CHARACTERS`.
include!(concat!(env!("OUT_DIR"), "/font.rs"));

static LATIN_1: DefaultFont = default_font!(LATIN_1_CHARACTERS);
static EUROPEAN: DefaultFont = DefaultFont::of(&GLYPHS, &KERNING);

/// The characters of the default font that a program has chosen to carry, with
/// [`default_font!`](crate::default_font).
#[derive(Debug)]
pub struct DefaultFont(Font);

impl DefaultFont {
    #[doc(hidden)]
    pub const fn of(glyphs: &'static [Glyph], kerning: &'static [Kerning]) -> Self {
        let font = Font::new(UNITS_PER_EM, LINE_HEIGHT, glyphs);
        Self(font.with_kerning(kerning).with_replacement(&REPLACEMENT))
    }
}

impl<'a> Text<'a> {
    /// White words in the default font, 24 units to the em.
    ///
    /// It links ASCII, Latin-1, curly quotes, dashes, arrows and `€`; [`european`](Self::european)
    /// has the rest. The font is drawn from outlines, so it is sharp at any size. A game that never
    /// asks for it does not carry it.
    ///
    /// # Licence
    ///
    /// Its outlines are those of DejaVu Sans. A game that uses it must pass on
    /// [`DEFAULT_FONT_LICENCE`](Text::DEFAULT_FONT_LICENCE).
    pub const fn new(words: &'a str) -> Self {
        Self::with_default_font(&LATIN_1, words)
    }

    /// Like [`new`](Self::new), with all of the default font: the Latin, Greek and Cyrillic of
    /// Europe.
    ///
    /// ```
    /// let cities = stagelet::Node::text(stagelet::Text::european("Łódź, Αθήνα, Київ"));
    /// ```
    pub const fn european(words: &'a str) -> Self {
        Self::with_default_font(&EUROPEAN, words)
    }

    /// Like [`new`](Self::new), with only the characters that were given to
    /// [`default_font!`](crate::default_font).
    pub const fn with_default_font(font: &'static DefaultFont, words: &'a str) -> Self {
        Self::in_typeface(Typeface { font: &font.0, paint_line }, words).size(24.0)
    }

    /// The notices that must go with any program that uses the default font, for its credits or
    /// its documentation.
    pub const DEFAULT_FONT_LICENCE: &'static str =
        include_str!(concat!(env!("OUT_DIR"), "/font-licence.txt"));
}

/// The words in the default font.
impl<'a> From<&'a str> for Text<'a> {
    fn from(words: &'a str) -> Self {
        Self::new(words)
    }
}
