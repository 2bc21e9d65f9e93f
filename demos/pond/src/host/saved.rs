//! The profile between runs.
//!
//! Each value is one line of text under a name of its own, so that damage to one leaves the other,
//! and a later version can add more: `best-score` is a decimal number, `language` is `en` or `zh`.

use std::io;
use std::time::Duration;

use pond::{Language, Pond, Profile};
use stagelet::Player;

const BEST: &str = "best-score";
const DAMAGED_BEST: &str = "best-score.damaged";
const LANGUAGE: &str = "language";
/// How often to look for another window's score: at least once between a round and its result.
const POLL: Duration = Duration::from_millis(500);

/// Somewhere that keeps text by name.
pub(crate) trait Shelf {
    fn read(&self, name: &str) -> io::Result<Option<String>>;
    fn write(&self, name: &str, line: &str) -> io::Result<()>;
    fn rename(&self, name: &str, new_name: &str) -> io::Result<()>;
    /// Tells whoever reads the log. The game goes on whatever the shelf does.
    fn complain(&self, name: &str, error: &io::Error);
}

pub(crate) struct Saved<S> {
    shelf: S,
    pub(crate) profile: Profile,
    next_poll: Duration,
}

impl<S: Shelf> Saved<S> {
    /// `usual` is the language for a player who has chosen none.
    pub(crate) fn load(shelf: S, usual: Language) -> Self {
        let best = stored_best(&shelf).inspect_err(|error| shelf.complain(BEST, error));
        let code = shelf.read(LANGUAGE).inspect_err(|error| shelf.complain(LANGUAGE, error));
        let language = match code.ok().flatten().as_deref().map(trim) {
            Some("en") => Language::English,
            Some("zh") => Language::Chinese,
            _ => usual,
        };
        let profile = Profile { best: best.unwrap_or(0), language };
        Self { shelf, profile, next_poll: Duration::ZERO }
    }

    /// Saves what has changed in the game, and tells it of a better score from another window.
    pub(crate) fn after_frame(&mut self, player: &mut Player<Pond>) {
        if player.game().best() != self.profile.best || player.now() >= self.next_poll {
            self.next_poll = player.now() + POLL;
            // A shelf that can't be read is complained of in loading and in saving.
            let stored = self.shelf.read(BEST).ok().flatten();
            let stored = stored.and_then(|text| trim(&text).parse().ok());
            if let Some(score) = stored.filter(|&score| score > self.profile.best) {
                player.game_mut().hear_of_score(score);
            }
        }
        self.keep(player.game().profile());
    }

    /// Writes whatever has changed.
    pub(crate) fn keep(&mut self, profile: Profile) {
        if profile.best != self.profile.best
            && let Err(error) = self.raise_best(profile.best)
        {
            self.shelf.complain(BEST, &error);
        }
        let code = if profile.language == Language::Chinese { "zh" } else { "en" };
        if profile.language != self.profile.language
            && let Err(error) = self.shelf.write(LANGUAGE, code)
        {
            self.shelf.complain(LANGUAGE, &error);
        }
        self.profile = profile;
    }

    /// Reads first, because another window may have done better meanwhile.
    fn raise_best(&self, best: u32) -> io::Result<()> {
        if best > stored_best(&self.shelf)? {
            self.shelf.write(BEST, &best.to_string())?;
        }
        Ok(())
    }
}

/// A score that makes no sense counts as none, and is set aside for its owner to mend.
fn stored_best(shelf: &impl Shelf) -> io::Result<u32> {
    let Some(text) = shelf.read(BEST)? else { return Ok(0) };
    trim(&text).parse().or_else(|_| {
        shelf.rename(BEST, DAMAGED_BEST)?;
        shelf.complain(BEST, &io::Error::other("it is not a score; moved to best-score.damaged"));
        Ok(0)
    })
}

/// Editors add byte-order marks and line ends.
fn trim(text: &str) -> &str {
    text.trim_start_matches('\u{feff}').trim()
}
