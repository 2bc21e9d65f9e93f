use super::piece::{self, Band};
use super::sprite::{bounds_of, texel_overflow};
use super::{Canvas, Content, Fields};
use crate::art::Image;
use crate::fnv::Fnv;
use crate::geometry::{Insets, Matrix, Rect, Size, nearest_whole};

/// An image whose middle stretches while its corners keep their size.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct NineSlice {
    pub(super) image: Image,
    /// `None` for the image's own, whichever image it comes to show.
    pub(super) borders: Option<Insets>,
    pub(super) size: Size,
}

impl NineSlice {
    fn borders(&self) -> Insets {
        self.borders.unwrap_or(self.image.borders())
    }

    pub(super) fn hash(&self, hash: &mut Fnv) {
        let Insets { top, right, bottom, left } = self.borders();
        hash.numbers(&[top, right, bottom, left]);
    }
}

impl Content for NineSlice {
    fn fields(&mut self, fields: &mut Fields<'_>) {
        fields.image(&mut self.image).size(&mut self.size);
    }

    fn bounds(&self) -> Rect {
        bounds_of(self.size)
    }

    fn overflow(&self) -> f32 {
        texel_overflow(self.size)
    }

    fn paint(&self, Canvas { brush, painter, .. }: &mut Canvas<'_>) {
        let (Insets { top, right, bottom, left }, size) = (self.borders(), self.bounds().size());
        let source = self.image.size();
        let Matrix { a, b, c, d, .. } = brush.to_pixels;
        let pixels = |step: f32| brush.to_pixels.is_axis_aligned().then_some(step.abs());
        let columns = bands([left, right], source.width, size.width, pixels(a + b));
        for down in bands([top, bottom], source.height, size.height, pixels(c + d)) {
            for across in columns {
                piece::paint(&self.image, across, down, brush, *painter);
            }
        }
    }
}

/// The two borders and the middle, along an axis where the image is `source` long. `pixels` is the
/// length of a unit, if the node is upright.
fn bands(borders: [f32; 2], source: f32, target: f32, pixels: Option<f32>) -> [Band; 3] {
    let borders = borders.map(|it| if it > 0.0 && it.is_finite() { it.min(source) } else { 0.0 });
    let [start, end] = fitted(borders, source);
    // Each edge goes to a pixel's. Only a border of whole pixels then keeps its width as it moves.
    let whole = |border: f32| pixels.map_or(border, |unit| nearest_whole(border * unit) / unit);
    let [to_start, to_end] = fitted([whole(start), whole(end)], target);
    // Borders that meet leave no middle to stretch, so a sliver from where they meet serves.
    let middle = if source - end - start > source / 4096.0 {
        [start, source - end]
    } else {
        [(start - 0.5).max(0.0), (start + 0.5).min(source)]
    };
    let far = (target - to_end).max(to_start);
    [
        Band { source: [0.0, start], target: [0.0, to_start] },
        Band { source: middle, target: [to_start, far] },
        Band { source: [source - end, source], target: [far, target] },
    ]
}

fn fitted([start, end]: [f32; 2], room: f32) -> [f32; 2] {
    let shrink = if start + end > room { room / (start + end) } else { 1.0 };
    [start * shrink, end * shrink]
}
