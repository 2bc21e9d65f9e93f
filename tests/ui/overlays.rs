//! Dialogs, screens and toasts.

use stagelet::{EventKind, Input, Key, Pool, Request, Wake};
use stagelet_ui::Ui;

use crate::Outcome;
use crate::rig::{bounds, focused, names, start};

#[derive(Default)]
struct Files {
    is_asking: bool,
    log: Vec<&'static str>,
}

fn files(it: &mut Files, ui: &mut Ui) {
    let dialog = ui.dialog("Delete?", &mut it.is_asking, |ui| {
        for name in ["Yes", "No"] {
            if ui.button(name).clicked() {
                it.log.push(name);
                ui.close();
            }
        }
    });
    it.log.extend(dialog.changed().then_some("closed"));
    it.log.extend(ui.button("Open").clicked().then_some("Open"));
    it.is_asking |= ui.button("Delete").clicked();
}

#[test]
fn a_dialog_keeps_the_focus_and_all_input_and_then_gives_them_back() -> Outcome {
    let run = &mut start(Files::default(), files);
    let (open, nodes) = (run.control("Open")?, run.stage().usage(Pool::Nodes).used);
    run.click("Delete")?;
    assert_eq!(names(run), ["Delete?", "Delete?", "Yes", "No"]);
    for (key, expected) in [(Key::Tab, "No"), (Key::Tab, "Yes"), (Key::Up, "Yes")] {
        run.press(key)?;
        assert_eq!(focused(run), expected);
    }
    run.tap(open.bounds.center())?;
    run.input(Input::Request(open.node, Request::Activate))?;
    run.click("No")?;
    // A second tap, while it fades, does not answer again.
    run.tap((120.0, 200.0))?;
    run.wait_millis(300)?;
    assert_eq!(run.game().state.log, ["No", "closed"]);
    assert_eq!(run.stage().usage(Pool::Nodes).used, nodes);
    Ok(())
}

#[test]
fn a_tap_beside_the_controls_of_a_dialog_does_not_lose_the_way_back() -> Outcome {
    let run = &mut start(Files::default(), files);
    run.click("Delete")?;
    run.tap((5.0, 5.0))?;
    run.press(Key::Escape)?;
    assert_eq!((focused(run).as_str(), &run.game().state.log[..]), ("Delete", &["closed"][..]));
    Ok(())
}

#[test]
fn a_dialog_that_holds_too_much_stays_on_the_screen_and_scrolls() -> Outcome {
    let run = &mut start(true, |it, ui| {
        ui.dialog("Terms", it, |ui| (ui.height(900.0).label("Long"), ui.button("OK")))
    });
    assert_eq!(run.controls()?[0].bounds, stagelet::Rect::new(12.0, 12.0, 216.0, 296.0));
    assert!(bounds(run, "OK").bottom() < 308.0);
    Ok(())
}

fn menus(is_warning: &mut bool, ui: &mut Ui) {
    ui.dialog("Warning", is_warning, |ui| ui.button("OK"));
    ui.scroll(|ui| {
        (0..20).for_each(|row| {
            _ = ui.link(row, |ui| ui.link("Deeper", |ui| ui.label(format_args!("In {row}"))))
        });
    });
}

#[test]
fn screens_stack_and_back_finds_each_as_it_was_left() -> Outcome {
    let run = &mut start(false, menus);
    run.click("15")?;
    run.wait_millis(100)?;
    assert!((20.0..200.0).contains(&bounds(run, "Deeper").x), "it should be sliding in");
    run.wait_millis(300)?;
    run.click("Deeper")?;
    run.wait_millis(300)?;
    assert_eq!(names(run), ["Deeper", "Back", "In 15"]);

    // The dialog is first in the view, but opens last.
    run.game_mut().state = true;
    run.wait_millis(300)?;
    for expected in ["Back", "Deeper", "15"] {
        run.press(Key::Back)?;
        assert_eq!(focused(run), expected);
    }
    run.wait_millis(300)?;
    assert!(bounds(run, "15").bottom() <= 312.0 && run.player().wake() == Wake::Never);
    assert!(!run.game().heard.contains(&EventKind::KeyDown(Key::Back)));
    run.press(Key::Back)?;
    assert!(run.game().heard.contains(&EventKind::KeyDown(Key::Back)));
    Ok(())
}

#[test]
fn a_screen_that_opens_again_as_it_leaves_is_on_top() -> Outcome {
    let run = &mut start([true, false], |[a, b], ui| {
        (ui.screen("A", a, |ui| ui.button("In A")), ui.screen("B", b, |ui| ui.button("In B")))
    });
    for state in [[false, true], [true, true]] {
        run.wait_millis(50)?;
        run.game_mut().state = state;
    }
    run.wait_millis(400)?;
    run.click("In A")
}

#[test]
fn the_way_back_is_named_in_the_views_language() -> Outcome {
    let run = &mut start(true, |is_open, ui| ui.screen("Einstellungen", is_open, |_| ()));
    run.game_mut().locale.back = "Zurück";
    run.wait_millis(400)?;
    run.click("Zurück")?;
    assert!(!run.game().state);
    Ok(())
}

#[test]
fn a_toast_takes_no_input_and_goes_after_three_seconds() -> Outcome {
    let run = &mut start((true, 0), |(is_shown, clicks), ui| {
        ui.toast("Saved", is_shown);
        *clicks += u32::from(ui.grow(1.0).button("Under").clicked());
    });
    let toast = bounds(run, "Saved").center();
    run.tap(toast)?;
    // Hidden and shown again, it has its whole time.
    for (millis, is_shown) in [(2000, false), (50, true)] {
        run.wait_millis(millis)?;
        run.game_mut().state.0 = is_shown;
    }
    run.wait_millis(2990)?;
    assert_eq!(run.game().state, (true, 1));
    run.wait_millis(300)?;
    assert_eq!(
        (run.game().state.0, names(run), run.player().wake()),
        (false, vec!["Under".into()], Wake::Never)
    );
    Ok(())
}

#[test]
fn a_screen_that_is_given_its_flag_by_value_leaves_the_view_free_at_any_frame_rate() -> Outcome {
    let run = &mut start((false, 0_u8), |view, ui| {
        view.0 |= ui.button("Open").clicked();
        let screen = ui.screen("Count", view.0, |ui| {
            view.1 += u8::from(ui.button(view.1).clicked());
        });
        view.0 &= !screen.changed();
    });
    let slow = run.stage().config().frame_rate(20);
    run.stage_mut().set_config(slow);
    run.click("Open")?;
    run.click("0")?;
    assert_eq!(run.game().state, (true, 1));
    run.press(Key::Escape)?;
    assert_eq!(run.game().state, (false, 1));
    Ok(())
}
