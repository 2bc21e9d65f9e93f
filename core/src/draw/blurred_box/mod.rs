//! A rounded rectangle under a Gaussian blur, as an outline whose coverage has a closed form.
//!
//! `field` gives the coverage at a point, and `scan` visits as few points as it can.

mod field;
mod normal;
mod scan;

use self::field::Field;
use self::scan::Scan;
use super::figure::BLURRED_BOXES;
use super::{Brush, Outline, Painter};
use crate::blitter::Blitter;
use crate::fnv::Fnv;
use crate::geometry::{Insets, Matrix, PixelRect, Point, Rect};

/// It is centred on the origin.
pub(crate) struct BlurredBox {
    /// Half of its width and height.
    pub(crate) half: Point,
    /// Of its corners. It is no more than either half.
    pub(crate) radius: f32,
    /// The Gaussian's standard deviation.
    pub(crate) sigma: f32,
    /// What may be left out.
    pub(crate) occluded: Option<Rect>,
}

impl BlurredBox {
    /// How far outside the box its coverage rounds to nothing.
    pub(crate) fn reach(&self) -> f32 {
        3.0 * self.sigma
    }

    fn frame(&self) -> Rect {
        let (x, y) = (self.half.x + self.reach(), self.half.y + self.reach());
        Rect::new(-x, -y, 2.0 * x, 2.0 * y)
    }

    /// The pixels to leave out. They stop short of what shows, which a filtered mask would blend them into.
    fn hole(&self, to_pixels: Matrix) -> Option<PixelRect> {
        let occluded = self.occluded.filter(|_| to_pixels.is_axis_aligned())?;
        Some(PixelRect::from_centers(to_pixels.map_bounds(occluded).inset(Insets::uniform(1.5))))
    }

    pub(crate) fn paint(&self, brush: &Brush<'_>, painter: &mut dyn Painter) {
        BLURRED_BOXES.mark_used();
        brush.figure(self, self.frame(), painter);
    }
}

impl Outline for BlurredBox {
    fn spans(&self, to_pixels: Matrix, area: PixelRect, blitter: &mut dyn Blitter) {
        let all = PixelRect::enclosing(to_pixels.map_bounds(self.frame()));
        let Some(to_box) = to_pixels.inverse().filter(|_| all.overlaps(area)) else { return };
        // A box that is turned by a quarter is an upright one with its sides swapped.
        let Matrix { a, b, c, d, tx, ty } = to_box;
        let (half, to_box) = match a == 0.0 && d == 0.0 {
            true => (Point::new(self.half.y, self.half.x), Matrix::new(b, a, d, c, ty, tx)),
            false => (self.half, to_box),
        };
        let field = Field::new(&Self { half, ..*self }, to_box);
        Scan::new(&field, to_box).blit(area.intersection(all), self.hole(to_pixels), blitter);
    }

    fn fingerprint(&self) -> u64 {
        let mut hash = Fnv::new();
        hash.bytes(b"blurred");
        hash.numbers(&[self.half.x, self.half.y, self.radius, self.sigma]);
        self.occluded.inspect(|&occluded| hash.rect(occluded));
        hash.finish()
    }

    fn blur(&self) -> Option<f32> {
        Some(self.sigma)
    }
}
