//! Voices, as a game and a backend see them.

use std::collections::BTreeMap;
use std::time::Duration;

use stagelet::art::{Art, Encoding, Samples, Sound};
use stagelet::sound::{Group, SoundRequest, VoiceId, VoiceSettings};
use stagelet::{Config, Error, Event, EventKind, Game, Input, Player, Pool, Screen, Stage, Wake};
use stagelet_tests::{Outcome, ms};

const fn silence(millis: u32) -> Samples {
    Samples::new(Encoding::Pcm16, 1000, 1, millis, &[])
}

static SAMPLES: [Samples; 3] = [silence(1000), silence(10), silence(0)];
static ART: Art = Art::new(7, &[]).with_sounds(&SAMPLES);
static SECOND: Sound = Sound::baked(1_000_000, 7, 0);
static CLICK: Sound = Sound::baked(10_000, 7, 1);
static NOTHING: Sound = Sound::baked(0, 7, 2);

#[derive(Default)]
struct Listener {
    ends: Vec<(VoiceId, Duration)>,
    encore: Option<Sound>,
}

impl Game for Listener {
    const CONFIG: Config = Config::new(100, 100);

    fn event(&mut self, stage: &mut Stage, event: &mut Event) -> Outcome {
        if let EventKind::SoundEnded(voice) = event.kind() {
            self.ends.push((voice, stage.time()));
            self.encore.map(|sound| stage.sound(sound).play()).transpose()?;
        }
        Ok(())
    }
}

fn player_on(stage: Stage<'_>) -> Player<'_, Listener> {
    Player::new(stage, Screen::panel(100, 100), |_| Ok(Listener::default())).unwrap()
}

fn player() -> Player<'static, Listener> {
    player_on(Stage::growing(&ART))
}

fn requests(player: &mut Player<Listener>) -> Vec<SoundRequest> {
    let mut requests = Vec::new();
    player.stage_mut().drain_sound(|request| requests.push(request));
    requests
}

#[track_caller]
fn only_controls(player: &mut Player<Listener>) -> VoiceSettings {
    match requests(player)[..] {
        [SoundRequest::Start { settings, .. } | SoundRequest::Update(_, settings)] => settings,
        ref others => panic!("{others:?}"),
    }
}

#[test]
fn a_sound_ends_at_its_own_moment_and_wakes_a_still_stage_for_that() -> Outcome {
    let mut player = player();
    let voice = player.stage_mut().sound(SECOND).pitch(2.0).start_at(ms(200)).play()?;
    player.frame(ms(0))?;
    stagelet_tests::Paints::of(player.stage_mut());
    assert_eq!(player.wake(), Wake::At(ms(400)));
    player.advance(ms(5000))?;
    assert_eq!(player.game().ends, [(voice, ms(400))]);
    assert_eq!((player.stage().voice_position(voice), player.wake()), (None, Wake::Never));
    Ok(())
}

#[test]
fn a_backend_hears_the_settings_once_and_lets_the_end_ring_out() -> Outcome {
    let mut player = player();
    player.stage_mut().sound(SECOND).volume(0.5).pan(-0.25).pitch(1.5).play()?;
    let VoiceSettings { gain, target_gain, fade, pitch, .. } = only_controls(&mut player);
    assert_eq!((gain, target_gain, fade, pitch), (0.5, 0.5, ms(0), 1.5));
    player.advance(ms(2000))?;
    assert!(requests(&mut player).is_empty());
    Ok(())
}

#[test]
fn a_pan_lowers_only_the_far_side() -> Outcome {
    let mut player = player();
    for (pan, gains) in [(0.0, [1.0, 1.0]), (-0.25, [1.0, 0.75]), (9.0, [0.0, 1.0])] {
        player.stage_mut().sound(SECOND).pan(pan).play()?;
        assert_eq!(only_controls(&mut player).channel_gains(), gains);
    }
    Ok(())
}

