//! Tweens, alone and in timelines.

use approx::assert_abs_diff_eq;
use stagelet::curve::Path;
use stagelet::{Angle, Color, Cubic, Ease, Error, EventKind, Motion, Node, NodeId, Point, Pool};
use stagelet::{Quadratic, Rect, Route, Series, Size, Tween};
use stagelet_tests::{Outcome, Rig, block};

use crate::art::SQUARE;
use crate::easings::BUILT_IN;

fn animated(motion: impl Motion) -> (Rig, NodeId) {
    let mut rig = Rig::default();
    let node = rig.put(block(0.0, 0.0, 10.0, 10.0));
    rig.animate(node, motion).unwrap();
    (rig, node)
}

/// The position after each of `steps`.
fn positions<const N: usize>(motion: impl Motion, steps: [u64; N]) -> [(f32, f32); N] {
    let (mut rig, node) = animated(motion);
    steps.map(|millis| {
        rig.step(millis);
        rig.position(node)
    })
}

fn xs<const N: usize>(motion: impl Motion, steps: [u64; N]) -> [f32; N] {
    positions(motion, steps).map(|(x, _)| x)
}

#[test]
fn one_long_step_lands_where_many_short_ones_do() {
    let tween = Tween::x(100.0).millis(1000).forever();
    assert_eq!((xs(tween, [5250])[0], xs(tween, [10; 525])[524]), (25.0, 25.0));

    let there = Tween::x(50.0).millis(70).delay(30).then(Tween::y(20.0).millis(110).relative());
    let tangle = there.then(Tween::x(-5.0).millis(45).times(2).with(Tween::y(0.0).delay(20)));
    for (count, looping) in
        (1..150).flat_map(|n| [(n, tangle.times(3)), (n, tangle.yoyo().times(2))])
    {
        let (mut rig, node) = animated(looping);
        (0..count).for_each(|_| rig.step(10));
        assert_eq!([rig.position(node)], positions(looping, [10 * count]), "after {count} steps");
    }
}

#[test]
fn tweens_that_start_each_other_keep_time_through_a_long_step() {
    let (mut rig, node) = animated(Tween::x(100.0).millis(100));
    rig.handle(move |stage, _| {
        let other_end = 100.0 - stage.node(node)?.position().x;
        stage.animate(node, Tween::x(other_end).millis(100)).map(drop)
    });
    rig.step(60_025);
    assert_eq!((rig.events().len(), rig.position(node).0), (600, 25.0));
}

#[test]
fn a_yoyo_turns_round_without_a_stutter() -> Outcome {
    let (mut rig, node) = animated(Tween::scale(1.5).millis(1000).yoyo());
    for (millis, scale) in [(990, 1.495), (10, 1.5), (10, 1.495), (990, 1.0)] {
        rig.step(millis);
        assert_abs_diff_eq!(rig.node(node)?.scale().0, scale, epsilon = 1e-6);
    }
    assert_eq!(rig.timeline(), [("Finished", 2000)]);
    Ok(())
}

#[test]
fn a_tween_of_no_length_lands_and_finishes_once() {
    for tween in [Tween::x(5.0), Tween::x(5.0).times(3), Tween::x(5.0).forever()] {
        let (mut rig, node) = animated(tween);
        (0..3).for_each(|_| rig.step(16));
        assert_eq!((rig.position(node).0, rig.timeline()), (5.0, vec![("Finished", 0)]));
    }
}

#[test]
fn built_in_easings_end_on_the_target_bit_for_bit() {
    for ease in BUILT_IN {
        let tween = Tween::x(1e7).then(Tween::x(0.1).millis(70).ease(ease));
        assert_eq!(xs(tween, [33, 33, 33])[2].to_bits(), 0.1_f32.to_bits());
    }
}

#[test]
fn a_custom_easing_that_ends_at_zero_ends_at_the_start() {
    let hop = Tween::x(100.0).millis(100).ease(Ease::custom(|t| 4.0 * t * (1.0 - t)));
    assert_eq!(xs(Tween::x(0.3).then(hop), [50, 80]), [100.0, 0.3]);
}

