//! A gamepad works the controls as a panel's buttons do.

use stagelet::{Error, Event, EventKind, GamepadAxis, GamepadButton, GamepadId, Key, Point};

use super::Driver;

/// A stick takes a direction past the first, and keeps it down to the second, so it can't flutter.
const STICK_DOWN: f32 = 0.5;
const STICK_UP: f32 = 0.3;

const DIRECTIONS: [(GamepadButton, Point); 4] = [
    (GamepadButton::DpadUp, Point::new(0.0, -1.0)),
    (GamepadButton::DpadDown, Point::new(0.0, 1.0)),
    (GamepadButton::DpadLeft, Point::new(-1.0, 0.0)),
    (GamepadButton::DpadRight, Point::new(1.0, 0.0)),
];

#[derive(Debug, Default)]
pub(super) struct GamepadState {
    /// The left stick that stands in for the d-pad, and the button that it holds.
    stick: Option<(GamepadId, GamepadButton)>,
    /// Whether the platform has a keyboard, which does not count while a gamepad is in use. So keys
    /// repeat, a roller can be left, and a text field opens a keyboard of its own.
    hides_keyboard: bool,
}

impl Driver<'_, '_> {
    /// Hears every event first. Says whether the view had a use for it.
    pub(super) fn gamepad_event(&mut self, event: &Event) -> Result<bool, Error> {
        use GamepadAxis::{LeftStickX, LeftStickY};
        let (gamepad, state) = (&mut self.runtime.gamepad, &mut self.runtime.state);
        match event.kind() {
            EventKind::GamepadDown(_, button) => return self.button_down(button),
            EventKind::GamepadUp(_, button) => self.button_up(button)?,
            EventKind::GamepadMove(id, LeftStickX | LeftStickY, _) => return self.move_stick(id),
            EventKind::Preferences(_) => gamepad.hides_keyboard = false,
            EventKind::KeyDown(_) | EventKind::Text(_) | EventKind::PointerDown(_)
                if gamepad.hides_keyboard =>
            {
                (gamepad.hides_keyboard, state.preferences.has_keyboard) = (false, true);
                state.focus.is_editing = false;
                self.settle()?;
            }
            _ => {}
        }
        Ok(false)
    }

    fn button_down(&mut self, button: GamepadButton) -> Result<bool, Error> {
        let Some(key) = key_for(button) else { return Ok(false) };
        if core::mem::take(&mut self.runtime.state.preferences.has_keyboard) {
            self.runtime.gamepad.hides_keyboard = true;
            self.runtime.is_unsettled = true;
        }
        if self.runtime.is_unsettled {
            self.settle()?;
        }
        self.key_down(key)
    }

    fn button_up(&mut self, button: GamepadButton) -> Result<(), Error> {
        key_for(button).map_or(Ok(()), |key| self.key_up(key))
    }

    fn move_stick(&mut self, id: GamepadId) -> Result<bool, Error> {
        let tilt = self.stage.gamepad(id).map_or(Point::ZERO, |pad| pad.left_stick());
        let tilts = DIRECTIONS.map(|(button, way)| (button, tilt.dot(way)));
        if let Some((holder, held)) = self.runtime.gamepad.stick {
            if holder != id || tilts.iter().any(|&(it, tilt)| it == held && tilt >= STICK_UP) {
                return Ok(false);
            }
            self.runtime.gamepad.stick = None;
            self.button_up(held)?;
        }
        let furthest = tilts.into_iter().max_by(|a, b| a.1.total_cmp(&b.1));
        let Some((button, _)) = furthest.filter(|it| it.1 >= STICK_DOWN) else { return Ok(false) };
        self.runtime.gamepad.stick = Some((id, button));
        self.button_down(button)
    }
}

fn key_for(button: GamepadButton) -> Option<Key> {
    Some(match button {
        GamepadButton::South => Key::Enter,
        GamepadButton::East => Key::Back,
        GamepadButton::DpadUp => Key::Up,
        GamepadButton::DpadDown => Key::Down,
        GamepadButton::DpadLeft => Key::Left,
        GamepadButton::DpadRight => Key::Right,
        _ => return None,
    })
}
