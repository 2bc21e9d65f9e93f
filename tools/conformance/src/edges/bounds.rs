//! Arithmetic on the range of colours that a pixel may have.

use core::array::from_fn;

use stagelet::{Blend, ColorMatrix};

/// How far any channel of a pixel may be from the reference, out of 255.
pub const TOLERANCE: u8 = 6;

/// Premultiplied red, green, blue and opacity, from 0 to 1.
type Rgba = [f32; 4];

/// The least and the most that each channel of a pixel may be.
#[derive(Clone, Copy, Default)]
pub(super) struct Bounds {
    least: Rgba,
    most: Rgba,
}

impl Bounds {
    pub(super) fn exactly(rgba: [u8; 4]) -> Self {
        let color = rgba.map(|level| f32::from(level) / 255.0);
        Self { least: color, most: color }
    }

    /// Whether `rgba` is within [`TOLERANCE`] of them.
    pub(super) fn allow(&self, rgba: [u8; 4]) -> bool {
        (0..4).all(|channel| {
            let [least, most] =
                [self.least, self.most].map(|end| (end[channel] * 255.0 + 0.5) as u8);
            rgba[channel].max(least).min(most).abs_diff(rgba[channel]) <= TOLERANCE
        })
    }

    pub(super) fn opacities(&self) -> [f32; 2] {
        [self.least[3], self.most[3]]
    }

    /// Multiplied by anything between the two factors.
    pub(super) fn times(self, [least, most]: [f32; 2]) -> Self {
        self.zip(Self { least: [least; 4], most: [most; 4] }, |level, factor| level * factor)
    }

    /// Adds `other`, by a weight that is not negative.
    pub(super) fn add(&mut self, other: &Self, weight: f32) {
        if other.most[3] > 0.0 {
            *self = self.zip(*other, |sum, term| sum + term * weight);
        }
    }

    /// Combines their leasts, and their mosts.
    pub(super) fn zip(self, other: Self, combine: impl Fn(f32, f32) -> f32) -> Self {
        let end = |a: Rgba, b: Rgba| {
            [combine(a[0], b[0]), combine(a[1], b[1]), combine(a[2], b[2]), combine(a[3], b[3])]
        };
        Self { least: end(self.least, other.least), most: end(self.most, other.most) }
    }

    pub(super) fn union(self, other: Self) -> Self {
        Self { least: self.zip(other, f32::min).least, most: self.zip(other, f32::max).most }
    }

    /// Painted on any share of `below` between the two `shares`.
    pub(super) fn over(self, below: Self, [least, most]: [f32; 2], blend: Blend) -> Self {
        let painted = self.times([least; 2]).blended(below, blend);
        if least == most {
            painted
        } else {
            painted.union(self.times([most; 2]).blended(below, blend))
        }
    }

    fn blended(self, below: Self, blend: Blend) -> Self {
        // A channel is least where the opacities that hide it are most.
        let end = |ink: Rgba, alpha: f32, below: Rgba, below_alpha: f32| {
            let color = |ink: f32, below: f32| match blend {
                Blend::Add => (ink + below).min(1.0),
                Blend::Multiply => ink * below + ink * (1.0 - below_alpha) + below * (1.0 - alpha),
                _ => ink + (1.0 - alpha) * below,
            };
            let shared = if blend == Blend::Add { 0.0 } else { ink[3] * below[3] };
            let opacity = (ink[3] + below[3] - shared).min(1.0);
            [color(ink[0], below[0]), color(ink[1], below[1]), color(ink[2], below[2]), opacity]
        };
        Self {
            least: end(self.least, self.most[3], below.least, below.most[3]),
            most: end(self.most, self.least[3], below.most, below.least[3]),
        }
    }

    pub(super) fn recolored(self, matrix: &ColorMatrix) -> Self {
        let end = |same: Rgba, other: Rgba| {
            let term =
                |weight: f32, at: usize| weight * if weight < 0.0 { other[at] } else { same[at] };
            from_fn(|channel| match matrix.rows().get(channel) {
                Some(row) => (0..4).map(|at| term(row[at], at)).sum::<f32>().min(same[3]).max(0.0),
                None => same[3],
            })
        };
        Self { least: end(self.least, self.most), most: end(self.most, self.least) }
    }
}
