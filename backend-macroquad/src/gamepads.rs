//! A game's gamepads.

use std::time::Duration;

use stagelet::Input;

use crate::platform::{self, Sleeper};

/// Where a gamepad can't wake the window: how often to read one, and to look for the first.
const POLL: Duration = Duration::from_millis(16);
const SEARCH: Duration = Duration::from_secs(1);

pub(crate) struct Gamepads {
    devices: stagelet_native::Gamepads,
    /// `None` until the first frame has ended.
    can_wake: Option<bool>,
}

impl Gamepads {
    pub(crate) fn new() -> Self {
        Self { devices: stagelet_native::Gamepads::new(platform::report), can_wake: None }
    }

    /// Follows the window's input, since a gamepad is read whichever window has the focus.
    pub(crate) fn follow_focus(&mut self, input: Input) {
        match input {
            Input::FocusLost | Input::Hidden => self.devices.set_focus(false),
            Input::FocusGained | Input::Shown => self.devices.set_focus(true),
            _ => {}
        }
    }

    pub(crate) fn next_input(&mut self) -> Option<Input> {
        self.devices.next_input()
    }

    /// When a frame is needed, to look for input.
    pub(crate) fn next_poll(&mut self, now: Duration, sleeper: &mut Sleeper) -> Option<Duration> {
        let set_waker = || sleeper.waker().is_some_and(|waker| self.devices.set_waker(waker));
        let can_wake = *self.can_wake.get_or_insert_with(set_waker);
        let interval = if self.devices.is_any_connected() { POLL } else { SEARCH };
        (!can_wake && !platform::IS_MOBILE).then(|| now + interval)
    }
}
