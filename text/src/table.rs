//! Shaped glyphs as bytes, the same in a node's data and in a firmware's flash.
//!
//! A table is three counts of 16 bits, and then that many runs, glyphs and offsets of outlines, and
//! the outlines. Numbers are little-endian. What a table lacks reads as nothing.

use stagelet::Color;

use crate::outline::{Outline, shorts};

bitflags::bitflags! {
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub(crate) struct Flags: u8 {
        /// It is the first of the glyphs that must stay together.
        const STARTS_CLUSTER = 1 << 0;
        /// The caret can stand before it. A ligature has a blank glyph for each further grapheme.
        const STARTS_GRAPHEME = 1 << 1;
        /// A line may break before it.
        const FOLLOWS_BREAK = 1 << 2;
        /// Letter spacing goes before it.
        const TAKES_SPACING = 1 << 3;
        /// It hangs past the end of a line.
        const IS_SPACE = 1 << 4;
        /// It shows only at the end of a line.
        const IS_SOFT_HYPHEN = 1 << 5;
        /// It is blank, and ends its paragraph. Every paragraph has one, so none is empty.
        const ENDS_PARAGRAPH = 1 << 6;
        const IN_RTL_PARAGRAPH = 1 << 7;
    }
}

/// Its lengths are in its run's units, with y down.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Glyph {
    /// Counts from 1. Zero is blank.
    pub(crate) outline: u16,
    pub(crate) run: u16,
    pub(crate) advance: i16,
    pub(crate) offset: (i16, i16),
    pub(crate) flags: Flags,
    /// Its bidirectional embedding level: odd for right to left.
    pub(crate) level: u8,
    /// In a message, the placeholder whose text has its run and outline, if that is a `ShapedText`.
    #[cfg(feature = "shaping")]
    pub(crate) placeholder: Option<u16>,
}

/// What the glyphs of one font and one style share. Its lengths are in the font's units.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Run {
    /// The ems of the label's size in one of those units.
    pub(crate) scale: f32,
    /// Each has half of the gap between lines.
    pub(crate) ascent: i16,
    pub(crate) descent: i16,
    /// How far below the baseline an underline starts, and its thickness.
    pub(crate) underline: (i16, i16),
    pub(crate) color: Option<Color>,
    pub(crate) is_underlined: bool,
}

impl Glyph {
    pub(crate) const BYTES: usize = 12;

    pub(crate) fn has(&self, flags: Flags) -> bool {
        self.flags.intersects(flags)
    }

    pub(crate) fn is_rtl(&self) -> bool {
        self.level % 2 == 1
    }

    fn from_bytes(bytes: &[u8; Self::BYTES]) -> Self {
        let [outline, run, advance, x, y] = shorts(bytes);
        let [.., flags, level] = *bytes;
        let flags = Flags::from_bits_retain(flags);
        Self {
            outline: outline as u16,
            run: run as u16,
            advance,
            offset: (x, y),
            flags,
            level,
            #[cfg(feature = "shaping")]
            placeholder: None,
        }
    }

    #[cfg(feature = "shaping")]
    pub(crate) fn to_bytes(self) -> [u8; Self::BYTES] {
        let Self { outline, run, advance, offset: (x, y), flags, level, .. } = self;
        let last = i16::from_le_bytes([flags.bits(), level]);
        bytes_of([outline as i16, run as i16, advance, x, y, last])
    }
}

impl Run {
    pub(crate) const BYTES: usize = 18;

    fn from_bytes(bytes: &[u8; Self::BYTES]) -> Self {
        let [ascent, descent, top, thickness] = shorts(bytes);
        let [.., s0, s1, s2, s3, r, g, b, a, has_color, underline] = *bytes;
        Self {
            scale: f32::from_le_bytes([s0, s1, s2, s3]),
            ascent,
            descent,
            underline: (top, thickness),
            color: (has_color != 0).then_some(Color::rgba(r, g, b, a)),
            is_underlined: underline != 0,
        }
    }