#[test]
fn a_sound_that_is_shorter_than_a_frame_is_heard_from_its_start() -> Outcome {
    let mut player = player();
    let voice = player.stage_mut().sound(CLICK).play()?;
    player.advance(ms(5))?;
    player.stage_mut().voice(voice).set_pan(1.0);
    player.advance(ms(30))?;
    assert!(matches!(
        requests(&mut player)[..],
        [SoundRequest::Start { position: Duration::ZERO, .. }]
    ));
    assert!(requests(&mut player).is_empty());
    Ok(())
}

#[test]
fn a_stopped_voice_sends_no_event_and_takes_no_more_changes() -> Outcome {
    let mut player = player();
    let voice = player.stage_mut().sound(SECOND).play()?;
    requests(&mut player);
    player.stage_mut().voice(voice).stop();
    let next = player.stage_mut().sound(SECOND).looping().play()?;
    player.stage_mut().voice(voice).set_volume(0.1).stop();
    assert!(matches!(requests(&mut player)[..], [
        SoundRequest::Stop(stopped),
        SoundRequest::Start { voice: started, settings: VoiceSettings { gain: 1.0, .. }, .. }
    ] if (stopped, started) == (voice, next)));
    player.advance(ms(2250))?;
    assert_eq!(player.game().ends, []);
    assert_eq!(player.stage().voice_position(next), Some(ms(250)));
    Ok(())
}

#[test]
fn a_fade_goes_on_from_where_it_has_got_and_a_fade_out_ends_a_loop() -> Outcome {
    let mut player = player();
    let voice = player.stage_mut().sound(SECOND).looping().volume(0.8).fade_in(ms(400)).play()?;
    let VoiceSettings { gain, target_gain, fade, .. } = only_controls(&mut player);
    assert_eq!((gain, target_gain, fade), (0.0, 0.8, ms(400)));
    player.advance(ms(100))?;
    player.stage_mut().voice(voice).fade_out(ms(300));
    let VoiceSettings { gain, target_gain, fade, .. } = only_controls(&mut player);
    assert_eq!((gain, target_gain, fade), (0.2, 0.0, ms(300)));
    player.advance(ms(1000))?;
    assert_eq!(player.game().ends, [(voice, ms(400))]);
    assert!(matches!(requests(&mut player)[..], [SoundRequest::Stop(_)]));
    Ok(())
}

#[test]
fn a_group_scales_and_mutes_only_its_own_voices_which_play_on() -> Outcome {
    let mut player = player();
    let theme = player.stage_mut().sound(SECOND).group(Group::Music).volume(0.5).play()?;
    player.stage_mut().sound(SECOND).looping().play()?;
    requests(&mut player);
    player.stage_mut().set_volume(Group::Music, 0.5);
    player.stage_mut().set_muted(Group::Music, true);
    assert_eq!(only_controls(&mut player).gain, 0.0);
    player.advance(ms(600))?;
    player.stage_mut().set_muted(Group::Music, false);
    assert_eq!(only_controls(&mut player).gain, 0.25);
    player.advance(ms(600))?;
    assert_eq!(player.game().ends, [(theme, ms(1000))]);
    Ok(())
}

#[test]
fn a_pause_holds_what_was_playing_but_not_its_menu_or_what_ignores_it() -> Outcome {
    let mut player = player();
    let held = player.stage_mut().sound(SECOND).play()?;
    let theme = player.stage_mut().sound(SECOND).ignore_pause().play()?;
    player.advance(ms(100))?;
    player.stage_mut().set_paused(true);
    let menu = player.stage_mut().sound(SECOND).play()?;
    player.stage_mut().set_paused(true);
    player.advance(ms(300))?;
    let positions = [held, theme, menu].map(|voice| player.stage().voice_position(voice));
    assert_eq!(positions, [100, 400, 300].map(|millis| Some(ms(millis))));
    player.stage_mut().set_paused(false);
    player.advance(ms(50))?;
    assert_eq!(player.stage().voice_position(held), Some(ms(150)));
    Ok(())
}

