//! The scenes that only browsers draw. `web/rig/scene.js` has them for peers in JavaScript.

/// Sprites that are destroyed, made and tinted, under labels that change.
pub mod churn {
    use crate::{GROUP_SIZE, Scene};

    /// The places that sprites take. Each run of [`GROUP_SIZE`] belongs to a group.
    pub const PLACES: u32 = 30_000;
    pub const GROUPS: u32 = PLACES / GROUP_SIZE;
    pub const LABELS: u32 = 100;
    const TINTED_EVERY: u32 = 30;

    /// The place in `group` whose sprite is destroyed in this frame, for a white one on top of the group.
    #[inline]
    pub const fn replaced(group: u32, frame: u32) -> u32 {
        group * GROUP_SIZE + (37 * frame + group) % GROUP_SIZE
    }

    /// The centre of the sprite that takes `place` in this frame.
    #[inline]
    pub const fn center(place: u32, frame: u32) -> (f32, f32) {
        Scene::RASTER.pose(place, 101 * frame).center()
    }

    /// The places whose sprites are then given the frame's [`tint`].
    #[inline]
    pub fn tinted(frame: u32) -> impl Iterator<Item = u32> {
        (frame % TINTED_EVERY..PLACES).step_by(TINTED_EVERY as usize)
    }

    /// As `0xRRGGBB`.
    #[inline]
    pub const fn tint(frame: u32) -> u32 {
        [0xff_8080, 0x80_ff80, 0x80_80ff, 0xff_ff80][frame as usize % 4]
    }

    /// A label's top left corner.
    pub const fn label_corner(label: u32) -> (f32, f32) {
        ((40 + 125 * (label % 10)) as f32, (28 + 72 * (label / 10)) as f32)
    }

    /// What a label says: a number of one to four digits.
    #[inline]
    pub const fn label_number(label: u32, frame: u32) -> u32 {
        (97 * label + 13 * frame) * (frame + 1) % 10_000
    }
}

/// A square grid of sprites, far larger than the stage, in square groups.
pub mod world {
    use crate::tri;

    /// In sprites.
    pub const SIDE: u32 = 500;
    pub const GROUP_SIDE: u32 = 10;
    pub const SPACING: u32 = 30;
    pub const MOVERS: u32 = 100;

    /// The point of the world that is at the stage's top left corner.
    #[inline]
    pub const fn camera(frame: u32) -> (f32, f32) {
        ((7000 + 3 * frame) as f32, (7000 + 2 * frame) as f32)
    }

    /// The column and the row of a sprite that moves. It is always in view.
    #[inline]
    pub const fn mover(index: u32) -> (u32, u32) {
        (242 + 3 * (index % 10), 238 + 2 * (index / 10))
    }

    /// How far to the right of its place it is.
    #[inline]
    pub const fn sway(index: u32, frame: u32) -> f32 {
        tri(index + frame, 16) as f32
    }
}

/// One burst of dots, which start all over the stage and fly in straight lines.
pub mod particles {
    pub const COUNT: u32 = 1_000_000;
    pub const SEED: u32 = 1;
    /// The least and the most, in pixels a second.
    pub const SPEED: (f32, f32) = (20.0, 120.0);
    pub const FRAME_MILLIS: u32 = 16;

    /// Where a dot starts, from the stage's centre, its direction in degrees, and its speed. These are
    /// the random numbers of a Stagelet emitter, so that the peer can be given the same dots.
    pub fn launch(index: u32) -> ((f32, f32), f32, f32) {
        let mut state = scramble(scramble(SEED) ^ index);
        let [_life, across, down, _around, _radius, direction, speed] = [(); 7].map(|()| {
            state = scramble(state.wrapping_add(0x9e37_79b9));
            (state >> 8) as f32 / 16_777_216.0
        });
        let start = ((across - 0.5) * 1280.0, (down - 0.5) * 720.0);
        (start, (direction - 0.5) * 360.0, SPEED.0 + (SPEED.1 - SPEED.0) * speed)
    }

    /// MurmurHash3's finaliser.
    fn scramble(mut bits: u32) -> u32 {
        bits = (bits ^ bits >> 16).wrapping_mul(0x85eb_ca6b);
        bits = (bits ^ bits >> 13).wrapping_mul(0xc2b2_ae35);
        bits ^ bits >> 16
    }
}
