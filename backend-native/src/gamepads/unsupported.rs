//! A system whose gamepads we can't read.

use std::task::Waker;

use stagelet::Input;

pub(super) enum Devices {}

impl Devices {
    pub(super) fn open() -> Result<Self, String> {
        Err("that takes Linux, Windows or macOS".into())
    }

    pub(super) fn set_waker(&mut self, _: Waker) -> bool {
        match *self {}
    }

    pub(super) fn next_input(&mut self) -> Option<Input> {
        match *self {}
    }
}
