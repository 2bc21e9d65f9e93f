//! What the player plays with, which decides the help that is shown.

use stagelet::{Event, EventKind, Key, PointerId};

/// What the player plays with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Controls {
    /// A touch screen.
    #[default]
    Touch,
    /// A mouse and a keyboard.
    MouseAndKeys,
}

impl Controls {
    /// Follows what was used last, since some devices have both.
    pub(crate) fn follow(&mut self, event: &Event) {
        *self = match event.kind() {
            EventKind::PointerDown(pointer) if pointer.id != PointerId::Mouse => Self::Touch,
            // A phone has this key too.
            EventKind::KeyDown(Key::Back) => return,
            EventKind::PointerDown(_) | EventKind::KeyDown(_) => Self::MouseAndKeys,
            _ => return,
        };
    }
}
