//! Fingers, the mouse and keys. The recordings of Egret cover capture and bubbling further.

use approx::assert_abs_diff_eq;
use stagelet::{Angle, Color, Config, Drag, Event, EventKind, Input, Key, Modifiers, Node, NodeId};
use stagelet::{Point, PointerId, Screen, Stage, Tween};
use stagelet_tests::{Outcome, Rig, block};

const LEFT: (f32, f32) = (50.0, 50.0);
const RIGHT: (f32, f32) = (250.0, 50.0);

/// A node under [`LEFT`], as `dress` makes it, and a plain one under [`RIGHT`].
fn pair(dress: impl Fn(Node) -> Node) -> (Rig, NodeId, NodeId) {
    let mut rig = Rig::default();
    let left = rig.put(dress(block(0.0, 0.0, 100.0, 100.0)));
    let right = rig.put(block(200.0, 0.0, 100.0, 100.0));
    (rig, left, right)
}

fn mouse_to(at: (f32, f32)) -> Input {
    Input::Move(PointerId::Mouse, at.into())
}

#[test]
fn two_fingers_tap_once_each_and_leave_nothing_down() {
    let (mut rig, left, right) = pair(|node| node);
    rig.down(1, LEFT).down(2, RIGHT).events();
    assert_eq!(
        rig.up(1, LEFT).up(2, RIGHT).heard(),
        [("PointerUp", left), ("Tap", left), ("PointerUp", right), ("Tap", right)]
    );
    assert_eq!(rig.slide(1, RIGHT).up(1, LEFT).up(2, RIGHT).heard(), []);
}

#[test]
fn a_press_and_release_within_one_frame_is_a_tap() {
    let (mut rig, left, _) = pair(|node| node);
    let events = rig.down(0, LEFT).up(0, LEFT).events();
    assert_eq!(events.iter().filter(|event| event.is_tap_on(left)).count(), 1);
}

#[test]
fn a_touch_that_is_taken_away_is_cancelled_once_and_never_taps() {
    for taking in [Input::Cancel(PointerId::Touch(0)), Input::FocusLost, Input::Hidden] {
        let (mut rig, left, _) = pair(|node| node);
        rig.down(0, LEFT).events();
        let mut heard = rig.input(taking).input(taking).up(0, LEFT).heard();
        heard.retain(|(name, _)| !["FocusLost", "Hidden"].contains(name));
        assert_eq!(heard, [("PointerCancel", left)], "{taking:?}");
    }
}

#[test]
fn a_small_move_still_taps_and_a_large_one_drags_instead() {
    let (mut rig, left, _) = pair(|node| node.drag(Drag::Free));
    let heard = rig.down(0, LEFT).slide(0, (52.0, 50.0)).up(0, (52.0, 50.0)).heard();
    assert_eq!(heard, ["PointerDown", "PointerMove", "PointerUp", "Tap"].map(|name| (name, left)));
    assert_eq!(rig.position(left), (0.0, 0.0));

    let drag =
        ["PointerDown", "PointerCancel", "DragStart", "Drag", "DragEnd"].map(|name| (name, left));
    assert_eq!(rig.down(0, LEFT).slide(0, (70.0, 50.0)).up(0, (70.0, 50.0)).heard(), drag);
    assert_eq!(rig.down(0, LEFT).up(0, (70.0, 50.0)).heard(), drag, "with no move reported");
    assert_eq!(rig.position(left), (40.0, 0.0));
}

#[test]
fn the_drag_threshold_is_in_css_pixels_whatever_the_scale() {
    let mut rig = Rig::on(Screen::new(400.0, 400.0, 3.0), Config::new(40, 40));
    let node = rig.put(block(0.0, 0.0, 40.0, 40.0).drag(Drag::Report));
    rig.down(0, (0.0, 0.0)).events();
    assert_eq!(rig.slide(0, (23.0, 0.0)).heard(), [("PointerMove", node)]);
    assert!(rig.slide(0, (25.0, 0.0)).heard().contains(&("DragStart", node)));
}

