//! One random edit of the tree, made to the stage and to the reference.

use fastrand::Rng;
use stagelet::{Color, Error, Node, NodeId, Pool, Stage};
use stagelet_tests::Outcome;

use super::referee::Referee;
use super::reference::Plain;
use crate::art::SQUARE;

/// Growing storage is kept to about this many nodes.
const CROWD: usize = 40;

pub(super) fn has_room(stage: &Stage<'_>, pool: Pool) -> bool {
    let usage = stage.usage(pool);
    usage.capacity != Some(usage.used)
}

/// Checks that the stage refused for the first of `reasons` that holds, or else did not refuse.
#[track_caller]
pub(super) fn judged<T>(outcome: Result<T, Error>, reasons: &[(bool, Error)]) -> Result<T, Error> {
    let expected = reasons.iter().find(|(holds, _)| *holds).map(|(_, error)| error);
    assert_eq!(outcome.as_ref().err(), expected);
    outcome
}

/// Mostly `usual`, and sometimes one of `others`.
pub(super) fn mostly<T: Copy>(rng: &mut Rng, usual: T, others: &[T]) -> T {
    if rng.u8(..3) == 0 { *rng.choice(others).unwrap() } else { usual }
}

pub(super) fn any_size(rng: &mut Rng) -> (f32, f32) {
    (rng.i8(-2..=64).into(), rng.i8(0..=64).into())
}

pub(super) fn any_position(rng: &mut Rng) -> (f32, f32) {
    (rng.f32() * 160.0 - 30.0, rng.i8(-30..120).into())
}

impl Referee {
    pub(super) fn edit(&mut self, stage: &mut Stage<'_>) {
        let node = self.any_node();
        self.edit_node(stage, node);
    }

    pub(super) fn edit_from_handler(&mut self, stage: &mut Stage<'_>, target: NodeId) {
        match self.rng.u8(..8) {
            0 => _ = self.destroy(stage, target),
            1..4 => self.edit_node(stage, target),
            _ => self.edit(stage),
        }
    }

    fn any_node(&mut self) -> NodeId {
        *self.rng.choice(self.reference.nodes.keys()).unwrap()
    }

    fn edit_node(&mut self, stage: &mut Stage<'_>, node: NodeId) {
        let crowded = self.reference.nodes.len() > CROWD;
        let outcome = match self.rng.u8(..100) {
            ..22 if !crowded => self.add(stage, node),
            ..25 => self.destroy(stage, node),
            25..33 => self.reparent(stage, node),
            33..37 => self.reorder(stage, node),
            37 => self.detach(stage, node),
            38..40 => self.use_stale(stage, node),
            40..50 if node != stage.root() => self.start_slide(stage, node),
            40..53 => self.start_timer(stage),
            53..55 => {
                self.cancel_one(stage);
                Ok(())
            }
            // Left alone, so that most of the tree shows for most of the time.
            _ if node == stage.root() => Ok(()),
            55..62 => self.set_clip(stage, node),
            62..68 if self.retained.has_layers => self.set_layer(stage, node),
            _ => self.set_property(stage, node),
        };
        self.tally.refusals += u32::from(outcome.is_err());
    }

    fn add(&mut self, stage: &mut Stage<'_>, parent: NodeId) -> Outcome {
        let parent = mostly(&mut self.rng, parent, &[stage.root()]);
        let size = any_size(&mut self.rng);
        let (node, size) = match self.rng.u8(..5) {
            0 => (Node::group(), None),
            1..3 => (Node::rect(size, Color::WHITE), Some(size)),
            _ => (Node::sprite(SQUARE.crop((0.0, 0.0, size.0, size.1))), Some(size)),
        };
        // A run of sprites that look alike is refreshed in a way of its own.
        let copies = if self.rng.u8(..12) == 0 { 6 } else { 1 };
        (0..copies).try_for_each(|_| self.insert(stage, parent, node, size))
    }

    fn insert(
        &mut self,
        stage: &mut Stage<'_>,
        parent: NodeId,
        node: Node,
        size: Option<(f32, f32)>,
    ) -> Outcome {
        let position = any_position(&mut self.rng);
        let (interactive, z_index) = (self.rng.bool(), mostly(&mut self.rng, 0, &[-1, 1]));
        let node = if interactive { node.interactive() } else { node };
        let count = self.reference.nodes[&parent].children.len();
        let (index, full) = (self.rng.usize(..count + 2), !has_room(stage, Pool::Nodes));

        let added = stage.insert(parent, index, node.position(position).z_index(z_index));
        let reasons = [(index > count, Error::IndexOutOfRange), (full, Error::Full(Pool::Nodes))];
        let id = judged(added, &reasons)?;
        let plain = Plain { position, interactive, z_index, ..Plain::new(size) };
        assert!(!self.stale.contains(&id) && self.reference.nodes.insert(id, plain).is_none());
        self.reference.attach(id, parent, Some(index));
        Ok(())
    }

    fn destroy(&mut self, stage: &mut Stage<'_>, node: NodeId) -> Outcome {
        judged(stage.destroy(node), &[(node == stage.root(), Error::Root)])?;
        for gone in self.reference.subtree(node) {
            self.forget_slides_of(gone);
            self.stale.insert(0, gone);
        }
        self.stale.truncate(CROWD);
        self.reference.destroy(node);
        Ok(())
    }

    fn reparent(&mut self, stage: &mut Stage<'_>, node: NodeId) -> Outcome {
        let anywhere = self.any_node();
        let parent = mostly(&mut self.rng, anywhere, &[stage.root()]);
        let cycle = self.reference.ancestry(parent).any(|above| above == node);
        let depth = self.reference.layers_from(parent) + self.reference.layers_below(node);
        let reasons = [
            (node == stage.root(), Error::Root),
            (cycle, Error::Cycle),
            (depth > Node::MAX_LAYER_DEPTH, Error::LayersTooDeep),
        ];
        judged(stage.reparent(node, parent), &reasons)?;
        self.reference.attach(node, parent, None);
        Ok(())
    }

    fn reorder(&mut self, stage: &mut Stage<'_>, node: NodeId) -> Outcome {
        let parent = self.reference.nodes[&node].parent;
        let count = parent.map_or(1, |parent| self.reference.nodes[&parent].children.len());
        let index = self.rng.usize(..=count);
        let reasons =
            [(node == stage.root(), Error::Root), (index == count, Error::IndexOutOfRange)];
        judged(stage.reorder(node, index), &reasons)?;
        if let Some(parent) = parent {
            self.reference.attach(node, parent, Some(index));
        }
        Ok(())
    }

    fn detach(&mut self, stage: &mut Stage<'_>, node: NodeId) -> Outcome {
        judged(stage.detach(node), &[(node == stage.root(), Error::Root)])?;
        self.reference.detach(node);
        Ok(())
    }

    fn use_stale(&mut self, stage: &mut Stage<'_>, live: NodeId) -> Outcome {
        let Some(&stale) = self.rng.choice(&self.stale) else { return Ok(()) };
        let outcome = match self.rng.u8(..4) {
            0 => stage.destroy(stale),
            1 => stage.reparent(live, stale),
            2 => stage.add(stale, Node::group()).map(drop),
            _ => stage.edit(stale).map(drop),
        };
        judged(outcome, &[(true, Error::StaleNode)])
    }
}
