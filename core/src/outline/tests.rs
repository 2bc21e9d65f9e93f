//! What a chart costs, in passes over its path and in lines that reach the pen, and that glyphs are paths.

extern crate std;

use core::cell::Cell;
use std::vec::Vec;

use super::pen::{Canvas, Pen};
use super::trace::trace;
use super::{GlyphStep, PathStep, Spans, Steps, fill, fill_glyph, stroke};
use crate::geometry::{Angle, Matrix, PixelRect, Point};

const PANEL: PixelRect = PixelRect::new(0, 0, 240, 240);
const STRIP: PixelRect = PixelRect::new(0, 112, 240, 120);

/// A wave across the panel, with up to `noise` pixels of a much faster one added.
fn chart(count: usize, noise: f32) -> Vec<Point> {
    let point = |index: usize| {
        let x = index as f32 * 240.0 / count as f32;
        let wave = libm::sinf(x / 20.0) * (100.0 - noise);
        Point::new(x, 120.0 + wave + libm::sinf(index as f32 * 2.4) * noise)
    };
    (0..count).map(point).collect()
}

/// How many times `draw` goes through the polyline.
fn passes(points: &[Point], draw: impl FnOnce(Steps<'_>)) -> u32 {
    let count = Cell::new(0);
    draw(&|visit| {
        count.set(count.get() + 1);
        visit(PathStep::Move(points[0]));
        points[1..].iter().for_each(|&point| visit(PathStep::Line(point)));
    });
    count.get()
}

fn stroke_passes(points: &[Point], area: PixelRect) -> u32 {
    passes(points, |steps| stroke(steps, 2.0, Matrix::IDENTITY, area, &mut |_, _| {}))
}

fn fill_passes(points: &[Point], area: PixelRect) -> u32 {
    passes(points, |steps| fill(steps, Matrix::IDENTITY, area, &mut |_, _| {}))
}

#[test]
fn a_chart_takes_two_passes_a_strip_however_many_points_it_has() {
    for (count, noise) in [(100, 100.0), (1_000, 10.0), (1_000, 100.0), (10_000, 100.0)] {
        let mut points = chart(count, noise);
        assert!(stroke_passes(&points, STRIP) <= 2, "a line of {count} points, noise {noise}");
        points.extend([Point::new(240.0, 240.0), Point::new(0.0, 240.0)]);
        assert!(fill_passes(&points, STRIP) <= 2, "an area of {count} points, noise {noise}");
    }
}

#[test]
fn a_chart_drawn_whole_takes_a_pass_for_every_six_rows_at_most() {
    for (count, noise) in [(100, 100.0), (1_000, 10.0), (1_000, 100.0), (4_000, 100.0)] {
        let passes = stroke_passes(&chart(count, noise), PANEL);
        assert!(passes <= 240 / 6, "{passes} passes for {count} points, noise {noise}");
    }
}

#[test]
fn a_simple_shape_takes_one_pass_a_strip() {
    let triangle = [(10.0, 10.0), (230.0, 90.0), (60.0, 230.0)].map(Point::from);
    assert_eq!((fill_passes(&triangle, STRIP), stroke_passes(&triangle, STRIP)), (1, 1));
}

#[derive(Default)]
struct LineCounter {
    lines: usize,
}

impl Pen for LineCounter {
    fn begin(&mut self, _: Point, _: &Canvas<'_, '_>) {}

    fn line_to(&mut self, _: Point, _: &mut Canvas<'_, '_>) {
        self.lines += 1;
    }

    fn finish(&mut self, _: bool, _: &mut Canvas<'_, '_>) {}
}

#[test]
fn only_the_lines_near_a_strip_are_stroked() {
    let (points, mut pen) = (chart(10_000, 0.0), LineCounter::default());
    passes(&points, |steps| trace(steps, &mut pen, 1.0, Matrix::IDENTITY, STRIP, &mut |_, _| {}));
    let near = points.iter().filter(|point| (110.0..=122.0).contains(&point.y)).count();
    // The wave crosses the strip three times, and a run of culled lines leaves four at most.
    assert!((near..=near + 5 * 4).contains(&pen.lines), "{} for {near} points near", pen.lines);
    assert!(near < points.len() / 20);
}

#[test]
fn a_glyph_has_the_pixels_of_the_same_path_at_any_size_and_turn() {
    let steps = [
        GlyphStep::Move([-300, -900]),
        GlyphStep::Cubic([900, -1200], [1400, 0], [500, 300]),
        GlyphStep::Quadratic([0, 1100], [-800, 200]),
        GlyphStep::Line([-100, -50]),
    ];
    let paint = |draw: &dyn Fn(Spans<'_>)| {
        let mut pixels = [[0_u8; 240]; 240];
        draw(&mut |run: PixelRect, coverage| {
            pixels[run.top as usize][run.left as usize..run.right as usize].fill(coverage);
        });
        pixels
    };
    for (scale, degrees) in [(0.006, 0.0), (0.05, 33.0), (0.49, 200.0), (2.0, 0.0)] {
        // The corner between the two curves is in the middle.
        let matrix = Matrix::translate(-500.0, -300.0)
            .then(Matrix::rotate(Angle::degrees(degrees)))
            .then(Matrix::new(scale, 0.0, 0.0, scale, 120.3, 120.6));
        let glyph = paint(&|spans| {
            fill_glyph(&|visit| steps.into_iter().for_each(visit), matrix, PANEL, spans)
        });
        let path = paint(&|spans| {
            fill(&|visit| steps.map(Into::into).into_iter().for_each(visit), matrix, PANEL, spans)
        });
        let (glyph, path) = (glyph.as_flattened(), path.as_flattened());
        assert!(path.contains(&255) && path.contains(&0));
        // Each is within a sixteenth of a pixel of the curve, on the same side.
        assert!(glyph.iter().zip(path).all(|(a, b)| a.abs_diff(*b) <= 16), "at {scale}");
    }
}
