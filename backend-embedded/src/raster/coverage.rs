//! Which pixels a quad covers: those whose centres are inside it and inside its clip.
//!
//! Every answer follows from the corners and the row alone, so it is the same in any strip.

use core::ops::Range;

use stagelet::backend::{Clip, Quad};
use stagelet::{PixelRect, Point};

/// The pixels of a block that are inside a quad and its rotated clips.
#[derive(Clone, Copy)]
pub(super) struct Coverage<'a> {
    /// Their bounding box.
    pub(super) block: PixelRect,
    edges: Option<Edges>,
    /// With the edges of the innermost.
    rotated_clip: Option<(Clip<'a>, Edges)>,
}

impl<'a> Coverage<'a> {
    pub(super) fn of_quad(quad: &Quad<'a>) -> Self {
        let (matrix, within) = (quad.matrix(), quad.bounds());
        if quad.blit_origin().is_some() {
            return Self::of_block(within, quad.clip());
        }
        let extent = matrix.map_bounds(quad.size().into());
        let columns = centers(extent.x..extent.right(), within.left..within.right);
        let rows = centers(extent.y..extent.bottom(), within.top..within.bottom);
        let block = PixelRect::new(columns.start, rows.start, columns.end, rows.end);
        let edges = (!matrix.is_axis_aligned()).then(|| Edges::new(quad.corners()));
        Self { edges, ..Self::of_block(block, quad.clip()) }
    }

    #[inline]
    pub(super) fn of_block(block: PixelRect, clip: Clip<'a>) -> Self {
        let rotated_clip = clip.turned().next().map(|corners| (clip, Edges::new(corners)));
        Self { rotated_clip, ..Self::whole(block) }
    }

    #[inline]
    pub(super) fn whole(block: PixelRect) -> Self {
        Self { block, edges: None, rotated_clip: None }
    }

    /// Whether all of [`block`](Self::block) is covered.
    #[inline]
    pub(super) fn is_whole(&self) -> bool {
        self.edges.is_none() && self.rotated_clip.is_none()
    }

    /// The covered columns of a row. They may be none.
    #[inline(always)]
    pub(super) fn columns(&self, y: i16) -> Range<i16> {
        let mut columns = self.block.left..self.block.right;
        if let Some(edges) = &self.edges {
            columns = edges.narrow(columns, y);
        }
        match &self.rotated_clip {
            Some((clip, innermost)) => narrow_by_outer_clips(clip, innermost.narrow(columns, y), y),
            None => columns,
        }
    }
}

#[inline(never)]
fn narrow_by_outer_clips(clip: &Clip<'_>, columns: Range<i16>, y: i16) -> Range<i16> {
    clip.turned().skip(1).fold(columns, |columns, corners| Edges::new(corners).narrow(columns, y))
}

/// The sides of a parallelogram. What lies above or below it is cut off by its box.
#[derive(Clone, Copy)]
struct Edges {
    left: [Edge; 2],
    right: [Edge; 2],
}

impl Edges {
    #[inline(never)]
    fn new(corners: [Point; 4]) -> Self {
        let [first, second, _, fourth] = corners;
        let (across, down) = (second - first, fourth - first);
        let is_clockwise = across.x * down.y > across.y * down.x;
        let mut edges =
            Self { left: [Edge::vertical(-Edge::FAR); 2], right: [Edge::vertical(Edge::FAR); 2] };
        let snapped = |Point { x, y }| Point::new(snap_to_subpixel(x), snap_to_subpixel(y));
        let mut to = snapped(fourth);
        for (side, &corner) in corners.iter().enumerate() {
            let from = core::mem::replace(&mut to, snapped(corner));
            if from.y != to.y {
                let descends = to.y > from.y;
                let pair =
                    if descends == is_clockwise { &mut edges.right } else { &mut edges.left };
                // Always from the top, so that neighbours compute their shared edge identically.
                let (top, bottom) = if descends { (from, to) } else { (to, from) };
                pair[side % 2] = Edge::between(top, bottom);
            }
        }
        edges
    }

    #[inline(never)]
    fn narrow(&self, columns: Range<i16>, y: i16) -> Range<i16> {
        let fixed = |column: i16| i64::from(column) << Edge::FRACTION_BITS;
        let (first, last) = (fixed(columns.start), fixed(columns.end));
        let start = self.left[0].x(y).max(self.left[1].x(y)).max(first).min(last);
        let end = self.right[0].x(y).min(self.right[1].x(y)).min(last).max(start);
        (start >> Edge::FRACTION_BITS) as i16..(end >> Edge::FRACTION_BITS) as i16
    }
}

/// A line, as the column whose centre it passes in each row, in fixed point.
#[derive(Clone, Copy)]
struct Edge {
    at_row_zero: i64,
    slope: i64,
}

impl Edge {
    const FRACTION_BITS: u32 = 20;
    /// Further out than any screen, and small enough that no sum overflows. A corner beyond it, at 33
    /// million pixels, is brought in to there.
    const FAR: i64 = 1 << 45;

    const fn vertical(x: i64) -> Self {
        Self { at_row_zero: x, slope: 0 }
    }

    #[inline(always)]
    fn between(top: Point, bottom: Point) -> Self {
        let slope = (bottom.x - top.x) / (bottom.y - top.y);
        // Floats are used only near the top, where they are precise.
        let row = top.y as i16;
        let x = top.x + slope * (f32::from(row) + 0.5 - top.y);
        let slope = Self::fixed(slope);
        // It is raised so that dropping the fraction gives the first centre that is at or past it, to
        // the nearest 256th of a pixel.
        let raise = (1 << (Self::FRACTION_BITS - 1)) - (1 << (Self::FRACTION_BITS - 9));
        Self { at_row_zero: Self::fixed(x) + raise - slope * i64::from(row), slope }
    }

    #[inline(never)]
    fn fixed(value: f32) -> i64 {
        // In two parts, since casting a float to 64 bits is a routine of its own.
        let whole = value as i32;
        let fraction = ((value - whole as f32) * (1 << Self::FRACTION_BITS) as f32) as i32;
        (i64::from(whole.clamp(-(1 << 25), 1 << 25)) << Self::FRACTION_BITS) + i64::from(fraction)
    }

    /// Its whole part is the first pixel of row `y` whose centre is at or past the line.
    #[inline(always)]
    fn x(&self, y: i16) -> i64 {
        self.at_row_zero + self.slope * i64::from(y)
    }
}

/// Floats of this size are a 256th apart. Rounding to that, as a GPU does, lets two edges meet on a
/// pixel's centre though they were worked out in different ways.
const SNAP: f32 = 49_152.0;

#[inline(always)]
fn snap_to_subpixel(at: f32) -> f32 {
    (at + SNAP) - SNAP
}

/// Those of `pixels` whose centres are between two edges.
#[inline(always)]
fn centers(edges: Range<f32>, pixels: Range<i16>) -> Range<i16> {
    let start = first_center(edges.start, pixels.start, pixels.end);
    start..first_center(edges.end, start, pixels.end)
}

/// The first pixel whose centre is at or past `edge`, held within `least..=most`.
#[inline(always)]
fn first_center(edge: f32, least: i16, most: i16) -> i16 {
    // Counting backwards makes the cast round up.
    let pixel = (SNAP as i32).saturating_sub((SNAP + 0.5 - edge) as i32);
    pixel.min(most.into()).max(least.into()) as i16
}
