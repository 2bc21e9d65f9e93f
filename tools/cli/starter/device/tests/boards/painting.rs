//! The loop, and what it sends to the panel.

use std::cell::{Cell, RefCell};

use embassy_futures::join::join;
use embassy_time::Instant;
use mipidsi::options::{Orientation, Rotation};
use stagelet::{Input, Key, Point, art::Art};
use stagelet_embedded::{Renderer, format::Rgb565Be};
use stagelet_headless::{Device, Headless, Screenshot};

use crate::app;
use crate::executor::Executor;
use crate::inputs::INPUTS;
use crate::panel::Strips;
use crate::sensors::Cst816;
use crate::st7789::{St7789, WRITE_MEMORY, connect};

fn assert_shows(chip: &RefCell<St7789>, expected: &Screenshot) {
    let rgb565 = |&[red, green, blue, _]: &[u8; 4]| {
        u16::from(red >> 3) << 11 | u16::from(green >> 2) << 5 | u16::from(blue >> 3)
    };
    let expected = expected.rgba().as_chunks().0.iter().map(rgb565);
    let wrong =
        chip.borrow().memory.iter().zip(expected).filter(|(is, ought)| *is != ought).count();
    assert_eq!(wrong, 0);
}

#[test]
fn the_fan_is_worked_on_the_panel_and_sleeps_in_between() {
    let mut desktop = Headless::new(Device::PANEL, Art::NONE, device::start).unwrap();
    let (chip, sensor, outputs) = (RefCell::default(), Cst816::default(), Cell::new(None));
    let upright = Orientation::new();
    let app = app::run(connect(&chip, upright), |fan| outputs.set(Some((fan.is_on, fan.speed))));
    let mut board = Executor::new(join(sensor.driver(upright).run(), app));
    board.run_for(1000);
    desktop.wait_millis(1000).unwrap();
    assert_shows(&chip, &desktop.screenshot().unwrap());
    assert_eq!(outputs.get(), Some((false, 40)));
    assert_eq!(board.run_for(5000), 0);

    sensor.touch(200, 190);
    board.run_for(50);
    sensor.release();
    board.run_for(1000);
    desktop.tap(Point::new(200.5, 190.5)).unwrap();
    desktop.wait_millis(1000).unwrap();
    assert_shows(&chip, &desktop.screenshot().unwrap());
    assert_eq!(outputs.get(), Some((true, 40)));

    // These have piled up during a slow frame.
    let enter = [Input::KeyDown(Key::Enter), Input::KeyUp(Key::Enter)];
    for input in [Input::Encoder(1)].into_iter().chain(enter).chain([Input::Encoder(1)]) {
        INPUTS.try_send((Instant::now(), input)).unwrap();
    }
    board.run_for(1000);
    assert_eq!(outputs.get(), Some((true, 50)));
    assert_eq!(board.run_for(5000), 0);
    assert!(chip.borrow().transfers.iter().all(|address| address % 2 == 0));
}

#[test]
fn a_strip_is_painted_while_the_last_is_sent() {
    let mut run = Headless::new(Device::PANEL, Art::NONE, device::start).unwrap();
    let (chip, mut renderer, mut strips) =
        (RefCell::default(), Renderer::<Rgb565Be>::new(), Strips::new());
    let mut panel = connect(&chip, Orientation::new());
    // The first strip takes 2 ms to send.
    Executor::new(panel.show(renderer.update(run.stage_mut()), &mut strips)).run_for(1);

    let chip = chip.borrow();
    assert_eq!((chip.commands.last(), chip.transfers.len()), (Some(&WRITE_MEMORY), 1));
    assert!(chip.memory.iter().all(|&pixel| pixel == 0));
    assert!(strips.0.iter().all(|strip| strip.iter().any(|&byte| byte != 0)));
}

#[test]
fn a_panel_on_its_side_is_a_wide_screen() {
    let chip = RefCell::default();
    let panel = connect(&chip, Orientation::new().rotate(Rotation::Deg90));
    assert_eq!(panel.screen(), stagelet::Screen::panel(320, 240));
}
