//! Reads an image file of any kind.

use std::path::Path;

use super::Decoded;
use super::raster::decode_raster;
use crate::error::{Error, Result};
use crate::{folder, limits};

/// Decodes an image, given how many pixels are `held` already.
pub(crate) fn decode_file(path: &Path, held: usize) -> Result<Decoded> {
    let is_svg = folder::extension(path) == "svg";
    let bytes =
        limits::read_file(path, if is_svg { limits::TEXT_FILE } else { limits::BINARY_FILE })?;
    decode(&bytes, is_svg, held).map_err(|error| error.in_file(path))
}

pub(super) fn decode(bytes: &[u8], is_svg: bool, held: usize) -> Result<Decoded> {
    match decode_raster(bytes, held) {
        Some(decoded) => decoded,
        None if bytes.starts_with(b"version https://git-lfs") => {
            Err(Error::new("this is a Git LFS pointer, not the image: run `git lfs pull`"))
        }
        #[cfg(feature = "svg")]
        None if is_svg => super::svg::decode(bytes),
        #[cfg(not(feature = "svg"))]
        None if is_svg => {
            Err(Error::new("SVG needs the `svg` feature of stagelet-assets, which is turned off"))
        }
        None => Err(Error::new("this is not a PNG or JPEG image, nor WebP or GIF")),
    }
}