#[test]
fn a_voice_that_the_game_paused_stays_so_after_the_games_own_pause() -> Outcome {
    let mut player = player();
    let voice = player.stage_mut().sound(SECOND).play()?;
    player.stage_mut().voice(voice).set_paused(true);
    player.stage_mut().set_paused(true);
    player.stage_mut().set_paused(false);
    assert!(only_controls(&mut player).is_paused);
    Ok(())
}

#[test]
fn everything_waits_while_the_stage_is_hidden() -> Outcome {
    let mut player = player();
    let voice = player.stage_mut().sound(SECOND).ignore_pause().play()?;
    player.advance(ms(100))?;
    requests(&mut player);
    player.input(ms(100), Input::Hidden)?;
    assert!(only_controls(&mut player).is_paused);
    player.input(ms(9000), Input::Shown)?;
    assert!(!only_controls(&mut player).is_paused);
    assert_eq!(player.stage().voice_position(voice), Some(ms(100)));
    Ok(())
}

#[test]
fn an_output_that_opens_late_joins_the_voices_where_they_are() -> Outcome {
    let mut player = player();
    player.stage_mut().sound(CLICK).play()?;
    player.stage_mut().sound(SECOND).looping().fade_in(ms(5000)).play()?;
    player.advance(ms(2500))?;
    let mut requests = Vec::new();
    player.stage_mut().resend_sound(|request| requests.push(request));
    let [SoundRequest::Start { position, settings, .. }] = requests[..] else {
        panic!("{requests:?}")
    };
    assert_eq!((position, settings.gain, settings.fade), (ms(500), 0.5, ms(2500)));
    Ok(())
}

#[test]
fn the_oldest_effect_gives_way_but_never_music_or_a_loop() -> Outcome {
    let mut storage = <stagelet::storage![nodes: 4, voices: 4]>::new();
    let mut stage = Stage::with_storage(&mut storage, &ART);
    let music = stage.sound(SECOND).group(Group::Music).play()?;
    let engine = stage.sound(SECOND).looping().play()?;
    let [old, young] = [stage.sound(SECOND).play()?, stage.sound(SECOND).play()?];
    stage.sound(CLICK).looping().play()?;
    let is_playing = [music, engine, old, young].map(|it| stage.voice_position(it).is_some());
    assert_eq!(is_playing, [true, true, false, true]);

    stage.sound(CLICK).looping().play()?;
    let before = stage.fingerprint();
    assert_eq!(stage.sound(CLICK).play(), Err(Error::Full(Pool::Voices)));
    assert_eq!(stage.fingerprint(), before);
    stage.sound(CLICK).restart().play()?;
    assert_eq!((stage.usage(Pool::Voices).used, stage.usage(Pool::Voices).peak), (3, 4));
    Ok(())
}

#[test]
fn storage_with_no_voices_and_art_with_no_such_sound_say_so() {
    let mut storage = stagelet::Storage::<4>::new();
    assert_eq!(Stage::new(&mut storage, &ART).sound(CLICK).play(), Err(Error::Full(Pool::Voices)));
    assert_eq!(Stage::growing(Art::NONE).sound(CLICK).play(), Err(Error::MissingArt));
}

#[test]
fn a_sound_of_no_length_that_restarts_itself_lets_time_pass() -> Outcome {
    let mut player = player();
    player.game_mut().encore = Some(NOTHING);
    player.stage_mut().sound(NOTHING).start_at(Duration::MAX).play()?;
    player.advance(ms(100))?;
    assert_eq!(player.game().ends.len(), 100);
    assert_eq!(player.stage().usage(Pool::Voices).used, 1);
    Ok(())
}

