//! Stagelet's software renderer, for microcontroller displays and for hosts with no screen.
//!
//! It needs no heap. A [`Renderer`] tracks dirty rectangles (the damage), and repaints only those:
//! into a strip buffer as small as you like, or into a whole framebuffer.
//!
//! | to draw | call |
//! |---|---|
//! | on an `embedded-graphics` display | [`Renderer::draw`] |
//! | by DMA, or from `async` code | [`Renderer::update`], then [`Update::next_strip`] |
//! | into memory that holds the whole screen | [`Renderer::draw_framebuffer`] |
//!
//! Blurs, soft shadows, cached layers and rendered images need memory. Lend it as a [`Scratch`], to
//! the same methods with `_with` after their names.
//!
//! A [`Mixer`] does the same for sound: it fills the buffer of a DAC or of I²S. With the feature
//! `flash`, `FlashSaves` keeps a game's saves.
#![no_std]
#![forbid(unsafe_code)]
#![warn(clippy::missing_errors_doc)]

mod collector;
mod damage;
mod dither;
mod error;
#[cfg(feature = "flash")]
mod flash;
pub mod format;
mod loading;
mod mixer;
mod pixel_types;
mod raster;
mod renderer;
mod scratch;
mod state;
mod strip;
mod update;
mod windows;

pub use error::{BufferTooSmall, DrawError};
#[cfg(feature = "flash")]
pub use flash::FlashSaves;
pub use loading::{FileSource, load_next};
pub use mixer::Mixer;
pub use raster::Decoder;
pub use renderer::Renderer;
pub use scratch::Scratch;
pub use strip::Strip;
pub use update::Update;

#[cfg(doctest)]
#[doc = include_str!("../../docs/embedded.md")]
#[doc = include_str!("../../docs/sound.md")]
struct Guide;
