//! Works out which modifiers are held, from their keys and from the flags that events carry.

use macroquad::miniquad::{KeyCode, KeyMods};
use stagelet::Modifiers;

/// The modifier keys that were seen to go down. Each modifier has two.
#[derive(Default)]
pub(crate) struct ModifierKeys(Vec<KeyCode>);

impl ModifierKeys {
    /// What is held at an event with these flags.
    pub(crate) fn at(&mut self, flags: Modifiers) -> Modifiers {
        // Where the right Alt is AltGr, it has no flag.
        self.0.retain(|&code| code == KeyCode::RightAlt || flags.contains(modifier(code)));
        flags | self.held()
    }

    /// What is held once a key has gone down or up. `flags` may be from before it did, as on X11,
    /// or from after, as on Windows and macOS.
    pub(crate) fn after_key(
        &mut self,
        code: KeyCode,
        is_down: bool,
        flags: Option<Modifiers>,
    ) -> Modifiers {
        let own = modifier(code);
        let others = flags.map_or(Modifiers::empty(), |flags| self.at(flags) - own);
        self.0.retain(|&other| other != code);
        if is_down && !own.is_empty() {
            self.0.push(code);
        }
        others | self.held()
    }

    pub(crate) fn release_all(&mut self) {
        self.0.clear();
    }

    fn held(&self) -> Modifiers {
        self.0.iter().copied().map(modifier).collect()
    }
}

/// None, for most keys.
pub(crate) fn modifier(code: KeyCode) -> Modifiers {
    match code {
        KeyCode::LeftShift | KeyCode::RightShift => Modifiers::SHIFT,
        KeyCode::LeftControl | KeyCode::RightControl => Modifiers::CONTROL,
        KeyCode::LeftAlt | KeyCode::RightAlt => Modifiers::ALT,
        KeyCode::LeftSuper | KeyCode::RightSuper => Modifiers::META,
        _ => Modifiers::empty(),
    }
}

pub(crate) fn from_flags(KeyMods { shift, ctrl, alt, logo }: KeyMods) -> Modifiers {
    let mut modifiers = Modifiers::empty();
    modifiers.set(Modifiers::SHIFT, shift);
    modifiers.set(Modifiers::CONTROL, ctrl);
    modifiers.set(Modifiers::ALT, alt);
    modifiers.set(Modifiers::META, logo);
    modifiers
}

#[cfg(test)]
mod tests {
    use KeyCode::{LeftShift, RightShift};

    use super::*;

    const NONE: Modifiers = Modifiers::empty();
    const SHIFT: Modifiers = Modifiers::SHIFT;

    #[test]
    fn a_modifier_is_held_until_both_its_keys_are_up_whatever_the_flags_tell_of() {
        let steps =
            [(LeftShift, true), (RightShift, true), (LeftShift, false), (RightShift, false)];
        let (before, after) = ([NONE, SHIFT, SHIFT, SHIFT], [SHIFT, SHIFT, SHIFT, NONE]);
        for flags in [before.map(Some), after.map(Some), [None; 4]] {
            let mut keys = ModifierKeys::default();
            let held = [0, 1, 2, 3].map(|at| keys.after_key(steps[at].0, steps[at].1, flags[at]));
            assert_eq!(held, after, "{flags:?}");
        }
    }

    /// Windows reports only the last release of the two Shift keys.
    #[test]
    fn the_flags_make_up_for_a_release_that_never_came() {
        let mut keys = ModifierKeys::default();
        keys.after_key(LeftShift, true, Some(SHIFT));
        keys.after_key(RightShift, true, Some(SHIFT));
        assert_eq!(keys.after_key(RightShift, false, Some(NONE)), NONE);
    }
}
