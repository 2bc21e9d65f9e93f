use std::time::Duration;

use approx::assert_abs_diff_eq;
use stagelet::{Node, NodeId, Point, Rect};
use stagelet_tests::ms;
use stagelet_world::Camera;

use crate::still::{Outcome, Run, still};

fn world() -> (Run, NodeId) {
    let mut run = still();
    let root = run.stage().root();
    let world = run.stage_mut().add(root, Node::group()).unwrap();
    (run, world)
}

#[test]
fn its_target_is_in_the_middle_of_the_screen_at_any_zoom() -> Outcome {
    let (mut run, world) = world();
    let (stage, mut camera) = (run.stage_mut(), Camera::new(world));
    camera.set_zoom(2.0);
    camera.follow(stage, (500.0, 300.0), ms(16))?;
    assert_eq!(stage.to_stage(world, (500.0, 300.0))?, Point::new(120.0, 90.0));
    assert_eq!(camera.view(), Rect::new(440.0, 255.0, 120.0, 90.0));
    // What has no parallax is at the screen's corner.
    assert_eq!(stage.to_stage(world, camera.parallax(0.0, 0.0))?, Point::ZERO);
    assert_eq!(camera.parallax(0.75, 1.0), Point::new(110.0, 0.0));
    Ok(())
}

#[test]
fn it_stands_still_while_the_target_is_in_its_dead_zone() -> Outcome {
    let (mut run, world) = world();
    let mut camera = Camera::new(world).dead_zone((60.0, 20.0));
    for (target, center) in [
        ((0.0, 0.0), (0.0, 0.0)),
        ((29.0, -9.0), (0.0, 0.0)),
        ((50.0, -30.0), (20.0, -20.0)),
        ((0.0, -20.0), (20.0, -20.0)),
    ] {
        camera.follow(run.stage_mut(), target, ms(16))?;
        assert_eq!(camera.view().center(), center.into());
    }
    Ok(())
}

#[test]
fn smoothing_ends_in_the_same_place_at_any_frame_rate() -> Outcome {
    let (mut run, world) = world();
    for step in [1, 8, 50, 400] {
        let mut camera = Camera::new(world).smoothing(ms(200));
        // The target runs at 100 units a second for 0.8 s, and then stands for 0.4.
        for millis in (0..=1200).step_by(step) {
            camera.follow(
                run.stage_mut(),
                (millis.min(800) as f32 / 10.0, 0.0),
                ms(step as u64),
            )?;
        }
        let lag = 20.0 * (1.0 - (-4.0_f32).exp()) * (-2.0_f32).exp();
        assert_abs_diff_eq!(camera.view().center().x, 80.0 - lag, epsilon = 0.002);
        assert!(camera.is_moving());
        camera.follow(run.stage_mut(), (80.0, 0.0), Duration::MAX)?;
        assert!(!camera.is_moving());
    }
    Ok(())
}

#[test]
fn it_shows_nothing_past_its_bounds_even_as_it_shakes_and_centres_a_small_world() -> Outcome {
    let (mut run, world) = world();
    let mut camera = Camera::new(world).bounds((0.0, 0.0, 1000.0, 100.0)).smoothing(ms(100));
    camera.shake(9.0, ms(500));
    let mut furthest = 0.0_f32;
    for _ in 0..32 {
        camera.follow(run.stage_mut(), (-50.0, 0.0), ms(16))?;
        assert!(camera.view().x >= 0.0 && camera.view().y == -40.0);
        furthest = furthest.max(camera.view().x);
    }
    assert!((5.0..=9.0).contains(&furthest) && camera.view().x == 0.0 && !camera.is_moving());
    camera.look_at(run.stage_mut(), (5000.0, 0.0))?;
    assert_eq!(camera.view().right(), 1000.0);
    Ok(())
}

#[test]
fn whole_pixels_round_the_view_and_not_the_path() -> Outcome {
    let (mut run, world) = world();
    let [mut exact, mut whole] =
        [Camera::new(world), Camera::new(world).snapped()].map(|it| it.smoothing(ms(300)));
    for frame in 0..200 {
        for camera in [&mut exact, &mut whole] {
            camera.follow(run.stage_mut(), (frame as f32 * 0.13, 0.4), ms(16))?;
        }
        assert_eq!(whole.view().origin(), exact.view().origin().round());
    }
    Ok(())
}

#[test]
fn numbers_that_make_no_sense_leave_it_where_it_is() -> Outcome {
    let (mut run, world) = world();
    let mut camera =
        Camera::new(world).dead_zone((f32::NAN, -1.0)).bounds((f32::NAN, 0.0, 1.0, 1.0));
    camera.look_at(run.stage_mut(), (7.0, 7.0))?;
    for wild in [f32::NAN, f32::INFINITY, -f32::INFINITY] {
        [wild, 0.0, -1.0].into_iter().for_each(|zoom| camera.set_zoom(zoom));
        camera.shake(wild, ms(100));
        camera.follow(run.stage_mut(), (wild, 0.0), ms(16))?;
        camera.look_at(run.stage_mut(), (0.0, wild))?;
        assert_eq!(camera.view().center(), Point::new(7.0, 7.0));
    }
    Ok(())
}
