//! Arcs of a circle. Their vertices lie on a grid of angles that only the circle's size decides.

use core::f32::consts::{PI, TAU};

use super::centerline::{Centerline, Course, Detail, Piece, Segment, Vertex};
use super::{Cap, StrokeStyle, sqrt};
use crate::geometry::{Angle, Matrix, PixelRect, Point, Rect};
use crate::outline::pen::{magnification, rasterize_near};
use crate::outline::{Arc, Spans, TOLERANCE, circular};

/// The fewest and the most segments in a turn. The most keep a radius of 50,000 pixels within the
/// tolerance.
const SEGMENTS: (i32, i32) = (16, 2048);

impl Arc {
    /// `None` unless the radius is positive and finite.
    pub(crate) fn circle_bounds(self) -> Option<Rect> {
        let Self { radius, .. } = self;
        let bounds = Rect::new(-radius, -radius, radius * 2.0, radius * 2.0);
        (radius > 0.0 && bounds.is_finite()).then_some(bounds)
    }

    pub(super) fn circumference(self) -> f32 {
        self.radius * TAU
    }

    fn distance(self, degrees: f32) -> f32 {
        Angle::degrees(degrees).to_radians() * self.radius
    }

    /// How many segments a turn has.
    pub(super) fn grid(self, detail: Detail) -> i32 {
        let outer_radius = (self.radius + detail.width * 0.5) * detail.scale;
        let count = PI * sqrt(outer_radius * (0.5 / TOLERANCE)) + 1.0;
        (count as i32).clamp(SEGMENTS.0, SEGMENTS.1)
    }

    /// Reports the pixels of `area` that its stroke covers.
    pub(crate) fn stroke_spans(
        self,
        style: &StrokeStyle,
        to_pixels: Matrix,
        area: PixelRect,
        spans: Spans<'_>,
    ) {
        let is_plain = style.cap == Cap::Round && style.dashing.is_none() && style.trim.is_whole();
        if !is_plain || circular::arc_spans(self, style.width, to_pixels, area, spans).is_none() {
            style.spans(&self, to_pixels, area, spans);
        }
    }

    /// Reports the pixels of `area` between the arc and its centre. It is flattened as a stroke of
    /// `width` is.
    #[inline(never)]
    pub(crate) fn sector_spans(
        self,
        width: f32,
        to_pixels: Matrix,
        area: PixelRect,
        spans: Spans<'_>,
    ) {
        let detail = Detail::new(magnification(to_pixels), width);
        rasterize_near(0.0, to_pixels, area, spans, &mut |canvas| {
            let center = canvas.to_pixel(Point::ZERO);
            let (window, mut pen) = (Some((to_pixels, canvas.cull_box)), None);
            self.flatten(Detail { window, ..detail }, &mut |piece| {
                let next = match piece {
                    Piece::Segment(segment) => {
                        if pen.is_none() {
                            let first = *pen.insert(canvas.to_pixel(segment.from.at));
                            canvas.rasterizer.add_edge(center, first);
                        }
                        canvas.to_pixel(segment.to.at)
                    }
                    Piece::End { .. } => center,
                };
                canvas.rasterizer.add_edge(pen.replace(next).unwrap_or(center), next);
            });
        });
    }
}

impl Centerline for Arc {
    fn flatten(&self, detail: Detail, visit: &mut dyn FnMut(Piece<'_>)) {
        let ((start, sweep), grid) = (self.angles(), self.grid(detail));
        if sweep == 0.0 {
            return;
        }
        let (step, sign, closed) = (360.0 / grid as f32, sweep.signum(), sweep.abs() == 360.0);
        let vertex = |degrees: f32, swept: f32| {
            let (sin, cos) = Angle::degrees(degrees).sin_cos();
            let (outwards, distance) = (Point::new(cos, sin), self.distance(swept));
            Vertex { at: outwards * self.radius, normal: outwards * sign, distance }
        };
        let segments_to_the_pixel = grid as f32 / (self.circumference() * detail.scale);

        // Indices count the way that the arc goes, from two turns before zero.
        let origin = start * sign + 720.0;
        let (mut from, mut index) = (vertex(start, 0.0), (origin / step) as i32);
        loop {
            // A vertex that is clear of the window by some segments' length has that many to spare.
            let clearance = detail.window.map_or(0.0, |(to_pixels, cull_box)| {
                cull_box.clearance(to_pixels.map_point(from.at)) * segments_to_the_pixel
            });
            let stride = (clearance as i32).clamp(1, grid);
            index += stride;
            let swept = (index as f32 * step - origin).max(0.0);
            let is_last = swept >= sweep.abs();
            let to = if is_last {
                vertex(if closed { start } else { start + sweep }, sweep.abs())
            } else {
                vertex((index * sign as i32).rem_euclid(grid) as f32 * step, swept)
            };
            let course = if stride > 1 { Course::Culled } else { Course::Curved };
            visit(Piece::Segment(&Segment { from, to, course }));
            if is_last {
                return visit(Piece::End { closed });
            }
            from = to;
        }
    }

    fn length(&self, _: Detail) -> f32 {
        self.distance(self.angles().1.abs())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::outline::cull::CullBox;

    #[test]
    fn a_strip_visits_few_of_a_rings_segments() {
        let ring = Arc { radius: 105.0, start: 0.0, sweep: 360.0 };
        let segments = |window| {
            let mut count = 0;
            ring.flatten(Detail { window, ..Detail::new(1.0, 20.0) }, &mut |_| count += 1);
            count
        };
        let strips = (0..30).map(|row| PixelRect::new(0, row * 8, 240, row * 8 + 8));
        let window = |strip| Some((Matrix::translate(120.0, 120.0), CullBox::new(strip, 11.0)));
        let in_strips: u32 = strips.map(|strip| segments(window(strip))).sum();
        assert!(in_strips * 3 < segments(None) * 30, "{in_strips}, of {} each", segments(None));
    }
}
