//! Tells the raster formats apart, and reads PNG and JPEG.

use std::io::Cursor;

use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;

use super::decoded::from_samples;
use super::{Bitmap, Decoded, animated, exif};
use crate::error::{Error, Result};
use crate::limits;

/// Goes by the contents, whatever the extension says. `None` if they are no raster image.
pub(super) fn decode_raster(bytes: &[u8], held: usize) -> Option<Result<Decoded>> {
    Some(match bytes {
        [0x89, b'P', b'N', b'G', ..] => decode_png(bytes),
        [0xff, 0xd8, ..] => decode_jpeg(bytes).map(Decoded::from),
        [b'G', b'I', b'F', b'8', ..] => animated::decode_gif(bytes, held),
        [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'E', b'B', b'P', ..] => {
            animated::decode_webp(bytes, held)
        }
        _ => return None,
    })
}

pub(crate) fn decode_png(bytes: &[u8]) -> Result<Decoded> {
    let broken = |error| Error::new(format!("broken PNG: {error}"));
    let mut decoder = png::Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(png::Transformations::normalize_to_color8());
    let (width, height) = decoder.read_header_info().map_err(broken)?.size();
    limits::check_image(width, height)?;
    let mut reader = decoder.read_info().map_err(broken)?;
    let mut samples = vec![0; reader.output_buffer_size().unwrap_or(0)];
    let frame = reader.next_frame(&mut samples).map_err(broken)?;
    let samples = &samples[..frame.buffer_size()];
    let bitmap = from_samples([frame.width, frame.height], samples, frame.color_type.samples());
    let is_animated = reader.info().animation_control.is_some_and(|all| all.num_frames > 1);
    let warning = "only the first frame of an animated PNG is read: save it as WebP or GIF";
    Ok(Decoded { warnings: Vec::from_iter(is_animated.then(|| warning.into())), ..bitmap.into() })
}

pub(super) fn jpeg_decoder(bytes: &[u8]) -> JpegDecoder<ZCursor<&[u8]>> {
    // Without strict mode, the missing part of a cut-off file comes out grey.
    let options = DecoderOptions::default()
        .set_strict_mode(true)
        .set_max_width(u16::MAX.into())
        .set_max_height(u16::MAX.into())
        .jpeg_set_out_colorspace(ColorSpace::RGB);
    JpegDecoder::new_with_options(ZCursor::new(bytes), options)
}

fn decode_jpeg(bytes: &[u8]) -> Result<Bitmap> {
    let broken = |error| Error::new(format!("broken JPEG: {}", format!("{error}").trim()));
    let mut decoder = jpeg_decoder(bytes);
    decoder.decode_headers().map_err(broken)?;
    let size = decoder.info().map_or([0, 0], |info| [info.width.into(), info.height.into()]);
    limits::check_image(size[0], size[1])?;
    let samples = decoder.decode().map_err(broken)?;
    if samples.len() != size[0] as usize * size[1] as usize * 3 {
        return Err(Error::new("this kind of JPEG is not read: save it as 8-bit RGB"));
    }
    Ok(exif::upright(from_samples(size, &samples, 3), decoder.exif().map(Vec::as_slice)))
}
