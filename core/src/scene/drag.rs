use crate::feature::Feature;

pub(crate) static DRAGS: Feature = Feature::new();

/// What dragging a node does, besides telling the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Drag {
    /// The node follows the pointer.
    Free,
    /// The node follows along its parent's x axis.
    Horizontal,
    /// The node follows along its parent's y axis.
    Vertical,
    /// The node stays, for swipes and for games that move it themselves.
    Report,
}

bitflags::bitflags! {
    /// Ways that a pointer can move, for [`Node::drag_directions`](crate::Node::drag_directions).
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
    pub struct Directions: u8 {
        /// Towards less x.
        const LEFT = 1;
        /// Towards more x.
        const RIGHT = 1 << 1;
        /// Towards less y.
        const UP = 1 << 2;
        /// Towards more y.
        const DOWN = 1 << 3;
        /// Left and right.
        const HORIZONTAL = Self::LEFT.bits() | Self::RIGHT.bits();
        /// Up and down.
        const VERTICAL = Self::UP.bits() | Self::DOWN.bits();
    }
}
