//! What is due when, and the running of time from one such moment to the next.

use super::{Animator, Clock, Due, MILLISECOND, Micros, NEVER, Signal, State};
use crate::store::Link;
use crate::tree::Tree;

/// The fixed step, on the game clock.
#[derive(Clone, Copy)]
pub(super) struct Metronome {
    period: Micros,
    due: Micros,
}

/// An animation's line on a schedule. Of two that are due together, the older rings first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Booking {
    pub(super) moment: Micros,
    serial: u32,
    pub(super) link: Link,
}

/// The next thing due: an animation, or else the fixed step.
struct Appointment {
    real_time: Micros,
    clock: Clock,
    moment: Micros,
    animation: Option<Link>,
}

impl Animator<'_> {
    /// Runs time on to the next thing that the game must hear of, but not past the real time
    /// `until`. Each ring uses up one of `rings`; when none is left, time stops short.
    pub(crate) fn run(
        &mut self,
        tree: &mut Tree<'_>,
        until: Micros,
        rings: &mut u32,
    ) -> Option<Due> {
        self.is_behind = true;
        while let Some(next) = self.next_appointment().filter(|next| next.real_time <= until) {
            *rings = rings.checked_sub(1)?;
            self.clocks.run_to(next.clock, next.moment);
            let Some(link) = next.animation else { return self.beat() };
            let (id, animation) = (self.id(link), &mut self.animations[link]);
            let node = match animation.state {
                State::Interrupted(node) => node,
                _ => tree.id(animation.node),
            };
            let dooms_node = animation.dooms_node;
            self.haste = core::mem::take(&mut animation.haste);
            if let Some(signal) = (animation.methods.ring)(self, tree, link) {
                let has_ended = matches!(signal, Signal::Finished | Signal::Interrupted);
                return Some(Due::Animation {
                    id,
                    node,
                    signal,
                    dooms_node: dooms_node && has_ended,
                });
            }
        }
        self.haste = 0;
        self.clocks.run_to(Clock::Real, until);
        None
    }

    pub(super) fn next_fixed_step(&self) -> Option<Micros> {
        self.metronome.map(|metronome| metronome.due)
    }

    pub(crate) fn set_fixed_step(&mut self, period: Option<Micros>) {
        let period = period.map(|period| period.max(MILLISECOND));
        if period != self.metronome.map(|metronome| metronome.period) {
            self.metronome = period
                .map(|period| Metronome { period, due: self.clocks.game.saturating_add(period) });
        }
    }

    pub(crate) fn fixed_step_fraction(&self) -> f32 {
        self.metronome.map_or(0.0, |Metronome { period, due }| {
            1.0 - (due - self.clocks.game) as f32 / period as f32
        })
    }

    fn beat(&mut self) -> Option<Due> {
        self.haste = 0;
        let metronome = self.metronome.as_mut()?;
        metronome.due = metronome.due.saturating_add(metronome.period);
        Some(Due::FixedStep(metronome.period))
    }

    fn next_appointment(&self) -> Option<Appointment> {
        let appointment = |clock, moment, animation| Appointment {
            real_time: self.clocks.real_time_of(clock, moment),
            clock,
            moment,
            animation,
        };
        let first = |clock| {
            let Booking { moment, link, .. } = *self.schedules[clock as usize].first()?;
            Some(appointment(clock, moment, Some(link)))
        };
        let mut next = first(Clock::Game);
        if let Some(Metronome { due, .. }) = self.metronome
            && next.as_ref().is_none_or(|next| due < next.moment)
        {
            next = Some(appointment(Clock::Game, due, None));
        }
        let sooner =
            |real: &Appointment| next.as_ref().is_none_or(|game| real.real_time < game.real_time);
        first(Clock::Real).filter(sooner).or(next)
    }

    /// Has it ring at the age `due`, if it is not paused by then.
    pub(super) fn set_due(&mut self, link: Link, due: Micros) {
        let animation = &mut self.animations[link];
        animation.due = due;
        let booking = Booking { moment: animation.moment_of(due), serial: animation.serial, link };
        let wanted = booking.moment != NEVER;
        let schedule = &mut self.schedules[animation.clock as usize];
        let end = schedule.len();
        let (booking, hole) = match animation.place.take().map(Link::index) {
            Some(place) if wanted => (booking, place),
            Some(place) => {
                let last = schedule[end - 1];
                schedule.truncate(end - 1);
                (last, place)
            }
            // A schedule has room for every animation.
            None if wanted && schedule.push(booking).is_some() => (booking, end),
            None => return,
        };
        if hole < schedule.len() {
            sift(schedule, booking, hole, |link, at| self.animations[link].place = Link::new(at));
        }
    }
}

/// Moves the hole to where `booking` belongs in a binary heap. `moved` hears each new place.
fn sift(
    heap: &mut [Booking],
    booking: Booking,
    mut hole: usize,
    mut moved: impl FnMut(Link, usize),
) {
    loop {
        let parent =
            hole.checked_sub(1).map(|before| before / 2).filter(|&parent| booking < heap[parent]);
        let children = (2 * hole + 1..heap.len()).take(2);
        let next =
            parent.or_else(|| children.min_by_key(|&at| heap[at]).filter(|&at| heap[at] < booking));
        heap[hole] = next.map_or(booking, |next| heap[next]);
        moved(heap[hole].link, hole);
        let Some(next) = next else { return };
        hole = next;
    }
}
