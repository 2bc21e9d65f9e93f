//! Answers a Stagelet game's requests on a desktop or on Android. It opens no window:
//! `stagelet-macroquad` uses it, and so can a backend of your own.

#![warn(clippy::missing_errors_doc)]

#[cfg(feature = "gamepads")]
mod gamepads;
#[cfg(feature = "loading")]
mod loading;
mod saves;
#[cfg(feature = "sound")]
mod sound;

#[cfg(feature = "gamepads")]
pub use gamepads::Gamepads;
#[cfg(feature = "loading")]
pub use loading::{Loader, assets_folder};
pub use saves::{SaveFolder, user_data_folder};
#[cfg(feature = "sound")]
pub use sound::Speaker;
#[cfg(any(feature = "loading", feature = "sound"))]
pub use stagelet_audio::SoundFile;

#[cfg(doctest)]
#[doc = include_str!("../../docs/saves.md")]
struct SavesGuide;
