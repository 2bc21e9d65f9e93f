//! Shapes: an outline, and the paints of its inside and its edge.

mod by_address;
mod canvas;
mod content;
mod geometry;
mod gradient;
mod graph;
mod paint;
mod path_bytes;
mod progress;
mod stored;
mod style;

use by_address::ByAddress;
pub(super) use content::ShapeContent;
pub(crate) use geometry::through;
use geometry::{ARCS, Geometry, PackedCubic, Primitive};
use gradient::Paint;
pub(crate) use progress::{PROGRESS, Progress};
pub(crate) use stored::{Part, gradient_writer, path_writer};
use style::PackedJoin;

use crate::color::Color;
use crate::curve::Cubic;
use crate::fnv::Fnv;
use crate::geometry::{Angle, Point, Size};
use crate::outline::{Arc, Cap, Dash, PathStep, Trim};

/// An outline that is filled, stroked or both. [`Node::shape`](crate::Node::shape) puts it on a
/// stage.
///
/// It has smooth edges at any scale, and takes touches only on its fill and its stroke. It shows
/// nothing until it has one of those, nor if a size is empty or a point is not finite.
///
/// ```
/// use stagelet::{Color, Node, Shape, Stage, Storage, art::Art};
///
/// let mut storage = Storage::<8>::new();
/// let mut stage = Stage::new(&mut storage, Art::NONE);
/// let pill = Shape::rounded_rect((160.0, 48.0), 24.0).fill(Color::hex(0x2e86de));
/// stage.add(stage.root(), Node::shape(pill.stroke(2.0, Color::WHITE)).interactive())?;
/// # Ok::<(), stagelet::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[must_use]
pub struct Shape {
    geometry: Geometry,
    fill: Paint,
    stroke: Paint,
    /// Zero for no stroke.
    width: f32,
    cap: Cap,
    join: PackedJoin,
    dash: Option<ByAddress<Dash>>,
    dash_offset: f32,
    trim: Trim,
}

impl Shape {
    const fn new(geometry: Geometry) -> Self {
        Self {
            geometry,
            fill: Paint::None,
            stroke: Paint::None,
            width: 0.0,
            cap: Cap::Round,
            join: PackedJoin::UNSET,
            dash: None,
            dash_offset: 0.0,
            trim: Trim::WHOLE,
        }
    }

    const fn of(primitive: Primitive) -> Self {
        Self::new(Geometry::Other(primitive))
    }

    /// A rectangle with its top left corner at the origin. `radius` counts for at most half of
    /// its shorter side.
    pub fn rounded_rect(size: impl Into<Size>, radius: f32) -> Self {
        Self::of(Primitive::Rounded { size: size.into(), radius })
    }

    /// The ellipse in a box whose top left corner is at the origin.
    pub fn ellipse(size: impl Into<Size>) -> Self {
        Self::of(Primitive::Ellipse { size: size.into(), centered: false })
    }

    /// A circle around the origin.
    pub const fn circle(radius: f32) -> Self {
        Self::of(Primitive::Ellipse { size: Size::new(radius * 2.0, radius * 2.0), centered: true })
    }

    /// A part of a circle around the origin: from `start`, where zero points right, and clockwise
    /// through `sweep`, or the other way if that is negative.
    ///
    /// Its stroke follows the circle alone, and its fill is the sector, like a slice of a pie. With
    /// no sweep it shows nothing, and a turn or more closes it. Its box is the whole circle's, so it
    /// stays in place as it sweeps, and only the pixels that change are painted again.
    ///
    /// ```
    /// use stagelet::{Angle, Cap, Color, Node, Shape, Stage, Storage, Tween, art::Art};
    ///
    /// # let mut storage = Storage::<8>::new();
    /// # let mut stage = Stage::new(&mut storage, Art::NONE);
    /// let band = Shape::arc(100.0, Angle::degrees(135.0), Angle::ZERO);
    /// let band = band.stroke(16.0, Color::hex(0x2ecc71)).cap(Cap::Butt);
    /// let gauge = stage.add(stage.root(), Node::shape(band).at(120.0, 120.0))?;
    /// stage.animate(gauge, Tween::arc_sweep(Angle::degrees(270.0)).millis(800))?;
    /// # Ok::<(), stagelet::Error>(())
    /// ```
    #[doc(alias = "pie", alias = "sector", alias = "gauge", alias = "drawArc")]
    pub fn arc(radius: f32, start: Angle, sweep: Angle) -> Self {
        ARCS.mark_used();
        // Angles can change without its being measured again, so they must not decide its box.
        let arc = Arc { radius, start: start.to_degrees(), sweep: sweep.to_degrees() };
        Self::of(Primitive::Arc(if start.is_finite() && sweep.is_finite() {
            arc
        } else {
            Arc { start: 0.0, sweep: 0.0, ..arc }
        }))
    }

