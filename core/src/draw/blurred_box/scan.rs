//! Turns a field into scanlines, with as few samples as will do.

use core::ops::Range;

use super::field::{Field, MOST_BANDS, coverage};
use crate::blitter::{Blitter, Scanline};
use crate::geometry::{Matrix, PixelRect};

/// How many columns of an upright box are worked out together.
const TILE: usize = 32;

pub(super) struct Scan<'a> {
    field: &'a Field,
    is_upright: bool,
    /// The columns, and the rows, that only straight sides cross. Each is like the others.
    flat: [Range<i16>; 2],
}

impl<'a> Scan<'a> {
    pub(super) fn new(field: &'a Field, to_box: Matrix) -> Self {
        let (is_upright, origin) = (to_box.is_upright(), to_box.map_point((0.5, 0.5)));
        let flat = |start: f32, step: f32, flat: f32| {
            // Casts round towards zero, so each end gives up one step.
            let (middle, reach) = (-start / step, flat / step.abs() - 1.0);
            if is_upright && reach > 0.0 {
                (middle - reach) as i16..(middle + reach) as i16
            } else {
                0..0
            }
        };
        let flat = [flat(origin.x, to_box.a, field.flat.x), flat(origin.y, to_box.d, field.flat.y)];
        Self { field, is_upright, flat }
    }

    pub(super) fn blit(&self, area: PixelRect, blitter: &mut dyn Blitter) {
        let mut left = area.left;
        while left < area.right {
            let is_flat = self.flat[0].contains(&left);
            let right = if left < self.flat[0].start { self.flat[0].start } else { area.right };
            let right = if is_flat { self.flat[0].end } else { right }.min(area.right);
            let mut part = PixelRect { left, right, ..area };
            if is_flat {
                self.flat_columns(part, blitter);
            } else if self.is_upright && !self.field.is_by_distance {
                part.right = right.min(left.saturating_add(TILE as i16));
                self.tile(part, blitter);
            } else {
                self.bands(part).for_each(|band| self.samples(band, blitter));
            }
            left = part.right;
        }
    }

    /// Cuts `area` into parts whose rows are all alike.
    fn bands(&self, area: PixelRect) -> impl Iterator<Item = PixelRect> {
        let (mut top, flat) = (area.top, self.flat[1].clone());
        core::iter::from_fn(move || {
            (top < area.bottom).then_some(())?;
            let bottom = if flat.contains(&top) { flat.end.min(area.bottom) } else { top + 1 };
            Some(PixelRect { top: core::mem::replace(&mut top, bottom), bottom, ..area })
        })
    }

    #[inline(never)]
    fn depths(&self, x: i16, y: i16) -> [i64; 2] {
        let ([across, down], [widest, tallest]) =
            (self.field.depths(x, y), self.field.greatest_depths());
        let is_flat = [self.flat[0].contains(&x), self.flat[1].contains(&y)];
        [if is_flat[0] { widest } else { across }, if is_flat[1] { tallest } else { down }]
    }

    fn flat_columns(&self, area: PixelRect, blitter: &mut dyn Blitter) {
        for band in self.bands(area) {
            let (coverage, _) = self.field.sample(self.depths(band.left, band.top));
            if coverage > 0 {
                blitter.block(band, coverage);
            }
        }
    }

    /// The blur along x is the same in each row of an upright box, so it is worked out once.
    #[inline(never)]
    fn tile(&self, area: PixelRect, blitter: &mut dyn Blitter) {
        let (mut shares, width) = ([[0_u16; TILE]; MOST_BANDS], area.width() as usize);
        for (column, x) in (0..TILE).zip(area.left..area.right) {
            let intervals = self.field.intervals(0, self.depths(x, area.top)[0]);
            shares.iter_mut().zip(intervals).for_each(|(band, share)| band[column] = share as u16);
        }
        for bounds in self.bands(area) {
            let mut sums = [0; TILE];
            let weights = self.field.weights(self.depths(area.left, bounds.top)[1]);
            for (weight, band) in weights.zip(&shares).filter(|&(weight, _)| weight > 0) {
                let weight = u32::from(weight as u16);
                sums.iter_mut()
                    .zip(band)
                    .for_each(|(sum, &share)| *sum += weight * u32::from(share));
            }
            let mut row = [0; TILE];
            row.iter_mut().zip(&sums).for_each(|(pixel, &sum)| *pixel = coverage(sum));
            let fringes = [&[][..], row.get(..width).unwrap_or_default()];
            blitter.scanline(&Scanline { bounds, coverage: 0, fringes });
        }
    }

    /// Reports the runs of equal coverage in rows that are alike.
    fn samples(&self, band: PixelRect, blitter: &mut dyn Blitter) {
        let (mut run, mut current) = (PixelRect { right: band.left, ..band }, 0);
        while run.right < band.right {
            let (coverage, more) = self.field.sample(self.depths(run.right, band.top));
            if coverage != current {
                if current > 0 {
                    blitter.block(run, current);
                }
                (run.left, current) = (run.right, coverage);
            }
            run.right = (run.right + 1).saturating_add(more).min(band.right);
        }
        if current > 0 {
            blitter.block(run, current);
        }
    }
}
