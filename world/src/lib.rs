//! What comes in thousands on a [Stagelet](stagelet) stage, as one node each, and a camera to look at it.
//! It is `no_std` and needs no heap.
//!
//! | To | See |
//! |---|---|
//! | show a level that was made in Tiled | [`TileMap`] |
//! | follow a hero through a level | [`Camera`] |
//! | show sparks, smoke or rain | [`Particles`], [`Emitter`] |
//! | draw many sprites that the game moves itself | [`SpriteBatch`] |
//! | bend a picture | [`Mesh`], [`Rope`], [`Trail`] |
//!
//! Each but the camera is a handle to its node, which moves, fades and is destroyed as any other.
#![no_std]
#![forbid(unsafe_code)]
#![warn(clippy::missing_errors_doc)]

mod camera;
mod clock;
mod extent;
mod history;
mod mesh;
mod particles;
mod sprite_batch;
pub mod tile_map;

pub use camera::Camera;
pub use mesh::{Mesh, Rope, Trail};
pub use particles::{Emitter, GLOW, Particles};
pub use sprite_batch::SpriteBatch;
pub use stagelet::content::{Instance, Vertex};
pub use tile_map::TileMap;

#[cfg(doctest)]
#[doc = include_str!("../../docs/world.md")]
struct Manual;
