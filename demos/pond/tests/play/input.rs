//! Which presses count, and the help that goes with them.

use pond::Page;
use stagelet::{Input, Key, PointerId};

use crate::*;

fn place_of(run: &Run, button: Button) -> Point {
    run.stage().bounds(run.game().button(button).unwrap()).unwrap().center()
}

#[test]
fn the_second_half_of_a_double_tap_does_not_reach_the_round() -> Result<(), Error> {
    let mut run = title()?;
    for button in [Button::Play, Button::Resume] {
        let at = place_of(&run, button);
        run.tap(at)?;
        run.wait_millis(150)?;
        let before = run.stage().fingerprint();
        run.tap(at)?;
        assert_eq!((run.game().page(), run.stage().fingerprint()), (Page::Playing, before));
        run.wait_millis(400)?;
        push(&mut run, Button::Pause)?;
    }
    Ok(())
}

#[test]
fn a_player_who_keeps_tapping_gets_into_the_round() -> Result<(), Error> {
    let mut run = title()?;
    for _ in 0..3 {
        run.tap(middle(&run))?;
        run.wait_millis(250)?;
    }
    assert_eq!(run.game().round().score(), 1);
    Ok(())
}

#[test]
fn steady_presses_leave_the_result_up_until_the_player_has_rested() -> Result<(), Error> {
    type Press = fn(&mut Run) -> Result<(), Error>;
    let presses: [Press; 2] =
        [|run| run.press(Key::Space), |run| run.tap(middle(run) + Point::new(0.0, 140.0))];
    for (press, millis) in presses.into_iter().flat_map(|press| [(press, 150), (press, 800)]) {
        let mut run = round()?;
        run.tap(middle(&run))?;
        while run.game().page() == Page::Playing {
            press(&mut run)?;
            run.wait_millis(millis)?;
        }
        for _ in 0..20 {
            press(&mut run)?;
            run.wait_millis(millis)?;
            assert_eq!(run.game().page(), Page::Over);
        }
        run.wait_millis(1000)?;
        press(&mut run)?;
        assert_eq!(run.game().page(), Page::Playing);
    }
    Ok(())
}

#[test]
fn a_player_who_has_rested_can_leave_the_result_at_once() -> Result<(), Error> {
    let mut run = round()?;
    run.press(Key::Space)?;
    while run.game().page() == Page::Playing {
        run.wait_millis(50)?;
    }
    run.press(Key::Space)?;
    assert_eq!(run.game().page(), Page::Playing);
    Ok(())
}

#[test]
fn shortcuts_are_left_to_the_browser() -> Result<(), Error> {
    let mut run = round()?;
    push(&mut run, Button::Pause)?;
    let before = run.stage().fingerprint();
    for modifier in [Key::Control, Key::Alt, Key::Meta] {
        run.key_down(modifier)?;
        "lhdp".chars().try_for_each(|letter| run.press(Key::Char(letter)))?;
        run.key_up(modifier)?;
        assert_eq!((run.game().page(), run.stage().fingerprint()), (Page::Paused, before));
    }
    run.key_down(Key::Shift)?;
    run.press(Key::Char('l'))?;
    assert_eq!(run.game().profile().language, ZH);
    Ok(())
}

#[test]
fn the_first_help_fits_the_device() -> Result<(), Error> {
    for (controls, verb) in [(Controls::Touch, "Tap"), (Controls::MouseAndKeys, "Click")] {
        let build = |stage: &mut Stage| Pond::with_profile(stage, Profile::default(), controls);
        let mut run = Headless::new(Device::PANEL, &art::PANEL, build)?;
        assert!(says(&mut run, &format!("{verb} the coins, but keep your tongue clear of wasps!")));
    }
    Ok(())
}

#[test]
fn later_help_fits_what_was_used_last() -> Result<(), Error> {
    let (touches, keys) = ("Tap a coin\nto snap at it.", "Arrow keys aim.\nSpace snaps.");
    let mut run = round()?;
    run.press(Key::Char('p'))?;
    assert!(says(&mut run, keys));

    push(&mut run, Button::Resume)?;
    run.press(Key::Back)?;
    assert!(says(&mut run, touches));

    push(&mut run, Button::Resume)?;
    let pause = run.stage().viewport().stage_to_pixels().map_point(place_of(&run, Button::Pause));
    run.input(Input::Down(PointerId::Mouse, pause))?;
    run.input(Input::Up(PointerId::Mouse, pause))?;
    assert!(says(&mut run, keys));
    Ok(())
}

#[test]
fn tab_reaches_each_button_and_a_round_that_it_starts_still_has_the_space_bar() -> Result<(), Error>
{
    let mut run = title()?;
    for name in ["Turn the sound off", "Medals", "Play", "中文"] {
        run.press(Key::Tab)?;
        assert_eq!(run.focused()?.unwrap().name, name);
    }
    run.press(Key::Enter)?;
    assert_eq!((run.game().page(), run.game().profile().language), (Page::Title, ZH));
    run.press(Key::Left)?;
    run.press(Key::Enter)?;
    run.press(Key::Space)?;
    assert_eq!((run.game().page(), run.game().round().score()), (Page::Playing, 1));
    Ok(())
}
