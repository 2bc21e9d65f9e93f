//! Names a device's keys and axes after the kernel's gamepad specification, and the two ways in
//! which common drivers depart from it.

use evdev::{AbsInfo, AbsoluteAxisCode as Abs, EventSummary, InputEvent, KeyCode};
use stagelet::{GamepadAxis, GamepadButton, GamepadId, Input};

/// Sony and Nintendo. Other makers' drivers send `BTN_X` for an Xbox's X, which is in the west,
/// though it has the code of `BTN_NORTH`.
const VENDORS_THAT_NAME_BY_PLACE: [u16; 2] = [0x054c, 0x057e];

pub(super) struct Mapping {
    pub(super) id: GamepadId,
    names_by_place: bool,
    axes: Vec<Axis>,
}

struct Axis {
    code: Abs,
    info: AbsInfo,
    name: GamepadAxis,
    /// What was last sent.
    value: f32,
}

impl Mapping {
    pub(super) fn new(id: GamepadId, vendor: u16, axes: &[(Abs, AbsInfo)]) -> Self {
        let has = |code| axes.iter().any(|axis| axis.0 == code);
        // The second is Android's layout, which an Xbox's pad has over Bluetooth.
        let right_and_triggers = match has(Abs::ABS_RX) && !has(Abs::ABS_GAS) {
            true => [Abs::ABS_RX, Abs::ABS_RY, Abs::ABS_Z, Abs::ABS_RZ],
            false => [Abs::ABS_Z, Abs::ABS_RZ, Abs::ABS_BRAKE, Abs::ABS_GAS],
        };
        let codes = [Abs::ABS_X, Abs::ABS_Y].into_iter().chain(right_and_triggers);
        let axes = codes.zip(GamepadAxis::ALL).filter_map(|(code, &name)| {
            let &(_, info) = axes.iter().find(|axis| axis.0 == code)?;
            Some(Axis { code, info, name, value: 0.0 })
        });
        let names_by_place = VENDORS_THAT_NAME_BY_PLACE.contains(&vendor);
        Self { id, names_by_place, axes: axes.collect() }
    }

    pub(super) fn event(&mut self, event: InputEvent, send: &mut dyn FnMut(Input)) {
        match event.destructure() {
            EventSummary::AbsoluteAxis(_, code, reading) => self.axis(code, reading, send),
            EventSummary::Key(_, code, state) => {
                self.button(code).into_iter().for_each(|it| send(self.press(it, state != 0)));
            }
            _ => {}
        }
    }

    pub(super) fn axis(&mut self, code: Abs, reading: i32, send: &mut dyn FnMut(Input)) {
        let hat = match code {
            Abs::ABS_HAT0X => Some([GamepadButton::DpadLeft, GamepadButton::DpadRight]),
            Abs::ABS_HAT0Y => Some([GamepadButton::DpadUp, GamepadButton::DpadDown]),
            _ => None,
        };
        if let Some([less, more]) = hat {
            let (left, taken) = if reading < 0 { (more, less) } else { (less, more) };
            send(self.press(left, false));
            send(self.press(taken, reading != 0));
        } else if let Some(axis) = self.axes.iter_mut().find(|axis| axis.code == code) {
            let value = axis.value_of(reading);
            if std::mem::replace(&mut axis.value, value) != value {
                send(Input::GamepadMove(self.id, axis.name, value));
            }
        }
    }

    fn press(&self, button: GamepadButton, is_down: bool) -> Input {
        if is_down {
            Input::GamepadDown(self.id, button)
        } else {
            Input::GamepadUp(self.id, button)
        }
    }

