//! Plays a [Stagelet](stagelet) game in a web page, with WebGL 2 or Canvas 2D.
//!
//! ```no_run
//! # use stagelet::{Config, Error, Game, Stage};
//! # mod art { pub static FULL: stagelet::art::Art = stagelet::art::Art::new(1, &[]); }
//! # struct Pond;
//! # impl Game for Pond { const CONFIG: Config = Config::new(750, 1204); }
//! # impl Pond { fn new(_: &mut Stage) -> Result<Self, Error> { Ok(Self) } }
//! stagelet_web::run(&art::FULL, Pond::new);
//! ```
//!
//! With that in `main`, `cargo stagelet web --serve` builds the game and serves it. [`App`] has
//! the options, and mounts a game in any element of a page of your own.
//!
//! The crate compiles for any target, but its functions panic outside a browser.

#![warn(clippy::missing_errors_doc)]

mod app;
mod art;
mod attributes;
mod canvas;
mod draw;
mod driver;
mod error;
mod gamepads;
mod host;
mod keys;
mod loading;
mod mirror;
mod mounted;
mod page_scroll;
mod panic;
mod renderer;
mod saves;
mod session;
mod sound;
mod webgl;

pub use app::{App, mount_each, run};
pub use error::MountError;
pub use mounted::Mounted;
pub use page_scroll::PageScroll;
pub use renderer::Renderer;
pub use web_sys::Element;

#[cfg(all(feature = "allocator", target_arch = "wasm32"))]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

/// Has every player on the page measure its container again, before its next frame.
///
/// Players follow resizes, zoom and rotation by themselves. This is for what no browser reports,
/// such as a container that has moved under a notch. A script does the same with
/// `dispatchEvent(new Event("stagelet-refresh"))`.
pub fn refresh() {
    host::refresh();
}

#[cfg(doctest)]
#[doc = include_str!("../../docs/web.md")]
struct Guide;
