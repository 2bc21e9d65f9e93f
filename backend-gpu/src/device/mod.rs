mod extensions;

use core::ops::Range;

use stagelet::art::Texture;
use stagelet::{Color, PixelRect};

pub(crate) use self::extensions::{Extensions, FrameTextures};

/// How many textures one draw call can read.
pub(crate) const SLOTS: usize = 4;

/// The graphics calls that a [`Batcher`](crate::Batcher) makes.
///
/// A texture's `id` is a small index. It is used again once that texture has been deleted.
/// Rectangles are measured from the top left corner.
pub trait Device {
    /// Makes the `RGBA32UI` texture of records this large. What it held may be lost.
    fn resize_records(&mut self, width: u32, height: u32);

    /// Fills `area` of the texture of records, with four words for each texel.
    fn write_records(&mut self, area: Area, words: &[u32]);

    /// Makes a texture, in place of any that has this `id`. Its texels may start as anything.
    fn create_texture(&mut self, id: usize, layout: Layout, width: u32, height: u32);

    /// Fills `area` of a texture. Rows have no padding.
    fn write_texture(&mut self, id: usize, layout: Layout, area: Area, bytes: &[u8]);

    /// Makes a texture of [`Layout::Rgba8`] from one whose bytes are a PNG file.
    fn load_png(&mut self, id: usize, texture: &Texture);

    /// Frees a texture.
    fn delete_texture(&mut self, id: usize);

    /// Sets `area` of the screen to an opaque colour.
    fn clear(&mut self, area: PixelRect, color: Color);

    /// Draws triangles with this crate's shaders.
    fn draw(&mut self, batch: &Batch);

    #[doc(hidden)]
    fn extensions(&mut self) -> Option<&mut dyn Extensions> {
        None
    }
}

/// What a texel is on the GPU.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    /// Premultiplied red, green, blue and opacity, a byte each.
    Rgba8,
    /// A byte of coverage, which the shader reads as red.
    Red8,
}

/// A block of a texture's texels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Area {
    /// The first column.
    pub x: u32,
    /// The first row.
    pub y: u32,
    /// The number of columns.
    pub width: u32,
    /// The number of rows.
    pub height: u32,
}

/// One draw call.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Batch {
    /// The values of `gl_VertexID`, three to a triangle. Triangles may wind either way.
    pub vertices: Range<u32>,
    /// The ids of the textures for `t0` to `t3`. A sampler that has none is not read.
    pub textures: [Option<usize>; SLOTS],
    /// Whether the source's blend factor is `DST_COLOR` instead of `ONE`. The destination's is
    /// always `ONE_MINUS_SRC_ALPHA`.
    pub multiplies: bool,
    /// The pixels that may be drawn on.
    pub scissor: PixelRect,
}
