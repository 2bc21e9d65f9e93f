//! Turns raw input into events.

use super::dispatch::Dispatcher;
use super::press::Presses;
use crate::error::Error;
use crate::geometry::Point;
use crate::input::{EventKind, Input, Key, Modifiers, Pointer, PointerId};
use crate::scene::NodeId;

#[derive(Default)]
pub(super) struct InputState {
    presses: Presses,
    /// In device pixels, which a resize leaves as they are.
    mouse: Option<Point>,
    hovered: Option<NodeId>,
    covered: bool,
    context_lost: bool,
}

impl InputState {
    pub(super) fn handle(
        &mut self,
        dispatcher: &mut Dispatcher<'_, '_>,
        input: Input,
    ) -> Result<(), Error> {
        let viewport = dispatcher.stage.viewport;
        let on_stage =
            |pixels| Some(viewport.pixels_to_stage(pixels)).filter(|point| point.is_finite());
        match input {
            Input::Down(id, pixels) => on_stage(pixels).map_or(Ok(()), |at| {
                // If it is down already, its release was lost.
                self.presses.release(dispatcher, id, None)?;
                if id == PointerId::Mouse {
                    self.hover(dispatcher, Some(pixels))?;
                }
                self.presses.press(dispatcher, id, at)
            }),
            Input::Move(id, pixels) => on_stage(pixels).map_or(Ok(()), |at| match id {
                PointerId::Mouse => self.move_mouse(dispatcher, pixels, at),
                _ => self.presses.move_to(dispatcher, id, at),
            }),
            Input::Up(id, pixels) => {
                let at = on_stage(pixels);
                if id == PointerId::Mouse && at.is_some() && self.mouse.is_some() {
                    self.mouse = Some(pixels);
                }
                self.presses.release(dispatcher, id, at)
            }
            Input::Cancel(id) => self.presses.release(dispatcher, id, None),
            Input::MouseLeft => self.hover(dispatcher, None),
            Input::Wheel { at, delta } => {
                let delta = viewport.stage_to_pixels().with_origin(Point::ZERO).unmap_point(delta);
                let (Some(at), Some(delta)) =
                    (on_stage(at), delta.filter(|delta| delta.is_finite()))
                else {
                    return Ok(());
                };
                let target = dispatcher.target_at(at);
                dispatcher.send(EventKind::Wheel(Pointer::at(PointerId::Mouse, at), delta), target)
            }
            Input::KeyDown(key) => press_key(dispatcher, key),
            Input::KeyUp(key) => release_key(dispatcher, key),
            Input::FocusLost => self
                .release_all(dispatcher)
                .and_then(|()| dispatcher.send_to_root(EventKind::FocusLost)),
            Input::FocusGained => dispatcher.send_to_root(EventKind::FocusGained),
            Input::Modifiers(held) => {
                Modifiers::KEYS.iter().try_for_each(|&(modifier, key)| {
                    match (held.contains(modifier), dispatcher.stage.is_key_down(key)) {
                        (true, false) => press_key(dispatcher, key),
                        (false, true) => release_key(dispatcher, key),
                        _ => Ok(()),
                    }
                })
            }
            Input::Hidden | Input::Shown | Input::ContextLost | Input::ContextRestored => {
                self.show_or_hide(dispatcher, input)
            }
            Input::Resize(screen) => {
                dispatcher.stage.set_screen(screen);
                Ok(())
            }
            Input::Encoder(detents) => dispatcher.send_to_root(EventKind::Encoder(detents)),
            Input::Text(edit) => dispatcher.send_to_root(EventKind::Text(edit)),
            Input::Request(node, request) => dispatcher.send(EventKind::Request(request), node),
            Input::Preferences(all) => dispatcher.send_to_root(EventKind::Preferences(all)),
            // `gamepads::handle` has had these, if the game wants them.
            Input::GamepadConnected(_)
            | Input::GamepadDisconnected(_)
            | Input::GamepadDown(..)
            | Input::GamepadUp(..)
            | Input::GamepadMove(..) => Ok(()),
        }
    }

    /// Whether the stage can't be seen, for either reason.
    pub(super) fn is_hidden(&self) -> bool {
        self.covered || self.context_lost
    }

