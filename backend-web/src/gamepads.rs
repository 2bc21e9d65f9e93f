//! Gives a game what `js/gamepads.js` has read. All of it is behind [`Game::GAMEPADS`], so other
//! games link none of it, and do not import that script.

use std::time::Duration;

use stagelet::{Error, Game, GamepadAxis, GamepadButton, GamepadId, Input, Player};
use wasm_bindgen::prelude::*;

use crate::host::Host;

/// The control that is 1 while a gamepad is connected.
const CONNECTED: f32 = -1.0;
/// The first axis. The controls before it are the buttons.
const AXES: usize = 16;

#[wasm_bindgen(module = "/js/gamepads.js")]
extern "C" {
    /// Three numbers for each change since the last call: the gamepad, the control and its value.
    /// From the first call on, a change also asks the host for a frame, unless it is within `noise`.
    #[wasm_bindgen(js_name = takeChanges)]
    fn take_changes(host: &Host, noise: f32) -> Vec<f32>;
}

#[inline(always)]
pub(crate) fn send_input<G: Game<M>, M>(
    host: &Host,
    player: &mut Player<'_, G, M>,
    now: Duration,
) -> Result<(), Error> {
    if !G::GAMEPADS {
        return Ok(());
    }
    let changes = take_changes(host, GamepadAxis::NOISE);
    changes.as_chunks().0.iter().filter_map(input).try_for_each(|input| player.input(now, input))
}

fn input(&[pad, control, value]: &[f32; 3]) -> Option<Input> {
    let (id, is_on) = (GamepadId(pad as u8), value >= 0.5);
    if control == CONNECTED {
        return Some(if is_on {
            Input::GamepadConnected(id)
        } else {
            Input::GamepadDisconnected(id)
        });
    }
    if let Some(axis) = (control as usize).checked_sub(AXES) {
        return Some(Input::GamepadMove(id, *GamepadAxis::ALL.get(axis)?, value));
    }
    let button = *GamepadButton::ALL.get(control as usize)?;
    Some(match button.axis() {
        Some(trigger) => Input::GamepadMove(id, trigger, value),
        None if is_on => Input::GamepadDown(id, button),
        None => Input::GamepadUp(id, button),
    })
}
