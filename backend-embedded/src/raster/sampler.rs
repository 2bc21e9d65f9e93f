//! Texture sampling, nearest or bilinear, under any matrix.

use stagelet::art::Texture;
use stagelet::backend::Quad;
use stagelet::{Filter, Matrix, Point};

use super::cold_path;
use super::composite::Compositor;
use super::coverage::Coverage;
use super::layout::Layout;
use super::packed_color::{Packed8888, PackedColor};
use super::rows::Rows;
use super::scanline::TextureScanline;
use super::texels::{AnyFormat, BilinearTexels, Texels, from_rgba};

/// How one of a texture's coordinates follows from a pixel's, in fixed point.
///
/// The arithmetic is exact, so a pixel gets the same texels wherever its span began. It wraps on
/// the way from the screen's corner, and is back in range by the time that it reaches the quad.
#[derive(Clone, Copy)]
struct Axis {
    at_corner: i32,
    across: i32,
    down: i32,
    /// The last texel that may be read, counting from the first.
    last: u16,
}

impl Axis {
    #[inline(always)]
    fn at(&self, x: i16, y: i16) -> i32 {
        let along_row = self.at_corner.wrapping_add(self.across.wrapping_mul(x.into()));
        along_row.wrapping_add(self.down.wrapping_mul(y.into()))
    }

    /// The texel at a coordinate.
    #[inline(always)]
    fn nearest<I: PackedColor>(&self, coordinate: i32) -> usize {
        ((coordinate >> I::WEIGHT_BITS).max(0) as u32).min(self.last.into()) as usize
    }

    /// The first of the two texels around a coordinate, and the weight of the second. Past either
    /// end, it clamps to the edge.
    #[inline(always)]
    fn between<I: PackedColor>(&self, coordinate: i32) -> (u32, u32) {
        let (texel, whole) = ((coordinate >> I::WEIGHT_BITS) as u32, 1 << I::WEIGHT_BITS);
        if texel < self.last.into() {
            return (texel, coordinate as u32 % whole);
        }
        cold_path();
        if coordinate < 0 || self.last == 0 { (0, 0) } else { (u32::from(self.last) - 1, whole) }
    }
}

#[inline(never)]
fn fixed(value: f32, fraction_bits: u32) -> i32 {
    let whole = value as i32;
    let fraction = (value - whole as f32) * (1_i32 << fraction_bits) as f32;
    (whole << fraction_bits).wrapping_add((fraction + 0.5_f32.copysign(value)) as i32)
}

/// Maps pixels to the texels that a quad may read.
pub(super) struct Sampler<'a> {
    texture: &'a Texture,
    u: Axis,
    v: Axis,
    /// The bits of fraction that are too fine for a weight.
    spare_bits: u32,
    /// The index in the texture of the first of those texels.
    first: usize,
    pub(super) is_linear: bool,
    pub(super) compositor: Compositor,
}

impl<'a> Sampler<'a> {
    /// Paints the covered pixels of `rows` with the texture of `quad`.
    #[inline(always)]
    pub(super) fn paint<L: Layout>(
        quad: &Quad<'_>,
        texture: &'a Texture,
        coverage: &Coverage<'_>,
        mut rows: Rows<'_, L::Pixel>,
    ) {
        let sampler = Self::new::<L::Packed>(quad, texture);
        if texture.format() == L::ART_FORMAT {
            if !sampler.is_linear {
                return sampler.paint_nearest::<L>(coverage, rows);
            }
            if sampler.paint_linear::<L>(coverage, &mut rows).is_some() {
                return;
            }
        }
        sampler.paint_any_format::<L>(coverage, rows, from_rgba(quad.color()));
    }

    /// The same for a rendered image, whose `texels` are not in its texture.
    #[inline(never)]
    pub(super) fn paint_rendered<L: Layout>(
        quad: &Quad<'_>,
        texture: &'a Texture,
        texels: &[[u8; 4]],
        coverage: &Coverage<'_>,
        mut rows: Rows<'_, L::Pixel>,
    ) {
        let sampler = Self::new::<Packed8888>(quad, texture);
        sampler.walk(coverage, &mut rows, |pixel, u, v| {
            sampler.compositor.apply::<L>(pixel, sampler.sample_rendered(texels, u, v));
        });
    }

