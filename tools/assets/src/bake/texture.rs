use std::cmp;

use super::preview;
use crate::error::Result;
use crate::pixels::{Bitmap, decode_png, encode_png};

/// The pixel format of art baked for a panel. Match the renderer's, and art is copied as it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum PanelFormat {
    /// 5, 6 and 5 bits, high byte first, as SPI panels take it.
    Rgb565Be,
    /// 5, 6 and 5 bits, low byte first.
    Rgb565Le,
    /// A byte of grey, for grey and 1-bit panels.
    Gray8,
    /// A byte each of red, green, blue and opacity, for 24-bit and 32-bit panels.
    Rgba8,
}

/// The parts of a `stagelet::art::Texture`.
#[derive(Default)]
pub(crate) struct Texture {
    pub(crate) size: [u32; 2],
    /// The name of a variant of `stagelet::art::Format`.
    pub(crate) format: &'static str,
    pub(crate) bytes: Vec<u8>,
    pub(crate) alpha_plane: Vec<u8>,
    pub(crate) runs: Vec<[u16; 4]>,
    pub(crate) opaque: bool,
    pub(crate) snapped: bool,
    /// In a baking of tiers, it is needed where there are more than this many pixels to a unit.
    pub(crate) tier: Option<f32>,
    /// A smaller PNG with fewer colours, or nothing.
    pub(crate) preview: Vec<u8>,
}

impl Texture {
    fn new(bitmap: &Bitmap, format: &'static str, bytes: Vec<u8>) -> Self {
        Self { size: bitmap.size(), format, bytes, opaque: bitmap.is_opaque(), ..Self::default() }
    }

    pub(super) fn rgba(bitmap: &Bitmap) -> Self {
        Self::new(bitmap, "Rgba8", bitmap.pixels.as_flattened().to_vec())
    }

    pub(super) fn mask(bitmap: &Bitmap) -> Self {
        Self::new(bitmap, "Alpha8", alphas(bitmap))
    }

    pub(crate) fn png(bitmap: Bitmap) -> Result<Self> {
        let bitmap = bitmap.straight();
        Ok(Self::new(&bitmap, "Png", encode(&bitmap, None)?))
    }

    /// Takes twice as long as [`png`](Self::png) in a release build. Art of few colours is often a
    /// quarter smaller with no filter.
    pub(super) fn smallest_png(bitmap: Bitmap) -> Result<Self> {
        let bitmap = bitmap.straight();
        let mut bytes = encode(&bitmap, None)?;
        if is_release() {
            bytes = cmp::min_by_key(bytes, encode(&bitmap, Some(png::Filter::NoFilter))?, Vec::len);
        }
        Ok(Self::new(&bitmap, "Png", bytes))
    }

    /// Gives a PNG its preview.
    pub(super) fn add_preview(&mut self) -> Result<()> {
        self.preview = preview::encode(&decode_png(&self.bytes)?.bitmap)?;
        Ok(())
    }

    pub(crate) fn panel(bitmap: &Bitmap, format: PanelFormat) -> Self {
        let pixels = bitmap.pixels.iter().copied();
        let words =
            |order: fn(u16) -> [u8; 2]| pixels.clone().map(rgb565).flat_map(order).collect();
        let mut texture = match format {
            PanelFormat::Rgb565Be => Self::new(bitmap, "Rgb565Be", words(u16::to_be_bytes)),
            PanelFormat::Rgb565Le => Self::new(bitmap, "Rgb565Le", words(u16::to_le_bytes)),
            PanelFormat::Gray8 => Self::new(bitmap, "Gray8", pixels.map(grey).collect()),
            PanelFormat::Rgba8 => Self::rgba(bitmap),
        };
        if !texture.opaque {
            let alphas = alphas(bitmap);
            texture.runs = alphas.chunks(bitmap.width as usize).map(row_runs).collect();
            if format != PanelFormat::Rgba8 {
                texture.alpha_plane = alphas;
            }
        }
        texture
    }
}

fn is_release() -> bool {
    std::env::var_os("PROFILE").is_some_and(|profile| profile == "release")
}

fn encode(straight: &Bitmap, filter: Option<png::Filter>) -> Result<Vec<u8>> {
    encode_png(straight.size(), straight.pixels.as_flattened(), |encoder| {
        encoder.set_color(png::ColorType::Rgba);
        encoder.set_compression(match is_release() {
            true => png::Compression::High,
            false => png::Compression::Fast,
        });
        filter.into_iter().for_each(|filter| encoder.set_filter(filter));
    })
}

fn alphas(bitmap: &Bitmap) -> Vec<u8> {
    bitmap.pixels.iter().map(|pixel| pixel[3]).collect()
}

/// The nearest colour that is still no brighter than its opacity, so that blending can't overflow.
fn rgb565([r, g, b, a]: [u8; 4]) -> u16 {
    let level = |value: u8, most: u16| {
        ((u16::from(value) * most + 127) / 255).min(u16::from(a) * most / 255)
    };
    level(r, 31) << 11 | level(g, 63) << 5 | level(b, 31)
}

/// Luma by the weights of BT.601.
fn grey([r, g, b, _]: [u8; 4]) -> u8 {
    ((77 * u16::from(r) + 150 * u16::from(g) + 29 * u16::from(b) + 128) >> 8) as u8
}

/// Where what shows starts, where its longest opaque run starts and ends, and where it ends.
fn row_runs(alphas: &[u8]) -> [u16; 4] {
    let Some(start) = alphas.iter().position(|&alpha| alpha != 0) else { return [0; 4] };
    let end = alphas.iter().rposition(|&alpha| alpha != 0).map_or(start, |last| last + 1);
    let (mut longest, mut at) = (start..start, 0);
    for run in alphas.split(|&alpha| alpha != u8::MAX) {
        if run.len() > longest.len() {
            longest = at..at + run.len();
        }
        at += run.len() + 1;
    }
    [start, longest.start, longest.end, end].map(|column| column as u16)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_preview_keeps_a_translucent_colour() {
        let color = [200, 100, 40, 128];
        let mut texture =
            Texture::png(Bitmap::from_fn([64; 2], |_, _| color).premultiplied()).unwrap();
        texture.add_preview().unwrap();
        let shown = decode_png(&texture.preview).unwrap().bitmap.get(9, 9);
        assert!(shown.iter().zip(color).all(|(a, b)| a.abs_diff(b) <= 8), "{shown:?}");
    }

    #[test]
    fn runs_mark_what_shows_and_the_longest_opaque_part() {
        assert_eq!(row_runs(&[0, 9, 255, 9, 255, 255, 1, 0]), [1, 4, 6, 7]);
        assert_eq!(row_runs(&[0, 9, 9]), [1, 1, 1, 3]);
        assert_eq!(row_runs(&[255, 255]), [0, 0, 2, 2]);
        assert_eq!(row_runs(&[0, 0]), [0; 4]);
    }

    #[test]
    fn rgb565_is_never_brighter_than_its_opacity() {
        for alpha in 0..=255 {
            let word = rgb565([alpha; 4]);
            let (red, green) = (word >> 11, word >> 5 & 63);
            assert!((red << 3 | red >> 2).max(green << 2 | green >> 4) <= alpha.into());
        }
        assert_eq!(rgb565([255, 128, 0, 255]), 0xfc00);
    }

    #[test]
    fn a_png_page_premultiplies_back_to_the_same_bytes() {
        let all = Bitmap::from_fn([256, 256], |x, y| [x.min(y) as u8, 0, y as u8, y as u8]);
        assert!(all.clone().straight().premultiplied() == all);
    }
}
