//! Has the scripted player set a scene.

use pond::{Autoplay, Pond};
use stagelet_headless::{Error, Headless};

pub(crate) const STEP_MILLIS: u64 = 20;

/// Stops in the scripted player's second tour, with wasps about and the tongue out.
pub(crate) fn play_to_the_thick_of_it(run: &mut Headless<Pond>) -> Result<(), Error> {
    let mut script = first_tour(run)?;
    catch(run, &mut script, 30)?;
    // A moment's rest lets the prizes gather.
    run.wait_millis(1500)?;
    catch(run, &mut script, 1)?;
    run.wait_millis(60)
}

fn first_tour(run: &mut Headless<Pond>) -> Result<Autoplay, Error> {
    let mut script = Autoplay::new();
    while script.tours() == 0 {
        step(run, &mut script)?;
    }
    Ok(script)
}

pub(crate) fn catch(
    run: &mut Headless<Pond>,
    script: &mut Autoplay,
    count: u32,
) -> Result<(), Error> {
    for _ in 0..count {
        loop {
            let score = run.game().round().score();
            step(run, script)?;
            if run.game().round().score() > score {
                break;
            }
        }
    }
    Ok(())
}

pub(crate) fn step(run: &mut Headless<Pond>, script: &mut Autoplay) -> Result<(), Error> {
    if let Some(input) = script.input(run.now(), run.game(), run.stage()) {
        run.input(input)?;
    }
    run.wait_millis(STEP_MILLIS)
}
