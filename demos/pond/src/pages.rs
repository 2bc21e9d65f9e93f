//! What each page shows, as a view of controls.
//!
//! The pages are kept out of line, or firmware would need the stack for all of them at once.

use stagelet::sound::Group;
use stagelet::{Config, Ease, Error, Game, Insets, Node, NodeId, Stage, Tween};
use stagelet_ui::{Align, Icon, Justify, Locale, Response, TextSize, Theme, Ui, View};
use stagelet_world::Particles;

use crate::controls::Controls;
use crate::effects::CONFETTI;
use crate::menu::{Button, Menu, Page, Pause, Shown};
use crate::ranks::{RANKS, rank};
use crate::strings::{self, Message};
use crate::style::{BERRY, CREAM, EDGE, EDGE_WIDTH, FADED_INK, GOLDEN, INK, PLATE, ROUND, SHADE};
use crate::style::{THEME, WIDE};
use crate::{art, audio};

/// How far below the middle of the screen a card ends, which leaves the frog in view.
const CARD_BOTTOM: f32 = 250.0;

impl View for Menu {
    fn view(&mut self, ui: &mut Ui) {
        self.shown = Shown::default();
        match self.page {
            Some(Page::Title) => self.title(ui),
            Some(Page::Medals) => self.medals(ui),
            Some(Page::Playing) => self.round_button(ui.align_self(Align::End), Button::Pause),
            Some(Page::Paused) => self.paused(ui),
            Some(Page::Over) => self.over(ui),
            None => {}
        }
    }

    fn theme(&self) -> Theme {
        THEME
    }

    fn locale(&self) -> Locale {
        self.profile.language.into()
    }

    /// Among the medals, the arrows are the list's even after a click.
    fn is_transparent(&self) -> bool {
        self.page != Some(Page::Medals)
    }
}

/// `WithUi` asks for a game. The real one holds the menu, to see each event before the controls do.
impl Game for Menu {
    const CONFIG: Config = Config::new(750, 1204);
}

impl Menu {
    /// Equal shares above and below put the buttons in the middle of any screen.
    #[inline(never)]
    fn title(&mut self, ui: &mut Ui) {
        ui.flex(1.0).min_height(0.0).stack(|ui| {
            ui.align_self(Align::End).justify_self(Align::Center).nodes((500.0, 440.0), add_logo);
            if self.profile.best > 0 {
                ui.align_self(Align::End).justify_self(Align::Center).color(SHADE);
                ui.min_width(330.0).padding_sides(sides(4.0, 36.0, 6.0)).card(|ui| {
                    ui.align(Align::Center).color(CREAM).label(best(self.profile.best));
                });
            }
            self.round_button(ui.align_self(Align::Start).justify_self(Align::End), Button::Sound);
        });
        self.buttons(ui, [Button::Medals, Button::Play, Button::Language], strings::play());
        ui.flex(1.0).min_height(0.0).align(Align::Center).column(|ui| {
            ui.max_width(680.0).padding_sides(sides(24.0, 0.0, 0.0));
            ui.align(Align::Center).color(CREAM).label(match self.controls {
                Controls::Touch => strings::play_by_touch(),
                Controls::MouseAndKeys => strings::play_by_mouse(),
            });
        });
    }

    #[inline(never)]
    fn paused(&mut self, ui: &mut Ui) {
        let note = match (self.pause, self.controls) {
            (Pause::Asked, Controls::Touch) => strings::touches(),
            (Pause::Asked, Controls::MouseAndKeys) => strings::keys(),
            (Pause::FocusLost, _) => strings::focus_lost(),
            (Pause::PictureLost, _) => strings::picture_lost(),
        };
        self.card(ui, 540.0, &mut |menu, ui| {
            menu.header(ui, strings::paused(), Some((Button::Sound, Align::End)));
            ui.grow(1.0).padding_sides(sides(0.0, 0.0, 32.0));
            ui.align(Align::Center).color(FADED_INK).label(note);
            menu.buttons(ui, [Button::Home, Button::Resume, Button::Language], strings::resume());
        });
    }

    #[inline(never)]
    fn over(&mut self, ui: &mut Ui) {
        let Some(round) = self.result else { return };
        let reason = if round.hearts() == 0 { strings::stung() } else { strings::out_of_time() };
        let is_best = round.score() > self.to_beat;
        let (verdict, ink) =
            if is_best { (strings::new_best(), BERRY) } else { (best(self.to_beat), FADED_INK) };
        self.card(ui, 630.0, &mut |menu, ui| {
            menu.header(ui, reason, None);
            ui.with_theme(PLATE, |ui| {
                ui.padding_sides(sides(12.0, 50.0, 16.0)).card(|ui| {
                    ui.align(Align::Center).row(|ui| {
                        ui.nodes((130.0, 130.0), |stage, room| add_medal(stage, room, is_best));
                        ui.grow(1.0).gap(0.0).align(Align::Center).column(|ui| {
                            ui.text_size(TextSize::Title).label(round.score());
                            ui.label(rank(round.score()));
                        });
                    });
                });
            });
            ui.grow(1.0).align(Align::Center).color(ink).label(verdict);
            menu.buttons(ui, [Button::Home, Button::Play, Button::Medals], strings::again());
        });
    }

