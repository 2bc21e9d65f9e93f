extern crate std;

use std::vec;
use std::vec::Vec;

use super::{Graph, Polyline};
use crate::geometry::{Matrix, PixelRect, Rect};
use crate::outline::Spans;

const SCREEN: PixelRect = PixelRect::new(0, 0, 120, 80);

/// Each pixel's coverage, when `areas` are drawn one by one.
fn picture(areas: &[PixelRect], draw: impl Fn(PixelRect, Spans<'_>)) -> Vec<u8> {
    let mut pixels = vec![0; SCREEN.area() as usize];
    for &area in areas {
        draw(area, &mut |block: PixelRect, coverage| {
            assert!(coverage > 0 && !block.is_empty() && block.intersection(area) == block);
            for y in block.top..block.bottom {
                for x in block.left..block.right {
                    let pixel = &mut pixels[(y * SCREEN.right + x) as usize];
                    assert_eq!(core::mem::replace(pixel, coverage), 0, "{x}, {y} came twice");
                }
            }
        });
    }
    pixels
}

/// Calls `check` with graphs that are smooth and noisy, sparse and dense, and partly off the screen.
fn each_graph(mut check: impl FnMut(Graph<'_>, Matrix, &mut fastrand::Rng)) {
    let mut random = fastrand::Rng::with_seed(7);
    for _ in 0..150 {
        let (count, noise) = (random.usize(3..150), 1 << random.u32(8..17));
        let mut level = random.i32(0..65_536);
        let mut sample = || {
            level = (level + random.i32(-noise..=noise)).clamp(0, 65_535);
            level as u16
        };
        let heights: Vec<u16> = (0..count).map(|_| sample()).collect();
        let mut between = |least: f32, most: f32| least + random.f32() * (most - least);
        let area =
            Rect::new(between(-20.0, 30.0), between(-10.0, 20.0), between(70.0, 130.0), 60.0);
        let scale = between(0.7, 1.5);
        let to_pixels = Matrix::new(scale, 0.0, 0.0, scale, between(0.0, 1.0), between(0.0, 1.0));
        let graph = Graph { area, heights: &heights };
        assert!(Polyline::new(graph, to_pixels, 1500).is_some());
        check(graph, to_pixels, &mut random);
    }
}

/// The greatest difference, and the mean of those pixels that either covers.
fn difference(a: &[u8], b: &[u8]) -> (u8, f32) {
    let pairs = a.iter().zip(b).filter(|(a, b)| **a > 0 || **b > 0);
    let all: Vec<u8> = pairs.map(|(a, b)| a.abs_diff(*b)).collect();
    let sum: f32 = all.iter().map(|&it| f32::from(it)).sum();
    (all.iter().copied().max().unwrap_or(0), sum / all.len().max(1) as f32)
}

#[test]
fn the_area_under_a_graph_has_the_pixels_of_the_same_path() {
    each_graph(|graph, matrix, random| {
        let baseline = random.f32() * 90.0;
        let ours = picture(&[SCREEN], |area, spans| graph.fill(baseline, matrix, area, spans));
        let path =
            picture(&[SCREEN], |area, spans| graph.fill_as_path(baseline, matrix, area, spans));
        let (most, mean) = difference(&ours, &path);
        // Each rounds a point to a subpixel in its own way.
        assert!(most <= 8 && mean < 1.0, "{most}, {mean}");
    });
}

#[test]
fn a_stroked_graph_has_the_pixels_of_the_same_path() {
    each_graph(|graph, matrix, random| {
        let width = 0.5 + random.f32() * 7.0;
        let ours = picture(&[SCREEN], |area, spans| graph.stroke(width, matrix, area, spans));
        let path =
            picture(&[SCREEN], |area, spans| graph.stroke_as_path(width, matrix, area, spans));
        // Each may cut a sixteenth of a pixel from an arc, in different places. And where a line is only
        // just long enough for a miter, one may have that and the other an overlap, which adds coverage.
        let far = ours.iter().zip(&path).filter(|(a, b)| a.abs_diff(**b) > 16).count();
        let (_, mean) = difference(&ours, &path);
        assert!(far <= 2 && mean <= 1.0, "{far}, {mean}");
    });
}

#[test]
fn any_part_of_a_graph_can_be_drawn_alone() {
    each_graph(|graph, matrix, random| {
        let (x, y, length) = (random.i16(1..120), random.i16(1..80), 0.5 + random.f32() * 7.0);
        let parts = [(0, 0, x, y), (x, 0, 120, y), (0, y, x, 80), (x, y, 120, 80)]
            .map(|(left, top, right, bottom)| PixelRect::new(left, top, right, bottom));
        for draw in [Graph::fill, Graph::stroke] {
            let draw = |area, spans: Spans<'_>| draw(graph, length, matrix, area, spans);
            assert!(picture(&parts, draw) == picture(&[SCREEN], draw));
        }
    });
}
