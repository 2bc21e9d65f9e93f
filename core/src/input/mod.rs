//! What a platform reports, and what a game hears.

mod event;
mod key;
mod raw;

pub use event::{Event, EventKind, Phase, Pointer};
pub(crate) use key::HeldKeys;
pub use key::{Key, Modifiers};
pub use raw::{Input, PointerId};
