use bench_scene::web::world::{self, GROUP_SIDE, SIDE, SPACING};
use stagelet::{Config, Error, Game, Node, NodeId, Stage};

use crate::CONFIG;
use crate::art::SPRITE;

pub struct World {
    camera: NodeId,
    /// Each with its place along its group.
    movers: Vec<(NodeId, f32)>,
}

impl World {
    pub fn new(stage: &mut Stage) -> Result<Self, Error> {
        let camera = stage.add(stage.root(), Node::group())?;
        let square = |side: u32| (0..side * side).map(move |index| (index % side, index / side));
        let length = |sprites: u32| (sprites * SPACING) as f32;
        let mut sprites = vec![camera; (SIDE * SIDE) as usize];
        for (left, top) in square(SIDE / GROUP_SIDE).map(|(x, y)| (x * GROUP_SIDE, y * GROUP_SIDE))
        {
            let group = stage.add(camera, Node::group().at(length(left), length(top)))?;
            for (column, row) in square(GROUP_SIDE) {
                let sprite = Node::sprite(SPRITE).centered().at(length(column), length(row));
                sprites[((top + row) * SIDE + left + column) as usize] =
                    stage.add(group, sprite)?;
            }
        }
        let mover =
            |(column, row)| (sprites[(row * SIDE + column) as usize], length(column % GROUP_SIDE));
        Ok(Self { camera, movers: (0..world::MOVERS).map(world::mover).map(mover).collect() })
    }
}

impl Game<u32> for World {
    const CONFIG: Config = CONFIG;

    fn message(&mut self, stage: &mut Stage, frame: u32) -> Result<(), Error> {
        let (left, top) = world::camera(frame);
        stage.edit(self.camera)?.set_position((-left, -top));
        for (index, &(sprite, x)) in (0..).zip(&self.movers) {
            stage.edit(sprite)?.set_x(x + world::sway(index, frame));
        }
        Ok(())
    }
}
