//! Finds controls by their labels, and works them.

use std::fmt::Display;
use std::iter::successors;
use std::time::Duration;

use stagelet::accessibility::Role;
use stagelet::{Game, Input, NodeId, Point, Request, TextEdit, accessibility};

use crate::control::{Collector, State, without_isolates};
use crate::error::{Error, Result};
use crate::headless::FRAME;
use crate::{Control, Headless};

/// Twice what Android and iOS ask of a long press.
const LONG_PRESS: Duration = Duration::from_secs(1);
/// How many frames a control has to scroll into view.
const SCROLL_FRAMES: u32 = 180;

/// The controls that the game [describes](Game::describe).
///
/// A label must match the whole of a name. If several controls have it, the one that can take the
/// focus is meant. A label that matches none or several, and work on a control that is disabled or
/// of another kind, is [`Error::Control`].
impl<G: Game<M>, M> Headless<G, M> {
    /// Every control, in reading order.
    ///
    /// # Errors
    ///
    /// [`Error::Stage`] if the game fails.
    pub fn controls(&mut self) -> Result<Vec<Control>> {
        let mut found = Collector::default();
        let result = self.player_mut().describe(&mut found).and(found.error.map_or(Ok(()), Err));
        result.map_err(|error| Error::logged(self.stage().explain(error)))?;
        Ok(found.controls)
    }

    /// The control with this label.
    ///
    /// # Errors
    ///
    /// [`Error::Control`] if none has it, or several do.
    #[doc(alias = "get_by_label", alias = "find")]
    pub fn control(&mut self, label: &str) -> Result<Control> {
        let (all, label) = (self.controls()?, without_isolates(label));
        let mut named: Vec<_> = all.iter().filter(|it| it.name == label).collect();
        // A gauge or a disabled control takes no focus, but it is still meant rather than its caption.
        let rank =
            |it: &Control| (it.is_focusable, !matches!(it.role, Role::Label | Role::Heading));
        let best = named.iter().map(|it| rank(it)).max();
        named.retain(|it| Some(rank(it)) == best);
        match named[..] {
            [only] => Ok(only.clone()),
            [] => Err(Error::Control(format!("no control is named \"{label}\": {}", list(&all)))),
            _ => Err(Error::Control(format!("\"{label}\" names several controls: {}", list(&all)))),
        }
    }

    /// The control that has the focus.
    ///
    /// # Errors
    ///
    /// [`Error::Stage`] if the game fails.
    pub fn focused(&mut self) -> Result<Option<Control>> {
        Ok(self.controls()?.into_iter().rfind(|control| control.is_focused))
    }

    /// Taps the middle of a control. If that is clipped, the control first gets the focus, and time
    /// passes while it scrolls into view.
    ///
    /// # Errors
    ///
    /// Also if it is covered, or stays out of view.
    pub fn click(&mut self, label: &str) -> Result<()> {
        let middle = self.reach(label)?;
        self.tap(middle)
    }

    /// As [`click`](Self::click), with the finger down for a second.
    ///
    /// # Errors
    ///
    /// As for [`click`](Self::click).
    pub fn long_press(&mut self, label: &str) -> Result<()> {
        let middle = self.reach(label)?;
        self.touch_down(0, middle)?;
        self.advance(LONG_PRESS)?;
        self.touch_up(0, middle)
    }

    /// Asks a slider for this number, which it may round or limit.
    ///
    /// # Errors
    ///
    /// [`Error::Control`] if there is no such control, or it is disabled or has no number.
    pub fn set_value(&mut self, label: &str, value: f32) -> Result<()> {
        let control = self.enabled(label)?;
        control.number().ok_or_else(|| refusal(&control, "has no number"))?;
        self.input(Input::Request(control.node, Request::SetValue(value)))
    }

    /// Sets a roller or a drop-down to the choice with this name. Only the current choice is
    /// described, so the game sees each of those before it on the way.
    ///
    /// # Errors
    ///
    /// Also if no choice has the name. The control is then set back.
    pub fn choose(&mut self, label: &str, choice: &str) -> Result<()> {
        let (control, choice) = (self.enabled(label)?, without_isolates(choice));
        let State::Choice { index: first, count, ref name } = control.state else {
            return Err(refusal(&control, "has no choices"));
        };
        if *name == choice {
            return Ok(());
        }
        let mut seen = Vec::new();
        for index in 0..count {
            let name = self.try_choice(&control, index)?;
            if name == choice {
                return Ok(());
            }
            seen.push(format!("\"{name}\""));
        }
        self.try_choice(&control, first)?;
        Err(refusal(&control, format!("has no choice \"{choice}\": {}", list(&seen))))
    }

