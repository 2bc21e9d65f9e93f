//! A sparse accumulation buffer, like the cells of FreeType's and AGG's rasterisers.

use core::ops::Range;

use super::Spans;
use crate::geometry::PixelRect;

/// With the rest of the rasteriser, these take about 1.5 KB of the stack.
pub(super) const CELLS: usize = 128;
pub(super) const ROWS: usize = 32;
/// The index that ends a list.
pub(super) const END: u8 = u8::MAX;

/// What edges add to the coverage of one pixel, and of all that follow it in its row.
#[derive(Clone, Copy)]
pub(super) struct Cell {
    pub(super) area: i32,
    pub(super) cover: i32,
}

/// Of a pixel whose cells come to `sum`. Overlaps add up to more than a whole, which gives the nonzero rule.
#[inline(always)]
pub(super) fn coverage(sum: i32) -> u8 {
    sum.unsigned_abs().min(255) as u8
}

/// Reports a span, unless it has no pixels or no coverage.
#[inline(always)]
pub(super) fn emit(Range { start, end }: Range<i16>, y: i16, coverage: u8, spans: Spans<'_>) {
    if coverage == 0 {
    } else if end.wrapping_sub(start) == 1 {
        spans.pixel(start, y, coverage);
    } else if start < end {
        spans.block(PixelRect::new(start, y, end, y + 1), coverage);
    }
}

/// The changes of coverage in a window of pixels: for each row, a linked list sorted by column.
///
/// When the cells run out, the window loses its bottom rows or its right part. Sweeping takes away
/// its left part.
#[repr(C)]
pub(super) struct Cells {
    pub(super) window: PixelRect,
    heads: [u8; ROWS],
    /// True during a band's first pass. After a sweep, the window must keep all its rows.
    is_unswept: bool,
    used: u8,
    /// The head of the free list. While that is empty, the cells in use are the first `used`.
    free: u8,
    next: [u8; CELLS],
    columns: [i16; CELLS],
    changes: [Cell; CELLS],
}

impl Cells {
    pub(super) const EMPTY: Self = Self {
        window: PixelRect::EMPTY,
        is_unswept: false,
        heads: [0; ROWS],
        next: [0; CELLS],
        columns: [0; CELLS],
        changes: [Cell { area: 0, cover: 0 }; CELLS],
        used: 0,
        free: 0,
    };

    pub(super) fn reset(&mut self, window: PixelRect) {
        (self.window, self.heads, self.used, self.free) = (window, [END; ROWS], 0, END);
        self.is_unswept = true;
    }

    pub(super) fn is_unswept(&self) -> bool {
        self.is_unswept
    }

    pub(super) fn is_half_full(&self) -> bool {
        usize::from(self.used) > CELLS / 2
    }

    /// Adds `change` at a pixel, and returns its cell. The search starts at the cell `after`, or at the
    /// row's start if that is [`END`]. `None` if the window had to give up that pixel.
    #[inline(always)]
    pub(super) fn add(&mut self, row: i16, after: u8, column: i16, change: Cell) -> Option<u8> {
        if usize::from(self.used) == CELLS {
            self.make_room();
            if column >= self.window.right || row >= self.window.bottom {
                return None;
            }
        }
        Some(self.accumulate(row, after, column, change))
    }

    /// The same, when there is room.
    #[inline(always)]
    fn accumulate(&mut self, row: i16, mut after: u8, column: i16, change: Cell) -> u8 {
        let mut cell = *self.link(row, after);
        while let Some(&found) = self.columns.get(usize::from(cell))
            && found <= column
        {
            if found == column {
                let Cell { area, cover } = &mut self.changes[usize::from(cell)];
                (*area, *cover) =
                    (area.wrapping_add(change.area), cover.wrapping_add(change.cover));
                return cell;
            }
            (after, cell) = (cell, self.next[usize::from(cell)]);
        }
        self.insert(row, after, column, change)
    }

