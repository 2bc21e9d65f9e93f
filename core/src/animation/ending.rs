//! The ways in which an animation ends, and who is told.

use super::{AnimationId, Animator, Clock, Methods, NEVER, Signal, State};
use crate::error::Error;
use crate::store::Link;
use crate::tree::Tree;

/// Why an animation ends early.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Cause {
    /// The game asked for it.
    Cancelled,
    /// A newer one took its place, or a node that it drove was destroyed.
    Interrupted,
}

static INTERRUPTED: Methods = Methods::ringing(|animator, tree, link| {
    animator.remove(tree, link);
    Some(Signal::Interrupted)
});

static AWAITING: Methods = Methods {
    release: |animator, _, link| {
        if !matches!(animator.animations[link].state, State::Awaiting(0)) {
            animator.forget_waiter(link);
        }
    },
    ..Methods::ringing(|animator, tree, link| {
        animator.remove(tree, link);
        Some(Signal::Finished)
    })
};

impl Animator<'_> {
    /// Ends it, leaving its nodes as they are at this moment.
    pub(crate) fn remove(&mut self, tree: &mut Tree<'_>, link: Link) {
        self.stop(tree, link);
        self.tell_waiter(link);
        self.animations.remove(link);
    }

    /// Whether it must keep its place, once interrupted, until the game has heard of that. `heir` is
    /// the node of the newer animation, which settles what becomes of that node.
    pub(super) fn outlasts_interruption(&self, link: Link, heir: Link) -> bool {
        let animation = &self.animations[link];
        !self.has_ended(link)
            && (animation.reports_interruption || (animation.dooms_node && heir != animation.node))
    }

    /// Ends it early, and says whether it was to destroy `heir`.
    pub(super) fn interrupt(&mut self, tree: &mut Tree<'_>, link: Link, heir: Link) -> bool {
        let animation = &mut self.animations[link];
        let bequeaths = animation.dooms_node && heir == animation.node;
        if !self.outlasts_interruption(link, heir) {
            self.remove(tree, link);
            return bequeaths;
        }
        self.stop(tree, link);
        let animation = &mut self.animations[link];
        animation.state = State::Interrupted(tree.id(animation.node));
        animation.dooms_node &= !bequeaths;
        (animation.methods, animation.clock, animation.paused) = (&INTERRUPTED, Clock::Real, false);
        self.ring_at_once(link);
        bequeaths
    }

    /// Ends every animation that drives `node`.
    pub(crate) fn remove_from(&mut self, tree: &mut Tree<'_>, node: Link, cause: Cause) {
        while let Some(track) = tree.nodes[node].first_track {
            (self.tweens.evict)(self, tree, track, cause);
        }
        if let Some(flipbook) = tree.nodes[node].flipbook {
            self.end_early(tree, flipbook, node, cause);
        }
    }

    /// Ends an animation because of what happens to `node`.
    pub(super) fn end_early(&mut self, tree: &mut Tree<'_>, link: Link, node: Link, cause: Cause) {
        match cause {
            Cause::Cancelled => self.remove(tree, link),
            Cause::Interrupted => _ = self.interrupt(tree, link, node),
        }
    }

    /// Starts an animation that finishes when `others` have all ended.
    pub(crate) fn start_awaiting(
        &mut self,
        tree: &mut Tree<'_>,
        others: &mut dyn Iterator<Item = AnimationId>,
    ) -> Result<AnimationId, Error> {
        let (link, mut count) = (self.insert(&AWAITING, State::Awaiting(0), None)?, 0);
        for id in others {
            let Some(other) = self.find(id).filter(|&it| it != link && !self.has_ended(it)) else {
                continue;
            };
            match self.animations[other].waiter {
                None => (self.animations[other].waiter, count) = (Some(link), count + 1),
                Some(waiter) if waiter == link => {}
                Some(_) => {
                    self.forget_waiter(link);
                    self.remove(tree, link);
                    return Err(Error::AlreadyAwaited);
                }
            }
        }
        let animation = &mut self.animations[link];
        (animation.state, animation.clock) = (State::Awaiting(count), Clock::Real);
        if count == 0 {
            self.ring_at_once(link);
        }
        Ok(self.id(link))
    }

    pub(super) fn tell_waiter(&mut self, link: Link) {
        if let Some(waiter) = self.animations[link].waiter.take()
            && let State::Awaiting(count) = &mut self.animations[waiter].state
        {
            *count -= 1;
            if *count == 0 {
                self.ring_at_once(waiter);
            }
        }
    }

    /// A finished flipbook stays on its sprite.
    fn has_ended(&self, link: Link) -> bool {
        matches!(&self.animations[link].state, State::Flipbook(cursor) if cursor.has_finished())
    }

    fn stop(&mut self, tree: &mut Tree<'_>, link: Link) {
        (self.animations[link].methods.release)(self, tree, link);
        self.set_due(link, NEVER);
        self.deactivate(link);
    }

    /// It is on the real clock, so that no pause holds it up, and rings after all that is older.
    fn ring_at_once(&mut self, link: Link) {
        self.animations[link].age = super::ScaledTime::new(self.clocks.real, 0);
        let due = self.paced(link, 0);
        self.set_due(link, due);
    }

    fn forget_waiter(&mut self, waiter: Link) {
        for animation in self.animations.values_mut() {
            animation.waiter.take_if(|it| *it == waiter);
        }
    }
}
