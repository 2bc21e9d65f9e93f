//! A dense accumulation buffer, which moves along a band of rows from left to right.

use crate::geometry::PixelRect;
use crate::outline::Spans;
use crate::outline::cells::{coverage, emit};
use crate::outline::subpixel::{Subpixel, WHOLE};

/// With one more for what the last passes on, there is a bit of a word for each.
const COLUMNS: i16 = 31;
const ROWS: i16 = 32;
/// No edge may be as wide as this many subpixels, so that its slope fits a word.
pub(super) const MAX_EDGE_WIDTH: i32 = (1 << 15) - 1;

// The small fields come first, where Thumb reaches them with short instructions.
#[repr(C)]
pub(super) struct Tile {
    pub(super) window: PixelRect,
    /// Whether it is the first of its band. What is left of that covers its first column.
    pub(super) is_first: bool,
    /// A bit for each row that an edge has crossed.
    touched: u32,
    rows: [Row; ROWS as usize],
}

#[derive(Clone, Copy)]
#[repr(C)]
struct Row {
    /// How much more of each pixel is covered than of the one before.
    deltas: [i16; COLUMNS as usize + 1],
    /// A bit for each delta that may not be zero.
    touched: u32,
    /// Where the span that has yet to be reported starts, and its signed coverage.
    start: i16,
    sum: i16,
}

/// Reports the coverage in `area` of the edges that `draw` adds for each tile. It need add only those
/// that touch the tile, but they must be closed, and may wind around no pixel more than 127 times.
#[inline(never)]
pub(super) fn rasterize(area: PixelRect, spans: Spans<'_>, draw: &mut dyn FnMut(&mut Tile)) {
    let tile = &mut { Tile::EMPTY };
    for top in (area.top..area.bottom).step_by(ROWS as usize) {
        let bottom = top.saturating_add(ROWS).min(area.bottom);
        for left in (area.left..area.right).step_by(COLUMNS as usize) {
            let right = left.saturating_add(COLUMNS).min(area.right);
            tile.window = PixelRect::new(left, top, right, bottom);
            tile.is_first = left == area.left;
            draw(tile);
            for index in set_bits(core::mem::take(&mut tile.touched)) {
                tile.rows[index].sweep(left, top + index as i16, spans);
            }
        }
        for (y, row) in (top..bottom).zip(&mut tile.rows) {
            emit(row.start..area.right, y, coverage(core::mem::take(&mut row.sum).into()), spans);
        }
    }
}

impl Tile {
    const EMPTY: Self = Self {
        window: PixelRect::EMPTY,
        is_first: false,
        touched: 0,
        rows: [Row { deltas: [0; _], touched: 0, start: 0, sum: 0 }; _],
    };

    /// Adds a straight edge, or with a `sign` of −1 its reverse.
    #[inline(always)]
    pub(super) fn add_line(&mut self, from: Subpixel, to: Subpixel, sign: i32) {
        let (sign, upper, lower) = if from.y < to.y { (sign, from, to) } else { (-sign, to, from) };
        let (top, bottom) = (i32::from(self.window.top), i32::from(self.window.bottom));
        if lower.y > top * WHOLE && upper.y < bottom * WHOLE && upper.y != lower.y {
            self.add_edge(&[upper, lower], sign);
        }
    }

    /// Where it crosses a row follows from its ends alone, so no window moves it.
    #[inline(never)]
    fn add_edge(&mut self, &[upper, lower]: &[Subpixel; 2], sign: i32) {
        let (left, top) = (i32::from(self.window.left), i32::from(self.window.top));
        let (origin, width) = (upper.x - left * WHOLE, self.window.width() as i32 * WHOLE);
        let (across, start) = (lower.x - upper.x, upper.y - top * WHOLE);
        let is_left = origin + across.max(0) < 0;
        if origin + across.min(0) >= width || (is_left && !self.is_first) {
            return;
        }
        let slope = (across << 16) / (lower.y - upper.y);
        let end = (lower.y - top * WHOLE).min(self.window.height() as i32 * WHOLE);
        let mut y = start.max(0);
        self.touched |= u32::MAX << (y / WHOLE) & u32::MAX >> (31 - (end - 1) / WHOLE);
        let mut offset = (y - start) * slope + (1 << 15);
        let mut x = origin + (offset >> 16);
        for row in self.rows.get_mut((y / WHOLE) as usize..).unwrap_or_default() {
            let height = ((y | (WHOLE - 1)) + 1).min(end) - y;
            (y, offset) = (y + height, offset + height * slope);
            let (from, to) = (x, origin + (offset >> 16));
            // Most are within one pixel.
            if ((from ^ to) as u32) < WHOLE as u32 && (from as u32) < width as u32 {
                row.add(from, to, height * sign);
            } else {
                row.add_any([from.min(to), from.max(to), height * sign, width], self.is_first);
            }
            x = to;
            if y == end {
                break;
            }
        }
    }
}

impl Row {
    /// Adds the part of an edge that lies in the pixel of `from`.
    #[inline(always)]
    fn add(&mut self, from: i32, to: i32, height: i32) {
        let column = from as usize / WHOLE as usize % 32;
        let beyond = (height * (from + to - 2 * WHOLE * column as i32) + WHOLE) >> 9;
        if let Some([here, next, ..]) = self.deltas.get_mut(column..) {
            *here = here.wrapping_add((height - beyond) as i16);
            *next = next.wrapping_add(beyond as i16);
            self.touched |= 0b11 << column;
        }
    }

    /// Adds the part of an edge that spans `left..right` and `height`, in a tile of this `width`.
    #[inline(never)]
    fn add_any(&mut self, [left, right, height, width]: [i32; 4], is_first: bool) {
        let height_at =
            |x: i32| if x < right { height * (x - left) / (right - left) } else { height };
        let (mut x, end) = (left.max(0), right.min(width));
        let mut done = if left < 0 { height_at(0) } else { 0 };
        if is_first {
            self.add(0, 0, done);
        }
        while x < end {
            let next = ((x | (WHOLE - 1)) + 1).min(end);
            let before = core::mem::replace(&mut done, height_at(next));
            self.add(core::mem::replace(&mut x, next), next, done - before);
        }
    }

    /// Reports the spans that end in the tile that starts at `left`, and leaves it clear.
    #[inline(never)]
    fn sweep(&mut self, left: i16, y: i16, spans: Spans<'_>) {
        let (mut start, mut sum) = (self.start, self.sum);
        let mut covered = coverage(sum.into());
        for column in set_bits(core::mem::take(&mut self.touched)) {
            sum = sum.wrapping_add(core::mem::take(&mut self.deltas[column]));
            let (x, next) = (left + column as i16, coverage(sum.into()));
            if next != covered {
                emit(start..x, y, covered, spans);
                (start, covered) = (x, next);
            }
        }
        (self.start, self.sum) = (start, sum);
    }
}

/// Their indices, from the lowest.
#[inline(always)]
fn set_bits(mut bits: u32) -> impl Iterator<Item = usize> {
    core::iter::from_fn(move || {
        let lowest = core::num::NonZero::new(bits)?.trailing_zeros();
        bits &= bits - 1;
        Some(lowest as usize)
    })
}
