//! Which node a drag goes to, and how that node follows the pointer.

use crate::geometry::Point;
use crate::stage::Stage;
use crate::store::Link;
use crate::tree::{DRAGS, Directions, Flags, NodeId};

/// How well a draggable node suits a drag, from the best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Fit {
    /// It can move the way that the pointer has gone.
    Direction,
    /// It can move only the opposite way, as a list at its end can.
    Axis,
    /// It can't move along that axis.
    None,
}

/// The node that a press on `pressed` drags, once the pointer has gone `way` across the stage.
pub(super) fn taker(stage: &Stage<'_>, pressed: NodeId, way: Point) -> Option<(NodeId, Fit)> {
    let (tree, mut best) = (&stage.tree, None::<(NodeId, Fit)>);
    let pressed = tree.find(pressed).ok().filter(|_| DRAGS.is_used())?;
    for link in tree.ancestry(pressed) {
        let flags = tree.properties(link).flags;
        if flags.has(Flags::DRAGS) {
            let fit = fit(stage, link, way);
            best = best.filter(|&(_, best)| best <= fit).or(Some((tree.id(link), fit)));
        }
        // A node that has captured the pointer keeps it from a list around it.
        if link == pressed && flags.has(Flags::HOLDS_POINTER) {
            break;
        }
    }
    best
}

fn fit(stage: &Stage<'_>, link: Link, way: Point) -> Fit {
    let node = stage.tree.properties(link);
    let moves = node.flags.has(Flags::DRAG_MOVES_X | Flags::DRAG_MOVES_Y);
    let reader = stage.reader();
    let to_stage = if moves { reader.position_matrix(link) } else { reader.stage_matrix(link) };
    let Point { x, y } = to_stage.with_origin(Point::ZERO).unmap_point(way).unwrap_or_default();
    let (direction, axis) = match x.abs() > y.abs() {
        true => {
            (if x < 0.0 { Directions::LEFT } else { Directions::RIGHT }, Directions::HORIZONTAL)
        }
        false => (if y < 0.0 { Directions::UP } else { Directions::DOWN }, Directions::VERTICAL),
    };
    match node.drag_directions {
        ways if ways.contains(direction) => Fit::Direction,
        ways if ways.intersects(axis) => Fit::Axis,
        _ => Fit::None,
    }
}

/// How a dragged node hangs from its pointer, in the space of the node's position. The node is put
/// where the pointer is, not moved by its steps, so it can't drift from under a finger.
#[derive(Clone, Copy, Default)]
pub(super) struct Grab {
    /// From the pointer to the node's position.
    offset: Point,
    /// Where the pointer was when the node last followed it.
    pointer: Point,
}

/// What a drag has just done to its node.
pub(super) struct Pull {
    from: Point,
    step: Point,
    parent: Option<Link>,
}

impl Pull {
    /// Whether the game has since put the node somewhere else, as an endless strip is wrapped round.
    /// One that it clamps or snaps is never sent back past where it came from.
    pub(super) fn is_overruled(&self, stage: &Stage<'_>, node: NodeId) -> bool {
        stage.tree.find(node).is_ok_and(|link| {
            let step = stage.tree.properties(link).position() - self.from;
            // Less than a unit may be rounding.
            stage.tree.parent(link) != self.parent
                || (step.dot(self.step) < 0.0 && step.dot(step) > 1.0)
        })
    }
}

impl Grab {
    /// Takes hold of `node` where it is, by a pointer at `point` of the stage.
    pub(super) fn new(stage: &Stage<'_>, node: NodeId, point: Point) -> Self {
        locate(stage, node, point).map_or(Self::default(), |(link, pointer)| Self {
            offset: stage.tree.properties(link).position() - pointer,
            pointer,
        })
    }

    /// Moves `node` to hang from `point`, as far as its axes and its bounds allow.
    pub(super) fn pull(
        &mut self,
        stage: &mut Stage<'_>,
        node: NodeId,
        point: Point,
    ) -> Option<Pull> {
        let (link, pointer) = locate(stage, node, point)?;
        let mut wanted = pointer + self.offset;
        if let Some(bounds) = stage.tree.options(link).drag_bounds {
            wanted.x = wanted.x.min(bounds.right()).max(bounds.x);
            wanted.y = wanted.y.min(bounds.bottom()).max(bounds.y);
        }
        let mut edited = stage.edit(node).ok()?;
        let from = edited.position();
        let along = |axis, wanted, held| if edited.flags.has(axis) { wanted } else { held };
        let x = along(Flags::DRAG_MOVES_X, wanted.x, from.x);
        let y = along(Flags::DRAG_MOVES_Y, wanted.y, from.y);
        edited.set_position((x, y));
        // That may have shifted an aligned group around it, which the node must not chase.
        self.offset += pointer - locate(stage, node, point)?.1;
        Some(Pull { from, step: Point::new(x, y) - from, parent: stage.tree.parent(link) })
    }

    /// Notes where `point` is now, and says whether that is new.
    pub(super) fn track(&mut self, stage: &Stage<'_>, node: NodeId, point: Point) -> bool {
        let now = locate(stage, node, point).map_or(self.pointer, |(_, pointer)| pointer);
        core::mem::replace(&mut self.pointer, now) != now
    }
}

/// Where `point` is in the space of the node's position, if a drag moves that node.
fn locate(stage: &Stage<'_>, node: NodeId, point: Point) -> Option<(Link, Point)> {
    let link = stage.tree.find(node).ok()?;
    let moves = stage.tree.properties(link).flags.has(Flags::DRAG_MOVES_X | Flags::DRAG_MOVES_Y);
    let point = moves.then(|| stage.reader().position_matrix(link).unmap_point(point))??;
    point.is_finite().then_some((link, point))
}
