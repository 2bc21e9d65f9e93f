//! Images in memory: decoding, encoding, cutting, scaling and packing.

mod animated;
mod bitmap;
mod decode;
mod encode;
mod exif;
mod mask_depth;
mod pack;
mod resample;
#[cfg(feature = "loading")]
mod still;
#[cfg_attr(not(feature = "svg"), path = "without_svg.rs")]
mod svg;

pub(crate) use self::bitmap::Bitmap;
pub(crate) use self::decode::{Decoded, decode_file, decode_png};
pub(crate) use self::encode::encode_png;
pub(crate) use self::mask_depth::MaskDepth;
pub(crate) use self::pack::pack;
#[cfg(feature = "loading")]
pub(crate) use self::still::{decode_still, stated_size};
pub(crate) use self::svg::Vector;
