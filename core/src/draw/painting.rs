//! Hands what a brush makes to a painter.

use super::brush::is_invertible;
use super::shading::Paint;
use super::{Brush, FIGURES, Figure, Gradient, Outline, Painter, Snap};
use crate::art::Image;
use crate::color::Color;
use crate::geometry::soft_float::SOFT_FLOAT;
use crate::geometry::{PixelRect, Point, Rect};

impl Brush<'_> {
    pub(crate) fn fill(&self, rect: Rect, painter: &mut (impl Painter + ?Sized)) {
        self.plain_quad(rect).inspect(|quad| painter.quad(quad));
    }

    /// Paints `image` with its top left corner at `corner`.
    #[inline(never)]
    pub(crate) fn image(
        &self,
        image: &Image,
        corner: Point,
        snap: Snap,
        painter: &mut dyn Painter,
    ) {
        self.image_quad(image, corner, snap).inspect(|quad| painter.quad(quad));
    }

    /// Paints `outline`, which lies within `frame`.
    pub(crate) fn figure(&self, outline: &dyn Outline, frame: Rect, painter: &mut dyn Painter) {
        self.painted_figure(outline, frame, self.color, None, painter);
    }

    /// Paints `outline`, which lies within `frame`, with a gradient that is fitted to `fitted`. If
    /// that has no width or no height, as an upright line's box, it takes the frame's.
    pub(crate) fn gradient_figure(
        &self,
        outline: &dyn Outline,
        frame: Rect,
        gradient: &Gradient,
        mut fitted: Rect,
        painter: &mut dyn Painter,
    ) {
        if fitted.width == 0.0 {
            (fitted.x, fitted.width) = (frame.x, frame.width);
        }
        if fitted.height == 0.0 {
            (fitted.y, fitted.height) = (frame.y, frame.height);
        }
        if gradient.stops().iter().any(|(_, color)| color.a > 0) {
            let paint = Paint { gradient, frame: fitted, tint: self.color };
            let mean = self.color.tinted(gradient.mean_color());
            self.painted_figure(outline, frame, mean, Some(&paint), painter);
        }
    }

    #[inline(always)]
    fn painted_figure(
        &self,
        outline: &dyn Outline,
        frame: Rect,
        color: Color,
        paint: Option<&Paint<'_>>,
        painter: &mut dyn Painter,
    ) {
        let Self { to_pixels: matrix, blend, clip, .. } = *self;
        // Any sliver of a pixel counts, or one that is alone in a strip would lose its coverage.
        let only_moves = SOFT_FLOAT && matrix.is_translation();
        let extent = if only_moves {
            frame.translate((matrix.tx, matrix.ty))
        } else {
            matrix.map_bounds(frame)
        };
        let bounds = PixelRect::enclosing(extent).intersection(clip.bounds);
        let has_area =
            extent.is_finite() && !extent.is_empty() && (only_moves || is_invertible(matrix));
        if !bounds.is_empty() && self.color.a > 0 && has_area {
            FIGURES.mark_used();
            painter.figure(&Figure { outline, matrix, color, paint, blend, clip, frame, bounds });
        }
    }
}
