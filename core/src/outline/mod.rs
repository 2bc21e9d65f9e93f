//! The scanline rasteriser: turns paths into anti-aliased spans of pixels, with no heap.
//!
//! A path is flattened into straight edges, and each edge adds the area to its right to the pixels
//! that it crosses. What an edge adds to a pixel is a whole number that depends on nothing but
//! that edge and that pixel, so any part of a shape can be redrawn alone, to the same bits.
//!
//! Edges come from `fill`, from `glyph`, or from `trace` (with `cull` and `flatten`) and `stroke`. Arcs,
//! and strokes that are not round or not whole, take the route through `styled`. Floats end where a
//! point becomes a `subpixel`: `rasterizer` and `cells` have none.
//!
//! Most rounded boxes and arcs need no edges, since `circular` has them in closed form. A `graph` has
//! the same edges as its path, but knows which are near each pixel.

mod cells;
mod circular;
mod cull;
mod fill;
mod flatten;
mod glyph;
mod graph;
mod nib;
mod pen;
mod primitives;
mod rasterizer;
mod round;
mod step;
mod stroke;
mod styled;
mod subpixel;
#[cfg(test)]
mod tests;
mod trace;

pub(crate) use fill::fill;
pub use glyph::GlyphStep;
pub(crate) use glyph::{GlyphSteps, fill_glyph};
pub(crate) use graph::Graph;
pub(crate) use primitives::{Arc, RoundedBox};
pub use step::PathStep;
pub(crate) use step::{Steps, bounds, is_in_range};
pub(crate) use stroke::stroke;
pub use styled::{Cap, Dash, Join};
pub(crate) use styled::{Centerline, DASHES, Damage, Dashing, StrokeStyle, Trim};

use crate::blitter::Blitter;

pub(crate) type Spans<'a> = &'a mut dyn Blitter;

/// How far, in pixels, the straight edges may stray from a curve.
const TOLERANCE: f32 = 1.0 / 16.0;

/// `1 / √value`, within a few units in the last place, for a sixth of what `libm::sqrtf` costs on
/// a Cortex-M4.
fn inverse_sqrt(value: f32) -> f32 {
    // Halving the exponent gives a first guess, and each of Newton's steps doubles its good digits.
    let guess = f32::from_bits(0x5f37_5a86_u32.wrapping_sub(value.to_bits() >> 1));
    (0..3).fold(guess, |root, _| root * (1.5 - 0.5 * value * root * root))
}

/// Exact for a whole number's square, so that an upright line's edges and dashes stay crisp.
fn sqrt(value: f32) -> f32 {
    let inverse = inverse_sqrt(value);
    let root = value * inverse;
    root + (value - root * root) * (0.5 * inverse)
}
