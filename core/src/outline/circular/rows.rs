//! The scanlines of a rounded box or a circle, filled or stroked, a row at a time.

use core::ops::Range;

use super::corner::{Corner, coverage_at};
use super::rounded::Rounded;
use crate::blitter::{Blitter, Scanline};
use crate::geometry::PixelRect;

/// Its corners are the left and the right one of the row that was last asked for.
#[repr(C)]
pub(super) struct Fill {
    shape: Rounded,
    straight: Range<i32>,
    left: Corner,
    /// `None` if it is the left one's mirror image.
    right: Option<Corner>,
}

impl Fill {
    #[inline(never)]
    pub(super) fn new(shape: Rounded) -> Self {
        let [left, right] = shape.first_offsets();
        let mut fill = Self {
            shape,
            straight: shape.straight_columns(),
            left: Corner::new(shape.radius, left),
            right: None,
        };
        if right != left {
            fill.right = Some(Corner::new(shape.radius, right));
        }
        fill
    }

    /// The left side is 0.
    fn corner(&mut self, side: usize) -> &mut Corner {
        self.right.as_mut().filter(|_| side > 0).unwrap_or(&mut self.left)
    }

    /// Reports the pixels of `area`, whose rows must all be alike.
    #[inline(always)]
    pub(super) fn blit(&mut self, area: PixelRect, blitter: &mut dyn Blitter) {
        let down = self.shape.offset_of_row(area.top.into());
        self.left.move_to(down);
        self.right.iter_mut().for_each(|right| right.move_to(down));
        let (left, right) = (&self.left, self.right.as_ref().unwrap_or(&self.left));
        let middle = self.straight.start - left.solid..self.straight.end + right.solid;
        let coverage = coverage_at(down - self.shape.radius);
        blit(middle, coverage, [left.fringe(), right.fringe()], area, blitter);
    }
}

/// What is between two that have the same corners' centres.
pub(super) struct Stroke {
    outer: Fill,
    hole: Fill,
}

impl Stroke {
    #[inline(always)]
    pub(super) fn new(outer: Rounded, hole: Rounded) -> Self {
        Self { outer: Fill::new(outer), hole: Fill::new(hole) }
    }

    /// Reports the pixels of `area`, whose rows must all be alike.
    #[inline(never)]
    pub(super) fn blit(&mut self, area: PixelRect, blitter: &mut dyn Blitter) {
        let Fill { shape, straight: Range { start, end }, .. } = self.outer;
        let down = shape.offset_of_row(area.top.into());
        let hole = coverage_at(down - self.hole.shape.radius);
        if hole == 0 {
            return self.outer.blit(area, blitter);
        }
        if i32::from(area.left) < start {
            self.blit_side(0, down, area, blitter);
        }
        if hole < u8::MAX {
            let coverage = coverage_at(down - shape.radius).saturating_sub(hole);
            blit(start..end, coverage, [&[], &[]], area, blitter);
        }
        if i32::from(area.right) > end {
            self.blit_side(1, down, area, blitter);
        }
    }

    #[inline(never)]
    fn blit_side(&mut self, side: usize, down: i32, area: PixelRect, blitter: &mut dyn Blitter) {
        let Range { start, end } = self.outer.straight;
        let (outer, hole) = (self.outer.corner(side), self.hole.corner(side));
        outer.move_to(down);
        hole.move_to(down);
        let solid = hole.solid + hole.fringe().len() as i32..outer.solid;
        // In a thin stroke the hole's fringe reaches into the outer one.
        let alone = (outer.solid - hole.solid).min(hole.fringe().len() as i32);
        let (inward, shared) = hole.fringe_mut().split_at_mut(alone as usize);
        for (coverage, hole) in outer.fringe_mut().iter_mut().zip(shared) {
            *coverage = coverage.saturating_sub(*hole);
        }
        inward.reverse();
        inward.iter_mut().for_each(|coverage| *coverage = !*coverage);

        let (from, to) = (solid.start.min(solid.end), solid.end);
        let (middle, fringes) = match side {
            0 => (start - to..start - from, [outer.fringe(), inward]),
            _ => (end + from..end + to, [inward, outer.fringe()]),
        };
        blit(middle, u8::MAX, fringes, area, blitter);
    }
}

/// Reports what `area` has of a scanline whose middle is in these columns.
#[inline(always)]
fn blit(
    middle: Range<i32>,
    coverage: u8,
    mut fringes: [&[u8]; 2],
    area: PixelRect,
    blitter: &mut dyn Blitter,
) {
    let (left, right) = (i32::from(area.left), i32::from(area.right));
    let mut start = middle.start - fringes[0].len() as i32;
    let mut end = middle.end + fringes[1].len() as i32;
    if start < left || end > right {
        if start < left || middle.start > right {
            fringes[0] = part_of(fringes[0], middle.start - right, middle.start - left);
        }
        if end > right || middle.end < left {
            fringes[1] = part_of(fringes[1], left - middle.end, right - middle.end);
        }
        (start, end) = (start.max(left), end.min(right));
    }
    if start < end {
        let bounds = PixelRect { left: start as i16, right: end as i16, ..area };
        blitter.scanline(&Scanline { bounds, coverage, fringes });
    }
}

#[inline(never)]
fn part_of(fringe: &[u8], start: i32, end: i32) -> &[u8] {
    let end = end.min(fringe.len() as i32).max(0);
    fringe.get(start.max(0) as usize..end as usize).unwrap_or_default()
}
