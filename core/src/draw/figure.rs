use core::fmt;

use super::shading::{GRADIENTS, Paint};
use super::{Clip, Quad, Shading};
use crate::art::Filter;
use crate::blitter::Blitter;
use crate::color::{Blend, Color};
use crate::feature::Feature;
use crate::geometry::{Matrix, PixelRect, Rect};

pub(super) static BLURRED_BOXES: Feature = Feature::new();

/// An area with smooth edges. Reached only through a trait object, so that a game without shapes
/// links no rasteriser.
pub(crate) trait Outline {
    /// Gives each block of `area` that has some coverage, once. A pixel's coverage must not depend
    /// on `area`.
    fn spans(&self, to_pixels: Matrix, area: PixelRect, blitter: &mut dyn Blitter);

    /// A hash of the geometry.
    fn fingerprint(&self) -> u64;

    /// What [`Figure::blur`] gives.
    fn blur(&self) -> Option<f32> {
        None
    }
}

/// An anti-aliased outline in one colour or a gradient: the fill or stroke of a shape, an outline
/// glyph, or a box shadow.
///
/// The core works out its coverage, so that it has the same pixels on every backend.
#[derive(Clone, Copy)]
pub struct Figure<'a> {
    pub(crate) outline: &'a dyn Outline,
    pub(crate) matrix: Matrix,
    pub(crate) color: Color,
    pub(crate) paint: Option<&'a Paint<'a>>,
    pub(crate) blend: Blend,
    pub(crate) clip: Clip<'a>,
    /// The box around the outline, before the matrix.
    pub(crate) frame: Rect,
    pub(crate) bounds: PixelRect,
}

impl<'a> Figure<'a> {
    /// Calls `span` with each block of `area` that the outline touches, and how much of each of
    /// its pixels is covered, from 1 to 255. Blocks don't overlap. The clip is not applied.
    pub fn spans(&self, area: PixelRect, mut span: &mut dyn FnMut(PixelRect, u8)) {
        self.blit(area, &mut span);
    }

    /// Like [`spans`](Self::spans), but faster for a renderer that sets pixels: it can take a run of
    /// them with its anti-aliased ends.
    pub fn blit(&self, area: PixelRect, blitter: &mut dyn Blitter) {
        self.outline.spans(self.matrix, area, blitter);
    }

    /// The same outline under another matrix, for drawing it into a mask.
    #[must_use]
    pub fn with_matrix(self, matrix: Matrix) -> Self {
        Self { matrix, ..self }
    }

    /// Maps the outline into device pixels.
    pub fn matrix(&self) -> Matrix {
        self.matrix
    }

    /// The box around the whole outline in device pixels, whatever the clip.
    pub fn extent(&self) -> Rect {
        self.matrix.map_bounds(self.frame)
    }

    /// A hash of the outline before the matrix, for a cache of masks.
    pub fn fingerprint(&self) -> u64 {
        self.outline.fingerprint()
    }

    /// Of a [box shadow](crate::BoxShadow), the standard deviation of its blur before the matrix. A
    /// mask with three or four texels to that, filtered linearly, serves under any matrix.
    #[inline(always)]
    pub fn blur(&self) -> Option<f32> {
        if BLURRED_BOXES.is_used() { self.outline.blur() } else { None }
    }

    /// Premultiplied red, green, blue and opacity. Of a gradient, it is the mean colour.
    pub fn color(&self) -> [u8; 4] {
        self.color.premultiplied()
    }

    /// Its gradient, which takes the place of its [`color`](Self::color). Ask once for each figure.
    ///
    /// In a program that paints no gradient this is a constant, so what handles one is not linked.
    #[inline(always)]
    pub fn shading(&self) -> Option<Shading<'a>> {
        let paint = self.paint.filter(|_| GRADIENTS.is_used())?;
        Some(Shading::new(paint, self.matrix))
    }

    /// How it combines with what is behind.
    pub fn blend(&self) -> Blend {
        self.blend
    }

    /// What cuts it.
    pub fn clip(&self) -> Clip<'a> {
        self.clip
    }

    /// The pixels that it may touch: never empty, and within the clip's bounds.
    pub fn bounds(&self) -> PixelRect {
        self.bounds
    }

    /// Gives a quad of plain colour for each span or, with a gradient, each run of one colour.
    pub fn quads(&self, quad: &mut dyn FnMut(&Quad<'_>)) {
        if let Some(shading) = self.shading() {
            return self.spans(self.bounds, &mut |block, coverage| {
                shading.runs(block, &mut |run, [r, g, b, a]| {
                    let share = Color::rgba(coverage, coverage, coverage, coverage);
                    let Color { r, g, b, a } = Color { r, g, b, a }.tinted(share);
                    if a > 0 {
                        quad(&self.quad(run, [r, g, b, a]));
                    }
                });
            });
        }
        self.spans(self.bounds, &mut |block, coverage| {
            let color = self.color.tinted(Color::WHITE.with_alpha(coverage));
            quad(&self.quad(block, color.premultiplied()));
        });
    }

    #[inline(always)]
    fn quad(&self, bounds: PixelRect, color: [u8; 4]) -> Quad<'a> {
        let block = Rect::from(bounds);
        Quad {
            matrix: Matrix::translate(block.x, block.y),
            texels: block.size().into(),
            texture: None,
            filter: Filter::Nearest,
            color,
            blend: self.blend,
            clip: self.clip,
            bounds,
            is_whole: self.clip.is_upright(),
        }
    }
}

impl fmt::Debug for Figure<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Figure")
            .field("bounds", &self.bounds)
            .field("color", &self.color)
            .finish_non_exhaustive()
    }
}
