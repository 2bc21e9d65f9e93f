//! One game in one canvas: builds it, feeds it, draws it and says when it next needs a frame.

use std::cell::RefCell;

use stagelet::art::{Art, ArtFiles};
use stagelet::{Config, Error, Failure, Game, Input, Player, Screen, Stage, Wake};

use crate::art;
use crate::draw::Draw;
use crate::driver::AnySession;
use crate::gamepads;
use crate::host::{self, Host, duration};
use crate::loading;
use crate::mirror::{AnyMirror, LazyMirror};
use crate::saves;

/// `cargo stagelet web` sets this for a game that is to be published. It saves the stage's messages,
/// and the code that formats them.
const HAS_TERSE_ERRORS: bool = option_env!("STAGELET_TERSE_ERRORS").is_some();

type Build<G> = Box<dyn FnOnce(&mut Stage<'_>) -> Result<G, Error>>;
type Hook<G, M> = Box<dyn FnMut(&mut Player<'static, G, M>) -> Result<(), Error>>;

/// The options of an [`App`](crate::App).
pub(crate) struct Options<G, M> {
    pub(crate) art: &'static Art,
    pub(crate) config: Config,
    pub(crate) build: Option<Build<G>>,
    pub(crate) after_frame: Option<Hook<G, M>>,
    pub(crate) poll_millis: f64,
    pub(crate) can_quit: bool,
}

pub(crate) struct Session<G, M> {
    pub(crate) host: Host,
    /// Apart from the state, so that a message can be sent while the game is running.
    inbox: RefCell<Vec<M>>,
    state: RefCell<State<G, M>>,
}

struct State<G, M> {
    options: Options<G, M>,
    renderer: Box<dyn Draw>,
    /// The screen that the game is to be built for, at its first frame.
    first_screen: Screen,
    player: Option<Box<Player<'static, G, M>>>,
    mirror: Option<Box<dyn AnyMirror>>,
    last_frame_millis: f64,
}

impl<G: Game<M>, M> Session<G, M> {
    pub(crate) fn new(host: Host, options: Options<G, M>, renderer: Box<dyn Draw>) -> Self {
        art::prepare(&host, options.art);
        let first_screen = Screen::panel(0, 0);
        let state = State {
            options,
            renderer,
            first_screen,
            player: None,
            mirror: None,
            last_frame_millis: 0.0,
        };
        Self { host, inbox: RefCell::default(), state: RefCell::new(state) }
    }

    pub(crate) fn send(&self, message: M) {
        self.inbox.borrow_mut().push(message);
        self.host.wake(0.0);
    }

    pub(crate) fn with_player<T>(
        &self,
        action: impl FnOnce(&mut Player<'static, G, M>) -> T,
    ) -> Option<T> {
        let mut state = self.state.try_borrow_mut().ok()?;
        let result = action(state.player.as_mut()?);
        self.schedule_next(&mut state, Ok(()));
        Some(result)
    }

    fn run_frame(&self, state: &mut State<G, M>) -> Result<(), Error> {
        let State { options, renderer, mirror, .. } = state;
        if ArtFiles::may_exist() && options.build.is_some() {
            let Some(art) = art::sharpest(&self.host, options.art, 0.0) else { return Ok(()) };
            options.art = art;
        }
        if let Some(build) = options.build.take() {
            let build = |stage: &mut Stage<'_>| saves::build(&self.host, stage, build);
            let (stage, screen) = (Stage::growing(options.art), state.first_screen);
            let started = if HAS_TERSE_ERRORS {
                Player::with_config(stage, screen, options.config, build).map_err(Failure::from)
            } else {
                Player::start(stage, screen, options.config, build)
            };
            match started {
                Ok(player) => state.player = Some(Box::new(player)),
                Err(failure) => self.fail(failure),
            }
        }
        let Some(player) = &mut state.player else { return Ok(()) };

        state.last_frame_millis = self.host.time();
        let (now, started) = (duration(state.last_frame_millis), host::clock());
        while let Some(input) = mirror.as_mut().and_then(|mirror| mirror.next_input()) {
            player.input(now, input)?;
        }
        gamepads::send_input(&self.host, player, now)?;
        for message in self.inbox.take() {
            player.send(now, message)?;
        }
        loading::reply(&self.host, player, now)?;
        player.frame(now)?;
        loading::take_requests(&self.host, player.stage_mut());
        if let Some(mut stats) = renderer.draw(player.stage_mut()) {
            stats.frame_time = duration(host::clock() - started);
            stats.report(player.stage_mut());
        }
        if ArtFiles::may_exist() {
            art::sharpen(&self.host, player.stage_mut())?;
        }
        player.describe(&mut LazyMirror { host: &self.host, mirror })?;
        if let Some(mirror) = mirror {
            mirror.commit();
        }
        options.after_frame.as_mut().map_or(Ok(()), |hook| hook(player))
    }

    #[inline(always)]
    fn fail(&self, failure: Failure) {
        match failure.error {
            _ if !HAS_TERSE_ERRORS => self.host.fail(&failure.to_string()),
            error @ (Error::Game(_) | Error::BadRequest(_)) => self.host.fail(error.as_str()),
            _ => self.host.fail("The game crashed: an error, which --verbose-errors explains"),
        }
    }

    /// Stops if the game has failed or quit, and otherwise asks for its next frame.
    fn schedule_next(&self, state: &mut State<G, M>, result: Result<(), Error>) {
        let Some(player) = &mut state.player else { return };
        if let Err(error) = saves::exchange(&self.host, player, result) {
            let stage = player.stage();
            return self.fail(if HAS_TERSE_ERRORS { error.into() } else { stage.explain(error) });
        }
        player.stage_mut().drain_sound(|command| crate::sound::apply(&self.host, command));
        if state.options.can_quit && player.stage().is_quitting() {
            return self.host.destroy();
        }
        let poll = state.last_frame_millis + state.options.poll_millis;
        self.host.wake(match player.wake() {
            Wake::Now => 0.0,
            Wake::At(time) => poll.min(time.as_secs_f64() * 1000.0),
            Wake::Never => poll,
        });
    }
}

impl<G: Game<M>, M> AnySession for Session<G, M> {
    fn input(&self, input: Input) -> bool {
        let Ok(mut state) = self.state.try_borrow_mut() else { return false };
        let (mut result, mut used) = (Ok(()), false);
        match (&mut state.player, input) {
            (Some(player), Input::Modifiers(held)) if held == player.stage().modifiers() => {
                return false;
            }
            (Some(player), _) => {
                result = player.input(duration(self.host.time()), input);
                used = player.used_input();
            }
            (None, Input::Resize(screen)) => state.first_screen = screen,
            (None, _) => {}
        }
        self.schedule_next(&mut state, result);
        used
    }

    fn frame(&self) {
        let Ok(mut state) = self.state.try_borrow_mut() else { return };
        let result = self.run_frame(&mut state);
        self.schedule_next(&mut state, result);
    }

    fn reset(&self, context_was_lost: bool) {
        let Ok(mut state) = self.state.try_borrow_mut() else { return };
        state.renderer.reset(context_was_lost);
        self.host.wake(0.0);
    }
}
