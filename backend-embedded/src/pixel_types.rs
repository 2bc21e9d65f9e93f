//! The names of the [formats](crate::format), which the rasteriser implements.

/// 5, 6 and 5 bits, high byte first, as SPI panels take it.
#[derive(Clone, Copy, Debug)]
pub enum Rgb565Be {}

/// 5, 6 and 5 bits, low byte first, for 16-bit buses and framebuffers.
#[derive(Clone, Copy, Debug)]
pub enum Rgb565Le {}

/// Red, green and blue, a byte each. Bake art as `Rgba8`.
#[derive(Clone, Copy, Debug)]
pub enum Rgb888 {}

/// Red, green, blue and 255, a byte each.
#[derive(Clone, Copy, Debug)]
pub enum Rgba8 {}

/// A byte of grey, by the weights of BT.601.
#[derive(Clone, Copy, Debug)]
pub enum Gray8 {}

/// A bit for each pixel, set where it is light, with the leftmost in a byte's highest bit. Bake art
/// as `Gray8`. For a controller whose bytes are columns, as an SSD1306's are, send
/// [`Strip::pages`](crate::Strip::pages).
///
/// Greys become a fixed 8×8 pattern, so what stands still does not shimmer. Pixels are painted in
/// grey first, so a strip's buffer needs a byte for each.
#[derive(Clone, Copy, Debug)]
pub enum Mono {}
