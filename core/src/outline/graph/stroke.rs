//! Strokes a graph with a round nib. Its upper and its lower side both run from left to right, so each
//! is the other's mirror image, and a cap is a join with a line that turns straight back.

use super::Polyline;
use super::tile::{MAX_EDGE_WIDTH, Tile};
use crate::geometry::{Matrix, Point};
use crate::outline::inverse_sqrt;
use crate::outline::nib::{Nib, inner_miter};
use crate::outline::subpixel::{Subpixel, WHOLE};

/// The sign of y on each side.
const SIDES: [i32; 2] = [-1, 1];

pub(super) struct Stroker<'a> {
    line: &'a Polyline<'a>,
    /// In subpixels.
    radius: f32,
    /// The cosine and sine of the turn that one edge of an arc makes.
    turn: Point,
}

#[derive(Clone, Copy)]
struct Segment {
    /// The unit step to each side, with y counted away from the line.
    normals: [Point; 2],
    length: f32,
}

impl Segment {
    const LEFT_CAP: Self = Self { normals: [Point::new(-1.0, 0.0); 2], length: 0.0 };
    const RIGHT_CAP: Self = Self { normals: [Point::new(1.0, 0.0); 2], length: 0.0 };

    #[inline(never)]
    fn between(from: Subpixel, to: Subpixel) -> Self {
        let step = Point::new((to.x - from.x) as f32, (to.y - from.y) as f32);
        let (squared, scale) = (step.dot(step), inverse_sqrt(step.dot(step)));
        let Point { x, y } = step * scale;
        Self { normals: [Point::new(y, x), Point::new(-y, x)], length: squared * scale }
    }
}

/// The edges of one side so far.
struct Side {
    sign: i32,
    last: Subpixel,
}

impl Side {
    /// Goes on to `offset` from `center`.
    #[inline(never)]
    fn line_to(&mut self, center: Subpixel, offset: Point, tile: &mut Tile) {
        // Above zero, a cast rounds down.
        let nearest =
            |length: f32| (length + (MAX_EDGE_WIDTH as f32 + 0.5)) as i32 - MAX_EDGE_WIDTH;
        let to = Subpixel {
            x: center.x + nearest(offset.x),
            y: center.y + nearest(offset.y) * self.sign,
        };
        // The lower side is the way back.
        tile.add_line(core::mem::replace(&mut self.last, to), to, -self.sign);
    }
}

impl<'a> Stroker<'a> {
    pub(super) fn new(line: &'a Polyline<'a>, radius: f32, to_pixels: Matrix) -> Self {
        let turn = Nib::new(radius, to_pixels).turn;
        Self { line, radius: radius * to_pixels.a * WHOLE as f32, turn }
    }

    /// Adds the lines from sample `first` to sample `last`, with their joins to those beside them. Both
    /// sides start and end on the line, so the edges there are within a line that misses the tile, or cancel.
    #[inline(never)]
    pub(super) fn add(&self, first: usize, last: usize, tile: &mut Tile) {
        let (line, mut at) = (self.line, self.line.point(first));
        let mut sides = SIDES.map(|sign| Side { sign, last: at });
        let mut before = match first.checked_sub(1) {
            Some(index) => Segment::between(line.point(index), at),
            None => Segment::LEFT_CAP,
        };
        for next in first + 1..last + 2 {
            let to = line.point(next);
            let after = if next < line.heights.len() {
                Segment::between(at, to)
            } else {
                Segment::RIGHT_CAP
            };
            let room = if before.length < after.length { before.length } else { after.length };
            for (index, side) in sides.iter_mut().enumerate() {
                self.join([before.normals[index], after.normals[index]], room, at, side, tile);
            }
            (at, before) = (to, after);
        }
        let end = line.point(last);
        sides.iter_mut().for_each(|side| side.line_to(end, Point::ZERO, tile));
    }

    /// `length` is that of the shorter of the two lines.
    #[inline(always)]
    fn join(
        &self,
        [a, b]: [Point; 2],
        length: f32,
        at: Subpixel,
        side: &mut Side,
        tile: &mut Tile,
    ) {
        let mut line_to = |offset: Point| side.line_to(at, offset * self.radius, tile);
        if a.x <= b.x {
            let (Point { x: cos, y: sin }, mut normal) = (self.turn, a);
            line_to(a);
            while normal.dot(b) < cos {
                normal =
                    Point::new(normal.x * cos + normal.y * sin, normal.y * cos - normal.x * sin);
                line_to(normal);
            }
            line_to(b);
        } else if let Some(miter) = inner_miter(a, b, self.radius, length) {
            line_to(miter);
        } else {
            [a, Point::ZERO, b].into_iter().for_each(line_to);
        }
    }
}
