use super::{
    GamepadAxis, GamepadButton, GamepadId, Key, PointerId, Preferences, Request, TextEdit,
};
use crate::animation::AnimationId;
use crate::geometry::Point;
use crate::load::LoadId;
use crate::save::{SaveError, SaveKey};
use crate::scene::NodeId;
use crate::sound::VoiceId;

/// An event that a game receives in [`Game::event`](crate::Game::event).
///
/// It receives each event once, at its target. Nodes that listen in the
/// [capture](crate::Node::hear_capture) or [bubble](crate::Node::hear_bubble) phase make it receive
/// pointer events again, at those nodes. That path is fixed first, so a handler may edit the tree;
/// destroying the target ends the event.
///
/// A pointer over no interactive node, or in the letterbox, has the root as its target.
///
/// ```
/// use stagelet::{Event, EventKind, Key, NodeId};
///
/// fn starts_the_game(event: &Event, button: NodeId) -> bool {
///     event.is_tap_on(button) || event.kind() == EventKind::KeyDown(Key::Enter)
/// }
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[doc(alias = "FederatedEvent", alias = "TouchEvent")]
pub struct Event {
    kind: EventKind,
    target: NodeId,
    pub(crate) current: NodeId,
    pub(crate) capturing: bool,
    pub(crate) stopped: bool,
    pub(crate) default_prevented: bool,
}

impl Event {
    pub(crate) const fn new(kind: EventKind, target: NodeId) -> Self {
        Self {
            kind,
            target,
            current: target,
            capturing: false,
            stopped: false,
            default_prevented: false,
        }
    }

    /// What happened.
    pub const fn kind(&self) -> EventKind {
        self.kind
    }

    /// The node under the pointer, or the one that is dragged or animated. Otherwise the root.
    pub const fn target(&self) -> NodeId {
        self.target
    }

    /// The node at which the game is receiving it.
    #[doc(alias = "currentTarget")]
    pub const fn current(&self) -> NodeId {
        self.current
    }

    /// How far along its path it is.
    #[doc(alias = "eventPhase")]
    pub fn phase(&self) -> Phase {
        match self.capturing {
            _ if self.current == self.target => Phase::Target,
            true => Phase::Capture,
            false => Phase::Bubble,
        }
    }

    /// Whether [`current`](Self::current) receives it as a capture listener, even at the target.
    pub const fn is_capturing(&self) -> bool {
        self.capturing
    }

    /// Ends this event: it goes no further along its path.
    pub const fn stop_propagation(&mut self) {
        self.stopped = true;
    }

    /// Keeps the platform from acting on this input too: a web page does not scroll by this wheel,
    /// swipe or key. A game that changes a node or starts an animation as it handles the event
    /// needn't call it.
    pub const fn prevent_default(&mut self) {
        self.default_prevented = true;
    }

    /// Whether the game is receiving it at `node`, as its target or as it bubbles up. That is true
    /// once for an event, however many nodes listen for it.
    pub fn is_at(&self, node: NodeId) -> bool {
        self.current == node && !self.capturing
    }

    /// Whether it is a tap on `node`, or one that has bubbled up to it.
    pub fn is_tap_on(&self, node: NodeId) -> bool {
        matches!(self.kind, EventKind::Tap(_)) && self.is_at(node)
    }

    /// Whether a pointer went down on `node`, or that has bubbled up to it.
    pub fn is_press_on(&self, node: NodeId) -> bool {
        matches!(self.kind, EventKind::PointerDown(_)) && self.is_at(node)
    }

    /// Whether it says that this animation has finished, or that this timer is due.
    pub fn is_end_of(&self, animation: AnimationId) -> bool {
        matches!(self.kind, EventKind::Finished(id) | EventKind::Timer(id) if id == animation)
    }

    /// The pointer, if it is about one.
    pub const fn pointer(&self) -> Option<Pointer> {
        use EventKind::*;
        match self.kind {
            PointerDown(pointer)
            | PointerMove(pointer)
            | PointerUp(pointer)
            | Tap(pointer)
            | ReleaseOutside(pointer)
            | PointerCancel(pointer)
            | Hover(pointer)
            | Enter(pointer)
            | Leave(pointer)
            | Wheel(pointer, _)
            | DragStart(pointer)
            | Drag(pointer)
            | DragEnd(pointer)
            | DragCancel(pointer) => Some(pointer),
            _ => None,
        }
    }
}

