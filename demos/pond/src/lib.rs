//! Pond: a frog, a pond full of coins, and wasps. One source for desktop, web, Android and
//! microcontrollers, with no `std` and no heap.
//!
//! Start reading at `game.rs`, which turns the pages, and `hunt.rs`, which plays a round.
//! Positions are measured from the middle of the screen, and 750×1204 units around it always show.
#![no_std]

mod aim;
mod audio;
mod autoplay;
mod controls;
mod debounce;
mod dice;
mod effects;
mod frog;
mod game;
mod hud;
mod hunt;
mod menu;
mod pages;
mod prizes;
mod profile;
mod ranks;
mod round;
mod saves;
mod scenery;
mod style;
mod wasps;

pub use autoplay::Autoplay;
pub use controls::Controls;
pub use game::Pond;
pub use menu::{Button, Page};
pub use profile::Profile;
pub use round::Round;

/// What `build.rs` makes of the `art` folder and the fonts.
pub mod art {
    include!(concat!(env!("OUT_DIR"), "/art.rs"));
}

/// A function for each message of `locales/`, and a constant for each language.
pub mod strings {
    include!(concat!(env!("OUT_DIR"), "/strings.rs"));
}

/// Room for the game at its busiest: the list of medals needs the most of all but the animations.
pub type Storage = stagelet::storage![
    nodes: 139, animations: 40, tweens: 40, clips: 3, layers: 2, contents: 73, bytes: 5312,
    saves: 64, voices: 4,
];

#[cfg(all(feature = "host", target_os = "android"))]
stagelet_macroquad::android_main!(stagelet_macroquad::run(&art::FULL, |stage| {
    Pond::with_profile(stage, Profile::of_system(), Controls::Touch)
}));
