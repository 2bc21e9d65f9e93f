//! Touch, the mouse and its wheel.

use stagelet::{Error, Event, EventKind, NodeId, Point};

use super::Driver;
use crate::element::Flags;
use crate::state::Signal;

impl Driver<'_, '_> {
    /// Says whether the event was a pointer's on an element.
    pub(super) fn pointer(&mut self, event: &Event) -> Result<bool, Error> {
        let Some(pointer) = event.pointer() else { return Ok(false) };
        let node = event.target();
        let (is_own, state) = (self.is_own(node), &mut self.runtime.state);
        let signal = match event.kind() {
            EventKind::PointerDown(_) => {
                (state.pressed, state.focus.is_visible) = (Some(node), false);
                Signal::Press(pointer)
            }
            EventKind::PointerUp(_) | EventKind::PointerCancel(_) => {
                state.pressed = None;
                return Ok(is_own);
            }
            EventKind::Enter(_) | EventKind::Leave(_) => {
                state.hovered = matches!(event.kind(), EventKind::Enter(_)).then_some(node);
                return Ok(is_own);
            }
            EventKind::Tap(_) => {
                let is_claimed = self.runtime.gestures.has_claimed_press();
                if is_claimed && Flags::of(self.stage, node).contains(Flags::TAKES_GESTURES) {
                    return Ok(is_own);
                }
                self.focus_by_pointer(node);
                Signal::Tap(pointer)
            }
            EventKind::DragStart(_) if is_own && pointer.leads => {
                state.dragged = Some(node);
                if !Flags::of(self.stage, node).contains(Flags::SCROLLS) {
                    self.focus_by_pointer(node);
                }
                return Ok(true);
            }
            EventKind::Drag(_) if pointer.leads => {
                if is_own && Flags::of(self.stage, node).contains(Flags::COALESCES_DRAGS) {
                    return self.coalesce_drag(node, pointer).map(|()| true);
                }
                Signal::Drag(pointer)
            }
            EventKind::DragEnd(_) | EventKind::DragCancel(_) if pointer.leads => {
                state.dragged = None;
                let is_flung = matches!(event.kind(), EventKind::DragEnd(_));
                Signal::Release(if is_flung { pointer.velocity } else { Point::ZERO })
            }
            EventKind::Wheel(_, delta) => {
                state.focus.is_visible = false;
                return self.bubble(node, Flags::LISTENS, Signal::Wheel(delta));
            }
            _ => return Ok(is_own),
        };
        if is_own {
            self.signal(node, signal)?;
        }
        Ok(is_own)
    }

    /// Says whether the event was only one of the recognizer's timers.
    pub(super) fn recognize_gesture(&mut self, event: &Event) -> Result<bool, Error> {
        let Some(recognize) = self.runtime.state.recognizer else { return Ok(false) };
        let is_own_timer =
            matches!(event.kind(), EventKind::Timer(timer) if self.runtime.gestures.owns(timer));
        let gesture = recognize(&mut self.runtime.gestures, self.stage, event);
        if let Some((pressed, gesture)) = gesture
            && let Some(node) = self.nearest(pressed, Flags::TAKES_GESTURES)
        {
            self.signal(node, Signal::Gesture(gesture))?;
        }
        Ok(is_own_timer)
    }

    /// Over a game only a text field takes the focus, or Space would press the last button again.
    fn focus_by_pointer(&mut self, node: NodeId) {
        let control = self.nearest(node, Flags::FOCUSABLE | Flags::TAKES_TEXT);
        let flags = control.map_or(Flags::empty(), |control| Flags::of(self.stage, control));
        let is_keyboard = !flags.is_empty() && !flags.contains(Flags::FOCUSABLE);
        if !is_keyboard {
            let is_wanted = !self.is_over_game() || flags.contains(Flags::TAKES_TEXT);
            self.focus_on(control.filter(|&control| is_wanted && self.can_focus(control)));
            // It must not move from under the finger.
            self.runtime.state.focus.needs_revealing = false;
        }
    }
}
