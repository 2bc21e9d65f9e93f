//! Sounds and saves.

use std::time::Duration;

use stagelet::art::{Art, Encoding, Samples, Sound};
use stagelet::save::{SaveError, Saves};
use stagelet::sound::Group;
use stagelet::{Config, Event, EventKind, Game, Key, Stage};
use stagelet_headless::{Builder, Device, Error, Headless, SaveStore};

static SAMPLES: Samples = Samples::new(Encoding::Pcm16, 1000, 1, 500, &[]);
static BEEP: Sound = Sound::with_samples(&SAMPLES);

/// Counts presses of Space, with a beep. It tries a save again when that fails.
struct Counter {
    count: Result<u8, SaveError>,
    saved_at: Option<Duration>,
    failures: u32,
}

impl Counter {
    fn new(stage: &mut Stage) -> Result<Self, stagelet::Error> {
        Ok(Self { count: stored_count(stage), saved_at: None, failures: 0 })
    }
}

fn stored_count(stage: &Stage) -> Result<u8, SaveError> {
    Ok(stage.saved_array("count")?.map_or(0, u8::from_le_bytes))
}

impl Game for Counter {
    const CONFIG: Config = Config::new(240, 320);
    const SAVES: Option<Saves> = Some(Saves::new("counter"));

    fn event(&mut self, stage: &mut Stage, event: &mut Event) -> Result<(), stagelet::Error> {
        let count = self.count.unwrap_or(0);
        match event.kind() {
            EventKind::KeyDown(Key::Space) => {
                self.count = Ok(count + 1);
                stage.sound(BEEP).restart().volume(0.5).play()?;
                stage.save("count", &[count + 1])?;
            }
            EventKind::KeyDown(Key::Char('m')) => stage.set_muted(Group::Effects, true),
            EventKind::Saved(_) => self.saved_at = Some(stage.time()),
            EventKind::SaveChanged(_) => self.count = stored_count(stage),
            EventKind::SaveFailed(..) => {
                self.failures += 1;
                stage.save("count", &[count])?;
            }
            _ => {}
        }
        Ok(())
    }
}

fn start(saves: &SaveStore) -> Result<Headless<Counter>, Error> {
    Builder::new(Device::PANEL, Art::NONE).saves(saves.clone()).start(Counter::new)
}

#[test]
fn it_lists_each_sound_with_its_time_and_how_it_ended() -> Result<(), Error> {
    let mut run = start(&SaveStore::new())?;
    run.press(Key::Space)?;
    run.wait_millis(200)?;
    let second = run.now();
    run.press(Key::Space)?;
    run.press(Key::Char('m'))?;
    run.wait_millis(1000)?;
    let heard = run.sounds().iter().map(|it| (it.sound, it.at, it.settings.gain, it.stopped_at));
    assert!(heard.eq([(BEEP, Duration::ZERO, 0.5, Some(second)), (BEEP, second, 0.0, None)]));
    Ok(())
}

#[test]
fn a_slow_save_is_answered_on_time_and_lost_if_the_power_goes_first() -> Result<(), Error> {
    let mut run = start(&SaveStore::new().with("count", 1, [4]))?;
    run.saves_mut().delay(Duration::from_secs(2));
    run.press(Key::Space)?;
    run.wait_millis(1000)?;
    let mut restarted = start(run.saves())?;
    restarted.wait_millis(5000)?;
    assert_eq!((restarted.game().count, restarted.saves().get("count")), (Ok(4), Some(&[4][..])));

    run.wait_millis(5000)?;
    assert_eq!(run.game().saved_at, Some(Duration::from_secs(2)));
    assert_eq!(start(run.saves())?.game().count, Ok(5));
    Ok(())
}

#[test]
fn a_game_that_retries_a_failed_save_does_not_hang_and_gets_through() -> Result<(), Error> {
    let mut run = start(&SaveStore::new())?;
    run.saves_mut().fail(SaveError::Full);
    run.press(Key::Space)?;
    assert!(run.game().failures > 0 && run.saves().get("count").is_none());
    run.saves_mut().fail(None);
    run.wait_millis(20)?;
    assert_eq!(run.saves().get("count"), Some(&[1][..]));
    Ok(())
}

#[test]
fn damaged_bytes_reach_the_game_as_an_error_and_are_set_aside() -> Result<(), Error> {
    let mut run = start(&SaveStore::new().with_damaged("count", "noise"))?;
    assert_eq!(run.game().count, Err(SaveError::Damaged));
    run.press(Key::Space)?;
    run.press(Key::Space)?;
    let [(key, bytes)] = run.saves().set_aside() else { panic!("{:?}", run.saves()) };
    assert_eq!((key.as_str(), &bytes[..]), ("count", &b"noise"[..]));

    run.saves_mut().fail(SaveError::Unavailable);
    assert_eq!(start(run.saves())?.game().count, Err(SaveError::Unavailable));
    Ok(())
}

#[test]
fn another_window_can_save() -> Result<(), Error> {
    let mut run = start(&SaveStore::new())?;
    run.save_from_another_window("count", &[9])?;
    assert_eq!((run.game().count, run.saves().get("count")), (Ok(9), Some(&[9][..])));
    Ok(())
}
