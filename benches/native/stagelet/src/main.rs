//! The swarm as a Stagelet game, in the same window and loop as its peer.

mod batch;

use bench_scene::{GROUP_SIZE, Scene};
use bench_timing::Job;
use native_rig::window;
use stagelet::{Angle, Color, Config, Error, Game, Node, NodeId, Stage};
use stagelet_macroquad::View;

mod art {
    include!(concat!(env!("OUT_DIR"), "/art.rs"));
}

struct Swarm {
    sprites: Vec<NodeId>,
}

impl Swarm {
    fn new(stage: &mut Stage) -> Result<Self, Error> {
        let mut sprites = Vec::new();
        for _ in 0..Scene::SWARM.sprites / GROUP_SIZE {
            let group = stage.add(stage.root(), Node::group())?;
            for _ in 0..GROUP_SIZE {
                sprites.push(stage.add(group, Node::sprite(art::SPRITE).centered())?);
            }
        }
        Ok(Self { sprites })
    }
}

impl Game<u32> for Swarm {
    const CONFIG: Config =
        Config::new(Scene::SWARM.width, Scene::SWARM.height).background(Color::BLACK);

    fn message(&mut self, stage: &mut Stage, frame: u32) -> Result<(), Error> {
        for (index, &sprite) in (0..).zip(&self.sprites) {
            let pose = Scene::SWARM.pose(index, frame);
            let turn = Angle::degrees(pose.degrees as f32);
            stage.edit(sprite)?.set_position(pose.center()).set_rotation(turn);
        }
        Ok(())
    }
}

#[macroquad::main(window)]
async fn main() {
    match Job::from_args().workload.as_str() {
        "batch-native" => play(batch::Batch::new).await,
        _ => play(Swarm::new).await,
    }
}

async fn play<G: Game<u32>>(build: fn(&mut Stage) -> Result<G, Error>) {
    let mut view = View::new(&art::FULL, build).expect("the swarm should be built");
    native_rig::run(|frame| {
        view.send(frame).and_then(|()| view.update()).expect("every sprite should be there");
        view.draw();
    })
    .await;
}
