//! Turns raw input into events.

use super::press::Presses;
use super::route::Router;
use crate::error::Error;
use crate::geometry::Point;
use crate::input::{EventKind, Input, Key, Modifiers, Pointer, PointerId};
use crate::tree::NodeId;

#[derive(Default)]
pub(super) struct Controls {
    presses: Presses,
    /// In device pixels, which a resize leaves as they are.
    mouse: Option<Point>,
    hovered: Option<NodeId>,
    covered: bool,
    context_lost: bool,
}

impl Controls {
    pub(super) fn handle(
        &mut self,
        router: &mut Router<'_, '_>,
        input: Input,
    ) -> Result<(), Error> {
        let viewport = router.stage.viewport;
        let on_stage =
            |pixels| Some(viewport.pixels_to_stage(pixels)).filter(|point| point.is_finite());
        match input {
            Input::Down(id, pixels) => on_stage(pixels).map_or(Ok(()), |at| {
                // If it is down already, its release was lost.
                self.presses.release(router, id, None)?;
                if id == PointerId::Mouse {
                    self.hover(router, Some(pixels))?;
                }
                self.presses.press(router, id, at)
            }),
            Input::Move(id, pixels) => on_stage(pixels).map_or(Ok(()), |at| match id {
                PointerId::Mouse => self.move_mouse(router, pixels, at),
                _ => self.presses.move_to(router, id, at),
            }),
            Input::Up(id, pixels) => {
                let at = on_stage(pixels);
                if id == PointerId::Mouse && at.is_some() && self.mouse.is_some() {
                    self.mouse = Some(pixels);
                }
                self.presses.release(router, id, at)
            }
            Input::Cancel(id) => self.presses.release(router, id, None),
            Input::MouseLeft => self.hover(router, None),
            Input::Wheel { at, delta } => {
                let delta = viewport.stage_to_pixels().with_origin(Point::ZERO).unmap_point(delta);
                let (Some(at), Some(delta)) =
                    (on_stage(at), delta.filter(|delta| delta.is_finite()))
                else {
                    return Ok(());
                };
                let target = router.target_at(at);
                router.send(EventKind::Wheel(Pointer::at(PointerId::Mouse, at), delta), target)
            }
            Input::KeyDown(key) => press_key(router, key),
            Input::KeyUp(key) => release_key(router, key),
            Input::FocusLost => {
                self.let_go(router).and_then(|()| router.announce(EventKind::FocusLost))
            }
            Input::FocusGained => router.announce(EventKind::FocusGained),
            Input::Modifiers(held) => {
                Modifiers::KEYS.iter().try_for_each(|&(modifier, key)| {
                    match (held.contains(modifier), router.stage.is_key_down(key)) {
                        (true, false) => press_key(router, key),
                        (false, true) => release_key(router, key),
                        _ => Ok(()),
                    }
                })
            }
            Input::Hidden | Input::Shown | Input::ContextLost | Input::ContextRestored => {
                self.show_or_hide(router, input)
            }
            Input::Resize(screen) => {
                router.stage.set_screen(screen);
                Ok(())
            }
        }
    }

    /// Whether the stage can't be seen, for either reason.
    pub(super) fn is_hidden(&self) -> bool {
        self.covered || self.context_lost
    }

    fn show_or_hide(&mut self, router: &mut Router<'_, '_>, input: Input) -> Result<(), Error> {
        let was_hidden = self.is_hidden();
        match (input, self.context_lost) {
            (Input::Hidden | Input::Shown, _) => self.covered = input == Input::Hidden,
            (Input::ContextLost, false) => {
                self.context_lost = true;
                router.announce(EventKind::ContextLost)?;
            }
            (Input::ContextRestored, true) => {
                self.context_lost = false;
                router.announce(EventKind::ContextRestored)?;
            }
            _ => {}
        }
        match (was_hidden, self.is_hidden()) {
            (false, true) => self.let_go(router).and_then(|()| router.announce(EventKind::Hidden)),
            (true, false) => router.announce(EventKind::Shown),
            _ => Ok(()),
        }
    }

    /// Brings what the pointers are on up to date with a scene that may have moved beneath them.
    pub(super) fn follow_scene(&mut self, router: &mut Router<'_, '_>) -> Result<(), Error> {
        self.presses.follow_scene(router)?;
        self.hover(router, self.mouse)
    }

    fn move_mouse(
        &mut self,
        router: &mut Router<'_, '_>,
        pixels: Point,
        position: Point,
    ) -> Result<(), Error> {
        let (id, before) = (PointerId::Mouse, router.stage.mouse);
        self.hover(router, Some(pixels))?;
        match self.hovered {
            _ if self.presses.is_down(id) => self.presses.move_to(router, id, position),
            Some(target) if before != Some(position) => {
                let delta = position - before.unwrap_or(position);
                router
                    .send(EventKind::Hover(Pointer { delta, ..Pointer::at(id, position) }), target)
            }
            _ => Ok(()),
        }
    }

    fn hover(&mut self, router: &mut Router<'_, '_>, pixels: Option<Point>) -> Result<(), Error> {
        self.mouse = pixels;
        let position = pixels.map(|pixels| router.stage.viewport.pixels_to_stage(pixels));
        let position = position.filter(|position| position.is_finite());
        let before = core::mem::replace(&mut router.stage.mouse, position);
        let pointer = Pointer::at(PointerId::Mouse, position.or(before).unwrap_or_default());
        let entered = position.map(|position| router.target_at(position));
        let left = core::mem::replace(&mut self.hovered, entered);
        if left != entered {
            left.map_or(Ok(()), |node| router.send(EventKind::Leave(pointer), node))?;
            entered.map_or(Ok(()), |node| router.send(EventKind::Enter(pointer), node))?;
        }
        Ok(())
    }

    fn let_go(&mut self, router: &mut Router<'_, '_>) -> Result<(), Error> {
        while let Some(id) = self.presses.first() {
            self.presses.release(router, id, None)?;
        }
        while let Some(&key) = router.stage.keys.first() {
            release_key(router, key)?;
        }
        self.hover(router, None)
    }
}

fn press_key(router: &mut Router<'_, '_>, key: Key) -> Result<(), Error> {
    if router.stage.is_key_down(key) {
        return router.announce(EventKind::KeyRepeat(key));
    }
    // With too many held, the oldest is let go, so that every key still goes up once.
    while router.stage.keys.push(key).is_err() {
        release_key(router, router.stage.keys[0])?;
    }
    router.announce(EventKind::KeyDown(key))
}

fn release_key(router: &mut Router<'_, '_>, key: Key) -> Result<(), Error> {
    if !router.stage.is_key_down(key) {
        return Ok(());
    }
    router.stage.keys.retain(|&held| held != key);
    router.announce(EventKind::KeyUp(key))
}
