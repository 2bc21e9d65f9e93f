use crate::error::Result;
use crate::limits;

/// What the bakings for panels get.
#[derive(Clone, Copy, Debug)]
pub(crate) struct PanelSound {
    pub(crate) rate: u32,
    pub(crate) is_silent: bool,
}

impl Default for PanelSound {
    fn default() -> Self {
        Self { rate: 16_000, is_silent: false }
    }
}

impl PanelSound {
    pub(crate) fn checked(self) -> Result<Self> {
        limits::check_setting("sound rate", self.rate as f32, 4_000.0..=48_000.0).map(|_| self)
    }
}
