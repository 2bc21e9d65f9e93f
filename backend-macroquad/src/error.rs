use std::fmt;

/// Why a game can't run, or has stopped.
#[derive(Debug)]
#[non_exhaustive]
pub enum Error {
    /// No window can be opened. The text says what is missing.
    NoDisplay(String),
    /// The graphics driver is older than OpenGL 3.3 or OpenGL ES 3. The text is what it said.
    Graphics(String),
    /// The game returned an error.
    Game(stagelet::Error),
}

impl From<stagelet::Error> for Error {
    fn from(error: stagelet::Error) -> Self {
        Self::Game(error)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoDisplay(cause) => write!(f, "there is no display to open a window on: {cause}"),
            Self::Graphics(cause) => write!(f, "drawing needs OpenGL 3.3 or OpenGL ES 3: {cause}"),
            Self::Game(error) => write!(f, "the game stopped: {error}"),
        }
    }
}

impl std::error::Error for Error {}
