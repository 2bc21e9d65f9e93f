use super::piece::{self, Band};
use super::sprite::{bounds_of, texel_overflow};
use super::{Canvas, Content, Fields};
use crate::art::Image;
use crate::geometry::{Point, Rect, Size};

/// Tiles are drawn at least this many pixels apart, so that the screen bounds their number.
const MIN_PIXELS: f32 = 2.0;

/// An image repeated over a rectangle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Tiled {
    pub(super) image: Image,
    pub(super) size: Size,
    pub(super) offset: Point,
}

impl Content for Tiled {
    fn fields(&mut self, fields: &mut Fields<'_>) {
        fields.image(&mut self.image).size(&mut self.size).point(&mut self.offset);
    }

    fn bounds(&self) -> Rect {
        bounds_of(self.size)
    }

    fn overflow(&self) -> f32 {
        texel_overflow(self.image.size())
    }

    fn paint(&self, Canvas { brush, painter, .. }: &mut Canvas<'_>) {
        let size = self.bounds().size();
        let Some((visible, back)) = brush.visible_area().zip(brush.to_pixels.inverse()) else {
            return;
        };
        let (tile, pixels) = (self.image.size(), brush.clip.bounds());
        // No fewer than can show, even where rounding makes nonsense of `visible`.
        let most = (pixels.width() + pixels.height()) as usize + 4;
        let across = Axis::new(tile.width, size.width, self.offset.x, [back.a, back.c]);
        let down = Axis::new(tile.height, size.height, self.offset.y, [back.b, back.d]);
        let columns = across.bands(visible.x, visible.right()).take(most);
        for row in down.bands(visible.y, visible.bottom()).take(most) {
            for column in columns.clone() {
                piece::paint(&self.image, column, row, brush, *painter);
            }
        }
    }
}

/// The pattern along x or along y.
#[derive(Clone, Copy)]
struct Axis {
    tile: f32,
    period: f32,
    /// Where the first tile starts: at the node's edge, or less than a period before it.
    first: f32,
    length: f32,
}

impl Axis {
    /// `steps` are how far along the axis a pixel to the right, and a pixel down, lead.
    fn new(tile: f32, length: f32, offset: f32, steps: [f32; 2]) -> Self {
        let least = steps[0].abs().max(steps[1].abs()) * MIN_PIXELS;
        let period = if least > tile * 1.001 { least } else { tile };
        let phase = libm::fmodf(offset, period);
        Self { tile, period, first: if phase > 0.0 { phase - period } else { phase }, length }
    }

    /// The tiles that touch `from..to`, cut to the node's box.
    fn bands(self, from: f32, to: f32) -> impl Iterator<Item = Band> + Clone {
        let Self { tile, period, first, length } = self;
        let index = |at: f32| ((at.min(length) - first) / period) as u32;
        (index(from)..index(to).saturating_add(1)).map(move |index| {
            let [start, end] = [index, index + 1].map(|index| first + index as f32 * period);
            let cut = [(-start).max(0.0), (end - length).max(0.0)].map(|it| it * tile / period);
            Band { source: [cut[0], tile - cut[1]], target: [start.max(0.0), end.min(length)] }
        })
    }
}
