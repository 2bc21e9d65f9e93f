//! The boxes around Tiled's shapes.

use stagelet::{Point, Rect};
use tiled::ObjectShape as Drawn;

/// The box around a shape as the file has it, from its position.
pub(super) fn frame_of(shape: &Drawn) -> Rect {
    match *shape {
        Drawn::Point(..) => Rect::ZERO,
        Drawn::Rect { width, height }
        | Drawn::Ellipse { width, height }
        | Drawn::Capsule { width, height }
        | Drawn::Text { width, height, .. } => Rect::from_points(Point::ZERO, (width, height)),
        Drawn::Polygon { ref points } | Drawn::Polyline { ref points } => {
            around(points.iter().map(|&point| point.into()))
        }
    }
}

pub(super) fn around(points: impl Iterator<Item = Point> + Clone) -> Rect {
    let corner = |pick: fn(f32, f32) -> f32| {
        let picked = points.clone().reduce(|a, b| Point::new(pick(a.x, b.x), pick(a.y, b.y)));
        picked.unwrap_or_default()
    };
    Rect::from_points(corner(f32::min), corner(f32::max))
}
