//! Splits dirty rectangles into windows that don't overlap, and those into strips that fit a
//! buffer.

use stagelet::PixelRect;

use crate::damage::DirtyRect;

/// The alignment of a window's edges, except at the edge of the screen.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Grid {
    columns: u16,
    rows: u16,
}

impl Grid {
    pub(crate) const fn new(columns: u8, rows: u8) -> Self {
        const fn at_least_one(step: u8) -> u16 {
            if step == 0 { 1 } else { step as u16 }
        }
        Self { columns: at_least_one(columns), rows: at_least_one(rows) }
    }

    /// The smallest multiple of this grid whose cells start on byte boundaries of a framebuffer.
    pub(crate) fn in_whole_bytes(mut self, pixel_bits: usize) -> Self {
        while !(usize::from(self.columns) * pixel_bits).is_multiple_of(8) {
            self.columns *= 2;
        }
        self
    }

    pub(crate) fn cell_pixels(self) -> usize {
        usize::from(self.columns) * usize::from(self.rows)
    }

    /// The smallest window that holds the part of `area` that is on `screen`.
    pub(crate) fn window(self, area: PixelRect, screen: PixelRect) -> PixelRect {
        let area = area.intersection(screen);
        if area.is_empty() {
            return PixelRect::EMPTY;
        }
        // Most panels take any window, and a Cortex-M0 can't divide.
        if self.columns | self.rows == 1 {
            return area;
        }
        let down = |at: i16, step: u16| at - (at as u16 % step) as i16;
        let up = |at: i16, step: u16, most: i16| {
            (at as u32).next_multiple_of(step.into()).min(most as u32) as i16
        };
        PixelRect::new(
            down(area.left, self.columns),
            down(area.top, self.rows),
            up(area.right, self.columns, screen.right),
            up(area.bottom, self.rows, screen.bottom),
        )
    }
}

/// Walks a rectangle from left to right, a band of rows at a time.
#[derive(Clone, Copy, Debug)]
struct Cursor {
    /// What is left of the current band.
    band: PixelRect,
    /// What lies below it.
    below: PixelRect,
}

impl Cursor {
    const fn new(below: PixelRect) -> Self {
        Self { band: PixelRect::EMPTY, below }
    }

    fn start_band(&mut self, bottom: i16) {
        self.band = PixelRect { bottom, ..self.below };
        self.below.top = bottom;
    }

    fn take(&mut self, right: i16) -> PixelRect {
        let part = PixelRect { right, ..self.band };
        self.band.left = right;
        part
    }

    fn is_finished(&self) -> bool {
        self.band.is_empty() && self.below.is_empty()
    }
}

/// Progress through a frame's dirty rectangles. Each yields only what no earlier one covers.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Windows {
    /// The number of dirty rectangles started.
    started: usize,
    rect: Cursor,
    window: Cursor,
}

impl Windows {
    pub(crate) const START: Self = Self {
        started: 0,
        rect: Cursor::new(PixelRect::EMPTY),
        window: Cursor::new(PixelRect::EMPTY),
    };

    /// The number of dirty rectangles finished.
    pub(crate) fn finished(&self) -> usize {
        self.started - usize::from(!(self.rect.is_finished() && self.window.is_finished()))
    }

    /// The next strip of at most `capacity` pixels, which is at least a cell of `grid`.
    pub(crate) fn next_strip(
        &mut self,
        dirty: &[DirtyRect],
        grid: Grid,
        capacity: u32,
    ) -> Option<PixelRect> {
        if self.window.is_finished() {
            self.window = Cursor::new(self.next_window(dirty)?);
        }
        // As much of `length` as fits beside `breadth`, in whole steps, and at least one.
        let fitting = |length: u32, breadth: u32, step: u16| {
            let (room, step) = (capacity / breadth.max(1), u32::from(step));
            if length <= room { length } else { (room - room % step).max(step).min(length) }
        };
        let Cursor { band, below } = self.window;
        if band.is_empty() {
            let rows = fitting(below.height(), below.width(), grid.rows);
            self.window.start_band(below.top + rows as i16);
        }
        let band = self.window.band;
        let columns = fitting(band.width(), band.height(), grid.columns);
        Some(self.window.take(band.left + columns as i16))
    }

    pub(crate) fn next_window(&mut self, dirty: &[DirtyRect]) -> Option<PixelRect> {
        loop {
            if self.rect.is_finished() {
                self.rect = Cursor::new(dirty.get(self.started)?.area);
                self.started += 1;
            }
            let earlier = dirty.get(..self.started - 1)?;
            let below = self.rect.below;
            if self.rect.band.is_empty() {
                // A band ends where an earlier rectangle starts or ends.
                let mut bottom = below.bottom;
                each_overlap(earlier, below, &mut |area| {
                    bottom = bottom.min(if area.top > below.top { area.top } else { area.bottom });
                });
                self.rect.start_band(bottom);
            }
            let band = self.rect.band;
            let (mut left, mut right) = (band.right, band.right);
            each_overlap(earlier, band, &mut |area| {
                if area.left < left {
                    (left, right) = (area.left, area.right);
                }
            });
            if left > band.left {
                return Some(self.rect.take(left));
            }
            self.rect.take(right);
        }
    }
}

#[inline(never)]
fn each_overlap(dirty: &[DirtyRect], block: PixelRect, visit: &mut dyn FnMut(PixelRect)) {
    dirty.iter().filter(|rect| rect.area.overlaps(block)).for_each(|rect| visit(rect.area));
}
