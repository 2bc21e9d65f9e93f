//! The coverage of a blurred box at any point. Floats set it up, and integers do the rest.
//!
//! A blurred rectangle is the product of two blurred intervals. So the box is taken as a stack of
//! rectangles whose corners make a staircase, with steps so small that the blur hides them. Where
//! that would take many, the corner is nearly straight on the blur's scale, and the distance to it
//! gives the coverage.
//!
//! Lengths along each axis are counted in the blur along that axis, which is [`SIGMA`]. Distances in
//! other directions are counted in the wider of the two.

use core::f32::consts::FRAC_PI_2;

use super::BlurredBox;
use super::normal::{self, ALL, REACH, SIGMA};
use crate::draw::fixed_point::PixelMap;
use crate::draw::polar::length;
use crate::geometry::{Angle, Matrix, Point};

/// A corner takes about one step, and this many more for each standard deviation of its radius.
const STEPS_PER_SIGMA: f32 = 1.5;
pub(super) const MOST_BANDS: usize = 20;
/// The standard deviation of a box one pixel wide, √(1/12). Anti-aliasing is a blur by that box.
const PIXEL_SIGMA: f32 = 0.288_675_13;
/// Under a blur of less than this many pixels, an edge is closer to a ramp than to a Gaussian's.
const SHARP: f32 = 0.25;
/// A position has this many more bits, so that it can be stepped across a screen.
const EXTRA_BITS: u32 = 16;
/// Lengths are held within this, so that three add up to a word.
const LONGEST: i32 = 1 << 29;
const RATIO_BITS: u32 = 24;

pub(super) struct Field {
    map: PixelMap,
    axes: [Axis; 2],
    radius: i32,
    is_sharp: bool,
    /// How many columns of pixels a distance of 2²⁸ spans.
    columns_per_distance: i32,
    /// How many bands there are. There is one alone if the corners go by distance.
    pub(super) bands: usize,
    pub(super) is_by_distance: bool,
    /// Within this of the centre, in the box's space, a coordinate makes no difference.
    pub(super) flat: Point,
}

struct Axis {
    /// Half of the box, with the extra bits.
    half: i64,
    /// All of it.
    side: i32,
    /// Its blur over the wider one.
    ratio: i32,
    /// How far in from the box's side each band ends. A band is a pair of rectangles, one on each side
    /// of the x axis, from where the last one ends.
    insets: [i32; MOST_BANDS],
}

impl Field {
    /// `to_box` maps pixels into the box's space.
    pub(super) fn new(blurred: &BlurredBox, to_box: Matrix) -> Self {
        let (&BlurredBox { half, radius, sigma, .. }, Matrix { a, b, c, d, .. }) =
            (blurred, to_box);
        let length = |x: f32, y: f32| Point::new(x, y).length();
        let pixel = [length(a, c), length(b, d)];
        let is_sharp = sigma < SHARP * pixel[0].min(pixel[1]);
        // A corner of over 30,000 pixels gets a softer edge, so that its radius fits.
        let least = radius * (SIGMA as f32 / LONGEST as f32);
        let sigmas = pixel.map(|pixel| length(sigma, pixel * PIXEL_SIGMA).max(least));
        let (narrower, wider) = (sigmas[0].min(sigmas[1]), sigmas[0].max(sigmas[1]));
        let steps =
            if radius > 0.0 { (STEPS_PER_SIGMA * radius / narrower + 1.6) as usize } else { 0 };

        let units = sigmas.map(|sigma| SIGMA as f32 / sigma);
        let fine_units = units.map(|units| units * (1 << EXTRA_BITS) as f32);
        let axis = |index: usize, half: f32| Axis {
            half: (half * fine_units[index]).min(PixelMap::FARTHEST / 2.0) as i64,
            side: ((2.0 * half * units[index]) as i32).clamp(0, 2 * LONGEST),
            ratio: (sigmas[index] / wider * (1 << RATIO_BITS) as f32) as i32,
            insets: [0; MOST_BANDS],
        };
        let reach = Point::new(sigmas[0], sigmas[1]) * (REACH as f32 / SIGMA as f32);
        let mut field = Self {
            map: PixelMap::new(to_box, fine_units),
            axes: [axis(0, half.x), axis(1, half.y)],
            radius: ((radius / wider * SIGMA as f32) as i32).clamp(0, LONGEST),
            is_sharp,
            columns_per_distance: (0.99 * wider / length(a, b) * ((1 << 28) / SIGMA) as f32) as i32,
            bands: if steps < MOST_BANDS { steps + 1 } else { 1 },
            is_by_distance: steps >= MOST_BANDS,
            flat: half - Point::new(radius, radius) - reach,
        };
        field.build_staircase(units.map(|units| units * radius));
        field
    }

