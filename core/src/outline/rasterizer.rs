//! Turns edges into spans, one band of rows at a time.
//!
//! Most bands fit in the cells, and take one pass over the path. If one does not, its first pass
//! finishes only the left part, but also measures how far the edges ever step back. The next pass
//! can then sweep, and reuse, the cells that no later edge can reach. So a path that runs from left
//! to right, as a chart does, takes two passes a band however many points it has. Any other path
//! takes a pass for each time that it fills the cells.

use super::Spans;
use super::cells::{CELLS, Cell, Cells, END, ROWS};
use super::subpixel::{Subpixel, WHOLE, share};
use crate::geometry::{PixelRect, Point};

/// An area as narrow as a glyph takes few passes at worst, so flushing is not worth measuring for.
const MIN_FLUSHED_WIDTH: u16 = 32;
/// With fewer rows, the lists to search get longer and each steep line is stroked more often.
const MIN_ROWS: i32 = 4;

// The small fields come first, where Thumb reaches them with short instructions.
#[repr(C)]
pub(super) struct Rasterizer<'a> {
    spans: Spans<'a>,
    area: PixelRect,
    /// Whether this band's edges may be in order enough to [flush](Self::flush).
    may_flush: bool,
    /// The rightmost column that an edge has changed in this pass.
    frontier: i32,
    /// The furthest behind the frontier that an edge of this band starts.
    lookback: i32,
    /// The first column for which `lookback` holds. It leaves out the edges near a path's start
    /// that come at its end: the one that closes an area, and a stroke's first line.
    in_order_from: i32,
    /// The corners of the window as the pass began. Culling by a later one would hide edges' order.
    cull_box: [Subpixel; 2],
    cells: Cells,
}

