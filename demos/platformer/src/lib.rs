//! A pixel-art platformer with three levels from Tiled. It needs no heap.
//!
//! [`Run`] has the rules and [`Level`] reads the map. This file leads from the title to the result.
#![no_std]

mod audio;
mod beetle;
mod controls;
mod effects;
mod flag;
mod fox;
mod hud;
mod level;
pub mod replay;
mod run;
mod scene;

/// The levels, pictures, fonts and sounds that `build.rs` bakes.
pub mod art {
    include!(concat!(env!("OUT_DIR"), "/art.rs"));
}

use core::time::Duration;

use stagelet::save::Saves;
use stagelet::sound::Group;
use stagelet::{Color, Config, Error, Event, EventKind, Game, Key, NodeId};
use stagelet::{Orientation, Rect, ScaleMode, Stage};

pub use audio::Mute;
pub use controls::{Controls, Held};
pub use fox::Fox;
pub use hud::{Hud, Score};
pub use level::{LEVELS, Level};
pub use run::{Incident, Run};
use scene::Scene;

/// The fixed step of the rules.
pub const STEP: Duration = Duration::from_micros(16_667);
/// For how many steps the confetti has the screen to itself.
const CHEER_STEPS: u8 = 72;

/// Room for the game at its busiest.
pub type Storage = stagelet::storage![nodes: 36, animations: 12, tweens: 12, clips: 0, contents: 24, bytes: 1024, voices: 4, saves: 24, gamepads: 2];

/// How far the game has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// The clock waits for the first move.
    Title,
    /// The fox is on its way.
    Playing,
    /// It has reached a flag, and there are this many steps until the game goes on.
    Cheering(u8),
    /// It has reached the last one.
    Result,
}

/// The game.
#[derive(Debug)]
pub struct Platformer {
    /// How far it has come.
    pub phase: Phase,
    /// The level's place in [`LEVELS`].
    pub number: usize,
    /// The level.
    pub level: Level,
    /// The fox's run through it.
    pub run: Run,
    /// Of all the levels so far.
    pub score: Score,
    /// The words on the screen.
    pub hud: Hud,
    /// The buttons on the screen.
    pub controls: Controls,
    /// The button for the sound.
    pub mute: Mute,
    world: NodeId,
    scene: Scene,
}

impl Platformer {
    /// Shows the title over the first level.
    pub fn new(stage: &mut Stage) -> Result<Self, Error> {
        let [world, overlay] = stage.layers(stage.root())?;
        let (hud, controls) = (Hud::new(stage, overlay)?, Controls::new(stage, overlay)?);
        let mute = Mute::new(stage, overlay)?;
        let level = Level::add(stage, world, LEVELS[0])?;
        let (run, scene) = (Run::new(&level), Scene::add(stage, world, &level)?);
        let (phase, score) = (Phase::Title, Score::default());
        let mut game =
            Self { phase, number: 0, level, run, score, hud, controls, mute, world, scene };
        game.restart(stage)?;
        game.update(stage, Duration::ZERO)?;
        Ok(game)
    }

    /// The part of the level that is seen.
    pub fn view(&self) -> Rect {
        self.scene.camera.view()
    }

    /// Replaces the level with the one at this place in [`LEVELS`].
    fn enter(&mut self, stage: &mut Stage, number: usize) -> Result<(), Error> {
        let map = LEVELS[number];
        stage.destroy_children(self.world)?;
        stage.set_config(stage.config().background(map.background.unwrap_or(Color::WHITE)));
        self.level = Level::add(stage, self.world, map)?;
        self.scene = Scene::add(stage, self.world, &self.level)?;
        (self.phase, self.number, self.run) = (Phase::Playing, number, Run::new(&self.level));
        self.score.total += self.level.coins_in(stage, map.bounds())?.count();
        self.hud.announce(stage, self.level.title())
    }

    fn restart(&mut self, stage: &mut Stage) -> Result<(), Error> {
        self.score = Score::default();
        self.enter(stage, 0)?;
        self.phase = Phase::Title;
        stage.stop_sounds(Group::Music);
        self.hud.show_title(stage)
    }

    /// Steps the rules, and counts and shows what comes of it.
    fn play(&mut self, stage: &mut Stage, held: Held) -> Result<(), Error> {
        let was_rising = self.run.fox.velocity.y < 0.0;
        if let Some(incident) = self.run.step(stage, &self.level, held)? {
            stage.sound(audio::sound_of(incident)).play()?;
            self.scene.react(stage, &self.level, &self.run, incident)?;
            match incident {
                Incident::Hit => self.score.hits += 1,
                Incident::Goal => {
                    self.phase = Phase::Cheering(CHEER_STEPS);
                    stage.stop_sounds(Group::Music);
                }
                _ => {}
            }
        } else if self.run.fox.velocity.y < 0.0 && !was_rising {
            stage.sound(art::sounds::JUMP).play()?;
        }
        if !self.run.is_hurt()
            && let Some(coin) = self.level.take_coin(stage, self.run.fox.body)?
        {
            self.score.coins += 1;
            stage.sound(art::sounds::PICKUP).restart().play()?;
            self.scene.burst(stage, &effects::GLITTER, coin)?;
        }
        Ok(())
    }

    /// Goes on to the next phase, if it is time.
    fn advance(&mut self, stage: &mut Stage, held: Held) -> Result<(), Error> {
        match self.phase {
            Phase::Title if held.left || held.right => {
                self.phase = Phase::Playing;
                audio::start_music(stage)?;
                self.hud.announce(stage, self.level.title())?;
            }
            Phase::Playing => self.score.steps += 1,
            Phase::Cheering(0) if self.number + 1 < LEVELS.len() => {
                self.enter(stage, self.number + 1)?;
                audio::start_music(stage)?;
            }
            // A jump that is still held must not dismiss the result.
            Phase::Cheering(0) if !held.jump => {
                self.phase = Phase::Result;
                self.hud.show_result(stage, self.score)?;
            }
            Phase::Cheering(left) => self.phase = Phase::Cheering(left.saturating_sub(1)),
            Phase::Result if held.jump => self.restart(stage)?,
            Phase::Title | Phase::Result => {}
        }
        Ok(())
    }
}

impl Game for Platformer {
    const CONFIG: Config = Config::new(320, 180)
        .scale_mode(ScaleMode::PixelPerfect)
        .orientation(Orientation::Landscape)
        .letterbox(Color::hex(0x2b2140))
        .max_touches(controls::FINGERS)
        .fixed_step(STEP);
    const SAVES: Option<Saves> = Some(Saves::new("stagelet-fox-run"));
    const GAMEPADS: bool = true;

    fn fixed_update(&mut self, stage: &mut Stage, _: Duration) -> Result<(), Error> {
        let held = self.controls.read(stage)?;
        self.play(stage, held)?;
        self.advance(stage, held)
    }

    fn update(&mut self, stage: &mut Stage, elapsed: Duration) -> Result<(), Error> {
        self.hud.show_score(stage, self.score)?;
        self.scene.show(stage, &self.level, &self.run, elapsed)
    }

    fn event(&mut self, stage: &mut Stage, event: &mut Event) -> Result<(), Error> {
        self.controls.event(event);
        self.mute.event(stage, event)?;
        self.level.tiles.event(stage, event)?;
        if event.kind() == EventKind::KeyDown(Key::Char('r')) {
            self.restart(stage)?;
        }
        Ok(())
    }
}
