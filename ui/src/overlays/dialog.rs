use core::borrow::BorrowMut;

use stagelet::accessibility::{Role, Value};
use stagelet::{Color, Error};

use super::MODAL;
use crate::caption::Caption;
use crate::containers::{Content, erased};
use crate::element::{Flags, Id};
use crate::layout::{Align, Justify, Style};
use crate::response::Response;
use crate::theme::TextSize;
use crate::ui::{Element, Tone, Ui};

const SCRIM: Color = Color::rgba(0, 0, 0, 150);
/// In heights of a control.
const WIDEST: f32 = 9.0;

impl<'a, 's> Ui<'a, 's> {
    /// While `is_open`, a panel in the middle of the screen that keeps the focus and all input. Escape,
    /// Back and [`close`](Self::close) close it. What it holds scrolls if it must.
    ///
    /// Given a `&mut bool`, it clears that as it closes. Give it the `bool` itself to leave the view
    /// free for `content` to use, and clear the flag when it has [`changed`](Response::changed).
    ///
    /// Its [`color`](Self::color) is its title's.
    #[track_caller]
    #[doc(alias = "modal", alias = "message box", alias = "alert")]
    pub fn dialog<R>(
        &mut self,
        title: impl Caption,
        mut is_open: impl BorrowMut<bool>,
        content: impl FnOnce(&mut Self) -> R,
    ) -> Response {
        self.dialog_at(Id::caller(), &title, is_open.borrow_mut(), &mut erased(content))
    }

    fn dialog_at(
        &mut self,
        id: Id,
        title: &dyn Caption,
        is_open: &mut bool,
        content: Content<'_, 'a, 's>,
    ) -> Response {
        let (modifiers, millis) = (core::mem::take(&mut self.next), self.theme.transition_millis);
        let result =
            self.overlay(modifiers.apply_to(id), MODAL, *is_open, millis, &mut |ui, scrim| {
                let margin = if ui.theme.is_one_bit { 0.0 } else { ui.theme.spacing * 1.5 };
                scrim.style =
                    ui.within_safe_area(margin).justifying(Justify::Center).aligning(Align::Center);
                scrim.surface.fill = if ui.theme.is_one_bit { ui.theme.background } else { SCRIM };
                ui.fade(scrim)?;
                let room = ui.stage.viewport().safe_area().width - 2.0 * margin;
                ui.fill_modal(scrim, is_open, &mut |ui| {
                    ui.next = modifiers;
                    let body = &mut |ui: &mut Self, panel: &mut Element| {
                        ui.panel(panel, title, room, content)
                    };
                    ui.element(Id::element(0), Flags::INTERACTIVE, body).map(drop)
                })
            });
        self.report(result).unwrap_or_default()
    }

    /// Shows as much of an overlay as it is open. One bit has nothing between.
    pub(crate) fn fade(&mut self, overlay: &Element) -> Result<(), Error> {
        let alpha = if self.theme.is_one_bit { overlay.target } else { self.value(overlay)? };
        self.stage.edit(overlay.node)?.set_alpha(alpha);
        Ok(())
    }

    fn panel(
        &mut self,
        panel: &mut Element,
        title: &dyn Caption,
        room: f32,
        content: Content<'_, 'a, 's>,
    ) -> Result<(), Error> {
        let (spacing, color) = (self.theme.spacing, panel.modifiers.color.take());
        let padding = libm::floorf(spacing * 1.5);
        let style = Style::default().with_width(room.min(self.theme.length(WIDEST)));
        panel.set_style(style.with_padding(padding, padding).with_gap(spacing).clipping());
        self.describe(panel, Role::Dialog, title, Value::None);
        self.dress(panel, Tone::Panel)?;
        panel.surface.radius *= 1.5;
        self.next.color = color;
        self.label_at(Id::element(0), title, TextSize::Title)?;
        self.scroll_at(Id::element(1), Style::default(), content).map(drop)
    }
}
