//! Sound files, and their samples for each kind of screen.

mod adpcm;
mod bake;
pub(crate) mod fetched;
mod inspection;
mod resample;

use std::path::Path;

pub(crate) use bake::Baking;
#[cfg(feature = "loading")]
pub(crate) use bake::{full, panel};
pub use inspection::{SoundInspection, inspect_sound};
use stagelet::art::Encoding;
use stagelet_audio::SoundFile;

use crate::error::{Error, Result};
use crate::{folder, limits};

/// The extensions of sounds that are not read, and what to do about them.
pub(crate) const UNREAD: &str = "aac aif aifc aiff caf it m4a mid midi opus s3m weba wma xm";
pub(crate) const ADVICE: &str =
    "sounds are read as WAV, Ogg Vorbis, MP3 or FLAC: export it, or `skip` it";

/// The fields of a `Samples`.
pub(crate) struct Baked {
    pub(crate) encoding: Encoding,
    pub(crate) rate: u32,
    pub(crate) channels: u8,
    pub(crate) frames: u32,
    pub(crate) bytes: Vec<u8>,
}

/// Whether a file has the extension of a sound that is baked.
pub fn is_sound(file: impl AsRef<Path>) -> bool {
    folder::SOUND_EXTENSIONS.contains(&&*folder::extension(file.as_ref()))
}

pub(crate) fn read(path: &Path) -> Result<SoundFile> {
    let bytes = limits::read_file(path, limits::SOUND_FILE)?;
    SoundFile::new(bytes).map_err(|error| Error::new(error).in_file(path))
}

pub(crate) fn warnings(sound: &SoundFile) -> impl Iterator<Item = String> + use<> {
    let cut = format!("it is cut short, and ends after {:.2?}", sound.duration());
    let mixed = format!("its {} channels are mixed down to two", sound.channels());
    [sound.is_cut_short().then_some(cut), (sound.channels() > 2).then_some(mixed)]
        .into_iter()
        .flatten()
}
