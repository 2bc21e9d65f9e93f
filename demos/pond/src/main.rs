//! The entry points for desktop and web.

mod host;

use host::saved::Saved;
use pond::{Controls, Language, Pond, art};

#[cfg(not(target_arch = "wasm32"))]
fn main() -> Result<(), Box<dyn std::error::Error>> {
    if let Err(no_display) = stagelet_macroquad::check_display() {
        println!("{no_display}\nThe game will play itself instead.");
        return Ok(host::headless::play()?);
    }
    let mut saved = Saved::load(host::folder::Folder::of_user(), Language::of_system());
    let (profile, controls) = (saved.profile, Controls::MouseAndKeys);
    stagelet_macroquad::App::new(&art::FULL, move |stage| {
        Pond::with_profile(stage, profile, controls)
    })
    .title("Pond")
    .after_frame(move |player| {
        saved.after_frame(player);
        Ok(())
    })
    .run();
    Ok(())
}

#[cfg(target_arch = "wasm32")]
fn main() {
    let window = web_sys::window().expect("the game should run in a page");
    let tags = window.navigator().languages();
    let language = Language::first_among(tags.iter().filter_map(|tag| tag.as_string()));
    let controls = match window.match_media("(pointer: coarse)") {
        Ok(Some(coarse)) if coarse.matches() => Controls::Touch,
        _ => Controls::MouseAndKeys,
    };
    let mut saved = Saved::load(host::local_storage::LocalStorage, language);
    let profile = saved.profile;
    stagelet_web::App::new(&art::FULL, move |stage| Pond::with_profile(stage, profile, controls))
        .after_frame(move |player| {
            saved.after_frame(player);
            Ok(())
        })
        .run();
}
