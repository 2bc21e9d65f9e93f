//! Turns a field into scanlines, with as few samples as will do.

use core::ops::Range;

use super::field::{Field, MOST_BANDS, coverage};
use crate::blitter::{Blitter, Scanline};
use crate::geometry::{Matrix, PixelRect, whole};

/// How many columns of an upright box are worked out together at most, and how many shares of theirs
/// are kept.
const WIDEST_TILE: usize = 64;
const SHARES: usize = 24 * MOST_BANDS;
/// Columns go through the inner loops in fours, since a build for size unrolls nothing.
const LANES: usize = 4;

pub(super) struct Scan<'a> {
    field: &'a Field,
    is_upright: bool,
    /// The columns, and the rows, that only straight sides cross. Each is like the others.
    flat: [Range<i16>; 2],
    /// The sum of each column and its mirror image, if those are alike.
    mirror: Option<i32>,
}

impl<'a> Scan<'a> {
    pub(super) fn new(field: &'a Field, to_box: Matrix) -> Self {
        let (is_upright, origin) = (to_box.is_upright(), to_box.map_point((0.5, 0.5)));
        let middle = [-origin.x / to_box.a, -origin.y / to_box.d];
        let flat = |middle: f32, step: f32, flat: f32| {
            // Casts round towards zero, so each end gives up one step.
            let reach = flat / step.abs() - 1.0;
            if is_upright && reach > 0.0 {
                (middle - reach) as i16..(middle + reach) as i16
            } else {
                0..0
            }
        };
        let flat =
            [flat(middle[0], to_box.a, field.flat.x), flat(middle[1], to_box.d, field.flat.y)];
        let sum = whole(2.0 * middle[0]);
        let is_symmetric = (sum - 2.0 * middle[0]).abs() < 1e-3 && sum.abs() < 16_384.0;
        Self { field, is_upright, flat, mirror: is_symmetric.then_some(sum as i32) }
    }

    /// It leaves out `hole`, if that has all the flat columns of its rows.
    pub(super) fn blit(&self, area: PixelRect, hole: Option<PixelRect>, blitter: &mut dyn Blitter) {
        let flat = &self.flat[0];
        let has_flat =
            |it: &PixelRect| flat.is_empty() || it.left <= flat.start && flat.end <= it.right;
        let hole =
            hole.filter(has_flat).map(|it| it.intersection(area)).filter(|it| !it.is_empty());
        let PixelRect { left, top, right, bottom } =
            hole.unwrap_or(PixelRect { top: area.bottom, ..area });
        let parts =
            [(area.top..top, None), (top..bottom, Some(left..right)), (bottom..area.bottom, None)];
        for (rows, skipped) in parts.into_iter().filter(|(rows, _)| !rows.is_empty()) {
            self.rows(PixelRect { top: rows.start, bottom: rows.end, ..area }, skipped, blitter);
        }
    }

