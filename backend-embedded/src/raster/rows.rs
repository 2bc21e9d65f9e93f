use stagelet::PixelRect;

use super::coverage::Coverage;
use super::layout::Pixel;

/// The pixels of a block, within a buffer that may be wider.
pub(super) struct Rows<'a, P> {
    /// From the block's first pixel to its last.
    pixels: &'a mut [P],
    width: usize,
    stride: usize,
}

impl<'a, P> Rows<'a, P> {
    /// `pixels` holds `area`, which holds `block`, which is not empty.
    #[inline(always)]
    pub(super) fn new(pixels: &'a mut [P], area: PixelRect, block: PixelRect) -> Self {
        let (width, stride) = (distance(block.left, block.right), distance(area.left, area.right));
        let start = index(area, block);
        let length = (distance(block.top, block.bottom) - 1) * stride + width;
        Self { pixels: &mut pixels[start..start + length], width, stride }
    }

    #[inline(always)]
    pub(super) fn width(&self) -> usize {
        self.width
    }

    /// The pixel at the top left, if the one at the bottom right is the same.
    #[inline(always)]
    pub(super) fn flat_color(&self) -> Option<P>
    where
        P: Pixel,
    {
        let (&first, &last) = self.pixels.first().zip(self.pixels.last())?;
        (Pixel::bits(&[first]) == Pixel::bits(&[last])).then_some(first)
    }

    /// The same pixels as one long row, if they have no others between them.
    #[inline(always)]
    pub(super) fn joined(self) -> Self {
        let length = self.pixels.len();
        if self.width == self.stride {
            Self { width: length, stride: length, ..self }
        } else {
            self
        }
    }

    /// Gives each row, from the top.
    #[inline(always)]
    pub(super) fn each(&mut self, mut paint: impl FnMut(&mut [P])) {
        let (mut pixels, width, stride) = (&mut *self.pixels, self.width, self.stride);
        while let Some(row) = pixels.get_mut(..width) {
            paint(row);
            let Some(rest) = pixels.get_mut(stride..) else { return };
            pixels = rest;
        }
    }

    /// Gives the column and row of each span of `coverage`, whose block this is, and its pixels.
    #[inline(always)]
    pub(super) fn each_span(
        &mut self,
        coverage: &Coverage<'_>,
        paint: impl Fn(i16, i16, &mut [P]),
    ) {
        let PixelRect { left, top: mut y, .. } = coverage.block;
        self.each(|row| {
            let columns = coverage.columns(y);
            let span = (columns.start - left) as usize..(columns.end - left) as usize;
            paint(columns.start, y, &mut row[span]);
            y += 1;
        });
    }
}

/// Where the first pixel of `block` is among those of `area`, which holds it.
#[inline(always)]
pub(super) fn index(area: PixelRect, block: PixelRect) -> usize {
    distance(area.top, block.top) * distance(area.left, area.right)
        + distance(area.left, block.left)
}

#[inline(always)]
pub(super) fn distance(from: i16, to: i16) -> usize {
    usize::from((to - from) as u16)
}
