//! Runs a view: turns events into signals for its elements, and lays it out.

mod focus;
mod gamepad;
mod keys;
mod pointers;
mod with_ui;

use stagelet::accessibility::Describer;
use stagelet::{Error, Event, EventKind, NodeId, Pointer, Preferences, Request, Stage};

use gamepad::GamepadState;
use keys::HeldKey;
pub use with_ui::WithUi;

use crate::element::{self, Elements, Flags, Record};
use crate::gestures::Gestures;
use crate::layout::{self, Flow, Style};
use crate::state::{Focus, Signal, State};
use crate::ui::{Outcome, Ui};
use crate::view::View;

/// Wrapping, focus and scrolling each take a run or two to settle. A view that never does is cut short.
const MAX_RUNS: usize = 10;

#[derive(Debug)]
struct Runtime {
    state: State,
    gestures: Gestures,
    held_key: Option<HeldKey>,
    gamepad: GamepadState,
    is_right_to_left: bool,
    /// Whether a drag is waiting for a run, or for those that follow its own.
    is_unsettled: bool,
    /// A scroller, and the sum of its drags since the last run.
    coalesced_drag: Option<(NodeId, Pointer)>,
}

/// A runtime, with the stage and the view that it drives.
struct Driver<'a, 's> {
    runtime: &'a mut Runtime,
    stage: &'a mut Stage<'s>,
    view: &'a mut dyn View,
}

impl Runtime {
    fn new(stage: &mut Stage<'_>) -> Result<Self, Error> {
        let root = stage.add(stage.root(), Ui::new_node().z_index(i32::MAX))?;
        let mut record = Record::default();
        record.item.style = Style::flowing(Flow::Stack);
        if let Err(error) = stage.edit(root)?.set_data(bytemuck::bytes_of(&record)).map(drop) {
            return stage.destroy(root).and(Err(error));
        }
        let state = State {
            root,
            scope: root,
            focus: Focus::default(),
            pressed: None,
            hovered: None,
            dragged: None,
            preferences: Preferences::default(),
            keyboard_height: 0.0,
            autofocus: None,
            recognizer: None,
        };
        let gestures = Gestures::default();
        Ok(Self {
            state,
            gestures,
            held_key: None,
            gamepad: GamepadState::default(),
            is_right_to_left: false,
            is_unsettled: false,
            coalesced_drag: None,
        })
    }
}

impl Driver<'_, '_> {
    /// Says whether the view had a use for it, so that the game need not hear of it.
    fn event(&mut self, event: &Event) -> Result<bool, Error> {
        let target = event.target();
        if !event.is_at(target) {
            return Ok(self.is_own(target));
        }
        let is_move = matches!(event.kind(), EventKind::PointerMove(_) | EventKind::Drag(_));
        if self.runtime.is_unsettled && !is_move {
            self.settle()?;
            // It may have been a row that has scrolled away.
            if self.stage.node(target).is_err() {
                return Ok(true);
            }
        }
        if self.recognize_gesture(event)? {
            return Ok(true);
        }
        match event.kind() {
            EventKind::KeyDown(key) => self.key_down(key),
            EventKind::KeyRepeat(key) => self.key_repeat(key),
            EventKind::KeyUp(key) => self.key_up(key).map(|()| false),
            EventKind::Encoder(detents) => self.turn_encoder(detents),
            EventKind::Text(edit) => match self.runtime.state.focus.node {
                Some(field) => self.signal(field, Signal::Text(edit)),
                None => Ok(false),
            },
            EventKind::Request(request) if self.is_own(target) => {
                self.request(target, request).map(|()| true)
            }
            EventKind::Preferences(preferences) => {
                self.runtime.state.preferences = preferences;
                Ok(false)
            }
            EventKind::Timer(timer) if self.is_key_timer(timer) => self.key_timer().map(|()| true),
            EventKind::Timer(_) if self.is_own(target) => {
                self.signal(target, Signal::Timer).map(|_| true)
            }
            EventKind::Finished(_) => {
                let parent = self.stage.node(target)?.parent();
                Ok(self.is_own(target) || parent.is_some_and(|parent| self.is_own(parent)))
            }
            _ => self.pointer(event),
        }
    }

    fn request(&mut self, node: NodeId, request: Request) -> Result<(), Error> {
        if !self.can_focus(node) {
            return Ok(());
        }
        self.focus_on(Some(node));
        let signal = match request {
            Request::Activate => Signal::Activate,
            Request::SetValue(value) => Signal::SetValue(value),
            _ => {
                let focus = &mut self.runtime.state.focus;
                (focus.is_visible, focus.needs_revealing) = (true, true);
                return self.settle();
            }
        };
        self.signal(node, signal).map(drop)
    }

