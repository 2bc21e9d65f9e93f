//! The frame loop of a window that is ours.
//!
//! It runs on miniquad alone. macroquad's own loop loses a release outside the window, and sleeps
//! through one of a key.

use std::time::Duration;

use macroquad::miniquad::{RenderingBackend, window};
use stagelet::art::Art;
use stagelet::{Config, Game, Input, Player, Point, Stage, Wake};

use crate::driver::Driver;
use crate::error::Error;
use crate::graphics::Graphics;
use crate::input::{Inputs, Queued};
use crate::platform::{self, Fullscreen, GlContext, Sleeper};

/// Keeps a driver that doesn't wait for the monitor from using a whole core.
const SHORTEST_FRAME: Duration = Duration::from_millis(3);

type Build<G> = Box<dyn FnOnce(&mut Stage<'_>) -> Result<G, stagelet::Error>>;
type Hook<G, M> = Box<dyn FnMut(&mut Player<'static, G, M>) -> Result<(), stagelet::Error>>;

/// What an app has asked for.
pub(crate) struct Options<G, M> {
    pub(crate) art: &'static Art,
    pub(crate) build: Build<G>,
    pub(crate) config: Config,
    pub(crate) after_frame: Hook<G, M>,
    pub(crate) poll_every: Option<Duration>,
    pub(crate) fullscreen: bool,
}

pub(crate) struct Window<G, M> {
    context: Box<dyn RenderingBackend>,
    gl_context: GlContext,
    graphics: Graphics,
    driver: Driver<G, M>,
    after_frame: Hook<G, M>,
    poll_every: Option<Duration>,
    fullscreen: Fullscreen,
    /// What the input method was last told.
    field_corner: Option<Point>,
    sleeper: Sleeper,
    /// When the next frame is due, if one is.
    due: Option<Duration>,
}

impl<G: Game<M>, M> Window<G, M> {
    /// `size` is the one that miniquad was asked for.
    pub(crate) fn open(options: Options<G, M>, size: (i32, i32)) -> Result<Self, Error> {
        let Options { art, build, config, after_frame, poll_every, fullscreen } = options;
        let gl_context = GlContext::adopt();
        let mut context = window::new_rendering_backend();
        let (graphics, mut driver) =
            (Graphics::new(&mut *context)?, Driver::new(art, config, build)?);
        let (mut sleeper, due) = (Sleeper::new(), Some(Duration::ZERO));
        driver.saver.wake_with(&mut sleeper);
        #[cfg(debug_assertions)]
        driver.reloader.wake_with(&mut sleeper);
        platform::set_input_method(None);
        Ok(Self {
            context,
            gl_context,
            graphics,
            driver,
            after_frame,
            poll_every,
            fullscreen: Fullscreen::new(fullscreen, size),
            field_corner: None,
            sleeper,
            due,
        })
    }

    /// miniquad swaps buffers after each call, so this always draws. It sleeps first, not last, so
    /// that the frame before is on screen meanwhile.
    pub(crate) fn frame(&mut self, inputs: &mut Inputs) -> Result<(), Error> {
        if std::mem::take(&mut inputs.is_leaving) {
            return self.leave(inputs);
        }
        if !std::mem::take(&mut inputs.has_new_events) {
            self.sleeper.sleep(self.time_left());
        }
        if std::mem::take(&mut inputs.toggles_fullscreen) {
            self.fullscreen.toggle();
        }

        let start = self.driver.now();
        self.gl_context.make_current();
        self.driver.update(inputs)?;
        let corner = self.driver.controls.field_corner();
        if std::mem::replace(&mut self.field_corner, corner) != corner {
            platform::set_input_method(corner);
        }
        self.driver.draw(&mut self.graphics, &mut *self.context, true);
        self.context.commit_frame();
        let hooked = (self.after_frame)(&mut self.driver.player);
        self.driver.explain(hooked)?;
        if self.driver.player.stage().is_quitting() {
            platform::quit();
        }

        let wake = match self.driver.player.wake() {
            _ if self.driver.controls.needs_frame() => Some(start),
            Wake::Now => Some(start),
            Wake::At(time) => Some(time),
            Wake::Never => None,
        };
        let poll = self.poll_every.and_then(|interval| start.checked_add(interval));
        #[cfg(debug_assertions)]
        let poll = poll.into_iter().chain(self.driver.reloader.next_poll(start)).min();
        let saved = self.driver.saver.next_poll(start);
        let sound = self.driver.sound.next_poll(start, &mut self.sleeper);
        let loaded = self.driver.loading.next_poll(start);
        let gamepads = self.driver.gamepads.as_mut();
        let played = gamepads.and_then(|it| it.next_poll(start, &mut self.sleeper));
        let due = [wake, poll, saved, sound, loaded, played]
            .into_iter()
            .flatten()
            .min()
            .filter(|_| !inputs.is_hidden);
        self.due = due.map(|due| due.max(start + SHORTEST_FRAME));
        self.sleeper.schedule(self.time_left());
        Ok(())
    }

    /// The window is closing, or the app is paused and may be killed. No frame need follow, so a
    /// game that is paused, saves or sounds is hidden now, and its saves are waited for.
    fn leave(&mut self, inputs: &mut Inputs) -> Result<(), Error> {
        if inputs.is_hidden {
            self.due = None;
            self.sleeper.schedule(None);
        }
        if inputs.is_hidden || G::SAVES.is_some() || cfg!(feature = "sound") {
            inputs.queue.push_back(Queued::Input(Input::Hidden));
            self.driver.update(inputs)?;
            self.driver.saver.flush();
        }
        Ok(())
    }

    fn time_left(&self) -> Option<Duration> {
        self.due.map(|due| due.saturating_sub(self.driver.now()))
    }
}
