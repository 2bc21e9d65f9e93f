//! The frame loop, which a backend drives.

mod dispatch;
mod drag;
mod game;
mod gamepads;
mod input_state;
mod press;
mod record;
mod reply;
mod services;
mod timing;
mod velocity;

pub use game::Game;
pub use record::{Action, Record};
pub use reply::Reply;
pub use timing::Wake;

use core::fmt;
use core::marker::PhantomData;
use core::time::Duration;

use crate::accessibility::Describer;
use crate::animation::{Due, NEVER, Signal, from_duration, to_duration};
use crate::backend::Changes;
use crate::config::Config;
use crate::error::Error;
use crate::input::{Event, EventKind, Input};
use crate::sound::SOUND;
use crate::stage::{Failure, Stage};
use crate::viewport::Screen;
use dispatch::Dispatcher;
use input_state::InputState;
use timing::{Call, FrameTiming};

/// One call fires at most this many timers, flipbook frames and ends of tweens and sounds. The next
/// continues from there.
const MAX_FIRINGS: u32 = 1 << 24;

/// Runs a game on a stage: it takes time and input, and says when it next needs a frame.
///
/// Backends make one for you. A loop of your own calls [`input`](Self::input) as things happen and
/// [`frame`](Self::frame) when [`wake`](Self::wake) says so, and then paints the
/// [`Scene`](crate::backend::Scene). `now` is the host's time since any fixed moment. If it wraps
/// or is set back, time carries on from its new value.
///
/// ```
/// use core::time::Duration;
/// use stagelet::backend::Scene;
/// use stagelet::{Config, Game, Player, Screen, Stage, Storage, Wake, art::Art};
///
/// struct Alarm;
///
/// impl Game for Alarm {
///     const CONFIG: Config = Config::new(128, 64);
/// }
///
/// let mut storage = Storage::<8>::new();
/// let stage = Stage::new(&mut storage, Art::NONE);
/// let mut player = Player::new(stage, Screen::panel(128, 64), |stage| {
///     stage.after(Duration::from_secs(60))?;
///     Ok(Alarm)
/// })?;
///
/// player.frame(Duration::ZERO)?;
/// Scene::refresh(player.stage_mut(), &mut ()).paint(&mut ());
/// assert_eq!(player.wake(), Wake::At(Duration::from_secs(60)));
/// # Ok::<(), stagelet::Error>(())
/// ```
#[doc(alias = "Ticker", alias = "game loop")]
pub struct Player<'a, G, Message = ()> {
    stage: Stage<'a>,
    game: G,
    timing: FrameTiming,
    input_state: InputState,
    /// Set by the first input, so that a screen that takes none links none of it.
    update_pointers: fn(&mut InputState, &mut Dispatcher<'_, '_>) -> Result<(), Error>,
    /// Whether the game has received an event or a message since its last update.
    needs_update: bool,
    used_input: bool,
    #[cfg(feature = "alloc")]
    recorder: Option<record::Recorder<Message>>,
    message: PhantomData<fn(Message)>,
}

