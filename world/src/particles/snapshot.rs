//! Each particle at one moment, as a pure function of its seed, its index and its age. `particle.glsl` is
//! the same function, line for line.

use stagelet::content::Instance;
use stagelet::{Angle, Color, Point, Rect};

use super::motion::{Flight, unit};
use super::{Emitter, Path};

/// A stream's particles each have a slot, which they are born in by turns. A *round* is the time in which
/// each slot has had one: a little more than the longest life.
pub(super) struct Snapshot<'s> {
    pub(super) emitter: &'s Emitter,
    pub(super) seed: u32,
    pub(super) slots: u32,
    /// How many rounds have ended, and how far the next has come, from 0 to 1.
    pub(super) round: u32,
    pub(super) phase: f32,
    pub(super) round_seconds: f32,
    /// Since a stream was stopped, or zero. None is younger.
    pub(super) least_age: f32,
    pub(super) path: Path,
    /// Since the emitter last moved.
    pub(super) still_seconds: f32,
    pub(super) bounds: Rect,
}

/// The numbers of one particle, from 0 to before 1.
struct Random(u32);

impl Random {
    fn new(seed: u32, slot: u32, round: u32) -> Self {
        Self(scramble(scramble(seed ^ scramble(round)) ^ slot))
    }

    fn next(&mut self) -> f32 {
        self.0 = scramble(self.0.wrapping_add(0x9e37_79b9));
        (self.0 >> 8) as f32 / 16_777_216.0
    }

    fn between(&mut self, [least, most]: [f32; 2]) -> f32 {
        least + (most - least) * self.next()
    }
}

/// MurmurHash3's finaliser.
fn scramble(mut bits: u32) -> u32 {
    bits = (bits ^ bits >> 16).wrapping_mul(0x85eb_ca6b);
    bits = (bits ^ bits >> 13).wrapping_mul(0xc2b2_ae35);
    bits ^ bits >> 16
}

impl Snapshot<'_> {
    /// `None` if the slot has none now, or that is not in `near`.
    pub(super) fn particle(&self, slot: u32, near: Rect) -> Option<Instance> {
        let emitter = self.emitter;
        let birth = if emitter.is_stream { slot as f32 / self.slots as f32 } else { 0.0 };
        let is_from_last_round = birth > self.phase;
        let round = self.round.checked_sub(is_from_last_round.into())?;
        let age =
            (self.phase - birth + f32::from(u8::from(is_from_last_round))) * self.round_seconds;
        let random = &mut Random::new(self.seed, slot, round);
        let life = random.between(emitter.life);
        if age >= life || age < self.least_age {
            return None;
        }

        let in_box = Point::new(
            (random.next() - 0.5) * emitter.area.x,
            (random.next() - 0.5) * emitter.area.y,
        );
        let (around, squared) =
            (random.next() * 360.0, random.between(emitter.radius.map(|it| it * it)));
        let in_ring = if squared > 0.0 { unit(around) * libm::sqrtf(squared) } else { Point::ZERO };
        let direction = emitter.direction + (random.next() - 0.5) * emitter.spread;
        let direction = direction + if emitter.goes_outwards { around } else { 0.0 };
        let velocity = unit(direction) * random.between(emitter.speed);
        let Flight { coasted, fallen } = Flight::after(age, emitter.drag);
        let origin = self.path.position(age - self.still_seconds);
        let position = origin + in_box + in_ring + velocity * coasted + emitter.gravity * fallen;
        if !near.contains(position) {
            return None;
        }

        let (progress, [start, end]) = (age / life, emitter.scale);
        let scale =
            (start + (end - start) * progress) * (1.0 - emitter.scale_variance * random.next());
        let mut degrees = random.between(emitter.rotation) + random.between(emitter.spin) * age;
        if emitter.faces_forwards {
            let heading = velocity * (1.0 - emitter.drag * coasted) + emitter.gravity * coasted;
            degrees += heading.angle().to_degrees();
        }
        let tumbled = emitter.flutter * age * (0.5 + random.next()) + random.next();
        let width = if emitter.flutter == 0.0 { 1.0 } else { unit(tumbled * 360.0).x };
        let tint = emitter.palette.all[(random.next() * f32::from(emitter.palette.count)) as usize];
        let frame = if emitter.is_animated { progress } else { random.next() }
            * emitter.frames.len() as f32;

        let mut instance =
            Instance::at(position).rotation(Angle::degrees(degrees)).frame(frame as u32);
        (instance.scale, instance.tint) =
            ((scale * emitter.stretch, scale * width), self.color(progress, tint));
        Some(instance)
    }

    fn color(&self, progress: f32, tint: Color) -> Color {
        let colors = &self.emitter.colors;
        let place = progress * f32::from(colors.count - 1);
        let (index, share) = (place as usize, place - libm::floorf(place));
        let [from, to] = [index, index + 1].map(|at| colors.all[at.min(Emitter::MAX_COLORS - 1)]);
        let [from, to, tint] = [from, to, tint].map(|it| [it.r, it.g, it.b, it.a].map(f32::from));
        let [r, g, b, a] = [0, 1, 2, 3]
            .map(|at| ((from[at] + (to[at] - from[at]) * share) * tint[at] / 255.0 + 0.5) as u8);
        Color::rgba(r, g, b, a)
    }
}
