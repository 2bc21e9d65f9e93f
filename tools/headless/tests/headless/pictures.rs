use std::fs::File;

use stagelet::{Color, Insets, Screen};
use stagelet_headless::{Depth, Device, Error, Screenshot};

use crate::{ORANGE, Probe, SKY, SMALL};

#[test]
fn a_screenshot_is_in_device_pixels() -> Result<(), Error> {
    let picture = Probe::on(Device::new("dense", Screen::new(40.0, 20.0, 3.0))).screenshot()?;
    assert_eq!((picture.width(), picture.height()), (120, 60));
    assert_eq!(
        [(29, 29), (30, 29), (120, 0)].map(|(x, y)| picture.pixel(x, y)),
        [ORANGE, SKY, Color::TRANSPARENT]
    );
    Ok(())
}

#[test]
fn a_panel_shows_only_the_colours_that_it_has() -> Result<(), Error> {
    let shot = |depth| Probe::on(Device::panel("odd", 41, 20, depth)).screenshot();
    assert_eq!(shot(Depth::Rgb565)?.pixel(5, 5), Color::rgb(239, 130, 16));
    assert_eq!(shot(Depth::Gray)?.pixel(5, 5), Color::rgb(149, 149, 149));
    let mono = shot(Depth::Mono)?;
    let block: Vec<_> = (0..64).map(|index| mono.pixel(1 + index % 8, index / 8)).collect();
    let count = |color| block.iter().filter(|&&pixel| pixel == color).count();
    assert_eq!([count(Color::WHITE), count(Color::BLACK)], [37, 27]);
    Ok(())
}

#[test]
fn a_turned_device_takes_its_notch_to_the_left() {
    let screen = Device::PHONE.turned().screen();
    assert_eq!(
        (screen.pixels(), screen.insets()),
        ((2532, 1170), Insets::new(0.0, 34.0, 0.0, 47.0))
    );
}

#[test]
fn an_empty_or_vast_screen_is_refused() {
    for side in [0.0, 30_000.0] {
        let error =
            Probe::on(Device::new("odd", Screen::new(side, side, 1.0))).screenshot().unwrap_err();
        assert!(error.to_string().contains("outside the limits"), "{error}");
    }
    assert_eq!(
        Screenshot::from_rgba(2, 2, [0; 15]).unwrap_err().to_string(),
        "2×2 needs 16 bytes, not 15"
    );
}

#[test]
fn shrinking_keeps_the_shape_and_weighs_each_pixel_by_its_area() -> Result<(), Error> {
    let stripes =
        Screenshot::from_rgba(3, 3, [[0; 4], [90; 4], [180; 4]].repeat(3).as_flattened())?;
    assert_eq!(stripes.shrunk_to(2, 9).rgba(), [[30; 4], [150; 4]].repeat(2).as_flattened());
    assert_eq!(stripes.shrunk_to(9, 9), stripes);
    assert_eq!(stripes.shrunk_to(0, 0).rgba(), [90; 4]);
    Ok(())
}

#[test]
fn a_snapshot_that_an_optimiser_has_repacked_is_the_same_picture() -> Result<(), Error> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("small.png");
    for (color, samples) in [
        (png::ColorType::Grayscale, &[0, 255][..]),
        (png::ColorType::Indexed, &[0, 1]),
        (png::ColorType::Rgb, &[0, 0, 0, 255, 255, 255]),
    ] {
        let mut encoder = png::Encoder::new(File::create(&path).unwrap(), 2, 1);
        encoder.set_color(color);
        encoder.set_palette(vec![0, 0, 0, 255, 255, 255]);
        encoder.write_header().unwrap().write_image_data(samples).unwrap();
        assert_eq!(Screenshot::open(&path)?.rgba(), [0, 0, 0, 255, 255, 255, 255, 255]);
    }
    Ok(())
}

#[test]
fn a_comparison_says_where_and_by_how_much() -> Result<(), Error> {
    let mut run = Probe::on(SMALL);
    let before = run.screenshot()?;
    run.send(1.0)?;
    let after = run.screenshot()?;
    assert_eq!(
        after.compare(&before, 223).unwrap_err().to_string(),
        "20 pixels differ, by up to 224: (0, 0) is [16, 32, 48, 255], not [240, 128, 16, 255]"
    );
    assert!(after.compare(&before, 224).is_ok());
    assert!(after.compare_except(&before, 0, |x, _| x == 0 || x == 10).is_ok());
    Ok(())
}

#[test]
fn a_screenshot_leaves_its_changes_for_a_renderer_that_keeps_no_revision() {
    use stagelet::backend::Changes;

    let mut run = Probe::on(SMALL);
    let (button, stats) = (run.game().button, run.stage().stats());
    run.screenshot().unwrap();
    assert!(Changes::of(run.stage()).is_empty());
    run.stage_mut().edit(button).unwrap().set_x(5.0);
    run.screenshot().unwrap();
    assert!(Changes::of(run.stage()).is_everything());
    assert_eq!(run.stage().stats(), stats);
}