#[test]
fn tweens_of_different_properties_both_finish() -> Outcome {
    let (mut rig, node) = animated(Tween::x(10.0).millis(100));
    rig.animate(node, Tween::y(20.0).millis(200))?;
    rig.step(300);
    assert_eq!(rig.position(node), (10.0, 20.0));
    assert_eq!(rig.timeline(), [("Finished", 100), ("Finished", 200)]);
    Ok(())
}

#[test]
fn a_second_tween_of_a_property_takes_over_from_where_the_first_had_got() -> Outcome {
    let (mut rig, node) = animated(Tween::position((100.0, 100.0)).millis(1000));
    rig.step(500);
    let second = rig.animate(node, Tween::x(0.0).millis(100))?;
    rig.step(50);
    assert_eq!(rig.position(node), (25.0, 50.0));
    rig.step(1000);
    assert_eq!(
        Vec::from_iter(rig.events().iter().map(|it| it.kind())),
        [EventKind::Finished(second)]
    );
    Ok(())
}

#[test]
fn a_delay_comes_once_and_each_repeat_starts_from_the_same_place() {
    let tween = Tween::x(100.0).millis(100).delay(50).times(2);
    assert_eq!(xs(tween, [50, 50, 75, 500]), [0.0, 50.0, 25.0, 100.0]);
}

#[test]
fn a_sequence_hands_on_its_leftover_time_and_a_group_ends_with_its_longest() {
    let both = Tween::x(0.0).millis(100).with(Tween::y(40.0).millis(400));
    let timeline = Tween::x(100.0).millis(100).then(Tween::wait(50)).then(both);
    assert_eq!(positions(timeline, [125, 75, 1000]), [(100.0, 0.0), (50.0, 5.0), (0.0, 40.0)]);
    let (mut rig, _) = animated(timeline);
    rig.step(1000);
    assert_eq!(rig.timeline(), [("Finished", 550)]);
}

#[test]
fn every_property_can_be_tweened() -> Outcome {
    let mut rig = Rig::default();
    let square = (0.0, 0.0, 10.0, 10.0);
    let node = rig.put(block(0.0, 0.0, 10.0, 10.0).clip(square).scroll_rect(square));
    let tweens = [
        Tween::scale_xy(3.0, 5.0),
        Tween::rotation(Angle::turns(2.0)),
        Tween::skew(Angle::degrees(20.0), Angle::ZERO),
        Tween::anchor(4.0, 8.0),
        Tween::alpha(0.0),
        Tween::tint(Color::rgb(55, 255, 255)),
        Tween::color(Color::rgb(255, 55, 255)),
        Tween::size((30.0, 50.0)),
        Tween::clip((2.0, 2.0, 20.0, 20.0)),
        Tween::scroll((6.0, 0.0)),
        Tween::value(8.0),
    ];
    for tween in tweens {
        rig.animate(node, tween.millis(100))?;
    }
    rig.step(50);
    let node = rig.node(node)?;
    assert_eq!(
        (node.scale(), node.rotation(), node.skew().0),
        ((2.0, 3.0), Angle::turns(1.0), Angle::degrees(10.0))
    );
    assert_eq!((node.anchor(), node.alpha(), node.value()), (Point::new(2.0, 4.0), 0.5, 4.0));
    assert_eq!((node.tint().r, node.color().map(|color| color.g)), (155, Some(155)));
    assert_eq!(
        (node.size(), node.clip()),
        (Size::new(20.0, 30.0), Some(Rect::new(1.0, 1.0, 15.0, 15.0)))
    );
    assert_eq!(node.scroll_rect(), Some(Rect::new(3.0, 0.0, 10.0, 10.0)));
    Ok(())
}

#[test]
fn a_tween_of_what_a_node_does_not_have_is_refused_whole() -> Outcome {
    let mut rig = Rig::default();
    let group = rig.put(Node::group());
    let running = rig.animate(group, Tween::x(1.0).millis(10))?;
    assert_eq!(
        rig.animate(group, Tween::x(9.0).then(Tween::size((1.0, 1.0)))),
        Err(Error::WrongKind)
    );
    assert!(rig.is_running(running));
    Ok(())
}

