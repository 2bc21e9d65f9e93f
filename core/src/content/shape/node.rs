//! Shapes on a stage.

use super::Shape;
use super::geometry::{Geometry, Primitive, encode, through};
use super::stored;
use crate::content::stored::ContentKind;
use crate::content::{Bytes, Canvas, Content, ContentData, Fields, StoredContent};
use crate::error::Error;
use crate::geometry::{Point, Rect};
use crate::outline::PathStep;
use crate::scene::Node;
use crate::stage::{Call, NodeMut, NodeRef};

static KIND: ContentKind = ContentKind::new("shape", |stored, bytes, visit| {
    let measured = stored.bounds();
    if let ContentData::Shape(shape) = &mut stored.data {
        visit(&mut ShapeContent { shape, bytes, measured });
    }
});

struct ShapeContent<'a> {
    shape: &'a mut Shape,
    bytes: &'a [u8],
    /// Its bounds, which take a pass over the path to work out.
    measured: Rect,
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

pub(super) fn shape_of(stored: &StoredContent) -> Result<Shape, Error> {
    if let ContentData::Shape(shape) = stored.data { Ok(shape) } else { Err(Error::WrongKind) }
}

impl Node {
    /// A node that shows a [`Shape`]. Its box is the one around the fill and the stroke.
    pub fn shape(shape: Shape) -> Self {
        Self::with_content(StoredContent::new(ContentData::Shape(shape), &KIND))
    }
}

impl NodeRef<'_> {
    /// What it shows, if it is a shape. Points and gradients that were set at run time stay with
    /// the node: the result can restyle this node, but lacks them on another.
    pub fn shape(&self) -> Option<Shape> {
        self.read(|node| node.shape())
    }
}

/// Each fails with [`Error::WrongKind`] if the node is not a shape.
impl NodeMut<'_, '_> {
    /// Replaces its outline, fill and stroke.
    ///
    /// # Errors
    ///
    /// [`Error::WrongKind`] unless it is a shape.
    pub fn set_shape(&mut self, shape: Shape) -> Result<&mut Self, Error> {
        let is_stored = matches!(shape.geometry, Geometry::Other(Primitive::Stored));
        let bytes =
            if is_stored || shape.has_stored_gradient() { Bytes::Keep } else { Bytes::Free };
        self.change_content(Call::set_shape, bytes, |stored| {
            shape_of(stored).and(Ok(ContentData::Shape(shape)))
        })
    }

    /// Replaces its outline with a [polygon](Shape::polygon) through a copy of `points`, and keeps
    /// its fill and stroke.
    ///
    /// # Errors
    ///
    /// [`Error::Full`] if the [bytes](crate::Pool::Bytes) have no room for the new outline, at 9
    /// a point, beside the old one, which then stays.
    pub fn set_polygon(&mut self, points: &[Point]) -> Result<&mut Self, Error> {
        self.store_steps(Call::set_polygon, through(points, true))
    }

    /// Like [`set_polygon`](Self::set_polygon), for a [polyline](Shape::polyline).
    ///
    /// ```
    /// # use stagelet::{Color, Node, Point, Shape, Stage, Storage, art::Art};
    /// # let mut storage = Storage::<8>::new();
    /// # let mut stage = Stage::new(&mut storage, Art::NONE);
    /// let pen = Shape::polyline(&[]).stroke(2.0, Color::WHITE);
    /// let graph = stage.add(stage.root(), Node::shape(pen))?;
    ///
    /// let readings = [18.5, 19.0, 21.5, 20.0];
    /// let points: [_; 4] = core::array::from_fn(|i| Point::new(i as f32 * 30.0, -readings[i]));
    /// stage.edit(graph)?.set_polyline(&points)?;
    /// # Ok::<(), stagelet::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As for [`set_polygon`](Self::set_polygon).
    pub fn set_polyline(&mut self, points: &[Point]) -> Result<&mut Self, Error> {
        self.store_steps(Call::set_polyline, through(points, false))
    }

    /// Like [`set_polygon`](Self::set_polygon), for a [path](Shape::path).
    ///
    /// # Errors
    ///
    /// As for [`set_polygon`](Self::set_polygon).
    pub fn set_path(&mut self, steps: &[PathStep]) -> Result<&mut Self, Error> {
        self.store_steps(Call::set_path, steps.iter().copied())
    }

    pub(super) fn stored_bytes(&self) -> &[u8] {
        let content = self.graph.node(self.link).content;
        content.map_or(&[], |content| self.graph.resources().bytes_of(content))
    }

    fn store_steps(
        &mut self,
        call: Call,
        steps: impl Iterator<Item = PathStep> + Clone,
    ) -> Result<&mut Self, Error> {
        let gradients = stored::gradients_length(|| self.stored_bytes());
        let bytes = Bytes::Replace(&|store| {
            if gradients > 0 && stored::STORED_GRADIENTS.is_used() {
                store.keep(0..gradients)?;
            }
            let mut result = Ok(());
            for step in steps.clone() {
                encode(step, &mut |bytes| result = store.write(bytes));
                result?;
            }
            Ok(())
        });
        self.change_content(call, bytes, |stored| {
            Ok(ContentData::Shape(Shape { geometry: Geometry::STORED, ..shape_of(stored)? }))
        })
    }
}
