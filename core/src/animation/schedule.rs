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

/// What is done with the schedule. The first animation sets it, so other games link none of it.
pub(super) struct Scheduler {
    ring: fn(&mut Animator<'_>, &mut Tree<'_>, Micros, &mut u32) -> Option<Due>,
    /// The real time at which an animation next needs a frame.
    wake: fn(&Animator<'_>, &Tree<'_>) -> Micros,
}

pub(super) static IDLE: Scheduler = Scheduler { ring: |_, _, _, _| None, wake: |_, _| NEVER };

pub(super) static SCHEDULER: Scheduler = Scheduler {
    ring: |animator, tree, until, rings| animator.ring(tree, until, rings),
    wake: |animator, tree| animator.next_wake(tree),
};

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
        let due = (self.scheduler.ring)(self, tree, until, rings);
        if due.is_some() || *rings == 0 {
            return due;
        }
        self.haste = 0;
        let is_beat_due = self.next_beat() <= until;
        let Some(metronome) = self.metronome.as_mut().filter(|_| is_beat_due) else {
            self.clocks.run_to(Clock::Real, until);
            return None;
        };
        *rings -= 1;
        self.clocks.run_to(Clock::Game, metronome.due);
        metronome.due = metronome.due.saturating_add(metronome.period);
        Some(Due::FixedStep(metronome.period))
    }

    /// The real time from now until the picture next changes or the game is next due to hear something.
    pub(crate) fn rest(&self, tree: &Tree<'_>) -> Micros {
        match (self.scheduler.wake)(self, tree).min(self.next_beat()) {
            NEVER => NEVER,
            wake => wake - self.clocks.real,
        }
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

    /// The real time of the next fixed step.
    fn next_beat(&self) -> Micros {
        self.metronome.map_or(NEVER, |it| self.clocks.real_time_of(Clock::Game, it.due))
    }

    /// Rings what is due before the next fixed step, until there is something for the game to hear.
    fn ring(&mut self, tree: &mut Tree<'_>, until: Micros, rings: &mut u32) -> Option<Due> {
        loop {
            let (clock, Booking { moment, link, .. }) = self.next_booking(until)?;
            *rings = rings.checked_sub(1)?;
            self.clocks.run_to(clock, moment);
            let (id, animation) = (self.id(link), &mut self.animations[link]);
            let node = match animation.state {
                State::Interrupted(node) => node,
                _ => tree.id(animation.node),
            };
            let dooms_node = animation.dooms_node;
            self.haste = core::mem::take(&mut animation.haste);
            if let Some(signal) = (animation.methods.ring)(self, tree, link) {
                let has_ended = matches!(signal, Signal::Finished) || self.find(id).is_none();
                let dooms_node = dooms_node && has_ended;
                return Some(Due::Animation { id, node, signal, dooms_node });
            }
        }
    }

    /// Of what is due at one time, the game clock's animations come first, then the fixed step, and
    /// then the real clock's.
    fn next_booking(&self, until: Micros) -> Option<(Clock, Booking)> {
        let [game, real] = self.schedules.each_ref().map(|schedule| schedule.first().copied());
        let game = game.filter(|game| self.metronome.is_none_or(|beat| game.moment <= beat.due));
        let time_of = |clock, booking: Booking| self.clocks.real_time_of(clock, booking.moment);
        let game_time = game.map_or_else(|| self.next_beat(), |game| time_of(Clock::Game, game));
        let real = real.filter(|&real| time_of(Clock::Real, real) < game_time);
        let next = real.map(|it| (Clock::Real, it)).or(game.map(|it| (Clock::Game, it)));
        next.filter(|&(clock, booking)| time_of(clock, booking) <= until)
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
