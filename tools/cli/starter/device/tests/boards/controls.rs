//! The inputs that the touch sensor and the encoder give.

use std::cell::RefCell;
use std::iter;

use embedded_graphics_core::{pixelcolor::Rgb565, prelude::RgbColor};
use mipidsi::options::{Orientation, Rotation};
use stagelet::{Input, Key, Point, PointerId};

use crate::encoder::{read_presses, read_turns};
use crate::executor::Executor;
use crate::inputs::INPUTS;
use crate::sensors::{Cst816, Line};
use crate::st7789::{WIDTH, connect};

const FINGER: PointerId = PointerId::Touch(0);

fn reported() -> Vec<Input> {
    iter::from_fn(|| INPUTS.try_receive().ok()).map(|(_, input)| input).collect()
}

#[test]
fn a_touch_is_at_the_pixel_under_it_however_the_panel_is_turned() {
    let rotations = [Rotation::Deg0, Rotation::Deg90, Rotation::Deg180, Rotation::Deg270];
    for (rotation, mirrored) in rotations.into_iter().flat_map(|it| [(it, false), (it, true)]) {
        let orientation = Orientation { rotation, mirrored };
        let (chip, sensor) = (RefCell::default(), Cst816::default());
        connect(&chip, orientation).0.set_pixel(10, 30, Rgb565::WHITE).unwrap();
        let lit = chip.borrow().memory.iter().position(|&pixel| pixel != 0).unwrap();

        let mut board = Executor::new(sensor.driver(orientation).run());
        sensor.touch((lit % WIDTH) as u16, (lit / WIDTH) as u16);
        board.run_for(1);
        assert_eq!(reported(), [Input::Down(FINGER, Point::new(10.5, 30.5))], "{orientation:?}");
    }
}

#[test]
fn a_finger_is_followed_within_the_panel_until_it_lifts() {
    let sensor = Cst816::default();
    let mut board = Executor::new(sensor.driver(Orientation::new()).run());
    for (column, row) in [(5, 300), (6, 300), (4000, 4000)] {
        sensor.touch(column, row);
        board.run_for(50);
    }
    sensor.release();
    board.run_for(50);
    let corner = Point::new(239.5, 319.5);
    let expected = [
        Input::Down(FINGER, Point::new(5.5, 300.5)),
        Input::Move(FINGER, Point::new(6.5, 300.5)),
        Input::Move(FINGER, corner),
        Input::Up(FINGER, corner),
    ];
    assert_eq!(reported(), expected);
    assert_eq!(board.run_for(1000), 0);
}

#[test]
fn a_sensor_that_stops_answering_cancels_the_touch_once() {
    let sensor = Cst816::default();
    let mut board = Executor::new(sensor.driver(Orientation::new()).run());
    sensor.touch(0, 0);
    board.run_for(20);
    sensor.is_unplugged.set(true);
    board.run_for(100);
    assert_eq!(reported(), [Input::Down(FINGER, Point::new(0.5, 0.5)), Input::Cancel(FINGER)]);
}

/// Each word has the contacts that are closed for a millisecond.
fn detents(contacts: &str) -> Vec<Input> {
    let (a, b) = (Line::default(), Line::default());
    let mut board = Executor::new(read_turns(&a, &b));
    for closed in contacts.split(' ') {
        a.pull_low(closed.contains('a'));
        b.pull_low(closed.contains('b'));
        board.run_for(1);
    }
    assert_eq!(board.run_for(100), 0);
    reported()
}

#[test]
fn each_pulse_of_the_encoder_is_a_detent() {
    assert_eq!(detents("a ab b - a ab b - b ab a -"), [1, 1, -1].map(Input::Encoder));
}

#[test]
fn bounces_and_turns_that_are_taken_back_count_for_nothing() {
    assert_eq!(detents("a - a ab a ab b ab b - b -"), [Input::Encoder(1)]);
    assert_eq!(detents("a ab b ab a - b ab b - ab -"), []);
}

#[test]
fn a_detent_counts_when_one_of_its_phases_is_missed() {
    assert_eq!(detents("ab b - a b - a ab - b a -"), [1, 1, 1, -1].map(Input::Encoder));
}

#[test]
fn a_button_that_bounces_is_pressed_once() {
    let button = Line::default();
    let mut board = Executor::new(read_presses(&button));
    for is_pressed in [true, false] {
        for (is_low, millis) in [(is_pressed, 2), (!is_pressed, 2), (is_pressed, 100)] {
            button.pull_low(is_low);
            board.run_for(millis);
        }
    }
    assert_eq!(reported(), [Input::KeyDown(Key::Enter), Input::KeyUp(Key::Enter)]);
}
