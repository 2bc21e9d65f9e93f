//! Keys, gamepads, and buttons on the screen that do the same.

use stagelet::{Angle, Error, Event, EventKind, Gamepad, GamepadButton, Key, Node, NodeId};
use stagelet::{Pin, PointerId, Stage};

use crate::art;

const LEFT_KEYS: &[Key] = &[Key::Left, Key::Char('a')];
const RIGHT_KEYS: &[Key] = &[Key::Right, Key::Char('d')];
const JUMP_KEYS: &[Key] = &[Key::Up, Key::Char('w'), Key::Space];
const JUMP_BUTTON: GamepadButton = GamepadButton::South;
/// How far to the side a stick must be to run.
const TILT: f32 = 0.3;

/// How many fingers are followed at once.
pub(crate) const FINGERS: usize = 4;

/// What the player asks for at this moment.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Held {
    /// To run left.
    pub left: bool,
    /// To run right.
    pub right: bool,
    /// To jump, or to go on rising.
    pub jump: bool,
}

/// The buttons on the screen.
#[derive(Debug)]
pub struct Controls {
    /// Runs left.
    pub left: NodeId,
    /// Runs right.
    pub right: NodeId,
    /// Jumps.
    pub jump: NodeId,
    /// The node that each pointer is down on, so that a thumb can slide between buttons.
    fingers: [Option<(PointerId, NodeId)>; FINGERS],
    /// So that a press counts even if it is over before the next step.
    was_jump_pressed: bool,
}

impl Controls {
    pub(crate) fn new(stage: &mut Stage, hud: NodeId) -> Result<Self, Error> {
        let arrow = Node::sprite(art::ARROW).centered().interactive();
        let up = arrow.rotation(Angle::degrees(-90.0));
        Ok(Self {
            left: stage.add(hud, arrow.flip(true, false).pin(Pin::BottomLeft).at(20.0, -16.0))?,
            right: stage.add(hud, arrow.pin(Pin::BottomLeft).at(52.0, -16.0))?,
            jump: stage.add(hud, up.pin(Pin::BottomRight).at(-20.0, -16.0))?,
            fingers: [None; FINGERS],
            was_jump_pressed: false,
        })
    }

    pub(crate) fn event(&mut self, event: &Event) {
        match event.kind() {
            EventKind::PointerDown(pointer) => {
                self.was_jump_pressed |= event.target() == self.jump;
                self.place(pointer.id, event.target());
            }
            EventKind::PointerMove(pointer) => self.place(pointer.id, event.target()),
            EventKind::PointerUp(pointer) | EventKind::PointerCancel(pointer) => {
                self.lift(pointer.id);
            }
            EventKind::KeyDown(key) => self.was_jump_pressed |= JUMP_KEYS.contains(&key),
            EventKind::GamepadDown(_, JUMP_BUTTON) => self.was_jump_pressed = true,
            _ => {}
        }
    }

    fn place(&mut self, pointer: PointerId, node: NodeId) {
        self.lift(pointer);
        if let Some(free) = self.fingers.iter_mut().find(|finger| finger.is_none()) {
            *free = Some((pointer, node));
        }
    }

    fn lift(&mut self, pointer: PointerId) {
        self.fingers = self.fingers.map(|finger| finger.filter(|&(id, _)| id != pointer));
    }

    /// Says what is held, and lights those buttons.
    pub(crate) fn read(&mut self, stage: &mut Stage) -> Result<Held, Error> {
        let mut read = |button, keys: &[Key], is_on_pad: fn(Gamepad) -> bool| {
            let is_held = self.fingers.iter().flatten().any(|&(_, node)| node == button)
                || keys.iter().any(|&key| stage.is_key_down(key))
                || stage.gamepads().any(is_on_pad);
            stage.edit(button)?.set_alpha(if is_held { 0.9 } else { 0.45 });
            Ok(is_held)
        };
        Ok(Held {
            left: read(self.left, LEFT_KEYS, |pad| {
                pad.is_down(GamepadButton::DpadLeft) || pad.left_stick().x < -TILT
            })?,
            right: read(self.right, RIGHT_KEYS, |pad| {
                pad.is_down(GamepadButton::DpadRight) || pad.left_stick().x > TILT
            })?,
            jump: read(self.jump, JUMP_KEYS, |pad| pad.is_down(JUMP_BUTTON))?
                | core::mem::take(&mut self.was_jump_pressed),
        })
    }
}
