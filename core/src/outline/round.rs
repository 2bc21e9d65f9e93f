use super::{PathStep, RoundedBox, Spans, circular, fill};
use crate::geometry::{Insets, Matrix, PixelRect, Point, Size};

/// How far from a corner, in radii, a cubic's control points sit to follow a quarter circle.
const CONTROL: f32 = 1.0 - 0.552_284_8;

impl RoundedBox {
    /// Goes around it: clockwise, or the other way for a hole.
    pub(crate) fn steps(self, hole: bool, visit: &mut dyn FnMut(PathStep)) {
        let mut corners = self.rect.corners();
        let (across, down) = (self.radii.width, self.radii.height);
        // From each corner along the side before it, and along the side after it.
        let (mut back, mut on) = (Point::new(0.0, down), Point::new(across, 0.0));
        if hole {
            corners.swap(1, 3);
            (back, on) = (on, back);
        }
        for (index, corner) in corners.into_iter().enumerate() {
            visit(if index == 0 { PathStep::Move } else { PathStep::Line }(corner + back));
            visit(PathStep::Cubic(corner + back * CONTROL, corner + on * CONTROL, corner + on));
            (back, on) = (-on, back);
        }
        visit(PathStep::Close);
    }

    /// Goes around it clockwise from where SVG does, which matters to dashes: the right of an
    /// ellipse, or the left end of a rectangle's top side.
    pub(crate) fn steps_as_svg(self, is_ellipse: bool, visit: &mut dyn FnMut(PathStep)) {
        // Each corner is a line and a curve.
        let skipped = if is_ellipse { 4 } else { 2 };
        let mut steps = [PathStep::Close; 9];
        let mut places = steps.iter_mut();
        self.steps(false, &mut |step| places.next().into_iter().for_each(|place| *place = step));
        let point = |step: PathStep| step.end().unwrap_or_default();
        steps[0] = PathStep::Line(point(steps[0]));
        visit(PathStep::Move(point(steps[skipped - 1])));
        (0..8).for_each(|index| visit(steps[(index + skipped) % 8]));
        visit(PathStep::Close);
    }

    /// Reports the pixels inside it or, with a `stroke` width, those along its edge.
    pub(crate) fn spans(
        self,
        stroke: Option<f32>,
        to_pixels: Matrix,
        area: PixelRect,
        spans: Spans<'_>,
    ) {
        if circular::box_spans(self, stroke, to_pixels, area, spans).is_some() {
            return;
        }
        let outer = stroke.map_or(self, |width| self.grown(width * 0.5));
        let inner = stroke.map(|width| self.grown(width * -0.5)).filter(|it| !it.rect.is_empty());
        let steps = |visit: &mut dyn FnMut(PathStep)| {
            outer.steps(false, visit);
            inner.inspect(|inner| inner.steps(true, visit));
        };
        let straight = inner.unwrap_or(outer).straight_rows(to_pixels);
        let top = straight.top.clamp(area.top, area.bottom.max(area.top));
        let bottom = straight.bottom.min(area.bottom).max(top);
        let fill_rows = |top, bottom, spans: Spans<'_>| {
            if top < bottom {
                fill(&steps, to_pixels, PixelRect { top, bottom, ..area }, spans);
            }
        };
        fill_rows(area.top, top, spans);
        fill_rows(top, top + i16::from(top < bottom), &mut |run: PixelRect, coverage| {
            spans.block(PixelRect { bottom, ..run }, coverage);
        });
        fill_rows(bottom, area.bottom, spans);
    }

    /// Square corners stay square.
    #[inline(never)]
    fn grown(self, by: f32) -> Self {
        let radius = if self.radii.width > 0.0 { (self.radii.width + by).max(0.0) } else { 0.0 };
        Self { rect: self.rect.inset(Insets::uniform(-by)), radii: Size::new(radius, radius) }
    }

    /// Rows that only the upright sides cross, so that one row's coverage serves for all.
    fn straight_rows(self, to_pixels: Matrix) -> PixelRect {
        let Self { rect, radii } = self;
        let corner = Point::new(radii.width, radii.height);
        let y = |point| to_pixels.map_point(point).y;
        let ends = (y(rect.origin() + corner), y(rect.point_at(1.0, 1.0) - corner));
        let (top, bottom) = (ends.0.min(ends.1), ends.0.max(ends.1));
        // A row to spare at each end absorbs rounding, as long as that is less than a pixel.
        let precise = bottom - top < 1e6 && y(Point::ZERO).abs() < 1e6;
        if !(to_pixels.is_axis_aligned() && precise) {
            return PixelRect::EMPTY;
        }
        PixelRect::new(0, (top as i16).saturating_add(2), 0, (bottom as i16).saturating_sub(1))
    }
}
