use super::{Canvas, Content, Fields};
use crate::color::Color;
use crate::feature::Feature;
use crate::geometry::{Rect, Size};
use crate::scene::{Node, NodeKind};

static RECTS: Feature = Feature::new();

/// A rectangle of one colour. It is small enough to be kept in its node.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct SolidRect {
    pub(crate) size: Size,
    pub(crate) color: Color,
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

impl Node {
    /// A rectangle of one colour, with its top left corner at its origin. A transparent one still
    /// takes touches.
    pub fn rect(size: impl Into<Size>, color: Color) -> Self {
        let size = Some(size.into()).filter(|size| size.is_finite()).unwrap_or(Size::ZERO);
        RECTS.mark_used();
        Self::new(NodeKind::Rect(SolidRect { size, color }))
    }
}
