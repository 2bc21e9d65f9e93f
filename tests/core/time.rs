//! The clock, timers, the fixed step, and when frames are wanted.

use stagelet::{Game, Input, Node, Tween, Wake};
use stagelet_tests::{Notes, Outcome, Rig, block, ms};

use crate::art::{SQUARE, WALK};

#[test]
fn timers_ring_at_their_own_times_and_the_older_first() -> Outcome {
    let mut rig = Rig::default();
    let (ticker, once) = (rig.every(ms(100))?, rig.after(ms(200))?);
    let cancelled = rig.after(ms(50))?;
    rig.cancel(cancelled);
    rig.step(350);
    let ends = [ticker, ticker, once, ticker];
    assert!(rig.notes().events.iter().zip(ends).all(|((_, event), id)| event.is_end_of(id)));
    assert_eq!(rig.timeline(), [100, 200, 200, 300].map(|time| ("Timer", time)));
    assert_eq!((rig.is_running(ticker), rig.is_running(once)), (true, false));
    Ok(())
}

#[test]
fn a_pause_stops_all_but_what_runs_in_real_time() -> Outcome {
    let mut rig = Rig::default();
    let [world, menu] = [(); 2].map(|()| rig.put(Node::group()));
    let slide = Tween::x(100.0).millis(100);
    rig.animate(world, slide)?;
    let opening = rig.animate(menu, slide)?;
    rig.step(25);
    rig.run_in_real_time(opening);
    rig.set_paused(true);
    rig.step(50);
    assert_eq!((rig.position(world).0, rig.position(menu).0, rig.time()), (25.0, 75.0, ms(25)));
    rig.set_paused(false);
    rig.step(25);
    assert_eq!(rig.position(world).0, 50.0);
    assert_eq!(rig.notes().updates, [25, 0, 25].map(ms));
    Ok(())
}

#[test]
fn one_animation_can_be_held_and_let_go() -> Outcome {
    let mut rig = Rig::default();
    let node = rig.put(Node::group());
    let slide = rig.animate(node, Tween::x(100.0).millis(100))?;
    rig.step(25);
    rig.set_animation_paused(slide, true);
    assert_eq!((rig.frame(500), rig.position(node).0), (Wake::Never, 25.0));
    rig.set_animation_paused(slide, false);
    rig.step(100);
    assert_eq!(rig.timeline(), [("Finished", 575)]);
    Ok(())
}

#[test]
fn the_time_scale_stretches_game_time_and_the_wake_up_without_drift() -> Outcome {
    let mut rig = Rig::default();
    rig.set_time_scale(0.25);
    rig.after(ms(1000))?;
    assert_eq!(rig.frame(0), Wake::At(ms(4000)));
    rig.set_time_scale(0.333_333);
    (0..1000).for_each(|_| rig.step(1));
    assert_eq!(rig.time().as_micros(), 333_333);
    Ok(())
}

#[test]
fn fixed_steps_come_on_their_beat_however_the_frames_fall() {
    let mut rig = Rig::with(Notes::CONFIG.fixed_step(ms(20)));
    [7, 7, 7, 64].into_iter().for_each(|millis| rig.step(millis));
    assert_eq!(rig.notes().fixed_steps, [20, 40, 60, 80].map(ms));
    assert_eq!(rig.fixed_step_fraction(), 0.25);
}

#[test]
fn frames_are_wanted_at_once_for_motion_later_for_what_waits_and_else_never() -> Outcome {
    let mut rig = Rig::default();
    assert_eq!(rig.player.wake(), Wake::Never);
    let sprite = rig.put(Node::sprite(SQUARE));
    assert_eq!(rig.player.wake(), Wake::Now, "an edit is waiting to be drawn");

    rig.play(sprite, &WALK)?;
    assert_eq!(rig.frame(30), Wake::At(ms(100)));
    rig.cancel_animations(sprite)?;

    rig.animate(sprite, Tween::x(9.0).delay(1000).millis(100))?;
    assert_eq!(rig.frame(40), Wake::At(ms(1030)));
    assert_eq!(rig.frame(1030), Wake::Now);
    assert_eq!(rig.frame(1130), Wake::Never);

    rig.set_continuous(true);
    assert_eq!(rig.frame(1140), Wake::Now);
    Ok(())
}

#[test]
fn a_minutes_timer_rings_after_one_minutes_sleep() -> Outcome {
    let mut rig = Rig::default();
    rig.after(ms(60_000))?;
    assert_eq!(rig.frame(0), Wake::At(ms(60_000)));
    assert_eq!((rig.frame(60_000), rig.timeline()), (Wake::Never, vec![("Timer", 60_000)]));
    Ok(())
}

