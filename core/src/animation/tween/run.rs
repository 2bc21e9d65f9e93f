//! Runs the tracks of one animation.
//!
//! It rings as each track first starts, to note what that starts from, and at its end. In between,
//! what it writes follows from its age, so it can be written late or not at all.

use core::iter::successors;

use super::Track;
use super::cycle::{Cycle, Spot};
use super::property::{ALPHA_BIT, VALUE_BIT, VISIBLE_BIT};
use super::track::Neighbours;
use super::writes::Interval;
use crate::animation::{Animator, Cause, MILLISECOND, Methods, Micros, NEVER};
use crate::animation::{Signal, State, TrackMethods};
use crate::store::Link;
use crate::tree::{NodeCopy, Tree};

pub(super) static METHODS: Methods = Methods { ring, wake, release };

pub(super) static TRACK_METHODS: TrackMethods =
    TrackMethods { sync_all, sync_node, copy_node, evict };

/// Tweens that were started together.
#[derive(Clone, Copy)]
pub(crate) struct Run {
    pub(super) first: Option<Link>,
    /// The time of one lap.
    pub(super) length: Micros,
    pub(super) cycle: Cycle,
    /// The age at which it finishes.
    pub(super) end: Micros,
    /// The age that its nodes show.
    pub(super) written: Micros,
    /// The earliest start that has not been dealt with.
    pub(super) next_start: Micros,
}

fn ring(animator: &mut Animator<'_>, tree: &mut Tree<'_>, link: Link) -> Option<Signal> {
    let (run, age) = (*animator.run_of(link)?, animator.age(link));
    if age >= run.end && run.next_start == NEVER {
        animator.remove(tree, link);
        return Some(Signal::Finished);
    }
    animator.start_tracks(tree, link);
    // Its haste is for when it finishes.
    animator.animations[link].haste = animator.haste;
    None
}

/// Each writes what is due, and then sleeps until its next track's turn if none is under way.
fn sync_all(animator: &mut Animator<'_>, tree: &mut Tree<'_>) {
    let mut next = animator.first_active;
    while let Some(link) = next {
        next = animator.next_active(link);
        let Some((run, spot)) = animator.write(tree, link) else { continue };
        let rest = animator.rest_from(&run, spot, &|_| true);
        if rest >= MILLISECOND {
            animator.deactivate(link);
            animator.set_due(link, run.next_ring().min(run.written.saturating_add(rest)));
        }
    }
}

fn wake(animator: &Animator<'_>, tree: &Tree<'_>, link: Link) -> Micros {
    let Some(run) = animator.run_of(link) else { return NEVER };
    let age = animator.age(link);
    // A plain value is for the game to read, whether its node shows or not.
    let matters = |track: &Track| {
        let touches = track.property.touches;
        touches == VALUE_BIT
            || tree.may_show(track.node, touches == VISIBLE_BIT, touches == ALPHA_BIT)
    };
    let rest = animator.rest_from(run, run.cycle.locate(age, run.length), &matters);
    age.saturating_add(rest.max(1)).min(run.end)
}

fn release(animator: &mut Animator<'_>, tree: &mut Tree<'_>, link: Link) {
    animator.write(tree, link);
    while let Some(track) = animator.run_of(link).and_then(|run| run.first) {
        animator.remove_track(tree, track);
    }
}

fn sync_node(animator: &mut Animator<'_>, tree: &mut Tree<'_>, node: Link) {
    let mut next = tree.nodes[node].first_track;
    while let Some(link) = next {
        let Track { animation, on_node, .. } = animator.tracks[link];
        animator.write(tree, animation);
        next = on_node.next;
    }
}

fn copy_node(animator: &Animator<'_>, tree: &Tree<'_>, node: Link, copy: &mut Option<NodeCopy>) {
    let Some(first) = tree.nodes[node].first_track else { return };
    let node = &mut tree.copy(node, copy);
    for link in successors(Some(first), |&link| animator.tracks[link].on_node.next) {
        let animation = animator.tracks[link].animation;
        if let Some(run) = animator.run_of(animation).filter(|_| animator.is_oldest(link)) {
            let age = animator.age(animation).min(run.next_start);
            Interval::new(run, age).write(&animator.tracks, link, node);
        }
    }
}

fn evict(animator: &mut Animator<'_>, tree: &mut Tree<'_>, track: Link, cause: Cause) {
    let Track { animation, node, .. } = animator.tracks[track];
    if animator.animations[animation].node != node && animator.is_over(track) {
        animator.write(tree, animation);
        animator.remove_track(tree, track);
    } else {
        animator.end_early(tree, animation, node, cause);
    }
}

impl Run {
    fn next_ring(&self) -> Micros {
        self.next_start.min(self.end)
    }
}

