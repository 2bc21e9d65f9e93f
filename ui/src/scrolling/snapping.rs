//! Scrolling that comes to rest on a whole item. The offset counts items.

use core::ops::Range;

use stagelet::{Directions, Error, Point};

use crate::element::Flags;
use crate::number::clamp;
use crate::state::Signal;
use crate::ui::{Element, Ui};

/// How far a fling carries, as the time that it would go on at its speed.
const THROW_SECONDS: f32 = 0.25;

/// What a roller or a pager scrolls through.
pub(crate) struct Items {
    pub(crate) count: usize,
    /// From one to the next, on the stage.
    pub(crate) pitch: Point,
    /// How many a fling may pass.
    pub(crate) longest_throw: f32,
}

impl Items {
    /// Those that are less than `reach` from `offset`.
    pub(crate) fn near(&self, offset: f32, reach: f32) -> Range<usize> {
        let first = (libm::floorf(offset - reach) + 1.0) as usize;
        first..(libm::ceilf(offset + reach) as usize).min(self.count)
    }
}

impl Ui<'_, '_> {
    /// Follows a drag, or else goes to the item that is `selected`. It gives the offset.
    pub(crate) fn scroll_by_items(
        &mut self,
        window: &mut Element,
        items: &Items,
        selected: &mut usize,
    ) -> Result<f32, Error> {
        let (last, millis) = (items.count.saturating_sub(1), self.theme.transition_millis * 2);
        let in_items = |vector: Point| -vector.dot(items.pitch) / items.pitch.dot(items.pitch);
        window.flags |= Flags::COALESCES_DRAGS;
        match window.signal {
            Some(Signal::Drag(pointer)) => {
                self.follow_drag(window, in_items(pointer.delta), last as f32)?;
            }
            Some(Signal::Release(velocity)) => {
                let most = items.longest_throw;
                let throw = clamp(in_items(velocity) * THROW_SECONDS, -most, most);
                *selected = (libm::roundf(self.value(window)? + throw) as usize).min(last);
                self.restart_value(window, *selected as f32, millis)?;
            }
            _ if self.is_dragged(window) => {}
            _ => {
                let millis = if window.is_new { 0 } else { millis };
                self.move_value(window, last.min(*selected) as f32, millis)?;
            }
        }
        let axis = if items.pitch.y == 0.0 { Directions::HORIZONTAL } else { Directions::VERTICAL };
        self.set_draggable(window, axis, last > 0)?;
        self.clip(window)?;
        self.value(window)
    }
}
