use core::fmt;

use super::fixed_point::PixelMap;
use super::polar::{TURN, direction, length};
use super::ramp::{self, ONE, Ramp};
use super::{Gradient, GradientKind};
use crate::color::Color;
use crate::feature::Feature;
use crate::fnv::Fnv;
use crate::geometry::{Matrix, PixelRect, Rect};

/// Marked by the first shape that has one.
pub(crate) static GRADIENTS: Feature = Feature::new();

/// Sends every pixel past the last stop of a linear gradient.
const PAST_THE_END: Matrix = Matrix::new(0.0, 0.0, 0.0, 0.0, 2.0, 0.0);

/// The bits of fraction of a point in the gradient's space.
const POINT_BITS: u32 = 32;
/// Nearer to the origin than this, a point's direction is rounding error.
const NO_DIRECTION: u64 = (1 << POINT_BITS) / 50_000;

/// A gradient on an outline.
pub(crate) struct Paint<'a> {
    pub(super) gradient: &'a Gradient,
    /// The box that the gradient is fitted to, in the outline's space.
    pub(super) frame: Rect,
    pub(super) tint: Color,
}

/// The colour of each pixel of a [`Figure`](super::Figure) that has a [`Gradient`].
///
/// A renderer that sets pixels needs only [`row`](Self::row). One with a shader maps a pixel's
/// centre by the [`matrix`](Self::matrix), turns that into an offset by the [`kind`](Self::kind), and
/// mixes the [`stops`](Self::stops), or reads a ramp that it made with [`color_at`](Self::color_at).
///
/// Colours are premultiplied, include the node's tint and alpha, and are within 2 of 255 of exact.
#[derive(Clone, Copy)]
pub struct Shading<'a> {
    paint: &'a Paint<'a>,
    kind: GradientKind,
    matrix: Matrix,
    /// The same in fixed point.
    map: PixelMap,
    tint: Color,
    ramp: Ramp,
}

impl<'a> Shading<'a> {
    pub(super) fn new(paint: &'a Paint<'a>, to_pixels: Matrix) -> Self {
        let Paint { gradient, frame: Rect { x, y, width, height }, tint } = *paint;
        let to_outline = gradient.matrix().then(Matrix::new(width, 0.0, 0.0, height, x, y));
        let (kind, matrix) = match to_outline.then(to_pixels).inverse() {
            Some(matrix) => (gradient.kind(), matrix),
            None => (GradientKind::Linear, PAST_THE_END),
        };
        Self {
            paint,
            kind,
            matrix,
            map: pixel_map(kind, matrix),
            tint,
            ramp: Ramp::new(gradient, tint),
        }
    }

    /// Fills `pixels` with the colours of row `y`, from column `x` on. A pixel's colour does not
    /// depend on where the row starts.
    pub fn row(&self, x: i16, y: i16, pixels: &mut [[u8; 4]]) {
        let (mut at, across) = (self.map.at(x.into(), y), self.map.across);
        let mut next = || {
            let after = [at[0].wrapping_add(across[0]), at[1].wrapping_add(across[1])];
            core::mem::replace(&mut at, after)
        };
        match self.kind {
            _ if self.is_same_along_rows() => pixels.fill(self.ramp.color_at(linear(next()))),
            GradientKind::Linear => self.ramp.fill(pixels, || linear(next())),
            GradientKind::Radial => self.ramp.fill(pixels, || radial(next())),
            GradientKind::Conic => self.ramp.fill(pixels, || conic(next())),
        }
    }

    /// Whether each row is of one colour, as in an upright vertical gradient.
    pub fn is_same_along_rows(&self) -> bool {
        self.kind == GradientKind::Linear && self.map.across[0] == 0
    }

    /// Whether all rows are alike, as in an upright horizontal gradient.
    pub fn is_same_along_columns(&self) -> bool {
        self.kind == GradientKind::Linear && self.matrix.c == 0.0
    }

    /// Whether every pixel's colour is opaque.
    pub fn is_opaque(&self) -> bool {
        self.ramp.is_opaque()
    }