/// What an [`Event`] is about.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum EventKind {
    /// A pointer went down on the target.
    PointerDown(Pointer),
    /// A pointer that is down moved over the target, or the target has captured it.
    PointerMove(Pointer),
    /// A pointer went up over the target, or the target had captured it.
    PointerUp(Pointer),
    /// A pointer went up over the node that it went down on. It follows `PointerUp`.
    #[doc(alias = "click", alias = "pointertap", alias = "TOUCH_TAP")]
    Tap(Pointer),
    /// A pointer that went down on the target went up elsewhere. It follows `PointerUp`.
    #[doc(alias = "pointerupoutside")]
    ReleaseOutside(Pointer),
    /// A press on the target is over with no release: the system took it, or it became a drag.
    PointerCancel(Pointer),
    /// The mouse moved over the target with its button up.
    Hover(Pointer),
    /// The mouse is now over the target, whichever of them moved.
    #[doc(alias = "pointerover")]
    Enter(Pointer),
    /// The mouse is over the target no longer.
    #[doc(alias = "pointerout")]
    Leave(Pointer),
    /// The wheel asks to scroll this far, in stage units.
    Wheel(Pointer, Point),
    /// A press within a [draggable](crate::Node::drag) target moved past the threshold.
    DragStart(Pointer),
    /// The dragging pointer moved, or the scene did beneath it. The first one's delta is from the
    /// press.
    Drag(Pointer),
    /// The dragging pointer went up.
    DragEnd(Pointer),
    /// The system took the dragging pointer away.
    DragCancel(Pointer),
    /// A key went down.
    KeyDown(Key),
    /// A key that is held repeats.
    KeyRepeat(Key),
    /// A key went up, or is held no longer because the focus has gone.
    KeyUp(Key),
    /// A tween or a flipbook has played to its end. One that is cancelled sends no event.
    #[doc(alias = "onComplete")]
    Finished(AnimationId),
    /// A flipbook has begun another pass. It follows the cue of that pass's first frame.
    Looped(AnimationId),
    /// A flipbook has entered a frame with this [cue](crate::art::Frame::cue).
    Cue(AnimationId, &'static str),
    /// A timer is due.
    Timer(AnimationId),
    /// The [viewport](crate::Stage::viewport) has changed.
    Resized,
    /// Input now goes elsewhere.
    FocusLost,
    /// The stage can't be seen, and its time stands still.
    Hidden,
    /// The stage can be seen again.
    Shown,
    /// Input comes here again.
    FocusGained,
    /// The graphics context is lost, and nothing can be drawn. `Hidden` follows, unless it has come.
    ContextLost,
    /// The graphics context is back. `Shown` follows, unless the stage is hidden for another reason.
    ContextRestored,
    /// An animation ended early, and the game had [asked](crate::Stage::report_interruption) to be told.
    Interrupted(AnimationId),
    /// A rotary encoder turned this many detents, clockwise if positive.
    Encoder(i32),
    /// The user typed, pasted or composed.
    Text(TextEdit),
    /// A screen reader or a test asks this of the target.
    Request(Request),
    /// The platform has these preferences now.
    Preferences(Preferences),
    /// A sound has played to its end, or faded out. One that is stopped sends no event.
    #[doc(alias = "SOUND_COMPLETE")]
    SoundEnded(VoiceId),
    /// The platform has stored what was [saved](crate::Stage::save) under this key.
    Saved(SaveKey),
    /// It could not, and still has the old value. The stage keeps the new one while the game runs.
    SaveFailed(SaveKey, SaveError),
    /// Another window or tab has saved under this key, and the stage now has that value.
    SaveChanged(SaveKey),
    /// A load has come [further](crate::Stage::load_progress).
    #[doc(alias = "GROUP_PROGRESS")]
    LoadProgress(LoadId),
    /// All of a load's files have [arrived](crate::Stage::loaded).
    #[doc(alias = "GROUP_COMPLETE")]
    Loaded(LoadId),
    /// None of a load's files is still on its way, and some have [failed](crate::Stage::load_failure).
    #[doc(alias = "GROUP_LOAD_ERROR")]
    LoadFailed(LoadId),
    /// A [gamepad](crate::Stage::gamepad) is plugged in, or has been found.
    GamepadConnected(GamepadId),
    /// It is unplugged. All that was held on it has been let go first.
    GamepadDisconnected(GamepadId),
    /// A gamepad's button went down. It does not repeat.
    GamepadDown(GamepadId, GamepadButton),
    /// It went up, or is held no longer because the gamepad or the focus has gone.
    GamepadUp(GamepadId, GamepadButton),
    /// A stick or a trigger has [this value](crate::Gamepad::axis) now.
    GamepadMove(GamepadId, GamepadAxis, f32),
}

/// Where an event is on its path from the root to the target and back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Phase {
    /// At an ancestor, on the way down.
    Capture,
    /// At the target.
    Target,
    /// At an ancestor, on the way up.
    Bubble,
}

/// A finger or the mouse, in stage units.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Pointer {
    /// Which one it is.
    pub id: PointerId,
    /// Where it is.
    pub position: Point,
    /// Where it went down.
    pub start: Point,
    /// How far it has come since its last event.
    pub delta: Point,
    /// How fast it has been going while down, in units a second.
    pub velocity: Point,
    /// Whether the node that it drags follows it. Of several pointers that drag one node, one
    /// leads at a time, so a drag that ends while it leads is the last of them.
    pub leads: bool,
}

impl Pointer {
    pub(crate) const fn at(id: PointerId, position: Point) -> Self {
        Self {
            id,
            position,
            start: position,
            delta: Point::ZERO,
            velocity: Point::ZERO,
            leads: false,
        }
    }
}
