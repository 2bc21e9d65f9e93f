//! A scripted player, for machines with nobody at them. It acts only through [`Input`]s.

use core::time::Duration;

use stagelet::{Input, Key, Point, PointerId, Stage};

use crate::game::Pond;
use crate::menu::{Button, Page};

/// Slow enough for prizes to gather, as they do for a person.
const REACTION_MILLIS: u64 = 480;
const FINGER: PointerId = PointerId::Touch(0);

#[derive(Clone, Copy)]
enum Step {
    /// Waits this many milliseconds.
    Look(u64),
    Tap(Button),
    /// Drags up from the middle of the screen.
    Swipe,
    /// Taps this many prizes, and four times as many on every second tour.
    Catch(u32),
    /// Presses this key.
    Press(Key),
    /// Snaps only where a wasp is in the way, until the round is over.
    Blunder,
}

const TOUR: &[Step] = &[
    Step::Look(600),
    Step::Tap(Button::Medals),
    Step::Swipe,
    Step::Look(700),
    Step::Tap(Button::Home),
    Step::Tap(Button::Play),
    Step::Catch(10),
    Step::Tap(Button::Pause),
    Step::Look(100),
    Step::Tap(Button::Language),
    Step::Tap(Button::Resume),
    Step::Press(Key::Left),
    Step::Press(Key::Space),
    Step::Catch(5),
    Step::Blunder,
    Step::Look(1200),
    Step::Tap(Button::Home),
];

/// Tours every page of the game, over and over. The same frames give the same inputs.
#[derive(Clone, Debug, Default)]
pub struct Autoplay {
    steps_taken: usize,
    /// The moves made within this step.
    moves: u32,
    resting_until: Duration,
    /// What ends the touch or the key press that is under way.
    release: Option<Input>,
}

impl Autoplay {
    /// A player at the title page.
    pub fn new() -> Self {
        Self::default()
    }

    /// How many times it has been through the whole tour.
    pub fn tours(&self) -> usize {
        self.steps_taken / TOUR.len()
    }

    /// What the player does now, if anything. Ask once before each frame.
    pub fn input(&mut self, now: Duration, pond: &Pond, stage: &Stage) -> Option<Input> {
        if now < self.resting_until {
            return None;
        }
        if let Some(release) = self.release.take() {
            self.rest(now, REACTION_MILLIS);
            return Some(release);
        }
        match TOUR[self.steps_taken % TOUR.len()] {
            Step::Look(millis) => {
                self.rest(now, millis);
                self.finish_step()
            }
            Step::Tap(button) => {
                self.finish_step();
                let middle = stage.bounds(pond.button(button)?).ok()?.center();
                self.tap(now, stage, middle)
            }
            Step::Press(key) => {
                self.finish_step();
                self.release = Some(Input::KeyUp(key));
                Some(Input::KeyDown(key))
            }
            Step::Swipe => self.swipe(stage),
            Step::Catch(_) | Step::Blunder if pond.page() != Page::Playing => self.finish_step(),
            Step::Catch(count) if self.moves == count << (self.tours() % 2 * 2) => {
                self.finish_step()
            }
            Step::Catch(_) => self.snap(now, pond, stage, false),
            Step::Blunder => self.snap(now, pond, stage, true),
        }
    }

    fn snap(&mut self, now: Duration, pond: &Pond, stage: &Stage, rash: bool) -> Option<Input> {
        let hunt = &pond.hunt;
        let mut prizes = hunt.prizes.positions();
        let prize = prizes.find(|&at| hunt.wasps.in_the_way(stage, at).is_some() == rash)?;
        self.moves += 1;
        self.tap(now, stage, stage.to_stage(hunt.field, prize).ok()?)
    }

    fn swipe(&mut self, stage: &Stage) -> Option<Input> {
        let middle = stage.viewport().safe_area().center();
        let at = pixels(stage, Point::new(middle.x, middle.y - 24.0 * self.moves as f32));
        self.moves += 1;
        Some(match self.moves {
            1 => Input::Down(FINGER, at),
            2..12 => Input::Move(FINGER, at),
            _ => {
                self.finish_step();
                Input::Up(FINGER, at)
            }
        })
    }

    fn tap(&mut self, now: Duration, stage: &Stage, at: Point) -> Option<Input> {
        self.rest(now, 60);
        self.release = Some(Input::Up(FINGER, pixels(stage, at)));
        Some(Input::Down(FINGER, pixels(stage, at)))
    }

    fn rest(&mut self, now: Duration, millis: u64) {
        self.resting_until = now + Duration::from_millis(millis);
    }

    fn finish_step(&mut self) -> Option<Input> {
        (self.steps_taken, self.moves) = (self.steps_taken + 1, 0);
        None
    }
}

fn pixels(stage: &Stage, point: Point) -> Point {
    stage.viewport().stage_to_pixels().map_point(point)
}
