//! Asks the stage and the reference the same questions.

use approx::assert_abs_diff_eq;
use stagelet::{NodeId, Pool, Stage};
use stagelet_tests::Outcome;

use super::referee::Referee;
use super::reference::wide;

/// In stage units.
pub(super) const TOLERANCE: f64 = 0.01;

impl Referee {
    pub(super) fn compare_queries(&mut self, stage: &mut Stage<'_>) -> Outcome {
        let nodes = &self.reference.nodes;
        let clips = nodes.values().filter(|node| node.has_clip_entry()).count();
        let layers = nodes.values().filter(|node| node.layer.is_some()).count();
        assert_eq!(
            [Pool::Nodes, Pool::Clips, Pool::Layers, Pool::Animations, Pool::Tweens]
                .map(|it| stage.usage(it).used),
            [nodes.len() + 1, clips, layers, self.animations.len(), self.slide_count()]
        );
        for (&id, plain) in nodes {
            assert_eq!(stage.node(id)?.parent(), plain.parent);
            assert_eq!(stage.node(id)?.last_child().as_ref(), plain.children.last());
            assert_eq!(Vec::from_iter(stage.children(id)?), plain.children);
        }
        // Only some, since a question may leave something cached that would hide a fault.
        for _ in 0..3 {
            let &id = self.rng.choice(self.reference.nodes.keys()).unwrap();
            self.compare_node(stage, id)?;
        }
        for _ in 0..self.rng.u8(..6) {
            let mut rng = self.rng.fork();
            let (root, spot) = (stage.root(), self.likely_spot(&mut rng));
            if let Some(hit) = self.reference.if_certain(|it| it.hit(root, wide(spot))) {
                assert_eq!(stage.hit_test(spot), hit, "at {spot:?}");
                self.tally.hits += u32::from(hit.is_some());
            }
        }
        Ok(())
    }

    fn compare_node(&self, stage: &mut Stage<'_>, id: NodeId) -> Outcome {
        assert_eq!(Vec::from_iter(stage.drawing_order(id)?), self.reference.drawing_order(id));
        for point in [(0.0, 0.0), (40.0, 0.0), (0.0, 40.0)] {
            let expected = self.reference.world(id) * wide(point);
            assert_abs_diff_eq!(
                wide(stage.to_stage(id, point)?).distance(expected),
                0.0,
                epsilon = TOLERANCE
            );
        }
        if let Some(kurbo::Rect { x0, y0, x1, y1 }) = self.reference.bounds(id) {
            let ours = stage.bounds(id)?;
            let edges = [ours.x, ours.y, ours.right(), ours.bottom()].map(f64::from);
            assert_abs_diff_eq!(edges[..], [x0, y0, x1, y1][..], epsilon = TOLERANCE);
        }
        Ok(())
    }
}
