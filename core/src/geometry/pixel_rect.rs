use super::soft_float::{self, SOFT_FLOAT};
use super::{Matrix, Rect, Size};

/// A block of whole device pixels: columns `left..right` of rows `top..bottom`.
///
/// A screen has at most 32,767 pixels a side, which keeps this to eight bytes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct PixelRect {
    /// The first column.
    pub left: i16,
    /// The first row.
    pub top: i16,
    /// The column after the last.
    pub right: i16,
    /// The row after the last.
    pub bottom: i16,
}

impl PixelRect {
    /// No pixels.
    pub const EMPTY: Self = Self::new(0, 0, 0, 0);

    /// The block between the given edges.
    #[inline]
    pub const fn new(left: i16, top: i16, right: i16, bottom: i16) -> Self {
        Self { left, top, right, bottom }
    }

    /// The pixels whose centres are in `rect`. A centre on the left or top edge is in, and one on
    /// the right or bottom edge is out, so that neighbours share no pixel and leave no gap.
    #[inline]
    pub fn from_centers(rect: Rect) -> Self {
        let edge = |at: f32| ceil(at - 0.5);
        Self::new(edge(rect.x), edge(rect.y), edge(rect.right()), edge(rect.bottom()))
    }

    /// Every pixel that `rect` touches.
    #[inline]
    pub fn enclosing(rect: Rect) -> Self {
        let floor = |at: f32| ceil(-at).saturating_neg();
        Self::new(floor(rect.x), floor(rect.y), ceil(rect.right()), ceil(rect.bottom()))
    }

    /// The pixels of this block, which is on screen, within the box around what `matrix` makes of a
    /// rectangle at the origin, and whether they hold all of that box. `None` if there are none, or
    /// the box is not finite.
    #[inline(always)]
    pub(crate) fn touched_by(self, matrix: Matrix, size: Size) -> Option<(Self, bool)> {
        // From 2¹⁵ on, the low bits of a float count 256ths of a pixel. Less than that doesn't show.
        const RAISES: [f32; 4] = [32_768.0, 32_768.0, 65_535.0, 65_535.0];
        const FLIPS: [i16; 4] = [0, 0, i16::MAX, i16::MAX];
        const THINNEST: f32 = 1.0 / 128.0;

        // With the far edges negated, all four sides take the same steps, as one vector.
        let sides = |x: f32, y: f32, by: f32| [x * by, y * by, x * -by, y * -by];
        let Matrix { a, b, c, d, tx, ty } = matrix;
        let (across, down) = (sides(a, b, size.width * 0.5), sides(c, d, size.height * 0.5));
        let (left, top) = (f32::from(self.left), f32::from(self.top));
        let limits = [left, top, -f32::from(self.right), -f32::from(self.bottom)];
        let (mut edges, mut whole, mut is_inside) = ([tx, ty, -tx, -ty], [0; 4], true);
        each_of_four(
            #[inline(always)]
            |side| {
                // The whole step if it is negative, or else none. `f32::min` is slow on some targets
                // for the sake of NaN, and a comparison is on a Cortex-M.
                let backwards = |half_step: f32| half_step - half_step.abs();
                let edge = edges[side] + backwards(across[side]) + backwards(down[side]);
                let (edge_or_nan, limit) = (edge + edge * 0.0, limits[side]);
                is_inside &= edge >= limit;
                edges[side] = if limit > edge_or_nan { limit } else { edge_or_nan };
                whole[side] = ((edges[side] + RAISES[side]).to_bits() >> 8) as i16 ^ FLIPS[side];
            },
        );
        let [left, top, right, bottom] = whole;
        ((edges[0] + edges[2] < -THINNEST) & (edges[1] + edges[3] < -THINNEST))
            .then_some((Self { left, top, right, bottom }, is_inside))
    }

    /// The number of columns.
    #[inline]
    pub const fn width(self) -> u32 {
        if self.right > self.left { self.right.abs_diff(self.left) as u32 } else { 0 }
    }

    /// The number of rows.
    #[inline]
    pub const fn height(self) -> u32 {
        if self.bottom > self.top { self.bottom.abs_diff(self.top) as u32 } else { 0 }
    }

    /// The number of pixels.
    #[inline]
    pub const fn area(self) -> u32 {
        self.width() * self.height()
    }

    /// Whether there are no pixels.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.right <= self.left || self.bottom <= self.top
    }

    /// Whether every pixel of `other` is one of these.
    #[inline]
    pub fn contains(self, other: Self) -> bool {
        let across = self.left <= other.left && other.right <= self.right;
        (across && self.top <= other.top && other.bottom <= self.bottom) || other.is_empty()
    }

    /// Whether the two share a pixel.
    #[inline(always)]
    pub fn overlaps(self, other: Self) -> bool {
        // Most pairs fail one of the first tests, since strips are wide.
        (self.top < other.bottom && other.top < self.bottom)
            && (self.left < other.right && other.left < self.right)
            && !(self.is_empty() || other.is_empty())
    }

    /// The pixels that are in both.
    #[inline]
    #[must_use]
    pub fn intersection(self, other: Self) -> Self {
        Self::new(
            self.left.max(other.left),
            self.top.max(other.top),
            self.right.min(other.right),
            self.bottom.min(other.bottom),
        )
    }

    /// The smallest block that holds the pixels of both.
    #[cfg_attr(not(small_code), inline)]
    #[cfg_attr(small_code, inline(never))]
    #[must_use]
    pub fn union(self, other: Self) -> Self {
        if self.is_empty() {
            return other;
        }
        if other.is_empty() {
            return self;
        }
        Self::new(
            self.left.min(other.left),
            self.top.min(other.top),
            self.right.max(other.right),
            self.bottom.max(other.bottom),
        )
    }
}

impl From<PixelRect> for Rect {
    #[inline]
    fn from(pixels: PixelRect) -> Self {
        let PixelRect { left, top, .. } = pixels;
        Self::new(left.into(), top.into(), pixels.width() as f32, pixels.height() as f32)
    }
}

#[cfg_attr(not(small_code), inline)]
#[cfg_attr(small_code, inline(never))]
fn ceil(value: f32) -> i16 {
    if SOFT_FLOAT && let Some(rounded) = soft_float::ceil(value) {
        return rounded;
    }
    let truncated = value as i32;
    let raised = truncated.saturating_add(i32::from((truncated as f32) < value));
    raised.clamp(i16::MIN.into(), i16::MAX.into()) as i16
}

/// A loop that is unrolled even in a build for size, where it would keep its arrays in memory.
#[inline(always)]
fn each_of_four(mut step: impl FnMut(usize)) {
    step(0);
    step(1);
    step(2);
    step(3);
}

/// Rounds a position to a pixel's edge, without the cost of `libm::roundf`. Halves go up, and so
/// does what falls just short of one, so that positions that were meant to be alike go alike.
#[inline]
pub(crate) fn nearest_whole(value: f32) -> f32 {
    whole(value + 1.0 / 512.0)
}

/// Rounds halves to even, which is cheaper still.
#[inline]
pub(crate) fn whole(value: f32) -> f32 {
    // Floats of this size have no fraction.
    const ROUNDER: f32 = 1.5 * (1 << 23) as f32;
    (value + ROUNDER) - ROUNDER
}
