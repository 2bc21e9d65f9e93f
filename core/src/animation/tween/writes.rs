//! What the tracks of one animation write to a node between two ages.
//!
//! A track writes only while it runs, so what the game sets afterwards stays. Only its last write
//! in a step can matter. Making those writes in time order leaves the node as it would be after any
//! number of shorter steps.

use core::iter::successors;

use super::Track;
use super::cycle::CyclePosition;
use crate::animation::Micros;
use crate::scene::NodeViewMut;
use crate::store::{Arena, Link};

/// The time from an animation's last write to its present age.
pub(super) struct Interval {
    pub(super) length: Micros,
    /// Where its end is in the animation's cycle.
    pub(super) position: CyclePosition,
    pub(super) iteration_length: Micros,
    pub(super) yoyo: bool,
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
    /// Makes the writes of `oldest`, and of the newer tracks of its animation on its node.
    pub(super) fn write(
        &self,
        tracks: &Arena<'_, Track>,
        oldest: Link,
        node: &mut NodeViewMut<'_>,
    ) {
        let newer = |track: &&Track| {
            Some(&tracks[track.on_node.previous?]).filter(|it| it.animation == track.animation)
        };
        let on_node = successors(Some(&tracks[oldest]), newer);
        // There are few past writes, so selecting the earliest each time beats sorting.
        let mut written = None;
        loop {
            let mut next = None::<(Order, &Track)>;
            for (track, index) in on_node.clone().zip(0..) {
                if let Some(order) = self.past_write(track, index).filter(|&it| Some(it) > written)
                    && next.is_none_or(|(first, _)| order < first)
                {
                    next = Some((order, track));
                }
            }
            let Some((order, track)) = next else { break };
            track.write(node, self.position.time.min(track.end()));
            written = Some(order);
        }
        for track in on_node.filter(|track| self.length > 0 && self.is_under_way(track)) {
            track.write(node, self.position.time);
        }
    }

    fn is_under_way(&self, track: &Track) -> bool {
        (track.start..=track.end()).contains(&self.position.time)
    }

    /// When a track that is not under way last wrote, if that was in this interval.
    fn past_write(&self, track: &Track, index: isize) -> Option<Order> {
        let (CyclePosition { iteration, time, returning }, start, end) =
            (self.position, track.start, track.end());
        let ago = match returning {
            _ if (start..=end).contains(&time) => return None,
            false if time > end => time - end,
            true if time > end => {
                (self.iteration_length - time).saturating_add(self.iteration_length - end)
            }
            // It goes back to its starting value once its start is passed on the way back...
            true => start - time - 1,
            false if iteration == 0 => return None,
            false if self.yoyo => time.saturating_add(start - 1),
            // ...or as the timeline starts over.
            false => time,
        };
        let rank = if time < start { (-start, -index) } else { (0, index) };
        (ago < self.length).then_some(Order { moment: -ago, rank })
    }
}
