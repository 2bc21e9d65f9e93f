//! Runs a Stagelet game in a desktop window or on Android.
//!
//! [`run`] is all that most games need. [`App`] adds a title, a size and a hook after each frame.
//! [`View`] puts a game inside a macroquad loop of your own.
//!
//! ```no_run
//! use stagelet::art::Art;
//! use stagelet::{Color, Config, Error, Game, Node, Stage, Tween};
//!
//! struct Hello;
//!
//! impl Game for Hello {
//!     const CONFIG: Config = Config::new(640, 360);
//! }
//!
//! fn hello(stage: &mut Stage) -> Result<Hello, Error> {
//!     let square = stage.add(stage.root(), Node::rect((40.0, 40.0), Color::WHITE))?;
//!     stage.animate(square, Tween::x(600.0).millis(900).yoyo().forever())?;
//!     Ok(Hello)
//! }
//!
//! stagelet_macroquad::run(Art::NONE, hello);
//! ```

#![warn(clippy::missing_errors_doc)]

mod app;
mod controls;
mod driver;
mod error;
#[cfg_attr(not(feature = "gamepads"), path = "without_gamepads.rs")]
mod gamepads;
mod gl;
mod graphics;
mod input;
mod keys;
mod loading;
mod modifiers;
mod platform;
#[cfg(debug_assertions)]
mod reload;
mod saves;
#[cfg_attr(not(feature = "sound"), path = "without_sound.rs")]
mod sound;
mod typing;
mod view;
mod window;

pub use app::{App, check_display, run};
pub use error::Error;
pub use macroquad;
pub use view::View;

/// Makes an expression the entry point of an Android app. It goes in the game's library, which the
/// app's Java side loads.
///
/// ```no_run
/// # use stagelet::{Config, Game, art::Art};
/// # struct Pond;
/// # impl Game for Pond { const CONFIG: Config = Config::new(750, 1204); }
/// stagelet_macroquad::android_main!(stagelet_macroquad::run(Art::NONE, |_| Ok(Pond)));
/// ```
#[macro_export]
macro_rules! android_main {
    ($start:expr) => {
        #[allow(unsafe_code, reason = "miniquad finds it by this name")]
        #[unsafe(no_mangle)]
        extern "C" fn quad_main() {
            $start;
        }
    };
}

#[cfg(doctest)]
#[doc = include_str!("../../docs/desktop.md")]
struct Guide;
