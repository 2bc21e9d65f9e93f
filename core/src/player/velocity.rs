//! How fast a pointer is going.

use crate::animation::Micros;
use crate::geometry::Point;

/// Velocity is an average over about this long.
const WINDOW: Micros = 50_000;
/// Positions that come closer together than this say little about speed.
const SHORTEST_SAMPLE: Micros = 4_000;
/// A touch screen that is polled can report a release this long after the finger has left it.
const LATEST_RELEASE: Micros = 70_000;
/// A pointer that has not moved for this long has stopped.
const STOPPED: Micros = 120_000;

/// Where and when the velocity was last worked out, and how much time that covers.
#[derive(Clone, Copy)]
pub(super) struct VelocityTracker {
    position: Point,
    time: Micros,
    covered: u16,
}

impl VelocityTracker {
    pub(super) fn new(position: Point, time: Micros) -> Self {
        Self { position, time, covered: 0 }
    }

    /// What becomes of `velocity` when the pointer is at `position`.
    pub(super) fn sample(&mut self, velocity: Point, position: Point, time: Micros) -> Point {
        let elapsed = time - self.time;
        if elapsed < SHORTEST_SAMPLE {
            return velocity;
        }
        let covered = (Micros::from(self.covered) + elapsed).min(WINDOW) as u16;
        let latest = (position - self.position) * (1e6 / elapsed as f32);
        *self = Self { position, time, covered };
        let velocity = velocity.lerp(latest, (elapsed as f32 / f32::from(covered)).min(1.0));
        if velocity.is_finite() { velocity } else { Point::ZERO }
    }

    /// What is left of `velocity` when the pointer goes up where it last was.
    pub(super) fn release(&self, velocity: Point, time: Micros) -> Point {
        let left = (STOPPED - (time - self.time)).clamp(0, STOPPED - LATEST_RELEASE);
        velocity * (left as i32 as f32 / (STOPPED - LATEST_RELEASE) as f32)
    }
}