    #[inline(never)]
    fn medals(&mut self, ui: &mut Ui) {
        self.card(ui, 760.0, &mut |menu, ui| {
            menu.header(ui, strings::medals(), Some((Button::Home, Align::Start)));
            ui.with_theme(PLATE, |ui| {
                ui.gap(10.0).padding_sides(sides(0.0, 18.0, 0.0)).scroll(|ui| {
                    (0..RANKS.len()).for_each(|index| medal(ui, index, menu.profile.best));
                });
            });
        });
    }

    fn card(&mut self, ui: &mut Ui, height: f32, content: &mut dyn FnMut(&mut Self, &mut Ui)) {
        ui.spacer();
        let card = ui.with_theme(EDGE, |ui| {
            ui.width(660.0).height(height).shrink(0.0).align_self(Align::Center);
            ui.padding(EDGE_WIDTH).card(|ui| {
                ui.with_theme(THEME, |ui| {
                    ui.flex(1.0).min_height(0.0).padding_sides(sides(20.0, 24.0, 32.0));
                    ui.card(|ui| content(self, ui));
                });
            })
        });
        ui.basis(height - 2.0 * CARD_BOTTOM).spacer();
        self.shown.moving_card = card.node().filter(|_| !ui.prefers_reduced_motion());
    }

    /// A card's title, with perhaps a button at one end.
    fn header(&mut self, ui: &mut Ui, title: Message, corner: Option<(Button, Align)>) {
        ui.height(THEME.control_height).shrink(0.0).stack(|ui| {
            ui.align(Align::Center).heading(title);
            if let Some((button, end)) = corner {
                self.round_button(ui.justify_self(end), button);
            }
        });
    }

    /// The large button, between two round ones.
    fn buttons(&mut self, ui: &mut Ui, [left, large, right]: [Button; 3], caption: Message) {
        ui.shrink(0.0).justify(Justify::Center).align(Align::Center).row(|ui| {
            self.round_button(ui, left);
            let response = ui.with_theme(GOLDEN, |ui| {
                ui.width(340.0).height(128.0).shrink(0.0).padding_sides(sides(0.0, 0.0, 18.0));
                ui.skin(&WIDE).text_size(TextSize::Title).button(caption)
            });
            self.note(large, response);
            self.round_button(ui, right);
        });
    }

    fn round_button(&mut self, ui: &mut Ui, button: Button) {
        let icon = match button {
            Button::Home => Icon::new(art::HOME, strings::home()),
            Button::Medals => Icon::new(art::CUP, strings::medals()),
            Button::Language => Icon::new(art::LANGUAGE, strings::other_language()),
            Button::Sound if ui.stage().is_muted(Group::Music) => {
                Icon::new(art::SOUND_OFF, strings::unmute())
            }
            Button::Sound => Icon::new(art::SOUND_ON, strings::mute()),
            _ => Icon::new(art::PAUSE, strings::pause()),
        };
        let response = ui.id(button as u32).padding(0.0).shrink(0.0).skin(&ROUND).button(icon);
        self.note(button, response);
    }

    fn note(&mut self, button: Button, response: Response) {
        self.shown.buttons[button as usize] = response.node();
        self.shown.has_focused_button |= response.has_focus();
        if response.clicked() {
            self.clicked = Some(button);
        }
    }
}

/// A row of the list. A medal that has been won rings when it is pressed.
fn medal(ui: &mut Ui, index: usize, best: u32) {
    let (needed, name) = RANKS[index];
    let (image, state, ink) = match best >= needed {
        true => (art::MEDAL, strings::won(), INK),
        false => (art::MEDAL_LOCKED, strings::not_won(), FADED_INK),
    };
    if index == 0 {
        ui.autofocus();
    }
    let row = ui.padding_sides(sides(6.0, 24.0, 6.0)).button_with(name, |ui| {
        ui.label(Icon::new(image, state));
        ui.grow(1.0).color(ink).label(name);
        ui.color(ink).label(needed);
    });
    if row.clicked() {
        ui.edit(|stage| audio::ring_medal(stage, index, best >= needed));
    }
}

fn add_logo(stage: &mut Stage, room: NodeId) -> Result<(), Error> {
    let logo = stage.add(room, Node::sprite(art::LOGO))?;
    stage.animate(logo, Tween::y(16.0).millis(1600).ease(Ease::QUAD_IN_OUT).yoyo().forever())?;
    Ok(())
}

fn add_medal(stage: &mut Stage, room: NodeId, is_best: bool) -> Result<(), Error> {
    let middle = (65.0, 65.0);
    if is_best {
        Particles::add(stage, room, &CONFETTI, middle)?;
    }
    let medal = stage.add(room, Node::sprite(art::MEDAL).centered().position(middle))?;
    stage.animate(medal, Tween::scale(1.3).millis(500).ease(Ease::BACK_OUT).delay(250))?;
    Ok(())
}

fn best(score: u32) -> Message<'static> {
    strings::best(score.try_into().unwrap_or(i32::MAX))
}

fn sides(top: f32, across: f32, bottom: f32) -> Insets {
    Insets { top, right: across, bottom, left: across }
}
