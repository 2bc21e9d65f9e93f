//! All that is within a radius of an upright rectangle, which may be a point.

use core::ops::{Range, RangeInclusive};

use super::{HALF, after};
use crate::geometry::PixelRect;
use crate::outline::subpixel::{Subpixel, WHOLE};

/// A smaller circle bends too much within a pixel. A larger one's square would overflow. Rounding
/// must not put a radius of just 3 outside.
const RADII: RangeInclusive<i32> = 3 * WHOLE - 8..=2000 * WHOLE;

/// Its lengths are in subpixels.
#[derive(Clone, Copy)]
pub(super) struct Rounded {
    /// The centres of its top left and bottom right corners.
    min: Subpixel,
    max: Subpixel,
    pub(super) radius: i32,
}

impl Rounded {
    fn new(min: Subpixel, max: Subpixel, radius: i32) -> Option<Self> {
        RADII.contains(&radius).then_some(Self { min, max, radius })
    }

    pub(super) fn circle(center: Subpixel, radius: i32) -> Option<Self> {
        Self::new(center, center, radius)
    }

    /// The one that has these opposite corners.
    pub(super) fn in_box(a: Subpixel, b: Subpixel, radius: i32) -> Option<Self> {
        // Rounding may have made the radius more than half of a side.
        let radius = radius.min((a.x - b.x).abs() / 2).min((a.y - b.y).abs() / 2);
        let min = Subpixel { x: a.x.min(b.x) + radius, y: a.y.min(b.y) + radius };
        Self::new(min, Subpixel { x: a.x.max(b.x) - radius, y: a.y.max(b.y) - radius }, radius)
    }

    /// The outside and the hole of a stroke along its edge.
    pub(super) fn stroked(&self, width: i32) -> Option<(Self, Self)> {
        let outer = Self::new(self.min, self.max, self.radius + width / 2)?;
        Some((outer, Self::new(self.min, self.max, outer.radius - width)?))
    }

    pub(super) fn translated(&self, by: Subpixel) -> Self {
        let moved = |point: Subpixel| Subpixel { x: point.x + by.x, y: point.y + by.y };
        Self { min: moved(self.min), max: moved(self.max), ..*self }
    }

    /// The columns between its left and its right corners.
    pub(super) fn straight_columns(&self) -> Range<i32> {
        after(self.min.x - 1)..after(self.max.x)
    }

    /// How far the first pixel on each side of those is from the centres of that side's corners.
    pub(super) fn first_offsets(&self) -> [i32; 2] {
        let Range { start, end } = self.straight_columns();
        [self.min.x - (start * WHOLE - HALF), end * WHOLE + HALF - self.max.x]
    }

    /// How far a row is above the centres of its top corners, or below those of its bottom ones.
    #[inline(always)]
    pub(super) fn offset_of_row(&self, y: i32) -> i32 {
        beyond(y, self.min.y, self.max.y)
    }

    /// The row after those that only its upright sides cross.
    pub(super) fn end_of_straight_rows(&self) -> i32 {
        after(self.max.y)
    }

    /// The pixels of `area` that are in the box around it.
    #[inline(never)]
    pub(super) fn pixels_in(&self, area: PixelRect) -> PixelRect {
        let (Self { min, max, .. }, reach) = (self, self.radius + HALF);
        let edge =
            |at: i32, least: i16, most: i16| after(at).min(most.into()).max(least.into()) as i16;
        let (left, top) =
            (edge(min.x - reach, area.left, i16::MAX), edge(min.y - reach, area.top, i16::MAX));
        PixelRect::new(
            left,
            top,
            edge(max.x + reach, left, area.right),
            edge(max.y + reach, top, area.bottom),
        )
    }

    /// Whether it is sure to cover all of `area`, which is not empty.
    pub(super) fn covers(&self, area: PixelRect) -> bool {
        let farthest = |first: i16, end: i16, min: i32, max: i32| {
            let offset = beyond(first.into(), min, max).max(beyond(i32::from(end) - 1, min, max));
            // In whole pixels, rounded up, and few enough to square.
            (offset / WHOLE + 1).min(1 << 14)
        };
        let across = farthest(area.left, area.right, self.min.x, self.max.x);
        let down = farthest(area.top, area.bottom, self.min.y, self.max.y);
        across.pow(2) + down.pow(2) <= ((self.radius - HALF) / WHOLE).pow(2)
    }
}

/// How far the centre of a pixel is outside `min..=max`.
#[inline(always)]
fn beyond(pixel: i32, min: i32, max: i32) -> i32 {
    let center = pixel * WHOLE + HALF;
    (min - center).max(center - max).max(0)
}
