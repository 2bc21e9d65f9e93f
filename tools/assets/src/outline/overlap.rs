//! Overlapping contours, which variable fonts keep. The rasteriser adds up signed areas, so a pixel
//! that two contours each cover by half would come out solid, or clear if they wind opposite ways.

use ab_glyph_rasterizer::{Point, point};

use super::Segment;

/// The height of a scanline, in pixels.
const STEP: f32 = 1.0 / 16.0;
/// Contours that overlap by less than this, in pixels, only touch.
const SLIVER: f32 = 1.0 / 256.0;

/// The boundary of what `segments` fill by the non-zero rule, as an upright line wherever a
/// scanline crosses it. `None` if nothing overlaps, since the curves themselves are then exact.
pub(crate) fn remove(segments: &[Segment]) -> Option<Vec<Segment>> {
    let mut edges: Vec<_> = segments.iter().flat_map(flatten).filter_map(Edge::new).collect();
    edges.sort_by(|a, b| a.top.y.total_cmp(&b.top.y));
    let bottom = edges.iter().fold(0.0, |lowest, edge| edge.bottom.y.max(lowest));

    let mut waiting = edges.into_iter().peekable();
    let (mut active, mut crossings, mut boundary) = (Vec::new(), Vec::new(), Vec::new());
    let (mut least, mut most) = (0, 0);
    for scanline in 0..(bottom / STEP).ceil() as u32 {
        let top = scanline as f32 * STEP;
        let y = top + STEP / 2.0;
        active.extend(std::iter::from_fn(|| waiting.next_if(|edge| edge.top.y <= y)));
        active.retain(|edge| y < edge.bottom.y);
        crossings.clear();
        crossings.extend(active.iter().map(|edge| (edge.x_at(y), edge.winding)));
        crossings.sort_by(|a, b| a.0.total_cmp(&b.0));

        let (mut winding, mut left) = (0, 0.0);
        for &(x, turn) in &crossings {
            if x - left > SLIVER {
                (least, most) = (least.min(winding), most.max(winding));
            }
            let (above, below) = (point(x, top), point(x, top + STEP));
            if winding == 0 {
                boundary.push(Segment::Line([above, below]));
            } else if winding + turn == 0 {
                boundary.push(Segment::Line([below, above]));
            }
            (winding, left) = (winding + turn, x);
        }
    }
    (most - least > 1).then_some(boundary)
}

struct Edge {
    top: Point,
    bottom: Point,
    winding: i32,
}

impl Edge {
    /// `None` for a level line, which no scanline crosses.
    fn new([from, to]: [Point; 2]) -> Option<Self> {
        let (top, bottom, winding) = if from.y < to.y { (from, to, 1) } else { (to, from, -1) };
        (top.y < bottom.y).then_some(Self { top, bottom, winding })
    }

    fn x_at(&self, y: f32) -> f32 {
        let Self { top, bottom, .. } = self;
        top.x + (bottom.x - top.x) * ((y - top.y) / (bottom.y - top.y))
    }
}

/// Lines that stray from the curve by less than a scanline.
fn flatten(segment: &Segment) -> impl Iterator<Item = [Point; 2]> {
    let points = segment.points();
    let bend = (points.windows(3))
        .map(|p| (p[0].x - 2.0 * p[1].x + p[2].x).abs() + (p[0].y - 2.0 * p[1].y + p[2].y).abs())
        .fold(0.0, f32::max);
    let count = 1 + (bend / STEP).sqrt() as u32;
    let at = move |step: u32| bezier(points, step as f32 / count as f32);
    (0..count).map(move |step| [at(step), at(step + 1)])
}

/// It is exact at both ends, so that contours stay closed.
fn bezier(points: &[Point], t: f32) -> Point {
    if let [only] = points {
        return *only;
    }
    let (a, b) = (bezier(&points[..points.len() - 1], t), bezier(&points[1..], t));
    point(a.x * (1.0 - t) + b.x * t, a.y * (1.0 - t) + b.y * t)
}
