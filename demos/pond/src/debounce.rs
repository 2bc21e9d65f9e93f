//! Keeps presses that were meant for one page from acting on the next.

use stagelet::{Event, EventKind, Key, Stage};

const DOUBLE_TAP_MILLIS: u32 = 400;
/// A player who has stopped snapping for this long has seen that the round is over.
const REST_MILLIS: u32 = 1000;

#[derive(Default)]
pub(crate) struct Debounce {
    /// In milliseconds of game time.
    last_press: u32,
    waits_for: Option<Wait>,
}

#[derive(Clone, Copy, PartialEq)]
enum Wait {
    DoubleTap,
    Rest,
}

impl Debounce {
    /// A tap has turned the page, and may be the first of two.
    pub(crate) fn skip_double_tap(&mut self, stage: &Stage) {
        *self = Self { last_press: millis(stage), waits_for: Some(Wait::DoubleTap) };
    }

    /// The page has turned by itself, perhaps amid steady presses.
    pub(crate) fn wait_for_rest(&mut self) {
        self.waits_for = Some(Wait::Rest);
    }

    pub(crate) fn cancel(&mut self) {
        self.waits_for = None;
    }

    /// Give it every event. It says whether this one was meant for the page before.
    pub(crate) fn skips(&mut self, stage: &Stage, event: &Event) -> bool {
        match event.kind() {
            EventKind::PointerDown(_) | EventKind::KeyDown(Key::Space | Key::Enter) => {
                let gap = millis(stage).wrapping_sub(self.last_press);
                self.waits_for = self.waits_for.filter(|wait| match wait {
                    Wait::DoubleTap => gap < DOUBLE_TAP_MILLIS,
                    Wait::Rest => gap < REST_MILLIS,
                });
                // Otherwise a quick player would never get into the round.
                if self.waits_for != Some(Wait::DoubleTap) {
                    self.last_press = millis(stage);
                }
                self.waits_for.is_some()
            }
            // It shares the fate of its press.
            EventKind::Tap(_) => self.waits_for.is_some(),
            _ => false,
        }
    }
}

fn millis(stage: &Stage) -> u32 {
    stage.time().as_millis() as u32
}
