//! The game as Stagelet sees it: its settings, and the ways between its pages.

use core::time::Duration;

use stagelet::accessibility::Describer;
use stagelet::save::Saves;
use stagelet::{AnimationId, Config, DebugOverlay, Ease, Error, Event, EventKind, Game, Key};
use stagelet::{Modifiers, Node, NodeId, Pin, ScaleMode, Stage, Tween};
use stagelet_ui::WithUi;

use crate::controls::Controls;
use crate::debounce::Debounce;
use crate::hunt::Hunt;
use crate::menu::{Button, Menu, Page, Pause};
use crate::profile::Profile;
use crate::round::Round;
use crate::strings::{EN, ZH};
use crate::style::{NIGHT, SKY};
use crate::{art, audio, saves, scenery};

/// The game.
pub struct Pond {
    pub(crate) hunt: Hunt,
    menu: WithUi<Menu>,
    debounce: Debounce,
    /// That of a card which is coming in.
    entrance: Option<AnimationId>,
    /// The music starts when this timer ends.
    silence: AnimationId,
    overlay: DebugOverlay,
}

impl Game for Pond {
    const CONFIG: Config =
        Menu::CONFIG.scale_mode(ScaleMode::FixedNarrow).background(SKY).letterbox(NIGHT);
    const SAVES: Option<Saves> = Some(saves::SAVES);

    fn update(&mut self, stage: &mut Stage, elapsed: Duration) -> Result<(), Error> {
        if self.page() == Page::Playing {
            self.hunt.update(stage, elapsed)?;
        }
        self.show_menu(stage)?;
        self.overlay.update(stage)
    }