#[test]
fn a_drag_from_a_button_moves_the_list_around_it_along_the_lists_own_axis() -> Outcome {
    let mut rig = Rig::default();
    let turned = rig.put(Node::group().at(400.0, 0.0).scale(2.0).rotation(Angle::degrees(90.0)));
    let list = rig.add(turned, Node::group().drag(Drag::Vertical))?;
    let button = rig.add(list, block(0.0, 0.0, 50.0, 50.0))?;
    rig.down(0, (390.0, 10.0)).events();
    assert_eq!(
        rig.slide(0, (350.0, 30.0)).input(Input::FocusLost).heard()[..4],
        [("PointerCancel", button), ("DragStart", list), ("Drag", list), ("DragCancel", list)]
    );
    assert_eq!(rig.position(list), (0.0, 20.0));
    Ok(())
}

#[test]
fn a_fling_ends_with_its_velocity_and_a_drag_that_rests_ends_with_none() {
    for (rest, speed) in [(0, 1000.0), (200, 0.0)] {
        let (mut rig, ..) = pair(|node| node.drag(Drag::Report));
        rig.down(0, LEFT);
        for tick in 1..=10_u8 {
            rig.step(16);
            rig.slide(0, (50.0 + 16.0 * f32::from(tick), 50.0));
        }
        rig.step(rest);
        let end = rig.up(0, (210.0, 50.0)).events().pop().and_then(|event| event.pointer());
        assert_abs_diff_eq!(end.unwrap().velocity, Point::new(speed, 0.0), epsilon = 1.0);
    }
}

#[test]
fn a_node_that_captures_the_pointer_hears_it_everywhere() {
    let (mut rig, left, _) = pair(Node::capture_pointer);
    assert_eq!(
        rig.down(0, LEFT).slide(0, RIGHT).up(0, RIGHT).heard(),
        ["PointerDown", "PointerMove", "PointerUp", "ReleaseOutside"].map(|name| (name, left))
    );
}

#[test]
fn an_event_is_heard_once_unless_an_ancestor_asks() -> Outcome {
    let mut rig = Rig::default();
    let outer = rig.put(Node::group());
    let inner = rig.add(outer, block(0.0, 0.0, 100.0, 100.0))?;
    assert_eq!(rig.down(0, LEFT).heard(), [("PointerDown", inner)]);
    rig.edit(outer)?.set_hear_capture(true).set_hear_bubble(true);
    assert_eq!(rig.down(1, LEFT).heard(), [outer, inner, outer].map(|node| ("PointerDown", node)));
    Ok(())
}

#[test]
fn a_handler_may_destroy_its_own_target() {
    let (mut rig, left, _) = pair(|node| node);
    rig.handle(move |stage, event| {
        if event.target() == left {
            stage.destroy(left)?;
            // It takes the same place, in the arena and on screen, and must not inherit the press.
            stage.add(stage.root(), block(0.0, 0.0, 100.0, 100.0))?;
        }
        Ok(())
    });
    rig.down(0, LEFT).up(0, LEFT);
    assert_eq!(rig.timeline(), [("PointerDown", 0), ("PointerUp", 0)]);
}

#[test]
fn the_mouse_hovers_enters_and_leaves_and_a_finger_does_not() {
    let (mut rig, left, right) = pair(|node| node);
    assert_eq!(
        rig.input(mouse_to(LEFT)).input(mouse_to(LEFT)).heard(),
        [("Enter", left), ("Hover", left)]
    );
    assert_eq!(
        rig.input(mouse_to(RIGHT)).heard(),
        [("Leave", left), ("Enter", right), ("Hover", right)]
    );
    assert_eq!(rig.mouse(), Some(RIGHT.into()));
    assert_eq!(rig.input(Input::MouseLeft).slide(0, LEFT).heard(), [("Leave", right)]);
    assert_eq!(rig.mouse(), None);
}

