//! Layout, controls, focus and themes for a [Stagelet](stagelet) stage. It is `no_std` and needs no heap,
//! and every control works by touch, mouse, keys and a rotary encoder.
//!
//! A [`View`] lists the controls that its state calls for. They are kept on the stage as nodes, so only
//! what has changed is laid out and painted again.
//!
//! ```
//! use stagelet::{Config, Game};
//! use stagelet_headless::{Device, Headless};
//! use stagelet_ui::{Ui, View, WithUi};
//!
//! #[derive(Default)]
//! struct Lamp {
//!     is_on: bool,
//!     brightness: u8,
//! }
//!
//! impl View for Lamp {
//!     fn view(&mut self, ui: &mut Ui) {
//!         ui.heading("Lamp");
//!         ui.switch("Power", &mut self.is_on);
//!         ui.disabled(!self.is_on).unit("%").slider("Brightness", &mut self.brightness, 0..=100);
//!         if ui.button("Reset").clicked() {
//!             *self = Self::default();
//!         }
//!     }
//! }
//!
//! impl Game for Lamp {
//!     const CONFIG: Config = Config::new(240, 320);
//! }
//!
//! // Any other backend takes `WithUi::<Lamp>::start` too.
//! let mut run = Headless::new(Device::PANEL, stagelet::art::Art::NONE, WithUi::<Lamp>::start)?;
//! run.click("Power")?;
//! run.set_value("Brightness", 40.0)?;
//! assert_eq!(run.game().brightness, 40);
//! # Ok::<(), stagelet_headless::Error>(())
//! ```
//!
//! [`Ui`] lists the controls. A firmware links only those that it names.
//!
//! # Features
//!
//! - `alloc`: a `String` is a [`Caption`] and a [`TextBuffer`].
#![no_std]
#![forbid(unsafe_code)]
#![warn(clippy::missing_errors_doc)]

#[cfg(feature = "alloc")]
extern crate alloc;

mod caption;
mod choices;
mod containers;
mod controls;
mod element;
mod gestures;
mod layout;
mod locale;
mod number;
mod overlays;
mod response;
mod runtime;
mod scrolling;
mod skin;
mod state;
mod text_field;
mod theme;
mod ui;
mod view;

pub use caption::{Caption, CaptionStyle, Icon};
pub use gestures::{Gesture, Gestures};
pub use layout::{Align, Justify};
pub use locale::Locale;
pub use number::Number;
pub use response::Response;
pub use runtime::WithUi;
pub use skin::Skin;
pub use text_field::{FixedString, TextBuffer};
pub use theme::{TextSize, Theme};
pub use ui::Ui;
pub use view::View;
