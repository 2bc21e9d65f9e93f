//! The game of the model test. It makes each edit twice, and judges every event that it hears.

use std::collections::{BTreeMap, HashMap};

use fastrand::Rng;
use stagelet::{AnimationId, Config, Event, EventKind, Game, NodeId, Point, Pointer, PointerId};
use stagelet::{Rect, Stage};
use stagelet_tests::Outcome;

use super::animations::Expected;
use super::reference::{Reference, wide};
use stagelet_tests::Retained;

pub(super) enum Order {
    Edit,
    Query,
    Draw,
}

pub(super) struct Press {
    target: NodeId,
    pub(super) position: Point,
}

/// How often the rarer things were really judged.
#[derive(Debug, Default)]
pub(super) struct Tally {
    pub(super) hits: u32,
    pub(super) pixels: u32,
    pub(super) endings: u32,
    pub(super) refusals: u32,
    pub(super) layers: u32,
}

impl Tally {
    pub(super) fn assert_varied(&self) {
        let Self { hits, pixels, endings, refusals, .. } = *self;
        assert!(hits > 0 && pixels > 0 && endings > 0 && refusals > 0, "{self:?}");
    }
}

pub(super) struct Referee {
    pub(super) rng: Rng,
    pub(super) reference: Reference,
    /// A few of the nodes that have been destroyed.
    pub(super) stale: Vec<NodeId>,
    pub(super) animations: BTreeMap<AnimationId, Expected>,
    pub(super) presses: HashMap<PointerId, Press>,
    pub(super) retained: Retained,
    pub(super) tally: Tally,
    /// The pressed node whose tap, if `true`, or release outside must come next.
    verdict: Option<(NodeId, bool)>,
}

impl Game<Order> for Referee {
    const CONFIG: Config = Config::new(400, 300);

    fn message(&mut self, stage: &mut Stage<'_>, order: Order) -> Outcome {
        self.catch_up(stage);
        assert_eq!(self.verdict, None, "a release had no verdict");
        self.assert_nothing_overdue(stage);
        match order {
            Order::Edit => self.edit(stage),
            Order::Query => self.compare_queries(stage)?,
            Order::Draw => self.compare_pictures(stage),
        }
        Ok(())
    }

    fn event(&mut self, stage: &mut Stage<'_>, event: &mut Event) -> Outcome {
        self.catch_up(stage);
        assert!(self.reference.nodes.contains_key(&event.target()), "{event:?}");
        self.judge(stage, event);
        if self.rng.u8(..3) == 0 {
            self.edit_from_handler(stage, event.target());
        }
        // A node that has been destroyed hears no verdict.
        self.verdict.take_if(|(pressed, _)| !self.reference.nodes.contains_key(pressed));
        Ok(())
    }
}

impl Referee {
    pub(super) fn new(stage: &Stage<'_>, rng: Rng) -> Self {
        Self {
            rng,
            reference: Reference::new(stage.root()),
            stale: Vec::new(),
            animations: BTreeMap::new(),
            presses: HashMap::new(),
            retained: Retained::default(),
            tally: Tally::default(),
            verdict: None,
        }
    }

    /// A point of the stage in or near some node.
    pub(super) fn likely_spot(&self, rng: &mut Rng) -> Point {
        let &node = rng.choice(self.reference.nodes.keys()).unwrap();
        let local = kurbo::Point::new(rng.f64() * 70.0 - 5.0, rng.f64() * 70.0 - 5.0);
        let spot = self.reference.world(node) * local;
        Point::new(spot.x as f32, spot.y as f32)
    }

    fn catch_up(&mut self, stage: &Stage<'_>) {
        self.reference.safe_area = stage.viewport().safe_area();
        self.run_tweens(stage.time());
    }

    fn judge(&mut self, stage: &Stage<'_>, event: &Event) {
        let (target, verdict) = (event.target(), self.verdict.take());
        match event.kind() {
            EventKind::Tap(_) => return assert_eq!(verdict, Some((target, true))),
            EventKind::ReleaseOutside(_) => return assert_eq!(verdict, Some((target, false))),
            EventKind::PointerDown(pointer @ Pointer { id, position, .. }) => {
                self.judge_target(stage, pointer, target);
                assert!(self.presses.insert(id, Press { target, position }).is_none());
            }
            EventKind::PointerMove(pointer) => {
                self.judge_target(stage, pointer, target);
                assert!(self.presses.contains_key(&pointer.id));
            }
            EventKind::PointerUp(pointer) => {
                self.judge_target(stage, pointer, target);
                let pressed = self.presses.remove(&pointer.id).unwrap().target;
                self.verdict = Some((pressed, pressed == target));
            }
            EventKind::PointerCancel(pointer) => {
                let pressed = self.presses.remove(&pointer.id).unwrap().target;
                let lives = self.reference.nodes.contains_key(&pressed);
                assert_eq!(target, if lives { pressed } else { stage.root() });
            }
            EventKind::Finished(id) | EventKind::Timer(id) => self.judge_ending(stage, id, target),
            _ => {}
        }
        assert_eq!(verdict, None, "{event:?} came before a verdict");
    }

    fn judge_target(&self, stage: &Stage<'_>, pointer: Pointer, target: NodeId) {
        let (root, on_stage) = (stage.root(), Rect::from(stage.size()).contains(pointer.position));
        if let Some(hit) = self.reference.if_certain(|it| it.hit(root, wide(pointer.position))) {
            assert_eq!(target, hit.filter(|_| on_stage).unwrap_or(root), "{pointer:?}");
        }
    }
}