impl<'a, G: Game<Message>, Message> Player<'a, G, Message> {
    /// Fits `stage` to `screen` by the game's settings, and has `build` make the game on it.
    ///
    /// # Errors
    ///
    /// That of `build`.
    pub fn new(
        stage: Stage<'a>,
        screen: Screen,
        build: impl FnOnce(&mut Stage<'a>) -> Result<G, Error>,
    ) -> Result<Self, Error> {
        Self::with_config(stage, screen, G::CONFIG, build)
    }

    /// Like [`new`](Self::new), with settings of the host's instead.
    ///
    /// # Errors
    ///
    /// That of `build`.
    pub fn with_config(
        mut stage: Stage<'a>,
        screen: Screen,
        config: Config,
        build: impl FnOnce(&mut Stage<'a>) -> Result<G, Error>,
    ) -> Result<Self, Error> {
        stage.set_config(config);
        stage.set_screen(screen);
        stage.resized = false;
        if let Some(saves) = const { &G::SAVES } {
            stage.saves.settings = Some(saves);
        }
        Ok(Self {
            game: build(&mut stage)?,
            stage,
            timing: FrameTiming::default(),
            input_state: InputState::default(),
            update_pointers: |_, _| Ok(()),
            needs_update: true,
            used_input: false,
            #[cfg(feature = "alloc")]
            recorder: None,
            message: PhantomData,
        })
    }

    /// Like [`with_config`](Self::with_config), with an error [explained](Stage::explain) before
    /// the stage is dropped.
    ///
    /// # Errors
    ///
    /// That of `build`.
    pub fn start(
        stage: Stage<'a>,
        screen: Screen,
        config: Config,
        build: impl FnOnce(&mut Stage<'a>) -> Result<G, Error>,
    ) -> Result<Self, Failure> {
        let mut failure = None;
        let build = |stage: &mut Stage<'a>| {
            build(stage).inspect_err(|&error| failure = Some(stage.explain(error)))
        };
        let player = Self::with_config(stage, screen, config, build);
        player.map_err(|error| failure.unwrap_or(error.into()))
    }

    /// Runs time up to `now`, and sends the game the events that `input` causes.
    ///
    /// # Errors
    ///
    /// The first that the game returns.
    pub fn input(&mut self, now: Duration, input: Input) -> Result<(), Error> {
        self.keep(&Record { at: now, action: Action::Input(input) });
        self.catch_up(now, Call::Input)?;
        self.used_input = false;
        self.update_pointers = |input_state, dispatcher| input_state.update_pointers(dispatcher);
        if matches!(input, Input::Resize(screen) if screen == self.stage.viewport.screen()) {
            return Ok(());
        }
        let is_repeat = matches!(input, Input::Hidden | Input::Shown)
            && self.timing.hidden == (input == Input::Hidden);
        self.needs_update |= !is_repeat;
        let handler = &mut |stage: &mut Stage<'a>, event: &mut Event| self.game.event(stage, event);
        let mut dispatcher = Dispatcher { stage: &mut self.stage, handler, used: false };
        let heard = if G::GAMEPADS { gamepads::handle(&mut dispatcher, input) } else { Ok(()) };
        let result = heard.and(self.input_state.handle(&mut dispatcher, input));
        (self.used_input, self.timing.hidden) = (dispatcher.used, self.input_state.is_hidden());
        if SOUND.is_used() {
            self.stage.voices.set_hidden(self.timing.hidden);
        }
        result?;
        self.send_resize_event()
    }

    /// Runs time up to `now`, and sends the game `message`.
    ///
    /// # Errors
    ///
    /// The first that the game returns.
    pub fn send(&mut self, now: Duration, message: Message) -> Result<(), Error> {
        let record = Record { at: now, action: Action::Message(message) };
        self.keep(&record);
        self.catch_up(now, Call::Input)?;
        self.needs_update = true;
        if let Action::Message(message) = record.action {
            self.game.message(&mut self.stage, message)?;
        }
        self.send_resize_event()
    }

    /// Runs time up to `now`, and then the game's update, unless the stage is hidden.
    ///
    /// # Errors
    ///
    /// The first that the game returns.
    #[doc(alias = "tick")]
    pub fn frame(&mut self, now: Duration) -> Result<(), Error> {
        self.keep(&Record { at: now, action: Action::Frame });
        self.catch_up(now, Call::Frame)?;
        self.update(now)
    }

    /// A frame `elapsed` after the last call, with no [cap](field@Config::max_lag) on that time.
    ///
    /// # Errors
    ///
    /// The first that the game returns.
    pub fn advance(&mut self, elapsed: Duration) -> Result<(), Error> {
        self.advance_to(self.now().saturating_add(elapsed))
    }

    /// Has the game [list its controls](Game::describe).
    ///
    /// # Errors
    ///
    /// The first that the game returns.
    #[inline]
    pub fn describe(&mut self, out: &mut dyn Describer) -> Result<(), Error> {
        self.game.describe(&mut self.stage, out)
    }

    /// Does what a record says.
    ///
    /// # Errors
    ///
    /// The first that the game returns.
    pub fn perform(&mut self, Record { at, action }: Record<Message>) -> Result<(), Error> {
        match action {
            Action::Input(input) => self.input(at, input),
            Action::Message(message) => self.send(at, message),
            Action::Frame => self.frame(at),
            Action::Advance => self.advance_to(at),
            Action::Reply(reply) => self.reply(at, reply),
        }
    }

    fn advance_to(&mut self, now: Duration) -> Result<(), Error> {
        self.keep(&Record { at: now, action: Action::Advance });
        self.timing.host.get_or_insert(0);
        self.catch_up(now, Call::Advance)?;
        self.update(now)
    }

    fn catch_up(&mut self, now: Duration, call: Call) -> Result<(), Error> {
        self.timing.catch_up(&self.stage, from_duration(now), call);
        let result = self.run_time();
        self.stage.animator.sync_all(&mut self.stage.graph);
        result.and_then(|()| self.send_resize_event())
    }

    fn run_time(&mut self) -> Result<(), Error> {
        let mut budget = MAX_FIRINGS;
        loop {
            let until = match self.stage.voices.next_end() {
                NEVER => self.timing.target_time,
                end => end.min(self.timing.target_time),
            };
            let Some(due) = self.stage.animator.run(&mut self.stage.graph, until, &mut budget)
            else {
                if SOUND.is_used() && budget > 0 && self.end_next_voice()? {
                    budget -= 1;
                    continue;
                }
                return Ok(());
            };
            self.needs_update = true;
            match due {
                Due::FixedStep(step) => {
                    self.game.fixed_update(&mut self.stage, to_duration(step))?
                }
                Due::Animation { id, node, signal, destroys_node } => {
                    let kind = match signal {
                        Signal::Finished => EventKind::Finished(id),
                        Signal::Interrupted => EventKind::Interrupted(id),
                        Signal::Looped => EventKind::Looped(id),
                        Signal::Cue(name) => EventKind::Cue(id, name),
                        Signal::Timer => EventKind::Timer(id),
                    };
                    let target = if self.stage.contains(node) { node } else { self.stage.root() };
                    self.game.event(&mut self.stage, &mut Event::new(kind, target))?;
                    if destroys_node {
                        (self.stage.destroy_doomed)(&mut self.stage, node);
                    }
                }
            }
            self.send_resize_event()?;
        }
    }

    /// Returns whether one was due.
    fn end_next_voice(&mut self) -> Result<bool, Error> {
        let Some(voice) = self.stage.voices.end_next(self.stage.animator.clocks.real) else {
            return Ok(false);
        };
        self.needs_update = true;
        let mut event = Event::new(EventKind::SoundEnded(voice), self.stage.root());
        self.game.event(&mut self.stage, &mut event)?;
        self.send_resize_event().map(|()| true)
    }

    fn update(&mut self, now: Duration) -> Result<(), Error> {
        if self.timing.hidden {
            return Ok(());
        }
        self.timing.count_frame(&self.stage, from_duration(now));
        if self.stage.loads.may_have_news() {
            self.send_load_events()?;
        }
        self.needs_update = false;
        let time = self.stage.animator.clocks.game;
        let elapsed = time - core::mem::replace(&mut self.stage.updated_at, time);
        self.game.update(&mut self.stage, to_duration(elapsed))?;
        self.send_resize_event()?;
        self.stage.clamp_scrolls();
        let handler = &mut |stage: &mut Stage<'a>, event: &mut Event| {
            self.needs_update = true;
            self.game.event(stage, event)
        };
        let mut dispatcher = Dispatcher { stage: &mut self.stage, handler, used: false };
        (self.update_pointers)(&mut self.input_state, &mut dispatcher)
    }

    fn send_resize_event(&mut self) -> Result<(), Error> {
        if core::mem::take(&mut self.stage.resized) {
            let mut event = Event::new(EventKind::Resized, self.stage.root());
            self.game.event(&mut self.stage, &mut event)?;
        }
        Ok(())
    }
}

impl<'a, G, Message> Player<'a, G, Message> {
    /// When it next needs a frame. What has changed and not been painted needs one now.
    pub fn wake(&self) -> Wake {
        let urgent = self.needs_update
            || self.stage.resized
            || self.stage.loads.may_have_news()
            || !Changes::of(&self.stage).is_empty();
        self.timing.wake(&self.stage, urgent)
    }

