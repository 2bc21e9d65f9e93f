//! Text: what it says and how it is set. Lines are wrapped as they are needed, with no heap.

mod breaks;
mod content;
#[cfg(feature = "default-font")]
mod default_font;
mod line_index;
mod lines;
mod paint;
mod typeface;

pub(super) use content::IndexedText;
#[cfg(feature = "default-font")]
pub use default_font::{DefaultFont, FontSubset};
use typeface::Typeface;

use crate::art::Font;
use crate::color::Color;
use crate::fnv::Fnv;
use crate::geometry::Size;

/// Some words and their style. [`Node::text`](crate::Node::text) puts it on a stage.
///
/// Its top left corner is at the node's origin. A setting that is negative or not finite is
/// ignored.
///
/// ```
/// # #[cfg(feature = "default-font")] {
/// use stagelet::{Color, Text, TextAlign};
///
/// const HINT: Text = Text::new("").size(20.0).color(Color::BLACK).align(TextAlign::Center);
///
/// let hint = HINT.saying("Tap a coin to catch it").wrap(120.0);
/// assert!(hint.lines().eq(["Tap a coin", "to catch it"]));
/// assert!(hint.measure().width <= 120.0);
/// # }
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[must_use]
pub struct Text<'a> {
    pub(crate) words: &'a str,
    typeface: Typeface,
    size: f32,
    /// Infinite for text that breaks only where it says so.
    wrap: f32,
    line_spacing: f32,
    color: Color,
    align: TextAlign,
}

/// Where each line sits in its text's box.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum TextAlign {
    /// Against the left edge.
    #[default]
    Left,
    /// In the middle.
    Center,
    /// Against the right edge.
    Right,
}

impl<'a> Text<'a> {
    /// White words in `font`, at the size that it was made for.
    pub const fn with_font(font: &'static Font, words: &'a str) -> Self {
        Self::in_typeface(Typeface::baked(font), words)
    }

    const fn in_typeface(typeface: Typeface, words: &'a str) -> Self {
        Self {
            words,
            typeface,
            size: typeface.font.size,
            wrap: f32::INFINITY,
            line_spacing: 1.0,
            color: Color::WHITE,
            align: TextAlign::Left,
        }
    }

    /// Other words in the same style.
    pub const fn saying<'b>(self, words: &'b str) -> Text<'b> {
        let Self { typeface, size, wrap, line_spacing, color, align, .. } = self;
        Text { words, typeface, size, wrap, line_spacing, color, align }
    }

    /// Sets the height of the em in stage units, as `font-size` does in CSS.
    pub const fn size(self, size: f32) -> Self {
        Self { size: sound_or(size, self.size), ..self }
    }

    /// Sets the colour, which multiplies a coloured font's own.
    pub const fn color(self, color: Color) -> Self {
        Self { color, ..self }
    }

    /// Sets where each line sits in the box, which is as wide as the [wrap](Self::wrap) or else
    /// the widest line.
    pub const fn align(self, align: TextAlign) -> Self {
        Self { align, ..self }
    }

    /// Breaks lines to fit `width`: at spaces, after hyphens, and between Chinese, Japanese or
    /// Korean characters, but never so that a line starts with a closing mark. A word that is too
    /// long for a whole line is cut.
    pub const fn wrap(self, width: f32) -> Self {
        Self { wrap: sound_or(width, self.wrap), ..self }
    }

    /// Sets the step from line to line, as a multiple of the font's line height.
    pub const fn line_spacing(self, multiple: f32) -> Self {
        Self { line_spacing: sound_or(multiple, self.line_spacing), ..self }
    }

    /// The width of the widest line, and the height of them all. Empty text has one line.
    pub fn measure(&self) -> Size {
        let (widest, count) = (self.lines())
            .fold((0.0_f32, 0_usize), |(widest, n), line| (widest.max(self.width(line)), n + 1));
        let lines = 1.0 + (count - 1) as f32 * self.line_spacing;
        Size::new(widest, self.typeface.font.line_height * self.scale() * lines)
    }

    /// A font is known by its metrics, since its address differs by platform.
    fn hash(&self, hash: &mut Fnv) {
        let Self { words, typeface, size, wrap, line_spacing, color, align } = *self;
        let font = typeface.font;
        hash.bytes(words.as_bytes());
        hash.words(&[align as u32, font.glyphs.len() as u32]);
        hash.numbers(&[size, wrap, line_spacing, font.size, font.line_height]);
        hash.color(color);
    }

    /// Stage units for each of the font's.
    fn scale(&self) -> f32 {
        self.size / self.typeface.font.size
    }

    fn width(&self, line: &str) -> f32 {
        self.typeface.place(line).last().map_or(0.0, |last| last.end * self.scale())
    }
}

const fn sound_or(value: f32, otherwise: f32) -> f32 {
    if value >= 0.0 && value.is_finite() { value } else { otherwise }
}
