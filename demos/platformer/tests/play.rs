//! Plays the platformer with no screen.

use platformer::{Platformer, art};
use stagelet::{Game, Key, ScaleMode, Screen};
use stagelet_headless::{Device, Error, Headless};

fn start(device: Device) -> Result<Headless<Platformer>, Error> {
    let mut run = Headless::new(device, &art::FULL, Platformer::new)?;
    run.wait_millis(500)?;
    Ok(run)
}

#[test]
fn running_collects_coins_until_a_wall_stops_the_fox() -> Result<(), Error> {
    let mut run = start(Device::LAPTOP)?;
    run.key_down(Key::Right)?;
    run.wait_millis(2500)?;
    assert_eq!(run.stage().node(run.game().score)?.text(), Some("2/67"));
    assert_eq!(run.game().fox.body().right().round(), 14.0 * 16.0);
    Ok(())
}

#[test]
fn two_thumbs_run_and_jump_on_a_phone_held_upright() -> Result<(), Error> {
    let mut run = start(Device::PHONE)?;
    let middle = |node| run.stage().bounds(node).map(|bounds| bounds.center());
    let controls = &run.game().controls;
    let (left, right, jump) =
        (middle(controls.left)?, middle(controls.right)?, middle(controls.jump)?);
    let before = run.game().fox.body();

    // The thumb slides from one button to the next.
    run.touch_down(0, left)?;
    run.touch_move(0, right)?;
    run.touch_down(1, jump)?;
    run.wait_millis(300)?;
    let leaping = run.game().fox.body();
    assert!(leaping.x > before.x + 25.0 && leaping.y < before.y - 40.0, "{leaping:?}");

    run.touch_move(0, (160.0, 4.0))?;
    run.touch_up(1, jump)?;
    run.wait_millis(800)?;
    let landed = run.game().fox.body();
    assert_eq!((landed.x, landed.y.round()), (leaping.x, before.y.round()));
    Ok(())
}

#[test]
fn the_camera_follows_the_fox_on_whole_pixels() -> Result<(), Error> {
    let mut run = start(Device::new("double", Screen::new(640.0, 360.0, 1.0)))?;
    run.key_down(Key::Right)?;
    run.key_down(Key::Space)?;
    run.wait_millis(5200)?;
    let camera = run.stage().node(run.game().world)?.scroll_rect().expect("a camera");
    assert_eq!(camera.center().x, run.game().fox.body().center().x.round());
    run.assert_snapshot("tests/leap.png");
    Ok(())
}

#[test]
fn the_ground_reaches_the_bottom_of_a_stage_of_any_shape() -> Result<(), Error> {
    for mode in ScaleMode::ALL.iter().copied() {
        for (width, height) in [(400, 300), (420, 180)] {
            let mut run =
                start(Device::new("page", Screen::new(width as f32, height as f32, 1.0)))?;
            run.stage_mut().set_scale_mode(mode);
            run.wait_millis(20)?;
            let (picture, stage) = (run.screenshot()?, run.stage().viewport().stage_pixels());
            picture
                .save(format!("{}/platformer/{mode}-{width}.png", env!("CARGO_TARGET_TMPDIR")))?;
            let bottom = stage.bottom as u32 - 1;
            let is_sky =
                |&x: &i16| picture.pixel(x as u32, bottom) == Platformer::CONFIG.background;
            assert_eq!((stage.left..stage.right).find(is_sky), None, "{mode} at {width}×{height}");
        }
    }
    Ok(())
}
