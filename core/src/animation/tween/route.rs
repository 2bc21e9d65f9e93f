use crate::curve::{Cubic, Curve, Path, Quadratic};
use crate::feature::Feature;
use crate::geometry::{Angle, Point};

pub(super) static ROUTES: Feature = Feature::new();

/// What a node can follow: a [`Quadratic`], a [`Cubic`], a [`Path`] or a function of t.
#[derive(Clone, Copy, Debug)]
pub struct Route<'p>(Lines<'p>);

#[derive(Clone, Copy, Debug)]
enum Lines<'p> {
    One(Line),
    Many(&'p [Cubic]),
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Line {
    Bezier(Cubic),
    Function(fn(f32) -> Point),
}

impl Route<'_> {
    /// The points that `point` gives as t goes from 0 to 1.
    pub const fn from_fn(point: fn(f32) -> Point) -> Self {
        Self(Lines::One(Line::Function(point)))
    }

    pub(super) fn leg_count(&self) -> usize {
        if let Lines::Many(segments) = self.0 { segments.len() } else { 1 }
    }

    /// Splits it into legs, which share the progress by length if there is a `ruler`, or else equally.
    pub(super) fn legs(
        &self,
        ruler: Option<&'static Ruler>,
        heading: Option<Heading>,
    ) -> impl Iterator<Item = Leg> {
        let (one, many) = match self.0 {
            Lines::One(line) => (Some(line), &[][..]),
            Lines::Many(segments) => (None, segments),
        };
        let lines = one.into_iter().chain(many.iter().copied().map(Line::Bezier));
        let measured =
            lines.map(move |line| (line, ruler.map_or(1.0, |ruler| (ruler.length)(&line))));
        let (count, total) = measured
            .clone()
            .fold((0, 0.0), |(count, total), (_, length)| (count + 1, total + length));
        let mut walked = 0.0;
        measured.enumerate().map(move |(index, (line, length))| {
            let from = if total > 0.0 { walked / total } else { 0.0 };
            walked += length;
            let (is_first, is_last) = (index == 0, index + 1 == count);
            let to = if is_last {
                1.0
            } else if total > 0.0 {
                walked / total
            } else {
                0.0
            };
            Leg { line, length, from, to, is_first, is_last, ruler, heading }
        })
    }
}

impl From<Cubic> for Route<'_> {
    fn from(curve: Cubic) -> Self {
        Self(Lines::One(Line::Bezier(curve)))
    }
}

impl From<Quadratic> for Route<'_> {
    fn from(curve: Quadratic) -> Self {
        Cubic::from(curve).into()
    }
}

impl<'p> From<Path<'p>> for Route<'p> {
    fn from(path: Path<'p>) -> Self {
        match path.segments() {
            [] => Self::from_fn(|_| Point::ZERO),
            segments => Self(Lines::Many(segments)),
        }
    }
}

/// Calls a method of [`Curve`] without a trait object, which would link them all.
macro_rules! on_line {
    ($line:expr, $method:ident($($argument:expr)?)) => {
        match $line {
            Line::Bezier(curve) => curve.$method($($argument)?),
            Line::Function(curve) => curve.$method($($argument)?),
        }
    };
}

/// Measures lines, for constant speed.
#[derive(Debug)]
pub(super) struct Ruler {
    length: fn(&Line) -> f32,
    t_at_distance: fn(&Line, f32) -> f32,
}

pub(super) static RULER: Ruler = Ruler {
    length: |line| on_line!(line, length()),
    t_at_distance: |line, distance| on_line!(line, t_at_distance(distance)),
};

pub(super) type Heading = fn(&Line, f32) -> Angle;

pub(super) const HEADING: Heading = |line, t| on_line!(line, heading(t));

/// One line of a route, and the part of the tween's progress that it takes.
#[derive(Clone, Copy)]
pub(super) struct Leg {
    line: Line,
    length: f32,
    from: f32,
    to: f32,
    pub(super) is_first: bool,
    is_last: bool,
    ruler: Option<&'static Ruler>,
    heading: Option<Heading>,
}

impl Leg {
    /// The position and heading at `progress`, if that falls to this leg. An easing that
    /// overshoots carries on past the route's ends.
    pub(super) fn at(&self, progress: f32) -> Option<(Point, Angle)> {
        if (progress < self.from && !self.is_first) || (progress >= self.to && !self.is_last) {
            return None;
        }
        let mut t =
            if self.to > self.from { (progress - self.from) / (self.to - self.from) } else { 1.0 };
        if let Some(ruler) = self.ruler.filter(|_| t > 0.0 && t < 1.0) {
            t = (ruler.t_at_distance)(&self.line, t * self.length);
        }
        let heading = self.heading.map_or(Angle::ZERO, |heading| heading(&self.line, t));
        Some((on_line!(&self.line, point(t)), heading))
    }
}
