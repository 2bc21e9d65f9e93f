/// Clamps to the range from 0 to 1. NaN counts as 0.
#[inline]
pub(crate) const fn clamp_to_unit(value: f32) -> f32 {
    match value {
        1.0.. => 1.0,
        0.0.. => value,
        _ => 0.0,
    }
}

/// How fast time runs, in millionths of its usual speed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Rate(pub(crate) u32);

impl Rate {
    pub(crate) const ZERO: Self = Self(0);
    pub(crate) const NORMAL: Self = Self(1_000_000);
    const FASTEST: Self = Self(1000 * Self::NORMAL.0);

    /// `None` for NaN.
    pub(crate) fn from_scale(scale: f32) -> Option<Self> {
        let rate = (scale * Self::NORMAL.0 as f32 + 0.5) as u32;
        (!scale.is_nan()).then_some(Self(rate.min(Self::FASTEST.0)))
    }

    pub(crate) fn to_scale(self) -> f32 {
        self.0 as f32 / Self::NORMAL.0 as f32
    }

    pub(crate) fn times(self, other: Self) -> Self {
        let product = u64::from(self.0) * u64::from(other.0) / u64::from(Self::NORMAL.0);
        Self(product.min(Self::FASTEST.0.into()) as u32)
    }
}
