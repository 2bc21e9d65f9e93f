use stagelet::{EventKind, Input, Key};
use stagelet_ui::Ui;

use crate::Outcome;
use crate::rig::{App, Run, focused, panel, prefer, start};

fn keypad(_: &mut (), ui: &mut Ui) {
    ui.grid(3, |ui| (1..10).for_each(|digit| _ = ui.disabled(digit == 2).button(digit)));
}

fn visits<S>(run: &mut Run<S>, keys: &[Key]) -> String {
    keys.iter().map(|&key| run.press(key).map(|()| focused(run)).unwrap()).collect()
}

#[test]
fn tab_and_the_encoder_go_in_reading_order_and_round() -> Outcome {
    let run = &mut start((), keypad);
    assert_eq!(visits(run, &[Key::Tab; 9]), "134567891");
    run.key_down(Key::Shift)?;
    assert_eq!(visits(run, &[Key::Tab; 2]), "98");
    run.input(Input::Encoder(-3))?;
    assert_eq!(focused(run), "5");
    run.input(Input::Encoder(i32::MIN))
}

#[test]
fn arrows_go_to_the_nearest_control_that_way_and_stop_at_an_edge() {
    use Key::{Down, Left, Right, Up};
    assert_eq!(
        visits(&mut start((), keypad), &[Down, Right, Down, Left, Down, Down, Left, Up]),
        "13658874"
    );
}

#[test]
fn the_ring_shows_for_keys_and_not_for_a_finger() -> Outcome {
    let run = &mut start((), keypad);
    let plain = run.screenshot()?;
    run.press(Key::Tab)?;
    assert!(run.screenshot()? != plain);
    run.click("5")?;
    run.wait_millis(300)?;
    assert!(run.screenshot()? == plain);
    assert_eq!(visits(run, &[Key::Tab]), "6");
    Ok(())
}

#[test]
fn a_key_bubbles_from_the_focus_out_and_what_nobody_takes_is_the_games() -> Outcome {
    let run = &mut start(String::new(), |log, ui| {
        let mut listen = |ui: &mut Ui, key, name| log.extend(ui.key_pressed(key).then_some(name));
        // The order of the calls must not matter.
        [Key::Delete, Key::F(1), Key::Right].into_iter().for_each(|key| listen(ui, key, "page "));
        ui.card(|ui| {
            listen(ui, Key::Delete, "card ");
            ui.slider("Level", &mut 0, 0..=9);
        });
        ui.button("Other");
    });
    visits(run, &[Key::Tab, Key::Delete, Key::F(1), Key::Right, Key::F(2), Key::Tab, Key::Delete]);
    assert_eq!(run.game().state, "card page page ");
    let downs = run.game().heard.iter().filter(|it| matches!(it, EventKind::KeyDown(_)));
    assert!(downs.eq(&[EventKind::KeyDown(Key::F(2))]));
    Ok(())
}

#[test]
fn a_held_key_repeats_on_a_panel_and_only_the_hosts_repeats_count_elsewhere() -> Outcome {
    let run = &mut start(0, |level, ui| ui.step(1.0).slider("Level", level, 0..=100));
    run.press(Key::Tab)?;
    run.key_down(Key::Right)?;
    run.wait_millis(1000)?;
    run.key_up(Key::Right)?;
    run.wait_millis(1000)?;
    // The press, and then every 80 ms from 400.
    assert_eq!(run.game().state, 9);
    assert!(
        !run.game()
            .heard
            .iter()
            .any(|it| matches!(it, EventKind::Timer(_) | EventKind::Finished(_)))
    );

    prefer(run, |it| it.has_keyboard = true);
    (0..3).try_for_each(|_| run.key_down(Key::Right))?;
    run.wait_millis(1000)?;
    assert_eq!(run.game().state, 12);
    Ok(())
}

#[test]
fn it_stays_with_its_control_as_others_come_go_and_are_sorted() -> Outcome {
    let run = &mut start((false, vec![1, 2, 3]), |(has_banner, rows), ui| {
        if *has_banner {
            ui.button("Banner");
        }
        rows.iter().for_each(|&row| _ = ui.id(row).button(row));
    });
    visits(run, &[Key::Tab, Key::Tab]);
    for state in [(true, vec![1, 2, 3]), (false, vec![3, 1, 2]), (false, vec![2, 3])] {
        run.game_mut().state = state;
        run.wait_millis(1)?;
        assert_eq!(focused(run), "2");
    }
    assert_eq!(crate::rig::bounds(run, "2").y, 8.0);
    run.game_mut().state.1 = vec![3];
    run.wait_millis(1)?;
    assert_eq!(focused(run), "3");
    Ok(())
}

#[test]
fn a_control_can_ask_for_it_when_it_appears() {
    assert_eq!(
        focused(&mut start((), |_, ui| (ui.button("No"), ui.autofocus().button("Yes")))),
        "Yes"
    );
}

#[test]
fn over_a_game_the_controls_leave_it_its_keys_and_its_taps() -> Outcome {
    let app = App::new(0, |clicks, ui| *clicks += u32::from(ui.button("Pause").clicked()));
    let run = &mut App { is_transparent: true, ..app }.on(panel(240, 320));
    assert_eq!(run.screenshot()?.pixel(120, 200), stagelet::Color::BLACK);
    run.click("Pause")?;
    assert!(run.game().heard.is_empty());
    run.tap((120.0, 200.0))?;
    visits(run, &[Key::Space, Key::Left, Key::Enter]);
    assert_eq!((run.game().state, run.game().heard.len()), (1, 9));

    assert_eq!(visits(run, &[Key::Tab, Key::Enter, Key::Escape, Key::Space]), "PausePause");
    assert_eq!(run.game().state, 2);
    Ok(())
}

#[test]
fn over_a_game_the_keys_go_back_to_it_when_a_menu_goes_or_the_view_says_so() {
    let app = App::new(false, |is_playing, ui| {
        if !*is_playing {
            *is_playing = ui.button("Play").clicked();
        } else if ui.button("Mute").clicked() {
            ui.clear_focus();
        }
    });
    let run = &mut App { is_transparent: true, ..app }.on(panel(240, 320));
    for button in ["Play", "Mute"] {
        assert_eq!(visits(run, &[Key::Tab, Key::Enter]), button);
        run.game_mut().heard.clear();
        assert_eq!(visits(run, &[Key::Left]), "");
        assert!(run.game().heard.contains(&stagelet::EventKind::KeyDown(Key::Left)), "{button}");
    }
}
