//! What tweens of x and y, and timers, should do.

use std::time::Duration;

use stagelet::{AnimationId, Error, NodeId, Pool, Stage, Tween};
use stagelet_tests::ms;

use super::edits::has_room;
use super::referee::Referee;

/// More would only slow the test.
const MOST_ANIMATIONS: usize = 16;

pub(super) struct Expected {
    node: NodeId,
    due: Duration,
    kind: Kind,
}

enum Kind {
    Timer { period: Option<Duration> },
    Slide { along_x: bool, from: f32, to: f32, start: Duration, lap: Duration, yoyo: bool },
}

impl Referee {
    pub(super) fn start_slide(&mut self, stage: &mut Stage<'_>, node: NodeId) -> Result<(), Error> {
        let (along_x, yoyo, times) = (self.rng.bool(), self.rng.bool(), self.rng.u32(1..3));
        let (to, lap) = (self.rng.i16(-50..150).into(), ms(self.rng.u64(1..300)));
        let tween = if along_x { Tween::x(to) } else { Tween::y(to) }.duration(lap).times(times);
        // One that ends at this very moment is no rival, and still reports its end.
        let now = stage.time();
        let is_rival = |it: &Expected| {
            let has_same_axis = matches!(it.kind, Kind::Slide { along_x: x, .. } if x == along_x);
            it.node == node && has_same_axis && it.due > now
        };
        let full = [Pool::Tweens, Pool::Animations].into_iter().find(|&it| !has_room(stage, it));
        let full = full.filter(|_| !self.animations.values().any(is_rival));
        let started = stage.animate(node, if yoyo { tween.yoyo() } else { tween });
        assert_eq!(started.err(), full.map(Error::Full));
        let id = started?;

        self.animations.retain(|_, it| !is_rival(it));
        let ((x, y), start) = (self.reference.nodes[&node].position, stage.time());
        let kind = Kind::Slide { along_x, from: if along_x { x } else { y }, to, start, lap, yoyo };
        let due = start + lap * times * if yoyo { 2 } else { 1 };
        self.animations.insert(id, Expected { node, due, kind });
        Ok(())
    }

    pub(super) fn start_timer(&mut self, stage: &mut Stage<'_>) -> Result<(), Error> {
        if self.animations.len() >= MOST_ANIMATIONS {
            self.cancel_one(stage);
        }
        let wait = ms(self.rng.u64(1..600));
        let period = (self.rng.u8(..4) == 0).then_some(wait + ms(200));
        let full = !has_room(stage, Pool::Animations);
        let started =
            if let Some(period) = period { stage.every(period) } else { stage.after(wait) };
        assert_eq!(started.err(), full.then_some(Error::Full(Pool::Animations)));
        let (node, due) = (stage.root(), stage.time() + period.unwrap_or(wait));
        self.animations.insert(started?, Expected { node, due, kind: Kind::Timer { period } });
        Ok(())
    }

    pub(super) fn cancel_one(&mut self, stage: &mut Stage<'_>) {
        if let Some(&id) = self.rng.choice(self.animations.keys()) {
            stage.cancel(id);
            self.animations.remove(&id);
            assert!(!stage.is_running(id));
        }
    }

    pub(super) fn forget_slides_of(&mut self, node: NodeId) {
        self.animations.retain(|_, it| it.node != node || matches!(it.kind, Kind::Timer { .. }));
    }

    pub(super) fn slide_count(&self) -> usize {
        self.animations.values().filter(|it| matches!(it.kind, Kind::Slide { .. })).count()
    }

    pub(super) fn run_tweens(&mut self, now: Duration) {
        for Expected { node, due, kind } in self.animations.values() {
            let Kind::Slide { along_x, from, to, start, lap, yoyo } = *kind else { continue };
            let laps = (now - start).as_micros() as f64 / lap.as_micros() as f64;
            let share = match yoyo {
                true => 1.0 - (laps % 2.0 - 1.0).abs(),
                false if now == *due => 1.0,
                false => laps.fract(),
            };
            let (x, y) = &mut self.reference.edit(*node).position;
            *if along_x { x } else { y } = from + (to - from) * share as f32;
        }
    }

    pub(super) fn judge_ending(&mut self, stage: &Stage<'_>, id: AnimationId, target: NodeId) {
        let mut expected = self.animations.remove(&id).expect("it was cancelled, or has ended");
        assert_eq!((stage.time(), target), (expected.due, expected.node));
        if let Kind::Timer { period: Some(period) } = expected.kind {
            expected.due += period;
            self.animations.insert(id, expected);
        }
        self.tally.endings += 1;
    }

    pub(super) fn assert_nothing_overdue(&self, stage: &Stage<'_>) {
        for (&id, expected) in &self.animations {
            assert!(expected.due > stage.time() && stage.is_running(id), "{id:?} said nothing");
        }
    }
}
