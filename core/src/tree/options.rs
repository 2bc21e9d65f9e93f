//! Settings that few nodes have, kept apart so that the rest don't pay for them.

use super::{Marks, Tree};
use crate::error::{Error, Pool};
use crate::geometry::Rect;
use crate::store::Link;
use crate::unit::Rate;

#[derive(Clone, Copy)]
pub(crate) struct Options {
    pub(crate) node: Link,
    pub(crate) drag_bounds: Option<Rect>,
    pub(crate) time_scale: Rate,
    pub(crate) clamps_scroll: bool,
}

impl Options {
    pub(super) const fn of(node: Link) -> Self {
        Self { node, drag_bounds: None, time_scale: Rate::NORMAL, clamps_scroll: false }
    }
}

impl Tree<'_> {
    pub(crate) fn options(&self, link: Link) -> Options {
        self.options_index(link).map_or(Options::of(link), |index| self.options[index])
    }

    /// The node keeps its entry for as long as it lives, so only the first call can fail.
    pub(crate) fn options_mut(&mut self, link: Link) -> Result<&mut Options, Error> {
        let index = self.options_index(link).unwrap_or(self.options.len());
        if index == self.options.len() {
            self.options.push(Options::of(link)).ok_or(Error::Full(Pool::Options))?;
            self.most_options = self.most_options.max(index + 1);
            self.nodes[link].marks.set(Marks::HAS_OPTIONS, true);
        }
        Ok(&mut self.options[index])
    }

    pub(super) fn remove_options(&mut self, link: Link) {
        if let (Some(index), Some(&last)) = (self.options_index(link), self.options.last()) {
            self.options[index] = last;
            self.options.truncate(self.options.len() - 1);
        }
    }

    /// How fast the node's animations run: its time scale and each ancestor's, or zero if any is
    /// paused.
    pub(crate) fn rate(&self, link: Link) -> Rate {
        self.ancestry(link).fold(Rate::NORMAL, |rate, link| {
            if self.properties(link).is_paused() {
                Rate::ZERO
            } else {
                rate.times(self.options(link).time_scale)
            }
        })
    }

    fn options_index(&self, link: Link) -> Option<usize> {
        let has_options = self.nodes[link].marks.has(Marks::HAS_OPTIONS);
        has_options.then(|| self.options.iter().rposition(|options| options.node == link))?
    }
}
