//! The pointers that are down, each from its press to its release.

use super::drag::{self, Fit, Grab};
use super::route::Router;
use super::velocity::VelocityTracker;
use crate::error::Error;
use crate::geometry::Point;
use crate::input::{EventKind, Pointer, PointerId};
use crate::stage::Stage;
use crate::tree::{DRAGS, Flags, NodeId};

#[derive(Default)]
pub(super) struct Presses(heapless::Vec<Press, 10>);

#[derive(Clone, Copy)]
struct Press {
    pointer: Pointer,
    /// The node that was pressed or, once it is a drag, the one that is dragged.
    target: NodeId,
    dragging: Option<Fit>,
    grab: Grab,
    /// Where it was when the newest pointer went down.
    checkpoint: Point,
    velocity: VelocityTracker,
}

impl Presses {
    pub(super) fn first(&self) -> Option<PointerId> {
        self.0.first().map(|press| press.pointer.id)
    }

    pub(super) fn is_down(&self, id: PointerId) -> bool {
        self.index(id).is_some()
    }

    pub(super) fn press(
        &mut self,
        router: &mut Router<'_, '_>,
        id: PointerId,
        position: Point,
    ) -> Result<(), Error> {
        let (pointer, target) = (Pointer::at(id, position), router.target_at(position));
        let velocity = VelocityTracker::new(position, router.stage.animator.clocks.real);
        let (grab, checkpoint) = (Grab::default(), position);
        let press = Press { pointer, target, dragging: None, grab, checkpoint, velocity };
        if self.0.len() >= router.stage.config.max_touches || self.0.push(press).is_err() {
            return Ok(());
        }
        self.0.iter_mut().for_each(|press| press.checkpoint = press.pointer.position);
        router.send(EventKind::PointerDown(pointer), target)
    }

    pub(super) fn move_to(
        &mut self,
        router: &mut Router<'_, '_>,
        id: PointerId,
        position: Point,
    ) -> Result<(), Error> {
        let Some(index) = self.index(id).filter(|&at| self.0[at].pointer.position != position)
        else {
            return Ok(());
        };
        self.0[index].sample(router.stage, position);
        self.report_move(router, index, position)
    }

    /// Ends a press, if there is one: with no position, by cancelling it.
    pub(super) fn release(
        &mut self,
        router: &mut Router<'_, '_>,
        id: PointerId,
        position: Option<Point>,
    ) -> Result<(), Error> {
        let Some(index) = self.index(id) else { return Ok(()) };
        let moved = position.map_or(Ok(()), |at| self.move_to_release(router, index, at));
        let mut press = self.0.remove(index);
        let heir = self.0.iter_mut().find(|it| it.drags(press.target) && press.pointer.leads);
        if let Some(heir) = heir {
            (press.pointer.leads, heir.pointer.leads) = (false, true);
            heir.grab = Grab::new(router.stage, heir.target, heir.pointer.position);
        }
        moved?;
        match position {
            Some(position) => press.release(router, position),
            None => press.cancel(router),
        }
    }

    /// Keeps each dragged node under its pointer, where the scene has moved beneath that.
    pub(super) fn follow_scene(&mut self, router: &mut Router<'_, '_>) -> Result<(), Error> {
        for press in self.0.iter_mut().filter(|press| press.fit().is_some() && press.pointer.leads)
        {
            if press.grab.track(router.stage, press.target, press.pointer.position) {
                press.pointer.delta = Point::ZERO;
                press.drag(router)?;
            }
        }
        Ok(())
    }

    fn index(&self, id: PointerId) -> Option<usize> {
        self.0.iter().position(|press| press.pointer.id == id)
    }

    /// A release can be the only news of a move. One that is about where the pointer last was says
    /// nothing of its speed.
    fn move_to_release(
        &mut self,
        router: &mut Router<'_, '_>,
        index: usize,
        position: Point,
    ) -> Result<(), Error> {
        let (press, stage) = (&mut self.0[index], &*router.stage);
        let Pointer { position: last, start, velocity, .. } = press.pointer;
        if is_far(stage, last, position) {
            press.sample(stage, position);
        } else {
            press.pointer.velocity = press.velocity.release(velocity, stage.animator.clocks.real);
        }
        let would_drag = || drag::taker(stage, press.target, position - start).is_some();
        let drags = press.fit().is_some() || (is_far(stage, start, position) && would_drag());
        if drags && position != last { self.report_move(router, index, position) } else { Ok(()) }
    }