    #[inline(always)]
    pub(super) fn sample_rendered<I: PackedColor>(&self, texels: &[[u8; 4]], u: i32, v: i32) -> I {
        let get = |at: usize| Packed8888::from_rgba(texels.get(at).copied().unwrap_or_default());
        let source = if self.is_linear {
            let ((at, (x, y)), stride) = (self.block::<Packed8888>(u, v), self.stride());
            let at = self.first + at;
            PackedColor::bilinear(
                get(at),
                get(at + 1),
                get(at + stride),
                get(at + stride + 1),
                x,
                y,
            )
        } else {
            get(self.nearest::<Packed8888>(u, v))
        };
        I::from_rgba(source.rgba())
    }

    #[inline(always)]
    pub(super) fn new<I: PackedColor>(quad: &Quad<'_>, texture: &'a Texture) -> Self {
        let (Matrix { a, b, c, d, tx, ty }, bounds) = (quad.matrix(), quad.texel_bounds());
        let is_linear = quad.filter() == Filter::Linear && !keeps_texels_whole(quad);
        let (center, offset) = if is_linear {
            // From the texel's centre, and so that dropping low bits rounds the weights.
            (0.5, 0.5 / (1 << I::WEIGHT_BITS) as f32 - 0.5)
        } else {
            // A centre that lies between two texels always takes the one to its right or below.
            (0.5 + 1.0 / 512.0, 0.0)
        };
        // The fewer the texels, the more of a word is left for the fraction.
        let bits = (bounds.width() | bounds.height() | 1).leading_zeros() - 2;
        let axis = |across: f32, down: f32, start: f32, texels: u32| Axis {
            at_corner: fixed(
                across * (center - tx) + down * (center - ty) + (start + offset),
                bits,
            ),
            across: fixed(across, bits),
            down: fixed(down, bits),
            last: texels.saturating_sub(1) as u16,
        };
        let area = quad.matrix().determinant();
        let start = quad.texels().origin() - Point::new(bounds.left.into(), bounds.top.into());
        // An alpha mask is tinted as it is read.
        let color =
            if texture.format().mask_bits().is_some() { Compositor::WHITE } else { quad.color() };
        Self {
            texture,
            u: axis(d / area, -c / area, start.x, bounds.width()),
            v: axis(-b / area, a / area, start.y, bounds.height()),
            spare_bits: bits - I::WEIGHT_BITS,
            first: bounds.top as usize * usize::from(texture.width()) + bounds.left as usize,
            is_linear,
            compositor: Compositor::new(color, quad.blend()),
        }
    }

    #[inline(never)]
    fn paint_nearest<L: Layout>(&self, coverage: &Coverage<'_>, mut rows: Rows<'_, L::Pixel>) {
        let texels = Texels::<L::Art>::new(self.texture);
        self.walk(coverage, &mut rows, |pixel, u, v| {
            self.compositor.apply::<L>(pixel, texels.get(self.nearest::<L::Packed>(u, v)));
        });
    }

    /// Paints nothing, and returns `None`, if a 2×2 block of texels would reach past the texture's
    /// end.
    #[inline(never)]
    fn paint_linear<L: Layout>(
        &self,
        coverage: &Coverage<'_>,
        rows: &mut Rows<'_, L::Pixel>,
    ) -> Option<()> {
        let texels = self.bilinear_texels::<L>()?;
        if let Some(filter_over) = L::FILTER_OVER
            && let Some(scanline) = self.scanline(&texels)
        {
            rows.each_span(coverage, |x, y, pixels| filter_over(&scanline, self.at(x, y), pixels));
            return Some(());
        }
        self.walk(coverage, rows, |pixel, u, v| {
            let (at, weights) = self.block::<L::Packed>(u, v);
            texels.paint::<L>(at, weights, &self.compositor, pixel);
        });
        Some(())
    }

