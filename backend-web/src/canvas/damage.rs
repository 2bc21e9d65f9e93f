//! The rows that a frame repaints.

use stagelet::PixelRect;
use stagelet::backend::{Figure, Painter, Quad, Scene, Tracker};

/// The box around all that changed.
pub(super) struct Damage(pub(super) PixelRect);

impl Damage {
    /// Whole rows, which cut through no turned quad. A browser draws a part differently from the
    /// whole: it filters and blends from the start of each row, and moves a smooth edge that it cuts.
    pub(super) fn rows(&self, scene: &Scene<'_>) -> PixelRect {
        let stage = scene.stage_pixels();
        let mut rows = Rows(PixelRect { top: self.0.top, bottom: self.0.bottom, ..stage });
        let mut settled = PixelRect::EMPTY;
        while !settled.contains(rows.0) {
            settled = rows.0;
            for item in scene.items(stage) {
                if item.bounds().overlaps(rows.0) && !rows.0.contains(item.bounds()) {
                    item.paint(&mut rows);
                }
            }
        }
        settled
    }
}

impl Painter for Damage {
    fn quad(&mut self, _: &Quad<'_>) {}

    fn figure(&mut self, _: &Figure<'_>) {}
}

impl Tracker for Damage {
    fn changed(&mut self, _: usize, before: PixelRect, after: PixelRect) {
        self.0 = self.0.union(before).union(after);
    }
}

/// Grows to hold each turned quad that it touches.
struct Rows(PixelRect);

impl Painter for Rows {
    fn quad(&mut self, quad: &Quad<'_>) {
        if !quad.matrix().is_axis_aligned() && quad.bounds().overlaps(self.0) {
            self.0 = self.0.union(quad.bounds());
        }
    }

    fn figure(&mut self, _: &Figure<'_>) {}
}
