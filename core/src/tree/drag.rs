//! Which node a drag goes to, and where that node can go.

use super::{Directions, Flags, Reader, Tree};
use crate::geometry::Point;
use crate::store::Link;

/// Set by the first node that can be dragged, so that other games link none of this.
#[derive(Debug)]
pub(crate) struct Dragging {
    /// The node that a press on a node drags, once the pointer has gone some way across the stage.
    pub(crate) taker: fn(&Tree<'_>, Link, Point) -> Option<(Link, Fit)>,
    /// Where a point of the stage is in the space of the node's position, if a drag moves that node.
    pub(crate) locate: fn(&Tree<'_>, Link, Point) -> Option<Point>,
    /// Moves the node to a position, as far as its axes and its bounds allow.
    pub(crate) pull: fn(&mut Tree<'_>, Link, Point),
}

pub(super) static NO_DRAGGING: Dragging =
    Dragging { taker: |_, _, _| None, locate: |_, _, _| None, pull: |_, _, _| {} };

pub(super) static DRAGGING: Dragging = Dragging { taker, locate, pull };

/// How well a draggable node suits a drag, from the best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Fit {
    /// It can move the way that the pointer has gone.
    Direction,
    /// It can move only the opposite way, as a list at its end can.
    Axis,
    /// It can't move along that axis.
    None,
}

fn taker(tree: &Tree<'_>, pressed: Link, way: Point) -> Option<(Link, Fit)> {
    let mut best = None::<(Link, Fit)>;
    for link in tree.ancestry(pressed) {
        let flags = tree.properties(link).flags;
        if flags.has(Flags::DRAGS) {
            let fit = fit(tree.reader(), link, way);
            best = best.filter(|&(_, best)| best <= fit).or(Some((link, fit)));
        }
        // A node that has captured the pointer keeps it from a list around it.
        if link == pressed && flags.has(Flags::HOLDS_POINTER) {
            break;
        }
    }
    best
}

fn fit(reader: Reader<'_>, link: Link, way: Point) -> Fit {
    let node = reader.tree.properties(link);
    let moves = node.flags.has(Flags::DRAG_MOVES_X | Flags::DRAG_MOVES_Y);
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

fn locate(tree: &Tree<'_>, link: Link, point: Point) -> Option<Point> {
    let moves = tree.properties(link).flags.has(Flags::DRAG_MOVES_X | Flags::DRAG_MOVES_Y);
    let point = moves.then(|| tree.reader().position_matrix(link).unmap_point(point))??;
    point.is_finite().then_some(point)
}

fn pull(tree: &mut Tree<'_>, link: Link, mut wanted: Point) {
    if let Some(bounds) = tree.options(link).drag_bounds {
        wanted.x = wanted.x.min(bounds.right()).max(bounds.x);
        wanted.y = wanted.y.min(bounds.bottom()).max(bounds.y);
    }
    let node = tree.properties(link);
    let along = |axis, wanted, held| if node.flags.has(axis) { wanted } else { held };
    let x = along(Flags::DRAG_MOVES_X, wanted.x, node.position().x);
    let y = along(Flags::DRAG_MOVES_Y, wanted.y, node.position().y);
    if wanted.is_finite() {
        tree.set(link, |node| &mut node.transform.position, Point::new(x, y));
    }
}
