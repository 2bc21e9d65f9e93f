use pond::Page;
use stagelet::{Key, Pool};

use crate::*;

/// The middles of the prizes that are afloat. Each has an eddy below it.
fn prizes(run: &Run) -> Vec<Point> {
    sprites(run, &[art::EDDY]).into_iter().map(|eddy| eddy - Point::new(0.0, 50.0)).collect()
}

/// Catches prizes until the first wasp has come.
fn reach_the_wasp(run: &mut Run) -> Result<(), Error> {
    for _ in 0..8 {
        run.tap(prizes(run)[0])?;
        run.wait_millis(900)?;
    }
    assert_eq!(sprites(run, &art::WASP).len(), 1);
    Ok(())
}

#[test]
fn the_first_coin_waits_and_so_does_the_clock() -> Result<(), Error> {
    let mut run = round()?;
    run.wait_millis(20_000)?;
    assert_eq!(prizes(&run), [middle(&run)]);
    assert_eq!(run.game().round().time_share(), 1.0);
    Ok(())
}

#[test]
fn a_tapped_coin_scores_and_flies_in_an_arc_to_the_corner() -> Result<(), Error> {
    let mut run = round()?;
    let (from, purse) = (middle(&run), *sprites(&run, &art::COIN).last().unwrap());
    run.tap(from)?;
    assert_eq!((run.game().round().score(), run.game().best()), (1, 1));

    let mut path = Vec::new();
    while let [.., hud, flying] = sprites(&run, &art::COIN)[..]
        && hud.distance(purse) < 0.01
    {
        path.push(flying);
        run.wait_millis(16)?;
    }
    let line = purse - from;
    let swerve = path.iter().map(|&at| (at - from).cross(line).abs() / line.length());
    assert!(swerve.fold(0.0, f32::max) > 100.0, "{path:?}");
    assert!(path.last().unwrap().distance(purse) < 10.0, "{path:?}");
    Ok(())
}

#[test]
fn a_snap_at_open_water_ends_the_streak() -> Result<(), Error> {
    let mut run = round()?;
    for _ in 0..4 {
        run.tap(prizes(&run)[0])?;
        run.wait_millis(900)?;
    }
    assert!(counts(&run, "×2"));
    run.tap(middle(&run) + Point::new(0.0, 300.0))?;
    assert_eq!((run.game().round().multiplier(), run.game().round().score()), (1, 4));
    assert!(!counts(&run, "×2"));
    Ok(())
}

#[test]
fn three_stings_end_the_round() -> Result<(), Error> {
    let mut run = round()?;
    reach_the_wasp(&mut run)?;
    for hearts in [2, 1, 0] {
        run.wait_millis(1000)?;
        let wasp = sprites(&run, &art::WASP)[0];
        // The second snap comes while the frog is still reeling.
        run.tap(wasp)?;
        run.tap(wasp)?;
        assert_eq!(sprites(&run, &[art::HEART]).len(), hearts);
        assert_eq!(run.stage().usage(Pool::Layers).used, 1, "the frog flashes");
    }
    run.wait_millis(1000)?;
    assert_eq!(run.game().page(), Page::Over);
    assert!(says(&mut run, "Ouch!") && says(&mut run, "New best!"));
    Ok(())
}

#[test]
fn time_runs_out_and_a_worse_round_leaves_the_best_score() -> Result<(), Error> {
    let mut run = title_for(Profile { best: 40, ..Profile::default() })?;
    push(&mut run, Button::Play)?;
    run.tap(middle(&run))?;
    run.wait_millis(16_500)?;
    assert!(says(&mut run, "Time's up!") && says(&mut run, "Best 40"));

    push(&mut run, Button::Play)?;
    assert_eq!((run.game().round().score(), run.game().best()), (0, 40));
    assert_eq!(prizes(&run), [middle(&run)]);
    Ok(())
}

#[test]
fn the_keys_alone_play_it() -> Result<(), Error> {
    let mut run = title()?;
    run.press(Key::Enter)?;
    run.press(Key::Space)?;
    run.wait_millis(2200)?;
    let aim = |run: &Run| sprites(run, &[art::RETICLE])[0];
    let afloat = prizes(&run);
    assert!(afloat.len() >= 3);

    for (key, side) in [(Key::Left, -1.0), (Key::Right, 1.0)] {
        (0..5).try_for_each(|_| run.press(key))?;
        run.wait_millis(17)?;
        assert!(afloat.iter().all(|at| (at.x - aim(&run).x) * side <= 40.0), "{afloat:?}");
    }
    let target = aim(&run);
    run.press(Key::Space)?;
    assert_eq!(run.game().round().score(), 2);
    assert!(prizes(&run).iter().all(|at| at.distance(target) > 100.0));
    Ok(())
}
