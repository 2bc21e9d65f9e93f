//! One picture from bytes in memory, for a game that is running.

use std::io::Cursor;

use super::Bitmap;
use super::decode::decode;
use super::raster::jpeg_decoder;
use crate::error::Result;
use crate::limits;

/// The size in a file's header, for which no pixel is decoded.
pub(crate) fn stated_size(bytes: &[u8]) -> Option<[u32; 2]> {
    match *bytes {
        [0x89, ..] => {
            Some(png::Decoder::new(Cursor::new(bytes)).read_header_info().ok()?.size().into())
        }
        [0xff, ..] => {
            let mut decoder = jpeg_decoder(bytes);
            decoder.decode_headers().ok()?;
            decoder.info().map(|info| [info.width, info.height].map(u32::from))
        }
        [b'R', ..] => {
            Some(image_webp::WebPDecoder::new(Cursor::new(bytes)).ok()?.dimensions().into())
        }
        [b'G', b'I', b'F', _, _, _, a, b, c, d, ..] => {
            Some([[a, b], [c, d]].map(|side| u16::from_le_bytes(side).into()))
        }
        _ => None,
    }
}

/// Of an animation it gives the first frame, and allows all together the pixels of one image.
pub(crate) fn decode_still(bytes: &[u8]) -> Result<Bitmap> {
    Ok(decode(bytes, false, limits::ALL_PIXELS.most - limits::PIXELS.most)?.bitmap)
}
