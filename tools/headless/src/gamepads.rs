//! What a person does with a gamepad.

use stagelet::{Game, GamepadAxis, GamepadButton, GamepadId, Input, Point};

use crate::Headless;
use crate::error::{Error, Result};

/// The first gamepad, which connects when it is first used. [`input`](Self::input) sends any other's.
/// Each is [`Error::Invalid`] for a game that has not [asked for gamepads](Game::GAMEPADS).
impl<G: Game<M>, M> Headless<G, M> {
    /// Presses a button and lets it go, with a frame but no time between.
    ///
    /// # Errors
    ///
    /// [`Error::Invalid`] unless the game hears gamepads, or [`Error::Stage`] if the game fails.
    pub fn gamepad_press(&mut self, button: GamepadButton) -> Result<()> {
        self.gamepad_down(button)?;
        self.gamepad_up(button)
    }

    /// Holds a button down.
    ///
    /// # Errors
    ///
    /// [`Error::Invalid`] unless the game hears gamepads, or [`Error::Stage`] if the game fails.
    pub fn gamepad_down(&mut self, button: GamepadButton) -> Result<()> {
        self.gamepad_input(Input::GamepadDown(GamepadId(0), button))
    }

    /// Lets a button go.
    ///
    /// # Errors
    ///
    /// [`Error::Invalid`] unless the game hears gamepads, or [`Error::Stage`] if the game fails.
    pub fn gamepad_up(&mut self, button: GamepadButton) -> Result<()> {
        self.gamepad_input(Input::GamepadUp(GamepadId(0), button))
    }

    /// Moves an axis, and leaves it there.
    ///
    /// # Errors
    ///
    /// [`Error::Invalid`] unless the game hears gamepads, or [`Error::Stage`] if the game fails.
    pub fn gamepad_move(&mut self, axis: GamepadAxis, value: f32) -> Result<()> {
        self.gamepad_input(Input::GamepadMove(GamepadId(0), axis, value))
    }

    /// Moves the left stick, and leaves it there. Up is `(0.0, -1.0)`.
    ///
    /// # Errors
    ///
    /// [`Error::Invalid`] unless the game hears gamepads, or [`Error::Stage`] if the game fails.
    pub fn left_stick(&mut self, tilt: impl Into<Point>) -> Result<()> {
        let Point { x, y } = tilt.into();
        self.gamepad_move(GamepadAxis::LeftStickX, x)?;
        self.gamepad_move(GamepadAxis::LeftStickY, y)
    }

    fn gamepad_input(&mut self, input: Input) -> Result<()> {
        if !G::GAMEPADS {
            return Err(Error::invalid("the game hears no gamepad: its `Game::GAMEPADS` is false"));
        }
        self.input(input)
    }
}
