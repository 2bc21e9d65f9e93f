//! Random edits, layers, animations, pointers and resizes, on a stage and on a naive reference of one.

mod animations;
mod compare;
mod edits;
mod layers;
mod picture;
mod properties;
mod referee;
mod reference;

use std::time::Duration;

use fastrand::Rng;
use stagelet::{Input, Insets, Orientation, Player, Point, PointerId, ScaleMode, Screen};
use stagelet::{Stage, art::Art};
use stagelet_tests::{Outcome, ms};

use crate::rounds::in_rounds;
use referee::{Order, Referee};

const ROUND: u64 = 2_000;

#[test]
fn fixed_storage_behaves_as_the_reference_does() {
    type Memory = stagelet::storage![nodes: 24, animations: 6, tweens: 4, clips: 4, layers: 2];
    in_rounds(ROUND, |seed| play(Stage::with_storage(&mut Memory::new(), Art::NONE), seed));
}

#[test]
fn growing_storage_behaves_as_the_reference_does() {
    in_rounds(ROUND, |seed| play(Stage::growing(Art::NONE), !seed));
}

fn play(stage: Stage<'_>, seed: u64) -> Outcome {
    let mut rng = Rng::with_seed(seed);
    let screen = any_screen(&mut rng);
    let mut player = Player::new(stage, screen, |stage| Ok(Referee::new(stage, rng.fork())))?;
    // Without layers, the boxes of changes must be exact.
    let has_layers = seed % 2 == 1;
    player.game_mut().retained.has_layers = has_layers;
    let mut game_time = Duration::ZERO;
    for _ in 0..ROUND {
        let now = player.now();
        match rng.u8(..100) {
            ..52 => player.send(now, Order::Edit)?,
            52..60 => player.send(now, Order::Query)?,
            60..68 => player.send(now, Order::Draw)?,
            68..84 => touch(&mut player, &mut rng)?,
            84..96 => {
                let elapsed = ms(if rng.u8(..20) == 0 { 1500 } else { rng.u64(..50) });
                let stage = player.stage();
                let halves = if stage.is_paused() { 0 } else { (stage.time_scale() * 2.0) as u32 };
                game_time += elapsed * halves / 2;
                player.advance(elapsed)?;
                assert_eq!(player.stage().time(), game_time);
            }
            96 => player.input(now, Input::Resize(any_screen(&mut rng)))?,
            97 => {
                let mode = *rng.choice(ScaleMode::ALL).unwrap();
                let orientation = *rng.choice(Orientation::ALL).unwrap();
                let config = player.stage().config().scale_mode(mode).orientation(orientation);
                player.stage_mut().set_config(config);
            }
            98 => player.stage_mut().set_paused(rng.u8(..4) == 0),
            _ => player.stage_mut().set_time_scale(rng.choice([0.5, 1.0, 2.0]).unwrap()),
        }
    }
    player.game().tally.assert_varied();
    assert_eq!(player.game().tally.layers > 0, has_layers);
    Ok(())
}

fn any_screen(rng: &mut Rng) -> Screen {
    let [width, height] = [(); 2].map(|()| f32::from(rng.u16(200..900)));
    Screen::new(width, height, rng.choice([1.0, 1.5, 2.625]).unwrap()).with_insets(Insets::new(
        rng.u8(..40).into(),
        0.0,
        rng.u8(..40).into(),
        7.0,
    ))
}

fn touch(player: &mut Player<'_, Referee, Order>, rng: &mut Rng) -> Outcome {
    let id = rng.choice([PointerId::Mouse, PointerId::Touch(0), PointerId::Touch(1)]).unwrap();
    let was_down = player.game().presses.contains_key(&id);
    let spot = match player.game().presses.get(&id) {
        Some(press) if rng.bool() => press.position + Point::new(rng.f32(), rng.f32()),
        _ => player.game().likely_spot(rng),
    };
    let at = player.stage().viewport().stage_to_pixels().map_point(spot);
    let (input, is_down) = match rng.u8(..20) {
        ..7 => (Input::Down(id, at), true),
        7..11 => (Input::Move(id, at), was_down),
        11..18 => (Input::Up(id, at), false),
        18 => (Input::Cancel(id), false),
        _ => (Input::FocusLost, false),
    };
    player.input(player.now(), input)?;
    assert_eq!(player.game().presses.contains_key(&id), is_down, "after {input:?}");
    Ok(())
}
