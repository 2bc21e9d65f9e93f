//! Baked glyphs that have a texel for each pixel. What the quads of a line share is worked out once.

use super::blit::{is_unit, nearest};
use super::quad::TEXTURES;
use super::{Brush, Painter, Quad};
use crate::art::{Image, Source};
use crate::geometry::{Matrix, PixelRect, Point, Rect};

/// Gives the quads that [`Brush::image`] does, snapped with the brush's origin.
pub(crate) struct GlyphRun<'b, 'a> {
    brush: &'b Brush<'a>,
    origin: [i16; 2],
    /// The last glyph's.
    quad: Quad<'a>,
}

impl<'b, 'a> GlyphRun<'b, 'a> {
    /// `None` unless the brush only translates.
    #[inline(always)]
    pub(crate) fn new(brush: &'b Brush<'a>) -> Option<Self> {
        (brush.snap && brush.to_pixels.is_translation()).then_some(())?;
        let origin = [nearest(brush.to_pixels.tx)?, nearest(brush.to_pixels.ty)?];
        TEXTURES.mark_used();
        let quad = brush.bounded_quad(Matrix::IDENTITY, Rect::ZERO, None, Default::default())?;
        Some(Self { brush, origin, quad })
    }

    /// Paints `image` with its top left corner at `corner`. `None` if it can't be copied as it is.
    #[inline(always)]
    pub(crate) fn paint(
        &mut self,
        image: &Image,
        corner: Point,
        painter: &mut dyn Painter,
    ) -> Option<()> {
        let (library, Self { brush, origin, quad }) = (self.brush.library, self);
        let Source::Picture(picture) = image.source else { return None };
        let differs = |a: f32, b: f32| a.to_bits() ^ b.to_bits();
        let is_cropped = differs(image.area.width, picture.size.width)
            | differs(image.area.height, picture.size.height)
            != 0;
        (!is_cropped && library.bound(picture).is_none()).then_some(())?;
        // A region's texels are whole.
        let region = picture.region(&library.bakings).filter(|it| it.smaller.is_none())?;
        let (patch, texels) = (&region.patch, region.patch.texels);
        is_unit(patch).then_some(())?;

        let step = corner + patch.covers.origin();
        let (x, y) = (origin[0] + nearest(step.x)?, origin[1] + nearest(step.y)?);
        let right = i16::try_from(i32::from(x) + texels.width as i32).ok()?;
        let all =
            PixelRect::new(x, y, right, i16::try_from(i32::from(y) + texels.height as i32).ok()?);
        let clip = brush.clip.bounds;
        let is_inside =
            clip.top <= y && all.bottom <= clip.bottom && clip.left <= x && right <= clip.right;
        quad.bounds = if is_inside { all } else { all.intersection(clip) };
        if !quad.bounds.is_empty() {
            (quad.matrix.tx, quad.matrix.ty) = (x.into(), y.into());
            (quad.texels, quad.texture) = (texels, Some(patch.texture));
            quad.is_whole = is_inside && brush.clip.is_upright();
            painter.quad(quad);
        }
        Some(())
    }
}
