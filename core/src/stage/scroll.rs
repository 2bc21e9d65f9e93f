//! Keeps scroll rectangles within their content.

use super::{Call, NodeMut, Stage};
use crate::error::Error;
use crate::feature::Feature;
use crate::tree::Options;

static CLAMPED_SCROLLS: Feature = Feature::new();

impl NodeMut<'_, '_> {
    /// Sets whether its scroll rectangle is pulled back when that lies past the right or bottom end
    /// of its [content](crate::Stage::content_bounds), as after a list has lost rows. That happens
    /// in the first frame in which it and its descendants have no tween that is going to end. It
    /// takes one of the [options](crate::Pool::Options).
    pub fn set_scroll_clamped(&mut self, clamped: bool) -> Result<&mut Self, Error> {
        CLAMPED_SCROLLS.mark_used();
        let changed = self.tree.options_mut(self.link).map(|it| it.clamps_scroll = clamped);
        self.check(Call::set_scroll_clamped, changed)
    }
}

impl Stage<'_> {
    pub(crate) fn clamp_scrolls(&mut self) {
        let Self { tree, animator, .. } = self;
        for index in (0..tree.options.len()).filter(|_| CLAMPED_SCROLLS.is_used()) {
            let Options { node, clamps_scroll, .. } = tree.options[index];
            let window = tree.fields(&tree.nodes[node]).scroll_rect().filter(|_| clamps_scroll);
            if let Some(window) = window
                && let corner = tree.reader().scroll_within(node, window)
                && corner != window.origin()
                && !animator.is_settling(tree, node)
            {
                _ = tree.update(node, &|fields| fields.set_scroll(corner));
            }
        }
    }
}