#[test]
fn the_wheel_goes_to_what_is_under_it_in_stage_units() {
    let mut rig = Rig::on(Screen::new(800.0, 600.0, 2.0), Config::new(400, 300));
    let node = rig.put(block(0.0, 0.0, 20.0, 20.0));
    let event =
        rig.input(Input::Wheel { at: LEFT.into(), delta: Point::new(0.0, 120.0) }).events()[0];
    assert_eq!(event.target(), node);
    assert!(matches!(event.kind(), EventKind::Wheel(_, Point { x: 0.0, y: 30.0 })), "{event:?}");
}

#[test]
fn a_key_goes_down_once_repeats_and_goes_up_when_the_focus_is_lost() {
    let (mut rig, key) = (Rig::default(), Key::Button(2));
    rig.input(Input::KeyDown(key)).input(Input::KeyDown(key));
    assert!(rig.is_key_down(key));
    let events = rig.input(Input::FocusLost).input(Input::KeyUp(key)).events();
    assert_eq!(
        Vec::from_iter(events.iter().map(|event| event.kind())),
        [
            EventKind::KeyDown(key),
            EventKind::KeyRepeat(key),
            EventKind::KeyUp(key),
            EventKind::FocusLost
        ]
    );
    assert!(!rig.is_key_down(key));
}

#[test]
fn modifiers_that_the_platform_reports_go_down_and_up_as_keys() {
    let mut rig = Rig::default();
    let kinds = |rig: &mut Rig| Vec::from_iter(rig.events().iter().map(|event| event.kind()));
    let both = Modifiers::CONTROL | Modifiers::META;
    rig.input(Input::KeyDown(Key::Control)).input(Input::Modifiers(both));
    assert_eq!(kinds(&mut rig), [Key::Control, Key::Meta].map(EventKind::KeyDown));
    assert_eq!(rig.modifiers(), both);

    rig.input(Input::Modifiers(Modifiers::META | Modifiers::SHIFT));
    assert_eq!(kinds(&mut rig), [EventKind::KeyDown(Key::Shift), EventKind::KeyUp(Key::Control)]);
    assert_eq!(rig.input(Input::FocusLost).modifiers(), Modifiers::empty());
}

#[test]
fn a_lost_context_is_told_and_hides_the_stage_until_nothing_else_does() {
    let mut rig = Rig::default();
    rig.input(Input::ContextLost).input(Input::ContextLost).frame(5000);
    assert_eq!(rig.timeline(), [("ContextLost", 0), ("Hidden", 0)]);
    rig.input(Input::Hidden).input(Input::ContextRestored).frame(6000);
    assert_eq!(rig.timeline(), [("ContextRestored", 0)]);
    rig.input(Input::Shown).input(Input::FocusGained).frame(6100);
    assert_eq!(rig.timeline(), [("Shown", 0), ("FocusGained", 0)]);
    assert_eq!(rig.time().as_millis(), 100);
}