    fn is_own(&self, node: NodeId) -> bool {
        element::is_element(self.stage, node)
            && element::is_within(self.stage, node, self.runtime.state.root)
    }

    /// Runs the view with a signal for one element, and says whether that was used. The next input may
    /// come before the next frame, so the view is left settled. A drag comes with every frame, and leaves
    /// that to the frame, or to the next input of another kind.
    fn signal(&mut self, node: NodeId, signal: Signal) -> Result<bool, Error> {
        let outcome = self.run(Some((node, signal)), None)?;
        let is_offer = matches!(signal, Signal::Key(_) | Signal::Wheel(_));
        let is_drag = matches!(signal, Signal::Drag(_));
        self.runtime.is_unsettled |= is_drag;
        let waits = is_drag || (is_offer && !outcome.is_signal_used);
        let settled = if waits { Ok(()) } else { self.settle() };
        outcome.error.map_or(settled, Err).map(|()| outcome.is_signal_used)
    }

    /// Leaves a scroller's drag to the next run.
    fn coalesce_drag(&mut self, node: NodeId, mut pointer: Pointer) -> Result<(), Error> {
        match self.runtime.coalesced_drag {
            Some((scroller, earlier)) if scroller == node => pointer.delta += earlier.delta,
            Some(_) => self.settle()?,
            None => {}
        }
        (self.runtime.coalesced_drag, self.runtime.is_unsettled) = (Some((node, pointer)), true);
        Ok(())
    }

    /// Runs the view and lays it out, until neither changes the other.
    fn settle(&mut self) -> Result<(), Error> {
        let mut error = None;
        self.runtime.is_unsettled = false;
        for _ in 0..MAX_RUNS {
            let drag = self.runtime.coalesced_drag.take();
            let outcome = self.run(drag.map(|(node, it)| (node, Signal::Drag(it))), None)?;
            // A control that found no room may have found some since.
            error = outcome.error;
            let (is_laid_out, is_refocused) = (self.lay_out()?, self.keep_focus_in_scope());
            if !(outcome.needs_another_run || is_laid_out || is_refocused || self.reveal_focus()?) {
                break;
            }
        }
        error.map_or(Ok(()), Err)
    }

    fn run(
        &mut self,
        signal: Option<(NodeId, Signal)>,
        describer: Option<&mut dyn Describer>,
    ) -> Result<Outcome, Error> {
        let Self { runtime: Runtime { state, .. }, stage, view } = self;
        let describer = describer.map(|it| it as &mut dyn Describer);
        let mut ui = Ui::new(stage, state, (view.theme(), view.locale()), signal, describer);
        ui.page(view.is_transparent(), &mut |ui| view.view(ui));
        ui.drop_closed_overlays()?;
        let mut outcome = ui.outcome;
        if core::mem::replace(&mut state.keyboard_height, outcome.keyboard_height)
            != outcome.keyboard_height
        {
            outcome.needs_another_run = true;
        }
        Ok(outcome)
    }

    /// Says whether anything had changed.
    fn lay_out(&mut self) -> Result<bool, Error> {
        let (root, area) = (self.runtime.state.root, self.stage.viewport().visible_area());
        self.stage.edit(root)?.set_anchor(-area.x, -area.y);
        let is_rtl = self.view.locale().is_right_to_left;
        let mut tree = Elements { stage: self.stage, root };
        if core::mem::replace(&mut self.runtime.is_right_to_left, is_rtl) != is_rtl {
            let mut next = Some(root);
            while let Some(node) = next {
                layout::invalidate(&mut tree, node);
                next = element::next_within(tree.stage, node, root);
            }
        }
        Ok(layout::update(&mut tree, root, area.size(), is_rtl))
    }

    /// The nearest of `node` and its ancestors that has one of these flags.
    fn nearest(&self, node: NodeId, flags: Flags) -> Option<NodeId> {
        let root = self.runtime.state.root;
        let mut above = element::ancestry(self.stage, node).take_while(|&node| node != root);
        above.find(|&node| self.is_own(node) && Flags::of(self.stage, node).intersects(flags))
    }

    /// Offers a signal to each element with one of these flags, from `node` up, until one uses it.
    fn bubble(&mut self, node: NodeId, flags: Flags, signal: Signal) -> Result<bool, Error> {
        let mut next = self.nearest(node, flags);
        while let Some(listener) = next {
            if self.signal(listener, signal)? {
                return Ok(true);
            }
            let parent = self.stage.node(listener).ok().and_then(|node| node.parent());
            next = parent.and_then(|parent| self.nearest(parent, flags));
        }
        Ok(false)
    }
}