#[test]
fn a_cancelled_tween_stays_where_it_is_and_says_nothing() -> Outcome {
    let (mut rig, node) = animated(Tween::x(100.0).millis(100));
    rig.step(30);
    rig.cancel_animations(node)?;
    rig.step(100);
    assert_abs_diff_eq!(rig.position(node).0, 30.0, epsilon = 1e-4);
    assert_eq!(rig.heard(), []);
    Ok(())
}

#[test]
fn destroying_a_node_ends_every_animation_that_drives_it() -> Outcome {
    let mut rig = Rig::default();
    let (owner, parent) = (rig.put(Node::group()), rig.put(Node::group()));
    let child = rig.add(parent, Node::group())?;
    rig.animate(child, Tween::y(1.0).millis(100))?;
    rig.animate(owner, Tween::x(1.0).millis(100).with(Tween::x(1.0).millis(100).on(child)))?;
    rig.destroy(parent)?;
    let heir = rig.put(Node::group());
    rig.step(200);
    assert_eq!((rig.heard(), rig.position(heir)), (vec![], (0.0, 0.0)));
    assert_eq!([Pool::Animations, Pool::Tweens].map(|pool| rig.usage(pool).used), [0, 0]);
    Ok(())
}

#[test]
fn at_constant_speed_half_the_time_is_half_the_way() {
    let creep =
        Tween::along(Cubic::new((0.0, 0.0), (0.0, 0.0), (0.0, 0.0), (100.0, 0.0))).millis(100);
    assert_eq!(xs(creep, [50]), [12.5]);
    assert_abs_diff_eq!(xs(creep.constant_speed(), [50])[0], 50.0, epsilon = 0.01);
}

#[test]
fn a_node_follows_a_path_and_faces_along_it() -> Outcome {
    let legs = [Cubic::line((0.0, 0.0), (30.0, 0.0)), Cubic::line((30.0, 0.0), (30.0, 90.0))];
    let (mut rig, node) =
        animated(Tween::along(Path::new(&legs)).millis(120).constant_speed().facing());
    for (millis, position, degrees) in
        [(15, (15.0, 0.0), 0.0), (45, (30.0, 30.0), 90.0), (99, (30.0, 90.0), 90.0)]
    {
        rig.step(millis);
        assert_abs_diff_eq!(rig.node(node)?.position(), position.into(), epsilon = 0.01);
        assert_eq!(rig.node(node)?.rotation(), Angle::degrees(degrees));
    }
    Ok(())
}

#[test]
fn a_node_follows_any_function_of_t() {
    let parabola = Route::from_fn(|t| Point::new(8.0 * t, 8.0 * t * t));
    assert_eq!(positions(Tween::along(parabola).millis(100), [50, 50]), [(4.0, 2.0), (8.0, 8.0)]);
}

#[test]
fn a_route_of_no_length_takes_its_time_and_turns_nothing() -> Outcome {
    let spot = (3.0, 4.0);
    let (mut rig, node) = animated(
        Tween::along(Quadratic::new(spot, spot, spot)).millis(100).constant_speed().facing(),
    );
    rig.step(50);
    assert_eq!((rig.position(node), rig.node(node)?.rotation()), (spot, Angle::ZERO));
    rig.step(50);
    assert_eq!(rig.timeline(), [("Finished", 100)]);
    Ok(())
}

#[test]
fn a_doomed_node_goes_after_its_finish_is_heard_unless_that_is_cancelled() -> Outcome {
    let mut rig = Rig::default();
    let [spark, spared] = [(); 2].map(|()| rig.put(block(0.0, 0.0, 10.0, 10.0)));
    let root = rig.root();
    for node in [spark, spared, root] {
        let fade = rig.animate(node, Tween::alpha(0.0).millis(100))?;
        rig.destroy_when_finished(fade);
    }
    rig.cancel_animations(spared)?;
    rig.handle(|stage, event| stage.node(event.target()).map(drop));

    rig.step(99);
    assert!(rig.contains(spark));
    rig.step(1);
    assert_eq!(rig.heard(), [("Finished", spark), ("Finished", root)]);
    assert_eq!([spark, spared, root].map(|node| rig.contains(node)), [false, true, true]);
    Ok(())
}

