//! Drags, and pointers over a scene that moves.

use approx::assert_abs_diff_eq;
use stagelet::{Angle, Config, Directions, Drag, EventKind, Input, Node, NodeId, Pin, Point};
use stagelet::{PointerId, Screen, Tween};
use stagelet_tests::{Outcome, Rig, block};

fn one(node: impl Fn(Node) -> Node) -> (Rig, NodeId) {
    let mut rig = Rig::default();
    let node = rig.put(node(block(100.0, 100.0, 200.0, 200.0)));
    (rig, node)
}

/// The node that a swipe from (150, 150) drags.
fn dragged(rig: &mut Rig, way: (f32, f32)) -> Option<NodeId> {
    let (start, end) = (Point::new(150.0, 150.0), Point::new(150.0 + way.0, 150.0 + way.1));
    // It goes back to where it started, so that no node has moved.
    let heard = rig.down(0, start).slide(0, end).slide(0, start).up(0, start).heard();
    heard.iter().find(|(name, _)| *name == "DragStart").map(|&(_, node)| node)
}

#[test]
fn a_drag_goes_to_the_nearest_node_that_can_move_its_way() -> Outcome {
    let mut rig = Rig::default();
    let pager = rig.put(Node::group().drag(Drag::Horizontal));
    let list = rig.add(pager, block(100.0, 100.0, 200.0, 200.0).drag(Drag::Vertical))?;
    let ways = [(20.0, 15.0), (-20.0, 15.0), (15.0, 20.0), (15.0, -20.0)];
    assert_eq!(ways.map(|way| dragged(&mut rig, way)), [pager, pager, list, list].map(Some));

    rig.edit(list)?.set_drag(Some(Drag::Free));
    assert_eq!(ways.map(|way| dragged(&mut rig, way)), [Some(list); 4]);
    Ok(())
}

#[test]
fn with_none_that_can_it_goes_to_the_nearest_on_that_axis_or_else_the_nearest() -> Outcome {
    let mut rig = Rig::default();
    let reporter = |ways| Node::group().drag(Drag::Report).drag_directions(ways);
    let outer = rig.put(reporter(Directions::RIGHT));
    let middle = rig.add(outer, reporter(Directions::UP))?;
    let inner = rig.add(middle, reporter(Directions::empty()))?;
    rig.add(inner, block(100.0, 100.0, 200.0, 200.0))?;
    let ways = [(20.0, 0.0), (-20.0, 0.0), (0.0, -20.0), (0.0, 20.0)];
    assert_eq!(ways.map(|way| dragged(&mut rig, way)), [outer, outer, middle, middle].map(Some));

    rig.edit(inner)?.set_drag_directions(Directions::LEFT | Directions::DOWN);
    assert_eq!(ways.map(|way| dragged(&mut rig, way)), [outer, inner, middle, inner].map(Some));
    rig.edit(middle)?.set_drag_directions(Directions::empty());
    rig.edit(inner)?.set_drag_directions(Directions::empty());
    assert_eq!(dragged(&mut rig, (0.0, 20.0)), Some(inner));
    Ok(())
}

#[test]
fn a_turned_node_moves_along_its_parents_axes_but_reports_along_its_own() -> Outcome {
    let mut rig = Rig::default();
    let outer = rig.put(Node::group().drag(Drag::Report));
    let turned = block(150.0, 150.0, 80.0, 80.0).centered().rotation(Angle::degrees(90.0));
    let turned = rig.add(outer, turned.drag(Drag::Horizontal))?;
    assert_eq!(dragged(&mut rig, (20.0, 0.0)), Some(turned));
    rig.edit(turned)?.set_drag(Some(Drag::Report)).set_drag_directions(Directions::HORIZONTAL);
    assert_eq!(
        [(20.0, 0.0), (0.0, 20.0)].map(|way| dragged(&mut rig, way)),
        [outer, turned].map(Some)
    );
    Ok(())
}

#[test]
fn a_node_that_captures_the_pointer_keeps_it_from_a_list_around_it() -> Outcome {
    let mut rig = Rig::default();
    let list = rig.put(Node::group().drag(Drag::Free));
    rig.add(list, block(100.0, 100.0, 200.0, 200.0).capture_pointer())?;
    assert_eq!(dragged(&mut rig, (20.0, 0.0)), None);
    assert!(rig.down(0, (150.0, 150.0)).slide(0, (150.0, 151.0)).player.used_input());
    Ok(())
}

