//! A game whose whole view is one closure.

use stagelet::art::Art;
use stagelet::{Config, Error, Event, EventKind, Game, Input, Preferences, Rect, ScaleMode, Stage};
use stagelet_headless::{Depth, Device, Headless};
use stagelet_ui::{Locale, Theme, Ui, View, WithUi};

pub(crate) type Run<S> = Headless<WithUi<App<S>>>;

type Closure<S> = Box<dyn Fn(&mut S, &mut Ui)>;

pub(crate) struct App<S> {
    pub(crate) state: S,
    pub(crate) theme: Theme,
    pub(crate) locale: Locale,
    pub(crate) is_transparent: bool,
    /// What the view has left to the game.
    pub(crate) heard: Vec<EventKind>,
    pub(crate) view: Closure<S>,
}

impl<S> App<S> {
    pub(crate) fn new<R>(state: S, view: impl Fn(&mut S, &mut Ui) -> R + 'static) -> Self {
        Self {
            state,
            theme: Theme::DARK,
            locale: Locale::default(),
            is_transparent: false,
            heard: Vec::new(),
            view: Box::new(move |state, ui| _ = view(state, ui)),
        }
    }

    pub(crate) fn on(self, device: Device) -> Run<S> {
        self.with_art(device, Art::NONE)
    }

    pub(crate) fn with_art(self, device: Device, art: &'static Art) -> Run<S> {
        Headless::new(device, art, |stage| WithUi::new(stage, self)).unwrap()
    }
}

impl<S> View for App<S> {
    fn view(&mut self, ui: &mut Ui) {
        (self.view)(&mut self.state, ui);
    }

    fn theme(&self) -> Theme {
        self.theme
    }

    fn locale(&self) -> Locale {
        self.locale
    }

    fn is_transparent(&self) -> bool {
        self.is_transparent
    }
}

impl<S> Game for App<S> {
    const CONFIG: Config = Config::new(240, 320).scale_mode(ScaleMode::NoScale);
    const GAMEPADS: bool = true;

    fn event(&mut self, _: &mut Stage, event: &mut Event) -> Result<(), Error> {
        self.heard.push(event.kind());
        Ok(())
    }
}

pub(crate) const fn panel(width: u32, height: u32) -> Device {
    Device::panel("panel", width, height, Depth::Full)
}

/// On a bare panel of 240×320.
pub(crate) fn start<S, R>(state: S, view: impl Fn(&mut S, &mut Ui) -> R + 'static) -> Run<S> {
    App::new(state, view).on(panel(240, 320))
}

pub(crate) fn prefer<S>(run: &mut Run<S>, change: impl FnOnce(&mut Preferences)) {
    let mut preferences = Preferences::default();
    change(&mut preferences);
    run.input(Input::Preferences(preferences)).unwrap();
}

/// The label of the control that has the focus, or nothing.
pub(crate) fn focused<S>(run: &mut Run<S>) -> String {
    run.focused().unwrap().map(|control| control.name).unwrap_or_default()
}

pub(crate) fn names<S>(run: &mut Run<S>) -> Vec<String> {
    let names = run.controls().unwrap().into_iter().map(|control| control.name);
    names.filter(|name| !name.is_empty()).collect()
}

pub(crate) fn bounds<S>(run: &mut Run<S>, name: &str) -> Rect {
    run.control(name).unwrap().bounds
}
