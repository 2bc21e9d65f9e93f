use std::time::Duration;

use pond::art;
use stagelet::{Angle, Config, Error, Event, EventKind, Game, Node, NodeId, Pin, Point, Stage};

use crate::style::{CONFIG, DEEP, label};

const BATCH: usize = 2000;

/// Thousands of sprites that the game moves itself, and a count of the frames.
pub struct Swarm {
    layer: NodeId,
    coins: Vec<NodeId>,
    counter: NodeId,
    frames: u32,
    counted_for: Duration,
}

impl Swarm {
    /// Starts with one batch of coins.
    pub fn new(stage: &mut Stage) -> Result<Self, Error> {
        let [layer, hud] = stage.layers(stage.root())?;
        let banner =
            stage.add(hud, Node::rect((800.0, 48.0), DEEP).pin(Pin::Top).align(0.5, 0.0))?;
        let counter = stage.add(banner, label("Tap for more").at(400.0, 24.0))?;
        let mut game =
            Self { layer, coins: Vec::new(), counter, frames: 0, counted_for: Duration::ZERO };
        game.add_coins(stage)?;
        Ok(game)
    }

    fn add_coins(&mut self, stage: &mut Stage) -> Result<(), Error> {
        for _ in 0..BATCH {
            self.coins
                .push(stage.add(self.layer, Node::sprite(art::COIN[0]).centered().scale(0.16))?);
        }
        Ok(())
    }

    fn count_frame(&mut self, stage: &mut Stage, elapsed: Duration) -> Result<(), Error> {
        self.frames += 1;
        self.counted_for += elapsed;
        if self.counted_for >= Duration::from_millis(500) {
            let (coins, rate) =
                (self.coins.len(), self.frames as f32 / self.counted_for.as_secs_f32());
            write!(
                stage.edit(self.counter)?,
                "{coins} sprites, {rate:.0} frames a second. Tap for more"
            )?;
            (self.frames, self.counted_for) = (0, Duration::ZERO);
        }
        Ok(())
    }
}

impl Game for Swarm {
    const CONFIG: Config = CONFIG.continuous(true);

    fn update(&mut self, stage: &mut Stage, elapsed: Duration) -> Result<(), Error> {
        let (seconds, count) = (stage.time().as_secs_f32(), self.coins.len() as f32);
        // A sunflower's spiral, whose middle turns the fastest.
        for (index, &coin) in self.coins.iter().enumerate() {
            let reach = (index as f32 / count).sqrt();
            let angle = Angle::degrees(index as f32 * 137.508 + seconds * 30.0 / (reach + 0.2));
            let (sin, cos) = angle.sin_cos();
            stage
                .edit(coin)?
                .set_position(Point::new(400.0, 270.0) + Point::new(cos, sin) * (reach * 470.0))
                .set_rotation(angle);
        }
        self.count_frame(stage, elapsed)
    }

    fn event(&mut self, stage: &mut Stage, event: &mut Event) -> Result<(), Error> {
        match event.kind() {
            EventKind::Tap(_) => self.add_coins(stage),
            _ => Ok(()),
        }
    }
}
