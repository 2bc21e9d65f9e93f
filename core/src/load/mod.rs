//! Loading: pictures, atlases, sounds and any other files, by name, while the game runs.
//!
//! ```
//! use stagelet::load::LoadId;
//! use stagelet::{Config, Error, Event, EventKind, Game, Node, Stage};
//!
//! struct Album(LoadId);
//!
//! impl Album {
//!     fn new(stage: &mut Stage) -> Result<Self, Error> {
//!         stage.load("photos/7.jpg").map(Self)
//!     }
//! }
//!
//! impl Game for Album {
//!     const CONFIG: Config = Config::new(320, 240);
//!
//!     fn event(&mut self, stage: &mut Stage, event: &mut Event) -> Result<(), Error> {
//!         if event.kind() == EventKind::Loaded(self.0) {
//!             let photo = stage.loaded("photos/7.jpg")?.image()?;
//!             stage.add(stage.root(), Node::sprite(photo))?;
//!         }
//!         Ok(())
//!     }
//! }
//! ```
//!
//! A backend takes the [requests](crate::Stage::next_load_request) after each call of the
//! [`Player`](crate::Player), and [replies](crate::Player::reply) with each file's [`Contents`].

mod atlas;
mod contents;
mod failure;
mod file;
mod name;
mod request;
mod table;

#[doc(inline)]
pub use crate::art::FileId;
pub use atlas::LoadedClip;
pub use contents::{Bytes, Contents, Page};
pub use failure::{LoadError, LoadFailure};
pub(crate) use file::Kept;
pub use file::LoadedFile;
pub use name::FileName;
pub(crate) use request::LOADING;
pub use request::LoadRequest;
pub use table::LoadId;
pub(crate) use table::{FileSlot, Loads, Member, News};

/// The most files in all of a stage's loads, in storage that grows.
pub const MAX_FILES: usize = 8192;

/// Is in a program only if it can load, which is how `cargo stagelet` knows to ship its files.
#[doc(hidden)]
pub const MARKER: &str = "stagelet:loads-files";
