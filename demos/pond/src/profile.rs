//! What the game remembers of its player.

use crate::strings::Language;

/// What is worth keeping between runs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Profile {
    /// The best score. It rises during a round, so quitting loses nothing.
    pub best: u32,
    /// The player's choice of language.
    pub language: Language,
}

impl Profile {
    /// A new player's, in the language that suits the system's settings.
    #[cfg(all(feature = "host", not(target_arch = "wasm32")))]
    pub fn of_system() -> Self {
        Self::speaking(sys_locale::get_locales())
    }

    /// A new player's, in the first that the game speaks of these BCP 47 tags, such as `zh-CN`.
    /// Otherwise it is in English.
    pub fn speaking(tags: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        let language = tags.into_iter().find_map(|tag| Language::find(tag.as_ref()));
        Self { best: 0, language: language.unwrap_or_default() }
    }
}
