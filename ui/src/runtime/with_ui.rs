use core::ops::{Deref, DerefMut};
use core::time::Duration;

use stagelet::accessibility::Describer;
use stagelet::{Config, Error, Event, Game, Stage};

use super::{Driver, Runtime};
use crate::view::View;

/// A game with its [`View`] on top. It is the [`Game`] to give a backend, and it derefs to the one inside.
///
/// The view has each input first. The game hears what the view has no use for, and all its own events.
#[derive(Debug)]
pub struct WithUi<G> {
    game: G,
    runtime: Runtime,
}

impl<G: View> WithUi<G> {
    /// Puts the controls of `game` on the stage.
    ///
    /// # Errors
    ///
    /// [`Error::Full`] if the stage has no room for them, and then it has none of them.
    pub fn new(stage: &mut Stage<'_>, game: G) -> Result<Self, Error> {
        let mut this = Self { game, runtime: Runtime::new(stage)? };
        match this.driver(stage).settle() {
            Ok(()) => Ok(this),
            Err(error) => stage.destroy(this.runtime.state.root).and(Err(error)),
        }
    }

    /// Like [`new`](Self::new), for a game that starts from its default. A backend takes it as it is.
    ///
    /// # Errors
    ///
    /// As for [`new`](Self::new).
    pub fn start(stage: &mut Stage<'_>) -> Result<Self, Error>
    where
        G: Default,
    {
        Self::new(stage, G::default())
    }

    fn driver<'a, 's>(&'a mut self, stage: &'a mut Stage<'s>) -> Driver<'a, 's> {
        Driver { runtime: &mut self.runtime, stage, view: &mut self.game }
    }
}

impl<G: Game<M> + View, M> Game<M> for WithUi<G> {
    const CONFIG: Config = G::CONFIG;
    const SAVES: Option<stagelet::save::Saves> = G::SAVES;
    const GAMEPADS: bool = G::GAMEPADS;

    fn update(&mut self, stage: &mut Stage<'_>, elapsed: Duration) -> Result<(), Error> {
        self.game.update(stage, elapsed)?;
        self.driver(stage).settle()
    }

    fn fixed_update(&mut self, stage: &mut Stage<'_>, step: Duration) -> Result<(), Error> {
        self.game.fixed_update(stage, step)
    }

    fn event(&mut self, stage: &mut Stage<'_>, event: &mut Event) -> Result<(), Error> {
        let driver = &mut self.driver(stage);
        if (G::GAMEPADS && driver.gamepad_event(event)?) || driver.event(event)? {
            event.prevent_default();
            return Ok(());
        }
        self.game.event(stage, event)
    }

    fn message(&mut self, stage: &mut Stage<'_>, message: M) -> Result<(), Error> {
        self.game.message(stage, message)
    }

    fn describe(&mut self, stage: &mut Stage<'_>, out: &mut dyn Describer) -> Result<(), Error> {
        self.game.describe(stage, out)?;
        self.driver(stage).run(None, Some(out))?.error.map_or(Ok(()), Err)
    }
}

impl<G> Deref for WithUi<G> {
    type Target = G;

    fn deref(&self) -> &G {
        &self.game
    }
}

impl<G> DerefMut for WithUi<G> {
    fn deref_mut(&mut self) -> &mut G {
        &mut self.game
    }
}
