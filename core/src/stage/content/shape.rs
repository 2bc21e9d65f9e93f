use crate::color::Color;
use crate::content::exports::Shape;
use crate::content::shape::{Part, gradient_writer, path_writer, through};
use crate::content::{Bytes, ContentData};
use crate::draw::Gradient;
use crate::error::Error;
use crate::geometry::{Angle, Point};
use crate::outline::PathStep;
use crate::stage::{Call, NodeMut, NodeRef};

impl NodeRef<'_> {
    /// What it shows, if it is a shape. Points and gradients that were set at run time stay with
    /// the node: the result can restyle this node, but lacks them on another.
    pub fn shape(&self) -> Option<Shape> {
        self.read(|node| node.shape())
    }

    /// Its start and its sweep, if it is an [arc](Shape::arc).
    pub fn arc(&self) -> Option<(Angle, Angle)> {
        self.shape()?.angles()
    }

    /// Where its [stroke starts and ends](Shape::trim), if it is a shape.
    pub fn trim(&self) -> Option<(f32, f32)> {
        Some(self.shape()?.trim_fractions())
    }

    /// Its [dash offset](Shape::dash_offset), if it is a shape.
    pub fn dash_offset(&self) -> Option<f32> {
        Some(self.shape()?.dash_phase())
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
        let bytes = if shape.needs_bytes() { Bytes::Keep } else { Bytes::Free };
        self.change_shape(Call::set_shape, bytes, |_| shape)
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

    /// Fills a shape with a copy of `gradient`.
    ///
    /// # Errors
    ///
    /// [`Error::WrongKind`] if the node is not a shape. [`Error::Full`] if the
    /// [bytes](crate::Pool::Bytes) have no room for all that the node then keeps there, beside what
    /// it kept before, which then stays. A gradient takes 20, and 8 for each stop.
    pub fn set_fill_gradient(&mut self, gradient: &Gradient) -> Result<&mut Self, Error> {
        self.store_gradient(Call::set_fill_gradient, Part::Fill, gradient, |shape| shape)
    }

    /// Like [`set_fill_gradient`](Self::set_fill_gradient), for a [stroke](Shape::stroke) of `width`.
    ///
    /// # Errors
    ///
    /// As for [`set_fill_gradient`](Self::set_fill_gradient).
    pub fn set_stroke_gradient(
        &mut self,
        width: f32,
        gradient: &Gradient,
    ) -> Result<&mut Self, Error> {
        // The gradient takes the colour's place.
        let widened = |shape: Shape| shape.stroke(width, Color::WHITE);
        self.store_gradient(Call::set_stroke_gradient, Part::Stroke, gradient, widened)
    }

    /// Sets the angles of an [arc](Shape::arc). One that is not finite is ignored. Unlike with
    /// [`set_shape`](Self::set_shape), only the pixels about the ends that move are painted again.
    ///
    /// # Errors
    ///
    /// [`Error::WrongKind`] if the node is not an arc.
    pub fn set_arc(&mut self, start: Angle, sweep: Angle) -> Result<&mut Self, Error> {
        let (start, sweep) = (start.to_degrees(), sweep.to_degrees());
        self.redraw_shape(Call::set_arc, &|shape| shape.with_angles(start, sweep))
    }

    /// [Trims](Shape::trim) its stroke. Only the pixels about the ends that move are painted again,
    /// unless the stroke was or becomes whole.
    ///
    /// # Errors
    ///
    /// [`Error::WrongKind`] if the node is not a shape.
    pub fn set_trim(&mut self, start: f32, end: f32) -> Result<&mut Self, Error> {
        self.redraw_shape(Call::set_trim, &|shape| Some(shape.trim(start, end)))
    }

    /// Sets its [dash offset](Shape::dash_offset).
    ///
    /// # Errors
    ///
    /// [`Error::WrongKind`] if the node is not a shape.
    pub fn set_dash_offset(&mut self, offset: f32) -> Result<&mut Self, Error> {
        self.redraw_shape(Call::set_dash_offset, &|shape| Some(shape.dash_offset(offset)))
    }

    fn store_steps(
        &mut self,
        call: Call,
        steps: impl Iterator<Item = PathStep> + Clone,
    ) -> Result<&mut Self, Error> {
        let write = path_writer(self.stored_bytes(), steps);
        self.change_shape(call, Bytes::Replace(&write), Shape::with_stored_path)
    }

    fn store_gradient(
        &mut self,
        call: Call,
        part: Part,
        gradient: &Gradient,
        prepare: impl FnOnce(Shape) -> Shape,
    ) -> Result<&mut Self, Error> {
        let write = gradient_writer(self.stored_bytes(), part, gradient);
        self.change_shape(call, Bytes::Replace(&write), |it| prepare(it).with_stored_gradient(part))
    }

    #[inline]
    fn change_shape(
        &mut self,
        call: Call,
        bytes: Bytes<'_>,
        change: impl FnOnce(Shape) -> Shape,
    ) -> Result<&mut Self, Error> {
        self.change_content(call, bytes, |stored| match stored.data {
            ContentData::Shape(shape) => Ok(ContentData::Shape(change(shape))),
            _ => Err(Error::WrongKind),
        })
    }

    /// For a change that leaves its box alone.
    fn redraw_shape(
        &mut self,
        call: Call,
        change: &dyn Fn(Shape) -> Option<Shape>,
    ) -> Result<&mut Self, Error> {
        self.update(call, &|node| node.redraw_shape(change))
    }
}
