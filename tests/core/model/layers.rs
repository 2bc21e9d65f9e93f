//! One random change to a node's layer, made to the stage and to the reference.

use stagelet::{Error, Node, NodeId, Pool, Shape, Stage};
use stagelet_tests::Outcome;

use super::edits::{has_room, judged, mostly};
use super::referee::Referee;
use super::reference::Layer;

impl Referee {
    pub(super) fn set_layer(&mut self, stage: &mut Stage<'_>, node: NodeId) -> Outcome {
        let plain = &self.reference.nodes[&node];
        let (before, has_clip_entry) =
            (plain.layer.unwrap_or(Layer::PLAIN), plain.has_clip_entry());
        let mask = (self.rng.u8(1..127).into(), self.rng.u8(1..127).into());
        let layer = match self.rng.u8(..4) {
            0 => {
                stage.edit(node)?.remove_layer();
                self.reference.edit(node).layer = None;
                return Ok(());
            }
            1 => Layer { mask: self.rng.bool().then_some(mask), ..before },
            _ => Layer { opacity: mostly(&mut self.rng, 0.5, &[0.0, 0.8, 1.0]), ..before },
        };
        let is_new = plain.layer.is_none() && layer != before;
        let depth = self.reference.layers_from(node) + self.reference.layers_below(node);
        let reasons = [
            (is_new && !has_room(stage, Pool::Layers), Error::Full(Pool::Layers)),
            (is_new && !has_clip_entry && !has_room(stage, Pool::Clips), Error::Full(Pool::Clips)),
            (is_new && depth >= Node::MAX_LAYER_DEPTH, Error::LayersTooDeep),
        ];
        let shape = layer.mask.map(|size| Shape::rounded_rect(size, 0.0));
        let mut edited = stage.edit(node)?;
        judged(edited.set_opacity(layer.opacity).and_then(|it| it.set_mask(shape)), &reasons)?;
        if layer != before {
            self.reference.edit(node).layer = Some(layer);
            self.tally.layers += 1;
        }
        Ok(())
    }
}