    #[inline(never)]
    fn rows(&self, area: PixelRect, skipped: Option<Range<i16>>, blitter: &mut dyn Blitter) {
        let (within, middle) =
            (|x: i16| x.clamp(area.left, area.right), skipped.as_ref().unwrap_or(&self.flat[0]));
        let (start, end) = (within(middle.start), within(middle.end));
        let flat = PixelRect { left: start, right: end.max(start), ..area };
        if !flat.is_empty() && skipped.is_none() {
            self.flat_columns(flat, blitter);
        }
        let sides =
            [PixelRect { right: flat.left, ..area }, PixelRect { left: flat.right, ..area }];
        if self.is_upright && !self.field.is_by_distance {
            return self.tiles(sides, blitter);
        }
        for side in sides.into_iter().filter(|side| !side.is_empty()) {
            self.bands(side).for_each(|band| self.samples(band, blitter));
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
            (self.field.depths(x.into(), y), self.field.greatest_depths());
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

    /// Of an upright box. If it is symmetric, columns left of its middle are taken from the right.
    fn tiles(&self, sides: [PixelRect; 2], blitter: &mut dyn Blitter) {
        let width = (SHARES / self.field.bands / LANES * LANES).min(WIDEST_TILE);
        let mut each_tile = |columns: Range<i32>, uses: &[(Range<i32>, Option<i32>)]| {
            for left in columns.clone().step_by(width) {
                self.tile(left..columns.end.min(left + width as i32), sides[0], uses, blitter);
            }
        };
        let [left, right] = sides.map(|side| i32::from(side.left)..side.right.into());
        let Some(sum) = self.mirror else {
            return [left, right]
                .into_iter()
                .for_each(|side| each_tile(side.clone(), &[(side, None)]));
        };
        let middle = (sum + 1) >> 1;
        let straight = |side: &Range<i32>| (side.start.max(middle)..side.end, None);
        let mirrored =
            |side: &Range<i32>| (sum + 1 - side.end.min(middle)..sum + 1 - side.start, Some(sum));
        let uses = [mirrored(&left), straight(&left), mirrored(&right), straight(&right)];
        let used = uses.iter().map(|it| it.0.clone()).filter(|columns| !columns.is_empty());
        each_tile(
            used.reduce(|a, b| a.start.min(b.start)..a.end.max(b.end)).unwrap_or(0..0),
            &uses,
        );
    }

    /// The blur along x is the same in each row of an upright box, so it is worked out once for
    /// `columns`. Each of `uses` is some columns to report, and what mirrors them.
    #[inline(never)]
    fn tile(
        &self,
        columns: Range<i32>,
        rows: PixelRect,
        uses: &[(Range<i32>, Option<i32>)],
        blitter: &mut dyn Blitter,
    ) {
        let (mut shares, stride) = ([0_u16; SHARES], columns.len().next_multiple_of(LANES));
        for (column, x) in columns.clone().enumerate() {
            let intervals = self.field.intervals(0, self.field.depths(x, 0)[0]);
            shares
                .iter_mut()
                .skip(column)
                .step_by(stride)
                .zip(intervals)
                .for_each(|(it, share)| *it = share as u16);
        }
        let (mut sums, mut row) = ([[0; LANES]; WIDEST_TILE / LANES], [0; WIDEST_TILE]);
        let (shares, sums) = (shares.as_chunks::<LANES>().0, &mut sums[..stride / LANES]);
        for band in self.bands(rows) {
            let weights = self.field.weights(self.depths(0, band.top)[1]);
            for (weight, shares) in
                weights.zip(shares.chunks_exact(sums.len())).filter(|it| it.0 > 0)
            {
                add_weighted(sums, shares, u32::from(weight as u16));
            }
            take_coverage(sums, row.as_chunks_mut().0);
            for (used, mirror) in uses {
                let (start, end) = (used.start.max(columns.start), used.end.min(columns.end));
                let part = (start - columns.start) as usize..(end - columns.start).max(0) as usize;
                let Some(fringe) = row.get(part).filter(|it| !it.is_empty()) else { continue };
                let (left, right, fringes) = match mirror {
                    Some(sum) => (sum + 1 - end, sum + 1 - start, [fringe, &[]]),
                    None => (start, end, [&[], fringe]),
                };
                let bounds = PixelRect { left: left as i16, right: right as i16, ..band };
                blitter.scanline(&Scanline { bounds, coverage: 0, fringes });
            }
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

#[inline(never)]
fn add_weighted(sums: &mut [[u32; LANES]], shares: &[[u16; LANES]], weight: u32) {
    for (sums, &[a, b, c, d]) in sums.iter_mut().zip(shares) {
        let sum = |lane: usize, share: u16| sums[lane] + weight * u32::from(share);
        *sums = [sum(0, a), sum(1, b), sum(2, c), sum(3, d)];
    }
}

/// Leaves the sums at zero.
#[inline(never)]
fn take_coverage(sums: &mut [[u32; LANES]], row: &mut [[u8; LANES]]) {
    for (pixels, sums) in row.iter_mut().zip(sums) {
        let [a, b, c, d] = core::mem::take(sums);
        *pixels = [coverage(a), coverage(b), coverage(c), coverage(d)];
    }
}
