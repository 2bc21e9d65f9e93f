//! Gamepads, laid out as the W3C's standard gamepad is.

use crate::geometry::Point;

/// Identifies a gamepad while it is connected. A host gives a new one the lowest number that is free.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct GamepadId(pub u8);

/// A button of a gamepad, named by its place and not by what is printed on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum GamepadButton {
    /// The bottom one of the four on the right: A on an Xbox, and the cross on a PlayStation.
    South,
    /// The right one of those: B, or the circle.
    East,
    /// The left one: X, or the square.
    West,
    /// The top one: Y, or the triangle.
    North,
    /// The upper left shoulder button.
    #[doc(alias = "LB", alias = "L1")]
    LeftBumper,
    /// The upper right shoulder button.
    #[doc(alias = "RB", alias = "R1")]
    RightBumper,
    /// Down once [its axis](GamepadAxis::LeftTrigger) reaches 1/2, and up again below 3/8.
    #[doc(alias = "LT", alias = "L2")]
    LeftTrigger,
    /// The same for [the right one](GamepadAxis::RightTrigger).
    #[doc(alias = "RT", alias = "R2")]
    RightTrigger,
    /// The small button left of the middle.
    #[doc(alias = "Back", alias = "View", alias = "Share")]
    Select,
    /// The small button right of the middle.
    #[doc(alias = "Menu", alias = "Options")]
    Start,
    /// The left stick, pressed in.
    LeftStick,
    /// The right stick, pressed in.
    RightStick,
    /// Up on the d-pad.
    DpadUp,
    /// Down on the d-pad.
    DpadDown,
    /// Left on the d-pad.
    DpadLeft,
    /// Right on the d-pad.
    DpadRight,
}

impl GamepadButton {
    /// All of them, each at its index in the W3C's standard mapping.
    pub const ALL: &[Self] = &[
        Self::South,
        Self::East,
        Self::West,
        Self::North,
        Self::LeftBumper,
        Self::RightBumper,
        Self::LeftTrigger,
        Self::RightTrigger,
        Self::Select,
        Self::Start,
        Self::LeftStick,
        Self::RightStick,
        Self::DpadUp,
        Self::DpadDown,
        Self::DpadLeft,
        Self::DpadRight,
    ];

    /// The axis of a trigger.
    pub const fn axis(self) -> Option<GamepadAxis> {
        match self {
            Self::LeftTrigger => Some(GamepadAxis::LeftTrigger),
            Self::RightTrigger => Some(GamepadAxis::RightTrigger),
            _ => None,
        }
    }
}

/// What has a position on a gamepad. Each is 0 at rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum GamepadAxis {
    /// From -1 at the left to 1 at the right.
    LeftStickX,
    /// From -1 at the top to 1 at the bottom, as the stage's y runs.
    LeftStickY,
    /// From -1 at the left to 1 at the right.
    RightStickX,
    /// From -1 at the top to 1 at the bottom.
    RightStickY,
    /// Up to 1 when it is pulled all the way.
    LeftTrigger,
    /// Up to 1 when it is pulled all the way.
    RightTrigger,
}

/// How many steps an axis has from rest to an end. A power of two, so that each is an exact `f32`.
const STEPS: f32 = 128.0;

impl GamepadAxis {
    /// All of them. Those of the sticks are at their indices in the W3C's standard mapping.
    pub const ALL: &[Self] = &[
        Self::LeftStickX,
        Self::LeftStickY,
        Self::RightStickX,
        Self::RightStickY,
        Self::LeftTrigger,
        Self::RightTrigger,
    ];

    /// Less than this counts as 0, so that a sensor's jitter at rest does not keep a game awake.
    pub const NOISE: f32 = 1.0 / 16.0;

    /// What a game sees of a reading: the nearest 1/128 within the axis's range, or 0 for
    /// [noise](Self::NOISE) and NaN.
    pub fn quantize(self, reading: f32) -> f32 {
        let least = if self.button().is_some() { 0.0 } else { -1.0 };
        let value = reading.clamp(least, 1.0);
        if value.abs() >= Self::NOISE { libm::roundf(value * STEPS) / STEPS } else { 0.0 }
    }

    /// The button of a trigger.
    pub(crate) const fn button(self) -> Option<GamepadButton> {
        match self {
            Self::LeftTrigger => Some(GamepadButton::LeftTrigger),
            Self::RightTrigger => Some(GamepadButton::RightTrigger),
            _ => None,
        }
    }
}

/// What is held on one gamepad, from [`Stage::gamepads`](crate::Stage::gamepads).
///
/// ```
/// use stagelet::{GamepadButton, Point, Stage};
///
/// fn velocity(stage: &Stage) -> Point {
///     let Some(pad) = stage.gamepads().next() else { return Point::ZERO };
///     pad.left_stick() * if pad.is_down(GamepadButton::West) { 200.0 } else { 100.0 }
/// }
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[doc(alias = "controller", alias = "joystick", alias = "joypad")]
pub struct Gamepad {
    id: GamepadId,
    /// A bit for each.
    buttons: u32,
    /// In [`STEPS`].
    axes: [i16; GamepadAxis::ALL.len()],
}

impl Gamepad {
    /// How far a stick must be from the middle, in any direction, to count as moved.
    pub const DEAD_ZONE: f32 = 0.2;

    pub(crate) const fn at_rest(id: GamepadId) -> Self {
        Self { id, buttons: 0, axes: [0; _] }
    }

    /// Which one it is.
    pub const fn id(&self) -> GamepadId {
        self.id
    }

    /// Whether `button` is held.
    pub const fn is_down(&self, button: GamepadButton) -> bool {
        self.buttons & 1 << button as u32 != 0
    }

    /// Where `axis` is, with no dead zone.
    pub const fn axis(&self, axis: GamepadAxis) -> f32 {
        self.axes[axis as usize] as f32 / STEPS
    }

    /// Where the left stick points. Its length grows from 0 at the edge of the
    /// [dead zone](Self::DEAD_ZONE) to 1, in a corner too.
    pub fn left_stick(&self) -> Point {
        self.stick(GamepadAxis::LeftStickX, GamepadAxis::LeftStickY)
    }

    /// The same for the right stick.
    pub fn right_stick(&self) -> Point {
        self.stick(GamepadAxis::RightStickX, GamepadAxis::RightStickY)
    }

    fn stick(&self, x: GamepadAxis, y: GamepadAxis) -> Point {
        let tilt = Point::new(self.axis(x), self.axis(y));
        let length = tilt.length();
        if length <= Self::DEAD_ZONE {
            return Point::ZERO;
        }
        tilt * ((length.min(1.0) - Self::DEAD_ZONE) / (1.0 - Self::DEAD_ZONE) / length)
    }

    pub(crate) const fn toggle(&mut self, button: GamepadButton) {
        self.buttons ^= 1 << button as u32;
    }

    /// `value` is [quantised](GamepadAxis::quantize).
    pub(crate) const fn set_axis(&mut self, axis: GamepadAxis, value: f32) {
        self.axes[axis as usize] = (value * STEPS) as i16;
    }
}
