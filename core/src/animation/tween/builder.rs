use core::time::Duration;

use super::Route;
use super::cycle::Cycle;
use super::property::{self, Property, Value, of_color, of_rect, one, two};
use super::route::{ARC_LENGTH, ArcLength, HEADING, Heading, ROUTES, Segment};
use crate::animation::{MILLISECOND, Micros, from_duration};
use crate::color::Color;
use crate::content::{Content, word_of};
use crate::ease::Ease;
use crate::error::Error;
use crate::geometry::{Angle, Point, Rect, Size};
use crate::scene::NodeId;

/// A change to one property of a node over time. Hand it to [`Stage::animate`](crate::Stage::animate).
///
/// It starts from whatever the property is when its turn comes, and takes no time unless it is
/// given some. A target that is not finite changes nothing, and the tween still finishes.
///
/// ```
/// # use stagelet::{Ease, Node, Quadratic, Stage, Storage, Tween, art::Art};
/// # let mut storage = Storage::<8>::new();
/// # let mut stage = Stage::new(&mut storage, Art::NONE);
/// # let coin = stage.add(stage.root(), Node::group())?;
/// let arc = Quadratic::new((100.0, 900.0), (600.0, 700.0), (680.0, 60.0));
/// let fly = Tween::along(arc).millis(600).ease(Ease::QUAD_IN);
/// let flight = stage.animate(coin, fly.then(Tween::alpha(0.0).millis(150)))?;
/// assert!(stage.is_running(flight));
/// # Ok::<(), stagelet::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
#[must_use = "it runs only once it is given to `Stage::animate`"]
pub struct Tween<'p> {
    pub(super) property: &'static Property,
    goal: Goal<'p>,
    pub(super) node: Option<NodeId>,
    pub(super) relative: bool,
    pub(super) delay: Micros,
    pub(super) length: Micros,
    pub(super) cycle: Cycle,
    pub(super) ease: Ease,
}

#[derive(Clone, Copy, Debug)]
enum Goal<'p> {
    Value(Value),
    Route { route: Route<'p>, arc_length: Option<&'static ArcLength>, heading: Option<Heading> },
}

/// Where one track goes.
#[derive(Clone, Copy)]
pub(super) enum Target {
    To(Value),
    Along(Segment),
}

/// What to change.
impl<'p> Tween<'p> {
    pub(super) const fn to(property: &'static Property, value: Value) -> Self {
        let (goal, cycle, ease) = (Goal::Value(value), Cycle::ONCE, Ease::LINEAR);
        Self { property, goal, node: None, relative: false, delay: 0, length: 0, cycle, ease }
    }

    /// The first number of its target, unless that is a route.
    pub(super) fn target(&self) -> Option<f32> {
        if let Goal::Value([first, ..]) = self.goal { Some(first) } else { None }
    }

    /// Changes nothing for this many milliseconds.
    pub const fn wait(millis: u32) -> Self {
        Self::to(&property::NOTHING, [0.0; 4]).millis(millis)
    }

    /// Moves sideways to `x`.
    pub const fn x(x: f32) -> Self {
        Self::to(&property::X, one(x))
    }

    /// Moves up or down to `y`.
    pub const fn y(y: f32) -> Self {
        Self::to(&property::Y, one(y))
    }

    /// Moves straight to `position`.
    pub fn position(position: impl Into<Point>) -> Self {
        Self::to(&property::POSITION, two(position.into().into()))
    }

    /// Moves along a curve in the parent's space. A path takes a tween's room for each segment.
    pub fn along(route: impl Into<Route<'p>>) -> Self {
        ROUTES.mark_used();
        let goal = Goal::Route { route: route.into(), arc_length: None, heading: None };
        Self { goal, ..Self::to(&property::POSITION, [0.0; 4]) }
    }

    /// Scales to `factor` along both axes.
    pub const fn scale(factor: f32) -> Self {
        Self::scale_xy(factor, factor)
    }

    /// Stretches to a factor along each axis.
    pub const fn scale_xy(x: f32, y: f32) -> Self {
        Self::to(&property::SCALE, two((x, y)))
    }

    /// Stretches along x alone.
    pub const fn scale_x(factor: f32) -> Self {
        Self::to(&property::SCALE_X, one(factor))
    }

    /// Stretches along y alone.
    pub const fn scale_y(factor: f32) -> Self {
        Self::to(&property::SCALE_Y, one(factor))
    }

    /// Rotates to `angle`, which is not wrapped: from 0° to 720° is two turns.
    pub const fn rotation(angle: Angle) -> Self {
        Self::to(&property::ROTATION, one(angle.to_degrees()))
    }

    /// Slants to these angles.
    pub const fn skew(x: Angle, y: Angle) -> Self {
        Self::to(&property::SKEW, two((x.to_degrees(), y.to_degrees())))
    }

    /// Moves the anchor to a point of the node's own space.
    pub const fn anchor(x: f32, y: f32) -> Self {
        Self::to(&property::ANCHOR, two((x, y)))
    }

