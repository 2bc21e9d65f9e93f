//! Decodes WAV, Ogg Vorbis, MP3 and FLAC. `stagelet-assets` and `stagelet-native` share it, so
//! that a sound plays for as long as it was baked to. A game has no need of it.
//!
//! ```
//! use stagelet_audio::SoundFile;
//!
//! let file = SoundFile::new(include_bytes!("../tests/files/tone.mp3"))?;
//! assert_eq!((file.rate(), file.frames()), (22_050, 5512));
//!
//! let (mut decoder, mut frames) = (file.decoder(0)?, 0);
//! while let Some(block) = decoder.next_block() {
//!     frames += block.len();
//! }
//! assert_eq!(frames, 5512);
//! # Ok::<(), stagelet_audio::Error>(())
//! ```

#![warn(clippy::missing_errors_doc)]

mod container;
mod decoder;
mod error;
mod file;
mod limits;

pub use decoder::Decoder;
pub use error::Error;
pub use file::{Format, SoundFile};
