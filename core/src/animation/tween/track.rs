use super::Tween;
use super::cycle::Cycle;
use super::property::{Property, Value};
use super::route::{Leg, ROUTES};
use crate::animation::Micros;
use crate::ease::Ease;
use crate::store::Link;
use crate::tree::FieldsMut;

#[derive(Clone, Copy)]
pub(super) enum Aim {
    To(Value),
    Along(Leg),
}

#[derive(Clone, Copy, Default)]
pub(super) struct Neighbours {
    pub(super) previous: Option<Link>,
    pub(super) next: Option<Link>,
}

/// One tween, or one leg of a route, laid out in the time of its animation.
pub(crate) struct Track {
    pub(crate) animation: Link,
    pub(super) node: Link,
    pub(super) in_animation: Neighbours,
    /// From the newest to the oldest, so those of one animation lie together.
    pub(super) on_node: Neighbours,
    pub(super) property: &'static Property,
    pub(super) aim: Aim,
    pub(super) relative: bool,
    /// What the property was when the track was first reached.
    pub(super) from: Option<Value>,
    pub(super) start: Micros,
    /// The time of one lap.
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
        aim: Aim,
    ) -> Self {
        let Tween { property, relative, length, cycle, ease, .. } = *tween;
        Self {
            animation,
            node,
            in_animation: Neighbours::default(),
            on_node: Neighbours::default(),
            property,
            aim,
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

    /// Whether it starts from where the track before it did, as the later legs of a route do.
    pub(super) fn shares_its_start(&self) -> bool {
        matches!(self.aim, Aim::Along(Leg { is_first: false, .. }))
    }

    /// Gives the node the value at `time`. One that is not finite is left out.
    pub(super) fn write(&self, node: &mut FieldsMut<'_>, time: Micros) {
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
        Some(match &self.aim {
            Aim::To(to) => core::array::from_fn(|i| {
                let to = base[i] + to[i];
                if progress == 1.0 { to } else { from[i] + (to - from[i]) * progress }
            }),
            Aim::Along(leg) => {
                let (point, heading) = ROUTES.is_used().then(|| leg.at(progress))??;
                [base[0] + point.x, base[1] + point.y, heading.to_degrees(), 0.0]
            }
        })
    }
}
