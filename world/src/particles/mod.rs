//! Particles that keep no state: each is worked out from its seed, its index and its age as it is painted.

mod emitter;
mod instances;
mod motion;
mod presets;
// A firmware has no GPU to keep it for.
#[cfg(not(target_os = "none"))]
mod shader;
mod snapshot;

use core::time::Duration;

use stagelet::content::{Canvas, Content, Fields};
use stagelet::{Error, Node, NodeId, Point, Rect, Stage};

pub use emitter::Emitter;
pub use presets::GLOW;
use snapshot::Snapshot;

use crate::clock::{Clock, Clocked};
use crate::extent::Extent;
use crate::history::History;

const PATH_SAMPLES: usize = 16;
const NEVER: u32 = u32::MAX;

type Path = History<PATH_SAMPLES>;

/// One node that shows the particles of an [`Emitter`].
///
/// They take no RAM, however many they are. They follow the stage's time, replay exactly, and can jump to
/// any moment. A GPU works them out by itself. Moving the node carries them along, and
/// [`move_to`](Self::move_to) leaves them behind.
///
/// ```
/// # use stagelet::{Stage, Storage, art::Art};
/// # let mut storage = <stagelet::storage![nodes: 8, bytes: 512]>::new();
/// # let stage = &mut Stage::new(&mut storage, Art::NONE);
/// use stagelet_world::{Emitter, Particles};
///
/// Particles::add(stage, stage.root(), &Emitter::SPARKS, (120.0, 80.0))?;
///
/// let exhaust = Particles::add(stage, stage.root(), &Emitter::SMOKE, (40.0, 200.0))?;
/// exhaust.move_to(stage, (44.0, 200.0))?;
/// exhaust.stop(stage)?;
/// # Ok::<(), stagelet::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Particles(NodeId);

impl Particles {
    /// Adds a node at `position`, and starts it. A burst destroys its node once it is over. It takes one
    /// of the contents, and an animation of one tween or, for a stream, two.
    ///
    /// # Errors
    ///
    /// [`Error::Full`], or [`Error::StaleNode`] for the parent. Nothing is added then.
    pub fn add(
        stage: &mut Stage<'_>,
        parent: NodeId,
        emitter: &'static Emitter,
        position: impl Into<Point>,
    ) -> Result<Self, Error> {
        let cloud = Cloud { emitter: Some(emitter), ..Cloud::default() };
        let node =
            stage.add(parent, Node::content(cloud).position(position).blend(emitter.blend))?;
        let (particles, seed) =
            (Self(node), (stage.time().as_micros() as u32).rotate_left(12) ^ node.number() as u32);
        let started =
            particles.set_seed(stage, seed).and_then(|()| particles.seek(stage, Duration::ZERO));
        started.inspect_err(|_| _ = stage.destroy(node)).map(|()| particles)
    }

    /// Its node.
    pub const fn node(self) -> NodeId {
        self.0
    }

    /// Chooses its random numbers. They otherwise follow from its node and the time at which it was added.
    ///
    /// # Errors
    ///
    /// [`Error::StaleNode`], as once it is over.
    pub fn set_seed(self, stage: &mut Stage<'_>, seed: u32) -> Result<(), Error> {
        stage.edit(self.0)?.update_content(|cloud: &mut Cloud| cloud.seed = seed).map(drop)
    }

    /// The time since it started.
    ///
    /// # Errors
    ///
    /// [`Error::StaleNode`], as once it is over.
    pub fn age(self, stage: &Stage<'_>) -> Result<Duration, Error> {
        Ok(Duration::from_micros(self.cloud(stage)?.clock.micros()))
    }

    /// Goes on from this age, to the millisecond and at most 49 days: so rain can be falling from the
    /// first frame.
    ///
    /// # Errors
    ///
    /// [`Error::StaleNode`], as once it is over, or [`Error::Full`] if it has no animation and there is no
    /// room for one.
    #[doc(alias = "prewarm")]
    pub fn seek(self, stage: &mut Stage<'_>, age: Duration) -> Result<(), Error> {
        let left = self.cloud(stage)?.end().map(|end| end.saturating_sub(age));
        let animation = Clock::start::<Cloud>(stage, self.0, age, left)?;
        if left.is_some() {
            stage.destroy_when_finished(animation);
        }
        Ok(())
    }

    /// Moves the emitter to a point of its node's parent, and leaves the particles that it has made where
    /// they are. It keeps 16 points of its path, in 200 of the [bytes](stagelet::Pool::Bytes). A point
    /// that is not finite is ignored.
    ///
    /// # Errors
    ///
    /// [`Error::StaleNode`], as once it is over, or [`Error::Full`] the first time. [`Error::Singular`] if
    /// its node is scaled to nothing.
    #[doc(alias = "world space")]
    pub fn move_to(self, stage: &mut Stage<'_>, position: impl Into<Point>) -> Result<(), Error> {
        let (mut cloud, node) = (self.cloud(stage)?, stage.node(self.0)?);
        let (mut path, parent) = (Path::read(node.data().unwrap_or_default()), node.parent());
        let position = position.into();
        let position = parent.map_or(Ok(position), |parent| {
            let inverse = stage.matrix(self.0)?.inverse().ok_or(Error::Singular)?;
            Ok(stage.matrix(parent)?.then(inverse).map_point(position))
        })?;
        let Some(emitter) = cloud.emitter.filter(|_| position.is_finite()) else { return Ok(()) };
        let now = cloud.millis();
        let elapsed = now.wrapping_sub(core::mem::replace(&mut cloud.moved_millis, now));
        path.push(position, elapsed as f32 / 1000.0, emitter.life[1]);
        cloud.origins = path.extent(emitter.life[1]);

        let mut node = stage.edit(self.0)?;
        path.store(&mut node)?;
        node.update_content(|it: &mut Cloud| *it = cloud).map(drop)
    }

