use super::soft_float::is_positive;

/// A width and a height.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Size {
    /// The extent along x.
    pub width: f32,
    /// The extent along y.
    pub height: f32,
}

impl Size {
    /// No width and no height.
    pub const ZERO: Self = Self::new(0.0, 0.0);

    /// The size `width` × `height`.
    #[inline]
    pub const fn new(width: f32, height: f32) -> Self {
        Self { width, height }
    }

    /// Whether there is no area: a side is zero, negative or NaN.
    #[inline]
    pub const fn is_empty(self) -> bool {
        !(is_positive(self.width) && is_positive(self.height))
    }

    /// Whether neither side is infinite or NaN.
    #[inline]
    pub const fn is_finite(self) -> bool {
        self.width.is_finite() && self.height.is_finite()
    }

    #[inline]
    pub(crate) const fn finite_or_zero(self) -> Self {
        if self.is_finite() { self } else { Self::ZERO }
    }
}

impl From<(f32, f32)> for Size {
    #[inline]
    fn from((width, height): (f32, f32)) -> Self {
        Self { width, height }
    }
}