fn act(stage: &mut Stage, voices: &mut Vec<VoiceId>, random: &mut fastrand::Rng) {
    let numbers = [0.0, 0.3, 1.0, 2.5, -1.0, f32::NAN, f32::INFINITY, f32::MIN];
    let number = random.choice(numbers).unwrap();
    let time = random.choice([ms(0), ms(7), ms(300), Duration::MAX]).unwrap();
    let group = random.choice([Group::Effects, Group::Music]).unwrap();
    let voice = random.choice(voices.iter().rev().take(6).copied());
    match (random.u8(..16), voice) {
        (0, Some(voice)) => stage.voice(voice).stop(),
        (1, Some(voice)) => stage.voice(voice).fade_out(time),
        (2, Some(voice)) => _ = stage.voice(voice).fade_to(number, time),
        (3, Some(voice)) => _ = stage.voice(voice).set_pitch(number).set_pan(number),
        (4, Some(voice)) => _ = stage.voice(voice).set_paused(random.bool()),
        (5, Some(voice)) => _ = stage.voice(voice).set_volume(number),
        (6, _) => stage.set_paused(random.bool()),
        (7, _) => stage.set_volume(group, number),
        (8, _) => stage.stop_sounds(group),
        (choice, _) => {
            let sound = stage.sound(random.choice([SECOND, CLICK, NOTHING]).unwrap()).group(group);
            let sound = match choice {
                9 => sound.looping().start_at(time),
                10 => sound.restart().start_at(time),
                _ => sound.pitch(number).volume(number).fade_in(time),
            };
            voices.extend(sound.play());
        }
    }
}

/// A speaker that is only told of changes, and knows nothing of time.
fn apply(speaker: &mut BTreeMap<VoiceId, VoiceSettings>, request: SoundRequest) {
    match request {
        SoundRequest::Start { voice, settings, .. } => {
            assert!(speaker.insert(voice, settings).is_none())
        }
        SoundRequest::Update(voice, settings) => assert!(speaker.insert(voice, settings).is_some()),
        SoundRequest::Stop(voice) => assert!(speaker.remove(&voice).is_some()),
        _ => unreachable!(),
    }
}

#[test]
fn neither_the_size_of_steps_nor_a_backend_changes_what_the_game_sees() -> Outcome {
    type Storage = stagelet::storage![nodes: 4, voices: 3];
    for seed in 0..150 {
        let [mut first, mut second] = [Storage::new(), Storage::new()];
        let mut deaf = player_on(Stage::with_storage(&mut first, &ART));
        let mut heard = player_on(Stage::with_storage(&mut second, &ART));
        let (mut random, mut speaker) = (fastrand::Rng::with_seed(seed), BTreeMap::new());
        let mut voices = [Vec::new(), Vec::new()];
        for _ in 0..60 {
            act(deaf.stage_mut(), &mut voices[0], &mut random.clone());
            act(heard.stage_mut(), &mut voices[1], &mut random);
            let steps: Vec<_> =
                (0..4).map(|_| Duration::from_micros(random.u64(..40_000))).collect();
            deaf.advance(steps.iter().sum())?;
            for step in steps {
                heard.advance(step)?;
                heard.stage_mut().drain_sound(|request| apply(&mut speaker, request));
            }
            assert_eq!(deaf.game().ends, heard.game().ends, "seed {seed}");
            assert_eq!(deaf.stage().fingerprint(), heard.stage().fingerprint(), "seed {seed}");

            // What the speaker has pieced together is what a new one would be told.
            let mut fresh = BTreeMap::new();
            heard.stage_mut().resend_sound(|request| apply(&mut fresh, request));
            speaker.retain(|voice, _| heard.game().ends.iter().all(|(ended, _)| ended != voice));
            let steady = |(voice, it): (&VoiceId, &VoiceSettings)| {
                assert!((0.0..=1.0).contains(&it.gain), "seed {seed}: {it:?}");
                (*voice, it.target_gain, it.pan, it.pitch, it.is_paused)
            };
            assert!(speaker.iter().map(steady).eq(fresh.iter().map(steady)), "seed {seed}");
        }
    }
    Ok(())
}
