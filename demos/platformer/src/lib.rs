//! A pixel-art platformer: a camera over a world of tiles, a fixed step, keys and touch buttons.

mod controls;
mod fox;
mod level;

/// The pictures that `build.rs` bakes.
pub mod art {
    include!(concat!(env!("OUT_DIR"), "/art.rs"));
}

use std::time::Duration;

use stagelet::{Color, Config, Ease, Error, Event, Game, Node, NodeId, Orientation, Pin, Point};
use stagelet::{Image, Insets, Rect, ScaleMode, Stage, Text, Tween};

pub use controls::Controls;
pub use fox::Fox;

/// The game.
#[derive(Debug)]
pub struct Platformer {
    /// The hero.
    pub fox: Fox,
    /// The buttons on the screen.
    pub controls: Controls,
    /// The node whose scroll rectangle is the camera.
    pub world: NodeId,
    /// The text that counts the coins.
    pub score: NodeId,
    /// Stands on the bottom edge of the stage.
    distance: NodeId,
    /// Each layer of the distance, and its share of the camera's speed.
    backdrop: Vec<(NodeId, f32)>,
    coins: Vec<NodeId>,
    total: usize,
}

impl Platformer {
    /// Builds the world, with the fox at its left end.
    pub fn new(stage: &mut Stage) -> Result<Self, Error> {
        let [distance, world, hud] = stage.layers(stage.root())?;
        let mut band = |image: Image, y, speed| {
            Ok((stage.add(distance, Node::tiled(image, image.size()).at(0.0, y))?, speed))
        };
        let backdrop = vec![
            band(art::CLOUDS, -166.0, 0.1)?,
            band(art::PEAKS, -120.0, 0.2)?,
            band(art::HILLS, -72.0, 0.4)?,
        ];

        let coins = level::build(stage, world)?;
        let fox = Fox::new(stage, world)?;

        let icon = stage.add(hud, Node::sprite(art::COIN[0]).pin(Pin::TopLeft).at(6.0, 6.0))?;
        let digits = Text::with_font(&art::DIGITS, "").color(Color::hex(0x2b2140));
        let score = stage.add(icon, Node::text(digits).at(14.0, 0.0))?;
        let controls = Controls::new(stage, hud)?;

        let game =
            Self { fox, controls, world, score, distance, backdrop, total: coins.len(), coins };
        game.show_score(stage)?;
        game.follow(stage)?;
        Ok(game)
    }

    fn show_score(&self, stage: &mut Stage) -> Result<(), Error> {
        write!(stage.edit(self.score)?, "{}/{}", self.total - self.coins.len(), self.total)
    }

    fn collect(&mut self, stage: &mut Stage) -> Result<(), Error> {
        let reach = self.fox.body().inset(Insets::uniform(-4.0));
        let is_touched =
            |coin: &NodeId| stage.node(*coin).is_ok_and(|coin| reach.contains(coin.position()));
        let Some(index) = self.coins.iter().position(is_touched) else { return Ok(()) };

        let rise = Tween::y(-20.0).relative().millis(300).ease(Ease::QUAD_OUT);
        let fade = Tween::alpha(0.0).delay(150).millis(150);
        let flight = stage.animate(self.coins.swap_remove(index), rise.with(fade))?;
        stage.destroy_when_finished(flight);
        self.show_score(stage)
    }

    /// The stage draws between units if asked to, so round to keep all the art on one grid.
    fn follow(&self, stage: &mut Stage) -> Result<(), Error> {
        // A web page may choose another scale mode, so the view need not have the design's size.
        let (fox, world, view) = (self.fox.body().center().round(), level::size(), stage.size());
        // One that is taller than the world gains sky at the top.
        let corner = Point::new(
            (fox.x - view.width / 2.0).round().min(world.width - view.width).max(0.0),
            (fox.y - view.height / 2.0).round().max(0.0).min(world.height - view.height),
        );
        stage.edit(self.world)?.set_scroll_rect(Some(Rect::from(view).translate(corner)))?;
        stage.edit(self.distance)?.set_y(view.height);
        for &(band, speed) in &self.backdrop {
            let size = (view.width, stage.node(band)?.size().height);
            stage
                .edit(band)?
                .set_size(size)?
                .set_tile_offset((-(corner.x * speed).round(), 0.0))?;
        }
        Ok(())
    }
}

impl Game for Platformer {
    const CONFIG: Config = Config::new(320, 180)
        .scale_mode(ScaleMode::PixelPerfect)
        .orientation(Orientation::Landscape)
        .background(Color::hex(0xb8e2ff))
        .letterbox(Color::hex(0x2b2140))
        .fixed_step(Duration::from_micros(8_333));

    fn fixed_update(&mut self, stage: &mut Stage, step: Duration) -> Result<(), Error> {
        self.fox.step(self.controls.read(stage)?, step.as_secs_f32());
        self.collect(stage)
    }

    fn update(&mut self, stage: &mut Stage, _: Duration) -> Result<(), Error> {
        self.fox.show(stage)?;
        self.follow(stage)
    }

    fn event(&mut self, _: &mut Stage, event: &mut Event) -> Result<(), Error> {
        self.controls.event(event);
        Ok(())
    }
}
