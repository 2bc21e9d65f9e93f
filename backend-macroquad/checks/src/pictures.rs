//! Reads back what the backend draws.

use std::path::PathBuf;

use stagelet_conformance::{ART, Tour, shots};
use stagelet_macroquad::View;
use stagelet_macroquad::macroquad::window::next_frame;

use crate::cases;
use crate::rig::{Outcome, screenshot};

/// Saves each conformance shot in `folder`, and ends the process unless every picture is right.
pub(crate) async fn check(folder: PathBuf) {
    let mut failures = 0;
    let mut judge = |name: &str, outcome: Outcome| {
        if let Err(error) = outcome {
            eprintln!("{name}: {error}");
            failures += 1;
        }
    };

    let mut view = View::new(ART, Tour::new).expect("the tour should start");
    for shot in shots() {
        let mut take = || -> Outcome {
            view.send(shot)?;
            view.update()?;
            view.draw();
            let picture = screenshot()?;
            picture.save(folder.join(shot.name()).with_extension("png"))?;
            Ok(shot.check(&picture)?)
        };
        judge(shot.name(), take());
        next_frame().await;
    }
    drop(view);

    for (name, case) in cases::ALL {
        judge(name, case());
        next_frame().await;
    }
    println!("{} shots and {} cases, of which {failures} failed", shots().len(), cases::ALL.len());
    std::process::exit(failures.min(1));
}
