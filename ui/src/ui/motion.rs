//! Eases a control to its new state. With reduced motion, or no room for a tween, it jumps there.

use stagelet::content::Content;
use stagelet::{Ease, Error, Node, NodeId, Point, Tween};

use super::{Element, Ui};
use crate::element::{Id, Surface, read};

/// A content with one number that eases.
pub(crate) trait Animated: Content + Default + Copy + PartialEq + 'static {
    fn progress(&mut self) -> &mut f32;
}

impl Animated for Surface {
    fn progress(&mut self) -> &mut f32 {
        &mut self.highlight
    }
}

impl Ui<'_, '_> {
    /// Says whether it has started. If not, the caller sets its end.
    pub(crate) fn start(&mut self, node: NodeId, tween: Tween<'static>, millis: u32) -> bool {
        let tween = tween.millis(millis).ease(Ease::CUBIC_OUT);
        let is_wanted = millis > 0 && !self.prefers_reduced_motion();
        let animation = is_wanted.then(|| self.stage.animate(node, tween).ok()).flatten();
        match animation {
            // A pause menu moves while the game is paused.
            Some(animation) => self.stage.run_in_real_time(animation),
            None => _ = self.stage.cancel_animations(node),
        }
        animation.is_some()
    }

    /// Sends the element's value towards `target`, unless it is heading there.
    pub(crate) fn move_value(
        &mut self,
        element: &mut Element,
        target: f32,
        millis: u32,
    ) -> Result<(), Error> {
        if core::mem::replace(&mut element.target, target) != target {
            self.restart_value(element, target, millis)?;
        }
        Ok(())
    }

    /// Sends the element's value from where it is to `target`.
    pub(crate) fn restart_value(
        &mut self,
        element: &mut Element,
        target: f32,
        millis: u32,
    ) -> Result<(), Error> {
        element.target = target;
        if !self.start(element.node, Tween::value(target), millis) {
            self.stage.edit(element.node)?.set_value(target);
        }
        Ok(())
    }

    /// How far the element's value has come.
    pub(crate) fn value(&self, element: &Element) -> Result<f32, Error> {
        read(self.stage, element.node, |node| node.value())
    }

    /// A part that shows `wanted`, and eases to its progress. It gives how far that has come.
    pub(crate) fn animated_part<T: Animated>(
        &mut self,
        id: Id,
        position: Point,
        mut wanted: T,
    ) -> Result<f32, Error> {
        let target = *wanted.progress();
        let (node, _) = self.claim(id, &|| Node::content(wanted).value(target))?;
        let mut part = self.stage.edit(node)?;
        let is_retargeted = part.value() != target;
        part.set_position(position).set_value(target);
        self.show(node, &mut wanted, is_retargeted)
    }

    /// Has `node` show `wanted`, but for its progress, which goes on from where it is.
    pub(super) fn show<T: Animated>(
        &mut self,
        node: NodeId,
        wanted: &mut T,
        is_retargeted: bool,
    ) -> Result<f32, Error> {
        let Some(shown) = &mut read(self.stage, node, |node| node.content::<T>())? else {
            return Err(Error::WrongKind);
        };
        let (target, millis) = (*wanted.progress(), self.theme.transition_millis);
        if !is_retargeted || self.start(node, Tween::field(T::progress, target), millis) {
            *wanted.progress() = *shown.progress();
        }
        if wanted != shown {
            self.stage.edit(node)?.update_content(|content| *content = *wanted)?;
        }
        Ok(*wanted.progress())
    }
}
