//! A firmware's side of sound. Its keys come from standard input, and its speaker is standard output.

use core::time::Duration;

use demo_firmware::chip::Stopwatch;
use host_check::sound::{Tones, art};
use semihosting::eprintln;
use semihosting::io::{self, Read, Write};
use stagelet::{Input, Key, Player, Screen, Stage};
use stagelet_embedded::Mixer;

const RATE: u32 = 48_000;
const VOICES: usize = 4;
const FRAME: Duration = Duration::from_millis(20);

/// Each byte is a frame, and a letter also presses its key.
pub(crate) fn run() {
    count_instructions();
    let mut storage = <stagelet::storage![nodes: 4, voices: VOICES]>::new();
    let stage = Stage::with_storage(&mut storage, &art::LCD);
    let mut player = Player::new(stage, Screen::panel(64, 64), Tones::new).unwrap();
    let mut mixer = Mixer::<VOICES>::new(RATE);
    let (mut keys, mut speaker) = (io::stdin().unwrap(), io::stdout().unwrap());
    let mut byte = [0];
    while keys.read(&mut byte).unwrap() == 1 && !player.stage().is_quitting() {
        if byte[0].is_ascii_lowercase() {
            let key = Key::Char(byte[0].into());
            player.input(player.now(), Input::KeyDown(key)).unwrap();
            player.input(player.now(), Input::KeyUp(key)).unwrap();
        }
        player.stage_mut().drain_sound(|command| mixer.apply(command));
        let mut buffer = [0; 2 * (RATE / 50) as usize];
        mixer.fill_stereo(&mut buffer);
        speaker.write_all(buffer.map(i16::to_le_bytes).as_flattened()).unwrap();
        player.advance(FRAME).unwrap();
    }
}

/// Prints what a second of one voice and of four costs, at the rate that they were baked for.
fn count_instructions() {
    let mut stopwatch = Stopwatch::start();
    eprintln!("mixer_bytes {}", size_of::<Mixer<VOICES>>());
    for (name, voices) in [("one_voice", 1), ("four_voices", VOICES)] {
        let mut storage = <stagelet::storage![nodes: 4, voices: VOICES]>::new();
        let mut stage = Stage::with_storage(&mut storage, &art::LCD);
        let mut mixer = Mixer::<VOICES>::new(16_000);
        for _ in 0..voices {
            stage.sound(art::MUSIC).volume(0.25).play().unwrap();
        }
        stage.drain_sound(|command| mixer.apply(command));
        stopwatch.lap();
        (0..50).for_each(|_| mixer.fill_mono(core::hint::black_box(&mut [0; 320])));
        eprintln!("{name} {}", stopwatch.lap());
    }
}
