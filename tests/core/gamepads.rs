//! Gamepads: their events, what is held, and their replay.

use std::time::Duration;

use approx::assert_abs_diff_eq;
use stagelet::GamepadAxis::{self, LeftStickX, LeftStickY, RightStickY};
use stagelet::GamepadButton::{self, DpadLeft, South};
use stagelet::art::Art;
use stagelet::{Config, Error, Event, EventKind, Game, GamepadId, Input, Player, Point, Pool};
use stagelet::{Screen, Stage};
use stagelet_tests::Outcome;

const ONE: GamepadId = GamepadId(0);
const TWO: GamepadId = GamepadId(7);

/// Keeps what it hears, and moves the root by every left stick.
#[derive(Default)]
struct Steerer<const ASKS: bool = true>(Vec<EventKind>);

impl<const ASKS: bool> Game for Steerer<ASKS> {
    const CONFIG: Config = Config::new(100, 100);
    const GAMEPADS: bool = ASKS;

    fn update(&mut self, stage: &mut Stage, _: Duration) -> Result<(), Error> {
        let from = stage.node(stage.root())?.position();
        let to = stage.gamepads().fold(from, |at, pad| at + pad.left_stick());
        stage.edit(stage.root())?.set_position(to);
        Ok(())
    }

    fn event(&mut self, _: &mut Stage, event: &mut Event) -> Result<(), Error> {
        self.0.push(event.kind());
        Ok(())
    }
}

type Storage = stagelet::storage![nodes: 2, gamepads: 2];

fn start<const ASKS: bool>(storage: &mut Storage) -> Player<'_, Steerer<ASKS>> {
    let stage = Stage::with_storage(storage, Art::NONE);
    Player::new(stage, Screen::panel(100, 100), |_| Ok(Steerer::default())).unwrap()
}

fn hears<const ASKS: bool>(player: &mut Player<Steerer<ASKS>>, inputs: &[Input]) -> Vec<EventKind> {
    inputs.iter().for_each(|&input| player.input(player.now(), input).unwrap());
    std::mem::take(&mut player.game_mut().0)
}

#[test]
fn each_change_is_one_event_and_each_pad_has_its_own_state() {
    let mut storage = Storage::new();
    let player = &mut start::<true>(&mut storage);
    let (connect, down) = (Input::GamepadConnected(ONE), Input::GamepadDown(TWO, South));
    let strays = [Input::GamepadUp(TWO, South), Input::GamepadDisconnected(TWO)];
    assert_eq!(hears(player, &strays), []);
    assert_eq!(
        hears(player, &[connect, connect, down, down, Input::GamepadUp(ONE, South)]),
        [
            EventKind::GamepadConnected(ONE),
            EventKind::GamepadConnected(TWO),
            EventKind::GamepadDown(TWO, South)
        ]
    );
    let held = player.stage().gamepads().map(|pad| (pad.id(), pad.is_down(South)));
    assert!(held.eq([(ONE, false), (TWO, true)]));
}

#[test]
fn unplugging_losing_the_focus_and_hiding_let_everything_go_first() {
    for (input, event) in [
        (Input::GamepadDisconnected(ONE), EventKind::GamepadDisconnected(ONE)),
        (Input::FocusLost, EventKind::FocusLost),
        (Input::Hidden, EventKind::Hidden),
        (Input::ContextLost, EventKind::ContextLost),
    ] {
        let mut storage = Storage::new();
        let player = &mut start::<true>(&mut storage);
        hears(
            player,
            &[Input::GamepadDown(ONE, DpadLeft), Input::GamepadMove(ONE, RightStickY, 1.0)],
        );
        assert_eq!(
            hears(player, &[input])[..3],
            [
                EventKind::GamepadMove(ONE, RightStickY, 0.0),
                EventKind::GamepadUp(ONE, DpadLeft),
                event
            ]
        );
        let is_connected = input != Input::GamepadDisconnected(ONE);
        let held =
            player.stage().gamepad(ONE).map(|pad| (pad.is_down(DpadLeft), pad.right_stick()));
        assert_eq!(held, is_connected.then_some((false, Point::ZERO)));
    }
}

#[test]
fn a_reading_is_rounded_clamped_and_rid_of_noise() {
    let mut storage = Storage::new();
    let player = &mut start::<true>(&mut storage);
    hears(player, &[Input::GamepadConnected(ONE)]);
    let readings = [0.03, -0.06, 0.501, 0.499, f32::NAN, 1e30, f32::NEG_INFINITY, 0.3];
    assert_eq!(
        hears(player, &readings.map(|it| Input::GamepadMove(ONE, LeftStickX, it))),
        [0.5, 0.0, 1.0, -1.0, 38.0 / 128.0].map(|it| EventKind::GamepadMove(ONE, LeftStickX, it))
    );
    assert_eq!(GamepadAxis::LeftTrigger.quantize(-1.0), 0.0);
}

