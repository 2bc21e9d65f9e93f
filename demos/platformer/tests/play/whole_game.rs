//! From the title to the result, on the firmware's fixed storage.

use platformer::replay::{self, RECORDING};
use platformer::{Incident, LEVELS, Phase, Platformer, Score, Storage};
use stagelet::{Error, GamepadAxis, GamepadButton, GamepadId, Input, Player, Point, Pool};
use stagelet_embedded::{Renderer, format::Rgb565Be};

use crate::search::{Aim, search};

/// Plays a game by searching, and keeps what it pressed.
struct Solver<'a> {
    player: Player<'a, Platformer>,
    recording: String,
}

impl Solver<'_> {
    fn play(&mut self, beats: &str) -> Result<(), Error> {
        self.recording += beats;
        replay::beats(beats).try_for_each(|held| replay::play_beat(&mut self.player, held))
    }

    fn reach(&mut self, aim: Aim) -> Result<(), Error> {
        let (game, stage) = (self.player.game(), self.player.stage());
        let way = search(game, stage, aim);
        let way = way.unwrap_or_else(|| panic!("level {} has no way to {aim:?}", game.number));
        self.play(&(way + "\n"))
    }

    fn wait_while(&mut self, is_waiting: fn(&Platformer) -> bool) -> Result<(), Error> {
        for _ in 0..50 {
            if !is_waiting(self.player.game()) {
                return self.play("\n");
            }
            self.play(".")?;
        }
        panic!("the game is stuck at {:?}", self.player.game().phase);
    }

    fn first_coin(&self) -> Result<Option<Point>, Error> {
        let level = &self.player.game().level;
        Ok(level.coins_in(self.player.stage(), level.bounds())?.min_by(|a, b| a.x.total_cmp(&b.x)))
    }
}

#[test]
fn a_search_of_the_real_rules_takes_every_coin_and_reaches_every_flag() -> Result<(), Error> {
    let mut storage = Storage::new();
    let player = replay::on_panel(&mut storage, 240, 240)?;
    let mut solver = Solver { player, recording: String::new() };
    for number in 0..LEVELS.len() {
        assert_eq!(solver.player.game().number, number);
        // So that the firmware's figures cover a hit.
        if number == LEVELS.len() - 1 {
            solver.reach(Aim::Incident(Incident::Hit, solver.player.game().level.goal))?;
            solver.wait_while(|game| game.run.is_hurt())?;
        }
        while let Some(coin) = solver.first_coin()? {
            solver.reach(Aim::Coin(coin))?;
            assert_ne!(solver.first_coin()?, Some(coin), "the game should agree with the search");
        }
        solver.reach(Aim::Incident(Incident::Goal, solver.player.game().level.goal))?;
        solver.wait_while(|game| matches!(game.phase, Phase::Cheering(_)))?;
    }
    let Platformer { phase, score, .. } = *solver.player.game();
    assert_eq!((phase, score.coins, score.hits), (Phase::Result, score.total, 1));
    solver.play("...^..\n")?;

    let found = concat!(env!("CARGO_TARGET_TMPDIR"), "/replay.txt");
    std::fs::write(found, &solver.recording).unwrap();
    assert!(solver.recording == RECORDING, "all can be reached: now copy {found} to src/");
    Ok(())
}

const POOLS: [Pool; 5] = [Pool::Nodes, Pool::Contents, Pool::Bytes, Pool::Animations, Pool::Tweens];

fn play_the_recording() -> Result<(), Error> {
    let (mut storage, mut strip) = (Storage::new(), [0; 240 * 2 * 15]);
    let mut player = replay::on_panel(&mut storage, 240, 240)?;
    let (first, mut result) = (player.game().score, Score::default());
    let mut renderer = Renderer::<Rgb565Be>::new();
    for (beat, held) in replay::beats(RECORDING).enumerate() {
        replay::play_beat(&mut player, held)?;
        if player.game().phase == Phase::Result {
            result = player.game().score;
        }
        // Painting is slow in a debug build, and the firmware does it all.
        if beat % 32 == 0 {
            let mut update = renderer.update(player.stage_mut());
            while update.next_strip(&mut strip).unwrap().is_some() {}
        }
    }
    assert_eq!((result.coins, result.total, result.hits), (46, 46, 1));

    let (game, stage) = (player.game(), player.stage());
    assert_eq!((game.phase, game.number, game.score), (Phase::Title, 0, first));
    assert_eq!(game.level.coins_in(stage, game.level.bounds())?.count(), first.total);
    // Particles that find no room are left out with no error, so a full pool is a fault.
    let pools = POOLS.map(|pool| stage.usage(pool));
    assert!(pools.iter().all(|it| Some(it.peak) < it.capacity), "{pools:?} of {POOLS:?}");
    Ok(())
}

#[test]
fn the_recording_ends_and_restarts_with_room_to_spare_and_no_allocation() {
    let allocations = allocation_counter::measure(|| play_the_recording().unwrap());
    assert_eq!(allocations.count_total, 0);
}

#[test]
fn a_gamepad_plays_the_recording_as_keys_do() -> Result<(), Error> {
    let (mut first, mut second, id) = (Storage::new(), Storage::new(), GamepadId(0));
    let mut by_keys = replay::on_panel(&mut first, 240, 240)?;
    let mut by_pad = replay::on_panel(&mut second, 240, 240)?;
    for (beat, held) in replay::beats(RECORDING).take(200).enumerate() {
        let (now, has_stick) = (by_pad.now(), beat < 100);
        let tilt = f32::from(held.right && has_stick) - f32::from(held.left && has_stick);
        by_pad.input(now, Input::GamepadMove(id, GamepadAxis::LeftStickX, tilt))?;
        for (button, is_down) in [
            (GamepadButton::DpadLeft, held.left && !has_stick),
            (GamepadButton::DpadRight, held.right && !has_stick),
            (GamepadButton::South, held.jump),
        ] {
            let input = if is_down { Input::GamepadDown } else { Input::GamepadUp };
            by_pad.input(now, input(id, button))?;
        }
        by_pad.frame(now + replay::BEAT)?;
        replay::play_beat(&mut by_keys, held)?;
        assert_eq!(by_pad.stage().fingerprint(), by_keys.stage().fingerprint(), "beat {beat}");
    }
    assert!(by_pad.game().score.coins > 0);
    Ok(())
}
