//! Damage for a shape of which only the [`Progress`] has changed.

use super::refresh::PixelBoundsPainter;
use super::walk::Walk;
use crate::content::Progress;
use crate::draw::Tracker;
use crate::geometry::PixelRect;
use crate::outline::Damage;
use crate::scene::kind::Reported;
use crate::scene::{Marks, NodeKind, SceneGraph};
use crate::store::Link;

impl SceneGraph<'_> {
    /// Has the next refresh report the difference from `before`, or from what an earlier edit found.
    #[inline(never)]
    pub(in crate::scene) fn mark_progressed(&mut self, link: Link, before: Progress) {
        let slot = &mut self.hierarchy[link];
        if let NodeKind::Content(_, reported) = &mut slot.properties.kind
            && !slot.marks.contains(Marks::PROGRESSED)
        {
            *reported = Reported(Some(before));
        }
        self.mark(link, Marks::PROGRESSED);
    }

    /// Like [`report`](Self::report), for a shown node whose state and box are as they were.
    #[inline(never)]
    pub(super) fn report_progress(&mut self, link: Link, walk: &Walk, tracker: &mut impl Tracker) {
        tracker.changing(link.index());
        let own = if walk.is_in_layer() {
            self.revise_layers(link, true, walk);
            self.paint_for(link, tracker)
        } else {
            let mut painter = PixelBoundsPainter::new(tracker);
            self.paint_dyn(link, self.view.stage_pixels, &mut painter);
            painter.bounds
        };
        if own.is_empty() {
            return;
        }
        let on_screen = |pixels: PixelRect| {
            if walk.is_in_layer() { self.on_screen(pixels, walk.layer) } else { pixels }
        };
        let bounds = on_screen(own);
        match &mut self.progress_damage(link) {
            Some(damage) => {
                let parts = damage.map(|part| on_screen(part.intersection(own)));
                tracker.changed_in_part(link.index(), bounds, parts);
            }
            None => tracker.changed(link.index(), bounds, bounds),
        }
    }

    #[inline(never)]
    fn progress_damage(&self, link: Link) -> Option<Damage> {
        let node = self.node(link);
        let NodeKind::Content(_, Reported(before)) = node.properties.kind else { return None };
        let to_pixels = self.brush(link, self.view.stage_pixels).to_pixels;
        node.shape()?.damage(self.resources.bytes_of(node.content?), before?, to_pixels)
    }
}
