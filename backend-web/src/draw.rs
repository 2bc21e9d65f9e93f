//! What each renderer does for a session.

use stagelet::{PixelRect, Stage, Stats};

pub(crate) trait Draw {
    /// Redraws the canvas and returns the frame's statistics, unless nothing has changed.
    fn draw(&mut self, stage: &mut Stage<'_>) -> Option<Stats>;

    /// Makes the next frame redraw everything, when an image has been decoded or the context
    /// restored.
    fn reset(&mut self, context_was_lost: bool);
}

pub(crate) fn stats(draw_calls: u32, painted: PixelRect) -> Stats {
    let mut stats = Stats::default();
    (stats.batches, stats.damage_bounds, stats.damaged_pixels) =
        (draw_calls, painted, painted.area());
    stats
}
