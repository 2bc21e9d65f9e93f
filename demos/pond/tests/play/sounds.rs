//! What is heard, and the mute.

use pond::art::{self, sounds};
use pond::{Autoplay, Button, Page, Pond, Profile};
use stagelet_headless::{Builder, Device, Error, Played};

use crate::{Run, push, round, sprites, title, title_for};

fn music(run: &Run) -> Played {
    *run.sounds().iter().find(|played| played.sound == sounds::THEME).expect("there is no music")
}

#[test]
fn a_tour_plays_every_sound_and_a_streak_climbs() -> Result<(), Error> {
    let (mut run, mut script) = (title()?, Autoplay::new());
    while script.tours() == 0 {
        if let Some(input) = script.input(run.now(), run.game(), run.stage()) {
            run.input(input)?;
        }
        run.wait_millis(30)?;
    }
    let of = |sound| run.sounds().iter().filter(move |played| played.sound == sound);
    assert_eq!((of(sounds::THEME).count(), of(sounds::STING).count()), (1, 3));
    assert!([sounds::CLICK, sounds::FASTER].into_iter().all(|sound| of(sound).count() > 0));
    let pitches: Vec<_> = of(sounds::CATCH).take(10).map(|it| it.settings.pitch).collect();
    assert!(pitches.is_sorted() && pitches[0] < pitches[9], "{pitches:?}");
    Ok(())
}

#[test]
fn a_miss_splashes_on_its_own_side() -> Result<(), Error> {
    let mut run = round()?;
    run.tap(crate::middle(&run) - stagelet::Point::new(300.0, 0.0))?;
    let splash = run.sounds().last().unwrap();
    assert!(splash.sound == sounds::SPLASH && splash.settings.pan < -0.3, "{splash:?}");
    Ok(())
}

#[test]
fn only_a_medal_that_is_won_rings() -> Result<(), Error> {
    let mut run = title_for(Profile { best: 25, ..Profile::default() })?;
    push(&mut run, Button::Medals)?;
    for (medal, sound) in [("Tadpole", sounds::CATCH), ("Froglet", sounds::SPLASH)] {
        run.click(medal)?;
        assert_eq!(run.sounds().last().unwrap().sound, sound);
    }
    Ok(())
}

#[test]
fn the_music_waits_in_a_pause_whose_buttons_still_click() -> Result<(), Error> {
    let mut run = round()?;
    push(&mut run, Button::Pause)?;
    let click = run.sounds().last().unwrap();
    assert_eq!((click.sound, click.settings.is_paused), (sounds::CLICK, false));
    assert!(music(&run).settings.is_paused);
    push(&mut run, Button::Resume)?;
    assert!(!music(&run).settings.is_paused);
    Ok(())
}

#[test]
fn the_mute_is_there_at_the_next_start_and_follows_another_window() -> Result<(), Error> {
    let mut first = title()?;
    push(&mut first, Button::Sound)?;
    assert_eq!((first.game().page(), music(&first).settings.target_gain), (Page::Title, 0.0));

    let builder = Builder::new(Device::PANEL, &art::PANEL).saves(first.saves().clone());
    let mut run = builder.start(Pond::new)?;
    assert_eq!(sprites(&run, &[art::SOUND_OFF]).len(), 1);
    push(&mut run, Button::Language)?;
    assert_eq!(run.sounds().iter().map(|it| it.settings.target_gain).collect::<Vec<_>>(), [0.0; 2]);

    run.save_from_another_window("muted", &[0])?;
    assert_eq!(sprites(&run, &[art::SOUND_ON]).len(), 1);
    assert_eq!(music(&run).settings.target_gain, 1.0);
    Ok(())
}