    /// Fades to `alpha`.
    #[doc(alias = "fade")]
    pub const fn alpha(alpha: f32) -> Self {
        Self::to(&property::ALPHA, one(alpha))
    }

    /// Shows the node as soon as it has begun, or hides the node at its end.
    pub const fn visible(visible: bool) -> Self {
        Self::to(&property::VISIBLE, one(if visible { 1.0 } else { 0.0 }))
    }

    /// Changes the tint.
    pub fn tint(tint: Color) -> Self {
        Self::to(&property::TINT, of_color(tint))
    }

    /// Changes the colour of a node that has [one](crate::NodeMut::set_color).
    pub fn color(color: Color) -> Self {
        Self::to(&property::COLOR, of_color(color))
    }

    /// Resizes a node that can be given a [size](crate::NodeMut::set_size).
    pub fn size(size: impl Into<Size>) -> Self {
        let Size { width, height } = size.into();
        Self::to(&property::SIZE, two((width, height)))
    }

    /// Changes a sprite's [crop](crate::NodeMut::set_crop).
    pub fn crop(area: impl Into<Rect>) -> Self {
        Self::to(&property::CROP, of_rect(area.into()))
    }

    /// Changes the clip of a node that has one.
    pub fn clip(rect: impl Into<Rect>) -> Self {
        Self::to(&property::CLIP, of_rect(rect.into()))
    }

    /// Moves the corner of a node's scroll rectangle to `corner`.
    pub fn scroll(corner: impl Into<Point>) -> Self {
        Self::to(&property::SCROLL, two(corner.into().into()))
    }

    /// Changes the node's [plain value](crate::Node::value), for the game to read.
    pub const fn value(value: f32) -> Self {
        Self::to(&property::VALUE, one(value))
    }

    /// Changes the number that `field` picks from a game's own [content](crate::content).
    ///
    /// Starting it fails with [`Error::WrongKind`] unless the node shows a `T` that lists the number
    /// among its [fields](Content::fields).
    pub fn field<T: Content + Default + 'static>(
        field: fn(&mut T) -> &mut f32,
        value: f32,
    ) -> Self {
        Self::to(property::field::<T>(word_of(field)), one(value))
    }
}

/// How to change it.
impl Tween<'_> {
    /// Takes this many milliseconds.
    pub const fn millis(self, millis: u32) -> Self {
        Self { length: millis as Micros * MILLISECOND, ..self }
    }

    /// Takes this long, to the microsecond.
    pub const fn duration(self, duration: Duration) -> Self {
        Self { length: from_duration(duration), ..self }
    }

    /// Waits this many milliseconds first, once however often it repeats.
    pub const fn delay(self, millis: u32) -> Self {
        Self { delay: millis as Micros * MILLISECOND, ..self }
    }

    /// Sets how it speeds up and slows down. It is linear otherwise.
    pub const fn ease(self, ease: Ease) -> Self {
        Self { ease, ..self }
    }

    /// Plays this many times in all, and at least once, each from the same start.
    #[doc(alias = "repeat")]
    pub const fn times(self, times: u32) -> Self {
        Self { cycle: self.cycle.times(times), ..self }
    }

    /// Repeats without end.
    #[doc(alias = "loop")]
    pub const fn forever(self) -> Self {
        Self { cycle: self.cycle.forever(), ..self }
    }

    /// Goes there and back, which counts as one time and takes twice as long.
    #[doc(alias = "pingpong", alias = "alternate")]
    pub const fn yoyo(self) -> Self {
        Self { cycle: self.cycle.yoyo(), ..self }
    }

    /// Adds the target, or the route, to the value that it starts from.
    pub const fn relative(self) -> Self {
        Self { relative: true, ..self }
    }

    /// Drives `node` instead of the one that the animation is started on.
    pub const fn on(self, node: NodeId) -> Self {
        Self { node: Some(node), ..self }
    }

    /// Makes a tween [along](Self::along) a route go by distance instead of by t.
    pub const fn constant_speed(mut self) -> Self {
        if let Goal::Route { arc_length, .. } = &mut self.goal {
            *arc_length = Some(&ARC_LENGTH);
        }
        self
    }

    /// Makes a tween [along](Self::along) a route rotate the node's x axis to its direction of
    /// travel.
    #[doc(alias = "autoRotate")]
    pub const fn facing(mut self) -> Self {
        if let Goal::Route { heading, .. } = &mut self.goal {
            (*heading, self.property) = (Some(HEADING), &property::PLACEMENT);
        }
        self
    }

    pub(super) fn track_count(&self) -> usize {
        match &self.goal {
            Goal::Value(_) => 1,
            Goal::Route { route, .. } => route.segment_count(),
        }
    }

    pub(super) fn for_each_target(
        &self,
        visit: &mut dyn FnMut(Target) -> Result<(), Error>,
    ) -> Result<(), Error> {
        match self.goal {
            Goal::Value(value) => visit(Target::To(value)),
            Goal::Route { route, arc_length, heading } if ROUTES.is_used() => {
                route.segments(arc_length, heading).map(Target::Along).try_for_each(visit)
            }
            Goal::Route { .. } => Ok(()),
        }
    }
}
