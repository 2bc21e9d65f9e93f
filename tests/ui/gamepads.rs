use stagelet::GamepadButton::{self, DpadDown, DpadLeft, DpadRight, DpadUp, East, South, Start};
use stagelet::{EventKind, GamepadAxis, GamepadId, Input, Key, TextEdit};
use stagelet_ui::Ui;

use crate::Outcome;
use crate::rig::{App, Run, focused, names, panel, prefer, start};

/// As in a window or a page.
fn with_keyboard<S, R>(state: S, view: impl Fn(&mut S, &mut Ui) -> R + 'static) -> Run<S> {
    let mut run = start(state, view);
    prefer(&mut run, |it| it.has_keyboard = true);
    run
}

fn keypad() -> Run<()> {
    with_keyboard((), |(), ui| ui.grid(3, |ui| (1..10).for_each(|digit| _ = ui.button(digit))))
}

fn visits<S>(run: &mut Run<S>, buttons: &[GamepadButton]) -> String {
    buttons.iter().map(|&it| run.gamepad_press(it).map(|()| focused(run)).unwrap()).collect()
}

#[test]
fn the_dpad_moves_the_focus() {
    assert_eq!(visits(&mut keypad(), &[DpadDown, DpadRight, DpadDown, DpadLeft, DpadUp]), "12541");
}

#[test]
fn the_left_stick_moves_it_once_for_each_push_however_it_shakes() -> Outcome {
    let run = &mut keypad();
    run.gamepad_press(DpadDown)?;
    let tilts = [(0.5, 0.0), (0.7, 0.0), (0.55, 0.1), (0.9, 0.7), (0.0, 1.0), (0.0, -1.0)];
    let visited = tilts.map(|tilt| run.left_stick(tilt).map(|()| focused(run)).unwrap());
    assert_eq!(visited.concat(), "122252");
    // Another pad's stick, at rest, does not let this one go.
    run.input(Input::GamepadMove(GamepadId(1), GamepadAxis::LeftStickX, 0.1))?;
    run.gamepad_move(GamepadAxis::RightStickY, 1.0)?;
    assert_eq!(focused(run), "2");
    Ok(())
}

#[test]
fn a_held_direction_repeats_until_the_pad_or_the_focus_goes() -> Outcome {
    let id = GamepadId(0);
    for hold in
        [Input::GamepadDown(id, DpadRight), Input::GamepadMove(id, GamepadAxis::LeftStickX, 1.0)]
    {
        for end in [Input::GamepadDisconnected(id), Input::FocusLost] {
            let run = &mut with_keyboard(0, |it, ui| ui.step(1.0).slider("Level", it, 0..=100));
            run.gamepad_press(DpadDown)?;
            run.input(hold)?;
            run.wait_millis(1000)?;
            run.input(end)?;
            run.wait_millis(1000)?;
            // The press, and then every 80 ms from 400.
            assert_eq!(run.game().state, 9, "{hold:?} {end:?}");
        }
    }
    Ok(())
}

#[test]
fn south_activates_and_east_goes_back() -> Outcome {
    let run = &mut with_keyboard(false, |it, ui| ui.link("More", |ui| ui.switch("Power", it)));
    visits(run, &[DpadDown, South]);
    run.wait_millis(500)?;
    visits(run, &[DpadDown, South, East]);
    run.wait_millis(500)?;
    assert_eq!((run.game().state, names(run)), (true, vec!["More".into()]));
    Ok(())
}

#[test]
fn a_roller_can_be_turned_and_left_and_a_keyboard_then_turns_it_as_before() -> Outcome {
    let run = &mut with_keyboard(0, |it, ui| (ui.roller("Size", it, 0..9), ui.button("OK")));
    visits(run, &[DpadDown, South, DpadDown, DpadDown, East, DpadDown]);
    assert_eq!((focused(run).as_str(), run.game().state), ("OK", 2));
    [Key::Up, Key::Down].into_iter().try_for_each(|key| run.press(key))?;
    assert_eq!((focused(run).as_str(), run.game().state), ("Size", 3));
    Ok(())
}

#[test]
fn a_text_field_opens_a_keyboard_for_a_pad_and_still_takes_typing() -> Outcome {
    let run = &mut with_keyboard(String::new(), |it, ui| ui.text_field("Name", it));
    visits(run, &[DpadDown, South, South]);
    assert_eq!(run.game().state.len(), 1);
    run.input(Input::Text(TextEdit::Insert('é')))?;
    assert!(run.game().state.ends_with('é'));
    Ok(())
}

#[test]
fn over_a_game_the_pad_is_the_games_until_a_dialog_opens() {
    let view = |is_open: &mut bool, ui: &mut Ui| {
        ui.button("Menu");
        ui.dialog("Paused", is_open, |ui| ui.button("Resume"));
    };
    let run = &mut App { is_transparent: true, ..App::new(false, view) }.on(panel(240, 320));
    let heard_of = |run: &mut Run<bool>| {
        run.game_mut().heard.clear();
        visits(run, &[DpadLeft, South, Start, East]);
        run.game().heard.iter().filter(|it| matches!(it, EventKind::GamepadDown(..))).count()
    };
    assert_eq!(heard_of(run), 4);
    run.game_mut().state = true;
    run.wait_millis(500).unwrap();
    assert_eq!((heard_of(run), run.game().state), (1, false));
}
