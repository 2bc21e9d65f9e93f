//! Reads the files that a game loads by name, with the readers that bake its art, so that both look
//! the same. `stagelet-native` and `stagelet-headless` call it as a game runs, and `cargo stagelet`
//! as it packages one. It may change in any release.

mod atlas;
mod file_name;
mod folder;
mod index;
mod pack;
mod picture;
mod table;
mod variant;

use std::fmt;

use stagelet::art::{Encoding, Sound};
use stagelet::load::{Bytes, Contents, LoadError, LoadFailure};
use stagelet_audio::SoundFile;

pub use self::folder::{Disk, Files, Progress};
pub use self::pack::{Pack, names_in, write_pack};
pub use self::picture::Picture;
pub use self::table::FileTable;
pub use self::variant::{Variant, loadable_names, variants};

/// Reads the variant of `name` that suits a screen with `density` pixels to a stage unit.
///
/// # Errors
///
/// It is missing, damaged or past a limit, or `progress` has cancelled it.
pub fn load(
    files: &dyn Files,
    name: &str,
    density: f32,
    progress: Progress<'_>,
) -> Result<Asset, Failure> {
    let variants = variants(files, name);
    // The tolerance is for a scale that has been rounded.
    let sharp_enough = variants.iter().find(|variant| variant.density >= density * 0.999);
    sharp_enough.or(variants.last()).ok_or_else(|| not_found(files, name))?.read(files, progress)
}

fn not_found(files: &dyn Files, name: &str) -> Failure {
    let (folder, file) = folder::split(name);
    let mut others = files.list(folder).into_iter();
    let namesake = others.find(|other| other.to_lowercase() == file.to_lowercase());
    let detail = namesake.map(|other| format!("case counts, and the file is {other:?}"));
    let detail = detail.or_else(|| Some(format!("names start from {}", files.path()?.display())));
    Failure { detail, ..Failure::new(name, LoadError::NotFound) }
}

/// A sound as it would be baked for the web.
///
/// # Errors
///
/// It can't be decoded.
pub fn sound_for_browsers(sound: &SoundFile) -> Result<(Encoding, Vec<u8>), crate::Error> {
    crate::sounds::full(sound).map(|baked| (baked.encoding, baked.bytes))
}

/// A file that is ready for a stage.
#[derive(Debug)]
pub enum Asset {
    /// As it is.
    Bytes(Vec<u8>),
    /// A picture.
    Image(Picture),
    /// The pages of an atlas, and its index.
    Atlas(Vec<Picture>, Vec<u8>),
    /// A sound, which has been measured and is not yet decoded.
    Sound(SoundFile),
}

impl Asset {
    /// Lends it in the form that a reply takes.
    pub fn with_contents<T>(&self, reply: impl FnOnce(Contents<'_>) -> T) -> T {
        match self {
            Self::Bytes(bytes) => reply(Contents::Bytes(Bytes::Borrowed(bytes))),
            Self::Image(picture) => reply(Contents::Image(picture.page())),
            Self::Atlas(pages, index) => {
                let pages = Vec::from_iter(pages.iter().map(Picture::page));
                reply(Contents::Atlas(&pages, Bytes::Borrowed(index)))
            }
            Self::Sound(it) => reply(Contents::Sound(Sound::kept_by_host(it.frames(), it.rate()))),
        }
    }
}

/// What the game is told, and what its developer needs besides.
#[derive(Clone, Debug)]
pub struct Failure {
    /// The file at fault.
    pub file: String,
    /// Why.
    pub cause: LoadError,
    /// What a reader said, such as the line of a syntax error.
    pub detail: Option<String>,
}

impl Failure {
    /// A failure with no detail.
    pub fn new(file: &str, cause: LoadError) -> Self {
        Self { file: file.into(), cause, detail: None }
    }

    fn damaged(file: &str, error: crate::Error) -> Self {
        let detail = Some(error.apart_from(file.as_ref()).to_string());
        Self { detail, ..Self::new(file, LoadError::Damaged) }
    }

    /// The game's part.
    pub fn as_reply(&self) -> LoadFailure<&str> {
        LoadFailure::new(&self.file, self.cause)
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.as_reply().fmt(f)?;
        self.detail.iter().try_for_each(|detail| write!(f, " ({detail})"))
    }
}

impl std::error::Error for Failure {}
