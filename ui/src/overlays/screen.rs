use core::borrow::BorrowMut;

use stagelet::accessibility::{Role, Value};
use stagelet::{Error, Point, Rect, Size};

use super::MODAL;
use crate::caption::Caption;
use crate::containers::{Content, erased};
use crate::element::{Flags, Id};
use crate::layout::Style;
use crate::response::Response;
use crate::theme::TextSize;
use crate::ui::{Element, Tone, Ui};

/// Screens form a stack: each slides in over the one that it was opened from, which keeps its scroll and
/// its focus.
impl<'a, 's> Ui<'a, 's> {
    /// While `is_open`, a whole screen with a title, over a column that scrolls. A tap on its title,
    /// Escape, Back and [`close`](Self::close) go back. `is_open` is as for a [`dialog`](Self::dialog).
    #[track_caller]
    #[doc(alias = "navigation", alias = "page", alias = "push")]
    pub fn screen<R>(
        &mut self,
        title: impl Caption,
        mut is_open: impl BorrowMut<bool>,
        content: impl FnOnce(&mut Self) -> R,
    ) -> Response {
        let id = core::mem::take(&mut self.next).apply_to(Id::caller());
        let result = self.screen_at(id, &title, is_open.borrow_mut(), &mut erased(content));
        self.report(result).unwrap_or_default()
    }

    /// A row that opens a [`screen`](Self::screen) of the same name.
    #[track_caller]
    pub fn link<R>(
        &mut self,
        title: impl Caption,
        content: impl FnOnce(&mut Self) -> R,
    ) -> Response {
        self.link_at(Id::caller(), &title, &mut erased(content))
    }

    fn link_at(&mut self, id: Id, title: &dyn Caption, content: Content<'_, 'a, 's>) -> Response {
        self.control(id, Flags::CONTROL, &mut |ui, link| {
            ui.describe(link, Role::Button, title, Value::None);
            let (side, muted) = (ui.theme.length(0.33), ui.theme.muted);
            let arrow = ui.labelled_row(link, title, Size::new(side, side), false)?;
            ui.chevron(link, Id::part(1), arrow, Point::new(1.0, 0.0), muted)?;

            let mut is_open = link.flags.contains(Flags::OPEN) || link.response.is_clicked;
            let screen =
                ui.screen_at(id.with(link.node.number() as u32), title, &mut is_open, content);
            link.response.is_changed = ui.report(screen).is_some_and(|screen| screen.is_changed);
            link.flags.set(Flags::OPEN, is_open && screen.is_ok());
            Ok(())
        })
    }

    fn screen_at(
        &mut self,
        id: Id,
        title: &dyn Caption,
        is_open: &mut bool,
        content: Content<'_, 'a, 's>,
    ) -> Result<Response, Error> {
        self.overlay(id, MODAL, *is_open, self.theme.transition_millis * 2, &mut |ui, screen| {
            let (spacing, hidden) = (ui.theme.spacing, 1.0 - ui.value(screen)?);
            let width = ui.stage.viewport().visible_area().width * ui.direction();
            ui.stage.edit(screen.node)?.set_anchor(-libm::roundf(width * hidden), 0.0);
            screen.flags.set(Flags::OPAQUE, hidden == 0.0 && *is_open);
            (screen.style, screen.surface.fill) = (ui.within_safe_area(0.0), ui.theme.background);
            ui.describe(screen, Role::Dialog, title, Value::None);
            ui.fill_modal(screen, is_open, &mut |ui| {
                ui.element(Id::element(0), Flags::CONTROL, &mut |ui, bar| {
                    ui.title_bar(bar, title)
                })?;
                let style = Style::default().filling().with_sides([[spacing; 2], [0.0, spacing]]);
                ui.scroll_at(Id::element(1), style, content).map(drop)
            })
        })
    }

    fn title_bar(&mut self, bar: &mut Element, title: &dyn Caption) -> Result<(), Error> {
        self.is_closing |= bar.response.is_clicked;
        let own = self.locale;
        if own.back.is_empty() {
            (self.locale.language, self.locale.back) = ("en", "Back");
        }
        self.describe(bar, Role::Button, &{ self.locale.back }, Value::None);
        self.locale = own;

        let (spacing, side) = (self.theme.spacing, self.theme.length(0.44));
        let height = self.theme.length(if self.theme.is_one_bit { 1.0 } else { 1.15 });
        bar.style = Style::default().with_padding(spacing, 0.0).with_min_height(height).rigid();
        let (ink, area) = (self.dress(bar, Tone::Plain)?, bar.content_box());
        let words = Rect { x: area.x + side + spacing, width: area.width - side - spacing, ..area };
        let size = self.caption(bar, Id::part(0), title, ink.sized(TextSize::Title), words)?;
        bar.intrinsic = self.wrapping(size, Size::new(side + spacing, side));
        let arrow = Rect::new(area.x, area.center().y - side * 0.5, side, side);
        self.chevron(bar, Id::part(1), arrow, Point::new(-1.0, 0.0), self.theme.accent)
    }
}