#[test]
fn input_is_used_if_the_game_acts_on_it_or_says_so() {
    let wheel = Input::Wheel { at: LEFT.into(), delta: Point::new(0.0, 40.0) };
    let uses: [fn(&mut Stage<'_>, &mut Event) -> Outcome; 4] = [
        |stage, event| stage.edit(event.target()).map(|mut node| _ = node.set_scale(2.0)),
        |stage, event| stage.destroy(event.target()),
        |stage, event| stage.animate(event.target(), Tween::wait(5)).map(drop),
        |_, event| {
            event.prevent_default();
            Ok(())
        },
    ];
    for handler in uses {
        let (mut rig, ..) = pair(|node| node);
        assert!(!rig.input(wheel).player.used_input());
        rig.handle(handler);
        assert!(rig.input(wheel).player.used_input());
        assert!(!rig.input(Input::KeyUp(Key::End)).player.used_input());
    }
}

#[test]
fn a_press_is_on_a_node_once_however_many_nodes_listen() -> Outcome {
    let mut rig = Rig::default();
    let outer = rig.put(Node::group().hear_bubble().hear_capture());
    let inner = rig.add(outer, block(0.0, 0.0, 100.0, 100.0).hear_capture())?;
    let events = rig.down(0, LEFT).up(0, LEFT).events();
    let presses = |node| events.iter().filter(|event| event.is_press_on(node)).count();
    assert_eq!([inner, outer, rig.root()].map(presses), [1, 1, 0]);
    Ok(())
}

#[test]
fn the_mouse_says_how_far_it_hovered_and_drags_while_it_is_down() {
    let (mut rig, left, right) = pair(|node| node.drag(Drag::Free));
    let hover = rig.input(mouse_to(LEFT)).input(mouse_to((53.0, 46.0))).events().pop().unwrap();
    assert_eq!(hover.pointer().map(|pointer| pointer.delta), Some(Point::new(3.0, -4.0)));

    rig.input(Input::Down(PointerId::Mouse, LEFT.into())).input(mouse_to((80.0, 50.0)));
    assert_eq!(rig.position(left), (30.0, 0.0));
    rig.input(Input::Up(PointerId::Mouse, RIGHT.into())).step(0);
    assert_eq!((rig.heard().pop(), rig.mouse()), (Some(("Enter", right)), Some(RIGHT.into())));
}

#[test]
fn only_a_release_of_the_mouse_on_the_screen_moves_the_mouse() {
    let (mut rig, ..) = pair(|node| node);
    let up = |at: (f32, f32)| Input::Up(PointerId::Mouse, at.into());
    rig.input(mouse_to(LEFT)).down(0, RIGHT).up(0, RIGHT).input(up((f32::NAN, 0.0))).step(0);
    assert_eq!(rig.mouse(), Some(LEFT.into()));
    rig.input(Input::MouseLeft).input(up(LEFT)).step(0);
    assert_eq!(rig.mouse(), None);
}

#[test]
fn a_release_far_from_its_press_is_no_move_and_a_cancel_has_no_step() {
    let (mut rig, left, right) = pair(|node| node);
    let heard = rig.down(0, LEFT).up(0, RIGHT).heard();
    assert_eq!(heard, [("PointerDown", left), ("PointerUp", right), ("ReleaseOutside", left)]);
    let cancel =
        rig.down(0, LEFT).slide(0, RIGHT).input(Input::Cancel(PointerId::Touch(0))).events().pop();
    assert_eq!(cancel.and_then(|event| event.pointer()).map(|it| it.delta), Some(Point::ZERO));
}

#[test]
fn velocity_is_a_mean_over_some_50_ms_and_moves_that_come_in_a_burst_count_as_one() {
    let (mut rig, ..) = pair(|node| node);
    rig.down(0, (0.0, 0.0));
    let speeds = [(10, 10.0), (10, 40.0), (1, 90.0), (9, 90.5)].map(|(millis, x)| {
        rig.step(millis);
        rig.slide(0, (x, 0.0))
            .events()
            .pop()
            .and_then(|it| it.pointer())
            .unwrap()
            .velocity
            .x
            .round()
    });
    assert_eq!(speeds, [1000.0, 2000.0, 2000.0, 3017.0]);
}

#[test]
fn a_press_on_any_plain_descendant_goes_to_the_interactive_node_above_it() -> Outcome {
    let mut rig = Rig::default();
    let button = rig.put(Node::group().interactive());
    for x in [0.0, 200.0] {
        let part = rig.add(button, Node::group().at(x, 0.0))?;
        rig.add(part, Node::rect((100.0, 100.0), Color::WHITE))?;
    }
    assert_eq!(rig.down(0, LEFT).down(1, RIGHT).heard(), [("PointerDown", button); 2]);
    Ok(())
}
