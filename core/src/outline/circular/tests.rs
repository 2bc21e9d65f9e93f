//! The closed forms, beside the area that the same shapes truly cover.

extern crate std;

use std::vec::Vec;

use super::*;
use crate::geometry::{Rect, Size};

const SIDE: i16 = 48;
const ALL: PixelRect = PixelRect::new(0, 0, SIDE, SIDE);
const SAMPLES: i32 = 64;

/// A seeded number from 0 to 1.
fn next(seed: &mut u32) -> f32 {
    *seed = seed.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
    (*seed >> 8) as f32 / (1 << 24) as f32
}

/// What `draw` covers of each pixel, which must be the same when it is drawn in small tiles.
fn coverage(draw: impl Fn(PixelRect, Spans<'_>) -> Option<()>) -> Vec<u8> {
    let in_tiles = |side: i16| {
        let mut pixels = std::vec![0; ALL.area() as usize];
        for tile in 0..(SIDE / side).pow(2) {
            let (x, y) = (tile % (SIDE / side) * side, tile / (SIDE / side) * side);
            let area = PixelRect::new(x, y, x + side, y + side);
            let drawn = draw(area, &mut |block: PixelRect, coverage| {
                assert!(area.contains(block) && coverage > 0);
                for y in block.top..block.bottom {
                    let run = &mut pixels[(y * SIDE) as usize..]
                        [block.left as usize..block.right as usize];
                    assert!(run.iter().all(|&before| before == 0));
                    run.fill(coverage);
                }
            });
            assert!(drawn.is_some(), "it should have a closed form");
        }
        pixels
    };
    assert_eq!(in_tiles(SIDE), in_tiles(6));
    in_tiles(SIDE)
}

/// The most that `pixels` are out from the shape with this signed distance.
fn largest_error(pixels: &[u8], distance: impl Fn(f64, f64) -> f64) -> i32 {
    let error = |(index, &coverage): (i32, &u8)| {
        let (x, y) = (f64::from(index % i32::from(SIDE)), f64::from(index / i32::from(SIDE)));
        let part = |step: i32| (f64::from(step) + 0.5) / f64::from(SAMPLES);
        let is_inside = |at: &i32| distance(x + part(at % SAMPLES), y + part(at / SAMPLES)) < 0.0;
        let area = match distance(x + 0.5, y + 0.5) {
            ..-0.71 => 255,
            0.71.. => 0,
            _ => (0..SAMPLES.pow(2)).filter(is_inside).count() as i32 * 255 / SAMPLES.pow(2),
        };
        (area - i32::from(coverage)).abs()
    };
    (0..).zip(pixels).map(error).max().unwrap()
}

#[test]
fn a_rounded_box_and_its_stroke_are_near_their_true_area_at_any_radius() {
    let seed = &mut 1;
    for radius in [3.0, 4.5, 8.0, 13.3, 20.0, 300.0, 1990.0] {
        for stroke in [None, Some(2.0)].into_iter().filter(|it| it.is_none() || radius > 4.0) {
            // A large one has the middle of its corner in view.
            let corner = if radius > 20.0 { 24.0 - radius * 0.293 } else { 2.0 };
            let (x, y) = (corner + next(seed), corner + next(seed));
            let rect = Rect::new(x, y, 2.0 * radius + 2.7, 2.0 * radius);
            let shape = RoundedBox { rect, radii: Size::new(radius, radius) };
            let pixels =
                coverage(|area, spans| box_spans(shape, stroke, Matrix::IDENTITY, area, spans));
            let error = largest_error(&pixels, |x, y| {
                let across = ((x - f64::from(rect.center().x)).abs() - 1.35).max(0.0);
                let outside = across.hypot(y - f64::from(rect.center().y)) - f64::from(radius);
                stroke.map_or(outside, |width| outside.abs() - f64::from(width) / 2.0)
            });
            assert!(error <= 16, "{error} at a radius of {radius}, with the stroke {stroke:?}");
        }
    }
}

#[test]
fn an_arc_is_near_its_true_area_whichever_way_it_is_turned_or_mirrored() {
    let seed = &mut 2;
    for (index, sweep) in
        [0.001, 40.0, -100.0, 179.99, 180.0, 180.01, -270.0, 360.0].into_iter().enumerate()
    {
        let arc = Arc { radius: 8.0, start: next(seed) * 720.0 - 360.0, sweep };
        let matrix = Matrix::scale(if index % 2 == 0 { 2.0 } else { -2.0 }, 2.0)
            .then(Matrix::rotate(Angle::degrees(index as f32 * 50.0)))
            .then(Matrix::translate(23.0 + next(seed), 23.0 + next(seed)));
        let pixels = coverage(|area, spans| arc_spans(arc, 4.0, matrix, area, spans));
        let inverse = matrix.inverse().unwrap();
        let error = largest_error(&pixels, |x, y| {
            let Point { x, y } = inverse.map_point((x as f32, y as f32));
            let (middle, half) = (arc.start + sweep / 2.0, sweep.abs() / 2.0);
            let turn = (y.atan2(x).to_degrees() - middle + 180.0).rem_euclid(360.0) - 180.0;
            let (sin, cos) = (middle + turn.clamp(-half, half)).to_radians().sin_cos();
            2.0 * f64::from((x - 8.0 * cos).hypot(y - 8.0 * sin) - 2.0)
        });
        assert!(error <= 16, "{error} for {arc:?}");
    }
}
