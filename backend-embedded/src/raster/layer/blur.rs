//! A separable blur that never holds all that it reads.
//!
//! The source is drawn a band of rows at a time. Each row is blurred, and only the tile's columns of
//! it are kept, so the memory grows with the reach and not with its square.

use stagelet::PixelRect;
use stagelet::backend::Blur;

use super::Rgba;
use super::blur_buffers::{Buffers, least_bytes};
use super::kernel::{Kernel, Level, rounded, widened};
use super::workspace::{Workspace, tile_size, tiles};

/// Fills the pixels of an area.
pub(super) type Source<'s> = &'s mut dyn FnMut(PixelRect, &mut [Rgba], &mut Workspace<'_>);

/// Blurs the last `N` channels of `source`, and has `merge` put each result of `area` into `pixels`,
/// which hold that area.
pub(super) fn blur<const N: usize>(
    blur: Blur,
    area: PixelRect,
    pixels: &mut [Rgba],
    work: &mut Workspace<'_>,
    source: Source<'_>,
    merge: impl Fn(&mut Rgba, [Level; N]),
) {
    let (kernel, least) = (Kernel::new(blur), least_bytes::<N>(blur.reach() as usize));
    let (support, allowance) = (kernel.support(), work.allowance(least));
    let buffers = |width, height| Buffers::of::<N>(width as usize, height as usize, support);
    let size = tile_size(area, |width, height| buffers(width, height).total() <= allowance);
    let mut buffers = buffers(size.0, size.1);
    let Some(spare) = allowance.checked_sub(buffers.total()) else {
        return debug_assert!(false, "the least memory for each effect is reserved");
    };
    buffers.band_rows =
        (buffers.band_rows + spare / buffers.band_row).min(size.1 as usize + 2 * support);

    let (bytes, mut work) = work.take(buffers.total(), least);
    let (line, bytes) = bytes.split_at_mut(buffers.line);
    let (plane, band) = bytes.split_at_mut(buffers.plane);
    let line = line.as_chunks_mut::<2>().0.as_chunks_mut::<N>().0;
    let (plane, band) = (plane.as_chunks_mut::<N>().0, band.as_chunks_mut::<4>().0);

    for tile in tiles(area, size) {
        let (width, height) = (tile.width() as usize, tile.height() as usize);
        let (across, down) = (width + 2 * support, height + 2 * support);
        let plane = &mut plane[..width * down];
        // What lies past the last coordinate is missing from the window, and counts as transparent.
        let window = grown(tile, support as i16);
        plane[window.height() as usize * width..].fill([0; N]);
        let mut plane_rows = plane.chunks_exact_mut(width);
        for rows in tiles(window, (window.width(), buffers.band_rows as u32)) {
            let band = &mut band[..rows.area() as usize];
            source(rows, band, &mut work);
            for (row, kept) in band.chunks_exact(rows.width() as usize).zip(&mut plane_rows) {
                blur_row(&kernel, row, &mut line[..across], kept);
            }
        }

        let corner = crate::raster::rows::index(area, tile);
        for column in 0..width {
            for (level, pixel) in line.iter_mut().zip(plane[column..].iter().step_by(width)) {
                *level = pixel.map(widened);
            }
            let results = pixels[corner + column..].iter_mut().step_by(area.width() as usize);
            for (&levels, pixel) in kernel.apply(&mut line[..down]).iter().zip(results) {
                merge(pixel, levels);
            }
        }
    }
}

fn blur_row<const N: usize>(
    kernel: &Kernel,
    row: &[Rgba],
    line: &mut [[Level; N]],
    kept: &mut [[u8; N]],
) {
    for (level, pixel) in line.iter_mut().zip(row) {
        *level = core::array::from_fn(|channel| widened(pixel[4 - N + channel]));
    }
    line[row.len()..].fill([[0; 2]; N]);
    for (pixel, levels) in kept.iter_mut().zip(kernel.apply(line)) {
        *pixel = levels.map(rounded);
    }
}

fn grown(PixelRect { left, top, right, bottom }: PixelRect, by: i16) -> PixelRect {
    let (before, after) = (|at: i16| at.saturating_sub(by), |at: i16| at.saturating_add(by));
    PixelRect::new(before(left), before(top), after(right), after(bottom))
}
