//! What is heard, and the mute.

use platformer::art::{self, sounds};
use platformer::replay::{self, RECORDING};
use platformer::{LEVELS, Platformer, Storage};
use stagelet::Key;
use stagelet::sound::SoundRequest;
use stagelet_headless::{Builder, Device, Error, Headless};

#[test]
fn each_coin_hit_and_flag_of_the_recording_is_heard() -> Result<(), stagelet::Error> {
    let (mut storage, mut heard) = (Storage::new(), Vec::new());
    let mut player = replay::on_panel(&mut storage, 240, 240)?;
    for held in replay::beats(RECORDING) {
        replay::play_beat(&mut player, held)?;
        player.stage_mut().drain_sound(|request| {
            if let SoundRequest::Start { sound, .. } = request {
                heard.push(sound);
            }
        });
    }
    let count = |sound| heard.iter().filter(|&&it| it == sound).count();
    let counts = [sounds::PICKUP, sounds::HIT, sounds::GOAL, sounds::THEME].map(count);
    assert_eq!(counts, [46, 1, LEVELS.len(), LEVELS.len()]);
    assert!([sounds::JUMP, sounds::THUD, sounds::LAMP].map(count).iter().all(|&count| count > 0));
    Ok(())
}

#[test]
fn the_mute_is_there_at_the_next_start() -> Result<(), Error> {
    let gains_of_a_jump = |run: &mut Headless<Platformer>| {
        run.press(Key::Space)?;
        run.wait_millis(1000)?;
        let jumps = run.sounds().iter().filter(|played| played.sound == sounds::JUMP);
        Ok::<_, Error>(jumps.map(|played| played.settings.gain).collect::<Vec<_>>())
    };
    let mut first = Headless::new(Device::LAPTOP, &art::FULL, Platformer::new)?;
    first.tap_node(first.game().mute.button)?;
    let builder = Builder::new(Device::LAPTOP, &art::FULL).saves(first.saves().clone());
    let mut run = builder.start(Platformer::new)?;
    assert_eq!(gains_of_a_jump(&mut run)?, [0.0]);
    run.press(Key::Char('m'))?;
    assert_eq!(gains_of_a_jump(&mut run)?, [0.0, 1.0]);
    Ok(())
}
