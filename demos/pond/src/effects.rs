//! Things that show for a moment and then remove themselves. The rules never depend on them.

use stagelet::{Angle, AnimationId, Color, Ease, Error, Event, EventKind, Image, Node, NodeId};
use stagelet::{Play, Point, Quadratic, Stage, Tween};
use stagelet_text::Format;
use stagelet_world::{Emitter, Particles};

use crate::art;
use crate::frog::REACH_MILLIS;
use crate::round::Prize;
use crate::strings::{Label, Language, Message, Translator};
use crate::style::{CREAM, HEADING_SIZE, large_number};

static SPARKLE: [Image; 1] = [art::SPARKLE];
static SPARKLES: Emitter = Emitter::burst(10)
    .life(0.3, 0.55)
    .within_ring(30.0, 50.0)
    .outwards()
    .direction(Angle::ZERO, Angle::degrees(30.0))
    .speed(180.0, 420.0)
    .drag(4.0)
    .frames(&SPARKLE)
    .scale(1.2, 0.2);
pub(crate) static CONFETTI: Emitter = Emitter::CONFETTI
    .count(40)
    .life(1.2, 1.8)
    .speed(400.0, 1300.0)
    .gravity(0.0, 500.0)
    .scale(13.0, 13.0);

/// Any more are left out, so that no drumming of fingers can fill the storage.
const MOST_AT_ONCE: usize = 10;
/// The tag of a prize on its way to the HUD.
const FLYING: u32 = 1;

pub(crate) struct Effects {
    water: NodeId,
    air: NodeId,
}

impl Effects {
    pub(crate) fn new(water: NodeId, air: NodeId) -> Self {
        Self { water, air }
    }

    /// Rings on the water under something at `at`.
    pub(crate) fn ripple(&self, stage: &mut Stage, at: Point) -> Result<(), Error> {
        let rings = Node::sprite(art::RIPPLE[0]).centered().at(at.x, at.y + 46.0);
        let spread = Play::new(&art::RIPPLE_FRAMES).times(1);
        self.show(stage, self.water, rings, |stage, rings| stage.play(rings, spread))
    }

    /// The points for a catch at `at`, in a burst of sparkles.
    pub(crate) fn reward(&self, stage: &mut Stage, at: Point, points: u32) -> Result<(), Error> {
        let below = at + Point::new(0.0, 20.0);
        self.show(stage, self.air, large_number(CREAM).position(below), |stage, number| {
            write!(stage.edit(number)?, "+{points}")?;
            drift(stage, number, below)
        })?;
        if self.has_room(stage)? {
            Particles::add(stage, self.water, &SPARKLES, at)?;
        }
        Ok(())
    }

    /// Words that drift up and fade.
    pub(crate) fn shout(
        &self,
        stage: &mut Stage,
        at: Point,
        color: Color,
        words: Message,
        language: Language,
    ) -> Result<(), Error> {
        self.show(stage, self.air, Label::node().centered().position(at), |stage, label| {
            let format = Format::new(HEADING_SIZE).color(color);
            Translator::new(language).show(stage, label, words, format)?;
            drift(stage, label, at)
        })
    }

    /// A prize that the tongue flicks in an arc from `from` to the node `goal`.
    pub(crate) fn fly(
        &self,
        stage: &mut Stage,
        prize: Prize,
        from: Point,
        goal: NodeId,
    ) -> Result<(), Error> {
        let to = stage.to_local(self.air, stage.bounds(goal)?.center())?;
        let arc = Quadratic::new(from, (from.x + 220.0, to.y + 60.0), to);
        let flight = Tween::along(arc).millis(520).ease(Ease::QUAD_IN_OUT).delay(REACH_MILLIS);
        let shrink = Tween::scale(0.7).millis(200).delay(400);
        let sprite = Node::sprite(prize.image()).centered().position(from).z_index(1).tag(FLYING);
        self.show(stage, self.air, sprite, |stage, sprite| {
            stage.animate(sprite, flight.with(shrink))
        })
    }

    /// Whether `event` says that a flying prize has arrived.
    pub(crate) fn is_landing(stage: &Stage, event: &Event) -> bool {
        matches!(event.kind(), EventKind::Finished(_))
            && stage.node(event.target()).is_ok_and(|node| node.tag() == FLYING)
    }

    pub(crate) fn clear(&self, stage: &mut Stage) -> Result<(), Error> {
        stage.destroy_children(self.water)?;
        stage.destroy_children(self.air)
    }

    /// Shows `node` for as long as the animation that `start` gives it, if there is room.
    fn show(
        &self,
        stage: &mut Stage,
        layer: NodeId,
        node: Node,
        start: impl FnOnce(&mut Stage, NodeId) -> Result<AnimationId, Error>,
    ) -> Result<(), Error> {
        if self.has_room(stage)? {
            let node = stage.add(layer, node)?;
            let animation = start(stage, node)?;
            stage.destroy_when_finished(animation);
        }
        Ok(())
    }

    fn has_room(&self, stage: &Stage) -> Result<bool, Error> {
        Ok(stage.children(self.water)?.count() + stage.children(self.air)?.count() < MOST_AT_ONCE)
    }
}

fn drift(stage: &mut Stage, node: NodeId, start: Point) -> Result<AnimationId, Error> {
    let rise = Tween::y(start.y - 50.0).millis(800).ease(Ease::QUAD_OUT);
    stage.animate(node, rise.with(Tween::alpha(0.0).millis(250).delay(550)))
}
