//! Images in memory: decoding, encoding, cutting, scaling and packing.

mod animated;
mod bitmap;
mod decode;
mod decoded;
mod encode;
mod exif;
mod mask_depth;
mod pack;
mod raster;
mod resample;
#[cfg(feature = "loading")]
mod still;
#[cfg(feature = "svg")]
mod svg;
#[cfg_attr(not(feature = "svg"), path = "no_vector.rs")]
mod vector;

pub(crate) use self::bitmap::Bitmap;
pub(crate) use self::decode::decode_file;
pub(crate) use self::decoded::Decoded;
pub(crate) use self::encode::encode_png;
pub(crate) use self::mask_depth::MaskDepth;
pub(crate) use self::pack::pack;
pub(crate) use self::raster::decode_png;
#[cfg(feature = "loading")]
pub(crate) use self::still::{decode_still, stated_size};
pub(crate) use self::vector::Vector;
