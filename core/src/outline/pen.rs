//! What a stroker is given, and where its edges go.

use super::cull::CullBox;
use super::rasterizer::{Rasterizer, rasterize};
use super::subpixel::to_pixel;
use super::{Spans, inverse_sqrt};
use crate::geometry::{Matrix, PixelRect, Point};

/// Turns chains of straight lines, in the path's own space, into edges.
pub(super) trait Pen {
    fn begin(&mut self, at: Point, canvas: &Canvas<'_, '_>);
    fn line_to(&mut self, to: Point, canvas: &mut Canvas<'_, '_>);
    fn finish(&mut self, closed: bool, canvas: &mut Canvas<'_, '_>);
}

/// Where a pen's edges go.
pub(super) struct Canvas<'r, 's> {
    to_pixels: Matrix,
    pub(super) cull_box: CullBox,
    pub(super) rasterizer: &'r mut Rasterizer<'s>,
}

/// Reports the coverage in `area` of the edges that `draw` adds, once for each pass. It draws within
/// `reach` of the points that it culls by, in the path's units.
#[inline(never)]
pub(super) fn rasterize_near(
    reach: f32,
    to_pixels: Matrix,
    area: PixelRect,
    spans: Spans<'_>,
    draw: &mut dyn FnMut(&mut Canvas<'_, '_>),
) {
    let margin = reach * magnification(to_pixels) + 1.0;
    rasterize(area, spans, &mut |rasterizer| {
        let cull_box = CullBox::new(rasterizer.window(), margin);
        draw(&mut Canvas { to_pixels, cull_box, rasterizer });
    });
}

impl Canvas<'_, '_> {
    /// Maps a point of the path.
    pub(super) fn to_pixel(&self, point: Point) -> Point {
        to_pixel(&self.to_pixels, point)
    }

    /// The [outcode](CullBox::outcode) of a point of the path.
    pub(super) fn outcode(&self, point: Point) -> u8 {
        self.cull_box.outcode(self.to_pixel(point))
    }
}

/// The most that `matrix` lengthens anything, or up to √2 times that if it skews.
pub(super) fn magnification(matrix: Matrix) -> f32 {
    let (across, down) = (Point::new(matrix.a, matrix.b), Point::new(matrix.c, matrix.d));
    let squared = across.dot(across).max(down.dot(down)) + across.dot(down).abs();
    squared * inverse_sqrt(squared)
}