    /// Types into the text field that has the focus, a character at a time.
    ///
    /// # Errors
    ///
    /// [`Error::Control`] if no text field has the focus.
    pub fn type_text(&mut self, text: &str) -> Result<()> {
        text.chars().try_for_each(|character| self.edit_text(TextEdit::Insert(character)))
    }

    /// Gives a text field the focus, and replaces its text.
    ///
    /// # Errors
    ///
    /// [`Error::Control`] if there is no such text field, or it does not take the focus.
    pub fn fill(&mut self, label: &str, text: &str) -> Result<()> {
        let field = self.enabled(label)?;
        let State::Text(old) = &field.state else {
            return Err(refusal(&field, "is not a text field"));
        };
        self.input(Input::Request(field.node, Request::Focus))?;
        if self.focused()?.is_none_or(|focused| focused.node != field.node) {
            return Err(refusal(&field, "did not take the focus"));
        }
        self.edit_text(TextEdit::Select { anchor: 0, caret: old.len() as u32 })?;
        self.edit_text(TextEdit::Delete)?;
        self.type_text(text)
    }

    /// Turns a rotary encoder one detent at a time, clockwise if positive. Its button is
    /// [`Key::Enter`](stagelet::Key::Enter).
    ///
    /// # Errors
    ///
    /// [`Error::Stage`] if the game fails.
    pub fn turn_encoder(&mut self, detents: i32) -> Result<()> {
        (0..detents.unsigned_abs()).try_for_each(|_| self.input(Input::Encoder(detents.signum())))
    }

    fn enabled(&mut self, label: &str) -> Result<Control> {
        let control = self.control(label)?;
        if control.is_disabled { Err(refusal(&control, "is disabled")) } else { Ok(control) }
    }

    fn edit_text(&mut self, edit: TextEdit) -> Result<()> {
        if self.focused()?.is_none_or(|control| control.role != Role::TextBox) {
            return Err(Error::Control("no text field has the focus".into()));
        }
        self.input(Input::Text(edit))
    }

    /// Returns the name of the choice. It goes by the node, since a choice of language changes labels.
    fn try_choice(&mut self, control: &Control, index: usize) -> Result<String> {
        self.input(Input::Request(control.node, Request::SetValue(index as f32)))?;
        let now = self.controls()?.into_iter().find(|it| it.node == control.node);
        let name = now.as_ref().and_then(Control::text).map(str::to_owned);
        name.ok_or_else(|| refusal(control, format!("was gone after choice {index}")))
    }

    /// Where a finger can press the control.
    fn reach(&mut self, label: &str) -> Result<Point> {
        let control = self.enabled(label)?;
        if self.is_clipped(control.node)? {
            self.input(Input::Request(control.node, Request::Focus))?;
            self.finish_scrolling(control.node)?;
        }
        if self.is_clipped(control.node)? {
            return Err(refusal(&control, "does not scroll into view"));
        }
        self.aim_at(control.node).map_err(|error| match error {
            Error::Unreachable(_) => refusal(&control, "is hidden, covered or not interactive"),
            other => other,
        })
    }

    fn finish_scrolling(&mut self, node: NodeId) -> Result<()> {
        // Under a frame rate, what moves asks for no frame at once, but for one within two periods.
        let rate = self.stage().config().frame_rate;
        let period =
            rate.and_then(|rate| Duration::from_secs(1).checked_div(rate)).unwrap_or_default();
        for _ in 0..SCROLL_FRAMES {
            if !self.player().wake().is_due(self.now() + period * 2) {
                break;
            }
            let before = accessibility::bounds(self.stage(), node)?;
            self.advance(FRAME.max(period))?;
            // Something else, such as a spinner, may keep the game awake.
            if accessibility::bounds(self.stage(), node)? == before && !self.is_clipped(node)? {
                break;
            }
        }
        Ok(())
    }

    /// Whether the node's middle is outside the screen, or the clip of an ancestor.
    fn is_clipped(&self, node: NodeId) -> Result<bool> {
        let stage = self.stage();
        let middle = accessibility::bounds(stage, node)?.center();
        let cuts = |at| {
            let (Ok(ancestor), Ok(local)) = (stage.node(at), stage.to_local(at, middle)) else {
                return true;
            };
            ancestor.clip().into_iter().chain(ancestor.scroll_rect()).any(|it| !it.contains(local))
        };
        let parent = |at: &NodeId| stage.node(*at).ok()?.parent();
        let is_on_screen = stage.viewport().visible_area().contains(middle);
        Ok(!is_on_screen || successors(parent(&node), parent).any(cuts))
    }
}

fn refusal(control: &Control, reason: impl Display) -> Error {
    Error::Control(format!("{control} {reason}"))
}

fn list(items: &[impl Display]) -> String {
    let items: Vec<_> = items.iter().map(ToString::to_string).collect();
    if items.is_empty() {
        "there are none".into()
    } else {
        format!("there are {}", items.join(", "))
    }
}
