//! Starts tweens: flattens them into tracks, and interrupts the animations that they conflict with.

use core::iter::successors;

use super::builder::Target;
use super::group::{TRACK_VTABLE, TweenGroup, VTABLE};
use super::layer::NewLayers;
use super::{Motion, Track, Tween};
use crate::animation::{AnimationId, Animator, NEVER, State};
use crate::error::{Error, Pool};
use crate::scene::{NodeId, NodeKind, SceneGraph};
use crate::store::Link;

/// What a new animation needs.
#[derive(Default)]
struct Plan {
    tracks: usize,
    contents: usize,
    layers: NewLayers,
    last_prepared: Option<Link>,
    drives_owner: bool,
    /// The head of the list of conflicting animations, which it replaces.
    last_conflict: Option<Link>,
}

impl Animator<'_> {
    /// `error_node` comes in as the owner, and on an error is set to the node at fault.
    pub(crate) fn start_tweens(
        &mut self,
        graph: &mut SceneGraph<'_>,
        error_node: &mut NodeId,
        motion: &dyn Motion,
    ) -> Result<AnimationId, Error> {
        let (owner_id, owner) = (*error_node, graph.find(*error_node)?);
        let mut plan = Plan::default();
        let length = motion.lay_out(0, &mut |_, tween| {
            *error_node = tween.node.unwrap_or(owner_id);
            self.plan(graph, &mut plan, graph.find(*error_node)?, owner, tween)?;
            *error_node = owner_id;
            Ok(())
        });
        let cycle = motion.cycle();
        let room = length.and_then(|_| self.ensure_room(graph, &plan, owner));
        let mut destroys_node = false;
        while let Some(conflict) = plan.last_conflict {
            plan.last_conflict =
                self.animations[conflict].previous_conflict.take().filter(|&it| it != conflict);
            destroys_node |= room.is_ok() && self.interrupt(graph, conflict, owner);
        }
        room?;

        let mut group =
            TweenGroup { first: None, length: 0, cycle, end: 0, written: 0, next_start: 0 };
        let link = self.insert(&VTABLE, State::Tweens(group), Some((graph, owner)))?;
        let (mut last, mut drives_owner) = (None, false);
        let mut add = |start, tween: &Tween<'_>| {
            let node = graph.find(tween.node.unwrap_or(owner_id))?;
            // Finished tracks don't conflict, but their last values must be written first.
            self.sync_node(graph, node);
            tween.property.prepare.map_or(Ok(()), |prepare| prepare(graph, node))?;
            tween.for_each_target(&mut |target| {
                last = Some(self.add_track(
                    graph,
                    Track::new(link, node, start, tween, target),
                    last,
                )?);
                group.first = group.first.or(last);
                Ok(())
            })?;
            drives_owner |= node == owner;
            Ok(())
        };
        let mut length = motion.lay_out(0, &mut add);
        if !drives_owner && length.is_ok() {
            // So that it ends with its owner all the same.
            let idle = self.add_track(graph, Track::idle(link, owner), last);
            (group.first, length) = (group.first.or(idle.ok()), idle.and(length));
        }
        group.length = length.unwrap_or(0);
        group.end = self.throttled(link, cycle.total(group.length));
        (self.animations[link].state, self.animations[link].destroys_node) =
            (State::Tweens(group), destroys_node && group.end != NEVER);
        // Only an iterator that gives other parts the second time can have failed.
        length.inspect_err(|_| self.remove(graph, link))?;
        self.start_tracks(graph, link);
        Ok(self.id(link))
    }

    /// Adds a track that changes nothing, and so only ties `animation` to `node`.
    pub(in crate::animation) fn add_idle_track(
        &mut self,
        graph: &mut SceneGraph<'_>,
        animation: Link,
        node: Link,
    ) -> Result<Link, Error> {
        self.add_track(graph, Track::idle(animation, node), None)
    }

    fn plan(
        &mut self,
        graph: &SceneGraph<'_>,
        plan: &mut Plan,
        node: Link,
        owner: Link,
        tween: &Tween<'_>,
    ) -> Result<(), Error> {
        let property = tween.property;
        (property.get)(graph.reader(), node).ok_or(Error::WrongKind)?;
        let is_plain_sprite = matches!(graph.properties(node).kind, NodeKind::Sprite(_));
        plan.tracks = plan.tracks.saturating_add(tween.track_count());
        if tween.needs_layer() {
            plan.layers.plan(graph, node, tween)?;
        } else if is_plain_sprite && property.prepare.is_some() {
            plan.contents += usize::from(plan.last_prepared.replace(node) != Some(node));
        }
        plan.drives_owner |= node == owner;

        let mut next = graph.animations(node).first_track;
        while let Some(link) = next {
            let Track { animation, on_node, property: theirs, .. } = self.tracks[link];
            if theirs.affects.intersects(property.affects)
                && self.animations[animation].previous_conflict.is_none()
                && !self.has_finished(link)
            {
                let before = plan.last_conflict.replace(animation);
                self.animations[animation].previous_conflict = before.or(Some(animation));
            }
            next = on_node.next;
        }
        Ok(())
    }

    /// Fails unless the plan fits, counting the room that the replaced animations will free.
    fn ensure_room(&self, graph: &SceneGraph<'_>, plan: &Plan, owner: Link) -> Result<(), Error> {
        let before = |&conflict: &Link| {
            self.animations[conflict].previous_conflict.filter(|&it| it != conflict)
        };
        let mut tracks = plan.tracks.saturating_add(usize::from(!plan.drives_owner));
        let mut animations = 1;
        for conflict in successors(plan.last_conflict, before) {
            tracks = tracks.saturating_sub(self.tracks_of(conflict).count());
            animations &= usize::from(self.must_report_interruption(conflict, owner));
        }
        self.tracks.ensure_room(tracks)?;
        self.animations.ensure_room(animations)?;
        graph.resources().ensure_room(Pool::Contents, plan.contents)
    }

    /// Adds a track after `previous` in its animation.
    fn add_track(
        &mut self,
        graph: &mut SceneGraph<'_>,
        mut track: Track,
        previous: Option<Link>,
    ) -> Result<Link, Error> {
        let first_on_node = &mut graph.animations_mut(track.node).first_track;
        (track.in_animation.previous, track.on_node.next) = (previous, *first_on_node);
        let link = self.tracks.insert(track)?;
        if let Some(next) = first_on_node.replace(link) {
            self.tracks[next].on_node.previous = Some(link);
        }
        if let Some(previous) = previous {
            self.tracks[previous].in_animation.next = Some(link);
        }
        self.tweens = &TRACK_VTABLE;
        Ok(link)
    }
}

impl Track {
    fn idle(animation: Link, node: Link) -> Self {
        Self::new(animation, node, 0, &Tween::wait(0), Target::To([0.0; 4]))
    }
}
