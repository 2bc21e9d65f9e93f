//! Runs the tracks of one animation.
//!
//! It fires when each track first starts, to record the start value, and at its end. In between,
//! values depend only on its age, so writes can be deferred or skipped.

use core::iter::successors;

use super::Track;
use super::cycle::{Cycle, CyclePosition};
use super::property::Affects;
use super::track::Neighbours;
use super::writes::Interval;
use crate::animation::{Animator, Cause, MILLISECOND, Micros, NEVER, VTable};
use crate::animation::{Signal, State, TrackVTable};
use crate::scene::{NodeCopy, SceneGraph};
use crate::store::Link;

pub(super) static VTABLE: VTable = VTable { fire, wake, release };

pub(super) static TRACK_VTABLE: TrackVTable = TrackVTable { sync_all, sync_node, copy_node, evict };

/// Tweens that were started together.
#[derive(Clone, Copy)]
pub(crate) struct TweenGroup {
    pub(super) first: Option<Link>,
    /// The duration of one iteration.
    pub(super) length: Micros,
    pub(super) cycle: Cycle,
    /// The age at which it finishes.
    pub(super) end: Micros,
    /// The age at which it last wrote to its nodes.
    pub(super) written: Micros,
    /// The earliest start time of a track that has not started yet.
    pub(super) next_start: Micros,
}

fn fire(animator: &mut Animator<'_>, graph: &mut SceneGraph<'_>, link: Link) -> Option<Signal> {
    let (group, age) = (*animator.group_of(link)?, animator.age(link));
    if age >= group.end && group.next_start == NEVER {
        animator.remove(graph, link);
        return Some(Signal::Finished);
    }
    animator.start_tracks(graph, link);
    // Keep the count for when it finishes.
    animator.animations[link].instant_chain = animator.instant_chain;
    None
}

/// Writes each active animation's values, and deactivates those that are between tracks.
fn sync_all(animator: &mut Animator<'_>, graph: &mut SceneGraph<'_>) {
    let mut next = animator.first_active;
    while let Some(link) = next {
        next = animator.next_active(link);
        let Some((group, position)) = animator.write(graph, link) else { continue };
        let idle_time = animator.idle_time_from(&group, position, &|_| true);
        if idle_time >= MILLISECOND {
            animator.deactivate(link);
            animator.set_due(link, group.next_due().min(group.written.saturating_add(idle_time)));
        }
    }
}

fn wake(animator: &Animator<'_>, graph: &SceneGraph<'_>, link: Link) -> Micros {
    let Some(group) = animator.group_of(link) else { return NEVER };
    let age = animator.age(link);
    // A plain value is for the game to read, whether its node shows or not.
    let matters = |track: &Track| {
        let affects = track.property.affects;
        affects == Affects::VALUE
            || graph.may_show(track.node, affects == Affects::VISIBLE, affects == Affects::ALPHA)
    };
    let idle_time = animator.idle_time_from(group, group.cycle.locate(age, group.length), &matters);
    age.saturating_add(idle_time.max(1)).min(group.end)
}

fn release(animator: &mut Animator<'_>, graph: &mut SceneGraph<'_>, link: Link) {
    animator.write(graph, link);
    while let Some(track) = animator.group_of(link).and_then(|group| group.first) {
        animator.remove_track(graph, track);
    }
}

fn sync_node(animator: &mut Animator<'_>, graph: &mut SceneGraph<'_>, node: Link) {
    let mut next = graph.animations(node).first_track;
    while let Some(link) = next {
        let Track { animation, on_node, .. } = animator.tracks[link];
        animator.write(graph, animation);
        next = on_node.next;
    }
}

fn copy_node(
    animator: &Animator<'_>,
    graph: &SceneGraph<'_>,
    node: Link,
    copy: &mut Option<NodeCopy>,
) {
    let Some(first) = graph.animations(node).first_track else { return };
    let node = &mut graph.copy(node, copy);
    for link in successors(Some(first), |&link| animator.tracks[link].on_node.next) {
        let animation = animator.tracks[link].animation;
        if let Some(group) = animator.group_of(animation).filter(|_| animator.is_oldest(link)) {
            let age = animator.age(animation).min(group.next_start);
            group.interval_to(age).write(&animator.tracks, link, node);
        }
    }
}

fn evict(animator: &mut Animator<'_>, graph: &mut SceneGraph<'_>, track: Link, cause: Cause) {
    let Track { animation, node, .. } = animator.tracks[track];
    if animator.animations[animation].node != node && animator.has_finished(track) {
        animator.write(graph, animation);
        animator.remove_track(graph, track);
    } else {
        animator.end_early(graph, animation, node, cause);
    }
}

impl TweenGroup {
    fn next_due(&self) -> Micros {
        self.next_start.min(self.end)
    }

    fn interval_to(&self, age: Micros) -> Interval {
        let age = age.min(self.cycle.total(self.length));
        let position = self.cycle.locate(age, self.length);
        Interval {
            length: age - self.written,
            position,
            iteration_length: self.length,
            yoyo: self.cycle.yoyo,
        }
    }
}

