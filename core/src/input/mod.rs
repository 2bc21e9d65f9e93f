//! Raw input from a platform, and the events that a game receives.

mod event;
mod gamepad;
mod key;
mod preferences;
mod raw;
mod request;
mod text;

pub use event::{Event, EventKind, Phase, Pointer};
pub use gamepad::{Gamepad, GamepadAxis, GamepadButton, GamepadId};
pub(crate) use key::HeldKeys;
pub use key::{Key, Modifiers};
pub use preferences::Preferences;
pub use raw::{Input, PointerId};
pub use request::Request;
pub use text::TextEdit;
