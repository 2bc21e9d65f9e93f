//! A host's answers to what the game has asked of it.

use crate::load::{Contents, FileId, LoadFailure};
use crate::save::{SaveError, SaveKey, Stored};

/// What a host tells the [`Player`](super::Player) of a request. Like input, it is recorded and replays.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Reply<'a> {
    /// How a [`SaveRequest`](crate::save::SaveRequest) went.
    Saved(SaveKey, Result<(), SaveError>),
    /// Another window or tab of the game has stored this, or deleted it.
    SaveChanged(SaveKey, Result<Option<Stored<'a>>, SaveError>),
    /// This much of a file has arrived, from 0 to 1.
    LoadProgress(FileId, f32),
    /// A [fetched](crate::load::LoadRequest::Fetch) file is ready.
    Loaded(FileId, Contents<'a>),
    /// It could not be had.
    LoadFailed(FileId, LoadFailure<&'a str>),
}

#[cfg(feature = "alloc")]
impl Reply<'_> {
    /// A [`Record`](super::Record) is `Copy`, so the bytes that it names must never go.
    pub(super) fn leaked(self) -> Reply<'static> {
        let leak = |Stored { version, bytes }| Stored { version, bytes: bytes.to_vec().leak() };
        match self {
            Self::Saved(key, result) => Reply::Saved(key, result),
            Self::SaveChanged(key, found) => Reply::SaveChanged(key, found.map(|it| it.map(leak))),
            Self::LoadProgress(file, progress) => Reply::LoadProgress(file, progress),
            Self::Loaded(file, contents) => Reply::Loaded(file, contents.leaked()),
            Self::LoadFailed(file, LoadFailure { file: name, cause }) => {
                let name = alloc::string::String::from(name).leak();
                Reply::LoadFailed(file, LoadFailure::new(name, cause))
            }
        }
    }
}
