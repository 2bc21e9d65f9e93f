//! A small PNG of few colours, which a page shows until the true one has arrived.

use std::collections::HashMap;

use color_quant::NeuQuant;

use crate::error::Result;
use crate::pixels::{Bitmap, encode_png};

/// The quantiser learns from one pixel in this many.
const SAMPLING: i32 = 10;
/// The last entry of the palette, which is kept for what is clear.
const CLEAR: u8 = u8::MAX;

/// An indexed PNG of `straight`, whose colours are not premultiplied.
pub(super) fn encode(straight: &Bitmap) -> Result<Vec<u8>> {
    // With 5 bits a channel, neighbours are more often the same, which compresses better.
    let coarse = |value: u8| ((u16::from(value) * 31 + 127) / 255 * 255 / 31) as u8;
    let pixels = Vec::from_iter(straight.pixels.iter().map(|pixel| pixel.map(coarse)));
    let shown = Vec::from_iter(pixels.iter().copied().filter(|pixel| pixel[3] > 0));
    let quantiser = NeuQuant::new(SAMPLING, CLEAR.into(), shown.as_flattened());
    let mut known = HashMap::new();
    let index_of = |pixel: [u8; 4]| match pixel[3] {
        0 => CLEAR,
        _ => *known.entry(pixel).or_insert_with(|| quantiser.index_of(&pixel) as u8),
    };
    let indices = Vec::from_iter(pixels.iter().copied().map(index_of));

    let (mut colors, mut alphas) = (quantiser.color_map_rgb(), quantiser.color_map_alpha());
    colors.extend([0; 3]);
    alphas.push(0);
    // Nothing may show through what was opaque.
    for (_, &index) in known.iter().filter(|(pixel, _)| pixel[3] == u8::MAX) {
        alphas[usize::from(index)] = u8::MAX;
    }

    encode_png(straight.size(), &indices, |encoder| {
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_palette(colors);
        encoder.set_trns(alphas);
        encoder.set_compression(png::Compression::High);
        encoder.set_filter(png::Filter::NoFilter);
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shown(bitmap: &Bitmap) -> Vec<[u8; 4]> {
        let mut decoder = png::Decoder::new(std::io::Cursor::new(encode(bitmap).unwrap()));
        decoder.set_transformations(png::Transformations::EXPAND);
        let mut pixels = vec![[0; 4]; bitmap.pixels.len()];
        decoder.read_info().unwrap().next_frame(pixels.as_flattened_mut()).unwrap();
        pixels
    }

    #[test]
    fn colours_are_near_and_what_is_clear_or_opaque_stays_so() {
        let alpha = |y: i32| [0, 128, 255, 255][y as usize / 64];
        let bitmap = Bitmap::from_fn([256, 256], |x, y| [x as u8, 90, 255 - x as u8, alpha(y)]);
        for (true_color, color) in bitmap.pixels.iter().zip(shown(&bitmap)) {
            assert!(true_color[3] == 128 || color[3] == true_color[3], "{color:?}");
            let is_near = true_color.iter().zip(color).all(|(a, b)| a.abs_diff(b) <= 16);
            assert!(true_color[3] == 0 || is_near, "{color:?} stands for {true_color:?}");
        }
    }

    #[test]
    fn a_page_may_be_tiny_or_empty() {
        assert_eq!(shown(&Bitmap::from_fn([2, 1], |_, _| [0; 4])), [[0; 4]; 2]);
        assert_eq!(shown(&Bitmap::from_fn([1, 1], |_, _| [255; 4]))[0][3], 255);
    }
}
