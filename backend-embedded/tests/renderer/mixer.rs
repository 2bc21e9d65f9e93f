//! The mixer, given the commands of a real stage.

use std::f32::consts::TAU;
use std::time::Duration;

use stagelet::Stage;
use stagelet::art::{Art, Encoding, Samples, Sound};
use stagelet_embedded::Mixer;

const RATE: u32 = 8000;

fn sound_of(encoding: Encoding, rate: u32, channels: u8, frames: u32, bytes: Vec<u8>) -> Sound {
    Sound::with_samples(Box::leak(Box::new(Samples::new(
        encoding,
        rate,
        channels,
        frames,
        bytes.leak(),
    ))))
}

fn pcm(channels: u8, samples: &[i16]) -> Sound {
    let bytes = samples.iter().flat_map(|sample| sample.to_le_bytes()).collect();
    sound_of(Encoding::Pcm16, RATE, channels, samples.len() as u32 / u32::from(channels), bytes)
}

struct Rig {
    stage: Stage<'static>,
    mixer: Mixer<2>,
}

impl Rig {
    fn new(rate: u32) -> Self {
        Self { stage: Stage::growing(Art::NONE), mixer: Mixer::new(rate) }
    }

    fn mono(&mut self, frames: usize) -> Vec<i16> {
        self.stage.drain_sound(|command| self.mixer.apply(command));
        let mut buffer = vec![1; frames];
        self.mixer.fill_mono(&mut buffer);
        buffer
    }

    fn stereo(&mut self, frames: usize) -> Vec<i16> {
        self.stage.drain_sound(|command| self.mixer.apply(command));
        let mut buffer = vec![1; 2 * frames];
        self.mixer.fill_stereo(&mut buffer);
        buffer
    }
}

fn largest_step(samples: &[i16]) -> u16 {
    samples.windows(2).map(|pair| pair[0].abs_diff(pair[1])).max().unwrap()
}

#[test]
fn at_its_own_rate_a_sound_comes_out_as_it_is_and_then_ends() {
    let (mut rig, samples) = (Rig::new(RATE), [i16::MAX, i16::MIN, 7, -300]);
    rig.stage.sound(pcm(1, &samples)).play().unwrap();
    assert_eq!(rig.mono(6), [i16::MAX, i16::MIN, 7, -300, 0, 0]);
    assert!(rig.mixer.is_idle());
    rig.stage.sound(pcm(2, &samples)).play().unwrap();
    assert_eq!(rig.stereo(3), [i16::MAX, i16::MIN, 7, -300, 0, 0]);
}

#[test]
fn a_loop_stays_in_phase_at_any_rate_and_pitch_in_buffers_of_any_size() {
    let wave = |cycles: f32| 16_000.0 * (TAU * cycles.fract()).sin();
    let cycle = pcm(1, &Vec::from_iter((0..80).map(|at| wave(at as f32 / 80.0).round() as i16)));
    for (rate, pitch) in [(8000, 1.0), (44_100, 1.0), (22_050, 0.125), (5000, 8.0), (48_000, 1.5)] {
        let mut rig = Rig::new(rate);
        rig.stage.sound(cycle).looping().pitch(pitch).play().unwrap();
        for (at, sample) in (0..120).flat_map(|frames| rig.mono(frames)).enumerate() {
            let expected = wave(at as f32 * 100.0 * pitch / rate as f32);
            assert!((f32::from(sample) - expected).abs() < 20.0, "{at} at {rate} and {pitch}");
        }
    }
}

#[test]
fn a_pan_lowers_the_far_side_and_leaves_one_speaker_as_it_is() {
    let mut rig = Rig::new(RATE);
    rig.stage.sound(pcm(2, &[8000, 4000])).looping().volume(0.5).pan(0.75).play().unwrap();
    assert_eq!(rig.stereo(1), [1000, 2000]);
    assert_eq!(rig.mono(100)[99], 3000);
}

