//! What the tracks of one animation write to a node between two ages.
//!
//! A track writes at every moment of its turn, and at no other, so what the game sets afterwards
//! stays. Only its last write in a step can matter. Making those in the order of their moments
//! leaves the node as it would be after any number of shorter steps.

use core::iter::successors;

use super::Track;
use super::cycle::Spot;
use super::run::Run;
use crate::animation::Micros;
use crate::store::{Arena, Link};
use crate::tree::FieldsMut;

/// The time from the age that an animation last wrote at to its present.
pub(super) struct Interval {
    length: Micros,
    /// Where its end is in the animation's cycle.
    pub(super) spot: Spot,
    lap_length: Micros,
    yoyo: bool,
}

/// Sorts writes from the first to the last.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Order {
    /// Zero for the present, and negative before it.
    moment: Micros,
    /// At one moment, tracks that go back to their starting values do so before any other writes,
    /// from the last that started to the first. The others write in the order they were given in.
    rank: (Micros, isize),
}

impl Interval {
    pub(super) fn new(run: &Run, age: Micros) -> Self {
        let age = age.min(run.cycle.total(run.length));
        let spot = run.cycle.locate(age, run.length);
        Self { length: age - run.written, spot, lap_length: run.length, yoyo: run.cycle.yoyo }
    }

    /// Makes the writes of `oldest`, and of the newer tracks of its animation on its node.
    pub(super) fn write(&self, tracks: &Arena<'_, Track>, oldest: Link, node: &mut FieldsMut<'_>) {
        let newer = |track: &&Track| {
            Some(&tracks[track.on_node.previous?]).filter(|it| it.animation == track.animation)
        };
        let group = successors(Some(&tracks[oldest]), newer);
        // Few writes are ever in the past, so picking each in turn beats sorting.
        let mut written = None;
        loop {
            let mut next = None::<(Order, &Track)>;
            for (track, index) in group.clone().zip(0..) {
                if let Some(order) = self.past_write(track, index).filter(|&it| Some(it) > written)
                    && next.is_none_or(|(first, _)| order < first)
                {
                    next = Some((order, track));
                }
            }
            let Some((order, track)) = next else { break };
            track.write(node, self.spot.time.min(track.end()));
            written = Some(order);
        }
        for track in group.filter(|track| self.length > 0 && self.is_under_way(track)) {
            track.write(node, self.spot.time);
        }
    }

    fn is_under_way(&self, track: &Track) -> bool {
        (track.start..=track.end()).contains(&self.spot.time)
    }

    /// When a track that is not under way last wrote, if that was in this interval.
    fn past_write(&self, track: &Track, index: isize) -> Option<Order> {
        let (Spot { lap, time, returning }, start, end) = (self.spot, track.start, track.end());
        let ago = match returning {
            _ if (start..=end).contains(&time) => return None,
            false if time > end => time - end,
            true if time > end => (self.lap_length - time).saturating_add(self.lap_length - end),
            // It goes back to its starting value once its start is passed on the way back...
            true => start - time - 1,
            false if lap == 0 => return None,
            false if self.yoyo => time.saturating_add(start - 1),
            // ...or as the timeline starts over.
            false => time,
        };
        let rank = if time < start { (-start, -index) } else { (0, index) };
        (ago < self.length).then_some(Order { moment: -ago, rank })
    }
}
