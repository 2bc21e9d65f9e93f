//! Stands in for `gamepads.rs` when the `gamepads` feature is off.

use std::time::Duration;

use stagelet::Input;

use crate::platform::{self, Sleeper};

const ADVICE: &str = "warning: the game asks for gamepads: to read them, turn on the `gamepads` feature of stagelet-macroquad";

pub(crate) struct Gamepads;

impl Gamepads {
    pub(crate) fn new() -> Self {
        platform::report(ADVICE);
        Self
    }

    pub(crate) fn follow_focus(&mut self, _: Input) {}

    pub(crate) fn next_input(&mut self) -> Option<Input> {
        None
    }

    pub(crate) fn next_poll(&mut self, _: Duration, _: &mut Sleeper) -> Option<Duration> {
        None
    }
}
