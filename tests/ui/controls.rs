//! Buttons, toggles, sliders and displays.

use std::time::Duration;

use stagelet::accessibility::Role;
use stagelet::{Input, Key, Point, PointerId, Wake};
use stagelet_embedded::{Renderer, format::Rgb888};
use stagelet_ui::{Locale, Theme};

use crate::Outcome;
use crate::rig::{App, Run, bounds, names, panel, prefer, start};

fn mouse_click<S>(run: &mut Run<S>, at: Point) -> Outcome {
    run.hover(at)?;
    run.input(Input::Down(PointerId::Mouse, at))?;
    run.input(Input::Up(PointerId::Mouse, at))
}

#[test]
fn a_button_is_clicked_once_by_each_kind_of_input() -> Outcome {
    let run = &mut start(0, |clicks, ui| *clicks += u32::from(ui.button("Go").clicked()));
    let button = run.control("Go")?;
    run.click("Go")?;
    mouse_click(run, button.bounds.center())?;
    run.press(Key::Enter)?;
    run.press(Key::Space)?;
    run.input(Input::Request(button.node, stagelet::Request::Activate))?;
    assert_eq!(run.game().state, 5);

    // Neither a finger that slides off, nor a key that is held, is another.
    run.drag(button.bounds.center(), (120.0, 200.0), Duration::from_millis(100))?;
    (0..3).try_for_each(|_| run.key_down(Key::Enter))?;
    run.wait_millis(2000)?;
    assert_eq!(run.game().state, 6);
    Ok(())
}

#[test]
fn toggles_turn_over_and_say_so() -> Outcome {
    let run = &mut start(([false; 2], 0), |(on, changes), ui| {
        *changes += u32::from(ui.switch("Wi-Fi", &mut on[0]).changed());
        *changes += u32::from(ui.checkbox("Agree", &mut on[1]).changed());
    });
    ["Wi-Fi", "Agree", "Wi-Fi"].into_iter().try_for_each(|name| run.click(name))?;
    assert_eq!(run.game().state, ([false, true], 3));
    assert!(run.control("Agree")?.is_checked());
    assert_eq!(run.control("Wi-Fi")?.role, Role::Switch);
    Ok(())
}

#[test]
fn what_an_earlier_label_shows_is_right_in_the_same_frame() -> Outcome {
    let run = &mut start(0, |count, ui| {
        ui.label(format_args!("{count} apples"));
        *count += i32::from(ui.button("More").clicked());
    });
    run.click("More")?;
    let label = run.control("1 apples")?.node;
    let words = run.stage().node(label)?.first_child().unwrap();
    assert_eq!(run.stage().node(words)?.text(), Some("1 apples"));
    Ok(())
}

#[test]
fn what_is_disabled_takes_no_input_and_nor_does_what_it_holds() -> Outcome {
    let run = &mut start((false, 50), |(on, level), ui| {
        ui.disabled(true).card(|ui| (ui.switch("Power", on), ui.slider("Level", level, 0..=100)));
        ui.button("Other");
    });
    for name in ["Power", "Level"] {
        let control = run.control(name)?;
        assert!(control.is_disabled);
        run.tap(control.bounds.point_at(0.9, 0.7))?;
        run.input(Input::Request(control.node, stagelet::Request::Activate))?;
        run.input(Input::Request(control.node, stagelet::Request::SetValue(0.0)))?;
    }
    run.press(Key::Tab)?;
    assert_eq!((crate::rig::focused(run).as_str(), run.game().state), ("Other", (false, 50)));
    Ok(())
}

#[test]
fn a_slider_follows_a_finger_from_the_side_where_reading_starts() -> Outcome {
    for (locale, expected) in
        [(Locale::default(), [100, 0]), (Locale::right_to_left("ar"), [0, 100])]
    {
        let app = App { locale, ..App::new(30_u8, |level, ui| ui.slider("Level", level, 0..=100)) };
        let run = &mut app.on(panel(240, 320));
        let middle = bounds(run, "Level").center();
        run.tap(middle)?;
        assert_eq!(run.game().state, 50);
        for (x, expected) in [400.0, -50.0].into_iter().zip(expected) {
            run.drag(middle, (x, 200.0), Duration::from_millis(100))?;
            assert_eq!(run.game().state, expected);
        }
    }
    Ok(())
}

#[test]
fn a_slider_moves_in_its_steps_and_reaches_both_ends() -> Outcome {
    let run = &mut start(20.0_f32, |it, ui| ui.step(0.5).unit("°").slider("Heat", it, -5.0..=27.2));
    run.press(Key::Tab)?;
    for (key, expected) in
        [(Key::Right, 20.5), (Key::PageDown, 18.0), (Key::End, 27.2), (Key::Home, -5.0)]
    {
        run.press(key)?;
        assert_eq!(run.game().state, expected);
    }
    run.set_value("Heat", -0.4)?;
    assert_eq!(run.game().state, -0.5);
    let slider = run.control("Heat")?.node;
    let texts: Vec<_> =
        run.stage().children(slider)?.filter_map(|it| run.stage().node(it).ok()?.text()).collect();
    assert_eq!(texts, ["-0.5°", "Heat"]);
    Ok(())
}