/// Reports the coverage in `area` of the edges that `draw` adds. It is called once for each pass.
// Inlined, each caller would keep cells of its own on the stack.
#[inline(never)]
pub(super) fn rasterize(
    area: PixelRect,
    spans: Spans<'_>,
    draw: &mut dyn FnMut(&mut Rasterizer<'_>),
) {
    let rasterizer = &mut Rasterizer {
        spans,
        area,
        may_flush: false,
        frontier: 0,
        lookback: 0,
        in_order_from: 0,
        cull_box: Default::default(),
        cells: Cells::EMPTY,
    };
    while !area.is_empty() && rasterizer.begin_pass() {
        draw(rasterizer);
        rasterizer.end_pass();
    }
}

impl Rasterizer<'_> {
    /// The pixels that this pass still looks at.
    pub(super) fn window(&self) -> PixelRect {
        self.cells.window
    }

    /// Starts a pass, unless the area is done.
    fn begin_pass(&mut self) -> bool {
        let (area, done) = (self.area, self.cells.window);
        if done.left == done.right {
            let (top, rows) = match done.bottom - done.top {
                0 => (area.top, ROWS as i16),
                rows => (done.bottom, (rows * 3 / 2 + 1).min(ROWS as i16)),
            };
            if top >= area.bottom {
                return false;
            }
            let bottom = top.saturating_add(rows).min(area.bottom);
            self.cells.reset(PixelRect { top, bottom, ..area });
            self.may_flush = area.right.abs_diff(area.left) > MIN_FLUSHED_WIDTH;
            (self.lookback, self.in_order_from) = (0, area.left.into());
        }
        self.frontier = area.left.into();
        let PixelRect { left, top, right, bottom } = self.cells.window;
        let corner = |x: i32, y: i16| Subpixel { x: x * WHOLE, y: i32::from(y) * WHOLE };
        // An edge right on the window's left side belongs to its first column.
        self.cull_box = [corner(i32::from(left) - 1, top), corner(right.into(), bottom)];
        true
    }

    /// Emits the spans of the pixels that the pass has finished, and picks the next pass's window.
    fn end_pass(&mut self) {
        let PixelRect { left, top, right, bottom } = self.cells.window;
        let (rows, done) = (i32::from(bottom - top), i32::from(right) - i32::from(left));
        let remaining = i32::from(self.area.right) - i32::from(right);
        // With half of the band done, one more pass should finish it as it is.
        if self.cells.is_unswept() && remaining > done {
            // A flush leaves `lookback` columns, and the path's next step can add as many again.
            let flushable_rows = CELLS as i32 / (2 * self.lookback + 3);
            self.may_flush &= flushable_rows >= MIN_ROWS;
            let kept = flushable_rows.max(rows * done / remaining.max(1)).max(MIN_ROWS);
            (kept..rows).for_each(|_| self.cells.drop_row());
        }
        self.cells.sweep(right, remaining == 0, self.spans);
        // Cells that are filled and then given up are wasted work, so the window grows gradually.
        let width = if self.may_flush { remaining } else { remaining.min(3 * done) };
        self.cells.window.right = (i32::from(right) + width) as i16;
    }

    /// If cells are running short, sweeps the columns that no later edge can change.
    pub(super) fn flush(&mut self) {
        if self.may_flush && !self.cells.is_unswept() && self.cells.is_half_full() {
            let PixelRect { left, right, .. } = self.cells.window;
            let limit = (self.frontier - self.lookback).min(right.into());
            if (self.in_order_from..limit).contains(&left.into()) {
                self.cells.sweep(limit as i16, false, self.spans);
            }
        }
    }

    /// Whether all of `points` are beyond one side of this pass's window. Any route among them then
    /// gives the same pixels.
    pub(super) fn misses(&self, points: &[Subpixel]) -> bool {
        let [min, max] = self.cull_box;
        points.iter().all(|point| point.y <= min.y)
            || points.iter().all(|point| point.y >= max.y)
            || points.iter().all(|point| point.x <= min.x)
            || points.iter().all(|point| point.x >= max.x)
    }

    /// Adds a straight edge, in pixels.
    pub(super) fn add_edge(&mut self, from: Point, to: Point) {
        let (start, end) = (Subpixel::new(from), Subpixel::new(to));
        if start.is_clamped() || end.is_clamped() {
            self.add_far_edge(from, to);
        } else {
            self.add_line(start, end);
        }
    }

    #[cold]
    fn add_far_edge(&mut self, from: Point, to: Point) {
        for ends in Subpixel::clamp_line(from, to).windows(2) {
            self.add_line(ends[0], ends[1]);
        }
    }

    /// Adds a straight edge.
    pub(super) fn add_line(&mut self, from: Subpixel, to: Subpixel) {
        let (sign, upper, lower) = if from.y < to.y { (1, from, to) } else { (-1, to, from) };
        let end = lower.y.min(i32::from(self.cells.window.bottom) * WHOLE);
        let mut y = upper.y.max(i32::from(self.cells.window.top) * WHOLE);
        if y >= end {
            return;
        }
        let x_at = |y: i32| upper.x + share(lower.x - upper.x, y - upper.y, lower.y - upper.y);
        let mut x = if y == upper.y { upper.x } else { x_at(y) };
        let end_x = if end == lower.y { lower.x } else { x_at(end) };
        let (first, last) = (x.min(end_x).div_euclid(WHOLE), x.max(end_x).div_euclid(WHOLE));
        if self.may_flush {
            self.track_order(first, last);
        }
        let PixelRect { left, right, .. } = self.cells.window;
        if first >= right.into() || (last < left.into() && !self.cells.is_unswept()) {
            return;
        }
        // Running out of cells can take rows from the window.
        while let row = y.div_euclid(WHOLE)
            && y < end
            && row < self.cells.window.bottom.into()
        {
            let next_y = end.min((row + 1) * WHOLE);
            let next_x = if next_y == end || x == end_x { end_x } else { x_at(next_y) };
            self.add_crossing(row as i16, x.min(next_x), x.max(next_x), sign * (next_y - y));
            (x, y) = (next_x, next_y);
        }
    }

    /// Notes the order of an edge that changes the columns `first..=last`.
    fn track_order(&mut self, first: i32, last: i32) {
        let (left, right) = (i32::from(self.area.left), i32::from(self.area.right));
        if first >= right {
            return;
        }
        // What is left of the area changes its first column.
        let (first, last) = (first.max(left), last.max(left));
        self.frontier = self.frontier.max(last);
        if self.cells.is_unswept() {
            if last - left < self.frontier - last {
                self.in_order_from = self.in_order_from.max(last + 1);
            } else {
                self.lookback = self.lookback.max(self.frontier - first);
            }
        }
    }

    /// Adds the part of an edge that lies in one row, where it spans `left..right` and `height`.
    #[inline(always)]
    fn add_crossing(&mut self, row: i16, left: i32, right: i32, height: i32) {
        let (first, window) = (left.div_euclid(WHOLE), self.cells.window);
        let far = (first + 1) * WHOLE;
        // Most are within one pixel.
        if right <= far && (window.left.into()..window.right.into()).contains(&first) {
            let area = height * (2 * far - left - right) / (2 * WHOLE);
            self.cells.add(row, END, first as i16, Cell { area, cover: height });
        } else {
            self.add_any_crossing(row, left, right, height);
        }
    }

    #[inline(never)]
    fn add_any_crossing(&mut self, row: i16, left: i32, right: i32, height: i32) {
        let (width, unswept) = (right - left, i32::from(self.cells.window.left));
        let corner = |side: i32| height * side * side / (2 * WHOLE) / width;
        let last = left.max(right - 1).div_euclid(WHOLE);
        // What is left of the area covers its first column, and the sweep has carried that on.
        if last < unswept && !self.cells.is_unswept() {
            return;
        }
        let (mut column, mut cell) = (left.div_euclid(WHOLE).max(unswept), END);
        while column < self.cells.window.right.into() {
            let (near, far) = (column * WHOLE, (column + 1) * WHOLE);
            // The area of this pixel that lies to the right of the edge.
            let area = match (left >= near, right <= far) {
                _ if right <= near => height,
                (true, true) => height * (2 * far - left - right) / (2 * WHOLE),
                (true, false) => corner(far - left),
                (false, true) => height - corner(right - near),
                (false, false) => share(height, near + WHOLE / 2 - left, width),
            };
            let cover = if column >= last { height } else { 0 };
            match self.cells.add(row, cell, column as i16, Cell { area, cover }) {
                Some(added) if column < last => (column, cell) = (column + 1, added),
                _ => return,
            }
        }
    }
}
