//! Elements that cover the screen: the page, and on top of it the others, in the order in which they
//! opened. Each keeps how far open it is as its node's value.

mod dialog;
mod screen;
mod toast;

use stagelet::{Color, Error, Key, NodeId};

use crate::containers::Content;
use crate::element::{Flags, Id};
use crate::layout::Style;
use crate::response::Response;
use crate::state::{Focus, Signal};
use crate::ui::{Body, Element, Modifiers, Ui};

/// Those of an overlay that keeps all input while it is open.
pub(crate) const MODAL: Flags = Flags::MODAL.union(Flags::INTERACTIVE).union(Flags::LISTENS);

impl<'a, 's> Ui<'a, 's> {
    /// Has the dialog or the screen that this is called in close.
    pub fn close(&mut self) {
        self.is_closing = true;
    }

    /// Takes the focus from whichever control has it, so that a game under the view has its keys again.
    #[doc(alias = "blur", alias = "unfocus")]
    pub fn clear_focus(&mut self) {
        if self.state.focus.node.is_some() {
            self.state.focus =
                Focus { is_visible: self.state.focus.is_visible, ..Focus::default() };
            self.outcome.needs_another_run = true;
        }
    }

    /// The column that a view starts in.
    pub(crate) fn page(&mut self, is_transparent: bool, content: Content<'_, 'a, 's>) {
        let flags = if is_transparent { Flags::MODAL } else { Flags::MODAL | Flags::INTERACTIVE };
        let result = self.overlay(Id::element(0), flags, true, 0, &mut |ui, page| {
            let spacing = ui.theme.spacing;
            page.style = ui.within_safe_area(spacing).with_gap(spacing);
            page.surface.fill =
                if is_transparent { Color::TRANSPARENT } else { ui.theme.background };
            content(ui);
            Ok(())
        });
        self.report(result);
    }

    /// An overlay, for as long as it is open or closing. One that is closing has none of its `flags`.
    pub(crate) fn overlay(
        &mut self,
        id: Id,
        flags: Flags,
        is_open: bool,
        millis: u32,
        body: Body<'_, 'a, 's>,
    ) -> Result<Response, Error> {
        let (root, tag) = (self.state.root, id.tag());
        let is_it = |node: &NodeId| {
            self.stage.node(*node).is_ok_and(|node| node.tag() == tag)
                && !self.outcome.overlays.contains(node)
        };
        let found = self.stage.children(root)?.find(is_it);
        let node = match found {
            Some(node) => node,
            None if is_open => self.add(root, None, id, &Self::new_node)?,
            None => return Ok(Response::default()),
        };
        let too_many = |_| Error::Game("more than 15 dialogs, screens and toasts are open");
        self.outcome.overlays.push(node).map_err(too_many)?;

        let is_inert = !is_open || (flags.contains(Flags::MODAL) && node != self.state.scope);
        let outer = (self.is_inert, self.is_disabled);
        (self.is_inert, self.is_disabled, self.next) = (is_inert, false, Modifiers::default());
        let flags = if is_open { flags } else { Flags::empty() };
        let result = self.fill(node, found.is_none(), flags, &mut |ui, overlay| {
            // One that opens again as it closes is the newest.
            if is_open && overlay.target == 0.0 {
                ui.stage.reparent(node, root)?;
            }
            ui.move_value(overlay, u8::from(is_open).into(), millis)?;
            ui.stage.edit(node)?.set_interactive_children(is_open);
            body(ui, overlay)
        });
        (self.is_inert, self.is_disabled) = outer;
        if result.is_err() || !(is_open || self.stage.node(node)?.value() > 0.0) {
            self.outcome.overlays.retain(|&overlay| overlay != node);
        }
        result
    }

    /// Destroys the overlays that this run has not had, and hides those that can't be seen.
    pub(crate) fn drop_closed_overlays(&mut self) -> Result<(), Error> {
        let root = self.state.root;
        let is_cover = |node: &NodeId| {
            self.outcome.overlays.contains(node)
                && Flags::of(self.stage, *node).contains(Flags::OPAQUE)
        };
        let mut cover = self.stage.children(root)?.filter(is_cover).last();
        let mut next = self.stage.node(root)?.first_child();
        while let Some(node) = next {
            next = self.stage.node(node)?.next_sibling();
            cover.take_if(|cover| *cover == node);
            if self.outcome.overlays.contains(&node) {
                let is_covered =
                    cover.is_some() && Flags::of(self.stage, node).contains(Flags::MODAL);
                self.stage.edit(node)?.set_visible(!is_covered);
            } else {
                self.stage.destroy(node)?;
                self.invalidate(root);
            }
        }
        Ok(())
    }

    /// A column whose padding keeps it `margin` inside the safe area, and above the keyboard.
    pub(crate) fn within_safe_area(&self, margin: f32) -> Style {
        let viewport = self.stage.viewport();
        let (all, safe) = (viewport.visible_area(), viewport.safe_area());
        let mut across = [safe.x - all.x, all.right() - safe.right()];
        if self.locale.is_right_to_left {
            across.reverse();
        }
        let down = [safe.y - all.y, (all.bottom() - safe.bottom()).max(self.state.keyboard_height)];
        Style::default().with_sides([across, down].map(|pair| pair.map(|side| side + margin)))
    }

    /// Does `fill` for a dialog, a screen or a menu, and clears `is_open` if that is asked to close. It is
    /// left out whole if any of its controls is.
    pub(crate) fn fill_modal(
        &mut self,
        overlay: &mut Element,
        is_open: &mut bool,
        fill: &mut dyn FnMut(&mut Self) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let is_leaving = matches!(overlay.signal, Some(Signal::Key(Key::Escape | Key::Back)));
        if is_leaving {
            self.use_signal();
        }
        let outer =
            (core::mem::replace(&mut self.is_closing, is_leaving), self.outcome.error.take());
        let filled = fill(self).and(self.outcome.error.map_or(Ok(()), Err));
        overlay.response.is_changed = self.is_closing && core::mem::take(is_open);
        (self.is_closing, self.outcome.error) = outer;
        filled
    }
}
