//! What a person does, as the raw input that a backend would report.

use std::iter::successors;
use std::time::Duration;

use stagelet::{Game, Input, Key, NodeId, Point, PointerId, Rect};

use crate::Headless;
use crate::error::{Error, Result};
use crate::headless::FRAME;

/// Fingers, the mouse and keys. Points are in stage units, so one test suits every device, and a
/// press that would be off the device's screen is [`Error::OffScreen`].
impl<G: Game<M>, M> Headless<G, M> {
    /// Puts a finger down and lifts it, with no time between.
    ///
    /// # Errors
    ///
    /// [`Error::OffScreen`] if no finger could land there, or [`Error::Stage`] if the game fails.
    pub fn tap(&mut self, point: impl Into<Point>) -> Result<()> {
        let point = point.into();
        self.touch_down(0, point)?;
        self.touch_up(0, point)
    }

    /// Taps the middle of a node's bounds.
    ///
    /// # Errors
    ///
    /// [`Error::Unreachable`], unless the tap would go to that node, to a descendant or to an
    /// ancestor.
    pub fn tap_node(&mut self, node: NodeId) -> Result<()> {
        let middle = self.aim_at(node)?;
        self.tap(middle)
    }

    /// The middle of a node, if a press there would reach it.
    pub(crate) fn aim_at(&mut self, node: NodeId) -> Result<Point> {
        let middle = self.stage().bounds(node)?.center();
        let hit = self.stage_mut().hit_test(middle).ok_or(Error::Unreachable(node))?;
        let stage = self.stage();
        let lineage = |from| successors(Some(from), |&at| stage.node(at).ok()?.parent());
        let shows = lineage(node).all(|at| stage.node(at).is_ok_and(|at| at.is_visible()));
        let is_own = lineage(hit).any(|at| at == node);
        let is_passed_up = hit != stage.root() && lineage(node).any(|at| at == hit);
        if shows && (is_own || is_passed_up) { Ok(middle) } else { Err(Error::Unreachable(node)) }
    }

    /// Slides a finger along a straight line, at a steady speed, and lifts it while it still moves.
    ///
    /// # Errors
    ///
    /// [`Error::OffScreen`] if no finger could land there, or [`Error::Stage`] if the game fails.
    pub fn drag(
        &mut self,
        from: impl Into<Point>,
        to: impl Into<Point>,
        duration: Duration,
    ) -> Result<()> {
        let (from, to) = (from.into(), to.into());
        self.touch_down(0, from)?;
        let mut elapsed = Duration::ZERO;
        while duration - elapsed > FRAME {
            self.advance(FRAME)?;
            elapsed += FRAME;
            self.touch_move(0, from.lerp(to, elapsed.div_duration_f32(duration)))?;
        }
        self.advance(duration - elapsed)?;
        self.touch_move(0, to)?;
        self.touch_up(0, to)
    }

    /// Puts down the finger with this number.
    ///
    /// # Errors
    ///
    /// [`Error::OffScreen`] if no finger could land there, or [`Error::Stage`] if the game fails.
    pub fn touch_down(&mut self, finger: u32, point: impl Into<Point>) -> Result<()> {
        let point = point.into();
        let screen = Rect::from(self.stage().viewport().screen_pixels());
        if !screen.contains(self.to_pixels(point)) {
            return Err(Error::OffScreen(point));
        }
        self.input(Input::Down(PointerId::Touch(finger), self.to_pixels(point)))
    }

    /// Moves a finger that is down.
    ///
    /// # Errors
    ///
    /// [`Error::Stage`] if the game fails.
    pub fn touch_move(&mut self, finger: u32, point: impl Into<Point>) -> Result<()> {
        self.input(Input::Move(PointerId::Touch(finger), self.to_pixels(point)))
    }

    /// Lifts a finger.
    ///
    /// # Errors
    ///
    /// [`Error::Stage`] if the game fails.
    pub fn touch_up(&mut self, finger: u32, point: impl Into<Point>) -> Result<()> {
        self.input(Input::Up(PointerId::Touch(finger), self.to_pixels(point)))
    }

    /// Moves the mouse, with no button down.
    ///
    /// # Errors
    ///
    /// [`Error::Stage`] if the game fails.
    pub fn hover(&mut self, point: impl Into<Point>) -> Result<()> {
        self.input(Input::Move(PointerId::Mouse, self.to_pixels(point)))
    }

    /// Turns the mouse's wheel over `point`, by `step` stage units.
    ///
    /// # Errors
    ///
    /// [`Error::Stage`] if the game fails.
    pub fn wheel(&mut self, point: impl Into<Point>, step: impl Into<Point>) -> Result<()> {
        let delta = self.stage().viewport().stage_to_pixels().map_vector(step);
        self.input(Input::Wheel { at: self.to_pixels(point), delta })
    }

    /// Presses a key and lets it go, with a frame but no time between.
    ///
    /// # Errors
    ///
    /// [`Error::Stage`] if the game fails.
    pub fn press(&mut self, key: Key) -> Result<()> {
        self.key_down(key)?;
        self.key_up(key)
    }

    /// Holds a key down.
    ///
    /// # Errors
    ///
    /// [`Error::Stage`] if the game fails.
    pub fn key_down(&mut self, key: Key) -> Result<()> {
        self.input(Input::KeyDown(key))
    }

    /// Lets a key go.
    ///
    /// # Errors
    ///
    /// [`Error::Stage`] if the game fails.
    pub fn key_up(&mut self, key: Key) -> Result<()> {
        self.input(Input::KeyUp(key))
    }

    fn to_pixels(&self, point: impl Into<Point>) -> Point {
        self.stage().viewport().stage_to_pixels().map_point(point)
    }
}
