use std::fmt;
use std::path::Path;
use std::time::Duration;

use stagelet::save::Stored;
use stagelet::{Action, Game, Input, Player, Record, Reply, Stage, Wake};

use crate::error::{Error, Result};
use crate::film::Reel;
use crate::saves::save_key;
use crate::{Device, FileStore, Film, Played, SaveStore, Screenshot, render, sounds};

/// The time between the frames of a 60 Hz display, in the whole microseconds that a player counts.
pub(crate) const FRAME: Duration = Duration::from_micros(16_667);

/// A game on a [`Device`], with a clock that moves only when it is told to.
///
/// It hosts the game as a real backend does: the game gets 60 frames a second while something
/// moves, and none while it is still. Pixels are drawn only when they are asked for. `M` is the
/// type of the game's messages. See the [crate's front page](crate) for an example.
///
/// Every method that runs the game passes on the game's errors, and prints their call and their
/// node to standard error, where a test that fails shows them.
pub struct Headless<G, M = ()> {
    player: Player<'static, G, M>,
    device: Device,
    reel: Option<Reel>,
    saves: SaveStore,
    files: FileStore,
    sounds: Vec<Played>,
}

impl<G: Game<M>, M> Headless<G, M> {
    pub(crate) fn start(
        player: Player<'static, G, M>,
        device: Device,
        mut saves: SaveStore,
        mut files: FileStore,
    ) -> Result<Self> {
        saves.forget_writes();
        files.forget_fetches();
        let mut run = Self { player, device, reel: None, saves, files, sounds: Vec::new() };
        run.frame(Duration::ZERO)?;
        Ok(run)
    }

    /// Lets `duration` pass, frame by frame, and ends on a frame, so that whatever moves is exactly
    /// where it is due.
    ///
    /// # Errors
    ///
    /// [`Error::Stage`] if the game fails.
    pub fn advance(&mut self, duration: Duration) -> Result<()> {
        let end = self.now().saturating_add(duration);
        loop {
            let wake = match self.player.wake() {
                Wake::Now => self.now(),
                Wake::At(time) => time,
                Wake::Never => end,
            };
            let wake = self.saves.next_due().map_or(wake, |due| due.min(wake));
            let wake = self.files.next_due().map_or(wake, |due| due.min(wake));
            let next = wake.max(self.now().saturating_add(FRAME)).min(end);
            self.frame(next)?;
            if next == end {
                return Ok(());
            }
        }
    }

    /// [`advance`](Self::advance), in milliseconds.
    ///
    /// # Errors
    ///
    /// [`Error::Stage`] if the game fails.
    pub fn wait_millis(&mut self, millis: u64) -> Result<()> {
        self.advance(Duration::from_millis(millis))
    }

    /// Gives the game raw input, whose positions are in device pixels, and then a frame.
    ///
    /// # Errors
    ///
    /// [`Error::Stage`] if the game fails.
    pub fn input(&mut self, input: Input) -> Result<()> {
        self.play(Action::Input(input), self.now())?;
        self.frame(self.now())
    }

    /// Gives the game a message from its host, and then a frame.
    ///
    /// # Errors
    ///
    /// [`Error::Stage`] if the game fails.
    pub fn send(&mut self, message: M) -> Result<()> {
        self.play(Action::Message(message), self.now())?;
        self.frame(self.now())
    }

    /// Moves the game to another screen, as when a phone is turned or a window resized.
    ///
    /// # Errors
    ///
    /// [`Error::Stage`] if the game fails.
    pub fn resize(&mut self, device: Device) -> Result<()> {
        self.device = device;
        self.input(Input::Resize(device.screen()))
    }

    /// What the screen shows, in device pixels and in the colours that the device has.
    ///
    /// # Errors
    ///
    /// The screen is empty, or past the limits of a [`Screenshot`].
    pub fn screenshot(&mut self) -> Result<Screenshot> {
        render::render(self.player.stage_mut(), self.device)
    }

    /// Checks that the screen equals the PNG at `path`.
    ///
    /// # Panics
    ///
    /// It does not, or there is no such file. See [`Screenshot::assert_snapshot`].
    #[track_caller]
    pub fn assert_snapshot(&mut self, path: impl AsRef<Path>) {
        match self.screenshot() {
            Ok(screenshot) => screenshot.assert_snapshot(path),
            Err(error) => panic!("{error}"),
        }
    }

    /// Starts to film the screen. Filming changes nothing that the game does.
    ///
    /// # Errors
    ///
    /// An earlier film has not been saved.
    pub fn start_film(&mut self, film: Film) -> Result<()> {
        if self.reel.is_some() {
            return Err(Error::invalid("a film is running: save it first"));
        }
        self.reel = Some(Reel::new(film, self.now()));
        Ok(())
    }

