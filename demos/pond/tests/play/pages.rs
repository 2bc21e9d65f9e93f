use std::time::Duration;

use pond::Page;
use stagelet::{Input, Key, Pool, Preferences, ScaleMode, Wake};

use crate::*;

#[test]
fn the_globe_switches_the_language_and_the_profile_has_it() -> Result<(), Error> {
    let mut run = title()?;
    assert!(says(&mut run, "Play"));
    push(&mut run, Button::Language)?;
    assert!(says(&mut run, "开始") && !says(&mut run, "Play"));
    assert_eq!(run.game().profile().language, ZH);
    Ok(())
}

#[test]
fn a_returning_player_sees_their_best_score_and_its_medals() -> Result<(), Error> {
    let mut run = title_for(Profile { best: 150, ..Profile::default() })?;
    assert!(says(&mut run, "Best 150"));
    push(&mut run, Button::Medals)?;
    assert_eq!(sprites(&run, &[art::MEDAL]).len(), 4);
    assert_eq!(sprites(&run, &[art::MEDAL_LOCKED]).len(), 5);
    Ok(())
}

#[test]
fn the_medals_scroll_by_dragging_and_by_keys() -> Result<(), Error> {
    let mut run = title()?;
    push(&mut run, Button::Medals)?;
    let last = run.control("Pond king")?.node;
    let y = |run: &Run| run.stage().bounds(last).unwrap().center().y - middle(run).y;
    assert!(y(&run) > 500.0);

    let from = middle(&run) + Point::new(0.0, 150.0);
    run.drag(from, from - Point::new(0.0, 450.0), Duration::from_millis(250))?;
    run.wait_millis(3000)?;
    let at_the_end = y(&run);
    assert!((100.0..210.0).contains(&at_the_end), "{at_the_end}");

    let mut from_the_end = |key| {
        run.press(key)?;
        run.wait_millis(500)?;
        Ok::<_, Error>((y(&run) - at_the_end).round())
    };
    // The list is 556 units longer than its window.
    assert_eq!(from_the_end(Key::Home)?, 556.0);
    assert!(from_the_end(Key::PageDown)? < 150.0);
    assert_eq!(from_the_end(Key::End)?, 0.0);
    assert!(from_the_end(Key::PageUp)? > 400.0);
    // The arrows go from medal to medal, and the list follows.
    (0..7).try_for_each(|_| from_the_end(Key::Down).map(drop))?;
    assert_eq!(from_the_end(Key::Down)?, 0.0);
    assert_eq!(run.focused()?.unwrap().node, last);
    run.press(Key::Enter)?;
    assert_eq!(run.game().page(), Page::Title);
    Ok(())
}

#[test]
fn a_card_comes_in_as_a_layer_and_then_gives_it_up() -> Result<(), Error> {
    let mut run = round()?;
    let layers = |run: &Run| run.stage().usage(Pool::Layers).used;
    run.press(Key::Char('p'))?;
    assert_eq!(layers(&run), 1);
    run.wait_millis(400)?;
    assert_eq!(layers(&run), 0);

    let mut preferences = Preferences::default();
    preferences.reduced_motion = true;
    run.input(Input::Preferences(preferences))?;
    "pp".chars().try_for_each(|letter| run.press(Key::Char(letter)))?;
    assert_eq!((run.game().page(), layers(&run)), (Page::Paused, 0));
    Ok(())
}

#[test]
fn a_pause_holds_the_round_and_needs_no_frames() -> Result<(), Error> {
    let mut run = round()?;
    run.tap(middle(&run))?;
    run.press(Key::Char('p'))?;
    let held = *run.game().round();
    run.wait_millis(20_000)?;
    run.tap(middle(&run))?;
    run.wait_millis(100)?;
    run.screenshot()?;
    assert_eq!((run.game().page(), *run.game().round()), (Page::Paused, held));
    assert_eq!(run.player().wake(), Wake::Never);

    push(&mut run, Button::Resume)?;
    assert_eq!(run.game().page(), Page::Playing);
    assert!(run.game().round().time_share() < held.time_share());
    Ok(())
}