    /// Links in a new cell after `after`. There must be room.
    #[inline(always)]
    fn insert(&mut self, row: i16, after: u8, column: i16, change: Cell) -> u8 {
        let new = match self.next.get(usize::from(self.free)) {
            Some(&next) => core::mem::replace(&mut self.free, next),
            None => self.used,
        };
        let at = usize::from(new);
        let next = core::mem::replace(self.link(row, after), new);
        (self.columns[at], self.changes[at], self.next[at]) = (column, change, next);
        self.used += 1;
        new
    }

    /// The link to the cell that follows `after` in `row`.
    #[inline]
    fn link(&mut self, row: i16, after: u8) -> &mut u8 {
        let head = &mut self.heads[(row - self.window.top) as usize % ROWS];
        self.next.get_mut(usize::from(after)).unwrap_or(head)
    }

    /// Frees some cells. Giving up a row is quick, and enough for most shapes. Otherwise about an
    /// eighth go, from the right. A column has at most [`ROWS`] cells, so some columns stay.
    #[cold]
    fn make_room(&mut self) {
        while self.is_unswept && self.window.bottom - self.window.top > ROWS as i16 / 2 {
            self.drop_row();
            if self.free != END {
                return;
            }
        }
        let (mut sum, mut last) = (0, i32::MIN);
        for column in self.columns.iter().map(|&it| i32::from(it.max(self.window.left))) {
            (sum, last) = (sum + column, last.max(column));
        }
        self.window.right = (last - (last - sum / CELLS as i32) / 4) as i16;
        (self.window.top..self.window.bottom).for_each(|row| self.truncate(row, self.window.right));
    }

    /// Gives up the window's bottom row.
    pub(super) fn drop_row(&mut self) {
        self.window.bottom -= 1;
        self.truncate(self.window.bottom, i16::MIN);
    }

    /// Frees the cells of `row` from the column `right` on.
    #[inline(never)]
    fn truncate(&mut self, row: i16, right: i16) {
        let (mut kept, mut cell) = (END, *self.link(row, END));
        while let Some(&column) = self.columns.get(usize::from(cell)) {
            if column < right {
                (kept, cell) = (cell, self.next[usize::from(cell)]);
            } else {
                cell = self.release(cell);
            }
        }
        *self.link(row, kept) = END;
    }

    /// Frees `cell`, and returns the one that followed it.
    fn release(&mut self, cell: u8) -> u8 {
        self.used -= 1;
        let free = core::mem::replace(&mut self.free, cell);
        core::mem::replace(&mut self.next[usize::from(cell)], free)
    }

    /// Emits the spans that end left of `limit`, and moves the window's left side there. The span
    /// that reaches `limit` stays as its row's first cell, unless this is the `last` sweep of these
    /// rows, which frees nothing.
    #[inline(never)]
    pub(super) fn sweep(&mut self, limit: i16, last: bool, spans: Spans<'_>) {
        for row in self.window.top..self.window.bottom {
            let mut emit =
                |left: i16, right: i16, sum: i32| emit(left..right, row, coverage(sum), spans);
            let (mut cell, mut sum, mut start) = (*self.link(row, END), 0_i32, 0);
            while let Some(&column) = self.columns.get(usize::from(cell))
                && column < limit
            {
                let Cell { area, cover } = self.changes[usize::from(cell)];
                let (here, after) = (sum.wrapping_add(area), sum.wrapping_add(cover));
                if coverage(here) != coverage(sum) {
                    emit(core::mem::replace(&mut start, column), column, sum);
                }
                if coverage(after) != coverage(here) {
                    emit(core::mem::replace(&mut start, column + 1), column + 1, here);
                }
                sum = after;
                cell = if last { self.next[usize::from(cell)] } else { self.release(cell) };
            }
            *self.link(row, END) = cell;
            if last {
                emit(start, limit, sum);
            } else if sum != 0 {
                self.accumulate(row, END, start, Cell { area: sum, cover: sum });
            }
        }
        (self.window.left, self.is_unswept) = (limit, false);
    }
}
