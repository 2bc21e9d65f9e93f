use std::time::Duration;

use stagelet::{Input, Key, Point, PointerId, Pool, Wake};
use stagelet_ui::Ui;

use crate::Outcome;
use crate::rig::{Run, bounds, focused, names, start};

fn settings(clicked: &mut Vec<i32>, ui: &mut Ui) {
    ui.scroll(|ui| clicked.extend((0..30).filter(|&row| ui.button(row).clicked())));
}

fn contacts() -> Run<Vec<usize>> {
    start(Vec::new(), |clicked, ui| {
        ui.list(100_000, 36.0, |ui, row| clicked.extend(ui.button(row).clicked().then_some(row)))
    })
}

#[test]
fn a_drag_scrolls_and_is_no_click_and_a_touch_stops_a_fling() -> Outcome {
    let run = &mut start(Vec::new(), settings);
    run.touch_down(0, (100.0, 200.0))?;
    run.touch_move(0, (100.0, 150.0))?;
    run.wait_millis(300)?;
    run.touch_up(0, (100.0, 150.0))?;
    assert_eq!(bounds(run, "0").y, -42.0);

    run.drag((100.0, 200.0), (100.0, 100.0), Duration::from_millis(80))?;
    run.wait_millis(100)?;
    run.tap((100.0, 100.0))?;
    let stopped = bounds(run, "0").y;
    run.wait_millis(1000)?;
    assert!(stopped < -160.0 && bounds(run, "0").y == stopped && run.game().state.is_empty());
    run.click("10")?;
    assert_eq!(run.game().state, [10]);
    Ok(())
}

#[test]
fn it_springs_back_from_past_an_end() -> Outcome {
    let run = &mut start(Vec::new(), settings);
    run.drag((100.0, 50.0), (100.0, 250.0), Duration::from_millis(200))?;
    assert!((20.0..120.0).contains(&bounds(run, "0").y));
    run.wait_millis(300)?;
    assert_eq!((bounds(run, "0").y, run.player().wake()), (8.0, Wake::Never));
    Ok(())
}

#[test]
fn the_moves_of_one_frame_take_one_run_and_go_where_a_frame_for_each_would() -> Outcome {
    // Past the top, and back.
    let path = [120.0, 170.0, 150.0, 90.0, 40.0, 65.0];
    let scrolled = |moves_in_a_frame: usize| -> Result<_, stagelet_headless::Error> {
        let run = &mut start(0, |runs, ui| (*runs += 1, settings(&mut Vec::new(), ui)));
        run.touch_down(0, (100.0, 100.0))?;
        let (now, before) = (run.now(), run.game().state);
        for moves in path.chunks(moves_in_a_frame) {
            for &y in moves {
                run.player_mut()
                    .input(now, Input::Move(PointerId::Touch(0), Point::new(100.0, y)))?;
            }
            run.player_mut().frame(now)?;
        }
        Ok((run.game().state - before, bounds(run, "0").y))
    };
    assert_eq!([scrolled(1)?, scrolled(6)?], [(6, -27.0), (1, -27.0)]);
    Ok(())
}

#[test]
fn the_focus_is_always_in_view() -> Outcome {
    let run = &mut start(Vec::new(), settings);
    for detents in [[1; 45], [-1; 45]].concat() {
        run.turn_encoder(detents)?;
        let rect = run.focused()?.unwrap().bounds;
        assert!(rect.y >= 8.0 && rect.bottom() <= 312.0, "{rect:?}");
    }
    Ok(())
}

#[test]
fn an_upward_swipe_on_a_slider_scrolls_and_leaves_it_as_it_is() -> Outcome {
    let run = &mut start(50, |it, ui| {
        ui.scroll(|ui| {
            (ui.height(100.0).spacer(), ui.slider("Level", it, 0..=100), ui.height(900.0).spacer())
        })
    });
    let from = bounds(run, "Level").point_at(0.9, 0.7);
    run.drag(from, from - (3.0, 60.0).into(), Duration::from_millis(600))?;
    assert!(bounds(run, "Level").y < 60.0 && run.game().state == 50);
    Ok(())
}

#[test]
fn the_wheel_goes_to_the_outer_one_once_the_inner_is_at_its_end() -> Outcome {
    let run = &mut start((), |_, ui| {
        ui.scroll(|ui| {
            (
                ui.height(100.0).scroll(|ui| ui.height(150.0).label("Inner")),
                ui.height(900.0).label("Outer"),
            )
        })
    });
    run.wheel((100.0, 90.0), (0.0, 80.0))?;
    assert_eq!([bounds(run, "Inner").y, bounds(run, "Outer").y], [-42.0, 116.0]);
    run.wheel((100.0, 90.0), (0.0, 30.0))?;
    assert_eq!([bounds(run, "Inner").y, bounds(run, "Outer").y], [-72.0, 86.0]);
    Ok(())
}

#[test]
fn an_encoder_reaches_all_of_a_long_text_with_or_without_a_button_under_it() -> Outcome {
    for has_button in [false, true] {
        let run = &mut start((), move |_, ui| {
            ui.scroll(|ui| (ui.height(500.0).label("Terms"), has_button.then(|| ui.button("OK"))))
        });
        run.turn_encoder(1)?;
        if !has_button {
            run.press(Key::Enter)?;
            run.turn_encoder(20)?;
        }
        assert!(bounds(run, "Terms").bottom() <= 312.0);
        run.turn_encoder(-7)?;
        assert_eq!(bounds(run, "Terms").y, 8.0);
    }
    Ok(())
}

#[test]
fn a_list_of_100_000_keeps_only_the_rows_in_view_and_is_exact_at_its_end() -> Outcome {
    let run = &mut contacts();
    assert_eq!(names(run), ["0", "1", "2", "3", "4", "5", "6", "7"]);
    run.wheel((100.0, 100.0), (0.0, 2_000_000.0))?;
    assert_eq!(bounds(run, "50000").y, 8.0);
    run.click("50003")?;
    run.press(Key::End)?;
    assert_eq!(bounds(run, "99999").bottom(), 312.0);
    run.click("99999")?;
    assert_eq!(run.game().state, [50_003, 99_999]);
    assert!(run.stage().usage(Pool::Nodes).peak <= 32);
    Ok(())
}

#[test]
fn the_focus_goes_through_a_list_row_by_row_and_pages_with_it() -> Outcome {
    let run = &mut contacts();
    run.input(stagelet::Input::Encoder(41))?;
    assert_eq!(focused(run), "40");
    (0..20).try_for_each(|_| run.press(Key::Up))?;
    assert_eq!(focused(run), "20");
    (0..3).try_for_each(|_| run.press(Key::PageDown))?;
    let row = run.focused()?.unwrap();
    assert!(row.name.parse::<u32>().unwrap() > 35 && row.bounds.y >= 8.0, "{row:?}");
    Ok(())
}

#[test]
fn a_list_that_loses_rows_keeps_to_its_new_end() -> Outcome {
    let run = &mut start(500, |count, ui| ui.list(*count, 36.0, |ui, row| ui.label(row)));
    run.wheel((100.0, 100.0), (0.0, 9000.0))?;
    run.game_mut().state = 3;
    run.wait_millis(1)?;
    assert_eq!(names(run), ["0", "1", "2"]);
    Ok(())
}
