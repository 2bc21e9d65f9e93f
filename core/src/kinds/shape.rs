//! Shapes on a stage.

use super::Bytes;
use crate::content::{Look, Methods, Rich};
use crate::error::Error;
use crate::geometry::Point;
use crate::outline::PathStep;
use crate::shape::{Form, Shape, encode, through};
use crate::stage::{Call, NodeMut, NodeRef};
use crate::tree::Node;

static METHODS: Methods = Methods {
    frame: |look, bytes| shape_of(look).map(|shape| shape.frame(bytes)).unwrap_or_default(),
    contains: |rich, bytes, point| {
        shape_of(&rich.look).is_some_and(|shape| shape.contains(bytes, rich.frame, point))
    },
    paint: |rich, bytes, brush, painter| {
        shape_of(&rich.look).inspect(|shape| shape.paint(bytes, rich.frame, brush, painter));
    },
};

fn shape_of(look: &Look) -> Option<&Shape> {
    if let Look::Shape(shape) = look { Some(shape) } else { None }
}

impl Node {
    /// A node that shows a [`Shape`]. Its box is the one around the fill and the stroke.
    pub fn shape(shape: Shape) -> Self {
        Self::rich(Rich::new(Look::Shape(shape), &METHODS))
    }
}

impl NodeRef<'_> {
    /// What it shows, if it is a shape. Points that were set at run time stay with the node: the
    /// result can restyle this node, but has no outline on another.
    pub fn shape(&self) -> Option<Shape> {
        shape_of(&self.content()?.0).copied()
    }
}

/// Each fails with [`Error::WrongKind`] if the node is not a shape.
impl NodeMut<'_, '_> {
    /// Replaces its outline, fill and stroke.
    pub fn set_shape(&mut self, shape: Shape) -> Result<&mut Self, Error> {
        let bytes = if matches!(shape.form, Form::Stored) { Bytes::Keep } else { Bytes::Free };
        self.restyle(Call::set_shape, bytes, |look| shape_of(look).and(Some(Look::Shape(shape))))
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
    pub fn set_polyline(&mut self, points: &[Point]) -> Result<&mut Self, Error> {
        self.store_steps(Call::set_polyline, through(points, false))
    }

    /// Like [`set_polygon`](Self::set_polygon), for a [path](Shape::path).
    pub fn set_path(&mut self, steps: &[PathStep]) -> Result<&mut Self, Error> {
        self.store_steps(Call::set_path, steps.iter().copied())
    }

    fn store_steps(
        &mut self,
        call: Call,
        steps: impl Iterator<Item = PathStep> + Clone,
    ) -> Result<&mut Self, Error> {
        let bytes = Bytes::Replace(&|store| {
            let mut result = Ok(());
            for step in steps.clone() {
                encode(step, &mut |bytes| result = store.write(bytes));
                result?;
            }
            Ok(())
        });
        self.restyle(call, bytes, |look| {
            let mut shape = *shape_of(look)?;
            shape.form = Form::Stored;
            Some(Look::Shape(shape))
        })
    }
}
