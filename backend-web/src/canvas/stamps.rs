//! Bitmaps that are ready to draw: a canvas can neither tint an image nor keep its filter from
//! reading the neighbours in an atlas.

use stagelet::art::{Format, Texture, TextureKey};
use stagelet::backend::{Figure, Scene};
use stagelet::{Matrix, PixelRect};
use web_sys::ImageBitmap;

use super::press::{CutOut, Press};
use super::straighten;
use crate::host::Host;

/// When the stamps cost more pixels than this, those that the last frame did not draw are let go.
const BUDGET: u32 = 16 << 20;
/// What any bitmap is taken to cost besides its pixels, which limits their number.
const OVERHEAD: u32 = 2048;

pub(super) struct Stamps {
    host: Host,
    press: Press,
    /// In the order of their keys.
    stamps: Vec<Stamp>,
    /// Where the last one was found, which is likely to be wanted again.
    recent: usize,
    frame: u32,
}

struct Stamp {
    key: Key,
    bitmap: Option<ImageBitmap>,
    cost: u32,
    drawn_in: u32,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Key {
    /// `None` for a figure.
    texture: Option<TextureKey>,
    /// All else that decides the pixels.
    details: [u32; 10],
}

impl Stamps {
    pub(super) fn new(host: Host) -> Option<Self> {
        Some(Self { host, press: Press::new()?, stamps: Vec::new(), recent: 0, frame: 0 })
    }

    #[inline]
    pub(super) fn of_texels(&mut self, texture: &Texture, cut: CutOut) -> Option<&ImageBitmap> {
        let key = Key::of_texels(texture, cut.area, pack(cut.tint, cut.density));
        self.find_or_make(key, cut.area.area() * cut.density * cut.density, &|stamps| {
            let whole = stamps.whole(texture)?;
            stamps.press.cut_out(&whole, cut)
        })
    }

    fn whole(&mut self, texture: &Texture) -> Option<ImageBitmap> {
        if texture.format() == Format::Png {
            return self.host.bitmap(texture.bytes());
        }
        let area = PixelRect::new(0, 0, texture.width() as i16, texture.height() as i16);
        let made = self.find_or_make(Key::of_texels(texture, area, 0), area.area(), &|stamps| {
            let mut pixels = stagelet_gpu::to_rgba(texture);
            for pixel in pixels.as_chunks_mut().0 {
                let ([r, g, b], alpha) = straighten(*pixel);
                *pixel = [r, g, b, alpha];
            }
            stamps.press.print(&pixels, area)
        });
        made.cloned()
    }

    /// The pixels of `area` that `figure` covers.
    pub(super) fn of_figure(
        &mut self,
        figure: &Figure<'_>,
        area: PixelRect,
        tint @ [r, g, b]: [u8; 3],
    ) -> Option<&ImageBitmap> {
        let (Matrix { a: xx, b: xy, c: yx, d: yy, tx, ty }, hash) =
            (figure.matrix(), figure.fingerprint());
        let (x, y) = (tx - f32::from(area.left), ty - f32::from(area.top));
        // Whichever figure with this key comes first, the stamp is the same to the last bit.
        let figure = figure.with_matrix(Matrix::new(xx, xy, yx, yy, x, y));
        let area = PixelRect::new(0, 0, area.width() as i16, area.height() as i16);
        let [xx, xy, yx, yy, x, y] = [xx, xy, yx, yy, x, y].map(f32::to_bits);
        let (size, tint) = (area.width() << 16 | area.height(), pack(tint, 1));
        let details = [size, tint, hash as u32, (hash >> 32) as u32, xx, xy, yx, yy, x, y];
        self.find_or_make(Key { texture: None, details }, area.area(), &|stamps| {
            let width = area.width() as usize;
            let mut pixels = vec![[r, g, b, 0]; area.area() as usize];
            figure.spans(area, &mut |block, coverage| {
                for row in block.top..block.bottom {
                    let start = row as usize * width + block.left as usize;
                    let run = pixels.iter_mut().skip(start).take(block.width() as usize);
                    run.for_each(|pixel| pixel[3] = coverage);
                }
            });
            stamps.press.print(pixels.as_flattened(), area)
        })
    }

    fn find_or_make(
        &mut self,
        key: Key,
        pixels: u32,
        make: &dyn Fn(&mut Self) -> Option<ImageBitmap>,
    ) -> Option<&ImageBitmap> {
        if self.stamps.get(self.recent).is_none_or(|stamp| stamp.key != key) {
            self.recent = self.search(&key).unwrap_or_else(|_| {
                let (bitmap, cost) = (make(self), pixels + OVERHEAD);
                // Making it may have added another.
                let (Ok(index) | Err(index)) = self.search(&key);
                self.stamps.insert(index, Stamp { key, bitmap, cost, drawn_in: 0 });
                index
            });
        }
        let stamp = self.stamps.get_mut(self.recent)?;
        stamp.drawn_in = self.frame;
        stamp.bitmap.as_ref()
    }

    fn search(&self, key: &Key) -> Result<usize, usize> {
        self.stamps.binary_search_by(|stamp| stamp.key.cmp(key))
    }

    /// Ends a frame: lets go of what came from freed textures, and keeps to the budget.
    pub(super) fn sweep(&mut self, scene: &Scene<'_>) {
        let cost = self.stamps.iter().fold(0, |sum, stamp| stamp.cost.saturating_add(sum));
        self.stamps.retain(|stamp| {
            (cost <= BUDGET || stamp.drawn_in == self.frame)
                && stamp.key.texture.is_none_or(|key| scene.has_texture(key))
        });
        self.frame = self.frame.wrapping_add(1);
    }

    pub(super) fn clear(&mut self) {
        self.stamps.clear();
    }
}

impl Key {
    #[inline]
    fn of_texels(texture: &Texture, area: PixelRect, finish: u32) -> Self {
        let PixelRect { left, top, right, bottom } = area;
        let (start, end) = ((left as u32) << 16 | top as u32, (right as u32) << 16 | bottom as u32);
        let details = [start, end, finish, texture.version(), 0, 0, 0, 0, 0, 0];
        Self { texture: Some(texture.key()), details }
    }
}

#[inline]
fn pack([r, g, b]: [u8; 3], density: u32) -> u32 {
    u32::from_le_bytes([r, g, b, density as u8])
}

impl Drop for Stamp {
    fn drop(&mut self) {
        // The collector doesn't know how much a bitmap holds, and would be in no hurry.
        if let Some(bitmap) = &self.bitmap {
            bitmap.close();
        }
    }
}
