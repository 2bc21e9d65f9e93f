//! Shapes text at run time, and for the build step.
//!
//! | module | job |
//! |---|---|
//! | `itemize` | splits a paragraph into runs of one style, font, script and direction |
//! | `shaper` | has HarfRust shape those, and notes where lines may break and the caret may stand |
//! | `builder` | writes the table of glyphs and outlines |
//! | `text`, `caret` | the result, and what a game asks of it |
//! | `baker` | merges many results into one table |
//! | `letters` | shapes letters alone and in pairs, for a message to take at run time |

mod baker;
mod builder;
mod caret;
mod error;
mod font;
mod itemize;
mod letters;
mod shaper;
mod span;
mod text;

pub use baker::Baker;
pub use error::Error;
pub use font::Font;
pub use letters::{kerning, needs_shaping};
pub use span::{Direction, Span, Style};
pub use text::{PlacedGlyph, ShapedText};