#[test]
fn a_series_plays_what_a_loop_gives_in_a_row_together_or_staggered() -> Outcome {
    let cases = [
        (None, [100.0, 25.0, 0.0], 300),
        (Some(0), [100.0; 3], 100),
        (Some(50), [100.0, 75.0, 25.0], 200),
    ];
    for (stagger, heights, end) in cases {
        let mut rig = Rig::default();
        let board = rig.put(Node::group());
        let gems: [_; 3] = rig.layers(board)?;
        let falls = Vec::from_iter(gems.map(|gem| Tween::y(100.0).millis(100).on(gem)));
        let series = match stagger {
            None => Series::sequence(&falls),
            Some(0) => Series::together(&falls),
            Some(millis) => Series::staggered(millis, &falls),
        };
        rig.animate(board, series.then(Tween::wait(30)))?;
        rig.step(125);
        assert_eq!(gems.map(|gem| rig.position(gem).1), heights);
        rig.step(500);
        assert_eq!(rig.timeline(), [("Finished", end + 30)]);
    }
    Ok(())
}

#[test]
fn an_empty_series_finishes_at_once_and_an_endless_one_is_refused() {
    let (mut rig, node) = animated(Series::together(None::<Tween<'_>>));
    rig.step(1);
    assert_eq!(rig.timeline(), [("Finished", 0)]);
    let endless = Series::sequence(std::iter::repeat(Tween::x(1.0)));
    assert_eq!(rig.animate(node, endless), Err(Error::Full(Pool::Tweens)));
}

#[test]
fn a_series_that_goes_bad_as_it_is_laid_out_leaves_nothing_behind() -> Outcome {
    let mut rig = Rig::default();
    let [node, gone] = [(); 2].map(|()| rig.put(Node::group()));
    rig.destroy(gone)?;
    let calls = std::cell::Cell::new(0);
    let fickle = |_| Tween::x(1.0).on(if calls.replace(calls.get() + 1) < 3 { node } else { gone });
    assert_eq!(rig.animate(node, Series::sequence((0..2).map(fickle))), Err(Error::StaleNode));
    assert_eq!([Pool::Animations, Pool::Tweens].map(|pool| rig.usage(pool).used), [0, 0]);
    Ok(())
}

#[test]
fn each_property_clashes_with_itself_and_with_no_other() -> Outcome {
    let square = (0.0, 0.0, 10.0, 10.0);
    let shared = [
        Tween::x(1.0),
        Tween::y(1.0),
        Tween::rotation(Angle::ZERO),
        Tween::scale_x(1.0),
        Tween::scale_y(1.0),
        Tween::skew(Angle::ZERO, Angle::ZERO),
        Tween::alpha(1.0),
        Tween::tint(Color::WHITE),
        Tween::visible(true),
        Tween::value(1.0),
        Tween::anchor(1.0, 1.0),
        Tween::size((1.0, 1.0)),
        Tween::clip(square),
        Tween::scroll((1.0, 1.0)),
    ];
    let rect = (block(0.0, 0.0, 10.0, 10.0), Tween::color(Color::WHITE));
    for (node, own) in [rect, (Node::sprite(SQUARE), Tween::crop(square))] {
        let mut rig = Rig::default();
        let node = rig.put(node.clip(square).scroll_rect(square));
        let mut start_all = || {
            let start = |tween: Tween<'_>| rig.animate(node, tween.millis(100));
            shared.into_iter().chain([own]).map(start).collect::<Result<Vec<_>, _>>()
        };
        let (first, second) = (start_all()?, start_all()?);
        assert!(first.iter().all(|&id| !rig.is_running(id)));
        assert!(second.iter().all(|&id| rig.is_running(id)));
    }
    Ok(())
}

#[test]
fn each_leg_of_a_relative_path_is_measured_from_where_the_first_began() {
    let legs = [Cubic::line((1.0, 0.0), (31.0, 0.0)), Cubic::line((31.0, 0.0), (31.0, 90.0))];
    let walk = Tween::along(Path::new(&legs)).millis(100).relative();
    assert_eq!(positions(Tween::x(100.0).then(walk), [100]), [(131.0, 90.0)]);
}

#[test]
fn a_yoyo_of_no_length_ends_where_it_began() {
    assert_eq!(xs(Tween::x(3.0).then(Tween::x(9.0).yoyo()), [1]), [3.0]);
}