#[test]
fn a_step_down_from_an_end_that_is_off_the_steps_skips_none() -> Outcome {
    let run = &mut start(11_u8, |it, ui| ui.step(5.0).slider("Level", it, 0..=11));
    [Key::Tab, Key::Left].into_iter().try_for_each(|key| run.press(key))?;
    assert_eq!(run.game().state, 10);
    Ok(())
}

#[test]
fn states_ease_and_then_the_player_sleeps() -> Outcome {
    let run = &mut start(false, |on, ui| ui.switch("Power", on));
    run.click("Power")?;
    run.wait_millis(40)?;
    let halfway = run.screenshot()?;
    run.wait_millis(200)?;
    assert!(halfway != run.screenshot()?);
    assert_eq!(run.player().wake(), Wake::Never);
    Ok(())
}

#[test]
fn with_reduced_motion_nothing_moves() -> Outcome {
    let run = &mut start(false, |on, ui| {
        ui.switch("Power", on);
        ui.gauge("Speed", u8::from(*on), 0..=1);
        ui.spinner("Busy");
        ui.link("More", |ui| ui.label("Here"));
    });
    assert_ne!(run.player().wake(), Wake::Never);
    prefer(run, |it| it.reduced_motion = true);
    for name in ["Power", "More", "Back"] {
        run.click(name)?;
        assert_eq!(run.player().wake(), Wake::Never, "{name}");
    }
    Ok(())
}

#[test]
fn controls_move_while_the_game_is_paused() -> Outcome {
    let run = &mut start((), |_, ui| ui.link("More", |ui| ui.button("Here")));
    run.stage_mut().set_paused(true);
    run.click("More")?;
    run.wait_millis(400)?;
    assert_eq!(bounds(run, "Here").x, 8.0);
    Ok(())
}

#[test]
fn a_new_theme_gives_the_picture_that_starting_with_it_would() -> Outcome {
    let app = || App::new(crate::kitchen_sink::Sink::default(), crate::kitchen_sink::view);
    let run = &mut app().on(panel(240, 900));
    for theme in [Theme::LIGHT.scaled(1.25), Theme::ONE_BIT, Theme::DARK] {
        run.game_mut().theme = theme;
        run.wait_millis(1)?;
        assert!(run.screenshot()? == App { theme, ..app() }.on(panel(240, 900)).screenshot()?);
    }
    Ok(())
}

#[test]
fn a_line_chart_has_the_same_pixels_in_strips_of_any_height() {
    let rng = &mut fastrand::Rng::with_seed(1);
    for (count, noise) in [(7, 100), (60, 12), (60, 100), (256, 4), (900, 30)] {
        let samples =
            Vec::from_iter((0..count).map(|at| at * 150 / count % 100 + rng.u32(..noise)));
        let run = &mut start(samples, |it, ui| ui.grow(1.0).line_chart("Line", it, 0..=120));
        let mut in_strips = |rows: usize| {
            let (mut renderer, mut buffer) = (Renderer::<Rgb888>::new(), vec![0; 240 * 3 * rows]);
            let (mut update, mut all) = (renderer.update(run.player_mut().stage_mut()), Vec::new());
            while let Some(strip) = update.next_strip(&mut buffer).unwrap() {
                all.extend_from_slice(strip.bytes());
            }
            all
        };
        let whole = in_strips(320);
        assert!(whole.chunks(3).filter(|&pixel| pixel == [0x4f, 0xa3, 0xff]).count() > 100);
        assert!(in_strips(3) == whole && in_strips(24) == whole, "{count} points, noise {noise}");
    }
}

#[test]
fn a_chart_keeps_to_its_range_leaves_gaps_and_thins_a_long_series() -> Outcome {
    let picture = |samples: Vec<f32>| {
        start(samples, |it, ui| {
            (ui.line_chart("Line", it, 0.0..=1.0), ui.bar_chart("Bars", it, 0.0..=1.0))
        })
        .screenshot()
    };
    assert!(picture(vec![-3.0, 0.5, f32::INFINITY])? == picture(vec![0.0, 0.5, 1.0])?);
    assert!(picture(vec![f32::NAN; 5])? == picture(Vec::new())?);
    assert!(picture(vec![0.5, f32::NAN, 0.5])? != picture(vec![0.5, 0.0, 0.5])?);
    assert!(picture([0.0, 1.0].repeat(51_200))? == picture(vec![0.5; 256])?);
    Ok(())
}

#[test]
fn a_games_own_nodes_are_built_once_and_get_their_own_events() -> Outcome {
    let run = &mut start((true, Vec::new()), |(is_shown, built), ui| {
        ui.label("Map");
        if *is_shown {
            ui.nodes((50.0, 50.0), |stage, group| {
                let square = stagelet::Node::rect((50.0, 50.0), stagelet::Color::WHITE);
                stage.add(group, square.interactive()).map(|node| built.push(node))
            });
        }
    });
    let [square] = run.game().state.1[..] else { panic!("it should be built once") };
    assert_eq!(run.stage().bounds(square)?.y, bounds(run, "Map").bottom() + 8.0);
    run.tap_node(square)?;
    assert!(matches!(run.game().heard.last(), Some(stagelet::EventKind::Tap(_))));
    run.game_mut().state.0 = false;
    run.wait_millis(1)?;
    assert!(!run.stage().contains(square));
    assert_eq!(names(run), ["Map"]);
    Ok(())
}
