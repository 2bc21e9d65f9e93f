//! Animations that end early, and waiting for several.

use stagelet::{Error, EventKind, Node, NodeId, Play, Pool, Series, Tween};
use stagelet_tests::{Outcome, Rig, ms};

use crate::art::{SQUARE, WALK};

fn one_node() -> (Rig, NodeId) {
    let mut rig = Rig::default();
    let node = rig.put(Node::sprite(SQUARE));
    (rig, node)
}

fn kinds(rig: &mut Rig) -> Vec<EventKind> {
    rig.events().iter().map(|event| event.kind()).collect()
}

#[test]
fn a_part_that_has_ended_is_no_rival() -> Outcome {
    let (mut rig, node) = one_node();
    let fall =
        rig.animate(node, Tween::y(300.0).millis(400).with(Tween::scale(1.2).millis(100)))?;
    rig.step(200);
    let shrink = rig.animate(node, Tween::scale(1.0))?;
    rig.step(200);
    assert_eq!((rig.position(node).1, rig.node(node)?.scale().0), (300.0, 1.0));
    assert_eq!(kinds(&mut rig), [shrink, fall].map(EventKind::Finished));
    Ok(())
}

#[test]
fn a_part_is_a_rival_until_its_turn_in_the_last_lap_is_over() -> Outcome {
    let timeline = Tween::wait(100).then(Tween::x(9.0).millis(100)).then(Tween::y(9.0).millis(100));
    for (motion, last_rival) in [(timeline.times(2), 499), (timeline.yoyo(), 500)] {
        for millis in [0, 150, 250, 350, last_rival, last_rival + 1] {
            let (mut rig, node) = one_node();
            let first = rig.animate(node, motion)?;
            rig.step(millis);
            rig.animate(node, Tween::x(-1.0))?;
            assert_eq!(rig.is_running(first), millis > last_rival, "at {millis} ms");
            rig.step(1000);
            assert_eq!(rig.position(node).0, -1.0);
        }
    }
    Ok(())
}

#[test]
fn a_node_whose_part_has_ended_can_be_destroyed_and_the_rest_plays_on() -> Outcome {
    let mut rig = Rig::default();
    let board = rig.put(Node::group());
    let gems: [_; 3] = rig.layers(board)?;
    rig.animate(board, Series::sequence(gems.map(|gem| Tween::y(10.0).millis(100).on(gem))))?;
    rig.step(250);
    rig.destroy(gems[1])?;
    rig.destroy(gems[0])?;
    rig.step(100);
    assert_eq!((rig.position(gems[2]).1, rig.timeline()), (10.0, vec![("Finished", 300)]));
    assert_eq!(rig.usage(Pool::Tweens).used, 0);
    Ok(())
}

#[test]
fn a_game_that_asks_hears_when_an_animation_is_replaced_or_loses_its_node() -> Outcome {
    let (mut rig, node) = one_node();
    let (slide, root) = (Tween::x(9.0).millis(100), rig.root());
    let watched = [rig.animate(node, slide)?, rig.play(node, &WALK)?];
    watched.into_iter().for_each(|id| rig.report_interruption(id));
    rig.set_animation_paused(watched[0], true);
    rig.step(30);
    rig.set_paused(true);
    let second = rig.animate(node, slide)?;
    rig.play(node, &WALK)?;
    assert_eq!(watched.map(|id| rig.is_running(id)), [false; 2]);
    rig.step(0);
    assert!(rig.notes().events.iter().all(|(_, event)| event.target() == node));
    assert_eq!(kinds(&mut rig), watched.map(EventKind::Interrupted));

    rig.report_interruption(second);
    rig.destroy(node)?;
    rig.step(0);
    assert_eq!(rig.heard(), [("Interrupted", root)]);
    assert_eq!(rig.usage(Pool::Animations).used, 0);
    Ok(())
}

#[test]
fn what_the_game_cancels_itself_is_no_interruption() -> Outcome {
    let (mut rig, node) = one_node();
    let watched = [rig.animate(node, Tween::x(9.0).millis(100))?, rig.play(node, &WALK)?];
    watched.into_iter().for_each(|id| rig.report_interruption(id));
    rig.cancel_animations(node)?;
    rig.step(500);
    assert_eq!(rig.heard(), []);
    Ok(())
}

#[test]
fn a_doomed_node_goes_with_the_animation_that_takes_over() -> Outcome {
    let (mut rig, toast) = one_node();
    let fade = Tween::alpha(0.0).millis(100);
    let first = rig.animate(toast, fade)?;
    rig.destroy_when_finished(first);
    for _ in 0..3 {
        rig.step(90);
        rig.animate(toast, fade)?;
    }
    rig.step(100);
    assert_eq!((rig.contains(toast), rig.timeline()), (false, vec![("Finished", 370)]));

    let spark = rig.put(Node::sprite(SQUARE));
    let once = Play::new(&WALK).times(1);
    let first = rig.play(spark, once)?;
    rig.destroy_when_finished(first);
    rig.play(spark, once)?;
    rig.step(399);
    assert!(rig.contains(spark));
    rig.step(1);
    assert!(!rig.contains(spark));
    Ok(())
}

