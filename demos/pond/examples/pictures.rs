//! Draws the pictures of the docs. `demos/pond/draw-pictures` runs it.

use std::path::PathBuf;

use pond::{Autoplay, Button, Controls, Page, Pond, Profile, art};
use stagelet::{Key, Screen, Stage};
use stagelet_headless::{Device, DeviceSheet, Error, Headless, Screenshot};

const PHONE: Device = Device::new("phone", Screen::new(375.0, 667.0, 2.0));

fn main() -> Result<(), Error> {
    let folder = PathBuf::from(std::env::args_os().nth(1).unwrap_or_default());
    for (screen, number) in screens()?.iter().zip(1..) {
        screen.save(folder.join(format!("screen-{number}.png")))?;
    }
    let sheet = DeviceSheet::new(&art::FULL, Pond::new).panel_art(&art::PANEL);
    let devices = [Device::PHONE, Device::TABLET, Device::LAPTOP, Device::PANEL];
    sheet
        .devices(devices)
        .script(play_to_the_thick_of_it)
        .render()?
        .save(folder.join("devices.png"))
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
    run.wait_millis(3000)?;
    let result = run.screenshot()?;

    run.press(Key::Char('h'))?;
    run.press(Key::Char('l'))?;
    run.tap_node(run.game().button(Button::Medals).expect("the title has this button"))?;
    run.wait_millis(1000)?;
    Ok([title, round, result, run.screenshot()?])
}

/// Stops in the scripted player's second tour, with wasps about and the tongue out.
fn play_to_the_thick_of_it(run: &mut Headless<Pond>) -> Result<(), Error> {
    let mut script = Autoplay::new();
    while script.tours() == 0 {
        step(run, &mut script)?;
    }
    catch(run, &mut script, 30)?;
    // A moment's rest lets the prizes gather.
    run.wait_millis(1500)?;
    catch(run, &mut script, 1)?;
    run.wait_millis(60)
}

fn catch(run: &mut Headless<Pond>, script: &mut Autoplay, count: u32) -> Result<(), Error> {
    for _ in 0..count {
        loop {
            let score = run.game().round().score();
            step(run, script)?;
            if run.game().round().score() > score {
                break;
            }
        }
    }
    Ok(())
}

fn step(run: &mut Headless<Pond>, script: &mut Autoplay) -> Result<(), Error> {
    if let Some(input) = script.input(run.now(), run.game(), run.stage()) {
        run.input(input)?;
    }
    run.wait_millis(20)
}
