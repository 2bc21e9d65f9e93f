//! Reads textures of any format as packed colours.

use stagelet::art::{Format, Texture};

use super::composite::Compositor;
use super::layout::{Layout, Pixel};
use super::packed_color::PackedColor;
use crate::pixel_types::{Gray8, Rgb565Be, Rgb565Le, Rgba8};

/// Texels that are stored as `L`, numbered row by row.
#[derive(Clone, Copy)]
pub(super) struct Texels<'a, L: Layout> {
    pub(super) colors: &'a [L::Pixel],
    /// Empty if the texture has no separate alpha plane.
    pub(super) alphas: &'a [u8],
}

impl<'a, L: Layout> Texels<'a, L> {
    pub(super) const MAY_HAVE_PLANE: bool = !matches!(L::ART_FORMAT, Format::Rgba8);

    #[inline(always)]
    pub(super) fn new(texture: &'a Texture) -> Self {
        let alphas = if Self::MAY_HAVE_PLANE { texture.alpha_plane() } else { &[] };
        Self { colors: Pixel::cast(texture.bytes()), alphas }
    }

    /// A texel, or nothing past the end.
    #[inline(always)]
    pub(super) fn get(&self, at: usize) -> L::Packed {
        match (self.colors.get(at), self.alphas.get(at)) {
            (Some(&color), Some(&alpha)) if Self::MAY_HAVE_PLANE => {
                L::load(color).with_alpha(alpha)
            }
            (Some(&color), _) => L::load(color),
            (None, _) => PackedColor::TRANSPARENT,
        }
    }
}

/// Texels arranged to read a 2×2 block with one bounds check: the slices all have the same length.
pub(super) struct BilinearTexels<'a, L: Layout> {
    pub(super) colors: [&'a [L::Pixel]; 2],
    alphas: [&'a [u8]; 2],
    has_plane: bool,
}

impl<'a, L: Layout> BilinearTexels<'a, L> {
    /// The blocks' upper rows are in the `count` texels from `first`, and the lower ones `down`
    /// further on.
    #[inline(always)]
    pub(super) fn new(
        texture: &'a Texture,
        first: usize,
        count: usize,
        down: usize,
    ) -> Option<Self> {
        #[inline(always)]
        fn halves<T>(items: &[T], first: usize, count: usize, down: usize) -> Option<[&[T]; 2]> {
            let upper = items.get(first..)?;
            Some([upper.get(..count)?, upper.get(down..)?.get(..count)?])
        }
        let Texels { colors, alphas } = Texels::<L>::new(texture);
        let has_plane = !alphas.is_empty();
        let alphas = halves(if has_plane { alphas } else { texture.bytes() }, first, count, down)?;
        Some(Self { colors: halves(colors, first, count, down)?, alphas, has_plane })
    }

    /// Paints `pixel` with the bilinear sample at `x` and `y` in the block whose top left texel is
    /// `at`.
    #[inline(always)]
    pub(super) fn paint<To: Layout<Art = L, Packed = L::Packed>>(
        &self,
        at: usize,
        (x, y): (u32, u32),
        compositor: &Compositor,
        pixel: &mut To::Pixel,
    ) {
        #[inline(always)]
        fn pair<T: Copy>(items: &[T], at: usize) -> [T; 2] {
            items[at..at + 2].as_chunks().0[0]
        }
        if at + 2 > self.colors[0].len() {
            return;
        }
        if self.has_plane {
            let (upper, lower) = (pair(self.alphas[0], at), pair(self.alphas[1], at));
            if u16::from_ne_bytes(upper) & u16::from_ne_bytes(lower) != u16::MAX {
                if u16::from_ne_bytes(upper) | u16::from_ne_bytes(lower) != 0 {
                    let of = |alpha| L::Packed::TRANSPARENT.with_alpha(alpha);
                    let alpha = L::Packed::bilinear(
                        of(upper[0]),
                        of(upper[1]),
                        of(lower[0]),
                        of(lower[1]),
                        x,
                        y,
                    );
                    let source =
                        Self::color(pair(self.colors[0], at), pair(self.colors[1], at), x, y);
                    compositor.apply_inline::<To>(pixel, source.with_alpha(alpha.alpha()));
                }
                return;
            }
        }
        let source = Self::color(pair(self.colors[0], at), pair(self.colors[1], at), x, y);
        compositor.apply_inline::<To>(pixel, source);
    }

    #[inline(always)]
    fn color([a, b]: [L::Pixel; 2], [c, d]: [L::Pixel; 2], x: u32, y: u32) -> L::Packed {
        PackedColor::bilinear(L::load(a), L::load(b), L::load(c), L::load(d), x, y)
    }
}

/// Texels of any format, each read through a call. This is slower, but one copy of the sampling
/// code serves all the formats that a firmware meets less often.
pub(super) struct AnyFormat<'a, I> {
    texture: &'a Texture,
    /// The colour of an alpha mask.
    source: I,
    read: fn(&Self, usize) -> I,
}

impl<'a, I: PackedColor> AnyFormat<'a, I> {
    pub(super) fn new(texture: &'a Texture, source: I) -> Self {
        let read = match texture.format() {
            Format::Alpha8 | Format::Alpha4 | Format::Alpha2 | Format::Alpha1 => Self::masked,
            Format::Rgb565Be => Self::converted::<Rgb565Be>,
            Format::Rgb565Le => Self::converted::<Rgb565Le>,
            Format::Gray8 => Self::converted::<Gray8>,
            Format::Rgba8 => Self::converted::<Rgba8>,
            // Stands out, as missing art does.
            _ => |_: &Self, _| from_rgba([255, 0, 255, 255]),
        };
        Self { texture, source, read }
    }

    /// A texel, or nothing past the end.
    #[inline(always)]
    pub(super) fn get(&self, at: usize) -> I {
        (self.read)(self, at)
    }

    /// Interpolates between a texel and the next, which has `weight`.
    #[inline(never)]
    pub(super) fn between(&self, at: usize, weight: u32) -> I {
        self.get(at).lerp(self.get(at + 1), weight)
    }

    fn masked(&self, at: usize) -> I {
        self.source.scaled(self.texture.mask_alpha(at))
    }

    fn converted<L: Layout>(&self, at: usize) -> I {
        from_rgba(Texels::<L>::new(self.texture).get(at).rgba())
    }
}

#[inline(never)]
pub(super) fn from_rgba<I: PackedColor>(rgba: [u8; 4]) -> I {
    I::from_rgba(rgba)
}
