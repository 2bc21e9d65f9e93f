use stagelet::Key;

macro_rules! keys {
    ($($stem:ident $key:expr,)*) => {
        /// How codes start. One string is a smaller download than a table of them.
        const STEMS: &str = concat!($(stringify!($stem), " ",)*);
        const KEYS: &[Key] = &[$($key,)*];
    };
}

keys! {
    ArrowUp Key::Up,
    ArrowDown Key::Down,
    ArrowLeft Key::Left,
    ArrowRight Key::Right,
    Enter Key::Enter,
    NumpadEnter Key::Enter,
    Escape Key::Escape,
    Space Key::Space,
    Tab Key::Tab,
    Backspace Key::Backspace,
    Shift Key::Shift,
    Control Key::Control,
    Alt Key::Alt,
    Meta Key::Meta,
    PageUp Key::PageUp,
    PageDown Key::PageDown,
    Home Key::Home,
    End Key::End,
    Delete Key::Delete,
    Mouse1 Key::MouseMiddle,
    Mouse2 Key::MouseRight,
    Backquote Key::Char('`'),
    Minus Key::Char('-'),
    Equal Key::Char('='),
    BracketLeft Key::Char('['),
    BracketRight Key::Char(']'),
    Backslash Key::Char('\\'),
    Semicolon Key::Char(';'),
    Quote Key::Char('\''),
    Comma Key::Char(','),
    Period Key::Char('.'),
    Slash Key::Char('/'),
    NumpadAdd Key::Char('+'),
    NumpadSubtract Key::Char('-'),
    NumpadMultiply Key::Char('*'),
    NumpadDivide Key::Char('/'),
    NumpadDecimal Key::Char('.'),
}

/// The key with this `KeyboardEvent.code`: its place on the keyboard, named as on a US one.
/// `Mouse1` and `Mouse2` are the mouse's buttons of those numbers.
pub(crate) fn from_code(code: &str) -> Option<Key> {
    match *code.as_bytes() {
        [b'K', b'e', b'y', last]
        | [b'D', .., b't', last @ b'0'..=b'9']
        | [b'N', .., b'd', last @ b'0'..=b'9'] => Some(Key::Char(last.to_ascii_lowercase().into())),
        [b'F', ones @ b'1'..=b'9'] => Some(Key::F(ones - b'0')),
        [b'F', tens @ b'1'..=b'2', ones @ b'0'..=b'9'] => {
            Some(Key::F((tens - b'0') * 10 + ones - b'0'))
        }
        _ => {
            let mut stems = STEMS.as_bytes().split(|&byte| byte == b' ');
            KEYS.get(stems.position(|stem| code.as_bytes().starts_with(stem))?).copied()
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn codes_name_the_same_keys_as_on_a_desktop() {
        for (code, key) in [
            ("KeyW", Key::Char('w')),
            ("Digit0", Key::Char('0')),
            ("Numpad7", Key::Char('7')),
            ("NumpadAdd", Key::Char('+')),
            ("NumpadMultiply", Key::Char('*')),
            ("NumpadEnter", Key::Enter),
            ("ShiftRight", Key::Shift),
            ("Backslash", Key::Char('\\')),
            ("MetaLeft", Key::Meta),
            ("PageDown", Key::PageDown),
            ("End", Key::End),
            ("F3", Key::F(3)),
            ("F12", Key::F(12)),
        ] {
            assert_eq!(from_code(code), Some(key), "{code}");
        }
    }

    #[test]
    fn other_codes_are_left_to_the_browser() {
        for code in ["", "Fn", "Insert", "NumLock", "BrowserHome", "Mouse3"] {
            assert_eq!(from_code(code), None, "{code}");
        }
    }
}