#[test]
fn a_swipe_is_used_from_its_first_move_if_something_can_be_dragged_that_way() {
    let (mut rig, _) = one(|node| node.drag(Drag::Horizontal));
    for (finger, way, is_used) in
        [(0, Point::new(1.0, 0.0), true), (1, Point::new(0.0, 1.0), false)]
    {
        rig.down(finger, (150.0, 150.0));
        for distance in [2.0, 20.0, 30.0] {
            rig.slide(finger, Point::new(150.0, 150.0) + way * distance);
            assert_eq!(rig.player.used_input(), is_used, "{distance} along {way:?}");
        }
    }
}

#[test]
fn a_knob_that_the_game_clamps_waits_for_the_finger_to_come_back() {
    let (mut rig, knob) = one(|node| node.drag(Drag::Horizontal));
    rig.handle(move |stage, _| {
        let x = stage.node(knob)?.position().x;
        stage.edit(knob)?.set_x(x.clamp(0.0, 200.0));
        Ok(())
    });
    rig.down(0, (100.0, 150.0));
    let places = [200.0, 350.0, 250.0, 150.0].map(|x| rig.slide(0, (x, 170.0)).position(knob));
    assert_eq!(places, [200.0, 200.0, 200.0, 150.0].map(|x| (x, 100.0)));
}

#[test]
fn drag_bounds_hold_a_node_in_and_can_be_changed() -> Outcome {
    let (mut rig, node) = one(|node| node.drag(Drag::Free).drag_bounds((50.0, 60.0, 150.0, 100.0)));
    rig.down(0, (110.0, 110.0));
    let places =
        [(700.0, 500.0), (0.0, 0.0), (130.0, 120.0)].map(|to| rig.slide(0, to).position(node));
    assert_eq!(places, [(200.0, 160.0), (50.0, 60.0), (120.0, 110.0)]);

    rig.edit(node)?.set_drag_bounds(Some((0.0, 7.0, 500.0, 0.0).into()))?;
    rig.edit(node)?.set_drag_bounds(Some((0.0, f32::NAN, 1.0, 1.0).into()))?;
    assert_eq!(rig.slide(0, (410.0, 300.0)).position(node), (400.0, 7.0));
    rig.edit(node)?.set_drag_bounds(None)?;
    assert_eq!(rig.slide(0, (710.0, 310.0)).position(node), (700.0, 300.0));
    Ok(())
}

#[test]
fn a_node_that_the_game_lifts_as_its_drag_starts_stays_lifted() {
    let (mut rig, node) = one(|node| node.drag(Drag::Free));
    rig.handle(move |stage, event| {
        if let EventKind::DragStart(_) = event.kind() {
            stage.edit(node)?.move_by((0.0, -40.0));
        }
        Ok(())
    });
    rig.down(0, (150.0, 150.0)).slide(0, (170.0, 150.0)).slide(0, (180.0, 150.0));
    assert_eq!(rig.position(node), (130.0, 60.0));
}

#[test]
fn two_fingers_move_a_node_as_far_as_one_in_any_order() {
    for (steps, in_turn) in [(1, true), (10, true), (10, false), (30, true)] {
        let (mut rig, node) = one(|node| node.drag(Drag::Free));
        rig.down(0, (150.0, 150.0)).down(1, (150.0, 250.0));
        let mut moves = Vec::from_iter((1..=steps).flat_map(|step| [(0, step), (1, step)]));
        if !in_turn {
            moves.sort();
        }
        for (finger, step) in moves {
            rig.slide(
                finger,
                (150.0 + 30.0 * step as f32 / steps as f32, 150.0 + 100.0 * finger as f32),
            );
        }
        assert_eq!(rig.position(node), (130.0, 100.0), "in {steps} steps");
    }
}

#[test]
fn a_finger_that_joins_a_drag_adds_nothing_to_it() {
    let (mut rig, node) = one(|node| node.drag(Drag::Free));
    rig.down(0, (150.0, 150.0)).slide(0, (160.0, 150.0)).down(1, (160.0, 250.0));
    for x in (1..=10).map(|step| 160.0 + 3.0 * step as f32) {
        rig.slide(1, (x, 250.0)).slide(0, (x, 150.0));
    }
    assert_eq!(rig.position(node), (140.0, 100.0));
}