    fn show_or_hide(
        &mut self,
        dispatcher: &mut Dispatcher<'_, '_>,
        input: Input,
    ) -> Result<(), Error> {
        let was_hidden = self.is_hidden();
        match (input, self.context_lost) {
            (Input::Hidden | Input::Shown, _) => self.covered = input == Input::Hidden,
            (Input::ContextLost, false) => {
                self.context_lost = true;
                dispatcher.send_to_root(EventKind::ContextLost)?;
            }
            (Input::ContextRestored, true) => {
                self.context_lost = false;
                dispatcher.send_to_root(EventKind::ContextRestored)?;
            }
            _ => {}
        }
        match (was_hidden, self.is_hidden()) {
            (false, true) => self
                .release_all(dispatcher)
                .and_then(|()| dispatcher.send_to_root(EventKind::Hidden)),
            (true, false) => dispatcher.send_to_root(EventKind::Shown),
            _ => Ok(()),
        }
    }

    /// Updates drags and the hovered node, since the scene may have moved beneath the pointers.
    pub(super) fn update_pointers(
        &mut self,
        dispatcher: &mut Dispatcher<'_, '_>,
    ) -> Result<(), Error> {
        self.presses.update_pointers(dispatcher)?;
        self.hover(dispatcher, self.mouse)
    }

    fn move_mouse(
        &mut self,
        dispatcher: &mut Dispatcher<'_, '_>,
        pixels: Point,
        position: Point,
    ) -> Result<(), Error> {
        let (id, before) = (PointerId::Mouse, dispatcher.stage.mouse);
        self.hover(dispatcher, Some(pixels))?;
        match self.hovered {
            _ if self.presses.is_down(id) => self.presses.move_to(dispatcher, id, position),
            Some(target) if before != Some(position) => {
                let delta = position - before.unwrap_or(position);
                dispatcher
                    .send(EventKind::Hover(Pointer { delta, ..Pointer::at(id, position) }), target)
            }
            _ => Ok(()),
        }
    }

    fn hover(
        &mut self,
        dispatcher: &mut Dispatcher<'_, '_>,
        pixels: Option<Point>,
    ) -> Result<(), Error> {
        self.mouse = pixels;
        let position = pixels.map(|pixels| dispatcher.stage.viewport.pixels_to_stage(pixels));
        let position = position.filter(|position| position.is_finite());
        let before = core::mem::replace(&mut dispatcher.stage.mouse, position);
        let pointer = Pointer::at(PointerId::Mouse, position.or(before).unwrap_or_default());
        let entered = position.map(|position| dispatcher.target_at(position));
        let left = core::mem::replace(&mut self.hovered, entered);
        if left != entered {
            left.map_or(Ok(()), |node| dispatcher.send(EventKind::Leave(pointer), node))?;
            entered.map_or(Ok(()), |node| dispatcher.send(EventKind::Enter(pointer), node))?;
        }
        Ok(())
    }

    fn release_all(&mut self, dispatcher: &mut Dispatcher<'_, '_>) -> Result<(), Error> {
        while let Some(id) = self.presses.first() {
            self.presses.release(dispatcher, id, None)?;
        }
        while let Some(&key) = dispatcher.stage.keys.first() {
            release_key(dispatcher, key)?;
        }
        self.hover(dispatcher, None)
    }
}

fn press_key(dispatcher: &mut Dispatcher<'_, '_>, key: Key) -> Result<(), Error> {
    if dispatcher.stage.is_key_down(key) {
        return dispatcher.send_to_root(EventKind::KeyRepeat(key));
    }
    // With too many held, the oldest is let go, so that every key still goes up once.
    while dispatcher.stage.keys.push(key).is_err() {
        release_key(dispatcher, dispatcher.stage.keys[0])?;
    }
    dispatcher.send_to_root(EventKind::KeyDown(key))
}

fn release_key(dispatcher: &mut Dispatcher<'_, '_>, key: Key) -> Result<(), Error> {
    if !dispatcher.stage.is_key_down(key) {
        return Ok(());
    }
    dispatcher.stage.keys.retain(|&held| held != key);
    dispatcher.send_to_root(EventKind::KeyUp(key))
}
