//! A computer's gamepads, as input for a player.

#[cfg_attr(target_os = "linux", path = "linux/mod.rs")]
#[cfg_attr(any(target_os = "windows", target_os = "macos"), path = "gilrs.rs")]
#[cfg_attr(
    not(any(target_os = "linux", target_os = "windows", target_os = "macos")),
    path = "unsupported.rs"
)]
mod system;

use std::collections::{BTreeMap, HashMap, VecDeque};
use std::fmt;
use std::task::Waker;

use stagelet::{GamepadAxis, GamepadId, Input};

/// Finds gamepads as they are plugged in, and reads them: on Linux, Windows and macOS.
///
/// ```no_run
/// # use stagelet::{Error, Game, Player};
/// # fn play(player: &mut Player<impl Game>, now: std::time::Duration) -> Result<(), Error> {
/// let mut gamepads = stagelet_native::Gamepads::new(|warning| eprintln!("{warning}"));
///
/// // Before each frame:
/// while let Some(input) = gamepads.next_input() {
///     player.input(now, input)?;
/// }
/// # Ok(()) }
/// ```
pub struct Gamepads {
    devices: Option<system::Devices>,
    has_focus: bool,
    /// Where each connected gamepad's axes are.
    axes: BTreeMap<GamepadId, HashMap<GamepadAxis, f32>>,
    /// What the game is told as it gets the focus back.
    missed: VecDeque<Input>,
}

impl Gamepads {
    /// If the system can't be asked for gamepads, `report` is told why, and there are none.
    pub fn new(report: fn(&str)) -> Self {
        let warn = |cause| report(&format!("warning: no gamepads can be read: {cause}"));
        let devices = system::Devices::open().map_err(warn).ok();
        Self { devices, has_focus: true, axes: BTreeMap::new(), missed: VecDeque::new() }
    }

    /// Has `waker` woken whenever there is input, and says whether this system can do that. Where
    /// it can't, a loop that sleeps must look by itself.
    pub fn set_waker(&mut self, waker: Waker) -> bool {
        self.devices.as_mut().is_none_or(|devices| devices.set_waker(waker))
    }

    /// Sets whether the game has the focus. Without it, gamepads only come and go. With it again,
    /// the game is told where the axes are, but not of a press that it missed.
    pub fn set_focus(&mut self, has_focus: bool) {
        self.has_focus = has_focus;
        self.missed.clear();
        for (&id, axes) in self.axes.iter().filter(|_| has_focus) {
            let moved = |&axis| Some(Input::GamepadMove(id, axis, *axes.get(&axis)?));
            self.missed.extend(GamepadAxis::ALL.iter().filter_map(moved));
        }
    }

    /// Whether any is connected, as far as [`next_input`](Self::next_input) has told.
    pub fn is_any_connected(&self) -> bool {
        !self.axes.is_empty()
    }

    /// The next thing that has happened, if any. It never waits.
    pub fn next_input(&mut self) -> Option<Input> {
        if let Some(input) = self.missed.pop_front() {
            return Some(input);
        }
        loop {
            let input = self.devices.as_mut()?.next_input()?;
            match input {
                Input::GamepadConnected(id) => _ = self.axes.entry(id).or_default(),
                Input::GamepadDisconnected(id) => _ = self.axes.remove(&id),
                Input::GamepadMove(id, axis, value) => {
                    self.axes.entry(id).or_default().insert(axis, value);
                }
                _ => {}
            }
            let is_use = matches!(input, Input::GamepadDown(..) | Input::GamepadMove(..));
            if self.has_focus || !is_use {
                return Some(input);
            }
        }
    }
}

impl fmt::Debug for Gamepads {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Gamepads").field("connected", &self.axes.keys()).finish_non_exhaustive()
    }
}

/// The lowest that is not taken.
#[cfg(any(target_os = "linux", target_os = "windows", target_os = "macos"))]
fn free_id(is_taken: impl Fn(GamepadId) -> bool) -> Option<GamepadId> {
    (0..=u8::MAX).map(GamepadId).find(|&id| !is_taken(id))
}
