//! Text for any market, on a [Stagelet](stagelet) stage: shaped, bidirectional, styled and translated.
//!
//! A [label](LabelOf) is a node that lays shaped glyphs out by a [`Format`], and draws their outlines. The
//! glyphs come from one of two places, and are the same from either:
//!
//! | the text is known | it is shaped by | and shown by | which needs |
//! |---|---|---|---|
//! | when the game is built, but for numbers and names | `stagelet_assets::Translations` | [`Translator::show`] | no heap |
//! | only at run time | `ShapedText` | `ShapedText::show` | the feature `shaping` |
//!
//! The manual's page on languages has a whole example of each.
#![cfg_attr(not(feature = "shaping"), no_std)]
#![forbid(unsafe_code)]
#![warn(clippy::missing_errors_doc)]

#[cfg(feature = "ui")]
mod caption;
mod format;
#[cfg(feature = "shaping")]
mod inline_images;
mod label;
mod layout;
mod outline;
mod paint;
#[cfg(feature = "shaping")]
mod shaping;
mod table;
mod translation;

pub use format::{Align, Format};
pub use label::{Label, LabelOf, RunTime};
#[cfg(feature = "shaping")]
pub use shaping::{Direction, Error, Font, PlacedGlyph, ShapedText, Span, Style};
pub use translation::{Catalog, Language, Message, TextArgument, Translated, Translator};

/// For `stagelet-assets` and the code that it generates. It is not part of the stable API, and may
/// change in any release.
#[doc(hidden)]
pub mod baked {
    #[cfg(feature = "shaping")]
    pub use crate::shaping::{Baker, kerning, needs_shaping};
    pub use crate::translation::{
        Alphabet, Class, Condition, Digits, Kerning, Letter, Locale, MAX_ARGUMENTS, NumberSet,
        Placeholder, PlainTexts, Variant,
    };
}
