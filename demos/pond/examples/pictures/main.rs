//! Draws the pictures of the docs. `demos/pond/draw-pictures` runs it.

mod film;
mod play;

use std::path::PathBuf;

use pond::{Button, Controls, Page, Pond, Profile, art};
use stagelet::{Key, Screen, Stage};
use stagelet_headless::{Device, Error, Headless, Screenshot};

use play::play_to_the_thick_of_it;

const PHONE: Device = Device::new("phone", Screen::new(375.0, 667.0, 2.0));

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let folder = PathBuf::from(std::env::args_os().nth(1).unwrap_or_default());
    for (screen, number) in screens()?.iter().zip(1..) {
        screen.save(folder.join(format!("screen-{number}.png")))?;
    }
    film::write(&folder.join("film.pam"))
}

fn screens() -> Result<[Screenshot; 4], Error> {
    let regular = |stage: &mut Stage| {
        Pond::with_profile(stage, Profile { best: 168, ..Profile::default() }, Controls::Touch)
    };
    let mut run = Headless::new(PHONE, &art::FULL, regular)?;
    run.wait_millis(5000)?;
    let title = run.screenshot()?;

    let mut run = Headless::new(PHONE, &art::FULL, Pond::new)?;
    play_to_the_thick_of_it(&mut run)?;
    let round = run.screenshot()?;
    while run.game().page() != Page::Over {
        run.wait_millis(100)?;
    }
    run.wait_millis(700)?;
    let result = run.screenshot()?;

    run.press(Key::Char('h'))?;
    run.press(Key::Char('l'))?;
    run.tap_node(run.game().button(Button::Medals).expect("the title has this button"))?;
    run.wait_millis(1000)?;
    Ok([title, round, result, run.screenshot()?])
}
