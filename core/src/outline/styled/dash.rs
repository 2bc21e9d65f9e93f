use crate::feature::Feature;

/// Marked by the first shape that has dashes.
pub(crate) static DASHES: Feature = Feature::new();

/// A pattern for [`Shape::dash`](crate::Shape::dash): the lengths of a dash, a gap, a dash and so on,
/// in the node's units.
///
/// As in SVG, an odd number of lengths is gone through twice, and caps reach into the gaps, so a
/// dash of no length is a dot. A stroke stays solid if a length is negative or not finite, if all are
/// zero, or if it would have more than [`MAX_DASHES`](Self::MAX_DASHES).
///
/// ```
/// use stagelet::{Cap, Color, Dash, Shape};
///
/// static DOTS: Dash = Dash::new(&[0.0, 8.0]);
/// let dotted = Shape::line((0.0, 0.0), (100.0, 0.0)).stroke(4.0, Color::WHITE).dash(&DOTS);
/// let dashed = dotted.cap(Cap::Butt).dash(const { &Dash::new(&[12.0, 6.0]) });
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Dash {
    pub(super) lengths: &'static [f32],
    /// Their sum, or NaN if one makes no sense.
    pub(super) sum: f32,
}

impl Dash {
    /// The most dashes along one stroke, which bounds the time that it takes to draw.
    pub const MAX_DASHES: usize = 4096;

    /// The pattern with these lengths.
    pub const fn new(lengths: &'static [f32]) -> Self {
        let (mut index, mut sum) = (0, 0.0);
        while index < lengths.len() {
            sum += if lengths[index] >= 0.0 { lengths[index] } else { f32::NAN };
            index += 1;
        }
        Self { lengths, sum }
    }

    /// The lengths that it was given.
    pub const fn lengths(&self) -> &'static [f32] {
        self.lengths
    }

    /// Whether it breaks up a line of this length.
    pub(super) fn applies_to(&self, length: f32) -> bool {
        let dashes = length / self.sum * self.lengths.len() as f32 * 0.5;
        (self.sum * 2.0).is_normal() && dashes <= Self::MAX_DASHES as f32
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Dashing {
    pub(crate) dash: &'static Dash,
    pub(crate) offset: f32,
}
