//! A glyph's outline as bytes: the sides of its box, and then a verb and the points of each step.

use stagelet::Rect;
use stagelet::content::GlyphStep;

/// The number of a curve's verb is that of its points.
pub(crate) const CLOSE: u8 = 0;
pub(crate) const LINE: u8 = 1;
pub(crate) const QUADRATIC: u8 = 2;
pub(crate) const CUBIC: u8 = 3;
pub(crate) const MOVE: u8 = 4;

/// In its font's units, from the pen on the baseline, with y down.
#[derive(Clone, Copy)]
pub(crate) struct Outline<'a>(pub(crate) &'a [u8]);

impl<'a> Outline<'a> {
    pub(crate) fn bounds(self) -> Rect {
        let [left, top, right, bottom] = shorts(self.0).map(f32::from);
        Rect::new(left, top, right - left, bottom - top)
    }

    pub(crate) fn steps(self) -> Steps<'a> {
        Steps(self.0.get(8..).unwrap_or_default())
    }
}

#[derive(Clone)]
pub(crate) struct Steps<'a>(&'a [u8]);

impl Iterator for Steps<'_> {
    type Item = GlyphStep;

    fn next(&mut self) -> Option<GlyphStep> {
        let verb = *self.0.split_off_first()?;
        let mut point = || {
            let (&[a, b, c, d], rest) = self.0.split_first_chunk()?;
            self.0 = rest;
            Some([i16::from_le_bytes([a, b]), i16::from_le_bytes([c, d])])
        };
        Some(match verb {
            MOVE => GlyphStep::Move(point()?),
            LINE => GlyphStep::Line(point()?),
            QUADRATIC => GlyphStep::Quadratic(point()?, point()?),
            CUBIC => GlyphStep::Cubic(point()?, point()?, point()?),
            CLOSE => GlyphStep::Close,
            _ => return None,
        })
    }
}

/// The first numbers of `bytes`, or zeros.
#[inline]
pub(crate) fn shorts<const N: usize>(bytes: &[u8]) -> [i16; N] {
    let pairs = bytes.as_chunks().0;
    core::array::from_fn(|index| pairs.get(index).map_or(0, |&pair| i16::from_le_bytes(pair)))
}