#[test]
fn a_doomed_node_that_nothing_takes_over_goes_once_the_game_has_heard() -> Outcome {
    let interruptions: [fn(&mut Rig, NodeId) -> Outcome; 2] = [
        |rig, other| rig.animate(other, Tween::x(1.0).millis(500)).map(drop),
        |rig, other| rig.destroy(other),
    ];
    for interrupt in interruptions {
        let (mut rig, node) = one_node();
        let other = rig.put(Node::group());
        let fade = Tween::alpha(0.0).millis(100).with(Tween::x(9.0).millis(100).on(other));
        let fade = rig.animate(node, fade)?;
        rig.destroy_when_finished(fade);
        interrupt(&mut rig, other)?;
        rig.step(1);
        assert_eq!((rig.heard(), rig.contains(node)), (vec![("Interrupted", node)], false));
    }
    Ok(())
}

#[test]
fn destroying_a_doomed_node_early_says_nothing() -> Outcome {
    let (mut rig, node) = one_node();
    let fade = rig.animate(node, Tween::alpha(0.0).millis(100))?;
    rig.destroy_when_finished(fade);
    rig.destroy(node)?;
    assert_eq!(rig.usage(Pool::Animations).used, 0);
    Ok(())
}

#[test]
fn after_all_finishes_once_the_last_has_been_heard() -> Outcome {
    let (mut rig, node) = one_node();
    let slide = rig.animate(node, Tween::x(9.0).millis(100))?;
    let (walk, timer) =
        (rig.play(node, Play::new(&WALK).label("stride").times(1))?, rig.after(ms(300))?);
    let all = rig.after_all([slide, walk, timer, slide])?;
    rig.step(299);
    assert!(rig.is_running(all));
    rig.events();
    rig.step(500);
    assert!(rig.notes().events.iter().all(|(time, _)| *time == ms(300)));
    assert_eq!(
        kinds(&mut rig),
        [EventKind::Finished(walk), EventKind::Timer(timer), EventKind::Finished(all)]
    );

    let again = rig.after_all([slide, walk])?;
    rig.step(0);
    assert_eq!(kinds(&mut rig), [EventKind::Finished(again)], "they have all ended already");
    Ok(())
}

#[test]
fn after_all_is_not_held_up_by_what_ends_early_nor_by_a_pause() -> Outcome {
    let (mut rig, node) = one_node();
    let other = rig.put(Node::group());
    let slide = Tween::x(9.0).millis(100);
    let ids = [rig.animate(node, slide)?, rig.animate(other, slide)?, rig.after(ms(100))?];
    let all = rig.after_all(ids)?;
    rig.set_paused(true);
    rig.animate(node, slide)?;
    rig.destroy(other)?;
    rig.step(10);
    assert_eq!(rig.heard(), []);
    rig.cancel(ids[2]);
    rig.step(0);
    assert_eq!(kinds(&mut rig), [EventKind::Finished(all)]);
    Ok(())
}

#[test]
fn an_animation_has_one_waiter_at_a_time_and_waiters_nest() -> Outcome {
    let mut rig = Rig::default();
    let [soon, late] = [rig.after(ms(100))?, rig.after(ms(200))?];
    let abandoned = rig.after_all([soon])?;
    assert_eq!(rig.after_all([late, soon]), Err(Error::AlreadyAwaited));
    rig.cancel(abandoned);
    let inner = rig.after_all([soon])?;
    rig.after_all([inner, late])?;
    rig.step(500);
    assert_eq!(
        rig.timeline(),
        [("Timer", 100), ("Finished", 100), ("Timer", 200), ("Finished", 200)]
    );
    Ok(())
}

#[test]
fn an_endless_animation_revives_a_doomed_node_in_the_room_of_the_old_one() -> Outcome {
    let (mut rig, node) = one_node();
    let (fade, once) = (Tween::alpha(0.0).millis(100), Play::new(&WALK).times(1));
    for dying in [rig.animate(node, fade)?, rig.play(node, once)?] {
        rig.destroy_when_finished(dying);
    }
    rig.animate(node, fade.forever())?;
    rig.play(node, once.forever())?;
    assert_eq!(rig.usage(Pool::Animations).peak, 2);
    rig.animate(node, fade)?;
    rig.play(node, once)?;
    rig.step(1000);
    assert!(rig.contains(node));
    Ok(())
}

#[test]
fn an_attached_timer_can_destroy_its_node_unless_it_repeats() -> Outcome {
    let (mut rig, brief) = one_node();
    let lasting = rig.put(Node::group());
    for (timer, node) in [(rig.after(ms(100))?, brief), (rig.every(ms(100))?, lasting)] {
        rig.attach_timer(timer, node)?;
        rig.destroy_when_finished(timer);
    }
    rig.step(100);
    assert_eq!([brief, lasting].map(|node| rig.contains(node)), [false, true]);
    Ok(())
}

#[test]
fn a_doomed_node_outlives_an_interruption_that_is_reported() -> Outcome {
    let (mut rig, node) = one_node();
    let fade = Tween::alpha(0.0).millis(100);
    let first = rig.animate(node, fade)?;
    rig.destroy_when_finished(first);
    rig.report_interruption(first);
    rig.animate(node, fade)?;
    rig.step(200);
    assert_eq!(rig.timeline(), [("Interrupted", 0), ("Finished", 100)]);
    assert!(!rig.contains(node));
    Ok(())
}

#[test]
fn cancelling_one_waiter_leaves_another_waiting() -> Outcome {
    let mut rig = Rig::default();
    let timers = [rig.after(ms(100))?, rig.after(ms(200))?];
    let [cancelled, _] = [rig.after_all([timers[0]])?, rig.after_all([timers[1]])?];
    rig.cancel(cancelled);
    rig.step(300);
    assert_eq!(rig.timeline(), [("Timer", 100), ("Timer", 200), ("Finished", 200)]);
    Ok(())
}