    #[cfg(feature = "shaping")]
    pub(crate) fn to_bytes(self) -> [u8; Self::BYTES] {
        let Self { scale, ascent, descent, underline: (top, thickness), color, is_underlined } =
            self;
        let ([s0, s1, s2, s3], Color { r, g, b, a }) =
            (scale.to_le_bytes(), color.unwrap_or_default());
        let mut bytes: [u8; Self::BYTES] = bytes_of([ascent, descent, top, thickness]);
        bytes[8..].copy_from_slice(&[
            s0,
            s1,
            s2,
            s3,
            r,
            g,
            b,
            a,
            color.is_some().into(),
            is_underlined.into(),
        ]);
        bytes
    }
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Table<'a> {
    runs: &'a [[u8; Run::BYTES]],
    glyphs: &'a [[u8; Glyph::BYTES]],
    /// Where in `outlines` each one ends.
    ends: &'a [[u8; 4]],
    outlines: &'a [u8],
}

impl<'a> Table<'a> {
    pub(crate) fn new(mut bytes: &'a [u8]) -> Self {
        let [runs, glyphs, outlines] = shorts(bytes.split_off(..6).unwrap_or_default());
        let (runs, glyphs) = (records(&mut bytes, runs), records(&mut bytes, glyphs));
        Self { runs, glyphs, ends: records(&mut bytes, outlines), outlines: bytes }
    }

    pub(crate) fn glyph_count(&self) -> usize {
        self.glyphs.len()
    }

    pub(crate) fn glyph(&self, index: usize) -> Glyph {
        self.glyphs.get(index).map(Glyph::from_bytes).unwrap_or_default()
    }

    pub(crate) fn run(&self, glyph: &Glyph) -> Run {
        self.runs.get(usize::from(glyph.run)).map(Run::from_bytes).unwrap_or_default()
    }

    pub(crate) fn outline(&self, glyph: &Glyph) -> Option<Outline<'a>> {
        let end = |number: u16| {
            let end = self.ends.get(usize::from(number.checked_sub(1)?))?;
            Some(u32::from_le_bytes(*end) as usize)
        };
        let stop = end(glyph.outline)?;
        self.outlines.get(end(glyph.outline - 1).unwrap_or(0)..stop).map(Outline)
    }
}

/// The glyphs of a text, in the order in which they are read.
pub(crate) trait Glyphs {
    fn run(&self, glyph: &Glyph) -> Run;

    fn outline(&self, glyph: &Glyph) -> Option<Outline<'_>>;

    fn count(&self) -> usize;

    fn get(&self, index: usize) -> Glyph;

    fn ellipsis(&self) -> Glyph;
}

/// A table of one text has its glyphs in order, and then an ellipsis.
impl Glyphs for Table<'_> {
    fn run(&self, glyph: &Glyph) -> Run {
        Table::run(self, glyph)
    }

    fn outline(&self, glyph: &Glyph) -> Option<Outline<'_>> {
        Table::outline(self, glyph)
    }

    fn count(&self) -> usize {
        self.glyph_count().saturating_sub(1)
    }

    fn get(&self, index: usize) -> Glyph {
        self.glyph(index)
    }

    fn ellipsis(&self) -> Glyph {
        self.glyph(self.count())
    }
}

fn records<'a, const N: usize>(bytes: &mut &'a [u8], count: i16) -> &'a [[u8; N]] {
    bytes.split_off(..usize::from(count as u16) * N).unwrap_or_default().as_chunks().0
}

#[cfg(feature = "shaping")]
fn bytes_of<const N: usize, const BYTES: usize>(shorts: [i16; N]) -> [u8; BYTES] {
    core::array::from_fn(|index| shorts.get(index / 2).map_or(0, |it| it.to_le_bytes()[index % 2]))
}
