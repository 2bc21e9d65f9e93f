use super::cycle::Cycle;
use super::timeline::{Layout, Visitor, joins, repeats};
use super::{Looping, Motion, Part, Timeline};
use crate::animation::{MILLISECOND, Micros};
use crate::error::{Error, Pool};

/// So that an endless iterator is an error, even where the pools grow.
const MAX_PARTS: usize = 1 << 16;

/// A timeline whose parts come from an iterator, with no heap. It takes at most 65,536.
///
/// The iterator is cloned and run twice, and must give the same parts each time. The series is one
/// animation, so what [interrupts](crate::Stage::animate) a part ends them all. For parts that should
/// outlive one another, start each by itself and use [`after_all`](crate::Stage::after_all).
///
/// ```
/// # use stagelet::{Ease, Node, Series, Stage, Storage, Tween, art::Art};
/// # let mut storage = Storage::<8>::new();
/// # let mut stage = Stage::new(&mut storage, Art::NONE);
/// # let board = stage.root();
/// # let gems: [_; 3] = stage.layers(board)?;
/// let fall = |gem| Tween::y(64.0).relative().millis(200).ease(Ease::BOUNCE_OUT).on(gem);
/// let all_landed = stage.animate(board, Series::staggered(30, gems.map(fall)))?;
///
/// let corners = [(0.0, 0.0), (90.0, 0.0), (90.0, 90.0)];
/// let patrol = Series::sequence(corners.iter().map(|&corner| Tween::position(corner).millis(500)));
/// stage.animate(board, patrol.forever())?;
/// # Ok::<(), stagelet::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
#[must_use = "it runs only once it is given to `Stage::animate`"]
#[doc(alias = "stagger")]
pub struct Series<I> {
    parts: I,
    /// From one part's start to the next one's. `None` for one after another.
    stagger: Option<Micros>,
}

impl<I: Iterator<Item: Part> + Clone> Series<I> {
    /// Starts each part when the one before it ends.
    pub fn sequence(parts: impl IntoIterator<IntoIter = I>) -> Self {
        Self { parts: parts.into_iter(), stagger: None }
    }

    /// Starts all the parts at once. They end when the longest does.
    pub fn together(parts: impl IntoIterator<IntoIter = I>) -> Self {
        Self::staggered(0, parts)
    }

    /// Starts each part this many milliseconds after the one before it started.
    pub fn staggered(millis: u32, parts: impl IntoIterator<IntoIter = I>) -> Self {
        Self { parts: parts.into_iter(), stagger: Some(Micros::from(millis) * MILLISECOND) }
    }
}

impl<I: Iterator<Item: Part> + Clone> Series<I> {
    joins!();
    repeats!();
}

impl<I: Iterator<Item: Part> + Clone> Motion for Series<I> {}
impl<I: Iterator<Item: Part> + Clone> Part for Series<I> {}
impl<I: Iterator<Item: Part> + Clone> Layout for Series<I> {
    fn lay_out(&self, mut start: Micros, visit: Visitor<'_>) -> Result<Micros, Error> {
        let mut end = start;
        for (index, part) in self.parts.clone().enumerate() {
            if index == MAX_PARTS {
                return Err(Error::Full(Pool::Tweens));
            }
            end = end.max(part.lay_out(start, visit)?);
            start = self.stagger.map_or(end, |stagger| start.saturating_add(stagger));
        }
        Ok(end)
    }
}