#[test]
fn only_lateness_past_the_wake_up_is_capped() -> Outcome {
    let mut rig = Rig::with(Notes::CONFIG.max_lag(ms(100)));
    rig.after(ms(1000))?;
    rig.frame(9000);
    assert_eq!(rig.time(), ms(1100));
    rig.set_continuous(true);
    rig.frame(9016);
    rig.frame(20_000);
    assert_eq!(rig.notes().updates, [1100, 16, 100].map(ms));
    Ok(())
}

#[test]
fn time_spent_hidden_is_not_delivered() -> Outcome {
    let mut rig = Rig::default();
    rig.after(ms(1000))?;
    rig.player.input(ms(400), Input::Hidden)?;
    assert_eq!((rig.frame(5000), rig.notes().updates.len()), (Wake::Never, 0));
    rig.player.input(ms(9000), Input::Shown)?;
    assert_eq!(rig.frame(9000), Wake::At(ms(9600)));
    assert_eq!(rig.timeline(), [("Hidden", 400), ("Shown", 400)]);
    Ok(())
}

#[test]
fn a_frame_rate_thins_the_frames_of_a_faster_screen_and_loses_no_time() {
    for (refresh_rate, wanted) in [(60, 30), (144, 30), (120, 60), (60, 60), (60, 24)] {
        let mut rig = Rig::with(Notes::CONFIG.continuous(true).frame_rate(wanted));
        let mut last = 0;
        for now in (1..=refresh_rate * 10).map(|tick| tick * 1000 / refresh_rate) {
            if rig.player.wake().is_due(ms(now)) {
                rig.frame(now);
                last = now;
            }
        }
        let frames = rig.notes().updates.len() as u32;
        assert!(frames.abs_diff(wanted * 10) <= 1, "{frames} frames at {refresh_rate} Hz");
        assert_eq!(rig.time(), ms(last));
    }
}

#[test]
fn input_stamped_before_the_last_frame_counts_no_time_twice() -> Outcome {
    let mut rig = Rig::default();
    rig.frame(16);
    rig.player.input(ms(10), Input::MouseLeft)?;
    rig.frame(32);
    assert_eq!(rig.time(), ms(32));
    Ok(())
}

#[test]
fn a_touch_finds_a_moving_node_where_it_is_at_that_moment() -> Outcome {
    let mut rig = Rig::default();
    let node = rig.put(block(0.0, 0.0, 10.0, 10.0));
    rig.animate(node, Tween::x(200.0).millis(200))?;
    rig.player.input(ms(100), Input::Down(stagelet::PointerId::Touch(0), (105.0, 5.0).into()))?;
    assert_eq!(rig.heard(), [("PointerDown", node)]);
    Ok(())
}

#[test]
fn what_is_due_at_once_rings_while_the_stage_or_its_node_is_paused() -> Outcome {
    let mut rig = Rig::default();
    let node = rig.put(Node::group());
    rig.step(10);
    assert!(!rig.is_paused());
    rig.set_paused(true);
    rig.edit(node)?.set_paused(true);
    rig.after(ms(0))?;
    rig.animate(node, Tween::x(5.0))?;
    rig.step(10);
    assert!(rig.is_paused());
    assert_eq!(rig.timeline(), [("Timer", 10), ("Finished", 10)]);
    Ok(())
}

#[test]
fn of_what_is_due_together_game_time_comes_first_then_the_fixed_step_then_real_time() -> Outcome {
    let mut rig = Rig::with(Notes::CONFIG.fixed_step(ms(100)));
    let (real, game) = (rig.after(ms(100))?, rig.after(ms(100))?);
    rig.run_in_real_time(real);
    rig.handle(move |stage, event| {
        assert_eq!(stage.fixed_step_fraction(), if event.is_end_of(game) { 1.0 } else { 0.0 });
        Ok(())
    });
    rig.step(100);
    assert!(
        rig.events().iter().zip([game, real]).filter(|(it, id)| it.is_end_of(*id)).count() == 2
    );
    Ok(())
}

#[test]
fn being_shown_again_asks_for_no_frame_but_other_input_does() {
    let mut rig = Rig::default();
    assert_eq!(rig.input(Input::Shown).player.wake(), Wake::Never);
    assert_eq!(rig.input(Input::Hidden).input(Input::Shown).player.wake(), Wake::Now);
    rig.frame(10);
    assert_eq!(rig.input(Input::FocusLost).player.wake(), Wake::Now);
}
