use std::time::Duration;

use bench_scene::web::particles::{COUNT, FRAME_MILLIS, SEED, SPEED};
use stagelet::{Config, Error, Game, Stage};
use stagelet_world::{Emitter, Particles};

use crate::CONFIG;
use crate::art::DOT;

static DOTS: Emitter = Emitter::burst(COUNT)
    .life(Emitter::MAX_LIFE, Emitter::MAX_LIFE)
    .within_box(1280.0, 720.0)
    .speed(SPEED.0, SPEED.1)
    .frames(&DOT);

pub struct Burst(Particles);

impl Burst {
    pub fn new(stage: &mut Stage) -> Result<Self, Error> {
        let particles = Particles::add(stage, stage.root(), &DOTS, (640.0, 360.0))?;
        particles.set_seed(stage, SEED)?;
        Ok(Self(particles))
    }
}

impl Game<u32> for Burst {
    const CONFIG: Config = CONFIG;

    /// A game would leave them to the clock, but the picture must not depend on how long frames take.
    fn message(&mut self, stage: &mut Stage, frame: u32) -> Result<(), Error> {
        self.0.seek(stage, Duration::from_millis((frame * FRAME_MILLIS).into()))
    }
}
