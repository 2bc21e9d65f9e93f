//! The gamepads that are connected.

use super::Stage;
use crate::error::{Error, Pool, Usage};
use crate::input::{Gamepad, GamepadId};
use crate::store::List;

/// A slot for each gamepad. One that is unplugged leaves its slot for the next.
#[derive(Default)]
pub(crate) struct Gamepads<'a>(Option<List<'a, Option<Gamepad>>>);

impl<'a> Gamepads<'a> {
    pub(super) fn lend(&mut self, slots: List<'a, Option<Gamepad>>) {
        self.0 = Some(slots);
    }

    pub(crate) fn connect(&mut self, id: GamepadId) -> Result<(), Error> {
        let (pad, full) = (Some(Gamepad::at_rest(id)), Error::Full(Pool::Gamepads));
        let slots = self.0.as_mut().ok_or(full)?;
        match slots.iter_mut().find(|slot| slot.is_none()) {
            Some(slot) => *slot = pad,
            None => slots.push(pad).ok_or(full)?,
        }
        Ok(())
    }

    pub(crate) fn disconnect(&mut self, id: GamepadId) {
        self.slot(id).and_then(Option::take);
    }

    pub(crate) fn get_mut(&mut self, id: GamepadId) -> Option<&mut Gamepad> {
        self.slot(id)?.as_mut()
    }

    pub(crate) fn slots(&self) -> &[Option<Gamepad>] {
        self.0.as_deref().unwrap_or_default()
    }

    pub(super) fn usage(&self) -> Usage {
        Usage {
            used: self.slots().iter().flatten().count(),
            peak: self.slots().len(),
            capacity: self.0.as_ref().map_or(Some(0), List::capacity),
        }
    }

    fn slot(&mut self, id: GamepadId) -> Option<&mut Option<Gamepad>> {
        self.0.as_mut()?.iter_mut().find(|slot| slot.is_some_and(|pad| pad.id() == id))
    }
}

/// Gamepads, for a game that [asks for them](crate::Game::GAMEPADS).
impl Stage<'_> {
    /// Those that are connected. A new one takes the place of the first that has left.
    pub fn gamepads(&self) -> impl Iterator<Item = Gamepad> {
        self.gamepads.slots().iter().flatten().copied()
    }

    /// This one, if it is connected.
    pub fn gamepad(&self, id: GamepadId) -> Option<Gamepad> {
        self.gamepads().find(|pad| pad.id() == id)
    }
}
