use super::Bitmap;
use crate::area::Area;

/// What the weights along one axis add up to.
const WHOLE: u64 = 1 << 16;

/// How new pixels lie over old ones along an axis, in old pixels.
#[derive(Clone, Copy)]
struct Axis {
    start: f64,
    step: f64,
    count: u32,
}

impl Bitmap {
    /// Stretches a premultiplied bitmap to `size`.
    pub(crate) fn stretched(&self, size: [u32; 2]) -> Self {
        let axes = [0, 1].map(|axis| {
            let step = f64::from(self.size()[axis]) / f64::from(size[axis]);
            Axis { start: 0.0, step, count: size[axis] }
        });
        self.resampled(axes, Some(self.area()))
    }

    /// The part `wanted` of a premultiplied bitmap that lies at `offset`, once scaled about the
    /// origin. A pixel that overhangs `canvas` is the mean of its part inside, so that tiles and
    /// backgrounds stay opaque to their edges.
    pub(crate) fn scaled(
        &self,
        offset: [i32; 2],
        scale: f64,
        wanted: Area,
        canvas: Option<Area>,
    ) -> Self {
        let axes = [0, 1].map(|axis| Axis {
            start: f64::from(wanted.origin()[axis]) / scale - f64::from(offset[axis]),
            step: 1.0 / scale,
            count: wanted.size()[axis],
        });
        let moved = |area: Area| Area::new([area.x - offset[0], area.y - offset[1]], area.size());
        self.resampled(axes, canvas.map(moved))
    }

    /// Each new pixel is the mean of the area that it covers. Unlike a filter with lobes, this
    /// leaves opaque and clear runs exactly so, and a panel copies or skips those.
    fn resampled(&self, [across, down]: [Axis; 2], canvas: Option<Area>) -> Self {
        let columns = weights(across, self.width, canvas.map(|area| [area.x, area.right()]));
        let rows = weights(down, self.height, canvas.map(|area| [area.y, area.bottom()]));
        Self::from_fn([across.count, down.count], |x, y| {
            // Loops over the channels are slow in an unoptimised build script.
            let [mut red, mut green, mut blue, mut alpha] = [WHOLE * WHOLE / 2; 4];
            for &(row, height) in &rows[y as usize] {
                for &(column, width) in &columns[x as usize] {
                    let ([r, g, b, a], weight) = (self.get(column, row), width * height);
                    red += r as u64 * weight;
                    green += g as u64 * weight;
                    blue += b as u64 * weight;
                    alpha += a as u64 * weight;
                }
            }
            let mean = |sum: u64| (sum / (WHOLE * WHOLE)) as u8;
            [mean(red), mean(green), mean(blue), mean(alpha)]
        })
    }
}

/// For each new pixel, the old ones that it covers and their shares of it.
fn weights(axis: Axis, length: u32, canvas: Option<[i32; 2]>) -> Vec<Vec<(i32, u64)>> {
    let [least, most] = canvas.map_or([f64::MIN, f64::MAX], |canvas| canvas.map(f64::from));
    let edge = |index: u32| (axis.start + f64::from(index) * axis.step).clamp(least, most);
    let covered = |index: u32| {
        let (start, end) = (edge(index), edge(index + 1));
        // Rounding the running total, not each share, keeps the sum exact.
        let before = |at: i32| {
            (((f64::from(at) - start) / (end - start)).clamp(0.0, 1.0) * WHOLE as f64).round()
                as u64
        };
        let old = (start.floor() as i32).max(0)..(end.ceil() as i32).min(length as i32);
        old.map(|at| (at, before(at + 1) - before(at))).collect()
    };
    (0..axis.count).map(covered).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_flat_colour_stays_exactly_that_colour() {
        let flat = Bitmap::from_fn([37, 11], |_, _| [1, 127, 254, 255]);
        for size in [[12, 4], [1, 1], [100, 3]] {
            assert_eq!(flat.stretched(size), Bitmap::from_fn(size, |_, _| [1, 127, 254, 255]));
        }
    }

    #[test]
    fn the_colour_of_a_clear_pixel_leaves_no_fringe() {
        let pixels = vec![[255; 4], [255; 4], [255, 0, 0, 0]];
        let scaled = Bitmap { width: 3, height: 1, pixels }.premultiplied().stretched([2, 1]);
        assert_eq!(scaled.pixels, [[255; 4], [85; 4]]);
    }
}