    /// Ends the film, and writes it as a looping GIF or animated PNG, as the extension says.
    ///
    /// # Errors
    ///
    /// Nothing was filmed, the extension is another, or the file can't be written. The film then
    /// goes on.
    pub fn save_film(&mut self, path: impl AsRef<Path>) -> Result<()> {
        let reel = self.reel.as_ref().ok_or_else(|| Error::invalid("no film was started"))?;
        reel.save(path.as_ref())?;
        self.reel = None;
        Ok(())
    }

    /// Every sound that the game has played, in order.
    pub fn sounds(&self) -> &[Played] {
        &self.sounds
    }

    /// What the game has saved. To play it again with that, give a clone to [`Builder::saves`](crate::Builder::saves).
    pub fn saves(&self) -> &SaveStore {
        &self.saves
    }

    /// The same, to slow it or break it.
    pub fn saves_mut(&mut self) -> &mut SaveStore {
        &mut self.saves
    }

    /// The files that the game can load, and those that it has.
    pub fn files(&self) -> &FileStore {
        &self.files
    }

    /// The same, to add one, or to slow or fail its load.
    pub fn files_mut(&mut self) -> &mut FileStore {
        &mut self.files
    }

    /// Saves a value as another window of the game would, and then gives this one a frame.
    ///
    /// # Errors
    ///
    /// Those of the game, or it has no [`SAVES`](Game::SAVES).
    ///
    /// # Panics
    ///
    /// `key` is not a [`SaveKey`](stagelet::save::SaveKey).
    #[track_caller]
    pub fn save_from_another_window(&mut self, key: &str, bytes: &[u8]) -> Result<()> {
        let version = G::SAVES.ok_or_else(|| Error::invalid("the game has no saves"))?.version;
        let (key, stored) = (save_key(key), Stored { version, bytes });
        self.saves.insert(key, stored);
        self.reply(Reply::SaveChanged(key, Ok(Some(stored))), self.now())?;
        self.frame(self.now())
    }

    /// The time since the game was built.
    pub fn now(&self) -> Duration {
        self.player.now()
    }

    /// The screen that it plays on.
    pub fn device(&self) -> Device {
        self.device
    }

    /// The game.
    pub fn game(&self) -> &G {
        self.player.game()
    }

    /// The game, to set up a situation.
    pub fn game_mut(&mut self) -> &mut G {
        self.player.game_mut()
    }

    /// The stage.
    pub fn stage(&self) -> &Stage<'static> {
        self.player.stage()
    }

    /// The stage, to set up a situation.
    pub fn stage_mut(&mut self) -> &mut Stage<'static> {
        self.player.stage_mut()
    }

    /// The player, which says when the game next needs a frame.
    pub fn player(&self) -> &Player<'static, G, M> {
        &self.player
    }

    /// The player, to record the run.
    pub fn player_mut(&mut self) -> &mut Player<'static, G, M> {
        &mut self.player
    }

    fn play(&mut self, action: Action<M>, at: Duration) -> Result<()> {
        let result = self.player.perform(Record { at, action });
        self.take_requests(result)
    }

    fn reply(&mut self, reply: Reply<'_>, at: Duration) -> Result<()> {
        let result = self.player.reply(at, reply);
        self.take_requests(result)
    }

    fn answer_requests(&mut self, now: Duration) -> Result<()> {
        for fetch in self.files.step(now) {
            let result = self.files.answer(fetch, now, |reply| self.player.reply(now, reply));
            self.take_requests(result)?;
        }
        self.saves.finish_writes(now).into_iter().try_for_each(|reply| self.reply(reply, now))
    }

    /// Follows each call of the player, whose result this is.
    fn take_requests(&mut self, result: Result<(), stagelet::Error>) -> Result<()> {
        let (now, stage) = (self.player.now(), self.player.stage_mut());
        sounds::listen(&mut self.sounds, stage, now);
        self.saves.take_requests(stage, now);
        self.files.take_requests(stage, now);
        result.map_err(|error| Error::logged(self.stage().explain(error)))
    }

    fn frame(&mut self, now: Duration) -> Result<()> {
        if let Some(reel) = &mut self.reel {
            reel.expose(now, || render::render(self.player.stage_mut(), self.device))?;
        }
        self.answer_requests(now)?;
        self.play(Action::Frame, now)?;
        self.answer_requests(now)?;
        // The player stays awake until a backend has taken the changes.
        render::refresh(self.player.stage_mut());
        Ok(())
    }
}

impl<G, M> fmt::Debug for Headless<G, M> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Headless");
        fields
            .field("device", &self.device.name())
            .field("now", &self.player.now())
            .finish_non_exhaustive()
    }
}