#[test]
fn whichever_finger_remains_goes_on_dragging() {
    for (lifted, remaining) in [(0, 1), (1, 0)] {
        let (mut rig, node) = one(|node| node.drag(Drag::Free));
        rig.down(0, (150.0, 150.0)).down(1, (150.0, 150.0));
        rig.slide(0, (180.0, 150.0)).slide(1, (170.0, 150.0));
        let x = [180.0, 170.0];
        let last_leads =
            |rig: &mut Rig| rig.events().pop().and_then(|it| it.pointer()).unwrap().leads;
        assert!(!last_leads(rig.up(lifted, (x[lifted as usize], 150.0))));
        let end = (x[remaining as usize] + 5.0, 150.0);
        assert_eq!(rig.slide(remaining, end).position(node), (135.0, 100.0));
        assert!(last_leads(rig.up(remaining, end)));
    }
}

#[test]
fn two_fingers_drag_two_nodes_each_its_own_way() {
    let (mut rig, near) = one(|node| node.drag(Drag::Free));
    let far = rig.put(block(400.0, 100.0, 50.0, 50.0).drag(Drag::Free));
    rig.down(0, (110.0, 110.0)).down(1, (410.0, 110.0));
    rig.slide(0, (130.0, 110.0)).slide(1, (410.0, 150.0)).slide(0, (140.0, 110.0));
    assert_eq!([near, far].map(|node| rig.position(node)), [(130.0, 100.0), (400.0, 140.0)]);
}

#[test]
fn a_flick_keeps_its_speed_when_its_release_is_reported_late() {
    let cases = [(0, 0.0, 1000.0), (16, 0.0, 1000.0), (33, 0.0, 1000.0), (50, 1.0, 1000.0)];
    for (delay, jitter, speed) in
        cases.into_iter().chain([(95, 0.0, 500.0), (120, 0.0, 0.0), (50, 100.0, 2000.0)])
    {
        let (mut rig, _) = one(|node| node.drag(Drag::Report));
        rig.down(0, (100.0, 150.0));
        for tick in 1..=10_u8 {
            rig.step(16);
            rig.slide(0, (100.0 + 16.0 * f32::from(tick), 150.0));
        }
        rig.step(delay);
        let end = rig.up(0, (260.0 + jitter, 150.0)).events().pop().and_then(|it| it.pointer());
        assert_abs_diff_eq!(end.unwrap().velocity, Point::new(speed, 0.0), epsilon = 1.0);
    }
}

#[test]
fn a_dragged_node_stays_under_a_still_finger_while_its_parent_moves() -> Outcome {
    let mut rig = Rig::default();
    let camera = rig.put(Node::group().scale(2.0));
    let node = rig.add(camera, block(50.0, 50.0, 50.0, 50.0).drag(Drag::Free))?;
    rig.down(0, (110.0, 110.0)).slide(0, (130.0, 110.0)).events();
    rig.animate(camera, Tween::x(-200.0).millis(100))?;
    rig.step(50);
    assert_eq!(rig.to_stage(node, (5.0, 5.0))?, Point::new(130.0, 110.0));
    let events = rig.events();
    assert!(matches!(events[..], [it] if it.pointer().is_some_and(|it| it.delta == Point::ZERO)));
    rig.step(50);
    assert_eq!(rig.heard(), [("Finished", camera), ("Drag", node)]);
    rig.step(50);
    assert_eq!((rig.heard(), rig.position(node)), (vec![], (160.0, 50.0)));
    Ok(())
}

#[test]
fn a_pinned_node_is_dragged_as_far_as_the_finger_goes() -> Outcome {
    let mut rig = Rig::default();
    let panel = rig.put(block(100.0, 100.0, 200.0, 200.0).scale(2.0));
    let knob = block(0.0, 0.0, 20.0, 20.0).drag(Drag::Free);
    let knobs = [knob.pin_to_parent(Pin::Center), knob.pin(Pin::Top)];
    for (knob, at) in knobs.into_iter().zip([(310.0, 310.0), (410.0, 10.0)]) {
        let knob = rig.add(panel, knob)?;
        rig.down(0, at).slide(0, Point::from(at) + Point::new(40.0, 0.0));
        rig.edit(panel)?.move_by((6.0, 0.0)).set_size((210.0, 220.0))?;
        rig.step(0);
        assert_eq!(rig.to_stage(knob, (5.0, 5.0))?, Point::new(at.0 + 40.0, at.1));
    }
    Ok(())
}

#[test]
fn a_still_mouse_leaves_and_enters_what_moves_beneath_it() -> Outcome {
    let (mut rig, node) = one(|node| node);
    let root = rig.root();
    rig.input(Input::Move(PointerId::Mouse, (350.0, 150.0).into())).events();
    rig.animate(node, Tween::x(500.0).millis(400).forever())?;
    let heard = [10, 90, 100, 100].map(|millis| {
        rig.step(millis);
        rig.heard()
    });
    let crossing = |from, to| vec![("Leave", from), ("Enter", to)];
    assert_eq!(heard, [vec![], crossing(root, node), vec![], crossing(node, root)]);

    let cover = rig.put(Node::group());
    rig.add(cover, Node::rect((800.0, 600.0), stagelet::Color::WHITE))?;
    rig.edit(cover)?.set_interactive(true);
    rig.step(0);
    assert_eq!(rig.heard(), crossing(root, cover));
    Ok(())
}

