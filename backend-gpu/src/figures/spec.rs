//! Says what a mask holds, so that figures that look alike share one.

use stagelet::backend::Figure;
use stagelet::{Insets, Matrix, PixelRect, Point, Rect};

use super::atlas::PAGE_SIDE;
use super::strips::LONGEST_TILE;

/// A figure is placed to the nearest of this many steps in a pixel, each of which has its own mask.
/// That changes a pixel's coverage by at most 3 of 255.
const SUBPIXEL_STEPS: f32 = 64.0;
/// A figure that reaches further than this from its origin is rasterised where it is on screen,
/// since a mask's coordinates have 16 bits.
const FURTHEST: f32 = 16_384.0;
/// Of a figure with a longer side than this, only the part in view is rasterised.
const LONGEST_WHOLE: u32 = 1024;
/// That part is rounded out to a grid of this size, so that scrolling seldom changes it.
const VIEW_GRID: f32 = 256.0;
/// A figure with a longer side than this is never oversampled.
const LONGEST_OVERSAMPLED: f32 = 128.0;
/// With this many texels to a blur's standard deviation, linear filtering errs by about 1 of 255.
const TEXELS_PER_SIGMA: f32 = 3.5;
/// A blur whose texels would be less than this many pixels wide is nearly sharp, and needs an exact
/// mask. So does one with more texels than the next, where tiles along the edge take fewer.
const FINEST_TEXEL: f32 = 0.5;
const MOST_BLURRED_TEXELS: u32 = 1 << 18;

/// All that decides a mask's texels.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct MaskSpec {
    pub(super) fingerprint: u64,
    /// The bits of the matrix from the outline to texels.
    matrix: [u32; 6],
    /// The texels that it holds.
    pub(super) area: PixelRect,
    /// Texels to a pixel, along each axis.
    pub(super) oversampling: u8,
    /// Whether it is filtered linearly, so that it must be one tile.
    pub(super) is_filtered: bool,
}

impl MaskSpec {
    /// The mask with a texel for each pixel, and the whole pixels by which to move it.
    pub(super) fn exact(figure: &Figure<'_>) -> (Self, Point) {
        let Matrix { a, b, c, d, tx, ty } = figure.matrix();
        let ((x, x_fraction), (y, y_fraction)) = (split(tx), split(ty));
        let mut placed = figure.with_matrix(Matrix::new(a, b, c, d, x_fraction, y_fraction));
        let mut shift = Point::new(x, y);
        if !is_near(placed.extent()) {
            (placed, shift) = (*figure, Point::ZERO);
        }
        let mut area = PixelRect::enclosing(placed.extent());
        if area.width().max(area.height()) > LONGEST_WHOLE {
            area = area.intersection(round_out(Rect::from(figure.bounds()).translate(-shift)));
        }
        (Self::new(figure.fingerprint(), placed.matrix(), area, 1), shift)
    }

    /// An upright mask that serves at any turn and place and at nearby scales, and the matrix from
    /// its texels to pixels. Each texel holds the coverage of a whole pixel centred on it, so
    /// bilinear filtering gives nearly what rasterising would.
    pub(super) fn oversampled(figure: &Figure<'_>, fingerprint: u64) -> Option<(Self, Matrix)> {
        let Matrix { a, b, c, d, .. } = figure.matrix();
        let [x_scale, y_scale] = [Point::new(a, b), Point::new(c, d)].map(|it| round(it.length()));
        let upright = figure.with_matrix(Matrix::scale(x_scale, y_scale)).extent();
        let side = upright.width.max(upright.height);
        let oversampling = ((LONGEST_OVERSAMPLED / side) as u8).clamp(2, 4);
        let samples = f32::from(oversampling);

        let to_texels = Matrix::scale(x_scale * samples, y_scale * samples);
        // The box filter spreads coverage right and down, and the border must be empty.
        let margins = Insets { left: -1.0, top: -1.0, right: -samples, bottom: -samples };
        let extent = figure.with_matrix(to_texels).extent().inset(margins);
        let centering = 0.5 - samples / 2.0;
        let to_pixels = Matrix::translate(centering, centering)
            .then(to_texels.inverse()?)
            .then(figure.matrix());
        let spec = Self::new(fingerprint, to_texels, PixelRect::enclosing(extent), oversampling);
        (side <= LONGEST_OVERSAMPLED && is_near(extent)).then_some((spec, to_pixels))
    }

    /// For a blurred figure, an upright mask that serves under any matrix, and the matrix from its
    /// texels to pixels. It has only as many texels as the blur leaves detail for.
    pub(super) fn blurred(figure: &Figure<'_>) -> Option<(Self, Matrix)> {
        let (sigma, matrix) = (figure.blur()?, figure.matrix());
        let scale = TEXELS_PER_SIGMA / sigma;
        let to_texels = Matrix::scale(scale, scale);
        let extent = figure.with_matrix(to_texels).extent();
        let area = PixelRect::enclosing(extent);
        let to_pixels = to_texels.inverse()?.then(matrix);

        let Matrix { a, b, c, d, .. } = to_pixels;
        let area_of_texel = to_pixels.determinant();
        let longest_squared = (a * a + b * b).max(c * c + d * d);
        // The narrowest width of a texel is its area over its longer side.
        let is_soft =
            area_of_texel * area_of_texel >= FINEST_TEXEL * FINEST_TEXEL * longest_squared;
        let fits = is_near(extent) && area.width() <= PAGE_SIDE && area.height() <= LONGEST_TILE;
        let spec =
            Self { is_filtered: true, ..Self::new(figure.fingerprint(), to_texels, area, 1) };
        (is_soft && fits && area.area() <= MOST_BLURRED_TEXELS).then_some((spec, to_pixels))
    }

    fn new(fingerprint: u64, matrix: Matrix, area: PixelRect, oversampling: u8) -> Self {
        let Matrix { a, b, c, d, tx, ty } = matrix;
        let matrix = [a, b, c, d, tx, ty].map(f32::to_bits);
        Self { fingerprint, matrix, area, oversampling, is_filtered: oversampling > 1 }
    }

    pub(super) fn matrix(&self) -> Matrix {
        let [a, b, c, d, tx, ty] = self.matrix.map(f32::from_bits);
        Matrix::new(a, b, c, d, tx, ty)
    }
}

/// The whole pixels and the fraction of the nearest subpixel step to `position`.
fn split(position: f32) -> (f32, f32) {
    let steps = (position * SUBPIXEL_STEPS + 0.5_f32.copysign(position)) as i32;
    let fraction = steps.rem_euclid(SUBPIXEL_STEPS as i32);
    ((steps - fraction) as f32 / SUBPIXEL_STEPS, fraction as f32 / SUBPIXEL_STEPS)
}

fn is_near(extent: Rect) -> bool {
    [extent.x, extent.y, extent.right(), extent.bottom()].iter().all(|edge| edge.abs() < FURTHEST)
}

fn round_out(view: Rect) -> PixelRect {
    let scaled = |rect, factor| Matrix::scale(factor, factor).map_bounds(rect);
    let cells = PixelRect::enclosing(scaled(view, 1.0 / VIEW_GRID));
    PixelRect::enclosing(scaled(cells.into(), VIEW_GRID))
}

/// Keeps two bits of the mantissa, which leaves four scales to an octave.
fn round(scale: f32) -> f32 {
    const STEP: u32 = 1 << (f32::MANTISSA_DIGITS - 3);
    f32::from_bits(scale.to_bits().wrapping_add(STEP / 2) & !(STEP - 1))
}