impl Animator<'_> {
    fn group_of(&self, link: Link) -> Option<&TweenGroup> {
        if let State::Tweens(group) = &self.animations[link].state { Some(group) } else { None }
    }

    pub(super) fn tracks_of(&self, animation: Link) -> impl Iterator<Item = Link> {
        let first = self.group_of(animation).and_then(|group| group.first);
        successors(first, |&link| self.tracks[link].in_animation.next)
    }

    /// Whether `top` or a node below it has a tween that is going to end.
    pub(crate) fn is_settling(&self, graph: &SceneGraph<'_>, top: Link) -> bool {
        let nodes = successors(Some(top), |&node| graph.hierarchy().next_within(node, top));
        let next = |&track: &Link| self.tracks[track].on_node.next;
        let mut tracks =
            nodes.flat_map(|node| successors(graph.animations(node).first_track, next));
        tracks.any(|track| {
            self.group_of(self.tracks[track].animation).is_some_and(|group| group.end != NEVER)
        })
    }

    /// Whether the track has finished for the last time.
    pub(super) fn has_finished(&self, link: Link) -> bool {
        let track = &self.tracks[link];
        self.group_of(track.animation).is_some_and(|group| {
            let CyclePosition { iteration, time, returning } =
                group.cycle.locate(self.age(track.animation), group.length);
            let is_passed = if returning { time < track.start } else { time >= track.end() };
            track.start < group.next_start && group.cycle.is_last_iteration(iteration) && is_passed
        })
    }

    /// Records the start values of the tracks that start now, and puts the animation on the active
    /// list.
    pub(super) fn start_tracks(&mut self, graph: &mut SceneGraph<'_>, link: Link) {
        let is_due = self.group_of(link).is_some_and(|group| group.next_start <= self.age(link));
        if is_due {
            self.write(graph, link);
        }
        let Some(mut group) = self.group_of(link).copied() else { return };
        let mut next = group.first.filter(|_| is_due);
        let now = group.next_start;
        if is_due {
            group.next_start = NEVER;
        }
        while let Some(link) = next {
            let track = &self.tracks[link];
            next = track.in_animation.next;
            if track.start > now {
                group.next_start = group.next_start.min(track.start);
            } else if track.start == now {
                self.tracks[link].from = match track.in_animation.previous {
                    Some(previous) if track.shares_its_start() => self.tracks[previous].from,
                    _ => (track.property.get)(self.reader(graph), track.node),
                };
                let track = &self.tracks[link];
                graph.update(track.node, &|node| track.write(node, now));
            }
        }
        self.animations[link].state = State::Tweens(group);
        self.activate(link);
        self.set_due(link, group.next_due());
    }

    /// Writes its current values to its nodes and returns its position, or `None` if they were up
    /// to date.
    fn write(
        &mut self,
        graph: &mut SceneGraph<'_>,
        link: Link,
    ) -> Option<(TweenGroup, CyclePosition)> {
        let group = self.group_of(link)?;
        let age = Some(self.age(link).min(group.next_start)).filter(|&age| age > group.written)?;
        let interval = group.interval_to(age);
        for oldest in self.tracks_of(link).filter(|&track| self.is_oldest(track)) {
            graph.update(self.tracks[oldest].node, &|node| {
                interval.write(&self.tracks, oldest, node)
            });
        }
        let group = TweenGroup { written: age, ..*group };
        self.animations[link].state = State::Tweens(group);
        Some((group, interval.position))
    }

    /// Whether it is the first of its animation's tracks on its node.
    fn is_oldest(&self, link: Link) -> bool {
        let track = &self.tracks[link];
        track.on_node.next.is_none_or(|older| self.tracks[older].animation != track.animation)
    }

    /// The time until a track that `matters` next writes, or until the iteration ends.
    fn idle_time_from(
        &self,
        group: &TweenGroup,
        position: CyclePosition,
        matters: &dyn Fn(&Track) -> bool,
    ) -> Micros {
        let CyclePosition { time, returning, .. } = position;
        let (mut idle_time, mut next) = (NEVER, group.first);
        while let Some(link) = next.filter(|_| idle_time > 0) {
            let track = &self.tracks[link];
            let wait = match returning {
                true if track.start <= time => time - track.end(),
                true => time,
                false if track.end() > time => track.start - time,
                false => group.length - time,
            };
            if wait < idle_time && !track.property.affects.is_empty() && matters(track) {
                idle_time = wait;
            }
            next = track.in_animation.next;
        }
        idle_time
    }

    pub(in crate::animation) fn remove_track(&mut self, graph: &mut SceneGraph<'_>, link: Link) {
        let Track { animation, node, on_node, in_animation, .. } = self.tracks[link];
        let tracks = &mut self.tracks;
        let Neighbours { previous, next } = on_node;
        *previous.map_or(&mut graph.animations_mut(node).first_track, |it| {
            &mut tracks[it].on_node.next
        }) = next;
        if let Some(next) = next {
            tracks[next].on_node.previous = previous;
        }
        let Neighbours { previous, next } = in_animation;
        match (previous, &mut self.animations[animation].state) {
            (Some(previous), _) => tracks[previous].in_animation.next = next,
            (None, State::Tweens(group)) => group.first = next,
            (None, _) => {}
        }
        if let Some(next) = next {
            tracks[next].in_animation.previous = previous;
        }
        tracks.remove(link);
    }
}
