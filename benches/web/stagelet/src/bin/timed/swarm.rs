//! The swarm as nodes, and as a sprite batch.

use bench_scene::{GROUP_SIZE, Scene};
use stagelet::{Angle, Config, Error, Game, Node, NodeId, NodeMut, Stage};
use stagelet_world::{Instance, SpriteBatch};

use crate::CONFIG;
use crate::art::{CENTERED_SPRITE, SPRITE};

pub struct Swarm {
    scene: Scene,
    sprites: Vec<NodeId>,
}

impl Swarm {
    pub fn new(stage: &mut Stage, scene: Scene) -> Result<Self, Error> {
        let (mut sprites, mut group) = (Vec::new(), stage.root());
        for index in 0..scene.sprites {
            if index % GROUP_SIZE == 0 {
                group = stage.add(stage.root(), Node::group())?;
            }
            let sprite = stage.add(group, Node::sprite(SPRITE).centered())?;
            place(stage.edit(sprite)?, &scene, index, 0);
            sprites.push(sprite);
        }
        Ok(Self { scene, sprites })
    }
}

#[inline(always)]
fn place(mut sprite: NodeMut, scene: &Scene, index: u32, frame: u32) {
    let pose = scene.pose(index, frame);
    sprite.set_position(pose.center()).set_rotation(Angle::degrees(pose.degrees as f32));
}

impl Game<u32> for Swarm {
    const CONFIG: Config = CONFIG;

    fn message(&mut self, stage: &mut Stage, frame: u32) -> Result<(), Error> {
        for index in self.scene.moving() {
            place(stage.edit(self.sprites[index as usize])?, &self.scene, index, frame);
        }
        Ok(())
    }
}

pub struct Batch(SpriteBatch);

impl Batch {
    pub fn new(stage: &mut Stage) -> Result<Self, Error> {
        SpriteBatch::add(stage, stage.root(), &CENTERED_SPRITE, Scene::SWARM.sprites as usize)
            .map(Self)
    }
}

impl Game<u32> for Batch {
    const CONFIG: Config = CONFIG;

    fn message(&mut self, stage: &mut Stage, frame: u32) -> Result<(), Error> {
        let instance = |index| {
            let pose = Scene::SWARM.pose(index, frame);
            Instance::at(pose.center()).rotation(Angle::degrees(pose.degrees as f32))
        };
        self.0.set(stage, (0..Scene::SWARM.sprites).map(instance))
    }
}
