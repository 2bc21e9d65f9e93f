use std::fmt;

use stagelet::art::Art;
use stagelet::{Config, Game, Player, Stage};

use crate::error::{Error, Result};
use crate::{Device, FileStore, Headless, SaveStore};

/// A device, and what is on it before a game starts.
///
/// ```
/// # use stagelet::{Config, Game, Stage, art::Art, save::Saves};
/// use stagelet_headless::{Builder, Device, SaveStore};
/// # struct Arcade { best: u8 }
/// # impl Game for Arcade {
/// #     const CONFIG: Config = Config::new(320, 240);
/// #     const SAVES: Option<Saves> = Some(Saves::new("arcade"));
/// # }
/// # impl Arcade {
/// #     fn new(stage: &mut Stage) -> Result<Self, stagelet::Error> {
/// #         Ok(Self { best: stage.saved_array("best").ok().flatten().map_or(0, u8::from_le_bytes) })
/// #     }
/// # }
///
/// let saves = SaveStore::new().with("best", 1, [42]);
/// let run = Builder::new(Device::PANEL, Art::NONE).saves(saves).start(Arcade::new)?;
/// assert_eq!(run.game().best, 42);
/// # Ok::<(), stagelet_headless::Error>(())
/// ```
#[must_use = "nothing plays until it is started"]
pub struct Builder {
    device: Device,
    art: &'static Art,
    config: Option<Config>,
    saves: SaveStore,
    files: FileStore,
}

impl Builder {
    /// A device that has never run the game, which will draw from `art`.
    pub fn new(device: Device, art: &'static Art) -> Self {
        Self { device, art, config: None, saves: SaveStore::new(), files: FileStore::default() }
    }

    /// Uses this in place of the game's own [`CONFIG`](Game::CONFIG).
    pub fn config(self, config: Config) -> Self {
        Self { config: Some(config), ..self }
    }

    /// Gives it saves, such as those that [another run](Headless::saves) has left.
    pub fn saves(self, saves: SaveStore) -> Self {
        Self { saves, ..self }
    }

    /// Gives it files to load, in place of the package's `assets` folder.
    pub fn files(self, files: FileStore) -> Self {
        Self { files, ..self }
    }

    /// Builds the game, on storage that grows, and runs its first frame.
    ///
    /// # Errors
    ///
    /// Those of the game.
    pub fn start<G: Game<M>, M>(
        self,
        build: impl FnOnce(&mut Stage<'static>) -> Result<G, stagelet::Error>,
    ) -> Result<Headless<G, M>> {
        let (mut stage, config) = (Stage::growing(self.art), self.config.unwrap_or(G::CONFIG));
        if let Some(settings) = &G::SAVES {
            self.saves.restore(&mut stage, settings);
        }
        let player = Player::start(stage, self.device.screen(), config, build);
        Headless::start(player.map_err(Error::logged)?, self.device, self.saves, self.files)
    }
}

impl<G: Game<M>, M> Headless<G, M> {
    /// Builds the game, on storage that grows, and runs its first frame.
    ///
    /// # Errors
    ///
    /// [`Error::Stage`] if the game fails.
    pub fn new(
        device: Device,
        art: &'static Art,
        build: impl FnOnce(&mut Stage<'static>) -> Result<G, stagelet::Error>,
    ) -> Result<Self> {
        Self::with_config(device, art, G::CONFIG, build)
    }

    /// As [`new`](Self::new), with `config` in place of the game's own.
    ///
    /// # Errors
    ///
    /// [`Error::Stage`] if the game fails.
    pub fn with_config(
        device: Device,
        art: &'static Art,
        config: Config,
        build: impl FnOnce(&mut Stage<'static>) -> Result<G, stagelet::Error>,
    ) -> Result<Self> {
        Builder::new(device, art).config(config).start(build)
    }
}

impl fmt::Debug for Builder {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Builder").field("device", &self.device.name()).finish_non_exhaustive()
    }
}
