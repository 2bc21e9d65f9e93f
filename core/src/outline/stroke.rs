//! A stroke is filled as one loop: forward along its left side, and back along its right. Every
//! part of it winds clockwise, so the parts that overlap are covered once.

use super::nib::{CrossSection, Nib, inner_miter, sides};
use super::pen::{Canvas, Pen};
use super::trace::trace;
use super::{Spans, Steps, inverse_sqrt};
use crate::geometry::{Matrix, PixelRect, Point};

/// Reports the pixels of `area` that are within half of `width` of the path.
// Inlined, the stroker would be on the stack during fills too.
#[inline(never)]
pub(crate) fn stroke(
    steps: Steps<'_>,
    width: f32,
    to_pixels: Matrix,
    area: PixelRect,
    spans: Spans<'_>,
) {
    let radius = width * 0.5;
    let mut pen = Stroker { nib: Nib::new(radius, to_pixels), ..Stroker::default() };
    trace(steps, &mut pen, radius, to_pixels, area, spans);
}

#[derive(Clone, Copy, Default)]
struct Line {
    /// The unit step to the left.
    normal: Point,
    length: f32,
}

#[derive(Default)]
struct Stroker {
    nib: Nib,
    start: Point,
    /// The subpath's first line and its latest.
    lines: Option<(Line, Line)>,
    /// Where the first line's sides end, and where the latest's begin. The first's wait until it
    /// is known whether they begin at a cap or at a join.
    sections: Option<(CrossSection, CrossSection)>,
}

impl Stroker {
    /// Joins two lines at the pen. Gives where the sides of `a` end, and those of `b` begin.
    fn join(&self, a: Line, b: Line, canvas: &mut Canvas<'_, '_>) -> (CrossSection, CrossSection) {
        let clockwise = a.normal.cross(b.normal) >= 0.0;
        let (mut end, mut begin) =
            (self.nib.cross_section(a.normal, canvas), self.nib.cross_section(b.normal, canvas));

        let miter = inner_miter(a.normal, b.normal, self.nib.radius, a.length.min(b.length));
        let offset = miter.map_or(Point::ZERO, |miter| if clockwise { -miter } else { miter });
        let inner = self.nib.beside(offset, canvas);
        let (from, to) = if clockwise {
            self.nib.arc(a.normal, b.normal, canvas);
            (&mut begin.right, &mut end.right)
        } else {
            self.nib.arc(-b.normal, -a.normal, canvas);
            (&mut end.left, &mut begin.left)
        };
        if miter.is_some() {
            (*from, *to) = (inner, inner);
        } else {
            canvas.rasterizer.add_edge(*from, inner);
            canvas.rasterizer.add_edge(inner, *to);
        }
        (end, begin)
    }

    /// Ends the latest line's sides, and notes where the next one's begin.
    fn advance(
        &mut self,
        (end, next): (CrossSection, CrossSection),
        canvas: &mut Canvas<'_, '_>,
    ) -> CrossSection {
        let first_end = self.sections.map_or(end, |(first_end, begin)| {
            sides(begin, end, canvas);
            first_end
        });
        self.sections = Some((first_end, next));
        first_end
    }
}

impl Pen for Stroker {
    fn begin(&mut self, at: Point, _: &Canvas<'_, '_>) {
        (self.start, self.nib.at, self.lines, self.sections) = (at, at, None, None);
    }

    fn line_to(&mut self, to: Point, canvas: &mut Canvas<'_, '_>) {
        let step = to - self.nib.at;
        let squared = step.dot(step);
        if !squared.is_normal() {
            return;
        }
        let scale = inverse_sqrt(squared);
        let line = Line { normal: Point::new(step.y, -step.x) * scale, length: squared * scale };
        let first = self.lines.map_or(line, |(first, latest)| {
            self.advance(self.join(latest, line, canvas), canvas);
            first
        });
        (self.lines, self.nib.at) = (Some((first, line)), to);
    }

    fn finish(&mut self, closed: bool, canvas: &mut Canvas<'_, '_>) {
        // There and back again is the same as an open line, whose edges are not counted twice.
        let closed = closed && self.sections.is_some();
        if closed {
            self.line_to(self.start, canvas);
        }
        // A line of no length is a dot.
        let dot = Line { normal: Point::new(0.0, -1.0), length: 0.0 };
        let (first, last) = self.lines.unwrap_or((dot, dot));
        let (end, begin) = if closed {
            self.join(last, first, canvas)
        } else {
            let end = self.nib.cross_section(last.normal, canvas);
            self.nib.arc(last.normal, -last.normal, canvas);
            self.nib.at = self.start;
            self.nib.arc(-first.normal, first.normal, canvas);
            (end, self.nib.cross_section(first.normal, canvas))
        };
        let first_end = self.advance((end, begin), canvas);
        sides(begin, first_end, canvas);
    }
}
