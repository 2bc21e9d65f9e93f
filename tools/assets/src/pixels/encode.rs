use crate::error::{Error, Result};

/// A PNG of `samples`, whose format and compression are for `configure` to set.
pub(crate) fn encode_png(
    [width, height]: [u32; 2],
    samples: &[u8],
    configure: impl FnOnce(&mut png::Encoder<'_, &mut Vec<u8>>),
) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, width, height);
    configure(&mut encoder);
    let mut writer = encoder.write_header().map_err(Error::new)?;
    writer.write_image_data(samples).map_err(Error::new)?;
    writer.finish().map_err(Error::new)?;
    Ok(bytes)
}
