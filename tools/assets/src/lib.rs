//! Turns a folder of art and fonts into Stagelet statics, so that a wrong name is a compile error
//! and a game parses nothing.
//!
//! Add it under `[build-dependencies]`, and call it from `build.rs`:
//!
//! ```no_run
//! fn main() -> Result<(), stagelet_assets::Error> {
//!     stagelet_assets::Assets::new("art").build()
//! }
//! ```
//!
//! The game includes the result with
//! `pub mod art { include!(concat!(env!("OUT_DIR"), "/art.rs")); }`, and has:
//!
//! | In the folder | In `art` |
//! |---|---|
//! | `coin.png`, `ui/ok button.svg` | the images `COIN` and `ui::OK_BUTTON` |
//! | `spin_1.png`, `spin_2.png` | the images `SPIN_1` and `SPIN_2`, and the flipbook `SPIN` |
//! | `hero.json`, from TexturePacker, Aseprite or Egret | its frames and animations, in `hero` |
//! | `hero.xml`, `hero.plist` or `hero.atlas`, for Sparrow, Cocos or libGDX | the same |
//! | `digits.fnt`, from BMFont or Egret | the font `DIGITS` |
//! | `level1.tmx` or `level1.tmj`, from Tiled | its `MAP`, layers, objects and properties, in `level1` |
//! | `splash.wav`, `theme.ogg`, `theme.mp3` or `theme.flac` | the sounds `SPLASH` and `THEME` |
//! | `coin.wav` beside `coin.png` | the sound `COIN_SOUND` |
//! | | `FULL`, the pixels and samples of them all, for the entry point |
//!
//! [`Assets`] adds grids, TTF fonts and bakings for panels. [`inspect`] shows what was understood
//! of one file.
//!
//! SVG needs the `svg` feature, which is on by default. Without it the crate compiles sooner.
//! `Translations`, which shapes a game's messages, needs the `translations` feature, which is not,
//! Tiled's maps need `maps`, and sounds need `sound`.

#![warn(clippy::missing_errors_doc)]

mod area;
mod assets;
mod bake;
mod beside;
mod catalog;
mod emit;
mod error;
mod folder;
mod fonts;
mod formats;
mod grid;
mod inspect;
mod limits;
#[cfg(feature = "loading")]
#[doc(hidden)]
pub mod loading;
#[cfg(feature = "maps")]
mod maps;
mod model;
mod names;
mod outline;
mod output;
#[cfg(feature = "sound")]
mod panel_sound;
mod pipeline;
mod pixels;
mod reload;
#[cfg(feature = "sound")]
mod sounds;
#[cfg(feature = "translations")]
mod translations;

pub use assets::Assets;
pub use bake::PanelFormat;
pub use error::Error;
pub use fonts::{Font, Typeface};
pub use grid::Grid;
pub use inspect::{Inspection, inspect};
#[cfg(feature = "loading")]
#[doc(inline)]
pub use loading::FileTable;
#[cfg(feature = "maps")]
pub use maps::{MapInspection, inspect_map, is_map};
#[cfg(feature = "sound")]
pub use sounds::{SoundInspection, inspect_sound, is_sound};
#[cfg(feature = "translations")]
pub use translations::{TagStyle, Translations};

#[cfg(doctest)]
#[doc = include_str!("../../../docs/assets.md")]
#[doc = include_str!("../../../docs/fonts.md")]
struct Guide;