    /// How a point in the gradient's space gives an offset.
    pub fn kind(&self) -> GradientKind {
        self.kind
    }

    /// Maps device pixels into the gradient's space. It is finite, but may be singular.
    pub fn matrix(&self) -> Matrix {
        self.matrix
    }

    /// The colour at an offset, which may be beyond 0 or 1.
    pub fn color_at(&self, offset: f32) -> [u8; 4] {
        self.ramp.color_at(ramp::fixed(offset))
    }

    /// The gradient's stops, with straight alpha and without the tint.
    pub fn stops(&self) -> &'a [(f32, Color)] {
        self.paint.gradient.stops()
    }

    /// The node's tint and alpha.
    pub fn tint(&self) -> Color {
        self.tint
    }

    /// The same without the [`tint`](Self::tint), for a cache that a fade should not disturb.
    #[must_use]
    pub fn untinted(self) -> Self {
        Self { tint: Color::WHITE, ramp: Ramp::new(self.paint.gradient, Color::WHITE), ..self }
    }

    /// A hash of the gradient and of where it lies on the outline, for a cache of pictures. It
    /// leaves out the tint and the figure's matrix.
    pub fn fingerprint(&self) -> u64 {
        let mut hash = Fnv::new();
        self.paint.gradient.hash(&mut hash);
        hash.rect(self.paint.frame);
        hash.finish()
    }

    /// Cuts `block` into blocks of one colour each.
    pub(super) fn runs(&self, block: PixelRect, run: &mut dyn FnMut(PixelRect, [u8; 4])) {
        let PixelRect { left, top, right, bottom } = block;
        let color = |x, y| {
            let mut pixel = [[0; 4]];
            self.row(x, y, &mut pixel);
            pixel[0]
        };
        let rows = if self.is_same_along_columns() { block.height().max(1) } else { 1 };
        for y in (top..bottom).step_by(rows as usize) {
            let below = if rows == 1 { y + 1 } else { bottom };
            let mut x = left;
            while x < right {
                let first = color(x, y);
                let others = if self.is_same_along_rows() { right..right } else { x + 1..right };
                let end = others.into_iter().find(|&x| color(x, y) != first).unwrap_or(right);
                run(PixelRect::new(x, y, end, below), first);
                x = end;
            }
        }
    }
}

/// A gradient that is too steep for fixed point is a hard edge, and is made only as steep as fits.
fn pixel_map(kind: GradientKind, matrix: Matrix) -> PixelMap {
    let Matrix { a, b, c, d, tx, ty } = matrix;
    let size =
        |x: f32, y: f32| if kind == GradientKind::Linear { x.abs() } else { x.abs() + y.abs() };
    let most = (PixelMap::LONGEST_STEP / (size(a, b) + size(c, d)))
        .min(PixelMap::FARTHEST / 2.0 / size(tx, ty));
    PixelMap::new(matrix, [most.min((1_u64 << POINT_BITS) as f32); 2])
}

/// Each of these gives a point's offset. All past the last stop have one colour.
#[inline(always)]
fn linear([x, _]: [i64; 2]) -> i32 {
    (x >> (POINT_BITS - ONE.ilog2())).clamp((-ONE).into(), (2 * ONE).into()) as i32
}

#[inline(always)]
fn radial([x, y]: [i64; 2]) -> i32 {
    const BITS: u32 = 28;
    let near = |at: i64| (at.unsigned_abs() >> (POINT_BITS - BITS)).min(2 << BITS) as i32;
    length(near(x), near(y)) >> (BITS - ONE.ilog2())
}

#[inline(always)]
fn conic([x, y]: [i64; 2]) -> i32 {
    let offset = (direction(x, y) / (TURN / ONE as u32)) as i32;
    // What falls short of a whole turn only by rounding is at the start.
    if offset >= ONE - 1 || x.unsigned_abs().max(y.unsigned_abs()) < NO_DIRECTION {
        0
    } else {
        offset
    }
}

impl fmt::Debug for Shading<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Shading")
            .field("kind", &self.kind)
            .field("matrix", &self.matrix)
            .field("stops", &self.stops())
            .field("tint", &self.tint)
            .finish()
    }
}