    /// Ends a stream. Its node is destroyed once its last particle has gone.
    ///
    /// # Errors
    ///
    /// [`Error::StaleNode`], as once it is over.
    pub fn stop(self, stage: &mut Stage<'_>) -> Result<(), Error> {
        let cloud = self.cloud(stage)?;
        if cloud.end().is_some() {
            return Ok(());
        }
        // Its clock can start again only from its first weeks, so an older stream jumps back to there.
        let now = (cloud.clock.micros() / 1000).min(u64::from(NEVER) / 2) as u32;
        stage.edit(self.0)?.update_content(|it: &mut Cloud| it.stop_millis = now)?;
        self.seek(stage, Duration::from_millis(now.into()))
    }

    fn cloud(self, stage: &Stage<'_>) -> Result<Cloud, Error> {
        stage.node(self.0)?.content().ok_or(Error::WrongKind)
    }
}

#[derive(Clone, Copy)]
struct Cloud {
    emitter: Option<&'static Emitter>,
    seed: u32,
    clock: Clock,
    stop_millis: u32,
    /// Its age when the emitter last moved.
    moved_millis: u32,
    /// Around the emitter's path.
    origins: Extent,
}

impl Default for Cloud {
    fn default() -> Self {
        let origins = Extent::from_iter([Point::ZERO]);
        Self {
            emitter: None,
            seed: 0,
            clock: Clock::default(),
            stop_millis: NEVER,
            moved_millis: 0,
            origins,
        }
    }
}

impl Cloud {
    fn millis(&self) -> u32 {
        (self.clock.micros() / 1000) as u32
    }

    /// The age at which its last particle has gone, unless it is a stream that runs on.
    fn end(&self) -> Option<Duration> {
        let emitter = self.emitter?;
        let last_birth = if emitter.is_stream { self.stop_millis } else { 0 };
        let life = Duration::from_millis(libm::ceilf(emitter.life[1] * 1000.0) as u64);
        (last_birth != NEVER).then(|| Duration::from_millis(last_birth.into()) + life)
    }

    /// The seconds since it had this age, which wrap after 49 days.
    fn seconds_since(&self, millis: u32) -> f32 {
        (self.millis().wrapping_sub(millis) as f32 + (self.clock.micros() % 1000) as f32 / 1000.0)
            / 1000.0
    }

    /// That of its youngest particle.
    fn least_age(&self, emitter: &Emitter) -> f32 {
        match self.stop_millis {
            _ if !emitter.is_stream => self.seconds_since(0),
            stop if stop == NEVER || self.millis() < stop => 0.0,
            stop => self.seconds_since(stop),
        }
    }
}

impl Clocked for Cloud {
    fn clock(&mut self) -> &mut Clock {
        &mut self.clock
    }
}

impl Content for Cloud {
    fn fields(&mut self, fields: &mut Fields<'_>) {
        fields.constant(&mut self.emitter).integer(&mut self.seed);
        fields.integer(&mut self.stop_millis).integer(&mut self.moved_millis);
        self.clock.fields(fields);
        self.origins.fields(fields);
    }

    fn bounds(&self) -> Rect {
        let Some(emitter) = self.emitter else { return Rect::ZERO };
        let oldest = (self.clock.micros() as f32 / 1e6).min(emitter.life[1]);
        emitter
            .range(self.least_age(emitter).min(oldest), oldest)
            .plus(self.origins)
            .widened(emitter.reach())
    }

    fn paint(&self, canvas: &mut Canvas<'_>) {
        let Some(emitter) = self.emitter else { return };
        let (slots, micros) = (emitter.slots(), self.clock.micros());
        let round_seconds = match emitter.is_stream {
            true => (slots as f32 / emitter.amount).max(emitter.life[1]),
            false => emitter.life[1],
        };
        let length = ((round_seconds * 1e6) as u64).max(1);
        if emitter.is_stream || micros < length {
            let snapshot = Snapshot {
                emitter,
                seed: self.seed,
                slots,
                round: (micros / length) as u32,
                phase: (micros % length) as f32 / length as f32,
                round_seconds,
                least_age: if emitter.is_stream { self.least_age(emitter) } else { 0.0 },
                path: Path::read(canvas.data()),
                still_seconds: self.seconds_since(self.moved_millis),
                bounds: self.bounds(),
            };
            canvas.instances(emitter.frames, &snapshot);
        }
    }
}
