//! Line charts in a game's own content.

use crate::blitter::Blitter;
use crate::color::Color;
use crate::content::Canvas;
use crate::draw::Outline;
use crate::fnv::Fnv;
use crate::geometry::{Insets, Matrix, PixelRect, Point, Rect};
use crate::outline::{Graph, is_in_range};

/// Graphs of evenly spaced samples, for less than half of what the same path costs. The first sample is on
/// the left side of `area` and the last on its right. Heights go from 0 at its bottom to [`u16::MAX`] at
/// its top.
impl Canvas<'_> {
    /// Draws a line through the samples, with round joins and ends.
    #[doc(alias = "polyline", alias = "sparkline", alias = "chart")]
    pub fn stroke_graph(
        &mut self,
        area: impl Into<Rect>,
        heights: &[u16],
        width: f32,
        color: Color,
    ) {
        let graph = Graph { area: area.into(), heights };
        if width > 0.0 && !heights.is_empty() {
            let frame = graph.area.inset(Insets::uniform(width * -0.5));
            self.graph(graph, &Stroke(graph, width), frame, color);
        }
    }

    /// Fills what is between the line through the samples and the level where y is `baseline`.
    pub fn fill_graph(
        &mut self,
        area: impl Into<Rect>,
        heights: &[u16],
        baseline: f32,
        color: Color,
    ) {
        let graph = Graph { area: area.into(), heights };
        let Rect { x, y, width, height } = graph.area;
        if heights.len() > 1 && baseline.is_finite() {
            let (top, bottom) = (y.min(baseline), (y + height).max(baseline));
            self.graph(
                graph,
                &Fill(graph, baseline),
                Rect::new(x, top, width, bottom - top),
                color,
            );
        }
    }

    fn graph(&mut self, graph: Graph<'_>, outline: &dyn Outline, frame: Rect, color: Color) {
        let is_sound = |rect: Rect| {
            rect.width >= 0.0
                && rect.height >= 0.0
                && is_in_range(rect.origin())
                && is_in_range(Point::new(rect.right(), rect.bottom()))
        };
        if is_sound(graph.area) && is_sound(frame) {
            self.brush.tinted(color).figure(outline, frame, self.painter);
        }
    }
}

/// With its width.
struct Stroke<'a>(Graph<'a>, f32);

/// With its baseline.
struct Fill<'a>(Graph<'a>, f32);

impl Outline for Stroke<'_> {
    fn spans(&self, to_pixels: Matrix, area: PixelRect, blitter: &mut dyn Blitter) {
        self.0.stroke(self.1, to_pixels, area, blitter);
    }

    fn fingerprint(&self) -> u64 {
        fingerprint(b"stroked graph", self.0, self.1)
    }
}

impl Outline for Fill<'_> {
    fn spans(&self, to_pixels: Matrix, area: PixelRect, blitter: &mut dyn Blitter) {
        self.0.fill(self.1, to_pixels, area, blitter);
    }

    fn fingerprint(&self) -> u64 {
        fingerprint(b"filled graph", self.0, self.1)
    }
}

fn fingerprint(kind: &[u8], graph: Graph<'_>, length: f32) -> u64 {
    let mut hash = Fnv::new();
    hash.bytes(kind);
    hash.rect(graph.area);
    hash.numbers(&[length]);
    graph.heights.iter().for_each(|height| hash.bytes(&height.to_le_bytes()));
    hash.finish()
}
