//! Lays a game's tweens out as tracks, in place of the animations that they clash with.

use core::iter::successors;

use super::run::{METHODS, Run, TRACK_METHODS};
use super::track::Aim;
use super::{Motion, Track, Tween};
use crate::animation::{AnimationId, Animator, NEVER, State};
use crate::error::Error;
use crate::store::Link;
use crate::tree::{Body, NodeId, Tree};

/// What a new animation needs.
#[derive(Default)]
struct Plan {
    tracks: usize,
    contents: usize,
    last_prepared: Option<Link>,
    drives_owner: bool,
    /// The last of the animations that it replaces, which names the one before.
    last_rival: Option<Link>,
}

impl Animator<'_> {
    /// `culprit` is left at the node that an error is about.
    pub(crate) fn start_tweens(
        &mut self,
        tree: &mut Tree<'_>,
        culprit: &mut NodeId,
        motion: &dyn Motion,
    ) -> Result<AnimationId, Error> {
        let (owner_id, owner) = (*culprit, tree.find(*culprit)?);
        let mut plan = Plan::default();
        let length = motion.lay_out(0, &mut |_, tween| {
            *culprit = tween.node.unwrap_or(owner_id);
            self.plan(tree, &mut plan, tree.find(*culprit)?, owner, tween)?;
            *culprit = owner_id;
            Ok(())
        });
        let cycle = motion.cycle();
        let room = length.and_then(|_| self.ensure_room(tree, &plan, owner));
        let mut dooms_node = false;
        while let Some(rival) = plan.last_rival {
            plan.last_rival = self.animations[rival].rival_before.take().filter(|&it| it != rival);
            dooms_node |= room.is_ok() && self.interrupt(tree, rival, owner);
        }
        room?;

        let mut run = Run { first: None, length: 0, cycle, end: 0, written: 0, next_start: 0 };
        let link = self.insert(&METHODS, State::Tweens(run), Some((tree, owner)))?;
        let (mut last, mut drives_owner) = (None, false);
        let mut add = |start, tween: &Tween<'_>| {
            let node = tree.find(tween.node.unwrap_or(owner_id))?;
            // Parts that have ended are no rivals, but what they wrote must come first.
            self.sync_node(tree, node);
            tween.property.prepare.map_or(Ok(()), |prepare| prepare(tree, node))?;
            tween.for_each_aim(&mut |aim| {
                last =
                    Some(self.add_track(tree, Track::new(link, node, start, tween, aim), last)?);
                run.first = run.first.or(last);
                Ok(())
            })?;
            drives_owner |= node == owner;
            Ok(())
        };
        let mut length = motion.lay_out(0, &mut add);
        if !drives_owner && length.is_ok() {
            // So that it ends with its owner all the same.
            let idle = self.add_track(tree, Track::idle(link, owner), last);
            (run.first, length) = (run.first.or(idle.ok()), idle.and(length));
        }
        run.length = length.unwrap_or(0);
        run.end = self.paced(link, cycle.total(run.length));
        (self.animations[link].state, self.animations[link].dooms_node) =
            (State::Tweens(run), dooms_node && run.end != NEVER);
        // Only an iterator that gives other parts the second time can have failed.
        length.inspect_err(|_| self.remove(tree, link))?;
        self.start_tracks(tree, link);
        Ok(self.id(link))
    }

    /// Adds a track that changes nothing, and so only ties `animation` to `node`.
    pub(in crate::animation) fn add_idle_track(
        &mut self,
        tree: &mut Tree<'_>,
        animation: Link,
        node: Link,
    ) -> Result<Link, Error> {
        self.add_track(tree, Track::idle(animation, node), None)
    }

    fn plan(
        &mut self,
        tree: &Tree<'_>,
        plan: &mut Plan,
        node: Link,
        owner: Link,
        tween: &Tween<'_>,
    ) -> Result<(), Error> {
        let property = tween.property;
        (property.get)(tree.reader(), node).ok_or(Error::WrongKind)?;
        let is_plain_sprite = matches!(tree.properties(node).body, Body::Sprite(_));
        plan.tracks = plan.tracks.saturating_add(tween.track_count());
        if is_plain_sprite && property.prepare.is_some() {
            plan.contents += usize::from(plan.last_prepared.replace(node) != Some(node));
        }
        plan.drives_owner |= node == owner;

        let mut next = tree.nodes[node].first_track;
        while let Some(link) = next {
            let Track { animation, on_node, property: theirs, .. } = self.tracks[link];
            if theirs.touches & property.touches != 0
                && self.animations[animation].rival_before.is_none()
                && !self.is_over(link)
            {
                let before = plan.last_rival.replace(animation);
                self.animations[animation].rival_before = before.or(Some(animation));
            }
            next = on_node.next;
        }
        Ok(())
    }

    /// Fails unless the plan fits, with the room that its rivals will leave.
    fn ensure_room(&self, tree: &Tree<'_>, plan: &Plan, owner: Link) -> Result<(), Error> {
        let before = |&rival: &Link| self.animations[rival].rival_before.filter(|&it| it != rival);
        let mut tracks = plan.tracks.saturating_add(usize::from(!plan.drives_owner));
        let mut animations = 1;
        for rival in successors(plan.last_rival, before) {
            tracks = tracks.saturating_sub(self.tracks_of(rival).count());
            animations &= usize::from(self.outlasts_interruption(rival, owner));
        }
        self.tracks.ensure_room(tracks)?;
        self.animations.ensure_room(animations)?;
        tree.contents.ensure_room(plan.contents)
    }

    /// Adds a track after `previous` in its animation.
    fn add_track(
        &mut self,
        tree: &mut Tree<'_>,
        mut track: Track,
        previous: Option<Link>,
    ) -> Result<Link, Error> {
        let first_on_node = &mut tree.nodes[track.node].first_track;
        (track.in_animation.previous, track.on_node.next) = (previous, *first_on_node);
        let link = self.tracks.insert(track)?;
        if let Some(next) = first_on_node.replace(link) {
            self.tracks[next].on_node.previous = Some(link);
        }
        if let Some(previous) = previous {
            self.tracks[previous].in_animation.next = Some(link);
        }
        self.tweens = &TRACK_METHODS;
        Ok(link)
    }
}

impl Track {
    fn idle(animation: Link, node: Link) -> Self {
        Self::new(animation, node, 0, &Tween::wait(0), Aim::To([0.0; 4]))
    }
}
