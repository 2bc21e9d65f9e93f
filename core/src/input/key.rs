/// A key of a keyboard, or a hardware button.
///
/// Firmware that reports its buttons as arrows and [`Enter`](Self::Enter) can be tried in a window
/// as it is. The stage makes no repeats: a host sends the key down again while it is held.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Key {
    /// The up arrow.
    Up,
    /// The down arrow.
    Down,
    /// The left arrow.
    Left,
    /// The right arrow.
    Right,
    /// Enter or Return.
    Enter,
    /// Escape.
    Escape,
    /// The space bar.
    Space,
    /// Tab.
    Tab,
    /// Backspace.
    Backspace,
    /// Either Shift key.
    Shift,
    /// Either Control key.
    Control,
    /// Either Alt or Option key.
    Alt,
    /// Android's Back.
    Back,
    /// A letter in lower case, a digit or a punctuation mark, whatever Shift is doing. It is named
    /// by its place on a US keyboard, so `'w'` is above `'s'` in any layout, except on Android.
    Char(char),
    /// A function key: `F(1)` is F1.
    F(u8),
    /// A device's own button, numbered as its firmware likes.
    Button(u8),
    /// The mouse's secondary button. The primary one is a pointer.
    MouseRight,
    /// The mouse's middle button.
    MouseMiddle,
    /// Either Command, Windows or Super key.
    Meta,
    /// Page Up.
    PageUp,
    /// Page Down.
    PageDown,
    /// Home.
    Home,
    /// End.
    End,
    /// Delete, which deletes forwards.
    Delete,
}

bitflags::bitflags! {
    /// The modifier keys that are held, from [`Stage::modifiers`](crate::Stage::modifiers).
    ///
    /// ```
    /// use stagelet::{Event, EventKind, Key, Modifiers, Stage};
    ///
    /// fn is_undo(stage: &Stage, event: &Event) -> bool {
    ///     event.kind() == EventKind::KeyDown(Key::Char('z'))
    ///         && stage.modifiers().intersects(Modifiers::CONTROL | Modifiers::META)
    /// }
    /// ```
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct Modifiers: u8 {
        /// [`Key::Shift`].
        const SHIFT = 1;
        /// [`Key::Control`].
        const CONTROL = 1 << 1;
        /// [`Key::Alt`].
        const ALT = 1 << 2;
        /// [`Key::Meta`].
        const META = 1 << 3;
    }
}

impl Modifiers {
    pub(crate) const KEYS: &[(Self, Key)] = &[
        (Self::SHIFT, Key::Shift),
        (Self::CONTROL, Key::Control),
        (Self::ALT, Key::Alt),
        (Self::META, Key::Meta),
    ];
}

/// The keys that are down, oldest first.
pub(crate) type HeldKeys = heapless::Vec<Key, 16>;
