//! The colours that a quad may have at a pixel.

extern crate std;

use alloc::collections::BTreeMap;
use alloc::vec;
use alloc::vec::Vec;

use stagelet::art::{Format, Texture, TextureKey};
use stagelet::backend::Quad;
use stagelet::{Color, Filter, Matrix, PixelRect, Point};

use super::{Rgba, SUBPIXEL};

/// Each texture's premultiplied texels.
#[derive(Default)]
pub(super) struct Textures(BTreeMap<TextureKey, Vec<u8>>);

impl Textures {
    pub(super) fn sampler(&mut self, quad: &Quad<'_>) -> Sampler<'_> {
        let origin = quad.texels().origin();
        let to_texels = quad.matrix().inverse().expect("a quad's matrix is not singular");
        let image = quad.texture().map(|texture| {
            let rgba = self.0.entry(texture.key()).or_insert_with(|| decode(texture));
            (rgba.as_chunks().0, usize::from(texture.width()))
        });
        Sampler {
            image,
            bounds: quad.texel_bounds(),
            to_texels: to_texels.then(Matrix::translate(origin.x, origin.y)),
            filter: quad.filter(),
            color: fractions(quad.color()),
        }
    }
}

fn decode(texture: &Texture) -> Vec<u8> {
    const SOUND: &str = "the set's PNG is sound, and RGBA";
    if texture.format() != Format::Png {
        return stagelet_gpu::to_rgba(texture);
    }
    let decoder = png::Decoder::new(std::io::Cursor::new(texture.bytes()));
    let mut rgba = vec![[0; 4]; usize::from(texture.width()) * usize::from(texture.height())];
    decoder.read_info().expect(SOUND).next_frame(rgba.as_flattened_mut()).expect(SOUND);
    rgba.into_iter().flat_map(|[r, g, b, a]| Color::rgba(r, g, b, a).premultiplied()).collect()
}

pub(super) struct Sampler<'a> {
    /// The texels and the number in a row, unless it is plain colour.
    image: Option<(&'a [[u8; 4]], usize)>,
    bounds: PixelRect,
    to_texels: Matrix,
    filter: Filter,
    color: Rgba,
}

impl Sampler<'_> {
    /// Whether the pixel with this centre may show more than one texel.
    pub(super) fn is_in_doubt(&self, centre: Point) -> bool {
        self.image.is_some() && self.filter == Filter::Nearest && {
            let [first, last] = self.near(centre);
            first != last
        }
    }

    pub(super) fn colors(&self, centre: Point) -> [Rgba; 4] {
        if self.filter == Filter::Nearest {
            let [(left, top), (right, bottom)] = self.near(centre);
            return [(left, top), (right, top), (left, bottom), (right, bottom)]
                .map(|(x, y)| self.texel(x, y));
        }
        let at = self.to_texels.map_point(centre) - Point::new(0.5, 0.5);
        let (x, y) = floor(at);
        let row = |y| mix(self.texel(x, y), self.texel(x + 1, y), at.x - x as f32);
        [mix(row(y), row(y + 1), at.y - y as f32); 4]
    }

    /// The first and the last texel that are within [`SUBPIXEL`] of a pixel's centre.
    fn near(&self, centre: Point) -> [(i32, i32); 2] {
        let (at, Matrix { a, b, c, d, .. }) = (self.to_texels.map_point(centre), self.to_texels);
        let reach = Point::new(Point::new(a, c).length(), Point::new(b, d).length()) * SUBPIXEL;
        [floor(at - reach), floor(at + reach)]
    }

    fn texel(&self, x: i32, y: i32) -> Rgba {
        let Some((texels, stride)) = self.image else { return self.color };
        let PixelRect { left, top, right, bottom } = self.bounds;
        let within =
            |at: i32, start: i16, end: i16| at.clamp(start.into(), (end - 1).into()) as usize;
        let texel = fractions(texels[within(y, top, bottom) * stride + within(x, left, right)]);
        core::array::from_fn(|channel| texel[channel] * self.color[channel])
    }
}

fn floor(point: Point) -> (i32, i32) {
    (point.x.floor() as i32, point.y.floor() as i32)
}

fn fractions(rgba: [u8; 4]) -> Rgba {
    rgba.map(|level| f32::from(level) / 255.0)
}

fn mix(from: Rgba, to: Rgba, weight: f32) -> Rgba {
    core::array::from_fn(|channel| from[channel] + (to[channel] - from[channel]) * weight)
}
