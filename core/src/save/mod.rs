//! Saves: bytes under keys, which outlive the program.
//!
//! A game declares its [`Saves`]. The backend reads them all before it builds the game, so
//! [`Stage::saved`](crate::Stage::saved) answers at once.
//!
//! ```
//! use stagelet::save::Saves;
//! use stagelet::{Config, Error, Game, Stage};
//!
//! struct Arcade {
//!     best: u32,
//! }
//!
//! impl Arcade {
//!     fn new(stage: &mut Stage) -> Result<Self, Error> {
//!         let best = stage.saved_array("best").ok().flatten().map_or(0, u32::from_le_bytes);
//!         Ok(Self { best })
//!     }
//!
//!     fn score(&mut self, stage: &mut Stage, score: u32) -> Result<(), Error> {
//!         self.best = self.best.max(score);
//!         stage.save("best", &self.best.to_le_bytes())
//!     }
//! }
//!
//! impl Game for Arcade {
//!     const CONFIG: Config = Config::new(320, 240);
//!     const SAVES: Option<Saves> = Some(Saves::new("example-arcade"));
//! }
//! ```
//!
//! A backend [restores](crate::Stage::restore_save) each value, takes the
//! [requests](crate::Stage::next_save_request) after each call of the [`Player`](crate::Player), and
//! [replies](crate::Player::reply) to each.

mod key;
pub mod record;
mod settings;
mod table;
mod value;
mod writer;

pub use key::SaveKey;
pub use settings::{Migration, Saves};
pub(crate) use table::SaveTable;
pub use value::{MAX_VALUE_LEN, SaveError, SaveRequest, Stored};
pub use writer::SaveWriter;
