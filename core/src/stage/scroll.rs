//! Keeps scroll rectangles within their content.

use super::{Call, NodeMut, Stage};
use crate::error::Error;
use crate::feature::Feature;
use crate::scene::Options;

static CLAMPED_SCROLLS: Feature = Feature::new();

impl NodeMut<'_, '_> {
    /// Sets whether its scroll rectangle is pulled back when that lies past the right or bottom end
    /// of its [content](crate::Stage::content_bounds), as after a list has lost rows. That happens
    /// in the first frame in which it and its descendants have no tween that is going to end. It
    /// takes one of the [options](crate::Pool::Options).
    ///
    /// # Errors
    ///
    /// [`Error::Full`] if the [options](crate::Pool::Options) have no room.
    pub fn set_scroll_clamped(&mut self, clamped: bool) -> Result<&mut Self, Error> {
        CLAMPED_SCROLLS.mark_used();
        let changed = self.graph.options_mut(self.link).map(|it| it.clamps_scroll = clamped);
        self.check(Call::set_scroll_clamped, changed)
    }
}

impl Stage<'_> {
    pub(crate) fn clamp_scrolls(&mut self) {
        let Self { graph, animator, .. } = self;
        for index in
            (0..graph.resources().all_options().len()).filter(|_| CLAMPED_SCROLLS.is_used())
        {
            let Options { node, clamps_scroll, .. } = graph.resources().all_options()[index];
            let window = graph.node(node).scroll_rect().filter(|_| clamps_scroll);
            if let Some(window) = window
                && let corner = graph.reader().scroll_within(node, window)
                && corner != window.origin()
                && !animator.is_settling(graph, node)
            {
                _ = graph.update(node, &|fields| fields.set_scroll(corner));
            }
        }
    }
}
