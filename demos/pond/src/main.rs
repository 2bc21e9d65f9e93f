//! The entry points for desktop and web.

#[cfg(not(target_arch = "wasm32"))]
mod headless;

use pond::{Controls, Pond, Profile, art};

#[cfg(not(target_arch = "wasm32"))]
fn main() -> Result<(), Box<dyn std::error::Error>> {
    if let Err(no_display) = stagelet_macroquad::check_display() {
        println!("{no_display}\nThe game will play itself instead.");
        return Ok(headless::play()?);
    }
    let profile = Profile::of_system();
    stagelet_macroquad::App::new(&art::FULL, move |stage| {
        Pond::with_profile(stage, profile, Controls::MouseAndKeys)
    })
    .title("Pond")
    .run();
    Ok(())
}

#[cfg(target_arch = "wasm32")]
fn main() {
    let window = web_sys::window().expect("the game should run in a page");
    let tags = window.navigator().languages();
    let profile = Profile::speaking(tags.iter().filter_map(|tag| tag.as_string()));
    let controls = match window.match_media("(pointer: coarse)") {
        Ok(Some(coarse)) if coarse.matches() => Controls::Touch,
        _ => Controls::MouseAndKeys,
    };
    stagelet_web::run(&art::FULL, move |stage| Pond::with_profile(stage, profile, controls));
}
