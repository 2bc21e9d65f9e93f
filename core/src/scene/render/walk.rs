use crate::draw::LAYERS;
use crate::geometry::PixelRect;
use crate::store::Link;

/// The state of a depth-first walk.
#[derive(Default)]
pub(super) struct Walk {
    /// The highest changed node on the path: all below it has changed too.
    pub(super) changed_from: Option<Link>,
    /// The box around what has been reported, and not yet added to its group's box.
    pub(super) pixels: PixelRect,
    /// The innermost layer on the path.
    pub(super) layer: Option<Link>,
}

impl Walk {
    #[inline(always)]
    pub(super) fn is_in_layer(&self) -> bool {
        LAYERS.is_used() && self.layer.is_some()
    }
}
