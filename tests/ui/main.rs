//! `stagelet-ui`, through its public API.

mod choices;
mod controls;
mod focus;
mod gamepads;
mod gestures;
mod kitchen_sink;
mod layout;
mod limits;
mod overlays;
mod random;
mod rig;
mod scrolling;
mod sheet;
mod skins;
mod text_fields;

type Outcome = Result<(), stagelet_headless::Error>;