#[test]
fn a_stick_has_a_round_dead_zone_and_is_no_faster_in_a_corner() {
    let mut storage = Storage::new();
    let player = &mut start::<true>(&mut storage);
    let mut stick = |x, y| {
        hears(
            player,
            &[Input::GamepadMove(ONE, LeftStickX, x), Input::GamepadMove(ONE, LeftStickY, y)],
        );
        player.stage().gamepad(ONE).unwrap().left_stick()
    };
    assert_eq!([stick(0.19, 0.0), stick(-0.13, 0.13)], [Point::ZERO; 2]);
    assert!((0.01..0.1).contains(&stick(0.17, 0.17).length()));
    assert_eq!(stick(0.0, -1.0), Point::new(0.0, -1.0));
    assert_abs_diff_eq!(stick(0.375, 0.5), Point::new(0.6, 0.8) * 0.53125, epsilon = 1e-6);
    assert_abs_diff_eq!(stick(1.0, 1.0).length(), 1.0, epsilon = 1e-6);
}

#[test]
fn a_trigger_is_both_an_axis_and_a_button_that_a_shaky_finger_presses_once() {
    let (axis, button) = (GamepadAxis::RightTrigger, GamepadButton::RightTrigger);
    let mut storage = Storage::new();
    let player = &mut start::<true>(&mut storage);
    let is_down = [0.45, 0.5, 0.45, 0.55, 0.3].map(|pull| {
        hears(player, &[Input::GamepadMove(ONE, axis, pull)]);
        player.stage().gamepad(ONE).unwrap().is_down(button)
    });
    assert_eq!(is_down, [false, true, true, true, false]);
    assert_eq!(
        hears(player, &[Input::GamepadDown(ONE, button)]),
        [EventKind::GamepadMove(ONE, axis, 1.0), EventKind::GamepadDown(ONE, button)]
    );
}

#[test]
fn a_pad_too_many_is_refused_until_another_leaves() {
    let mut storage = Storage::new();
    let player = &mut start::<true>(&mut storage);
    let third = Input::GamepadConnected(GamepadId(255));
    hears(player, &[ONE, TWO].map(Input::GamepadConnected));
    assert_eq!(player.input(Duration::ZERO, third), Err(Error::Full(Pool::Gamepads)));
    hears(player, &[Input::GamepadDisconnected(ONE), third]);
    assert!(player.stage().gamepads().map(|pad| pad.id()).eq([GamepadId(255), TWO]));
    assert_eq!(player.stage().usage(Pool::Gamepads).peak, 2);
}

#[test]
fn a_game_that_does_not_ask_hears_none() {
    let mut storage = Storage::new();
    let player = &mut start::<false>(&mut storage);
    assert_eq!(hears(player, &[Input::GamepadConnected(ONE), Input::GamepadDown(ONE, South)]), []);
    assert_eq!(player.stage().gamepads().count(), 0);
}

#[test]
fn a_recording_replays_to_the_same_fingerprint() -> Outcome {
    let (mut storage, mut random) = (Storage::new(), fastrand::Rng::with_seed(18));
    let mut player = start::<true>(&mut storage);
    player.start_recording();
    for frame in 0..200 {
        let (now, id) = (Duration::from_millis(16 * frame), [ONE, TWO][random.usize(..2)]);
        let input = match random.u8(..10) {
            0 => Input::GamepadDisconnected(id),
            1 => Input::FocusLost,
            _ => Input::GamepadMove(
                id,
                GamepadAxis::ALL[random.usize(..2)],
                random.f32() * 3.0 - 1.5,
            ),
        };
        player.input(now, input)?;
        player.frame(now)?;
    }
    let records = player.take_recording();
    let replay = |records: &[_]| {
        let mut storage = Storage::new();
        let mut player = start::<true>(&mut storage);
        records.iter().for_each(|&record| player.perform(record).unwrap());
        player.stage().fingerprint()
    };
    assert_eq!(replay(&records), player.stage().fingerprint());
    let frames = Vec::from_iter(records.iter().skip(1).step_by(2).copied());
    assert_ne!(replay(&frames), player.stage().fingerprint());
    Ok(())
}