    fn report_move(
        &mut self,
        router: &mut Router<'_, '_>,
        index: usize,
        position: Point,
    ) -> Result<(), Error> {
        let press = &mut self.0[index];
        press.step_to(position);
        if let Some(fit) = press.fit() {
            router.used |= fit == Fit::Direction;
            return press.drag(router);
        }
        let start = press.pointer.start;
        let taker = drag::taker(router.stage, press.target, position - start);
        let captor = press.captor(router.stage);
        // A browser must know before the threshold whether to leave the swipe to the game.
        router.used |= captor.is_some() || matches!(taker, Some((_, Fit::Direction)));
        match taker.filter(|_| is_far(router.stage, start, position)) {
            Some((node, fit)) => self.start_drag(router, index, node, fit),
            None => {
                let target = captor.unwrap_or_else(|| router.target_at(position));
                router.send(EventKind::PointerMove(press.pointer), target)
            }
        }
    }

    /// Of pointers that are down together, the first to drag a node leads it. One that comes down
    /// later takes over by dragging while the leader rests, hand over hand.
    fn start_drag(
        &mut self,
        router: &mut Router<'_, '_>,
        index: usize,
        node: NodeId,
        fit: Fit,
    ) -> Result<(), Error> {
        let Pointer { position, start, .. } = self.0[index].pointer;
        let (mut way, mut leads) = (position - start, true);
        if let Some(leader) = self.0.iter_mut().find(|it| it.drags(node) && it.pointer.leads) {
            leads = !is_far(router.stage, leader.checkpoint, leader.pointer.position);
            if leads {
                leader.pointer.leads = false;
                // The node has gone this much of the way already.
                way -= leader.pointer.position - leader.checkpoint;
            }
        }
        let press = &mut self.0[index];
        let pressed = core::mem::replace(&mut press.target, node);
        (press.dragging, press.pointer.delta) = (Some(fit), way);
        let cancelled = press.pointer;
        press.pointer.leads = leads;
        router.send_ending(EventKind::PointerCancel(cancelled), pressed)?;
        router.send(EventKind::DragStart(press.pointer), node)?;
        // The game may have lifted the node, or given it another parent.
        press.grab = Grab::new(router.stage, node, position - way);
        press.drag(router)
    }
}

impl Press {
    /// How the node that it drags suits it, if it is a drag.
    #[inline(always)]
    fn fit(&self) -> Option<Fit> {
        self.dragging.filter(|_| DRAGS.is_used())
    }

    fn drags(&self, node: NodeId) -> bool {
        self.fit().is_some() && self.target == node
    }

    fn sample(&mut self, stage: &Stage<'_>, position: Point) {
        let now = stage.animator.clocks.real;
        self.pointer.velocity = self.velocity.sample(self.pointer.velocity, position, now);
    }

    fn step_to(&mut self, position: Point) {
        (self.pointer.delta, self.pointer.position) = (position - self.pointer.position, position);
    }

    fn drag(&mut self, router: &mut Router<'_, '_>) -> Result<(), Error> {
        let (node, Pointer { position, leads, .. }) = (self.target, self.pointer);
        let pull = leads.then(|| self.grab.pull(router.stage, node, position)).flatten();
        router.send(EventKind::Drag(self.pointer), node)?;
        if pull.is_some_and(|pull| pull.is_overruled(router.stage, node)) {
            self.grab = Grab::new(router.stage, node, position);
        }
        // What the drag itself has moved is no reason for another.
        self.grab.track(router.stage, node, position);
        Ok(())
    }

    fn release(mut self, router: &mut Router<'_, '_>, position: Point) -> Result<(), Error> {
        self.step_to(position);
        if self.fit().is_some() {
            return router.send_ending(EventKind::DragEnd(self.pointer), self.target);
        }
        let under = router.target_at(position);
        router
            .send(EventKind::PointerUp(self.pointer), self.captor(router.stage).unwrap_or(under))?;
        let outcome = if under == self.target { EventKind::Tap } else { EventKind::ReleaseOutside };
        router.send(outcome(self.pointer), self.target)
    }

    fn cancel(self, router: &mut Router<'_, '_>) -> Result<(), Error> {
        let is_drag = self.fit().is_some();
        let kind = if is_drag { EventKind::DragCancel } else { EventKind::PointerCancel };
        router.send_ending(kind(Pointer { delta: Point::ZERO, ..self.pointer }), self.target)
    }

    fn captor(&self, stage: &Stage<'_>) -> Option<NodeId> {
        let link = stage.tree.find(self.target).ok()?;
        stage.tree.properties(link).flags.has(Flags::HOLDS_POINTER).then_some(self.target)
    }
}

/// Whether two points of the stage are further apart than the drag threshold.
fn is_far(stage: &Stage<'_>, from: Point, to: Point) -> bool {
    let way = stage.viewport.stage_to_screen(to) - stage.viewport.stage_to_screen(from);
    let threshold = stage.config.drag_threshold.max(0.0);
    way.dot(way) > threshold * threshold
}
