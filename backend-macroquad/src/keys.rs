use macroquad::miniquad::{KeyCode, MouseButton};
use stagelet::Key;

/// The key with this code of miniquad's and, if that is known, this scan code of Linux's.
///
/// A key that types is named by its place, as on a US keyboard. On X11 miniquad names it by what it
/// types, if that is ASCII. The other keys follow the user's settings, which may swap them.
pub(crate) fn key_at(code: KeyCode, scan_code: Option<u32>) -> Option<Key> {
    const ROWS: [(u32, &str); 4] =
        [(2, "1234567890-="), (16, "qwertyuiop[]"), (30, "asdfghjkl;'`"), (43, "\\zxcvbnm,./")];
    /// The key beside an ISO keyboard's left Shift, and Japan's Ro and Yen.
    const NOT_ON_A_US_KEYBOARD: [u32; 3] = [86, 89, 124];

    let Some(scan_code) = scan_code else { return key(code) };
    let in_row =
        |(first, row): (u32, &str)| row.chars().nth(scan_code.checked_sub(first)? as usize);
    let typed = ROWS.into_iter().find_map(in_row).map(Key::Char);
    typed.or(key(code)).filter(|_| !NOT_ON_A_US_KEYBOARD.contains(&scan_code))
}

/// miniquad numbers its keys nearly as X11 does: characters by their codes, and the rest in runs.
fn key(code: KeyCode) -> Option<Key> {
    let after = |first: KeyCode, last: KeyCode| {
        let run = first as u16..=last as u16;
        run.contains(&(code as u16)).then(|| (code as u16 - first as u16) as u8)
    };
    let character = |ascii: u8| Key::Char(char::from(ascii.to_ascii_lowercase()));
    Some(match code {
        KeyCode::Up => Key::Up,
        KeyCode::Down => Key::Down,
        KeyCode::Left => Key::Left,
        KeyCode::Right => Key::Right,
        KeyCode::Enter | KeyCode::KpEnter => Key::Enter,
        KeyCode::Escape => Key::Escape,
        KeyCode::Space => Key::Space,
        KeyCode::Tab => Key::Tab,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::LeftShift | KeyCode::RightShift => Key::Shift,
        KeyCode::LeftControl | KeyCode::RightControl => Key::Control,
        KeyCode::LeftAlt | KeyCode::RightAlt => Key::Alt,
        KeyCode::LeftSuper | KeyCode::RightSuper => Key::Meta,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::Delete => Key::Delete,
        KeyCode::Back => Key::Back,
        KeyCode::KpEqual => Key::Char('='),
        _ => (after(KeyCode::Apostrophe, KeyCode::GraveAccent).map(|n| character(b'\'' + n)))
            .or(after(KeyCode::KpMultiply, KeyCode::Kp9).map(|n| character(b'*' + n)))
            .or(after(KeyCode::F1, KeyCode::F25).map(|n| Key::F(1 + n)))?,
    })
}

/// The primary button is a pointer, not a key.
pub(crate) fn button(button: MouseButton) -> Option<Key> {
    match button {
        MouseButton::Right => Some(Key::MouseRight),
        MouseButton::Middle => Some(Key::MouseMiddle),
        MouseButton::Left | MouseButton::Unknown => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keys_that_type_are_characters_in_lower_case() {
        use KeyCode::*;
        let codes = [Apostrophe, Slash, Key0, A, Z, GraveAccent, KpMultiply, KpSubtract, Kp0, Kp9];
        for (code, character) in codes.into_iter().zip("'/0az`*-09".chars()) {
            assert_eq!(key(code), Some(Key::Char(character)));
        }
    }

    #[test]
    fn function_keys_count_from_one() {
        assert_eq!([KeyCode::F1, KeyCode::F25].map(key), [Some(Key::F(1)), Some(Key::F(25))]);
    }

    #[test]
    fn keys_that_the_core_has_no_name_for_are_dropped() {
        assert_eq!([KeyCode::CapsLock, KeyCode::World1, KeyCode::Unknown].map(key), [None; 3]);
    }
}
