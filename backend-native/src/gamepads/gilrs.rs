//! Windows and macOS, through gilrs. On Linux that would need libudev's headers.

use std::collections::HashMap;
use std::task::Waker;

use gilrs::ev::filter::{Filter, axis_dpad_to_button};
use gilrs::{Axis, Button, Event, EventType, Gilrs, GilrsBuilder};
use stagelet::{GamepadAxis, GamepadButton, GamepadId, Input};

pub(super) struct Devices {
    gilrs: Gilrs,
    ids: HashMap<gilrs::GamepadId, GamepadId>,
}

impl Devices {
    pub(super) fn open() -> Result<Self, String> {
        // Its default filters have a dead zone, which would add to the stage's.
        let builder = GilrsBuilder::new().with_default_filters(false).set_update_state(false);
        let mut gilrs =
            builder.with_force_feedback(false).build().map_err(|error| error.to_string())?;
        // It has no event for those that were there first.
        for id in Vec::from_iter(gilrs.gamepads().map(|(id, _)| id)) {
            gilrs.insert_event(Event::new(id, EventType::Connected));
        }
        Ok(Self { gilrs, ids: HashMap::new() })
    }

    pub(super) fn set_waker(&mut self, _: Waker) -> bool {
        false
    }

    pub(super) fn next_input(&mut self) -> Option<Input> {
        loop {
            let event = self.gilrs.next_event().filter_ev(&axis_dpad_to_button, &mut self.gilrs)?;
            self.gilrs.update(&event);
            if let Some(input) = self.translate(event) {
                return Some(input);
            }
        }
    }

    fn translate(&mut self, Event { id: device, event, .. }: Event) -> Option<Input> {
        let Some(&id) = self.ids.get(&device) else {
            let id = super::free_id(|id| self.ids.values().any(|&taken| taken == id));
            let id = id.filter(|_| event == EventType::Connected)?;
            self.ids.insert(device, id);
            return Some(Input::GamepadConnected(id));
        };
        let switch = |it| button(it).filter(|it| it.axis().is_none());
        match event {
            EventType::Disconnected => self.ids.remove(&device).map(Input::GamepadDisconnected),
            EventType::ButtonPressed(it, _) => Some(Input::GamepadDown(id, switch(it)?)),
            EventType::ButtonReleased(it, _) => Some(Input::GamepadUp(id, switch(it)?)),
            EventType::ButtonChanged(it, value, _) => {
                Some(Input::GamepadMove(id, button(it)?.axis()?, value))
            }
            EventType::AxisChanged(it, value, _) => {
                axis(it).map(|(axis, sign)| Input::GamepadMove(id, axis, sign * value))
            }
            _ => None,
        }
    }
}

fn button(button: Button) -> Option<GamepadButton> {
    Some(match button {
        Button::South => GamepadButton::South,
        Button::East => GamepadButton::East,
        Button::West => GamepadButton::West,
        Button::North => GamepadButton::North,
        Button::LeftTrigger => GamepadButton::LeftBumper,
        Button::RightTrigger => GamepadButton::RightBumper,
        Button::LeftTrigger2 => GamepadButton::LeftTrigger,
        Button::RightTrigger2 => GamepadButton::RightTrigger,
        Button::Select => GamepadButton::Select,
        Button::Start => GamepadButton::Start,
        Button::LeftThumb => GamepadButton::LeftStick,
        Button::RightThumb => GamepadButton::RightStick,
        Button::DPadUp => GamepadButton::DpadUp,
        Button::DPadDown => GamepadButton::DpadDown,
        Button::DPadLeft => GamepadButton::DpadLeft,
        Button::DPadRight => GamepadButton::DpadRight,
        _ => return None,
    })
}

/// With its sign, since y runs up in gilrs.
fn axis(axis: Axis) -> Option<(GamepadAxis, f32)> {
    Some(match axis {
        Axis::LeftStickX => (GamepadAxis::LeftStickX, 1.0),
        Axis::LeftStickY => (GamepadAxis::LeftStickY, -1.0),
        Axis::RightStickX => (GamepadAxis::RightStickX, 1.0),
        Axis::RightStickY => (GamepadAxis::RightStickY, -1.0),
        _ => return None,
    })
}
