use super::{
    GamepadAxis, GamepadButton, GamepadId, Key, Modifiers, Preferences, Request, TextEdit,
};
use crate::geometry::Point;
use crate::scene::NodeId;
use crate::viewport::Screen;

/// Identifies a pointer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum PointerId {
    /// The mouse and its primary button. Only the mouse hovers.
    Mouse,
    /// A finger or a pen, by the platform's number for it.
    Touch(u32),
}

/// What a platform tells the [`Player`](crate::Player).
///
/// Positions are device pixels from the screen's top left corner. A press, move or wheel that is
/// not finite is ignored, and such a release is a cancel.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Input {
    /// A finger touched, or the mouse button went down.
    Down(PointerId, Point),
    /// A pointer moved. The mouse need not be down.
    Move(PointerId, Point),
    /// A finger lifted, or the mouse button went up.
    Up(PointerId, Point),
    /// The system took a pointer away.
    Cancel(PointerId),
    /// The mouse left the screen.
    MouseLeft,
    /// The wheel turned.
    Wheel {
        /// Where the mouse is.
        at: Point,
        /// How far to scroll, in device pixels. Positive y shows what is further down.
        delta: Point,
    },
    /// A key went down, or repeats.
    KeyDown(Key),
    /// A key went up.
    KeyUp(Key),
    /// Input now goes elsewhere, so nothing is held any more.
    FocusLost,
    /// The stage can't be seen. Nothing is held any more, and time stands still.
    Hidden,
    /// The stage can be seen again.
    Shown,
    /// The screen has this size, ratio and insets now. Reporting the same one again does nothing.
    Resize(Screen),
    /// These modifiers are held now, and no others. Each that has changed goes down or up as a
    /// key, so one that was pressed while input went elsewhere is not missed.
    Modifiers(Modifiers),
    /// Input comes here again.
    FocusGained,
    /// The graphics context is lost. Until it is restored, the stage is [hidden](Self::Hidden).
    ContextLost,
    /// The graphics context is back.
    ContextRestored,
    /// A rotary encoder turned this many detents, clockwise if positive. Its button is
    /// [`Key::Enter`].
    #[doc(alias = "knob", alias = "rotary")]
    Encoder(i32),
    /// The user typed, pasted or composed.
    Text(TextEdit),
    /// Something is asked of the control that was described with this node.
    Request(NodeId, Request),
    /// The platform has these preferences now.
    Preferences(Preferences),
    /// A gamepad is plugged in. Like the next four, it is ignored unless the game
    /// [asks for gamepads](crate::Game::GAMEPADS).
    GamepadConnected(GamepadId),
    /// It is unplugged, so nothing is held on it any more.
    GamepadDisconnected(GamepadId),
    /// A button went down. That also connects a gamepad, as a move does.
    GamepadDown(GamepadId, GamepadButton),
    /// A button went up.
    GamepadUp(GamepadId, GamepadButton),
    /// An axis has this reading, which is then [quantised](GamepadAxis::quantize). For a trigger,
    /// send either its axis or its button: each moves the other.
    GamepadMove(GamepadId, GamepadAxis, f32),
}
