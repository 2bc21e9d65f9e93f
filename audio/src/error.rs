use std::{fmt, io};

use symphonia::core::errors::Error as Symphonia;

use crate::limits::{LONGEST, MOST_CHANNELS, RATES};

/// Why a file is not a sound that can be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// It has no samples.
    Empty,
    /// It holds this kind of sound, which is not read.
    Unsupported(&'static str),
    /// It is in no format that is known.
    Unknown,
    /// It is broken in this way.
    Damaged(&'static str),
    /// It lasts more than 70 minutes.
    TooLong,
    /// It has this many frames a second, outside 3,000 to 384,000.
    Rate(u32),
    /// It has this many channels, outside 1 to 8.
    Channels(usize),
}

impl Error {
    pub(crate) fn from_symphonia(error: Symphonia) -> Self {
        match error {
            Symphonia::IoError(error) if error.kind() == io::ErrorKind::UnexpectedEof => {
                Self::Damaged("it is cut short")
            }
            Symphonia::Unsupported(cause) if cause.contains("(probe)") => Self::Unknown,
            Symphonia::Unsupported(_) => Self::Unsupported("an unusual encoding"),
            Symphonia::DecodeError(cause) | Symphonia::LimitError(cause) => Self::Damaged(cause),
            Symphonia::ResetRequired => Self::Unsupported("several streams, one after another"),
            _ => Self::Damaged("it can't be read"),
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const READ: &str = "WAV, Ogg Vorbis, MP3 or FLAC";
        let (lowest, highest) = RATES.into_inner();
        match self {
            Self::Empty => f.write_str("it has no samples"),
            Self::Unsupported(kind) => write!(f, "it holds {kind}: export it as {READ}"),
            Self::Unknown => write!(f, "it is not {READ}"),
            Self::Damaged(cause) => write!(f, "it is damaged: {cause}"),
            Self::TooLong => write!(f, "it is past the limit of {} minutes", LONGEST / 60),
            Self::Rate(rate) => {
                write!(f, "its rate is {rate} Hz, outside the limits of {lowest} to {highest}")
            }
            Self::Channels(count) => {
                write!(f, "it has {count} channels, outside the limits of 1 to {MOST_CHANNELS}")
            }
        }
    }
}

impl std::error::Error for Error {}
