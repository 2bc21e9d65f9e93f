use super::Clip;
use crate::art::{Filter, Texture};
use crate::color::Blend;
use crate::feature::Feature;
use crate::geometry::{Insets, Matrix, PixelRect, Point, Rect, Size};

/// Marked by whatever looks up an image's texels.
pub(super) static TEXTURES: Feature = Feature::new();

/// A rectangle of one colour, or of a texture multiplied by a colour, under any matrix.
///
/// It covers the pixels whose centres are inside it and inside its clip. Edges are not
/// anti-aliased, so quads that touch leave no seam.
#[derive(Clone, Copy, Debug)]
pub struct Quad<'a> {
    pub(crate) matrix: Matrix,
    pub(crate) texels: Rect,
    pub(crate) texture: Option<&'a Texture>,
    pub(crate) filter: Filter,
    pub(crate) color: [u8; 4],
    pub(crate) blend: Blend,
    pub(crate) clip: Clip<'a>,
    pub(crate) bounds: PixelRect,
    pub(crate) is_whole: bool,
}

impl<'a> Quad<'a> {
    /// Whether a quad that has been painted so far may have a [`texture`](Self::texture), so ask for
    /// each. In a program that shows no image this is a constant, and what it guards is not linked.
    #[inline(always)]
    pub fn may_have_texture() -> bool {
        TEXTURES.is_used()
    }

    /// Maps the rectangle from (0, 0) to [`size`](Self::size) into device pixels. It is finite
    /// and not singular, but may reach far outside the screen.
    #[inline]
    pub fn matrix(&self) -> Matrix {
        self.matrix
    }

    /// The size before the matrix: in texels, if there is a texture.
    #[inline]
    pub fn size(&self) -> Size {
        self.texels.size()
    }

    /// The corners in device pixels, in the order of the corners of [`texels`](Self::texels).
    #[inline]
    pub fn corners(&self) -> [Point; 4] {
        Rect::from(self.size()).corners().map(|corner| self.matrix.map_point(corner))
    }

    /// What it shows, or `None` for plain colour.
    #[inline]
    pub fn texture(&self) -> Option<&'a Texture> {
        self.texture
    }

    /// The part of the texture that it shows. The first texel's centre is at (0.5, 0.5).
    #[inline]
    pub fn texels(&self) -> Rect {
        self.texels
    }

    /// The texels that may be read. A filter repeats the edge instead of reading past it, so that
    /// an atlas needs no padding.
    #[inline]
    pub fn texel_bounds(&self) -> PixelRect {
        // An edge that is off a whole texel only by rounding must not let its neighbour in.
        let margin = (1.0_f32 / 128.0).min(self.texels.width / 4.0).min(self.texels.height / 4.0);
        PixelRect::enclosing(self.texels.inset(Insets::uniform(margin)))
    }

    /// How the texture is sampled.
    #[inline]
    pub fn filter(&self) -> Filter {
        self.filter
    }

    /// Premultiplied red, green, blue and opacity.
    #[inline]
    pub fn color(&self) -> [u8; 4] {
        self.color
    }

    /// How it combines with what is behind.
    #[inline]
    pub fn blend(&self) -> Blend {
        self.blend
    }

    /// What cuts it.
    #[inline]
    pub fn clip(&self) -> Clip<'a> {
        self.clip
    }

    /// Whether the clip is sure to cut nothing off it, and so can be ignored.
    #[inline]
    pub fn is_whole(&self) -> bool {
        self.is_whole
    }

    /// The pixels that it may touch: never empty, and within the clip's bounds.
    #[inline]
    pub fn bounds(&self) -> PixelRect {
        self.bounds
    }
}
