//! A path's steps as bytes.

use crate::geometry::Point;
use crate::outline::PathStep;

/// A byte that names the step, and its points.
pub(super) fn parts(step: PathStep) -> (u8, impl Iterator<Item = Point>) {
    let (tag, points, count) = match step {
        PathStep::Move(to) => (b'M', [to; 3], 1),
        PathStep::Line(to) => (b'L', [to; 3], 1),
        PathStep::Quadratic(control, to) => (b'Q', [control, to, to], 2),
        PathStep::Cubic(first, second, to) => (b'C', [first, second, to], 3),
        PathStep::Close => (b'Z', [Point::ZERO; 3], 0),
    };
    (tag, points.into_iter().take(count))
}

/// Writes the [`parts`] of a step.
pub(super) fn encode(step: PathStep, write: &mut dyn FnMut(&[u8])) {
    let (tag, points) = parts(step);
    write(&[tag]);
    for point in points {
        write([point.x.to_le_bytes(), point.y.to_le_bytes()].as_flattened());
    }
}

pub(super) fn decode(mut bytes: &[u8]) -> impl Iterator<Item = PathStep> {
    core::iter::from_fn(move || {
        let tag = *bytes.split_off_first()?;
        let mut number = || Some(f32::from_le_bytes(*bytes.split_off(..4)?.first_chunk()?));
        let mut point = || Some(Point::new(number()?, number()?));
        Some(match tag {
            b'M' => PathStep::Move(point()?),
            b'L' => PathStep::Line(point()?),
            b'Q' => PathStep::Quadratic(point()?, point()?),
            b'C' => PathStep::Cubic(point()?, point()?, point()?),
            _ => PathStep::Close,
        })
    })
}
