use super::builder::{Target, Tween};
use super::cycle::Cycle;
use super::property::{Property, Value};
use super::route::{ROUTES, Segment};
use crate::animation::Micros;
use crate::ease::Ease;
use crate::scene::NodeViewMut;
use crate::store::Link;

#[derive(Clone, Copy, Default)]
pub(super) struct Neighbours {
    pub(super) previous: Option<Link>,
    pub(super) next: Option<Link>,
}

/// One tween, or one segment of a route, placed on its animation's timeline.
pub(crate) struct Track {
    pub(crate) animation: Link,
    pub(super) node: Link,
    pub(super) in_animation: Neighbours,
    /// From the newest to the oldest, so those of one animation lie together.
    pub(super) on_node: Neighbours,
    pub(super) property: &'static Property,
    pub(super) target: Target,
    pub(super) relative: bool,
    /// The property's value when the track first started.
    pub(super) from: Option<Value>,
    pub(super) start: Micros,
    /// The duration of one iteration.
    pub(super) length: Micros,
    pub(super) cycle: Cycle,
    pub(super) ease: Ease,
}

impl Track {
    pub(super) fn new(
        animation: Link,
        node: Link,
        start: Micros,
        tween: &Tween<'_>,
        target: Target,
    ) -> Self {
        let Tween { property, relative, length, cycle, ease, .. } = *tween;
        Self {
            animation,
            node,
            in_animation: Neighbours::default(),
            on_node: Neighbours::default(),
            property,
            target,
            relative,
            from: None,
            start,
            length,
            cycle,
            ease,
        }
    }

    pub(crate) fn next_on_node(&self) -> Option<Link> {
        self.on_node.next
    }

    pub(super) fn end(&self) -> Micros {
        self.start.saturating_add(self.cycle.total(self.length))
    }

    /// Whether it has the same start value as the track before it, as a route's later segments do.
    pub(super) fn shares_its_start(&self) -> bool {
        matches!(self.target, Target::Along(Segment { is_first: false, .. }))
    }

    /// Writes the value at `time` to the node, unless it is not finite.
    pub(super) fn write(&self, node: &mut NodeViewMut<'_>, time: Micros) {
        let value = self
            .from
            .and_then(|from| if time < self.start { Some(from) } else { self.value(from, time) });
        if let Some(value) = value.filter(|value| value.iter().all(|number| number.is_finite())) {
            (self.property.set)(node, value);
        }
    }

    fn value(&self, from: Value, time: Micros) -> Option<Value> {
        let share = match self.length {
            0 if self.cycle.yoyo => 0.0,
            0 => 1.0,
            length => self.cycle.locate(time - self.start, length).time as f32 / length as f32,
        };
        let progress = self.ease.apply(share);
        let base = if self.relative { from } else { [0.0; 4] };
        Some(match &self.target {
            Target::To(to) => core::array::from_fn(|i| {
                let to = base[i] + to[i];
                if progress == 1.0 { to } else { from[i] + (to - from[i]) * progress }
            }),
            Target::Along(segment) => {
                let (point, heading) = ROUTES.is_used().then(|| segment.at(progress))??;
                [base[0] + point.x, base[1] + point.y, heading.to_degrees(), 0.0]
            }
        })
    }
}
