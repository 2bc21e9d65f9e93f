//! A wall of rounded cards, each with a gradient, a box shadow and a label.

use crate::tri;

/// The workload that draws them, on the stage of [`Scene::RASTER`](crate::Scene::RASTER).
pub const WORKLOAD: &str = "raster-ui";
pub const COUNT: u32 = 200;
pub const WIDTH: f32 = 54.0;
pub const HEIGHT: f32 = 58.0;
pub const RADIUS: f32 = 8.0;
pub const BACKGROUND: u32 = 0xf1f3f7;

/// The shadow is black, with this opacity out of 255.
pub const SHADOW_ALPHA: u8 = 128;
/// Its standard deviation.
pub const SHADOW_SIGMA: f32 = 3.0;
/// How far below its card it is.
pub const SHADOW_DROP: f32 = 2.0;

/// A label is white DejaVu Sans of this size, with each glyph on whole pixels.
pub const FONT_SIZE: f32 = 12.0;
/// It is this, and then the card's index.
pub const PREFIX: &str = "No ";
/// Where its baseline starts, from the card's corner.
pub const PEN: (f32, f32) = (6.0, 33.0);

/// The top left corner of a card, which bobs by a pixel in each frame.
pub const fn corner(card: u32, frame: u32) -> (f32, f32) {
    ((5 + card % 20 * 64) as f32, (4 + card / 20 * 72 + tri(card + frame, 4)) as f32)
}

/// The colours of a card's top and bottom.
pub const fn colors(card: u32) -> [u32; 2] {
    [0x2060e0 + ((card * 37 % 192) << 16), 0x401060 + ((card * 23 % 128) << 8)]
}
