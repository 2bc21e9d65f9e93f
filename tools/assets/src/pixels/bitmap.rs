use std::hash::{Hash, Hasher};

use crate::area::Area;

/// Rows of RGBA. Alpha is straight as decoded, and premultiplied from then on.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Bitmap {
    pub(crate) width: u32,
    pub(crate) height: u32,
    pub(crate) pixels: Vec<[u8; 4]>,
}

/// A derived one would write each pixel apart.
impl Hash for Bitmap {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.size(), self.pixels.as_flattened()).hash(state);
    }
}

impl Bitmap {
    pub(crate) fn from_fn(
        [width, height]: [u32; 2],
        mut pixel: impl FnMut(i32, i32) -> [u8; 4],
    ) -> Self {
        let mut pixels = Vec::with_capacity(width as usize * height as usize);
        for y in 0..height as i32 {
            pixels.extend((0..width as i32).map(|x| pixel(x, y)));
        }
        Self { width, height, pixels }
    }

    pub(crate) fn size(&self) -> [u32; 2] {
        [self.width, self.height]
    }

    pub(crate) fn area(&self) -> Area {
        Area::new([0, 0], self.size())
    }

    /// The pixel at a place; clear outside the bitmap.
    pub(crate) fn get(&self, x: i32, y: i32) -> [u8; 4] {
        let inside = (x as u32) < self.width && (y as u32) < self.height;
        if inside { self.pixels[y as usize * self.width as usize + x as usize] } else { [0; 4] }
    }

    pub(crate) fn cut(&self, area: Area) -> Self {
        Self::from_fn(area.size(), |x, y| self.get(area.x + x, area.y + y))
    }

    /// Undoes a quarter turn clockwise: the top right corner becomes the top left.
    pub(crate) fn turned_back(&self) -> Self {
        Self::from_fn([self.height, self.width], |x, y| self.get(self.width as i32 - 1 - y, x))
    }

    pub(crate) fn map(mut self, change: impl Fn([u8; 4]) -> [u8; 4]) -> Self {
        self.pixels.iter_mut().for_each(|pixel| *pixel = change(*pixel));
        self
    }

    pub(crate) fn premultiplied(self) -> Self {
        self.map(|[r, g, b, a]| {
            let scale = |c: u8| ((c as u16 * a as u16 + 127) / 255) as u8;
            [scale(r), scale(g), scale(b), a]
        })
    }

    /// Makes colours that were premultiplied elsewhere safe to blend: none exceeds its opacity.
    pub(crate) fn within_opacity(self) -> Self {
        self.map(|pixel| pixel.map(|channel| channel.min(pixel[3])))
    }

    /// The inverse of [`Self::premultiplied`], which gives these very bytes back.
    pub(crate) fn straight(self) -> Self {
        self.map(|[r, g, b, a]| {
            let alpha = a.max(1) as u16;
            let scale = |c: u8| ((c as u16 * 255 + alpha / 2) / alpha) as u8;
            [scale(r), scale(g), scale(b), a]
        })
    }

    pub(crate) fn is_opaque(&self) -> bool {
        self.pixels.iter().all(|pixel| pixel[3] == u8::MAX)
    }

    /// The ink and one clear pixel round it, so that a filtered edge fades as it did before.
    /// With nothing to show it is one pixel, so that no texture is ever empty.
    pub(crate) fn trimmed_area(&self) -> Area {
        self.ink().map_or(Area::new([0, 0], [1, 1]), |ink| ink.grown(1).intersect(self.area()))
    }

    /// The smallest area that holds every pixel that shows, if any does.
    pub(crate) fn ink(&self) -> Option<Area> {
        let rows = self.pixels.chunks(self.width.max(1) as usize).zip(0..);
        let inked = rows.filter_map(|(row, y)| {
            let left = row.iter().position(|pixel| pixel[3] != 0)?;
            let right = row.iter().rposition(|pixel| pixel[3] != 0)?;
            Some(Area::between([left as i32, y], [right as i32 + 1, y + 1]))
        });
        inked.reduce(Area::union)
    }
}
