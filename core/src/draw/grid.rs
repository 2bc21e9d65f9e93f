//! The grid that triangles' corners lie on.

/// Corners are put on a grid of this many to a pixel, as a GPU puts them.
pub(super) const SUBPIXELS: i32 = 16;

/// In sixteenths of a pixel.
pub(super) type GridPoint = [i32; 2];

/// Positive if they run clockwise on screen.
pub(super) fn double_area([[x, y], b, c]: [GridPoint; 3]) -> i64 {
    i64::from(b[0] - x) * i64::from(c[1] - y) - i64::from(b[1] - y) * i64::from(c[0] - x)
}
