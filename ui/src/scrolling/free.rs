//! Scrolling up and down to any offset.

use stagelet::{Directions, Error, Key, Rect};

use crate::element::{Flags, Id};
use crate::number::clamp;
use crate::state::Signal;
use crate::ui::{Element, Ui};

/// How long a fling coasts. Its easing starts at three times its mean speed.
const FLING_SECONDS: f32 = 0.9;
const SHORTEST_FLING_SECONDS: f32 = 0.25;

pub(super) const SCROLLER: Flags =
    Flags::INTERACTIVE.union(Flags::SCROLLS).union(Flags::LISTENS).union(Flags::COALESCES_DRAGS);

impl Ui<'_, '_> {
    /// Acts on the element's signal, and gives its offset in whole units.
    pub(super) fn scroll_freely(
        &mut self,
        window: &mut Element,
        height: f32,
    ) -> Result<f32, Error> {
        let (limit, offset) = ((height - window.size.height).max(0.0), self.value(window)?);
        let (line, page) = (self.theme.control_height, window.size.height * 0.875);
        let jump = match window.signal {
            Some(Signal::Drag(pointer)) => {
                self.follow_drag(window, -pointer.delta.y, limit).map(|()| None)?
            }
            Some(Signal::Release(velocity)) => {
                self.fling(window, -velocity.y, limit).map(|()| None)?
            }
            // A touch stops it coasting.
            Some(Signal::Press(_)) => Some(offset - window.target),
            Some(Signal::Wheel(delta)) => Some(delta.y),
            Some(Signal::Step(steps)) => Some(steps as f32 * line),
            Some(Signal::Key(Key::PageUp)) => Some(-page),
            Some(Signal::Key(Key::PageDown)) => Some(page),
            Some(Signal::Key(Key::Home)) => Some(-limit),
            Some(Signal::Key(Key::End)) => Some(limit),
            _ => None,
        };
        let target = clamp(window.target + jump.unwrap_or(0.0), 0.0, limit);
        if target != window.target && !self.is_dragged(window) {
            self.restart_value(window, target, 0)?;
            if jump.is_some() {
                self.use_signal();
            }
        }

        let offset = self.value(window)?;
        let is_coasting = offset != window.target;
        self.stage.edit(window.node)?.set_interactive_children(!is_coasting);
        // At an end, a drag further that way is left to a scroller around it.
        let mut directions = Directions::VERTICAL;
        directions.set(Directions::DOWN, offset > 0.0);
        directions.set(Directions::UP, offset < limit);
        self.set_draggable(window, directions, limit > 0.0)?;
        self.clip(window).map(|()| libm::roundf(offset))
    }

    /// Does `fill`. If that makes nothing that can take the focus, the window does, so that keys and an
    /// encoder can scroll it. Then it adds the scroll bar.
    pub(super) fn fill_window(
        &mut self,
        window: &mut Element,
        height: f32,
        fill: &mut dyn FnMut(&mut Self) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let before = self.focusables;
        fill(self)?;
        let overflows = window.is_laid_out() && height > window.size.height;
        let is_focusable = overflows && self.focusables == before && !window.is_disabled;
        window.flags.set(Flags::FOCUSABLE | Flags::ADJUSTABLE | Flags::VERTICAL, is_focusable);
        if overflows { self.scroll_bar(window, height) } else { Ok(()) }
    }

    fn fling(&mut self, window: &mut Element, speed: f32, limit: f32) -> Result<(), Error> {
        let offset = self.value(window)?;
        let target = libm::roundf(clamp(offset + speed * FLING_SECONDS / 3.0, 0.0, limit));
        let seconds = clamp(3.0 * (target - offset) / speed, SHORTEST_FLING_SECONDS, FLING_SECONDS);
        let is_past_end = !(0.0..=limit).contains(&offset);
        let seconds = match () {
            () if is_past_end => SHORTEST_FLING_SECONDS,
            // Its rows must take a tap at once.
            () if (target - offset).abs() < 2.0 => 0.0,
            () => seconds,
        };
        self.restart_value(window, target.min(limit), (seconds * 1000.0) as u32)
    }

    fn scroll_bar(&mut self, window: &Element, height: f32) -> Result<(), Error> {
        let (room, width) = (window.size.height, self.theme.length(0.08));
        let length = clamp(room * room / height, self.theme.length(0.4), room);
        let top = (room - length) * clamp(self.value(window)? / (height - room), 0.0, 1.0);
        let bar =
            Rect::new(window.size.width - width, libm::roundf(top), width, libm::roundf(length));
        let alpha = if self.theme.is_one_bit { u8::MAX } else { 140 };
        self.rect(Id::part(0), self.mirrored(window, bar), self.theme.muted.with_alpha(alpha))
    }
}