    #[inline(always)]
    pub(super) fn bilinear_texels<L: Layout>(&self) -> Option<BilinearTexels<'a, L::Art>> {
        let stride = self.stride();
        let down = if self.v.last == 0 { 0 } else { stride };
        let count = self.v.last as usize * stride - down + self.u.last.max(1) as usize + 1;
        BilinearTexels::new(self.texture, self.first, count, down)
    }

    /// What SIMD needs to filter a span, if it can.
    #[inline(always)]
    pub(super) fn scanline<A: Layout>(
        &self,
        texels: &BilinearTexels<'a, A>,
    ) -> Option<TextureScanline<'a, A::Pixel>> {
        let stride = i16::try_from(self.stride()).ok()?;
        (self.compositor.is_plain() && i16::try_from(self.v.last).is_ok()).then_some(
            TextureScanline {
                halves: texels.colors,
                stride,
                last: [self.u.last, self.v.last],
                step: [self.u.across, self.v.across],
                spare_bits: self.spare_bits,
            },
        )
    }

    #[inline(never)]
    fn paint_any_format<L: Layout>(
        &self,
        coverage: &Coverage<'_>,
        mut rows: Rows<'_, L::Pixel>,
        source: L::Packed,
    ) {
        let texels = AnyFormat::new(self.texture, source);
        self.walk(coverage, &mut rows, |pixel, u, v| {
            self.compositor.apply::<L>(pixel, self.sample_any_format(&texels, u, v));
        });
    }

    #[inline(always)]
    pub(super) fn sample_any_format<I: PackedColor>(
        &self,
        texels: &AnyFormat<'_, I>,
        u: i32,
        v: i32,
    ) -> I {
        if !self.is_linear {
            return texels.get(self.nearest::<I>(u, v));
        }
        let (at, (x, y)) = self.block::<I>(u, v);
        let at = self.first + at;
        texels.between(at, x).lerp(texels.between(at + self.stride(), x), y)
    }

    /// The top left texel of the 2×2 block around a point, counting from the first, and the weights.
    #[inline(always)]
    pub(super) fn block<I: PackedColor>(&self, u: i32, v: i32) -> (usize, (u32, u32)) {
        let ((column, x), (row, y)) = (self.u.between::<I>(u), self.v.between::<I>(v));
        (row as usize * self.stride() + column as usize, (x, y))
    }

    #[inline(always)]
    fn stride(&self) -> usize {
        self.texture.width().into()
    }

    /// A pixel's texture coordinates, with their spare bits.
    #[inline(always)]
    pub(super) fn at(&self, x: i16, y: i16) -> [i32; 2] {
        [self.u.at(x, y), self.v.at(x, y)]
    }

    #[inline(always)]
    pub(super) fn nearest<I: PackedColor>(&self, u: i32, v: i32) -> usize {
        self.first
            + self.v.nearest::<I>(v) * usize::from(self.texture.width())
            + self.u.nearest::<I>(u)
    }

    /// Visits each covered pixel, with its texture coordinates in fixed point.
    #[inline(always)]
    fn walk<P>(
        &self,
        coverage: &Coverage<'_>,
        rows: &mut Rows<'_, P>,
        paint: impl Fn(&mut P, i32, i32),
    ) {
        rows.each_span(coverage, |x, y, pixels| self.walk_span(x, y, pixels, &paint));
    }

    /// The same for one span, which starts at column `x` of row `y`.
    #[inline(always)]
    pub(super) fn walk_span<P>(
        &self,
        x: i16,
        y: i16,
        pixels: &mut [P],
        mut paint: impl FnMut(&mut P, i32, i32),
    ) {
        let [mut u, mut v] = self.at(x, y);
        for pixel in pixels {
            paint(pixel, u >> self.spare_bits, v >> self.spare_bits);
            (u, v) = (u.wrapping_add(self.u.across), v.wrapping_add(self.v.across));
        }
    }
}

/// Whether each pixel's centre is a texel's, so that filtering would change nothing.
fn keeps_texels_whole(quad: &Quad<'_>) -> bool {
    let Matrix { a, b, c, d, .. } = quad.matrix();
    let is_unit = |x: f32, y: f32| x * y == 0.0 && (x + y).abs() == 1.0;
    let is_whole = |at: f32| at as i32 as f32 == at;
    let corner = quad.matrix().map_point(-quad.texels().origin());
    is_unit(a, b) && is_unit(c, d) && is_whole(corner.x) && is_whole(corner.y)
}
