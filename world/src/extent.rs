use stagelet::content::Fields;
use stagelet::{Image, Insets, Point, Rect};

/// The box around some points, as four words of a content.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Extent {
    min: Point,
    max: Point,
}

impl Extent {
    pub(crate) fn fields(&mut self, fields: &mut Fields<'_>) {
        fields.point(&mut self.min).point(&mut self.max);
    }

    /// A point that is not finite is left out.
    #[inline]
    pub(crate) fn add(&mut self, point: Point) {
        if point.is_finite() {
            self.add_finite(point);
        }
    }

    #[inline(always)]
    pub(crate) fn add_finite(&mut self, Point { x, y }: Point) {
        self.min = Point::new(lesser(self.min.x, x), lesser(self.min.y, y));
        self.max = Point::new(greater(self.max.x, x), greater(self.max.y, y));
    }

    /// The box around each sum of a point of one and a point of the other.
    pub(crate) fn plus(self, other: Self) -> Self {
        Self { min: self.min + other.min, max: self.max + other.max }
    }

    /// The box, with this much more on each side. It is empty if there are no points.
    pub(crate) fn widened(self, margin: f32) -> Rect {
        if self.min.x > self.max.x {
            return Rect::ZERO;
        }
        Rect::from_points(self.min, self.max).inset(Insets::uniform(-margin))
    }

    pub(crate) fn corners(self) -> [Point; 2] {
        [self.min, self.max]
    }
}

/// Around no points.
impl Default for Extent {
    fn default() -> Self {
        Self { min: Point::new(f32::MAX, f32::MAX), max: Point::new(f32::MIN, f32::MIN) }
    }
}

impl FromIterator<Point> for Extent {
    fn from_iter<I: IntoIterator<Item = Point>>(points: I) -> Self {
        let mut extent = Self::default();
        points.into_iter().for_each(|point| extent.add(point));
        extent
    }
}

/// For numbers that are not NaN. `f32::min` allows for that, by a call in WebAssembly.
#[inline(always)]
fn lesser(a: f32, b: f32) -> f32 {
    if b < a { b } else { a }
}

#[inline(always)]
pub(crate) fn greater(a: f32, b: f32) -> f32 {
    if b > a { b } else { a }
}

/// How far from its pivot any of these frames reaches, however it is turned. With none, it is a unit square.
pub(crate) fn reach_of(frames: &[Image]) -> f32 {
    let reach = |image: &Image| {
        let (size, Point { x, y }) = (image.size(), image.pivot());
        Point::new(x.max(size.width - x), y.max(size.height - y)).length()
    };
    frames.iter().map(reach).reduce(f32::max).unwrap_or(core::f32::consts::FRAC_1_SQRT_2)
}
