//! The timed workloads. `subject.js` mounts one, and asks for each frame.

mod art;
mod churn;
mod particles;
mod swarm;
mod world;

use bench_scene::Scene;
use stagelet::{Config, Error, Game, Stage};
use stagelet_web::{App, Element, MountError, Mounted, Renderer};
use wasm_bindgen::prelude::*;

const CONFIG: Config = Config::new(Scene::SWARM.width, Scene::SWARM.height);

fn main() {}

/// Any of the games, so that one player serves them all.
struct Workload(Box<DrawFrame>);

type DrawFrame = dyn FnMut(&mut Stage, u32) -> Result<(), Error>;

impl Game<u32> for Workload {
    const CONFIG: Config = CONFIG;

    fn message(&mut self, stage: &mut Stage, frame: u32) -> Result<(), Error> {
        (self.0)(stage, frame)
    }
}

#[wasm_bindgen]
pub struct Subject(Mounted<Workload, u32>);

#[wasm_bindgen]
impl Subject {
    #[wasm_bindgen(constructor)]
    pub fn new(container: &Element, workload: String) -> Result<Self, MountError> {
        let renderer = if workload.ends_with("webgl") { Renderer::WEBGL } else { Renderer::CANVAS };
        let app = App::new(&art::ART, move |stage| build(stage, &workload));
        app.renderer(renderer).mount_in(container).map(Self)
    }

    pub fn has_started(&self) -> bool {
        self.0.with_player(|_| ()).is_some()
    }

    pub fn draw(&self, frame: u32) {
        self.0.send(frame);
        self.0.frame();
    }
}

fn build(stage: &mut Stage, workload: &str) -> Result<Workload, Error> {
    fn boxed(mut game: impl Game<u32> + 'static) -> Workload {
        Workload(Box::new(move |stage, frame| game.message(stage, frame)))
    }
    match workload {
        "batch-webgl" => swarm::Batch::new(stage).map(boxed),
        "churn-webgl" => churn::Churn::new(stage).map(boxed),
        "world-webgl" => world::World::new(stage).map(boxed),
        "particles-webgl" => particles::Burst::new(stage).map(boxed),
        _ => {
            let scene = Scene::of(workload).ok_or(Error::Game("there is no such workload"))?;
            swarm::Swarm::new(stage, scene).map(boxed)
        }
    }
}
