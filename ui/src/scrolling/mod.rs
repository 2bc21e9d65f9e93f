//! Elements that show a part of what they hold. Each keeps its offset as its node's value, and moves its
//! children by their anchors, so scrolling lays nothing out.

mod free;
mod list;
mod pager;
mod scroll;
mod snapping;

use stagelet::Error;

pub(crate) use list::Rows;
pub(crate) use snapping::Items;

use crate::number::clamp;
use crate::ui::{Element, Ui};

/// How much of a drag past an end is followed.
const RESISTANCE: f32 = 0.35;

impl Ui<'_, '_> {
    /// Cuts off the children that reach past the element.
    pub(crate) fn clip(&mut self, element: &Element) -> Result<(), Error> {
        self.stage.edit(element.node)?.set_clip(Some(element.size.into())).map(drop)
    }

    fn is_dragged(&self, element: &Element) -> bool {
        self.state.dragged == Some(element.node)
    }

    /// Moves the offset with a finger, and less so past 0 or `limit`.
    fn follow_drag(&mut self, element: &mut Element, step: f32, limit: f32) -> Result<(), Error> {
        // By way of where the finger is, so that one long step does what many short ones would.
        let stretched = |at: f32, factor: f32| {
            let within = clamp(at, 0.0, limit);
            within + (at - within) * factor
        };
        let offset =
            stretched(stretched(self.value(element)?, 1.0 / RESISTANCE) + step, RESISTANCE);
        self.restart_value(element, if offset.is_finite() { offset } else { 0.0 }, 0)
    }
}
