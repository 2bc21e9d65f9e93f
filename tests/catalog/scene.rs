//! Plays an example that adds nodes to a stage.

use std::time::Duration;

use stagelet::{Color, Config, Error, Game, NodeId, Screen, Stage};
use stagelet_headless::{Device, Headless};

use crate::{Outcome, picture};

const WIDTH: u32 = 360;
const HEIGHT: u32 = 140;

type Update = Box<dyn Fn(&mut Stage) -> Result<(), Error>>;

struct Example(Option<Update>);

impl Game for Example {
    const CONFIG: Config = Config::new(WIDTH, HEIGHT).background(Color::hex(0x17707a));

    fn update(&mut self, stage: &mut Stage, _: Duration) -> Result<(), Error> {
        self.0.as_ref().map_or(Ok(()), |update| update(stage))
    }
}

pub(crate) fn check(
    name: &str,
    start: fn(&mut Stage, NodeId) -> Result<Option<Update>, Error>,
) -> Outcome {
    let art = if name == "tile-map" { &platformer::art::FULL } else { &pond::art::FULL };
    let device = Device::new("catalog", Screen::new(WIDTH as f32, HEIGHT as f32, 1.0));
    let mut run = Headless::new(device, art, |stage| start(stage, stage.root()).map(Example))?;
    run.wait_millis(1000)?;
    run.assert_snapshot(picture(name));
    Ok(())
}
