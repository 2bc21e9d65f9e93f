//! The software renderer, made to redraw all of a framebuffer in every frame.

mod cards;

use std::error::Error;

use bench_scene::Scene;
use bench_scene::cards::{BACKGROUND, COUNT, WORKLOAD, corner};
use bench_timing::{Job, time_frames};
use stagelet::{Angle, Color, Config, Game, Node, Player, ScaleMode, Screen, Stage};
use stagelet_embedded::{Renderer, format::Rgba8};

mod art {
    include!(concat!(env!("OUT_DIR"), "/art.rs"));
}

struct Puppets;

impl Game for Puppets {
    const CONFIG: Config =
        Config::new(Scene::RASTER.width, Scene::RASTER.height).scale_mode(ScaleMode::NoScale);
}

/// Puts each node in its place for a frame.
type Poser = Box<dyn Fn(&mut Stage, u32)>;

fn add_sprites(stage: &mut Stage, scene: Scene) -> Result<Poser, stagelet::Error> {
    let sprites =
        (0..scene.sprites).map(|_| stage.add(stage.root(), Node::sprite(art::SPRITE).centered()));
    let sprites = sprites.collect::<Result<Vec<_>, _>>()?;
    Ok(Box::new(move |stage, frame| {
        for index in scene.moving() {
            let pose = scene.pose(index, frame);
            let mut sprite = stage.edit(sprites[index as usize]).expect("no sprite is destroyed");
            sprite.set_position(pose.center()).set_rotation(Angle::degrees(pose.degrees as f32));
        }
    }))
}

fn add_cards(stage: &mut Stage) -> Result<Poser, stagelet::Error> {
    stage.set_config(stage.config().background(Color::hex(BACKGROUND)));
    let cards = (0..COUNT).map(|card| cards::add(stage, card)).collect::<Result<Vec<_>, _>>()?;
    Ok(Box::new(move |stage, frame| {
        for (index, &card) in (0..).zip(&cards) {
            stage.edit(card).expect("no card is destroyed").set_position(corner(index, frame));
        }
    }))
}

fn main() -> Result<(), Box<dyn Error>> {
    let job = Job::from_args();
    let scene = job.scene;
    let screen = Screen::panel(scene.width, scene.height);
    let mut player = Player::new(Stage::growing(&art::PANEL), screen, |_| Ok(Puppets))?;
    let stage = player.stage_mut();
    let pose =
        if job.workload == WORKLOAD { add_cards(stage)? } else { add_sprites(stage, scene)? };
    let mut renderer = Renderer::<Rgba8>::new();
    let mut pixels = vec![0; 4 * (scene.width * scene.height) as usize];

    time_frames(|frame| {
        pose(stage, frame);
        renderer.invalidate_all();
        renderer
            .draw_framebuffer(stage, &mut pixels)
            .expect("the framebuffer is the screen's size");
    });
    job.save_picture(&pixels);
    Ok(())
}
