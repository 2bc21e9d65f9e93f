//! The pixel formats that a [`Renderer`](crate::Renderer) can produce. Only the one that a
//! firmware names is linked.
//!
//! Art of any format can be drawn into any of them. Art that was baked in the matching format is
//! copied, which is several times faster.

use embedded_graphics_core::pixelcolor::{self, BinaryColor, PixelColor, raw::RawU16};
use stagelet::PixelRect;

use crate::dither;
pub use crate::pixel_types::{Gray8, Mono, Rgb565Be, Rgb565Le, Rgb888, Rgba8};
use crate::raster::Layout;

/// A format of this module. Rows run from the top, and each starts on a new byte.
pub trait PixelFormat: Packing {
    /// The same pixel in `embedded-graphics`.
    type Color: PixelColor;

    /// The bits of a pixel.
    const BITS: usize;

    /// The colours of a row of bytes, from the left.
    fn colors(row: &[u8]) -> impl Iterator<Item = Self::Color>;
}

pub(crate) use sealed::Packing;

mod sealed {
    use super::{Layout, PixelRect};

    /// How a format is painted, and then turned into its final bytes.
    pub trait Packing {
        /// The layout that it is painted in.
        type Layout: Layout;

        /// Turns the painted pixels of `area` into the final ones, in place.
        #[inline]
        fn pack(_bytes: &mut [u8], _area: PixelRect) {}
    }
}

/// The bytes that a pixel takes while it is painted.
pub(crate) const fn painted_bytes<F: PixelFormat>() -> usize {
    F::BITS.div_ceil(8)
}

/// The bytes of a finished row of `area`.
pub(crate) const fn row_bytes<F: PixelFormat>(area: PixelRect) -> usize {
    (area.width() as usize * F::BITS).div_ceil(8)
}

macro_rules! whole_bytes {
    ($name:ident, $bytes:literal, $color:ident, $decode:expr) => {
        impl Packing for $name {
            type Layout = Self;
        }

        impl PixelFormat for $name {
            type Color = pixelcolor::$color;
            const BITS: usize = 8 * $bytes;

            #[inline]
            fn colors(row: &[u8]) -> impl Iterator<Item = Self::Color> {
                row.as_chunks::<$bytes>().0.iter().copied().map($decode)
            }
        }
    };
}

whole_bytes!(Rgb565Be, 2, Rgb565, |pixel| RawU16::new(u16::from_be_bytes(pixel)).into());
whole_bytes!(Rgb565Le, 2, Rgb565, |pixel| RawU16::new(u16::from_le_bytes(pixel)).into());
whole_bytes!(Rgb888, 3, Rgb888, |[red, green, blue]| pixelcolor::Rgb888::new(red, green, blue));
whole_bytes!(Rgba8, 4, Rgb888, |[red, green, blue, _]| pixelcolor::Rgb888::new(red, green, blue));
whole_bytes!(Gray8, 1, Gray8, |[gray]| pixelcolor::Gray8::new(gray));

impl Packing for Mono {
    type Layout = Gray8;

    fn pack(bytes: &mut [u8], area: PixelRect) {
        dither::to_bits(bytes, area);
    }
}

impl PixelFormat for Mono {
    type Color = BinaryColor;
    const BITS: usize = 1;

    fn colors(row: &[u8]) -> impl Iterator<Item = BinaryColor> {
        row.iter().flat_map(|byte| (0..8).map(move |bit| (byte << bit >= 0x80).into()))
    }
}
