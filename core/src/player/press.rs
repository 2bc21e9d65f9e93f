//! One pointer from its press to its release.

use super::route::Router;
use crate::animation::Micros;
use crate::error::Error;
use crate::geometry::Point;
use crate::input::{EventKind, Pointer};
use crate::stage::Stage;
use crate::tree::{Flags, NodeId};

/// Velocity is an average over about this long.
const VELOCITY_WINDOW: Micros = 50_000;
/// Positions that come closer together than this say little about speed.
const SHORTEST_SAMPLE: Micros = 4_000;

#[derive(Clone, Copy)]
pub(super) struct Press {
    pub(super) pointer: Pointer,
    /// The node that was pressed or, once it is a drag, the one that is dragged.
    target: NodeId,
    dragging: bool,
    /// Where and when the velocity was last worked out, and how much time that covers.
    sampled: Point,
    sampled_at: Micros,
    covered: u16,
}

impl Press {
    pub(super) fn new(pointer: Pointer, target: NodeId, now: Micros) -> Self {
        Self {
            pointer,
            target,
            dragging: false,
            sampled: pointer.position,
            sampled_at: now,
            covered: 0,
        }
    }

    pub(super) fn move_to(
        &mut self,
        router: &mut Router<'_, '_>,
        position: Point,
    ) -> Result<(), Error> {
        self.follow(router.stage, position);
        if !self.dragging
            && let Some(node) = self.starts_dragging(router.stage)
        {
            let pressed = core::mem::replace(&mut self.target, node);
            (self.dragging, self.pointer.delta) = (true, position - self.pointer.start);
            router.send_ending(EventKind::PointerCancel(self.pointer), pressed)?;
            router.send(EventKind::DragStart(self.pointer), node)?;
        }
        // A browser must know before the threshold whether to leave the swipe to the game.
        let pressed = router.stage.tree.find(self.target).ok();
        router.used |= pressed.is_some_and(|pressed| {
            let tree = &router.stage.tree;
            tree.properties(pressed).flags.has(Flags::HOLDS_POINTER)
                || tree.ancestry(pressed).any(|link| tree.properties(link).flags.has(Flags::DRAGS))
        });
        if self.dragging {
            return self.drag(router);
        }
        let target = self.captor(router.stage).unwrap_or_else(|| router.target_at(position));
        router.send(EventKind::PointerMove(self.pointer), target)
    }

    pub(super) fn release(
        mut self,
        router: &mut Router<'_, '_>,
        position: Point,
    ) -> Result<(), Error> {
        let unreported_drag = position != self.pointer.position && {
            let moved = Self { pointer: Pointer { position, ..self.pointer }, ..self };
            self.dragging || moved.starts_dragging(router.stage).is_some()
        };
        if unreported_drag {
            self.move_to(router, position)?;
        }
        self.follow(router.stage, position);
        if self.dragging {
            return router.send_ending(EventKind::DragEnd(self.pointer), self.target);
        }
        let under = router.target_at(position);
        router
            .send(EventKind::PointerUp(self.pointer), self.captor(router.stage).unwrap_or(under))?;
        let outcome = if under == self.target { EventKind::Tap } else { EventKind::ReleaseOutside };
        router.send(outcome(self.pointer), self.target)
    }

    pub(super) fn cancel(self, router: &mut Router<'_, '_>) -> Result<(), Error> {
        let kind = if self.dragging { EventKind::DragCancel } else { EventKind::PointerCancel };
        router.send_ending(kind(Pointer { delta: Point::ZERO, ..self.pointer }), self.target)
    }

    fn follow(&mut self, stage: &Stage<'_>, position: Point) {
        (self.pointer.delta, self.pointer.position) = (position - self.pointer.position, position);
        let now = stage.animator.clocks.real;
        let elapsed = now - self.sampled_at;
        if elapsed >= SHORTEST_SAMPLE {
            self.covered = (Micros::from(self.covered) + elapsed).min(VELOCITY_WINDOW) as u16;
            let latest = (position - self.sampled) * (1e6 / elapsed as f32);
            let velocity = self
                .pointer
                .velocity
                .lerp(latest, (elapsed as f32 / f32::from(self.covered)).min(1.0));
            self.pointer.velocity = if velocity.is_finite() { velocity } else { Point::ZERO };
            (self.sampled, self.sampled_at) = (position, now);
        }
    }

    fn captor(&self, stage: &Stage<'_>) -> Option<NodeId> {
        stage.node(self.target).ok()?.flags.has(Flags::HOLDS_POINTER).then_some(self.target)
    }

    /// The nearest draggable node, once the pointer has gone far enough.
    fn starts_dragging(&self, stage: &Stage<'_>) -> Option<NodeId> {
        let Stage { tree, viewport, config, .. } = stage;
        let way = viewport.stage_to_screen(self.pointer.position)
            - viewport.stage_to_screen(self.pointer.start);
        let threshold = config.drag_threshold.max(0.0);
        let pressed =
            tree.find(self.target).ok().filter(|_| way.dot(way) > threshold * threshold)?;
        // A node that has captured the pointer keeps it from a list around it.
        let keeper = tree.ancestry(pressed).find(|&link| {
            let flags = tree.properties(link).flags;
            flags.has(Flags::DRAGS) || (link == pressed && flags.has(Flags::HOLDS_POINTER))
        })?;
        tree.properties(keeper).flags.has(Flags::DRAGS).then(|| tree.id(keeper))
    }

    fn drag(&self, router: &mut Router<'_, '_>) -> Result<(), Error> {
        let Ok(mut node) = router.stage.edit(self.target) else { return Ok(()) };
        let to_stage = node.tree.parent_matrix(node.link).with_origin(Point::ZERO);
        let step = to_stage.unmap_point(self.pointer.delta).unwrap_or_default();
        let along = |axis, step| if node.flags.has(axis) { step } else { 0.0 };
        let step = (along(Flags::DRAG_MOVES_X, step.x), along(Flags::DRAG_MOVES_Y, step.y));
        node.move_by(step);
        router.send(EventKind::Drag(self.pointer), self.target)
    }
}
