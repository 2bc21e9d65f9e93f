use stagelet::PixelRect;
use stagelet::backend::Revision;

use crate::raster::Decoder;
use crate::windows::{Grid, Windows};

/// The part of a renderer whose type does not depend on its capacity.
#[derive(Debug)]
pub(crate) struct State {
    pub(crate) grid: Grid,
    pub(crate) decoder: Option<Decoder>,
    pub(crate) screen: PixelRect,
    pub(crate) revision: Revision,
    pub(crate) windows: Windows,
    /// An area to add to the dirty rectangles at the next update.
    pub(crate) invalid: PixelRect,
    /// What has been painted since the last update began.
    pub(crate) painted: Painted,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Painted {
    pub(crate) strips: u32,
    pub(crate) pixels: u32,
    pub(crate) bounds: PixelRect,
    /// The effects and rendered images that there was no memory for.
    pub(crate) left_out: u32,
}

impl Painted {
    pub(crate) const NOTHING: Self =
        Self { strips: 0, pixels: 0, bounds: PixelRect::EMPTY, left_out: 0 };

    pub(crate) fn leave_out(&mut self, count: u32) {
        self.left_out = self.left_out.saturating_add(count);
    }

    pub(crate) fn add(&mut self, strip: PixelRect) {
        self.strips += 1;
        self.pixels += strip.area();
        self.bounds = self.bounds.union(strip);
    }
}
