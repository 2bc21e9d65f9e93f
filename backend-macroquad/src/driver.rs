//! The work of a frame, shared by our own window and a view in a macroquad loop.

use std::time::{Duration, Instant};

use macroquad::miniquad::{RenderingBackend, window};
use stagelet::art::Art;
use stagelet::{Config, Failure, Game, Input, Player, Screen, Stage};

use crate::controls::Controls;
use crate::gamepads::Gamepads;
use crate::graphics::Graphics;
use crate::input::{Inputs, Queued};
use crate::loading::Loading;
use crate::platform;
use crate::saves::Saver;
use crate::sound::Sound;

pub(crate) struct Driver<G, M> {
    pub(crate) player: Player<'static, G, M>,
    pub(crate) loading: Loading,
    pub(crate) controls: Controls,
    pub(crate) gamepads: Option<Gamepads>,
    pub(crate) saver: Saver<G, M>,
    pub(crate) sound: Sound,
    #[cfg(debug_assertions)]
    pub(crate) reloader: crate::reload::Reloader,
    started: Instant,
    /// The window's size and device pixel ratio, as miniquad last gave them. The rest is slow to
    /// query on Android.
    metrics: WindowMetrics,
    /// The time that the last update took.
    update_time: Duration,
}

type WindowMetrics = ((f32, f32), f32);

fn window_metrics() -> WindowMetrics {
    (window::screen_size(), window::dpi_scale())
}

fn screen(((width, height), ratio): WindowMetrics) -> Screen {
    platform::with_platform_details(Screen::from_pixels(width as u32, height as u32, ratio))
}

/// Logs the failed call and its node, which the returned error can't carry.
fn logged(failure: Failure) -> stagelet::Error {
    if failure.call.is_some() {
        platform::report(&format!("error: {failure}"));
    }
    failure.error
}

impl<G: Game<M>, M> Driver<G, M> {
    pub(crate) fn new(
        art: &'static Art,
        config: Config,
        build: impl FnOnce(&mut Stage<'_>) -> Result<G, stagelet::Error>,
    ) -> Result<Self, stagelet::Error> {
        let metrics = window_metrics();
        let mut saver = Saver::new();
        let build = |stage: &mut Stage<'_>| saver.build(stage, build);
        Ok(Self {
            player: Player::start(Stage::growing(art), screen(metrics), config, build)
                .map_err(logged)?,
            controls: Controls::default(),
            gamepads: G::GAMEPADS.then(Gamepads::new),
            saver,
            sound: Sound::new(),
            #[cfg(debug_assertions)]
            reloader: crate::reload::Reloader::new(),
            started: Instant::now(),
            metrics,
            loading: Loading::default(),
            update_time: Duration::ZERO,
        })
    }

    pub(crate) fn now(&self) -> Duration {
        self.started.elapsed()
    }

    /// Follows each call of the game: takes what it has saved or played, and logs the call and the
    /// node that an error came from.
    pub(crate) fn explain(
        &mut self,
        result: Result<(), stagelet::Error>,
    ) -> Result<(), stagelet::Error> {
        self.saver.take_requests(self.player.stage_mut(), result.is_err());
        self.sound.take_requests(self.player.stage_mut(), &self.loading);
        result.map_err(|error| logged(self.player.stage().explain(error)))
    }

    /// Gives the player the window's size and its input, and runs a frame.
    pub(crate) fn update(&mut self, inputs: &mut Inputs) -> Result<(), stagelet::Error> {
        let result = self.play(inputs);
        self.explain(result)
    }

    fn play(&mut self, inputs: &mut Inputs) -> Result<(), stagelet::Error> {
        let (now, metrics) = (self.now(), window_metrics());
        let is_resumed = inputs.queue.contains(&Queued::Input(Input::Shown));
        if std::mem::replace(&mut self.metrics, metrics) != metrics || is_resumed {
            inputs.queue.push_front(Queued::Input(Input::Resize(screen(metrics))));
        }
        self.controls.greet(&mut self.player, now)?;
        self.saver.reply(&mut self.player, now)?;
        // First, so that what was pressed while another window had the focus is dropped.
        self.read_gamepads(now)?;
        while let Some(next) = self.controls.next_input(inputs) {
            match next {
                Queued::Input(Input::Modifiers(held))
                    if held == self.player.stage().modifiers() => {}
                Queued::Input(input) => {
                    self.gamepads.iter_mut().for_each(|gamepads| gamepads.follow_focus(input));
                    self.player.input(now, input)?;
                }
                Queued::Typing(typing) => self.controls.type_into(&mut self.player, now, typing)?,
            }
        }
        self.read_gamepads(now)?;
        if self.player.stage().config().frame_rate.is_none() || self.player.wake().is_due(now) {
            self.player.frame(now)?;
        }
        self.loading.exchange(&mut self.player, now)?;
        self.controls.follow_focus(&mut self.player)?;
        #[cfg(debug_assertions)]
        self.reloader.update(self.player.stage_mut())?;
        self.update_time = self.now() - now;
        Ok(())
    }

    fn read_gamepads(&mut self, now: Duration) -> Result<(), stagelet::Error> {
        std::iter::from_fn(|| self.gamepads.as_mut()?.next_input())
            .try_for_each(|input| self.player.input(now, input))
    }

    pub(crate) fn draw(
        &mut self,
        graphics: &mut Graphics,
        context: &mut dyn RenderingBackend,
        has_backdrop: bool,
    ) {
        let (start, stage) = (Instant::now(), self.player.stage_mut());
        let mut stats = graphics.with_renderer(context, |renderer| {
            renderer.update(stage);
            renderer.draw(window::screen_size().1 as u32, has_backdrop)
        });
        stats.frame_time = self.update_time + start.elapsed();
        stats.report(stage);
    }
}
