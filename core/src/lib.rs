//! A 2D stage for games and animated screens, which fits any screen and behaves the same from a
//! Cortex-M to a browser. This crate is all of it that is not a platform. It is `no_std`, and needs
//! no heap.
//!
//! Start at [`Game`], which has a whole one. A backend runs it: `stagelet-macroquad`,
//! `stagelet-web`, `stagelet-embedded` or, in tests, `stagelet-headless`.
//!
//! | To | See |
//! |---|---|
//! | fit the screen | [`Config`], [`ScaleMode`], [`Viewport`], [`Node::pin`] |
//! | show things | [`Stage::add`], [`Node`], [`Image`], [`Text`], [`Shape`] |
//! | fade, mask, blur or recolour them as one | [`Node::layer`], [`Shadow`], [`Stage::render_to_image`] |
//! | style shapes | [`Gradient`], [`Shape::arc`], [`Shape::dash`], [`BoxShadow`] |
//! | write a kind of node | [`content`] |
//! | read and change them | [`Stage::node`], [`Stage::edit`] |
//! | animate | [`Tween`], [`Series`], [`Ease`], [`Stage::play`], [`Stage::after`], [`curve`] |
//! | take input | [`Event`], [`Node::interactive`], [`Node::drag`], [`ScrollView`], [`Gamepad`] |
//! | tell a screen reader of controls | [`accessibility`] |
//! | play sounds | [`sound`], [`Stage::sound`] |
//! | keep scores and settings | [`save`], [`Stage::save`] |
//! | load files while it runs | [`load`], [`Stage::load`] |
//! | find what failed | [`Stage::explain`] |
//! | run without a heap | [`storage!`], [`Storage`] |
//! | drive it from your own loop, or port it | [`Player`], [`backend`] |
//!
//! [`Matrix`], [`Viewport`], the curves and the easings can also be used alone.
//!
//! x runs right and y down, in stage units, and angles turn clockwise. Colours are sRGB. Nothing
//! panics on what a caller passes: each item says what it makes of a number that is not finite.
//!
//! # Features
//!
//! - `default-font`, on by default: [`Text::new`], [`Text::european`] and [`default_font!`]. Only
//!   the characters that a program asks for are linked.
//! - `alloc`: storage that grows, and recording.
//! - `counters`: `Stage::count`, which tells tests how many nodes a frame has visited.
//! - `approx`, `mint`: those crates' traits for the geometry types.
#![no_std]
#![forbid(unsafe_code)]
#![warn(clippy::missing_errors_doc)]

#[cfg(feature = "alloc")]
extern crate alloc;

pub mod accessibility;
mod animation;
pub mod art;
pub mod backend;
mod blitter;
mod color;
mod config;
pub mod content;
pub mod curve;
mod draw;
mod ease;
mod error;
mod feature;
mod fnv;
mod geometry;
mod input;
pub mod load;
mod outline;
mod player;
pub mod save;
mod scene;
pub mod sound;
mod stage;
mod store;
mod unit;
mod viewport;
mod widget;

pub use animation::{
    AnimationId, Looping, Motion, Part, Play, Playhead, Route, Series, Timeline, Tween,
};
pub use art::{Filter, Image};
pub use color::{Blend, Color};
pub use config::Config;
pub use content::exports::{BoxShadow, Shape, Text, TextAlign};
#[cfg(feature = "default-font")]
pub use content::exports::{DefaultFont, FontSubset};
pub use curve::{Cubic, Curve, Quadratic};
pub use draw::{Capabilities, ColorMatrix, Gradient, Shadow, TooManyStops};
pub use ease::Ease;
pub use error::{BadRequest, Error, Pool, Usage};
pub use geometry::{Angle, Insets, Matrix, PixelRect, Point, Rect, Size, Transform};
pub use input::{
    Event, EventKind, Gamepad, GamepadAxis, GamepadButton, GamepadId, Input, Key, Modifiers, Phase,
    Pointer, PointerId, Preferences, Request, TextEdit,
};
pub use outline::{Cap, Dash, Join, PathStep};
pub use player::{Action, Game, Player, Record, Reply, Wake};
pub use scene::{Directions, Drag, Node, NodeId, Pin, Properties};
#[doc(hidden)]
pub use stage::extra_pools as __pools;
pub use stage::{
    AnyStorage, Failure, NodeMut, NodeRef, SoundBuilder, Stage, Stats, Storage, VoiceMut,
    WithLayers, WithPool,
};
pub use viewport::{Fit, Orientation, ParseModeError, ScaleMode, Screen, Viewport};
pub use widget::{DebugOverlay, ScrollView};

#[cfg(all(doctest, feature = "default-font"))]
#[doc = include_str!("../../docs/animation.md")]
#[doc = include_str!("../../docs/custom-content.md")]
#[doc = include_str!("../../docs/effects.md")]
#[doc = include_str!("../../docs/input.md")]
#[doc = include_str!("../../docs/large-scenes.md")]
#[doc = include_str!("../../docs/layout.md")]
#[doc = include_str!("../../docs/text-and-shapes.md")]
struct Manual;
