//! Shows a run: the fox, the beetles, the flag and the particles, through a camera.

use core::iter::repeat_n;
use core::time::Duration;

use stagelet::art::{Flipbook, Frame};
use stagelet::{Color, Error, Insets, Node, NodeId, Point, Stage};
use stagelet_world::{Camera, Emitter, Instance, Particles, SpriteBatch};

use crate::art::{BEETLE, FOX};
use crate::flag::Flag;
use crate::{Incident, Level, Run, STEP, effects, hud};

static STAND: Flipbook = Flipbook::new(8, &[Frame::new(&FOX[0]).ticks(20), Frame::new(&FOX[1])]);
static RUN: Flipbook = Flipbook::new(
    12,
    &[Frame::new(&FOX[2]), Frame::new(&FOX[3]), Frame::new(&FOX[4]), Frame::new(&FOX[5])],
);
static LEAP: Flipbook = Flipbook::new(1, &[Frame::new(&FOX[6])]);

/// The camera may look this far above a level, so a tall screen gains sky and not a void below.
const SKY: Insets = Insets::new(-4096.0, 0.0, 0.0, 0.0);
/// The camera aims at where the fox will be in this many seconds.
const LOOK_AHEAD: f32 = 0.5;
/// It also aims this far below the fox, so that no drop is blind.
const LOOK_DOWN: f32 = 20.0;
/// Of the hints, which are written on the earth.
const CHALK: Color = Color::hex(0xfff4e0);

#[derive(Debug)]
pub(crate) struct Scene {
    pub(crate) camera: Camera,
    actors: NodeId,
    fox: NodeId,
    pose: &'static Flipbook,
    beetles: SpriteBatch,
    flag: Flag,
}

impl Scene {
    pub(crate) fn add(stage: &mut Stage, world: NodeId, level: &Level) -> Result<Self, Error> {
        let actors = level.actors(stage)?;
        for (frame, words) in level.hints() {
            let hint = Node::text(hud::SMALL.saying(words).color(CHALK).wrap(frame.width));
            stage.add(actors, hint.position(frame.origin()))?;
        }
        let flag = Flag::add(stage, actors, level.goal)?;
        let beetles = SpriteBatch::add(stage, actors, &BEETLE, 0)?;
        beetles.set(stage, repeat_n(Instance::at(Point::ZERO), level.beetles().count()))?;
        let fox = stage.add(actors, Node::sprite(FOX[6]).align(0.5, 1.0))?;

        let camera = Camera::new(world).bounds(level.bounds().inset(SKY)).dead_zone((32.0, 40.0));
        let camera = camera.smoothing(Duration::from_millis(220)).snapped();
        Ok(Self { camera, actors, fox, pose: &LEAP, beetles, flag })
    }

    pub(crate) fn show(
        &mut self,
        stage: &mut Stage,
        level: &Level,
        run: &Run,
        elapsed: Duration,
    ) -> Result<(), Error> {
        let feet = self.show_fox(stage, run)?;
        self.show_beetles(stage, level, run)?;
        self.flag.wave(stage)?;

        let ahead = feet + Point::new(run.fox.velocity.x * LOOK_AHEAD, LOOK_DOWN);
        let target = if run.is_hurt() { self.camera.view().center() } else { ahead };
        self.camera.follow(stage, target, elapsed)?;
        level.tiles.set_view(stage, self.camera.view())
    }

    /// Returns where its feet are drawn.
    fn show_fox(&mut self, stage: &mut Stage, run: &Run) -> Result<Point, Error> {
        let (fox, is_running) = (run.fox, run.fox.velocity.x != 0.0);
        let pose = match (fox.is_standing(), is_running) {
            (false, _) => &LEAP,
            (true, true) => &RUN,
            (true, false) => &STAND,
        };
        // Playing a flipbook starts it over, so only do that for a new one.
        if !core::ptr::eq(pose, self.pose) {
            self.pose = pose;
            stage.play(self.fox, pose)?;
        }

        // Frames fall between steps, so go back along the last one.
        let lag = (1.0 - stage.fixed_step_fraction()) * STEP.as_secs_f32();
        let feet = fox.feet() - fox.velocity * lag;
        let was_flipped = stage.node(self.fox)?.flip().0;
        let faces_left = if is_running { fox.velocity.x < 0.0 } else { was_flipped };
        stage.edit(self.fox)?.set_position(feet.round()).set_flip(faces_left, run.is_hurt());
        Ok(feet)
    }

    fn show_beetles(&self, stage: &mut Stage, level: &Level, run: &Run) -> Result<(), Error> {
        let mut beetles = level.beetles();
        self.beetles.update(stage, |index, sprite| {
            let Some(beetle) = beetles.next() else { return };
            let across = if beetle.faces_left(run.steps) { -1.0 } else { 1.0 };
            let feet = beetle.body(run.steps).point_at(0.5, 1.0).round();
            sprite.position = feet - Point::new(8.0 * across, 16.0);
            sprite.scale = if run.is_stomped(index) { (0.0, 0.0) } else { (across, 1.0) };
            sprite.frame = run.steps / 10 % 2;
        })
    }

    pub(crate) fn react(
        &mut self,
        stage: &mut Stage,
        level: &Level,
        run: &Run,
        incident: Incident,
    ) -> Result<(), Error> {
        match incident {
            Incident::Thud => self.burst(stage, &effects::DUST, run.fox.feet()),
            Incident::Stomp => self.burst(stage, &effects::SHELL, run.fox.feet()),
            Incident::Hit => {
                self.camera.shake(5.0, Duration::from_millis(400));
                self.burst(stage, &effects::FUR, run.fox.body.center())
            }
            Incident::Checkpoint => {
                let lamp = run.checkpoint - Point::new(0.0, 11.0);
                level.light_lamp(stage, lamp)?;
                self.burst(stage, &effects::GLITTER, lamp)
            }
            Incident::Goal => self.burst(stage, &effects::CONFETTI, level.goal),
        }
    }

    /// Particles are only decoration, so the game goes on without those that find no room.
    pub(crate) fn burst(
        &self,
        stage: &mut Stage,
        emitter: &'static Emitter,
        position: Point,
    ) -> Result<(), Error> {
        match Particles::add(stage, self.actors, emitter, position) {
            Ok(_) | Err(Error::Full { .. }) => Ok(()),
            Err(error) => Err(error),
        }
    }
}
