//! Rasterises shapes and outline glyphs into bitmaps, and caches those.

use hashbrown::HashMap;
use rustc_hash::FxBuildHasher;
use stagelet::backend::{Figure, Shading};
use stagelet::{Matrix, PixelRect};
use web_sys::ImageBitmap;

use super::bitmap::{BitmapMaker, CachedBitmap};
use super::{multiply, unpremultiply};

pub(super) trait FigureCache {
    /// The pixels of `area` that `figure` covers, in `tint` or in its gradient multiplied by that.
    fn bitmap(
        &mut self,
        figure: &Figure<'_>,
        area: PixelRect,
        tint: [u8; 3],
        maker: &mut BitmapMaker,
    ) -> Option<&ImageBitmap>;

    fn evict_unused(&mut self, maker: &BitmapMaker);
}

#[derive(Default)]
pub(super) struct FigureBitmaps(HashMap<Key, CachedBitmap, FxBuildHasher>);

/// All that decides a bitmap's pixels.
#[derive(PartialEq, Eq, Hash)]
struct Key {
    fingerprint: u64,
    matrix: [u32; 6],
    area: PixelRect,
    tint: [u8; 3],
}

impl FigureCache for FigureBitmaps {
    fn bitmap(
        &mut self,
        figure: &Figure<'_>,
        area: PixelRect,
        tint: [u8; 3],
        maker: &mut BitmapMaker,
    ) -> Option<&ImageBitmap> {
        // Rasterised at the origin, every figure with this key gives the same bits.
        let Matrix { a, b, c, d, tx, ty } = figure.matrix();
        let (tx, ty) = (tx - f32::from(area.left), ty - f32::from(area.top));
        let figure = figure.with_matrix(Matrix::new(a, b, c, d, tx, ty));
        let area = PixelRect::new(0, 0, area.width() as i16, area.height() as i16);

        let matrix = [a, b, c, d, tx, ty].map(f32::to_bits);
        let shading = figure.shading();
        let fingerprint = figure.fingerprint() ^ shading.map_or(0, |it| it.fingerprint());
        let key = Key { fingerprint, matrix, area, tint };
        let cached = self.0.entry(key).or_insert_with(|| {
            let pixels = match shading {
                Some(shading) => shade(&figure, &shading.untinted(), area, tint),
                None => rasterize(&figure, area, tint),
            };
            maker.cache(maker.scratch.bitmap(pixels.as_flattened(), area), area.area())
        });
        cached.get(maker)
    }

    fn evict_unused(&mut self, maker: &BitmapMaker) {
        self.0.retain(|_, bitmap| bitmap.is_in_use(maker));
    }
}

/// With straight alpha. `area` starts at the origin.
fn rasterize(figure: &Figure<'_>, area: PixelRect, [r, g, b]: [u8; 3]) -> Vec<[u8; 4]> {
    let mut pixels = vec![[r, g, b, 0]; area.area() as usize];
    figure.spans(area, &mut |block, coverage| {
        for row in block.top..block.bottom {
            let start = row as usize * area.width() as usize + block.left as usize;
            let run = pixels.iter_mut().skip(start).take(block.width() as usize);
            run.for_each(|pixel| pixel[3] = coverage);
        }
    });
    pixels
}

/// The same for a figure with a gradient.
fn shade(
    figure: &Figure<'_>,
    shading: &Shading<'_>,
    area: PixelRect,
    [r, g, b]: [u8; 3],
) -> Vec<[u8; 4]> {
    let mut pixels = vec![[0; 4]; area.area() as usize];
    figure.spans(area, &mut |block, coverage| {
        for row in block.top..block.bottom {
            let start = row as usize * area.width() as usize + block.left as usize;
            let Some(run) = pixels.get_mut(start..start + block.width() as usize) else { return };
            shading.row(block.left, row, run);
            for pixel in run {
                let ([red, green, blue], alpha) = unpremultiply(*pixel);
                *pixel = [
                    multiply(red, r),
                    multiply(green, g),
                    multiply(blue, b),
                    multiply(alpha, coverage),
                ];
            }
        }
    });
    pixels
}
