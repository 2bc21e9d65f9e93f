//! Fonts baked from outlines or bitmaps, for chosen characters.

mod characters;
mod container;
mod face;
mod instance;
mod kerning;
mod settings;
mod typeface;
mod woff;

pub use self::settings::Font;
pub use self::typeface::Typeface;
