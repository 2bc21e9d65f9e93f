use std::fmt;
use std::path::{Path, PathBuf};

pub(crate) type Result<T> = std::result::Result<T, Error>;

/// Why an asset was refused: the file, the place in it, and the cause.
///
/// It prints as `art/hero.json: frames["run 1"].frame: "w" is missing`. `Debug` prints the same,
/// since that is what Cargo shows when the `main` of a build script returns an error.
#[derive(Clone, PartialEq, Eq)]
pub struct Error {
    file: Option<PathBuf>,
    place: Option<String>,
    cause: String,
}

impl Error {
    pub(crate) fn new(cause: impl fmt::Display) -> Self {
        Self { file: None, place: None, cause: cause.to_string() }
    }

    /// Names the place, unless a more exact one is already known.
    pub(crate) fn at(mut self, place: impl fmt::Display) -> Self {
        self.place.get_or_insert_with(|| place.to_string());
        self
    }

    /// Names the file, unless one is already known.
    pub(crate) fn in_file(mut self, file: &Path) -> Self {
        self.file.get_or_insert_with(|| file.to_owned());
        self
    }

    /// Drops the name of the file if it is this one, for a message that gives it already.
    pub(crate) fn apart_from(mut self, file: &Path) -> Self {
        self.file.take_if(|own| own == file);
        self
    }

    /// The file at fault, unless the fault is in a setting.
    pub fn file(&self) -> Option<&Path> {
        self.file.as_deref()
    }

    /// Where the fault is: a line, a path of JSON keys, a frame or a setting.
    pub fn place(&self) -> Option<&str> {
        self.place.as_deref()
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(file) = &self.file {
            write!(f, "{}: ", file.display())?;
        }
        if let Some(place) = &self.place {
            write!(f, "{place}: ")?;
        }
        f.write_str(&self.cause)
    }
}

impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl std::error::Error for Error {}
