//! Shapes on a stage.

use super::Shape;
use super::geometry::{Geometry, Primitive};
use crate::content::{Canvas, Content, Fields};
use crate::geometry::{Point, Rect};

pub(in crate::content) struct ShapeContent<'a> {
    pub(in crate::content) shape: &'a mut Shape,
    pub(in crate::content) bytes: &'a [u8],
    /// Its bounds, which take a pass over the path to work out.
    pub(in crate::content) measured: Rect,
}

impl Content for ShapeContent<'_> {
    fn fields(&mut self, fields: &mut Fields<'_>) {
        self.shape.size_mut().map(|size| fields.size(size));
        self.shape.color_mut().map(|color| fields.color(color));
    }

    fn bounds(&self) -> Rect {
        self.shape.bounds(self.bytes)
    }

    fn contains(&self, point: Point, _: &[u8]) -> bool {
        self.shape.contains(self.bytes, self.measured, point)
    }

    fn paint(&self, canvas: &mut Canvas<'_>) {
        self.shape.paint(self.bytes, self.measured, canvas);
    }
}

impl Shape {
    /// Whether its path or a gradient is in its node's bytes.
    #[inline]
    pub(crate) fn needs_bytes(&self) -> bool {
        matches!(self.geometry, Geometry::Other(Primitive::Stored)) || self.has_stored_gradient()
    }

    #[inline]
    pub(crate) fn with_stored_path(self) -> Self {
        Self { geometry: Geometry::STORED, ..self }
    }
}
