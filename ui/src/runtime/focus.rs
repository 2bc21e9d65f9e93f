//! Which control has the focus, and how that moves.

use stagelet::{Error, NodeId, Point, Rect};

use super::Driver;
use crate::element::{self, Flags, Status};
use crate::state::{Focus, Signal};

/// How much more a control counts for being to the side than for being further ahead.
const SIDEWAYS_WEIGHT: f32 = 3.0;

impl Driver<'_, '_> {
    pub(super) fn focus_on(&mut self, node: Option<NodeId>) {
        let focus = &self.runtime.state.focus;
        if node != focus.node {
            self.runtime.state.focus = Focus {
                node,
                is_visible: focus.is_visible,
                needs_revealing: true,
                scroller: node.and_then(|node| self.scroller_of(node)),
                ..Focus::default()
            };
        }
    }

    pub(super) fn can_focus(&self, node: NodeId) -> bool {
        Flags::of(self.stage, node).contains(Flags::FOCUSABLE)
            && element::is_within(self.stage, node, self.runtime.state.scope)
    }

    pub(super) fn focus_flags(&self) -> Flags {
        self.runtime.state.focus.node.map_or(Flags::empty(), |node| Flags::of(self.stage, node))
    }

    /// Whether the controls lie over a game that is being played.
    pub(super) fn is_over_game(&self) -> bool {
        self.view.is_transparent() && Some(self.runtime.state.scope) == self.overlays().next()
    }

    /// Follows the topmost dialog or screen, and a control that has gone. Says whether that changed it.
    pub(super) fn keep_focus_in_scope(&mut self) -> bool {
        let is_modal = |&node: &NodeId| Flags::of(self.stage, node).contains(Flags::MODAL);
        let scope = self.overlays().filter(is_modal).last().unwrap_or(self.runtime.state.root);
        let state = &mut self.runtime.state;
        let (old_scope, old) = (core::mem::replace(&mut state.scope, scope), state.focus.node);
        let asked = state.autofocus.take().filter(|&node| self.can_focus(node));
        let new = match old {
            _ if scope != old_scope => {
                old.inspect(|&node| Flags::HAD_FOCUS.set_on(self.stage, node, true));
                let returning = self.find_focusable(scope, Flags::HAD_FOCUS);
                returning.inspect(|&node| Flags::HAD_FOCUS.set_on(self.stage, node, false));
                let is_page = Some(scope) == self.overlays().next();
                asked.or(returning).or(self.successor(scope).filter(|_| !is_page))
            }
            Some(node) if asked.is_none() && !self.can_focus(node) => {
                let scroller = self.runtime.state.focus.scroller;
                let near = scroller.and_then(|scroller| self.first_in_view(scroller));
                // Over a game, the keys go back to that when the menu that had them goes.
                let successor = self.successor(scope).filter(|_| !self.is_over_game());
                near.or(successor).filter(|_| self.runtime.state.focus.is_visible)
            }
            _ => asked.or(old),
        };
        self.focus_on(new);
        (scope, new) != (old_scope, old)
    }

    /// Scrolls the focused control into view, if it has just been reached. Says whether that moved it.
    pub(super) fn reveal_focus(&mut self) -> Result<bool, Error> {
        let focus = &mut self.runtime.state.focus;
        let is_due = core::mem::take(&mut focus.needs_revealing);
        let Some(node) = focus.node.filter(|_| is_due) else { return Ok(false) };
        let (mut rect, mut next, mut has_moved) =
            (self.box_of(node), self.scroller_of(node), false);
        while let Some(scroller) = next {
            let window = self.box_of(scroller);
            // A little of its neighbour shows that there is more.
            let margin = ((window.height - rect.height) * 0.5).min(rect.height * 0.5);
            let (above, below) = (rect.y - window.y, rect.bottom() - window.bottom());
            let shift = libm::roundf((below + margin).max(0.0).min(above - margin));
            let mut status = Status::of(self.stage, scroller);
            status.target = (self.stage.node(scroller)?.value() + shift).max(0.0);
            if shift != 0.0 {
                status.store(self.stage, scroller);
                self.stage.cancel_animations(scroller)?;
                self.stage.edit(scroller)?.set_value(status.target);
                has_moved = true;
            }
            rect.y =
                window.y + (above - shift).max(0.0).min((window.height - rect.height).max(0.0));
            next = self.scroller_of(scroller);
        }
        Ok(has_moved)
    }

