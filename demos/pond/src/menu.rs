//! The state of what lies over the pond, and the keys for its buttons. `pages.rs` is its view.

use stagelet::{Key, NodeId};

use crate::controls::Controls;
use crate::profile::Profile;
use crate::round::Round;

/// One of the game's screens.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Page {
    /// The logo and the Play button.
    #[default]
    Title,
    /// The list of medals.
    Medals,
    /// A round.
    Playing,
    /// A round, held still.
    Paused,
    /// The result of a round.
    Over,
}

/// Why a round is held still.
#[derive(Clone, Copy, Default)]
pub(crate) enum Pause {
    #[default]
    Asked,
    FocusLost,
    PictureLost,
}

/// What a button does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Button {
    /// Starts a round.
    Play,
    /// Pauses the round.
    Pause,
    /// Goes on with the round.
    Resume,
    /// Goes to the title.
    Home,
    /// Lists the medals.
    Medals,
    /// Switches between English and Chinese.
    Language,
    /// Turns the sound off or on.
    Sound,
}

/// A key that several buttons have presses the first of them that is on the page.
const KEYS: [(Button, &[Key]); 7] = [
    (Button::Play, &[Key::Enter, Key::Space]),
    (Button::Pause, &[Key::Char('p'), Key::Escape, Key::Back]),
    (Button::Resume, &[Key::Enter, Key::Space, Key::Char('p'), Key::Escape]),
    (Button::Home, &[Key::Char('h'), Key::Escape, Key::Back, Key::Enter]),
    (Button::Medals, &[Key::Char('b')]),
    (Button::Language, &[Key::Char('l')]),
    (Button::Sound, &[Key::Char('s')]),
];

/// What the pages show, and what they have to tell the game.
#[derive(Default)]
pub(crate) struct Menu {
    /// There is none for a moment as it turns.
    pub(crate) page: Option<Page>,
    pub(crate) pause: Pause,
    pub(crate) controls: Controls,
    pub(crate) profile: Profile,
    /// The last round, once it is over.
    pub(crate) result: Option<Round>,
    /// The best score, apart from the last round's.
    pub(crate) to_beat: u32,
    /// The button that was clicked, until the game takes it.
    pub(crate) clicked: Option<Button>,
    pub(crate) shown: Shown,
}

/// What the last run of the view put on the stage.
#[derive(Default)]
pub(crate) struct Shown {
    pub(crate) buttons: [Option<NodeId>; KEYS.len()],
    pub(crate) has_focused_button: bool,
    /// The page's card, unless the player has asked for less movement.
    pub(crate) moving_card: Option<NodeId>,
}

impl Shown {
    /// The button that `key` presses from anywhere on the page.
    pub(crate) fn button_for(&self, key: Key) -> Option<Button> {
        if self.has_focused_button && matches!(key, Key::Enter | Key::Space) {
            return None;
        }
        let mut on_page =
            KEYS.iter().filter(|(button, _)| self.buttons[*button as usize].is_some());
        on_page.find(|(_, keys)| keys.contains(&key)).map(|&(button, _)| button)
    }
}
