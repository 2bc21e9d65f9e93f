//! What comes out of the core: quads, figures, triangles and instances in device pixels, each with its clip.

mod blit;
mod blurred_box;
mod brush;
mod capabilities;
mod clip;
mod color_matrix;
mod effects;
mod figure;
mod fixed_point;
mod glyph_run;
mod gouraud;
mod gradient;
mod grid;
mod instances;
#[cfg(simd)]
mod lanes;
mod painter;
mod painting;
mod polar;
mod quad;
#[cfg(simd)]
mod quad_template;
mod ramp;
mod shading;
mod shadow;
mod triangle;

pub(crate) use blurred_box::BlurredBox;
pub(crate) use brush::{Brush, Snap};
pub use capabilities::Capabilities;
pub use clip::Clip;
pub(crate) use clip::{CLIPS, ClipRects, LAYERS, PixelClip};
pub use color_matrix::ColorMatrix;
pub(crate) use effects::widened;
pub use effects::{Blur, DropShadow};
pub use figure::Figure;
pub(crate) use figure::Outline;
pub(crate) use glyph_run::GlyphRun;
pub use gouraud::Gouraud;
pub use gradient::{Gradient, GradientKind, TooManyStops};
pub(crate) use instances::INSTANCES;
pub use instances::{Instance, InstanceBatch, InstanceFrame, InstanceShader, Instances};
#[cfg(simd)]
pub(crate) use lanes::{LANES, Lanes, Matrices};
pub(crate) use painter::{FIGURES, FigureGuard};
pub use painter::{Painter, Tracker};
pub use quad::Quad;
#[cfg(simd)]
pub(crate) use quad_template::{PlacedQuads, QuadTemplate};
pub(crate) use shading::GRADIENTS;
pub use shading::Shading;
pub use shadow::Shadow;
pub(crate) use triangle::TRIANGLES;
pub use triangle::{Triangle, Vertex};
