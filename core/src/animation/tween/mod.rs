//! Tweens: described by the game, laid out as tracks, and shown by their age alone.

mod builder;
mod cycle;
mod property;
mod route;
mod run;
mod series;
mod start;
mod timeline;
mod track;
mod writes;

pub use builder::Tween;
pub use route::Route;
pub(super) use run::Run;
pub use series::Series;
pub use timeline::{Looping, Motion, Part, Timeline};
pub(crate) use track::Track;
