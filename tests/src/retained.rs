use std::collections::{BTreeMap, BTreeSet};
use std::mem::{replace, take};

use stagelet::backend::{Changes, Painter, Quad, Scene, Tracker};
use stagelet::{PixelRect, Stage};

use crate::{Painted, Paints};

/// A backend that hears only of changes.
#[derive(Default)]
pub struct Retained {
    incoming: Paints,
    nodes: BTreeMap<usize, (PixelRect, Vec<Painted>)>,
    order: Vec<usize>,
    /// The boxes that this refresh has told of, and those of the quads that it has replaced.
    damage: Vec<PixelRect>,
    vacated: Vec<PixelRect>,
    /// On a stage that has layers, a tracker may be told of larger boxes than were painted.
    pub has_layers: bool,
    /// Looks for trails even when everything is to be painted again. A resize would leave some.
    pub always_checks_trails: bool,
}

impl Painter for Retained {
    fn quad(&mut self, quad: &Quad<'_>) {
        self.incoming.quad(quad);
    }
}

impl Tracker for Retained {
    fn changed(&mut self, key: usize, before: PixelRect, after: PixelRect) {
        let quads = take(&mut self.incoming.0);
        let bounds = quads.iter().map(|quad| quad.bounds).fold(PixelRect::EMPTY, PixelRect::union);
        let old_bounds = self.nodes.remove(&key).unwrap_or_default().0;
        assert!(self.stands_for(after, bounds), "{bounds:?} was told as {after:?}");
        assert!(self.has_layers || before == old_bounds, "{before:?} was {old_bounds:?}");
        self.damage.extend([before, after]);
        self.vacated.push(old_bounds);
        if !quads.is_empty() {
            self.nodes.insert(key, (bounds, quads));
        }
    }
}

impl Retained {
    fn stands_for(&self, told: PixelRect, painted: PixelRect) -> bool {
        told == painted || (self.has_layers && (painted.is_empty() || told.contains(painted)))
    }

    /// Gives the quads of the whole scene, having checked that it kept the same.
    #[track_caller]
    pub fn refresh(&mut self, stage: &mut Stage<'_>) -> Vec<Painted> {
        let changes = Changes::of(stage);
        let unchanged = changes.is_empty().then(|| self.nodes.clone());
        let scene = Scene::refresh(stage, self);
        assert!(unchanged.is_none_or(|nodes| nodes == self.nodes));
        let damage = take(&mut self.damage);
        let checks_trails = self.always_checks_trails || !changes.is_everything();
        for old in self.vacated.drain(..).filter(|old| !old.is_empty() && checks_trails) {
            assert!(damage.iter().any(|told| told.contains(old)), "a trail is left at {old:?}");
        }

        let (mut all, mut order) = (Paints::default(), Vec::new());
        for item in scene.items(scene.viewport().screen_pixels()) {
            let start = all.0.len();
            item.paint(&mut all);
            if self.has_layers && all.0.len() == start {
                continue;
            }
            let (bounds, quads) = &self.nodes[&item.key()];
            assert_eq!(*quads, all.0[start..]);
            assert!(self.stands_for(item.bounds(), *bounds), "{:?} for {bounds:?}", item.bounds());
            order.push(item.key());
        }
        assert_eq!(order.len(), self.nodes.len(), "something that has gone was kept");

        let earlier = replace(&mut self.order, order);
        let in_both = |one: &[usize], other: &[usize]| {
            let other = BTreeSet::from_iter(other);
            Vec::from_iter(one.iter().copied().filter(|key| other.contains(key)))
        };
        let is_in_order = in_both(&earlier, &self.order) == in_both(&self.order, &earlier);
        assert!(is_in_order || (changes.is_reordered() && !changes.keeps_order()));
        all.0
    }
}