    /// An [arc](Self::arc) of a whole turn, from the top: a progress ring when it is full.
    pub fn ring(radius: f32) -> Self {
        Self::arc(radius, Angle::degrees(-90.0), Angle::turns(1.0))
    }

    /// A straight line, to be stroked.
    pub fn line(from: impl Into<Point>, to: impl Into<Point>) -> Self {
        Self::of(Primitive::Line(from.into(), to.into()))
    }

    /// One [`Quadratic`](crate::Quadratic) or [`Cubic`] curve.
    pub fn curve(curve: impl Into<Cubic>) -> Self {
        Self::new(Geometry::Curve(PackedCubic::new(curve.into())))
    }

    /// Straight lines through `points` and back to the first. For points made at run time, see
    /// [`NodeMut::set_polygon`](crate::NodeMut::set_polygon).
    pub const fn polygon(points: &'static [Point]) -> Self {
        Self::of(Primitive::Points { points, closed: true })
    }

    /// Like [`polygon`](Self::polygon), but the stroke does not return to the first point.
    pub const fn polyline(points: &'static [Point]) -> Self {
        Self::of(Primitive::Points { points, closed: false })
    }

    /// Any mix of lines and curves. For steps made at run time, see
    /// [`NodeMut::set_path`](crate::NodeMut::set_path).
    pub const fn path(steps: &'static [PathStep]) -> Self {
        Self::of(Primitive::Path(steps))
    }

    /// Paints its inside, by the nonzero rule: a subpath that runs the other way round makes a
    /// hole. A transparent fill still takes touches.
    pub const fn fill(self, color: Color) -> Self {
        Self { fill: Paint::Color(color), ..self }
    }

    /// Paints a band of `width` along the outline, half on each side, over the fill. Unless it is
    /// given a [cap](Self::cap) or a [join](Self::join) those are round, but a rectangle's square
    /// corners stay square. A width that is not positive and finite means no stroke.
    pub const fn stroke(self, width: f32, color: Color) -> Self {
        self.stroke_with(width, Paint::Color(color))
    }

    /// Itself, filled if it would otherwise show nothing.
    pub(crate) fn as_mask(self) -> Self {
        if self.fill.is_none() && self.stroke.is_none() { self.fill(Color::WHITE) } else { self }
    }

    pub(crate) fn hash(&self, hash: &mut Fnv) {
        self.geometry.steps(&[], &mut |step| {
            let (tag, points) = path_bytes::parts(step);
            hash.bytes(&[tag]);
            points.for_each(|point| hash.numbers(&[point.x, point.y]));
        });
        hash.numbers(&[u8::from(!self.fill.is_none()).into(), self.width]);
        [self.fill, self.stroke].into_iter().for_each(|paint| paint.hash(hash));
        self.hash_style(hash);
    }

    const fn stroke_with(self, width: f32, stroke: Paint) -> Self {
        if width > 0.0 && width.is_finite() {
            Self { width, stroke, ..self }
        } else {
            Self { width: 0.0, stroke: Paint::None, ..self }
        }
    }

    fn size_mut(&mut self) -> Option<&mut Size> {
        match &mut self.geometry {
            Geometry::Other(Primitive::Rounded { size, .. } | Primitive::Ellipse { size, .. }) => {
                Some(size)
            }
            _ => None,
        }
    }

    /// The fill's colour or, if it has none, the stroke's.
    fn color_mut(&mut self) -> Option<&mut Color> {
        match (&mut self.fill, &mut self.stroke) {
            (Paint::Color(color), _) | (_, Paint::Color(color)) => Some(color),
            _ => None,
        }
    }
}