impl Animator<'_> {
    fn run_of(&self, link: Link) -> Option<&Run> {
        if let State::Tweens(run) = &self.animations[link].state { Some(run) } else { None }
    }

    pub(super) fn tracks_of(&self, animation: Link) -> impl Iterator<Item = Link> {
        let first = self.run_of(animation).and_then(|run| run.first);
        successors(first, |&link| self.tracks[link].in_animation.next)
    }

    /// Whether `top` or a node below it has a tween that is going to end.
    pub(crate) fn is_settling(&self, tree: &Tree<'_>, top: Link) -> bool {
        let nodes = successors(Some(top), |&node| tree.next_within(node, top));
        let next = |&track: &Link| self.tracks[track].on_node.next;
        let mut tracks = nodes.flat_map(|node| successors(tree.nodes[node].first_track, next));
        tracks.any(|track| {
            self.run_of(self.tracks[track].animation).is_some_and(|run| run.end != NEVER)
        })
    }

    /// Whether the track has had its last turn.
    pub(super) fn is_over(&self, link: Link) -> bool {
        let track = &self.tracks[link];
        self.run_of(track.animation).is_some_and(|run| {
            let Spot { lap, time, returning } =
                run.cycle.locate(self.age(track.animation), run.length);
            let is_passed = if returning { time < track.start } else { time >= track.end() };
            track.start < run.next_start && run.cycle.is_last_lap(lap) && is_passed
        })
    }

    /// Has the tracks whose first turn has come note what they start from, and has the animation
    /// written at the end of each step.
    pub(super) fn start_tracks(&mut self, tree: &mut Tree<'_>, link: Link) {
        let is_due = self.run_of(link).is_some_and(|run| run.next_start <= self.age(link));
        if is_due {
            self.write(tree, link);
        }
        let Some(mut run) = self.run_of(link).copied() else { return };
        let mut next = run.first.filter(|_| is_due);
        let now = run.next_start;
        if is_due {
            run.next_start = NEVER;
        }
        while let Some(link) = next {
            let track = &self.tracks[link];
            next = track.in_animation.next;
            if track.start > now {
                run.next_start = run.next_start.min(track.start);
            } else if track.start == now {
                self.tracks[link].from = match track.in_animation.previous {
                    Some(previous) if track.shares_its_start() => self.tracks[previous].from,
                    _ => (track.property.get)(self.reader(tree), track.node),
                };
                let track = &self.tracks[link];
                tree.update(track.node, &|node| track.write(node, now));
            }
        }
        self.animations[link].state = State::Tweens(run);
        self.activate(link);
        self.set_due(link, run.next_ring());
    }

    /// Brings its nodes up to the present, and says where that is, unless they were there already.
    fn write(&mut self, tree: &mut Tree<'_>, link: Link) -> Option<(Run, Spot)> {
        let run = self.run_of(link)?;
        let age = Some(self.age(link).min(run.next_start)).filter(|&age| age > run.written)?;
        let interval = Interval::new(run, age);
        for oldest in self.tracks_of(link).filter(|&track| self.is_oldest(track)) {
            tree.update(self.tracks[oldest].node, &|node| {
                interval.write(&self.tracks, oldest, node)
            });
        }
        let run = Run { written: age, ..*run };
        self.animations[link].state = State::Tweens(run);
        Some((run, interval.spot))
    }

    /// Whether it is the first of its animation's tracks on its node.
    fn is_oldest(&self, link: Link) -> bool {
        let track = &self.tracks[link];
        track.on_node.next.is_none_or(|older| self.tracks[older].animation != track.animation)
    }

    /// How long the tracks that matter write nothing, up to the end of the lap.
    fn rest_from(&self, run: &Run, spot: Spot, matters: &dyn Fn(&Track) -> bool) -> Micros {
        let Spot { time, returning, .. } = spot;
        let (mut rest, mut next) = (NEVER, run.first);
        while let Some(link) = next.filter(|_| rest > 0) {
            let track = &self.tracks[link];
            let wait = match returning {
                true if track.start <= time => time - track.end(),
                true => time,
                false if track.end() > time => track.start - time,
                false => run.length - time,
            };
            if wait < rest && track.property.touches != 0 && matters(track) {
                rest = wait;
            }
            next = track.in_animation.next;
        }
        rest
    }

    pub(in crate::animation) fn remove_track(&mut self, tree: &mut Tree<'_>, link: Link) {
        let Track { animation, node, on_node, in_animation, .. } = self.tracks[link];
        let tracks = &mut self.tracks;
        let Neighbours { previous, next } = on_node;
        *previous.map_or(&mut tree.nodes[node].first_track, |it| &mut tracks[it].on_node.next) =
            next;
        if let Some(next) = next {
            tracks[next].on_node.previous = previous;
        }
        let Neighbours { previous, next } = in_animation;
        match (previous, &mut self.animations[animation].state) {
            (Some(previous), _) => tracks[previous].in_animation.next = next,
            (None, State::Tweens(run)) => run.first = next,
            (None, _) => {}
        }
        if let Some(next) = next {
            tracks[next].in_animation.previous = previous;
        }
        tracks.remove(link);
    }
}