    fn event(&mut self, stage: &mut Stage, event: &mut Event) -> Result<(), Error> {
        self.hunt.event(stage, event)?;
        if let EventKind::Finished(ended) = event.kind() {
            if self.entrance.take_if(|entrance| *entrance == ended).is_some() {
                stage.edit(event.target())?.remove_layer();
            }
            // The hunt may have destroyed its node, which the controls would look for.
            return Ok(());
        }
        if is_shortcut(stage, event) || self.debounce.skips(stage, event) {
            return Ok(());
        }
        let page = self.page();
        if let Some(button) = self.pressed_button(stage, event)? {
            self.press(stage, button)?;
            // Time stands still in a pause, so there the wait would never end.
            if matches!(event.kind(), EventKind::Tap(_))
                && self.page() != page
                && !stage.is_paused()
            {
                self.debounce.skip_double_tap(stage);
            }
            return Ok(());
        }
        match (page, event.kind()) {
            _ if event.is_end_of(self.silence) => audio::start_music(stage)?,
            (_, EventKind::SaveChanged(key)) if key == saves::BEST => self.hear_of_score(stage)?,
            (_, EventKind::SaveChanged(key)) if key == saves::MUTED => {
                audio::follow_save(stage);
                self.show_menu(stage)?;
            }
            (_, EventKind::KeyDown(Key::Char('m'))) if self.overlay.is_visible(stage) => {
                stage.set_scale_mode(next_scale_mode(stage.scale_mode()));
                self.show_menu(stage)?;
            }
            (_, EventKind::KeyDown(Key::Char('d'))) => {
                self.overlay.set_visible(stage, !self.overlay.is_visible(stage))?;
            }
            (Page::Title, EventKind::KeyDown(Key::Back)) => stage.quit(),
            (Page::Playing, EventKind::Hidden | EventKind::FocusLost) => {
                self.pause(stage, Pause::FocusLost)?;
            }
            (Page::Playing, EventKind::ContextLost) => self.pause(stage, Pause::PictureLost)?,
            (Page::Playing, _) if self.hunt.has_ended(event) => {
                self.menu.result = Some(self.hunt.round);
                self.open(stage, Page::Over)?;
                self.debounce.wait_for_rest();
            }
            (Page::Playing, _) => {
                let profile = &mut self.menu.profile;
                self.hunt.control(stage, event, profile.language)?;
                if self.hunt.round.score() > profile.best {
                    profile.best = self.hunt.round.score();
                    saves::save_best(stage, profile.best)?;
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn describe(&mut self, stage: &mut Stage, out: &mut dyn Describer) -> Result<(), Error> {
        self.menu.describe(stage, out)
    }
}

impl Pond {
    /// The game on a touch screen, in English unless the player has chosen otherwise.
    pub fn new(stage: &mut Stage) -> Result<Self, Error> {
        Self::with_profile(stage, Profile::default(), Controls::Touch)
    }

    /// The game on a device that mainly has these controls. `usual` gives whatever is not saved.
    pub fn with_profile(
        stage: &mut Stage,
        usual: Profile,
        controls: Controls,
    ) -> Result<Self, Error> {
        let profile = saves::profile(stage, usual);
        let middle = stage.add(stage.root(), Node::group().pin(Pin::Center))?;
        let [scenery_layer, hunt_layer] = stage.layers(middle)?;
        scenery::build(stage, scenery_layer)?;
        let mut pond = Self {
            hunt: Hunt::new(stage, hunt_layer)?,
            menu: WithUi::new(stage, Menu { controls, profile, ..Menu::default() })?,
            debounce: Debounce::default(),
            entrance: None,
            silence: stage.after(audio::SILENCE)?,
            overlay: DebugOverlay::with_font(stage, &art::BODY)?,
        };
        pond.overlay.set_visible(stage, false)?;
        audio::follow_save(stage);
        pond.open(stage, Page::Title)?;
        Ok(pond)
    }

    /// The page that is showing.
    pub fn page(&self) -> Page {
        self.menu.page.unwrap_or_default()
    }

    /// The round in play, or else the last one.
    pub fn round(&self) -> &Round {
        &self.hunt.round
    }

    /// What it remembers of the player.
    pub fn profile(&self) -> Profile {
        self.menu.profile
    }

    /// The best score.
    pub fn best(&self) -> u32 {
        self.menu.profile.best
    }

    /// The node of a button, if this page has it.
    pub fn button(&self, button: Button) -> Option<NodeId> {
        self.menu.shown.buttons[button as usize]
    }

    /// Takes in a score that the player has made in another window.
    fn hear_of_score(&mut self, stage: &mut Stage) -> Result<(), Error> {
        let Some(score) = saves::best(stage) else { return Ok(()) };
        self.menu.to_beat = self.menu.to_beat.max(score);
        if score < self.best() {
            // That window had not yet heard of this one's.
            return saves::save_best(stage, self.best());
        }
        self.menu.profile.best = score;
        self.show_menu(stage)
    }

    /// Gives `event` to the controls, unless it is a button's own key.
    fn pressed_button(
        &mut self,
        stage: &mut Stage,
        event: &mut Event,
    ) -> Result<Option<Button>, Error> {
        self.menu.controls.follow(event);
        if let EventKind::KeyDown(key) = event.kind()
            && let Some(button) = self.menu.shown.button_for(key)
        {
            return Ok(Some(button));
        }
        self.menu.event(stage, event)?;
        Ok(self.menu.clicked.take())
    }

    fn press(&mut self, stage: &mut Stage, button: Button) -> Result<(), Error> {
        match button {
            Button::Play => {
                self.menu.to_beat = self.best();
                self.open(stage, Page::Playing)?;
                self.hunt.start(stage)?;
            }
            Button::Pause => self.pause(stage, Pause::Asked)?,
            Button::Resume => self.open(stage, Page::Playing)?,
            Button::Home => self.open(stage, Page::Title)?,
            Button::Medals => self.open(stage, Page::Medals)?,
            Button::Language => {
                let language = &mut self.menu.profile.language;
                *language = if *language == EN { ZH } else { EN };
                saves::save_language(stage, *language)?;
            }
            Button::Sound => audio::toggle(stage)?,
        }
        self.show_menu(stage)?;
        stage.sound(art::sounds::CLICK).play().map(drop)
    }

    fn pause(&mut self, stage: &mut Stage, why: Pause) -> Result<(), Error> {
        self.menu.pause = why;
        self.open(stage, Page::Paused)
    }

    fn open(&mut self, stage: &mut Stage, page: Page) -> Result<(), Error> {
        self.debounce.cancel();
        stage.set_paused(page == Page::Paused);
        if !matches!(page, Page::Playing | Page::Paused) {
            self.hunt.stop(stage)?;
        }
        // With an empty view between them, two pages never need room at once, and the focus does not
        // pass to the pause button, where it would take Space from the frog.
        for page in [None, Some(page)] {
            self.menu.page = page;
            self.show_menu(stage)?;
        }
        self.entrance =
            self.menu.shown.moving_card.map(|card| bring_in(stage, card)).transpose()?;
        Ok(())
    }

    /// Brings the controls up to date.
    fn show_menu(&mut self, stage: &mut Stage) -> Result<(), Error> {
        self.menu.update(stage, Duration::ZERO)
    }
}

/// Slides a card up. It fades in as one picture, in a layer, so its parts don't show through one another.
#[inline(never)]
fn bring_in(stage: &mut Stage, card: NodeId) -> Result<AnimationId, Error> {
    stage.edit(card)?.set_anchor(0.0, -70.0).set_opacity(0.0)?;
    let slide = Tween::anchor(0.0, 0.0).millis(240).ease(Ease::BACK_OUT);
    let entrance = stage.animate(card, slide.with(Tween::opacity(1.0).millis(140)))?;
    stage.run_in_real_time(entrance);
    Ok(entrance)
}

/// Whether it is a key such as Ctrl+L, which belongs to the browser or the system.
fn is_shortcut(stage: &Stage, event: &Event) -> bool {
    matches!(event.kind(), EventKind::KeyDown(_))
        && stage.modifiers().intersects(Modifiers::CONTROL | Modifiers::ALT | Modifiers::META)
}

/// The mode after `mode`, in an order that starts with the plainest.
fn next_scale_mode(mode: ScaleMode) -> ScaleMode {
    use ScaleMode::*;
    match mode {
        FixedNarrow => ShowAll,
        ShowAll => FixedWidth,
        FixedWidth => FixedHeight,
        FixedHeight => FixedWide,
        FixedWide => NoBorder,
        NoBorder => ExactFit,
        ExactFit => PixelPerfect,
        PixelPerfect => NoScale,
        _ => FixedNarrow,
    }
}
