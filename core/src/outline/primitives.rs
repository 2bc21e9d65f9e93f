//! The shapes that may be drawn in closed form or from edges.

use crate::geometry::{Angle, Rect, Size};

/// A rectangle whose corners are quarters of an ellipse. Ellipses and circles are all corner.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct RoundedBox {
    pub(crate) rect: Rect,
    pub(crate) radii: Size,
}

impl RoundedBox {
    /// Whether its stroke is the space between two such boxes, which is not so of an ellipse's.
    pub(crate) fn has_even_corners(self) -> bool {
        self.radii.width == self.radii.height
    }
}

/// Around the origin. Its angles are finite, in degrees, and clockwise from the x axis.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Arc {
    pub(crate) radius: f32,
    pub(crate) start: f32,
    pub(crate) sweep: f32,
}

impl Arc {
    /// Its start, within a turn of zero, and its sweep, of a turn at most.
    pub(super) fn angles(self) -> (f32, f32) {
        (Angle::degrees(self.start).within_a_turn(), self.sweep.clamp(-360.0, 360.0))
    }
}
