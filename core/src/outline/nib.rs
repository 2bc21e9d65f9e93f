//! The round tip that a stroke is drawn with.

use super::pen::{Canvas, magnification};
use super::{TOLERANCE, inverse_sqrt};
use crate::geometry::{Matrix, Point};

/// The most edges in half a circle.
const MAX_ARC_PIECES: u32 = 256;

/// A point on each side of the stroke, in pixels.
#[derive(Clone, Copy, Default)]
pub(super) struct CrossSection {
    pub(super) left: Point,
    pub(super) right: Point,
}

#[derive(Default)]
pub(super) struct Nib {
    pub(super) radius: f32,
    /// The cosine and sine of the turn that one edge of an arc makes.
    pub(super) turn: Point,
    pub(super) at: Point,
}

impl Nib {
    #[inline]
    pub(super) fn new(radius: f32, to_pixels: Matrix) -> Self {
        let tangent = inverse_sqrt(radius * magnification(to_pixels) * (0.5 / TOLERANCE));
        let tangent = tangent.clamp(2.0 / MAX_ARC_PIECES as f32, 0.25);
        let turn = Point::new(1.0 - tangent * tangent, 2.0 * tangent) / (1.0 + tangent * tangent);
        Self { radius, turn, at: Point::ZERO }
    }

    /// The pixel that is `offset` radii from it.
    #[inline]
    pub(super) fn beside(&self, offset: Point, canvas: &Canvas<'_, '_>) -> Point {
        canvas.to_pixel(self.at + offset * self.radius)
    }

    #[inline]
    pub(super) fn cross_section(&self, normal: Point, canvas: &Canvas<'_, '_>) -> CrossSection {
        CrossSection { left: self.beside(normal, canvas), right: self.beside(-normal, canvas) }
    }

    /// Goes clockwise around it, by half a turn at most.
    pub(super) fn arc(&self, mut from: Point, to: Point, canvas: &mut Canvas<'_, '_>) {
        let Point { x: cos, y: sin } = self.turn;
        let mut pixel = self.beside(from, canvas);
        // Outside the window, one chord will do.
        let mut pieces_left = if canvas.outcode(self.at) == 0 { MAX_ARC_PIECES } else { 0 };
        loop {
            let turns = pieces_left > 0 && from.dot(to) < cos;
            let turned = Point::new(from.x * cos - from.y * sin, from.x * sin + from.y * cos);
            from = if turns { turned } else { to };
            let next = self.beside(from, canvas);
            canvas.rasterizer.add_edge(core::mem::replace(&mut pixel, next), next);
            if !turns {
                return;
            }
            pieces_left -= 1;
        }
    }
}

/// Where the inner sides of two lines with these normals cross, in radii from their join. `None` if the
/// shorter `length` has no room for that: then they meet at the join, and overlap.
#[inline(always)]
pub(super) fn inner_miter(a: Point, b: Point, radius: f32, length: f32) -> Option<Point> {
    let cos = a.dot(b);
    let room = if cos < 1.0 { length * ((1.0 + cos) * 0.5) } else { length };
    (radius * a.cross(b).abs() < room && cos > -0.999).then(|| (a + b) * (1.0 / (1.0 + cos)))
}

#[inline]
pub(super) fn sides(begin: CrossSection, end: CrossSection, canvas: &mut Canvas<'_, '_>) {
    canvas.rasterizer.add_edge(begin.left, end.left);
    canvas.rasterizer.add_edge(end.right, begin.right);
}
