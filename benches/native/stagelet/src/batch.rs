//! The same swarm, as one sprite batch.

use bench_scene::Scene;
use stagelet::art::{Format, Picture, Region, Texture};
use stagelet::{Angle, Config, Error, Game, Image, Stage};
use stagelet_world::{Instance, SpriteBatch};

use crate::Swarm;

// An instance turns about its picture's pivot, which a baked PNG has at its corner.
static TEXTURE: Texture = Texture::new(32, 32, Format::Png, include_bytes!("../art/sprite.png"));
static REGION: Region = Region::new(&TEXTURE, 0, 0, 32, 32);
static FRAMES: [Image; 1] =
    [Image::new(&Picture::with_pixels(32.0, 32.0, &REGION).pivot(16.0, 16.0))];

pub struct Batch(SpriteBatch);

impl Batch {
    pub fn new(stage: &mut Stage) -> Result<Self, Error> {
        SpriteBatch::add(stage, stage.root(), &FRAMES, Scene::SWARM.sprites as usize).map(Self)
    }
}

impl Game<u32> for Batch {
    const CONFIG: Config = Swarm::CONFIG;

    fn message(&mut self, stage: &mut Stage, frame: u32) -> Result<(), Error> {
        let instance = |index| {
            let pose = Scene::SWARM.pose(index, frame);
            Instance::at(pose.center()).rotation(Angle::degrees(pose.degrees as f32))
        };
        self.0.set(stage, (0..Scene::SWARM.sprites).map(instance))
    }
}
