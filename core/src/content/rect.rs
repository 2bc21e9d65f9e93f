use super::{Canvas, Content, Fields};
use crate::color::Color;
use crate::feature::Feature;
use crate::geometry::{Rect, Size};

static RECTS: Feature = Feature::new();

/// A rectangle of one colour. It is small enough to be kept in its node.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct SolidRect {
    pub(crate) size: Size,
    pub(crate) color: Color,
}

impl SolidRect {
    #[inline]
    pub(crate) fn new(size: Size, color: Color) -> Self {
        RECTS.mark_used();
        Self { size: size.finite_or_zero(), color }
    }
}

impl Content for SolidRect {
    fn fields(&mut self, fields: &mut Fields<'_>) {
        fields.size(&mut self.size).color(&mut self.color);
    }

    #[inline]
    fn bounds(&self) -> Rect {
        self.size.into()
    }

    #[inline]
    fn paint(&self, canvas: &mut Canvas<'_>) {
        if RECTS.is_used() {
            canvas.rect(self.size, self.color);
        }
    }
}
