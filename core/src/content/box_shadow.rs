use super::{Canvas, Content, Fields};
use crate::color::Color;
use crate::draw::BlurredBox;
use crate::geometry::{Insets, Matrix, Point, Rect, Size};

/// The shadow of a rounded rectangle, as CSS's `box-shadow` casts it, but with nothing cut out under
/// the box. [`Node::box_shadow`](crate::Node::box_shadow) puts it on a stage, and what casts it goes
/// on top.
///
/// Its pixels follow from a formula. So unlike a [`Shadow`](crate::Shadow) it needs no layer or
/// scratch memory, every renderer draws it, and [`Node::MAX_BLUR`](crate::Node::MAX_BLUR) does not
/// limit it. They are within 3 of 255 of a Gaussian blur.
///
/// It takes no touches, and shows nothing if its size is empty or a number is not finite.
///
/// [`Tween::size`](crate::Tween::size) and [`Tween::color`](crate::Tween::color) work on it, and
/// [`Tween::field`](crate::Tween::field) on each of its other numbers:
///
/// ```
/// use stagelet::{BoxShadow, Color, Node, Shape, Stage, Storage, Tween, art::Art};
///
/// # let mut storage = Storage::<8>::new();
/// # let mut stage = Stage::new(&mut storage, Art::NONE);
/// let size = (160.0, 90.0);
/// let resting = BoxShadow::new(size, Color::BLACK.with_alpha(90)).corner_radius(12.0).blur(8.0);
/// let shadow = stage.add(stage.root(), Node::box_shadow(resting).at(40.0, 40.0))?;
/// stage.add(shadow, Node::shape(Shape::rounded_rect(size, 12.0).fill(Color::WHITE)))?;
///
/// // Lift the card.
/// stage.animate(shadow, Tween::field(|it: &mut BoxShadow| &mut it.blur, 24.0).millis(150))?;
/// stage.animate(shadow, Tween::field(|it: &mut BoxShadow| &mut it.spread, 2.0).millis(150))?;
/// stage.animate(shadow, Tween::field(|it: &mut BoxShadow| &mut it.offset.y, 8.0).millis(150))?;
///
/// stage.edit(shadow)?.update_content(|it: &mut BoxShadow| it.corner_radius = 16.0)?;
/// # Ok::<(), stagelet::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
#[doc(alias = "elevation", alias = "shadow_width")]
#[must_use]
pub struct BoxShadow {
    /// That of the box that casts it, whose top left corner is at the origin. The node is aligned
    /// and centred by that box.
    pub size: Size,
    /// Its colour and opacity.
    pub color: Color,
    /// The radius of the box's corners. It counts for at most half of the shorter side.
    pub corner_radius: f32,
    /// Its blur radius: twice the Gaussian's standard deviation. Less than 0 counts as 0.
    pub blur: f32,
    /// How far the box grows on each side before it is blurred. It may be negative.
    pub spread: f32,
    /// How far it is moved. That turns and scales with the node.
    pub offset: Point,
    /// Whether something opaque fills the box, so that what is under it need not be drawn. In
    /// software that saves about a third of its cost. If the box is translucent after all, a hole shows.
    pub is_occluded: bool,
}

impl BoxShadow {
    /// A sharp shadow, right under a box with square corners.
    pub fn new(size: impl Into<Size>, color: Color) -> Self {
        Self { size: size.into(), color, ..Self::default() }
    }

    /// Sets its [`corner_radius`](field@Self::corner_radius).
    pub const fn corner_radius(self, corner_radius: f32) -> Self {
        Self { corner_radius, ..self }
    }

    /// Sets its [`blur`](field@Self::blur).
    pub const fn blur(self, blur: f32) -> Self {
        Self { blur, ..self }
    }

    /// Sets its [`spread`](field@Self::spread).
    pub const fn spread(self, spread: f32) -> Self {
        Self { spread, ..self }
    }

    /// Sets its [`offset`](field@Self::offset).
    pub fn offset(self, offset: impl Into<Point>) -> Self {
        Self { offset: offset.into(), ..self }
    }

    /// Says that it [`is_occluded`](field@Self::is_occluded).
    #[doc(alias = "bg_cover")]
    pub const fn occluded(self) -> Self {
        Self { is_occluded: true, ..self }
    }

    /// Its shape around the origin, if it shows.
    fn outline(&self) -> Option<BlurredBox> {
        let Self { size, corner_radius, blur, spread, offset, .. } = *self;
        let half = Point::new(size.width * 0.5 + spread, size.height * 0.5 + spread);
        let radius = corner_radius.min(size.width.min(size.height) * 0.5).max(0.0);
        // A corner's arc is less than 0.3 of its radius in from each side, halfway round.
        let inside = self.bounds().inset(Insets::uniform(0.3 * radius));
        let occluded =
            self.is_occluded.then(|| inside.translate(-(self.bounds().center() + offset)));
        // As in CSS, a corner that is nearly square stays so as it spreads.
        let squareness = if radius < spread { 1.0 - radius / spread } else { 0.0 };
        let radius = radius + spread * (1.0 - squareness * squareness * squareness);
        let radius = radius.min(half.x.min(half.y)).max(0.0);

        let is_finite = (half + offset).is_finite() && (corner_radius + blur).is_finite();
        (is_finite && !size.is_empty() && half.x > 0.0 && half.y > 0.0).then_some(BlurredBox {
            half,
            radius,
            sigma: blur.max(0.0) * 0.5,
            occluded,
        })
    }
}

impl Content for BoxShadow {
    fn fields(&mut self, fields: &mut Fields<'_>) {
        fields.size(&mut self.size).color(&mut self.color).number(&mut self.corner_radius);
        fields.number(&mut self.blur).number(&mut self.spread).point(&mut self.offset);
        fields.flag(&mut self.is_occluded);
    }

    fn bounds(&self) -> Rect {
        self.size.into()
    }

    fn overflow(&self) -> f32 {
        let moved = self.offset.x.abs().max(self.offset.y.abs());
        self.outline().map_or(0.0, |outline| (outline.reach() + self.spread + moved).max(0.0))
    }

    fn contains(&self, _: Point, _: &[u8]) -> bool {
        false
    }

    fn paint(&self, canvas: &mut Canvas<'_>) {
        if let Some(outline) = self.outline() {
            let Point { x, y } = self.bounds().center() + self.offset;
            let brush = canvas.brush.transformed(Matrix::translate(x, y)).tinted(self.color);
            outline.paint(&brush, canvas.painter);
        }
    }
}
