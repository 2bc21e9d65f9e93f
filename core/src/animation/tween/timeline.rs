use super::Tween;
use super::cycle::Cycle;
use crate::animation::Micros;
use crate::error::Error;

/// What [`Stage::animate`](crate::Stage::animate) takes: a [`Tween`], a [`Timeline`], a [`Series`](super::Series)
/// or one of the last two [`Looping`].
pub trait Motion: Layout {}

/// What a timeline is made of: a [`Tween`], a [`Series`](super::Series) or another [`Timeline`].
pub trait Part: Motion {}

pub(super) type Visitor<'v> = &'v mut dyn FnMut(Micros, &Tween<'_>) -> Result<(), Error>;

/// Can't be named outside the crate, which seals the traits above.
pub trait Layout {
    /// Visits each tween with the time at which it starts, and gives the time at which all end.
    fn lay_out(&self, start: Micros, visit: Visitor<'_>) -> Result<Micros, Error>;

    fn cycle(&self) -> Cycle {
        Cycle::ONCE
    }
}

/// Tweens in a row or side by side, from [`Tween::then`] and [`Tween::with`].
///
/// Each call takes all that came before it as one: in `a.then(b).with(c)`, `c` starts with `a`.
///
/// ```
/// use stagelet::Tween;
///
/// let pop = Tween::scale(1.4).millis(100).then(Tween::scale(0.0).millis(200).with(Tween::alpha(0.0).millis(200)));
/// let blink = Tween::visible(false).delay(300).then(Tween::visible(true).delay(300)).forever();
/// ```
#[derive(Clone, Copy, Debug)]
#[must_use = "it runs only once it is given to `Stage::animate`"]
#[doc(alias = "chain", alias = "sequence")]
pub struct Timeline<A, B> {
    pub(super) first: A,
    pub(super) second: B,
    pub(super) in_a_row: bool,
}

/// A [`Timeline`] that repeats as a whole. It can't be part of another.
#[derive(Clone, Copy, Debug)]
#[must_use = "it runs only once it is given to `Stage::animate`"]
pub struct Looping<T> {
    pub(super) timeline: T,
    pub(super) cycle: Cycle,
}

macro_rules! joins {
    () => {
        /// Starts `next` when this ends.
        pub fn then<Next: Part>(self, next: Next) -> Timeline<Self, Next> {
            Timeline { first: self, second: next, in_a_row: true }
        }

        /// Starts `other` together with this. They end when the longer does.
        pub fn with<Other: Part>(self, other: Other) -> Timeline<Self, Other> {
            Timeline { first: self, second: other, in_a_row: false }
        }
    };
}

macro_rules! repeats {
    () => {
        /// Plays it this many times in all, and at least once.
        #[doc(alias = "repeat")]
        pub fn times(self, times: u32) -> Looping<Self> {
            Looping { timeline: self, cycle: Cycle::ONCE.times(times) }
        }

        /// Repeats it without end.
        pub fn forever(self) -> Looping<Self> {
            self.times(1).forever()
        }

        /// Plays it forwards and then backwards, which counts as one time.
        pub fn yoyo(self) -> Looping<Self> {
            self.times(1).yoyo()
        }
    };
}

pub(super) use {joins, repeats};

impl Tween<'_> {
    joins!();
}

impl<A: Part, B: Part> Timeline<A, B> {
    joins!();
    repeats!();
}

impl<T> Looping<T> {
    /// Plays it this many times in all, and at least once.
    pub fn times(self, times: u32) -> Self {
        Self { cycle: self.cycle.times(times), ..self }
    }

    /// Repeats it without end.
    pub fn forever(self) -> Self {
        Self { cycle: self.cycle.forever(), ..self }
    }

    /// Plays it forwards and then backwards, which counts as one time.
    pub fn yoyo(self) -> Self {
        Self { cycle: self.cycle.yoyo(), ..self }
    }
}

impl Motion for Tween<'_> {}
impl Part for Tween<'_> {}
impl Layout for Tween<'_> {
    fn lay_out(&self, start: Micros, visit: Visitor<'_>) -> Result<Micros, Error> {
        let start = start.saturating_add(self.delay);
        visit(start, self)?;
        Ok(start.saturating_add(self.cycle.total(self.length)))
    }
}

impl<A: Part, B: Part> Motion for Timeline<A, B> {}
impl<A: Part, B: Part> Part for Timeline<A, B> {}
impl<A: Part, B: Part> Layout for Timeline<A, B> {
    fn lay_out(&self, start: Micros, visit: Visitor<'_>) -> Result<Micros, Error> {
        let end = self.first.lay_out(start, visit)?;
        Ok(end.max(self.second.lay_out(if self.in_a_row { end } else { start }, visit)?))
    }
}

impl<T: Part> Motion for Looping<T> {}
impl<T: Part> Layout for Looping<T> {
    fn lay_out(&self, start: Micros, visit: Visitor<'_>) -> Result<Micros, Error> {
        self.timeline.lay_out(start, visit)
    }

    fn cycle(&self) -> Cycle {
        self.cycle
    }
}

impl<P: Part> Motion for &P {}
impl<P: Part> Part for &P {}
impl<P: Part> Layout for &P {
    fn lay_out(&self, start: Micros, visit: Visitor<'_>) -> Result<Micros, Error> {
        P::lay_out(self, start, visit)
    }
}