    /// How long after the host's time `now` it next needs a frame, or `None` if only input can
    /// wake it. Unlike [`wake`](Self::wake), it is right when the host's clock has wrapped or been
    /// set back since the last call.
    pub fn time_to_wake(&self, now: Duration) -> Option<Duration> {
        match self.wake() {
            Wake::Never => None,
            Wake::At(time) if !self.timing.has_stepped_back(from_duration(now), true) => {
                Some(time.saturating_sub(now))
            }
            _ => Some(Duration::ZERO),
        }
    }

    /// Whether the game had a use for the last [input](Self::input), so that the platform should
    /// not also act on it: a page should not scroll.
    ///
    /// It had if its event handler changed a node, started an animation or called
    /// [`Event::prevent_default`], or if the input moves a pointer that is captured or can drag a
    /// node in that direction.
    pub fn used_input(&self) -> bool {
        self.used_input
    }

    /// The host's time at the last call, or zero before the first.
    pub fn now(&self) -> Duration {
        to_duration(self.timing.host.unwrap_or(0))
    }

    /// The game.
    pub fn game(&self) -> &G {
        &self.game
    }

    /// The game, to change between frames. Unlike a message, that is not recorded.
    pub fn game_mut(&mut self) -> &mut G {
        &mut self.game
    }

    /// The stage.
    pub fn stage(&self) -> &Stage<'a> {
        &self.stage
    }

    /// The stage, to paint or to change between frames. Its time is that of the last call.
    pub fn stage_mut(&mut self) -> &mut Stage<'a> {
        &mut self.stage
    }

    /// Keeps a [`Record`] of each call from now on. For a replay, start before the first.
    #[cfg(feature = "alloc")]
    pub fn start_recording(&mut self)
    where
        Message: Clone,
    {
        let keep = |recorder: &mut record::Recorder<Message>, record: &Record<Message>| {
            recorder.records.push(record.clone())
        };
        self.recorder = Some(record::Recorder { records: alloc::vec::Vec::new(), keep });
    }

    /// Stops recording, and gives what was kept.
    #[cfg(feature = "alloc")]
    pub fn take_recording(&mut self) -> alloc::vec::Vec<Record<Message>> {
        self.recorder.take().map(|recorder| recorder.records).unwrap_or_default()
    }

    #[inline]
    fn keep(&mut self, _record: &Record<Message>) {
        #[cfg(feature = "alloc")]
        if let Some(recorder) = &mut self.recorder {
            (recorder.keep)(recorder, _record);
        }
    }
}

impl<G: fmt::Debug, Message> fmt::Debug for Player<'_, G, Message> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Player")
            .field("game", &self.game)
            .field("stage", &self.stage)
            .finish_non_exhaustive()
    }
}