    fn button(&self, code: KeyCode) -> Option<GamepadButton> {
        let button = match code {
            KeyCode::BTN_SOUTH => GamepadButton::South,
            KeyCode::BTN_EAST => GamepadButton::East,
            KeyCode::BTN_WEST if self.names_by_place => GamepadButton::West,
            KeyCode::BTN_NORTH if self.names_by_place => GamepadButton::North,
            KeyCode::BTN_WEST => GamepadButton::North,
            KeyCode::BTN_NORTH => GamepadButton::West,
            KeyCode::BTN_TL => GamepadButton::LeftBumper,
            KeyCode::BTN_TR => GamepadButton::RightBumper,
            KeyCode::BTN_TL2 => GamepadButton::LeftTrigger,
            KeyCode::BTN_TR2 => GamepadButton::RightTrigger,
            KeyCode::BTN_SELECT => GamepadButton::Select,
            KeyCode::BTN_START => GamepadButton::Start,
            KeyCode::BTN_THUMBL => GamepadButton::LeftStick,
            KeyCode::BTN_THUMBR => GamepadButton::RightStick,
            KeyCode::BTN_DPAD_UP => GamepadButton::DpadUp,
            KeyCode::BTN_DPAD_DOWN => GamepadButton::DpadDown,
            KeyCode::BTN_DPAD_LEFT => GamepadButton::DpadLeft,
            KeyCode::BTN_DPAD_RIGHT => GamepadButton::DpadRight,
            _ => return None,
        };
        // Of a trigger that is both a key and an axis, the axis says more.
        let has_axis = self.axes.iter().any(|axis| Some(axis.name) == button.axis());
        (!has_axis).then_some(button)
    }
}

impl Axis {
    fn value_of(&self, reading: i32) -> f32 {
        let (least, most) = (self.info.minimum() as f32, self.info.maximum() as f32);
        let share = (reading as f32 - least) / (most - least);
        let is_trigger = matches!(self.name, GamepadAxis::LeftTrigger | GamepadAxis::RightTrigger);
        self.name.quantize(if is_trigger { share } else { 2.0 * share - 1.0 })
    }
}

#[cfg(test)]
mod tests {
    use evdev::EventType;

    use super::*;

    const ID: GamepadId = GamepadId(0);
    const STICKS: [Abs; 4] = [Abs::ABS_X, Abs::ABS_Y, Abs::ABS_RX, Abs::ABS_RY];

    /// What a new pad sends when each of these axes, from 0 to 255, is at its end, and then for keys.
    fn inputs(vendor: u16, axes: &[Abs], keys: &[KeyCode]) -> Vec<Input> {
        let infos = axes.iter().map(|&code| (code, AbsInfo::new(0, 0, 255, 0, 0, 0)));
        let (mut mapping, mut sent) =
            (Mapping::new(ID, vendor, &Vec::from_iter(infos)), Vec::new());
        let moves = axes.iter().map(|it| InputEvent::new(EventType::ABSOLUTE.0, it.0, 255));
        let presses = keys.iter().map(|it| InputEvent::new(EventType::KEY.0, it.0, 1));
        moves.chain(presses).for_each(|it| mapping.event(it, &mut |input| sent.push(input)));
        sent
    }

    #[test]
    fn west_is_on_the_left_whichever_code_the_driver_has_for_it() {
        let west = [Input::GamepadDown(ID, GamepadButton::West)];
        assert_eq!(inputs(0x054c, &[], &[KeyCode::BTN_WEST]), west);
        assert_eq!(inputs(0x045e, &[], &[KeyCode::BTN_NORTH]), west);
    }

    #[test]
    fn both_layouts_have_every_axis_and_then_ignore_the_keys_of_triggers() {
        let all =
            Vec::from_iter(GamepadAxis::ALL.iter().map(|&it| Input::GamepadMove(ID, it, 1.0)));
        let wired = [&STICKS[..], &[Abs::ABS_Z, Abs::ABS_RZ]].concat();
        let bluetooth =
            [Abs::ABS_X, Abs::ABS_Y, Abs::ABS_Z, Abs::ABS_RZ, Abs::ABS_BRAKE, Abs::ABS_GAS];
        for axes in [&wired[..], &bluetooth] {
            assert_eq!(inputs(0x045e, axes, &[KeyCode::BTN_TL2, KeyCode::BTN_TR2]), all);
        }
    }

    #[test]
    fn a_trigger_with_no_axis_is_a_button() {
        let sent = inputs(0x057e, &STICKS, &[KeyCode::BTN_TR2]);
        assert_eq!(sent[4..], [Input::GamepadDown(ID, GamepadButton::RightTrigger)]);
    }
}
