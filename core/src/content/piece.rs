//! Pieces of an image that must meet with no seam.

use crate::art::Image;
use crate::draw::{Brush, Painter, Snap};
use crate::geometry::{Matrix, Point, nearest_whole};

/// Along one axis: the stretch of an image that shows, and the stretch of the node that it fills.
#[derive(Clone, Copy)]
pub(super) struct Band {
    pub(super) source: [f32; 2],
    pub(super) target: [f32; 2],
}

/// Paints the piece where two bands cross.
pub(super) fn paint(
    image: &Image,
    across: Band,
    down: Band,
    brush: &Brush<'_>,
    painter: &mut dyn Painter,
) {
    let ([x, right], [y, bottom]) = (across.source, down.source);
    let piece = image.crop((x, y, right - x, bottom - y));
    // Rounding could hand a pixel whose centre is on an edge to both neighbours, or to neither.
    // Edges between pixels leave no doubt.
    let upright = brush.to_pixels.is_axis_aligned();
    let corner = |column: usize, row: usize| {
        let at = brush.to_pixels.map_point((across.target[column], down.target[row]));
        if upright { -Point::new(nearest_whole(-at.x), nearest_whole(-at.y)) } else { at }
    };
    let origin = corner(0, 0);
    let u = (corner(1, 0) - origin) / piece.size().width;
    let v = (corner(0, 1) - origin) / piece.size().height;
    let to_pixels = Matrix::new(u.x, u.y, v.x, v.y, origin.x, origin.y);
    Brush { to_pixels, ..*brush }.image(&piece, Point::ZERO, Snap::Never, painter);
}
