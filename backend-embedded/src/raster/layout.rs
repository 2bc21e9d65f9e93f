//! How the pixels of a buffer, or the texels of a texture, are stored.

#![allow(unreachable_pub, reason = "a sealed public trait reaches these, which Rust 1.93 misses")]

use stagelet::art::Format;

use super::copy::{copy, fill_in_words, fill_unrolled};
use super::packed_color::{Packed565, Packed8888, PackedColor};
use super::scanline::TextureScanline;
use crate::pixel_types::{Gray8, Rgb565Be, Rgb565Le, Rgb888, Rgba8};

/// The bytes of one pixel.
pub trait Pixel: Copy + 'static {
    /// The whole pixels in `bytes`.
    fn cast(bytes: &[u8]) -> &[Self];
    /// The whole pixels in `bytes`.
    fn cast_mut(bytes: &mut [u8]) -> &mut [Self];
    /// Sets all of `pixels` to this.
    fn fill(self, pixels: &mut [Self]);
    /// The bytes of up to four, to compare at once.
    fn bits<const N: usize>(group: &[Self; N]) -> (u64, u64);
    /// Copies `from`, which is as long as `to`.
    fn copy(to: &mut [Self], from: &[Self]);
}

impl<const BYTES: usize> Pixel for [u8; BYTES] {
    #[inline(always)]
    fn cast(bytes: &[u8]) -> &[Self] {
        bytes.as_chunks().0
    }

    #[inline(always)]
    fn cast_mut(bytes: &mut [u8]) -> &mut [Self] {
        bytes.as_chunks_mut().0
    }

    #[cfg_attr(target_os = "none", inline(never))]
    fn fill(self, pixels: &mut [Self]) {
        if cfg!(target_os = "none")
            && let [first, second] = self[..]
            && fill_in_words(pixels.as_flattened_mut(), [first, second]).is_some()
        {
            return;
        }
        fill_unrolled(pixels, self);
    }

    #[inline(always)]
    fn bits<const N: usize>(group: &[Self; N]) -> (u64, u64) {
        let mut bytes = [0; 16];
        // A build for size would call `copy_from_slice`, and then `memcpy`.
        if let Some(start) = Self::cast_mut(&mut bytes).first_chunk_mut() {
            *start = *group;
        }
        let words: &[[u8; 8]] = bytes.as_chunks().0;
        (u64::from_ne_bytes(words[0]), u64::from_ne_bytes(words[1]))
    }

    #[inline(always)]
    fn copy(to: &mut [Self], from: &[Self]) {
        copy(to.as_flattened_mut(), from.as_flattened());
    }
}

/// A pixel layout that can be painted on.
pub trait Layout: Copy + 'static {
    /// One stored colour.
    type Pixel: Pixel;
    /// The form in which its colours are blended.
    type Packed: PackedColor;
    /// The layout of the textures that are drawn fastest.
    type Art: Layout<Packed = Self::Packed>;
    /// The format of those textures.
    const ART_FORMAT: Format;

    /// Reads a colour.
    fn load(pixel: Self::Pixel) -> Self::Packed;
    /// Writes a colour.
    fn store(source: Self::Packed) -> Self::Pixel;
    /// Filters texels and blends them over a span of pixels, if SIMD can do it faster.
    const FILTER_OVER: Option<FilterOver<Self>> = None;

    /// Interpolates two pixels towards two others, which have `weight`.
    #[inline(always)]
    fn lerp_pair(from: [Self::Pixel; 2], to: [Self::Pixel; 2], weight: u32) -> [Self::Pixel; 2] {
        let lerp = |from, to| Self::store(Self::load(from).lerp(Self::load(to), weight));
        [lerp(from[0], to[0]), lerp(from[1], to[1])]
    }

    /// Copies as many opaque texels as there are pixels.
    fn copy(pixels: &mut [Self::Pixel], texels: &[<Self::Art as Layout>::Pixel]);
}

/// Takes the texture coordinates of the span's first pixel.
type FilterOver<L> = fn(
    &TextureScanline<'_, <<L as Layout>::Art as Layout>::Pixel>,
    [i32; 2],
    &mut [<L as Layout>::Pixel],
);

/// A layout that textures come in too.
macro_rules! texture_layout {
    ($name:ident, $bytes:literal, $source:ty, load: $load:expr, store: $store:expr $(, $more:item)?) => {
        impl Layout for $name {
            type Pixel = [u8; $bytes];
            type Packed = $source;
            type Art = Self;
            const ART_FORMAT: Format = Format::$name;
            $($more)?

            #[inline(always)]
            fn load(pixel: Self::Pixel) -> $source {
                $load(pixel)
            }

            #[inline(always)]
            fn store(source: $source) -> Self::Pixel {
                $store(source)
            }

            #[inline(always)]
            fn copy(pixels: &mut [Self::Pixel], texels: &[Self::Pixel]) {
                Pixel::copy(pixels, texels);
            }
        }
    };
}

texture_layout!(Rgb565Be, 2, Packed565,
    load: |pixel| Packed565::opaque(u16::from_be_bytes(pixel)),
    store: |source: Packed565| source.rgb565().to_be_bytes(),
    #[inline(always)]
    fn lerp_pair(from: [[u8; 2]; 2], to: [[u8; 2]; 2], weight: u32) -> [[u8; 2]; 2] {
        let word = |pair| u32::from_be_bytes(bytemuck::cast(pair));
        bytemuck::cast(Packed565::lerp_pair(word(from), word(to), weight).to_be_bytes())
    }
);
texture_layout!(Rgb565Le, 2, Packed565,
    load: |pixel| Packed565::opaque(u16::from_le_bytes(pixel)),
    store: |source: Packed565| source.rgb565().to_le_bytes(),
    #[inline(always)]
    fn lerp_pair(from: [[u8; 2]; 2], to: [[u8; 2]; 2], weight: u32) -> [[u8; 2]; 2] {
        let word = |pair| u32::from_le_bytes(bytemuck::cast(pair));
        bytemuck::cast(Packed565::lerp_pair(word(from), word(to), weight).to_le_bytes())
    }
);
texture_layout!(Rgba8, 4, Packed8888, load: Packed8888::from_rgba, store: Packed8888::rgba,
    #[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
    const FILTER_OVER: Option<FilterOver<Self>> = Some(super::simd::filter_over);
);
texture_layout!(Gray8, 1, Packed8888,
    load: |[gray]: [u8; 1]| Packed8888::from_rgba([gray, gray, gray, 255]),
    store: |source: Packed8888| [luma(source.rgba())]);

impl Layout for Rgb888 {
    type Pixel = [u8; 3];
    type Packed = Packed8888;
    type Art = Rgba8;
    const ART_FORMAT: Format = Format::Rgba8;

    #[inline(always)]
    fn load([red, green, blue]: [u8; 3]) -> Packed8888 {
        Packed8888::from_rgba([red, green, blue, 255])
    }

    #[inline(always)]
    fn store(source: Packed8888) -> [u8; 3] {
        let [red, green, blue, _] = source.rgba();
        [red, green, blue]
    }

    #[inline]
    fn copy(pixels: &mut [[u8; 3]], texels: &[[u8; 4]]) {
        for (pixel, &[red, green, blue, _]) in pixels.iter_mut().zip(texels) {
            *pixel = [red, green, blue];
        }
    }
}

/// By the weights of BT.601.
#[inline(always)]
fn luma([red, green, blue, _]: [u8; 4]) -> u8 {
    ((77 * u32::from(red) + 150 * u32::from(green) + 29 * u32::from(blue) + 128) >> 8) as u8
}
