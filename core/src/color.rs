/// An sRGB colour with straight alpha, as in CSS.
///
/// ```
/// use stagelet::Color;
///
/// let glass = Color::hex(0xff8000).with_alpha(128);
/// assert_eq!(glass.premultiplied(), [128, 64, 0, 128]);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Color {
    /// Red.
    pub r: u8,
    /// Green.
    pub g: u8,
    /// Blue.
    pub b: u8,
    /// Opacity: 255 hides what is behind.
    pub a: u8,
}

impl Color {
    /// Opaque white. As a tint it changes nothing.
    pub const WHITE: Self = Self::hex(0xff_ffff);
    /// Opaque black.
    pub const BLACK: Self = Self::hex(0);
    /// No colour at all.
    pub const TRANSPARENT: Self = Self::rgba(0, 0, 0, 0);

    /// An opaque colour.
    pub const fn rgb(r: u8, g: u8, b: u8) -> Self {
        Self::rgba(r, g, b, 255)
    }

    /// A colour with an opacity.
    pub const fn rgba(r: u8, g: u8, b: u8, a: u8) -> Self {
        Self { r, g, b, a }
    }

    /// The opaque colour `0xRRGGBB`.
    pub const fn hex(rgb: u32) -> Self {
        let [_, r, g, b] = rgb.to_be_bytes();
        Self::rgb(r, g, b)
    }

    /// The same colour with another opacity.
    #[must_use]
    pub const fn with_alpha(self, a: u8) -> Self {
        Self { a, ..self }
    }

    /// Red, green and blue, each multiplied by the opacity, and then the opacity.
    #[inline(always)]
    pub const fn premultiplied(self) -> [u8; 4] {
        let (word, a) = (self.word(), self.a);
        if a == 255 { word } else { product(word, Self::rgba(a, a, a, 255).word()) }.to_le_bytes()
    }

    /// The product of two colours, channel by channel.
    #[inline(always)]
    pub(crate) fn tinted(self, tint: Self) -> Self {
        let (color, tint) = (self.word(), tint.word());
        Self::from_word(if tint == u32::MAX { color } else { product(color, tint) })
    }

    /// Most colours pass through unchanged, which is cheaper in one piece.
    #[inline(always)]
    pub(crate) const fn word(self) -> u32 {
        u32::from_le_bytes([self.r, self.g, self.b, self.a])
    }

    #[inline(always)]
    pub(crate) const fn from_word(word: u32) -> Self {
        let [r, g, b, a] = word.to_le_bytes();
        Self { r, g, b, a }
    }
}

#[cold]
#[inline(never)]
const fn product(color: u32, tint: u32) -> u32 {
    let ([r, g, b, a], by) = (color.to_le_bytes(), tint.to_le_bytes());
    u32::from_le_bytes([scale(r, by[0]), scale(g, by[1]), scale(b, by[2]), scale(a, by[3])])
}

/// `value · factor / 255`, rounded.
#[inline]
const fn scale(value: u8, factor: u8) -> u8 {
    let product = value as u32 * factor as u32 + 128;
    ((product + (product >> 8)) >> 8) as u8
}

/// How a node's colours combine with what is behind it.
///
/// In the formulas, `s` is the node's premultiplied colour, `α` its opacity and `d` the colour
/// behind.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Blend {
    /// Paints over: `s + d·(1 − α)`. A node with this mode takes its parent's.
    #[default]
    Normal,
    /// Lightens, for glows and sparks: `s + d`.
    Add,
    /// Darkens, for shadows: `s·d + d·(1 − α)`.
    Multiply,
}
