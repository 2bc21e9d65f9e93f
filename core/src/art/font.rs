use super::Image;

/// Glyphs and their spacing, in logical units at the size that the font was made for.
///
/// `stagelet-assets` bakes these, and [`Text::with_font`](crate::Text::with_font) uses one.
///
/// ```
/// use stagelet::Text;
/// use stagelet::art::{Font, Glyph};
/// # static ONE: stagelet::Image = stagelet::Image::EMPTY;
///
/// static TALLY: Font = Font::new(8.0, 8.0, &[Glyph::blank(' ', 3.0), Glyph::new('1', 4.0, ONE)]);
/// assert_eq!(Text::with_font(&TALLY, "11 1").measure().width, 15.0);
/// ```
#[derive(Debug)]
pub struct Font {
    pub(crate) size: f32,
    pub(crate) line_height: f32,
    pub(crate) glyphs: &'static [Glyph],
    pub(crate) kerning: &'static [Kerning],
    /// A bit for the first character of each pair, modulo 128. Most searches end here.
    kerned: [u8; 16],
    pub(crate) replacement: Option<&'static Glyph>,
}

impl Font {
    /// A font of `size` units to the em. `glyphs` must be sorted by character.
    pub const fn new(size: f32, line_height: f32, glyphs: &'static [Glyph]) -> Self {
        Self { size, line_height, glyphs, kerning: &[], kerned: [0; 16], replacement: None }
    }

    /// Adds kerning, which must be sorted by first and then second character.
    #[must_use]
    pub const fn with_kerning(mut self, pairs: &'static [Kerning]) -> Self {
        (self.kerning, self.kerned) = (pairs, [0; 16]);
        let mut rest = pairs;
        while let [(first, ..), later @ ..] = rest {
            self.kerned[*first as usize / 8 % 16] |= 1 << (*first as usize % 8);
            rest = later;
        }
        self
    }

    #[inline(always)]
    pub(crate) fn may_kern_after(&self, first: char) -> bool {
        self.kerned[first as usize / 8 % 16] >> (first as usize % 8) & 1 == 1
    }

    /// Sets what shows for a character that the font lacks.
    #[must_use]
    pub const fn with_replacement(mut self, glyph: &'static Glyph) -> Self {
        self.replacement = Some(glyph);
        self
    }
}

/// How one character looks, and how far it moves the pen.
#[derive(Debug)]
pub struct Glyph {
    pub(crate) character: char,
    pub(crate) advance: f32,
    pub(crate) ink: Ink,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Ink {
    Blank,
    Image(Image),
    #[cfg(feature = "default-font")]
    Outline(&'static GlyphOutline),
}

/// A point of a contour, from the contour's start: twice its x, plus one if it is a control point,
/// and its y. Halfway between two control points the contour passes through a point not listed.
#[cfg(feature = "default-font")]
pub(crate) type ContourPoint = (i16, i16);

/// An outline of the default font, from the pen on the baseline.
#[cfg(feature = "default-font")]
#[derive(Debug)]
pub(crate) struct GlyphOutline {
    pub(crate) character: char,
    /// Left, top, right and bottom.
    pub(crate) bounds: [i16; 4],
    /// Each with the place where it starts.
    pub(crate) contours: &'static [((i16, i16), &'static [ContourPoint])],
}

impl Glyph {
    /// A glyph whose image has its pivot at the pen, on the top edge of the line.
    pub const fn new(character: char, advance: f32, image: Image) -> Self {
        Self { character, advance, ink: Ink::Image(image) }
    }

    /// A glyph that shows nothing, such as a space.
    pub const fn blank(character: char, advance: f32) -> Self {
        Self { character, advance, ink: Ink::Blank }
    }
}

/// Two characters in order, and how much further apart they sit.
pub type Kerning = (char, char, f32);
