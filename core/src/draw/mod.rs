//! What comes out of the core: quads and figures in device pixels, each with its clip.

mod brush;
mod clip;
mod figure;
mod lanes;
mod painter;
mod quad;
mod stamp;

pub(crate) use brush::{Brush, Snap};
pub use clip::Clip;
pub(crate) use clip::ClipState;
pub use figure::Figure;
pub(crate) use figure::Outline;
pub(crate) use lanes::{LANES, Lanes, Matrices};
pub(crate) use painter::{FIGURES, Linked};
pub use painter::{Painter, Tracker};
pub use quad::Quad;
pub(crate) use stamp::{Prints, Stamp};
