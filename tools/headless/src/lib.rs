//! Plays a Stagelet game with no screen, for tests and for pictures of it.
//!
//! ```
//! use stagelet::{Color, Config, Error, Event, Game, Node, NodeId, Stage, Tween, art::Art};
//! use stagelet_headless::{Device, Headless};
//!
//! struct Slide(NodeId);
//!
//! impl Game for Slide {
//!     const CONFIG: Config = Config::new(240, 320);
//!
//!     fn event(&mut self, stage: &mut Stage, event: &mut Event) -> Result<(), Error> {
//!         if event.is_tap_on(self.0) {
//!             stage.animate(self.0, Tween::x(200.0).millis(500))?;
//!         }
//!         Ok(())
//!     }
//! }
//!
//! let mut run = Headless::new(Device::PANEL, Art::NONE, |stage| {
//!     let tile = Node::rect((40.0, 40.0), Color::WHITE).interactive();
//!     stage.add(stage.root(), tile).map(Slide)
//! })?;
//! run.tap_node(run.game().0)?;
//! run.wait_millis(500)?;
//! assert_eq!(run.stage().node(run.game().0)?.position().x, 200.0);
//! assert_eq!(run.screenshot()?.pixel(220, 20), Color::WHITE);
//! # Ok::<(), stagelet_headless::Error>(())
//! ```
//!
//! - [`Headless`] is the game on a [`Device`], with a clock that the test moves.
//! - [`Headless::click`] and its like work a [`Control`] by its label.
//! - [`Headless::assert_snapshot`] compares its screen with a PNG.
//! - [`Headless::sounds`] lists what it has played, and [`Headless::saves`] holds what it has saved.
//! - [`FileStore`] has the files that it loads, and can slow or fail any.
//! - [`Film`] records a run as an animated GIF or PNG.
//! - [`DeviceSheet`] shows the game on a row of screens, and [`preview`] makes a program of that.

#![warn(clippy::missing_errors_doc)]

mod builder;
mod compare;
mod control;
mod device;
mod error;
mod files;
mod film;
mod gamepads;
mod gestures;
mod headless;
mod labels;
mod render;
mod saves;
mod screenshot;
mod sheet;
mod snapshot;
mod sounds;

pub use builder::Builder;
pub use compare::Mismatch;
pub use control::Control;
pub use device::{Depth, Device};
pub use error::Error;
pub use files::FileStore;
pub use film::Film;
pub use headless::Headless;
pub use saves::SaveStore;
pub use screenshot::Screenshot;
pub use sheet::{DeviceSheet, preview};
pub use sounds::Played;

#[cfg(doctest)]
#[doc = include_str!("../../../docs/testing.md")]
struct Guide;

#[cfg(all(doctest, feature = "loading"))]
#[doc = include_str!("../../../docs/loading.md")]
struct LoadingGuide;
