//! How a rasteriser hands over coverage.

use crate::geometry::PixelRect;

/// Takes the pixels of a [`Figure`](crate::backend::Figure), with how much of each is covered, out of 255.
/// No pixel comes twice.
///
/// A closure is one that takes only blocks.
pub trait Blitter {
    /// Takes a block whose pixels all have this coverage. It is not empty, and that is not zero.
    fn block(&mut self, block: PixelRect, coverage: u8);

    /// Takes a lone pixel, as most of an edge's are. By default it becomes a block.
    #[inline]
    fn pixel(&mut self, x: i16, y: i16, coverage: u8) {
        self.block(PixelRect::new(x, y, x.saturating_add(1), y.saturating_add(1)), coverage);
    }

    /// Takes a block with anti-aliased ends, which saves a call for each of their pixels. By default
    /// it becomes blocks.
    fn scanline(&mut self, line: &Scanline<'_>) {
        line.blocks(&mut |block, coverage| self.block(block, coverage));
    }
}

impl<F: FnMut(PixelRect, u8)> Blitter for F {
    #[inline]
    fn block(&mut self, block: PixelRect, coverage: u8) {
        self(block, coverage);
    }
}

/// One or more rows that are alike: a middle of one coverage, between two fringes in which each pixel
/// has its own. Any of the three may be empty, and any coverage may be zero.
#[derive(Clone, Copy, Debug)]
pub struct Scanline<'a> {
    pub(crate) bounds: PixelRect,
    pub(crate) coverage: u8,
    pub(crate) fringes: [&'a [u8]; 2],
}

impl<'a> Scanline<'a> {
    /// All of its pixels, with the fringes. There is at least one.
    #[inline]
    pub fn bounds(&self) -> PixelRect {
        self.bounds
    }

    /// Of the middle.
    #[inline]
    pub fn coverage(&self) -> u8 {
        self.coverage
    }

    /// The coverage of the left and the right fringe, each from the middle outwards.
    #[inline]
    pub fn fringes(&self) -> [&'a [u8]; 2] {
        self.fringes
    }

    /// Gives the widest blocks of one coverage, from the left, but none that has no coverage.
    #[inline(never)]
    pub fn blocks(&self, block: &mut dyn FnMut(PixelRect, u8)) {
        let [left, right] = self.fringes;
        let middle = self.bounds.width() as usize - left.len() - right.len();
        let (mut run, mut current) = (PixelRect { right: self.bounds.left, ..self.bounds }, 0);
        let mut add = |width: usize, coverage: u8| {
            if coverage != current {
                if current > 0 {
                    block(run, current);
                }
                (run.left, current) = (run.right, coverage);
            }
            run.right = run.right.wrapping_add(width as i16);
        };
        left.iter().rev().for_each(|&coverage| add(1, coverage));
        if middle > 0 {
            add(middle, self.coverage);
        }
        right.iter().for_each(|&coverage| add(1, coverage));
        add(0, 0);
    }
}