#[test]
fn a_sum_that_is_too_loud_clips_and_does_not_wrap() {
    let (mut rig, loud) = (Rig::new(RATE), pcm(1, &[30_000, -30_000, 100]));
    (0..2).for_each(|_| _ = rig.stage.sound(loud).play().unwrap());
    assert_eq!(rig.mono(3), [i16::MAX, i16::MIN, 200]);
}

#[test]
fn a_fade_is_a_straight_line() {
    let mut rig = Rig::new(RATE);
    rig.stage.sound(pcm(1, &[16_000])).looping().fade_in(Duration::from_secs(2)).play().unwrap();
    for (at, sample) in rig.mono(17_000).into_iter().enumerate() {
        assert!(sample.abs_diff((at + 1).min(16_000) as i16) <= 2, "{sample} at {at}");
    }
}

#[test]
fn no_change_clicks() {
    let (mut rig, mut heard) = (Rig::new(RATE), Vec::new());
    let sound = rig.stage.sound(pcm(1, &[16_000; 80])).looping();
    let voice = sound.start_at(Duration::from_millis(1)).play().unwrap();
    let mut expect = |rig: &mut Rig, level| {
        heard.extend(rig.mono(200));
        assert_eq!(heard.last(), Some(&level));
        assert_eq!(rig.mixer.is_idle(), level == 0);
    };
    expect(&mut rig, 16_000);
    rig.stage.set_paused(true);
    expect(&mut rig, 0);
    rig.stage.set_paused(false);
    expect(&mut rig, 16_000);
    rig.stage.voice(voice).set_volume(0.25);
    expect(&mut rig, 4000);
    rig.stage.voice(voice).stop();
    expect(&mut rig, 0);
    // A ramp takes 40 frames, and is rounded.
    assert!(heard[0] <= 401 && largest_step(&heard) <= 401, "{heard:?}");
}

#[test]
fn a_pause_keeps_the_place() {
    let mut rig = Rig::new(RATE);
    let voice = rig.stage.sound(pcm(1, &Vec::from_iter(0..2000))).play().unwrap();
    rig.mono(100);
    rig.stage.voice(voice).set_paused(true);
    rig.mono(1000);
    rig.stage.voice(voice).set_paused(false);
    // It plays on while it goes quiet.
    assert!((200..300).contains(&rig.mono(100)[99]));
}

#[test]
fn with_too_few_voices_the_oldest_that_does_not_loop_gives_way() {
    let mut rig = Rig::new(RATE);
    rig.stage.sound(pcm(1, &[1])).looping().play().unwrap();
    rig.stage.sound(pcm(1, &[20; 9])).play().unwrap();
    rig.stage.sound(pcm(1, &[300; 9])).play().unwrap();
    assert_eq!(rig.mono(1), [301]);
}

#[test]
fn no_samples_or_settings_make_it_panic_or_hang() {
    let mut random = fastrand::Rng::with_seed(17);
    for _ in 0..300 {
        let encoding = [Encoding::Pcm16, Encoding::ImaAdpcm, Encoding::File][random.usize(..3)];
        let [rate, output, frames] =
            [(); 3].map(|()| [0, 1, 600, 44_100, u32::MAX][random.usize(..5)]);
        let bytes = (0..random.usize(..600)).map(|_| random.u8(..)).collect();
        let mut rig = Rig::new(output);
        let sound = sound_of(encoding, rate, random.u8(..4), frames, bytes);
        let time = Duration::from_micros(random.u64(..) >> random.u32(20..64));
        let sound = rig.stage.sound(sound).looping().pitch(random.u8(..9).into());
        let voice = sound.start_at(time).fade_in(time).play().unwrap();
        let heard = rig.stereo(40);
        assert!(encoding != Encoding::File || heard == [0; 80]);
        rig.stage.voice(voice).stop();
        rig.mono(40);
    }
}