    /// Goes to the next control in reading order, or the last, and round. Says whether there is any.
    pub(super) fn move_focus_in_order(&mut self, is_forward: bool) -> Result<bool, Error> {
        let (scope, from) = (self.runtime.state.scope, self.runtime.state.focus.node);
        let all = || self.focusables(scope);
        let (next, round) = match is_forward {
            true => (all().skip_while(|&node| Some(node) != from).nth(1), all().next()),
            false => (all().take_while(|&node| Some(node) != from).last(), all().last()),
        };
        self.move_focus(next, round, if is_forward { 1 } else { -1 })
    }

    /// Goes to the nearest control in a direction. Says whether there is any control.
    pub(super) fn move_focus_towards(&mut self, direction: Point) -> Result<bool, Error> {
        let state = &self.runtime.state;
        let Some(from) = state.focus.node else { return self.move_focus_in_order(true) };
        let start = self.box_of(from);
        let nearest_in = |top: NodeId| {
            let candidates = self.focusables(top).filter(|&node| {
                let scroller =
                    self.scroller_of(node).filter(|&it| Some(it) != state.focus.scroller);
                scroller.is_none_or(|scroller| self.box_of(scroller).overlaps(self.box_of(node)))
            });
            let scored = |node| Some((distance(start, self.box_of(node), direction)?, node));
            candidates.filter_map(scored).min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, node)| node)
        };
        let next = state.focus.scroller.and_then(nearest_in).or_else(|| nearest_in(state.scope));
        self.move_focus(next, Some(from), direction.y as i32)
    }

    /// An element's own box on the stage.
    pub(super) fn box_of(&self, node: NodeId) -> Rect {
        let corner = self.stage.to_stage(node, Point::ZERO).unwrap_or_default();
        Rect::from(self.stage.node(node).map(|it| it.size()).unwrap_or_default()).translate(corner)
    }

    /// Before the focus leaves what scrolls it, that scrolls to its end, where there may be text to read.
    fn move_focus(
        &mut self,
        next: Option<NodeId>,
        otherwise: Option<NodeId>,
        down: i32,
    ) -> Result<bool, Error> {
        let focus = &mut self.runtime.state.focus;
        focus.is_visible = true;
        let stays_in = |top| next.is_some_and(|next| element::is_within(self.stage, next, top));
        if let Some(scroller) = focus.scroller.filter(|&it| down != 0 && !stays_in(it))
            && self.signal(scroller, Signal::Step(down))?
        {
            return Ok(true);
        }
        let next = next.or(otherwise).filter(|&node| self.can_focus(node));
        self.focus_on(next);
        self.settle().map(|()| next.is_some())
    }

    fn overlays(&self) -> impl Iterator<Item = NodeId> {
        self.stage.children(self.runtime.state.root).into_iter().flatten()
    }

    fn focusables(&self, top: NodeId) -> impl Iterator<Item = NodeId> {
        let is_focusable = |&node: &NodeId| Flags::of(self.stage, node).contains(Flags::FOCUSABLE);
        element::descendants(self.stage, top).filter(is_focusable)
    }

    fn find_focusable(&self, top: NodeId, flags: Flags) -> Option<NodeId> {
        self.focusables(top).find(|&node| Flags::of(self.stage, node).contains(flags))
    }

    /// The control that takes a focus that has nowhere else to go.
    fn successor(&self, top: NodeId) -> Option<NodeId> {
        self.find_focusable(top, Flags::empty()).filter(|&node| self.can_focus(node))
    }

    fn first_in_view(&self, scroller: NodeId) -> Option<NodeId> {
        let top = self.box_of(scroller).y;
        let first = self.focusables(scroller).find(|&node| self.box_of(node).y >= top);
        first.filter(|&node| self.can_focus(node))
    }

    fn scroller_of(&self, node: NodeId) -> Option<NodeId> {
        self.nearest(self.stage.node(node).ok()?.parent()?, Flags::SCROLLS)
    }
}

/// How far it is from one box to another, if that lies in `direction`.
fn distance(from: Rect, to: Rect, direction: Point) -> Option<f32> {
    let between = to.center() - from.center();
    let reach = Point::new(from.width + to.width, from.height + to.height) * 0.5;
    let gap = Point::new(between.x.abs() - reach.x, between.y.abs() - reach.y);
    let (ahead, aside) = if direction.x == 0.0 { (gap.y, gap.x) } else { (gap.x, gap.y) };
    // Left and Right keep to their row if they can. Of those that are level, the one most in line wins.
    let weight = if direction.x == 0.0 { SIDEWAYS_WEIGHT } else { 1000.0 };
    let score = ahead + aside.max(0.0) * weight + between.cross(direction).abs() * 0.01;
    (between.dot(direction) > 0.0 && ahead > -1.0).then_some(score)
}