    /// Cuts the corner at equal angles. Each band has the area of the slice that it stands for.
    fn build_staircase(&mut self, radii: [f32; 2]) {
        if self.bands == 1 {
            return;
        }
        let [x, y] = &mut self.axes;
        y.insets[0] = radii[1] as i32;
        let share = 1.0 / (self.bands - 1) as f32;
        let (turn, mut from) = (Matrix::rotate(Angle::degrees(90.0 * share)), Point::new(1.0, 0.0));
        for (x, y) in x.insets.iter_mut().zip(&mut y.insets).take(self.bands).skip(1) {
            let to = turn.map_vector(from);
            let area = (FRAC_PI_2 * share + to.x * to.y - from.x * from.y) * 0.5;
            *x = ((1.0 - area / (to.y - from.y)) * radii[0]) as i32;
            (*y, from) = (((1.0 - to.y) * radii[1]) as i32, to);
        }
    }

    /// How far a pixel's centre is inside the nearer side along each axis, with the extra bits.
    #[inline(always)]
    pub(super) fn depths(&self, x: i32, y: i16) -> [i64; 2] {
        let [x, y] = self.map.at(x, y);
        [self.axes[0].half - x.abs(), self.axes[1].half - y.abs()]
    }

    /// Those of its centre.
    pub(super) fn greatest_depths(&self) -> [i64; 2] {
        [self.axes[0].half, self.axes[1].half]
    }

    /// The coverage at these depths, and how many more columns are sure to have the same.
    pub(super) fn sample(&self, depths: [i64; 2]) -> (u8, i16) {
        let from_center = |axis: usize| {
            let depth = (depths[axis] >> EXTRA_BITS).clamp(-1 << 38, 1 << 38);
            self.radius - held((depth * i64::from(self.axes[axis].ratio)) >> RATIO_BITS)
        };
        let (x, y) = (from_center(0), from_center(1));
        let is_in_corner = x > 0 && y > 0;
        let distance = if is_in_corner { length(x, y) } else { x.max(y) };

        let spare = (distance - self.radius).abs() - REACH;
        if spare > 0 {
            // With room for rounding, so that what is skipped is what a sample would have given.
            let sure = (spare - (distance.abs() >> 14) - 8).max(0);
            let more = (i64::from(sure) * i64::from(self.columns_per_distance)) >> 28;
            return (
                if distance < self.radius { u8::MAX } else { 0 },
                more.min(i16::MAX.into()) as i16,
            );
        }
        if self.is_by_distance && is_in_corner {
            return (coverage(self.of_arc(x, y, distance) * ALL), 0);
        }
        let shares = self.weights(depths[1]).zip(self.intervals(0, depths[0]));
        (coverage(shares.map(|(weight, share)| weight * share).sum()), 0)
    }

    fn of_arc(&self, x: i32, y: i32, distance: i32) -> u32 {
        let scaled =
            |at: i32, axis: &Axis| ((i64::from(at) * i64::from(axis.ratio)) >> RATIO_BITS) as i32;
        let blurred = length(scaled(x, &self.axes[0]), scaled(y, &self.axes[1]));
        // The blur along the radius.
        let spare_bits = distance.max(1).ilog2().saturating_sub(17);
        let sigma = ((blurred >> spare_bits) * SIGMA / (distance >> spare_bits).max(1)).max(1);
        // The edge falls away on both sides, which takes as much as moving it inwards would.
        self.edge(
            (self.radius - distance) * SIGMA / sigma - sigma * (SIGMA / 2) / self.radius.max(1),
        )
    }

    /// The share of the blur along y that falls on each band.
    #[inline(always)]
    pub(super) fn weights(&self, depth: i64) -> impl Iterator<Item = u32> {
        self.intervals(1, depth).scan(0, |before: &mut u32, within| {
            Some(within.saturating_sub(core::mem::replace(before, within.max(*before))))
        })
    }

    /// The share of the blur along an axis that falls between each band's ends.
    #[inline(always)]
    pub(super) fn intervals(&self, axis: usize, depth: i64) -> impl Iterator<Item = u32> {
        let (Axis { side, insets, .. }, depth) = (&self.axes[axis], held(depth >> EXTRA_BITS));
        let between = move |inset: &i32| {
            self.edge(depth - inset).saturating_sub(self.edge(depth - side + inset))
        };
        insets.iter().take(self.bands).map(between)
    }

    /// The share of a pixel that is covered, this far inside a straight edge.
    #[inline(always)]
    fn edge(&self, depth: i32) -> u32 {
        const HALF_PIXEL: i32 = (SIGMA as f32 * 0.5 / PIXEL_SIGMA) as i32;
        if self.is_sharp {
            let covered = (depth.clamp(-HALF_PIXEL, HALF_PIXEL) + HALF_PIXEL) as u32;
            (covered * const { (ALL << 15).div_ceil(HALF_PIXEL as u32) }) >> 16
        } else {
            normal::below(depth)
        }
    }
}

/// Of a sum of products of two shares.
#[inline(always)]
pub(super) fn coverage(products: u32) -> u8 {
    ((products / ALL * 255 + ALL / 2) / ALL) as u8
}

#[inline(always)]
fn held(length: i64) -> i32 {
    length.clamp((-LONGEST).into(), LONGEST.into()) as i32
}
