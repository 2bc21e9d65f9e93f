//! Turns the input of gamepads into events. Each change of what is held is one event.

use super::dispatch::Dispatcher;
use crate::error::Error;
use crate::input::{EventKind, GamepadAxis, GamepadButton, GamepadId, Input};

/// A trigger goes down at the first, and up below the second, so that a shaky finger presses once.
const TRIGGER_DOWN: f32 = 0.5;
const TRIGGER_UP: f32 = 0.375;

pub(super) fn handle(dispatcher: &mut Dispatcher<'_, '_>, input: Input) -> Result<(), Error> {
    match input {
        Input::GamepadConnected(id) => connect(dispatcher, id),
        Input::GamepadDisconnected(id) if dispatcher.stage.gamepad(id).is_some() => {
            release(dispatcher, id)?;
            dispatcher.stage.gamepads.disconnect(id);
            dispatcher.send_to_root(EventKind::GamepadDisconnected(id))
        }
        Input::GamepadDown(id, button) => {
            connect(dispatcher, id).and_then(|()| press(dispatcher, id, button, true))
        }
        Input::GamepadUp(id, button) => press(dispatcher, id, button, false),
        Input::GamepadMove(id, axis, reading) => {
            connect(dispatcher, id).and_then(|()| move_axis(dispatcher, id, axis, reading))
        }
        Input::FocusLost | Input::Hidden | Input::ContextLost => {
            (0..dispatcher.stage.gamepads.slots().len()).try_for_each(|slot| {
                let pad = dispatcher.stage.gamepads.slots().get(slot).copied().flatten();
                pad.map_or(Ok(()), |pad| release(dispatcher, pad.id()))
            })
        }
        _ => Ok(()),
    }
}

fn connect(dispatcher: &mut Dispatcher<'_, '_>, id: GamepadId) -> Result<(), Error> {
    if dispatcher.stage.gamepad(id).is_some() {
        return Ok(());
    }
    dispatcher.stage.gamepads.connect(id)?;
    dispatcher.send_to_root(EventKind::GamepadConnected(id))
}

fn release(dispatcher: &mut Dispatcher<'_, '_>, id: GamepadId) -> Result<(), Error> {
    GamepadAxis::ALL.iter().try_for_each(|&axis| move_axis(dispatcher, id, axis, 0.0))?;
    GamepadButton::ALL.iter().try_for_each(|&button| set_button(dispatcher, id, button, false))
}

/// A trigger that is only a switch moves its axis from end to end.
fn press(
    dispatcher: &mut Dispatcher<'_, '_>,
    id: GamepadId,
    button: GamepadButton,
    is_down: bool,
) -> Result<(), Error> {
    match button.axis() {
        Some(axis) => move_axis(dispatcher, id, axis, is_down.into()),
        None => set_button(dispatcher, id, button, is_down),
    }
}

fn set_button(
    dispatcher: &mut Dispatcher<'_, '_>,
    id: GamepadId,
    button: GamepadButton,
    is_down: bool,
) -> Result<(), Error> {
    let pad = dispatcher.stage.gamepads.get_mut(id);
    let Some(pad) = pad.filter(|pad| pad.is_down(button) != is_down) else { return Ok(()) };
    pad.toggle(button);
    let kind = if is_down { EventKind::GamepadDown } else { EventKind::GamepadUp };
    dispatcher.send_to_root(kind(id, button))
}

fn move_axis(
    dispatcher: &mut Dispatcher<'_, '_>,
    id: GamepadId,
    axis: GamepadAxis,
    reading: f32,
) -> Result<(), Error> {
    let (pad, value) = (dispatcher.stage.gamepads.get_mut(id), axis.quantize(reading));
    let Some(pad) = pad.filter(|pad| pad.axis(axis) != value) else { return Ok(()) };
    pad.set_axis(axis, value);
    dispatcher.send_to_root(EventKind::GamepadMove(id, axis, value))?;
    match axis.button() {
        Some(button) if !(TRIGGER_UP..TRIGGER_DOWN).contains(&value) => {
            set_button(dispatcher, id, button, value >= TRIGGER_DOWN)
        }
        _ => Ok(()),
    }
}