#[test]
fn leaving_the_game_pauses_it() -> Result<(), Error> {
    for input in [Input::Hidden, Input::FocusLost] {
        let mut run = round()?;
        run.input(input)?;
        assert_eq!(run.game().page(), Page::Paused);
    }
    Ok(())
}

#[test]
fn a_pause_that_the_player_did_not_ask_for_says_why_in_each_language() -> Result<(), Error> {
    let focus = ["The focus moved away,\nso the game waits.", "焦点已离开。"];
    let picture = ["The picture was lost,\nso the game waits.", "画面已中断。"];
    for (away, back, [english, chinese]) in [
        (Input::FocusLost, Input::FocusGained, focus),
        (Input::ContextLost, Input::ContextRestored, picture),
    ] {
        let mut run = round()?;
        run.tap(middle(&run))?;
        run.input(away)?;
        let held = *run.game().round();
        run.wait_millis(5000)?;
        run.input(back)?;
        run.wait_millis(1000)?;
        assert!(says(&mut run, english) && *run.game().round() == held);
        push(&mut run, Button::Language)?;
        assert!(says(&mut run, chinese));

        push(&mut run, Button::Resume)?;
        push(&mut run, Button::Pause)?;
        assert!(!says(&mut run, chinese));
    }
    Ok(())
}

#[test]
fn the_first_language_that_the_game_speaks_is_chosen() {
    assert_eq!(Profile::speaking(["fr-FR", "zh-Hans-CN", "en"]).language, ZH);
    assert_eq!(Profile::speaking(["en-GB", "zh"]).language, EN);
    assert_eq!(Profile::speaking(["zha", ""]).language, EN);
}

#[test]
fn the_title_shows_a_score_from_another_window() -> Result<(), Error> {
    let mut run = title()?;
    run.save_from_another_window("best-score", &4_u32.to_le_bytes())?;
    run.wait_millis(20)?;
    assert!(says(&mut run, "Best 4"));
    Ok(())
}

#[test]
fn back_retraces_the_pages_and_then_quits() -> Result<(), Error> {
    let mut run = round()?;
    for page in [Page::Paused, Page::Title] {
        run.press(Key::Back)?;
        assert_eq!((run.game().page(), run.stage().is_quitting()), (page, false));
    }
    run.press(Key::Back)?;
    assert!(run.stage().is_quitting());
    Ok(())
}

#[test]
fn only_under_the_overlay_m_goes_through_the_scale_modes_and_play_works_in_each()
-> Result<(), Error> {
    let mut run = title()?;
    run.press(Key::Char('m'))?;
    assert_eq!(run.stage().scale_mode(), ScaleMode::FixedNarrow);

    run.press(Key::Char('d'))?;
    let mut modes = Vec::new();
    for _ in ScaleMode::ALL {
        run.press(Key::Char('m'))?;
        modes.push(run.stage().scale_mode());
        run.tap(middle(&run))?;
        assert_eq!(run.game().page(), Page::Playing, "{modes:?}");
        run.press(Key::Escape)?;
        run.press(Key::Char('h'))?;
    }
    assert!(ScaleMode::ALL.iter().all(|mode| modes.contains(mode)));
    assert_eq!((modes[0], modes[8]), (ScaleMode::ShowAll, ScaleMode::FixedNarrow));
    Ok(())
}

#[test]
fn d_shows_and_hides_the_overlay() -> Result<(), Error> {
    let mut run = title()?;
    let count = |run: &Run| shown(run.stage(), run.stage().root()).len();
    let without = count(&run);
    run.press(Key::Char('d'))?;
    assert!(count(&run) > without);
    run.press(Key::Char('d'))?;
    assert_eq!(count(&run), without);
    Ok(())
}
