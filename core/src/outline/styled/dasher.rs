//! Keeps the parts of a centre line that its dashes and its trim leave.

use super::centerline::Segment;
use super::dash::{DASHES, Dashing};
use super::outliner::Outliner;
use crate::outline::pen::Canvas;

/// A dash or a gap, as distances along the line.
#[derive(Clone, Copy)]
struct Interval {
    /// Among the lengths, gone through twice. It is even for a dash.
    index: usize,
    start: f32,
    end: f32,
}

impl Interval {
    const SOLID: Self = Self { index: 0, start: f32::NEG_INFINITY, end: f32::INFINITY };

    /// The one in which a subpath starts, if that is at a distance of zero.
    fn first(Dashing { dash, offset }: Dashing) -> Self {
        let (lengths, period) = (dash.lengths, dash.sum * (1 + dash.lengths.len() % 2) as f32);
        let phase = offset % period;
        let start = if phase < 0.0 { -phase - period } else { -phase };
        let mut interval = Self { index: 0, start, end: start + lengths[0] };
        for _ in 0..2 * lengths.len() {
            if interval.end > 0.0 || interval.start == 0.0 {
                break;
            }
            interval = interval.next(lengths);
        }
        interval
    }

    fn next(self, lengths: &[f32]) -> Self {
        let index = (self.index + 1) % (2 * lengths.len());
        Self { index, start: self.end, end: self.end + lengths[index % lengths.len()] }
    }
}

pub(super) struct Dasher {
    /// Empty for a solid line.
    lengths: &'static [f32],
    first: Interval,
    /// `None` between subpaths.
    interval: Option<Interval>,
    /// The distances that the trim leaves.
    shown: (f32, f32),
    /// Whether the latest segment was drawn to its end.
    has_arrived: bool,
}

impl Dasher {
    pub(super) fn new(dashing: Option<Dashing>, length: f32, shown: (f32, f32)) -> Self {
        let dashing = dashing.filter(|it| DASHES.is_used() && it.dash.applies_to(length));
        let (lengths, first) =
            dashing.map_or((&[][..], Interval::SOLID), |it| (it.dash.lengths, Interval::first(it)));
        Self { lengths, first, interval: None, shown, has_arrived: false }
    }

    pub(super) fn segment(
        &mut self,
        segment: &Segment,
        pen: &mut Outliner,
        canvas: &mut Canvas<'_, '_>,
    ) {
        let (from, to, starts_subpath) =
            (segment.from.distance, segment.to.distance, self.interval.is_none());
        let Interval { index, start, end } = self.first;
        let mut interval =
            self.interval.unwrap_or(Interval { index, start: start + from, end: end + from });
        loop {
            let start = from.max(interval.start).max(self.shown.0);
            let end = to.min(interval.end).min(self.shown.1);
            // What has no length is drawn only if the cut did not make it so.
            let is_dot = start == end && (from == to || interval.start == interval.end);
            let is_drawn = interval.index.is_multiple_of(2) && (start < end || is_dot);
            if is_drawn {
                let last = if end == to { segment.to } else { segment.vertex_at(end) };
                let part = Segment { from: segment.vertex_at(start), to: last, ..*segment };
                pen.segment(&part, starts_subpath && start == from, canvas);
            }
            self.has_arrived = is_drawn && end == to;
            if !(DASHES.is_used() && interval.end < to) {
                break;
            }
            pen.lift(canvas);
            interval = interval.next(self.lengths);
        }
        self.interval = Some(interval);
        canvas.rasterizer.flush();
    }

    pub(super) fn end(&mut self, closed: bool, pen: &mut Outliner, canvas: &mut Canvas<'_, '_>) {
        pen.finish(closed && self.has_arrived, canvas);
        self.interval = None;
    }
}
