//! What every subject draws: the art, and where each sprite is in each frame.

#![no_std]

pub mod art;
pub mod cards;
pub mod ui;
pub mod web;

/// Frame 0 sets a scene up, and frames 1 to this one are measured. The picture is of this frame.
pub const LAST_FRAME: u32 = 60;

/// A subject that has a tree puts this many consecutive sprites of a swarm in each group.
pub const GROUP_SIZE: u32 = 100;

/// Sprites that bounce around a stage, later ones on top.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scene {
    pub width: u32,
    pub height: u32,
    pub sprites: u32,
    /// A sprite moves if its index is a multiple of this. The others stay as in frame 0.
    pub moving_every: u32,
    pub spins: bool,
    /// Whether [`art::backdrop`] is behind the sprites. If not, black is.
    pub has_backdrop: bool,
}

/// Where a sprite is in one frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pose {
    /// The left edge before turning.
    pub x: u32,
    /// The top edge before turning.
    pub y: u32,
    /// Clockwise about the sprite's centre, below 360.
    pub degrees: u32,
}

impl Scene {
    pub const PANEL: Self = Self { has_backdrop: true, ..Self::sliding(320, 240, 20) };
    pub const SWARM: Self = Self { spins: true, ..Self::sliding(1280, 720, 100_000) };
    pub const RASTER: Self = Self::sliding(1280, 720, 2000);

    const fn sliding(width: u32, height: u32, sprites: u32) -> Self {
        Self { width, height, sprites, moving_every: 1, spins: false, has_backdrop: false }
    }

    /// The scene that a workload draws, or `None` if there is no such workload.
    pub fn of(workload: &str) -> Option<Self> {
        Some(match workload {
            "panel-one" => Self { moving_every: Self::PANEL.sprites, ..Self::PANEL },
            "panel-slide" | "nofpu-slide" | "panel-full" | "panel-flash" | "panel-node" => {
                Self::PANEL
            }
            "panel-spin" => Self { spins: true, ..Self::PANEL },
            "swarm-native" | "batch-native" | "swarm-webgl" | "batch-webgl" => Self::SWARM,
            "calm-webgl" => Self { moving_every: 100, ..Self::SWARM },
            "swarm-canvas" => Self { sprites: 10_000, ..Self::SWARM },
            "web-size" => Self::sliding(160, 90, 1),
            "raster-slide" | cards::WORKLOAD => Self::RASTER,
            "raster-spin" => Self { spins: true, ..Self::RASTER },
            _ => return None,
        })
    }

    /// The indices of the sprites whose poses a subject sets in each frame.
    #[inline]
    pub fn moving(&self) -> impl Iterator<Item = u32> + use<> {
        (0..self.sprites).step_by(self.moving_every as usize)
    }

    /// The pose of a moving sprite.
    #[inline]
    pub const fn pose(&self, sprite: u32, frame: u32) -> Pose {
        Pose {
            x: tri(53 * sprite + 2 * frame, self.width - art::SPRITE_SIZE),
            y: tri(37 * sprite + frame, self.height - art::SPRITE_SIZE),
            degrees: if self.spins { (18 * sprite + 3 * frame) % 360 } else { 0 },
        }
    }
}

impl Pose {
    /// The point that the sprite turns about.
    #[inline]
    pub const fn center(self) -> (f32, f32) {
        ((self.x + art::SPRITE_SIZE / 2) as f32, (self.y + art::SPRITE_SIZE / 2) as f32)
    }

    #[inline]
    pub const fn radians(self) -> f32 {
        (self.degrees as f32).to_radians()
    }
}

/// The triangle wave that rises from 0 to `peak` and falls back, by one for each step of `value`.
#[inline]
pub const fn tri(value: u32, peak: u32) -> u32 {
    peak - (value % (2 * peak)).abs_diff(peak)
}
