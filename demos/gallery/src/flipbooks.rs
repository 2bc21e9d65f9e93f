use pond::art;
use stagelet::art::Direction;
use stagelet::{AnimationId, Config, Error, Event, Game, Node, NodeId, Play, Stage};

use crate::style::{CONFIG, caption, label};

/// Frame animation: directions, labels, and what to do when one ends.
pub struct Flipbooks {
    frog: NodeId,
    snap: Option<AnimationId>,
}

impl Flipbooks {
    /// The coins are a grid of frames, and the frog an Aseprite sheet whose tags are labels.
    pub fn new(stage: &mut Stage) -> Result<Self, Error> {
        let root = stage.root();
        let ways = [
            (Direction::Forward, "forward"),
            (Direction::Reverse, "reverse"),
            (Direction::PingPong, "ping-pong"),
        ];
        for ((direction, name), y) in ways.into_iter().zip([140.0, 270.0, 400.0]) {
            let coin = stage.add(root, Node::sprite(art::COIN[0]).centered().at(130.0, y))?;
            stage.play(coin, Play::new(&art::COIN_FRAMES).direction(direction))?;
            stage.add(root, label(name).align(0.0, 0.5).at(200.0, y))?;
        }
        let frog = stage
            .add(root, Node::sprite(art::frog::SIT).centered().at(550.0, 270.0).interactive())?;
        stage.play(frog, Play::new(&art::FROG).label("idle"))?;
        caption(stage, "Tap the frog")?;
        Ok(Self { frog, snap: None })
    }
}

impl Game for Flipbooks {
    const CONFIG: Config = CONFIG;

    fn event(&mut self, stage: &mut Stage, event: &mut Event) -> Result<(), Error> {
        if event.is_tap_on(self.frog) {
            self.snap = Some(stage.play(self.frog, Play::new(&art::FROG).label("snap").times(1))?);
        } else if self.snap.is_some_and(|snap| event.is_end_of(snap)) {
            stage.play(self.frog, Play::new(&art::FROG).label("idle"))?;
        }
        Ok(())
    }
}
