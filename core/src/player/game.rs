use core::time::Duration;

use crate::accessibility::Describer;
use crate::config::Config;
use crate::error::Error;
use crate::input::Event;
use crate::save::Saves;
use crate::stage::Stage;

/// A game, or an animated screen: the same code on every platform.
///
/// `Message` is what its host can [send](crate::Player::send) it, such as a sensor's reading. An
/// error from any method goes to the host, which usually shows it and stops.
///
/// ```
/// use stagelet::{Color, Config, Error, Event, Game, Node, NodeId, Pin, Stage, Tween};
///
/// struct Bouncer {
///     block: NodeId,
/// }
///
/// impl Bouncer {
///     fn new(stage: &mut Stage) -> Result<Self, Error> {
///         let block = Node::rect((80.0, 80.0), Color::hex(0xffb400)).centered().interactive();
///         Ok(Self { block: stage.add(stage.root(), block.pin(Pin::Center))? })
///     }
/// }
///
/// impl Game for Bouncer {
///     const CONFIG: Config = Config::new(320, 240);
///
///     fn event(&mut self, stage: &mut Stage, event: &mut Event) -> Result<(), Error> {
///         if event.is_tap_on(self.block) {
///             stage.animate(self.block, Tween::scale(1.5).millis(120).then(Tween::scale(1.0).millis(200)))?;
///         }
///         Ok(())
///     }
/// }
/// ```
#[allow(unused_variables, reason = "the names are for those who implement it")]
pub trait Game<Message = ()> {
    /// The settings that it starts with.
    const CONFIG: Config;

    /// Where it keeps its [saves](crate::save), if it has any.
    const SAVES: Option<Saves> = None;

    /// Whether it is played with [gamepads](crate::Gamepad) too. No host looks for them otherwise.
    const GAMEPADS: bool = false;

    /// Runs once a frame, after the animations, with the game time since the last call.
    ///
    /// Frames come only when something asks for one. A game that moves things here turns on
    /// [`continuous`](Config::continuous()).
    ///
    /// # Errors
    ///
    /// Any that the game has. It comes out of the [`Player`](crate::Player)'s call, and a backend then
    /// stops.
    #[doc(alias = "ENTER_FRAME", alias = "tick")]
    fn update(&mut self, stage: &mut Stage<'_>, elapsed: Duration) -> Result<(), Error> {
        Ok(())
    }

    /// Runs after each [fixed step](Config::fixed_step()) of game time, however the frames fall.
    ///
    /// A fixed step asks for frames by itself. All the steps that are due run before a frame's
    /// [`update`](Self::update), so move the game's state here, and its nodes there.
    ///
    /// # Errors
    ///
    /// As for [`update`](Self::update).
    fn fixed_update(&mut self, stage: &mut Stage<'_>, step: Duration) -> Result<(), Error> {
        Ok(())
    }

    /// Receives events: input, timers, the ends of animations and resizes, in the order in which
    /// they happen.
    ///
    /// # Errors
    ///
    /// As for [`update`](Self::update).
    #[doc(alias = "addEventListener", alias = "listener")]
    fn event(&mut self, stage: &mut Stage<'_>, event: &mut Event) -> Result<(), Error> {
        Ok(())
    }

    /// Receives a message from the host.
    ///
    /// # Errors
    ///
    /// As for [`update`](Self::update).
    fn message(&mut self, stage: &mut Stage<'_>, message: Message) -> Result<(), Error> {
        Ok(())
    }

    /// Lists the [controls](crate::accessibility) that can be reached now. It must change nothing,
    /// since some hosts call it after each frame and others never do.
    ///
    /// # Errors
    ///
    /// As for [`update`](Self::update).
    fn describe(&mut self, stage: &mut Stage<'_>, out: &mut dyn Describer) -> Result<(), Error> {
        Ok(())
    }
}
