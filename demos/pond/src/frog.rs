//! The frog and its tongue.

use stagelet::{AnimationId, Ease, Error, Event, Node, NodeId, Point, Shape, Stage, Tween};

use crate::art;
use crate::style::{BERRY, PINK};

/// Where the tongue starts.
pub(crate) const MOUTH: Point = Point::new(0.0, 432.0);
/// How long the tongue takes to get anywhere.
pub(crate) const REACH_MILLIS: u32 = 80;
/// Shorter than the frog reels for, after which it gives up its layer.
const FLASH_MILLIS: u32 = 300;
const TONGUE_WIDTH: f32 = 26.0;

pub(crate) struct Frog {
    body: NodeId,
    tongue: NodeId,
    /// What it is doing, if that is more than sitting.
    act: Option<AnimationId>,
    is_stung: bool,
}

impl Frog {
    pub(crate) fn new(stage: &mut Stage, layer: NodeId) -> Result<Self, Error> {
        let body = stage.add(layer, Node::sprite(art::frog::SIT).centered().at(0.0, 420.0))?;
        stage.play(body, &art::frog::IDLE)?;
        let shape = Shape::rounded_rect((TONGUE_WIDTH, TONGUE_WIDTH), TONGUE_WIDTH / 2.0);
        let tongue = Node::shape(shape.fill(PINK).stroke(5.0, BERRY)).position(MOUTH);
        let tongue = tongue.anchor(TONGUE_WIDTH / 2.0, TONGUE_WIDTH / 2.0).visible(false);
        Ok(Self { body, tongue: stage.add(layer, tongue)?, act: None, is_stung: false })
    }

    /// A stung frog can't snap until it has recovered.
    pub(crate) fn is_stung(&self) -> bool {
        self.is_stung
    }

    pub(crate) fn snap(&mut self, stage: &mut Stage, target: Point) -> Result<(), Error> {
        self.act = Some(stage.play(self.body, &art::frog::SNAP)?);
        self.lash_out(stage, target)
    }

    pub(crate) fn get_stung(&mut self, stage: &mut Stage, wasp: Point) -> Result<(), Error> {
        self.act = Some(stage.play(self.body, &art::frog::STUNG)?);
        self.is_stung = true;
        stage.edit(self.body)?.set_flash(0.9)?;
        stage.animate(self.body, Tween::flash(0.0).millis(FLASH_MILLIS))?;
        self.lash_out(stage, wasp)
    }

    pub(crate) fn event(&mut self, stage: &mut Stage, event: &Event) -> Result<(), Error> {
        if self.act.take_if(|act| event.is_end_of(*act)).is_some() {
            self.is_stung = false;
            stage.edit(self.body)?.remove_layer();
            stage.play(self.body, &art::frog::IDLE)?;
        }
        Ok(())
    }

    fn lash_out(&self, stage: &mut Stage, target: Point) -> Result<(), Error> {
        let reach = target - MOUTH;
        stage.edit(self.tongue)?.set_rotation(reach.angle()).set_visible(true);
        let out = Tween::size((reach.length() + TONGUE_WIDTH, TONGUE_WIDTH)).millis(REACH_MILLIS);
        let back = Tween::size((TONGUE_WIDTH, TONGUE_WIDTH)).millis(120).ease(Ease::QUAD_IN);
        stage.animate(
            self.tongue,
            out.ease(Ease::QUAD_OUT).then(back).then(Tween::visible(false)),
        )?;
        Ok(())
    }
}