#[test]
fn a_resize_moves_the_stage_under_a_still_mouse() {
    let mut rig = Rig::on(Screen::new(400.0, 400.0, 1.0), Config::new(400, 400));
    let node = rig.put(block(0.0, 0.0, 100.0, 100.0));
    rig.input(Input::Move(PointerId::Mouse, (150.0, 150.0).into()));
    rig.input(Input::Resize(Screen::new(800.0, 800.0, 1.0))).step(0);
    assert_eq!(
        (rig.heard().pop(), rig.mouse()),
        (Some(("Enter", node)), Some((75.0, 75.0).into()))
    );
}

#[test]
fn a_node_that_the_game_wraps_round_hangs_from_there_and_one_that_it_snaps_does_not_drift() {
    type Rule = fn(f32) -> f32;
    let cases: [(Rule, _); 3] = [
        (|x| if x > 150.0 { x - 100.0 } else { x }, [120.0, 60.0, 70.0, 150.0, 110.0]),
        (|x| (x / 50.0).floor() * 50.0, [100.0, 150.0, 150.0, 250.0, 200.0]),
        (|x| (x / 50.0).round() * 50.0, [100.0, 150.0, 150.0, 250.0, 200.0]),
    ];
    for (rule, places) in cases {
        let (mut rig, node) = one(|node| node.drag(Drag::Horizontal));
        rig.handle(move |stage, _| {
            let x = stage.node(node)?.position().x;
            stage.edit(node).map(|mut node| _ = node.set_x(rule(x)))
        });
        rig.down(0, (100.0, 150.0));
        let fingers = [120.0, 160.0, 170.0, 250.0, 210.0];
        assert_eq!(fingers.map(|x| rig.slide(0, (x, 150.0)).position(node).0), places);
    }
}

#[test]
fn a_node_that_is_given_another_parent_in_mid_drag_does_not_jump() -> Outcome {
    let (mut rig, node) = one(|node| node.drag(Drag::Free));
    let zoomed = rig.put(Node::group().scale(2.0));
    rig.down(0, (150.0, 150.0)).slide(0, (170.0, 150.0)).handle(move |stage, _| {
        let spot = stage.to_local(zoomed, stage.to_stage(node, Point::ZERO)?)?;
        stage.reparent(node, zoomed)?;
        stage.edit(node).map(|mut node| _ = node.set_position(spot))
    });
    rig.slide(0, (180.0, 150.0)).slide(0, (190.0, 150.0));
    assert_eq!(rig.to_stage(node, Point::ZERO)?, Point::new(140.0, 100.0));
    Ok(())
}

#[test]
fn a_node_does_not_chase_the_aligned_group_that_its_drag_shifts() -> Outcome {
    let mut rig = Rig::default();
    let group = rig.put(Node::group().align(1.0, 0.0).at(400.0, 0.0));
    rig.add(group, block(0.0, 0.0, 20.0, 20.0))?;
    let knob = rig.add(group, block(80.0, 0.0, 20.0, 20.0).drag(Drag::Horizontal))?;
    rig.down(0, (390.0, 10.0));
    (1..=6).for_each(|step| rig.slide(0, (390.0 + 10.0 * step as f32, 10.0)).step(16));
    assert_eq!(rig.position(knob), (140.0, 0.0));
    Ok(())
}

#[test]
fn a_finger_that_only_follows_hands_nothing_over_and_hears_nothing_of_the_scene() -> Outcome {
    let (mut rig, node) = one(|node| node.drag(Drag::Free));
    (0..3).for_each(|finger| _ = rig.down(finger, (150.0, 150.0)));
    (0..3).for_each(|finger| _ = rig.slide(2 - finger, (170.0, 150.0)));
    rig.up(0, (170.0, 150.0)).slide(1, (190.0, 150.0)).events();
    assert_eq!(rig.position(node), (120.0, 100.0));

    let root = rig.root();
    rig.edit(root)?.set_x(5.0);
    rig.step(0);
    assert_eq!((rig.heard(), rig.position(node)), (vec![("Drag", node)], (115.0, 100.0)));
    Ok(())
}
