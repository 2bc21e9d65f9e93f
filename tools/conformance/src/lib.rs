//! Scenes that every Stagelet backend must draw alike.
//!
//! They make up one ordinary game, [`Tour`], whose messages are [`Shot`]s. Run it with [`ART`] on
//! [`SCREEN`] and on storage that grows. Send it each of the [`shots`] in order, draw a frame, and
//! read the pixels back. Keep one renderer throughout: some shots edit the one before, to test
//! what a backend keeps between frames.
//!
//! ```
//! use stagelet_conformance::{ART, SCREEN, Tour, shots};
//! use stagelet_headless::{Device, Headless};
//!
//! // Your backend goes in place of `Headless`.
//! let mut backend = Headless::new(Device::new("mine", SCREEN), ART, Tour::new)?;
//! for shot in shots().take(3) {
//!     backend.send(shot)?;
//!     shot.check(&backend.screenshot()?)?;
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Where the pixels are made in another process, save each as `NAME.png`, and run
//! `stagelet-conformance compare FOLDER`. Without the default feature `compare`, the crate is
//! `no_std` and has only the scenes.
#![no_std]
#![warn(clippy::missing_errors_doc)]

extern crate alloc;

mod art;
#[cfg(feature = "compare")]
mod check;
#[cfg(feature = "compare")]
mod edges;
mod scenes;
mod set;
#[doc(hidden)]
pub mod sketch;
mod tour;

pub use art::ART;
#[cfg(feature = "compare")]
pub use edges::TOLERANCE;
use stagelet::Screen;
pub use tour::{Shot, Tour, shots};

/// The width of [`SCREEN`] in device pixels.
pub const WIDTH: u32 = 320;
/// The height of [`SCREEN`] in device pixels.
pub const HEIGHT: u32 = 240;
/// The screen that the scenes are drawn on.
pub const SCREEN: Screen = Screen::from_pixels(WIDTH, HEIGHT, 1.0);
