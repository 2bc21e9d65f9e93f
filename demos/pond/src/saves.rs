//! The profile between runs. Each value has a key of its own, so damage to one leaves the others.

use stagelet::save::{SaveError, SaveWriter, Saves, Stored};
use stagelet::{Error, Stage};

use crate::profile::Profile;
use crate::strings::Language;

/// A `u32`, little-endian.
pub(crate) const BEST: &str = "best-score";
/// `en` or `zh`. There is none until the player chooses.
const LANGUAGE: &str = "language";
/// One byte, which is 1 if the player has turned the sound off.
pub(crate) const MUTED: &str = "muted";

/// Saved games are found by this name, so it must never change.
pub(crate) const SAVES: Saves =
    Saves::new("stagelet-pond").import(&[BEST, LANGUAGE]).migrate(from_text);

/// The first release kept each value as a line of text, to which an editor may have added.
fn from_text(key: &str, old: Stored, new: &mut SaveWriter) -> Result<(), SaveError> {
    let line = old.bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(old.bytes).trim_ascii();
    if key != BEST {
        return new.write(line);
    }
    let best: Option<u32> = str::from_utf8(line).ok().and_then(|line| line.parse().ok());
    new.write(&best.ok_or(SaveError::Damaged)?.to_le_bytes())
}

/// What is saved, with `usual` for whatever is not or can't be read.
pub(crate) fn profile(stage: &Stage, usual: Profile) -> Profile {
    let tag = stage.saved(LANGUAGE).ok().flatten();
    let language = Language::all().find(|it| Some(it.tag().as_bytes()) == tag);
    let language = language.unwrap_or(usual.language);
    Profile { best: best(stage).unwrap_or(usual.best), language }
}

pub(crate) fn best(stage: &Stage) -> Option<u32> {
    stage.saved_array(BEST).ok().flatten().map(u32::from_le_bytes)
}

pub(crate) fn save_best(stage: &mut Stage, best: u32) -> Result<(), Error> {
    stage.save(BEST, &best.to_le_bytes())
}

pub(crate) fn save_language(stage: &mut Stage, language: Language) -> Result<(), Error> {
    stage.save(LANGUAGE, language.tag().as_bytes())
}

pub(crate) fn is_muted(stage: &Stage) -> bool {
    stage.saved_array(MUTED) == Ok(Some([1]))
}

pub(crate) fn save_muted(stage: &mut Stage, is_muted: bool) -> Result<(), Error> {
    stage.save(MUTED, &[is_muted.into()])
}
