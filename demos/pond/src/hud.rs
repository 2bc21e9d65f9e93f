//! The score, the hearts and the time, pinned to the top of whatever screen there is.

use stagelet::{Ease, Error, Node, NodeId, Pin, Shape, Stage, Tween};

use crate::art;
use crate::round::{HEARTS, Round};
use crate::style::{CREAM, GOLD, SHADE, large_number, small_number};

const PURSE_SCALE: f32 = 0.75;

pub(crate) struct Hud {
    root: NodeId,
    /// The coin beside the score, which prizes fly to.
    pub(crate) purse: NodeId,
    score: NodeId,
    multiplier: NodeId,
    hearts: [NodeId; HEARTS as usize],
    time: NodeId,
}

impl Hud {
    pub(crate) fn new(stage: &mut Stage, layer: NodeId) -> Result<Self, Error> {
        let root = stage.add(layer, Node::group())?;
        let left = stage.add(root, Node::group().pin(Pin::TopLeft))?;
        let middle = stage.add(root, Node::group().pin(Pin::Top))?;
        let purse = Node::sprite(art::COIN[0]).centered().scale(PURSE_SCALE);
        let mut heart = |x| stage.add(middle, Node::sprite(art::HEART).centered().at(x, 62.0));
        let hearts = [heart(-72.0)?, heart(0.0)?, heart(72.0)?];
        let track = Shape::rounded_rect((276.0, 38.0), 19.0).fill(SHADE);
        stage.add(middle, Node::shape(track).centered().at(0.0, 128.0))?;
        Ok(Self {
            root,
            purse: stage.add(left, purse.at(62.0, 66.0))?,
            score: stage.add(left, large_number(CREAM).align(0.0, 0.5).at(110.0, 64.0))?,
            multiplier: stage.add(left, small_number(GOLD).align(0.0, 0.5).at(110.0, 122.0))?,
            hearts,
            time: stage.add(middle, Node::sprite(art::TIME).at(-130.0, 117.0))?,
        })
    }

    pub(crate) fn destroy(self, stage: &mut Stage) -> Result<(), Error> {
        stage.destroy(self.root)
    }

    pub(crate) fn show_tally(&self, stage: &mut Stage, round: &Round) -> Result<(), Error> {
        write!(stage.edit(self.score)?, "{}", round.score())?;
        write!(stage.edit(self.multiplier)?, "×{}", round.multiplier())?;
        stage.edit(self.multiplier)?.set_visible(round.multiplier() > 1);
        for (heart, number) in self.hearts.into_iter().zip(1..) {
            let image = if number <= round.hearts() { &art::HEART } else { &art::HEART_LOST };
            stage.edit(heart)?.set_image(image)?;
        }
        Ok(())
    }

    pub(crate) fn show_time(&self, stage: &mut Stage, round: &Round) -> Result<(), Error> {
        let full = art::TIME.size();
        let left = art::TIME.crop((0.0, 0.0, full.width * round.time_share(), full.height));
        stage.edit(self.time)?.set_image(left)?;
        Ok(())
    }

    pub(crate) fn bounce_purse(&self, stage: &mut Stage) -> Result<(), Error> {
        stage.edit(self.purse)?.set_scale(1.0);
        stage.animate(self.purse, Tween::scale(PURSE_SCALE).millis(200).ease(Ease::QUAD_OUT))?;
        Ok(())
    }
}
