use crate::geometry::{Point, Rect};

/// A point of the safe area, or of a parent's box.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Pin {
    /// The top left corner.
    TopLeft,
    /// The middle of the top edge.
    Top,
    /// The top right corner.
    TopRight,
    /// The middle of the left edge.
    Left,
    /// The middle.
    Center,
    /// The middle of the right edge.
    Right,
    /// The bottom left corner.
    BottomLeft,
    /// The middle of the bottom edge.
    Bottom,
    /// The bottom right corner.
    BottomRight,
}

impl Pin {
    /// This point of `area`.
    pub fn on(self, area: Rect) -> Point {
        let (row, column) = (self as u8 / 3, self as u8 % 3);
        area.point_at(f32::from(column) / 2.0, f32::from(row) / 2.0)
    }
}
