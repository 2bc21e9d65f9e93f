use core::time::Duration;

use super::{Call, Stage};
use crate::animation::{AnimationId, Cause, Motion, Play, Playhead, from_duration, to_duration};
use crate::error::Error;
use crate::scene::NodeId;

/// Animations and time.
impl<'a> Stage<'a> {
    /// Starts a [`Tween`](crate::Tween), or several. The game hears
    /// [`Finished`](crate::EventKind::Finished) when all have ended.
    ///
    /// The newest wins. An earlier animation is [interrupted](Self::report_interruption), whole, if
    /// it has a tween of the same property of the same node that has not yet had its last turn. So
    /// is one whose node is destroyed, or any other node that it still has a tween of.
    ///
    /// # Errors
    ///
    /// [`Error::StaleNode`], or [`Error::WrongKind`] if a node lacks a property that is tweened.
    /// [`Error::Full`] if the [animations](crate::Pool::Animations) or the
    /// [tweens](crate::Pool::Tweens) have no room. A tween of an effect fails as its setter does.
    pub fn animate(&mut self, mut node: NodeId, motion: impl Motion) -> Result<AnimationId, Error> {
        let started = self.animator.start_tweens(&mut self.graph, &mut node, &motion);
        self.check(Call::animate, node, started)
    }

    /// Plays a flipbook on a sprite, in place of the one that it had. It starts over even if it
    /// is the same one, so call this when a character's state changes, not in each frame.
    ///
    /// The game hears its [cues](crate::EventKind::Cue), [loops](crate::EventKind::Looped) and
    /// [end](crate::EventKind::Finished). A finished flipbook stays on its sprite, ready to
    /// [play again](Playhead::play), until it is cancelled or the sprite is given an image.
    ///
    /// # Errors
    ///
    /// [`Error::StaleNode`], [`Error::WrongKind`] if the node has no image, [`Error::EmptyFlipbook`],
    /// [`Error::UnknownLabel`], or [`Error::MissingArt`]. [`Error::Full`] if the
    /// [animations](crate::Pool::Animations) have no room.
    pub fn play<'p>(
        &mut self,
        sprite: NodeId,
        play: impl Into<Play<'p>>,
    ) -> Result<AnimationId, Error> {
        let link = self.find(Call::play, sprite)?;
        let started = self.animator.start_flipbook(&mut self.graph, link, &play.into());
        self.check(Call::play, sprite, started)
    }

    /// The controls of the flipbook on `sprite`.
    ///
    /// # Errors
    ///
    /// [`Error::StaleNode`], or [`Error::WrongKind`] if it has no flipbook.
    pub fn playhead(&mut self, sprite: NodeId) -> Result<Playhead<'_, 'a>, Error> {
        let flipbook = self.graph.animations(self.find(Call::playhead, sprite)?).flipbook;
        let link = self.check(Call::playhead, sprite, flipbook.ok_or(Error::WrongKind))?;
        Ok(Playhead { animator: &mut self.animator, graph: &mut self.graph, link })
    }

    /// Starts a [timer](crate::EventKind::Timer) that is due once.
    ///
    /// # Errors
    ///
    /// [`Error::Full`] if the [animations](crate::Pool::Animations) have no room.
    pub fn after(&mut self, wait: Duration) -> Result<AnimationId, Error> {
        let started = self.animator.start_timer(from_duration(wait), false);
        self.check(Call::after, None, started)
    }

    /// Starts a [timer](crate::EventKind::Timer) that is due after each `period`, which counts as
    /// at least a millisecond.
    ///
    /// # Errors
    ///
    /// [`Error::Full`] if the [animations](crate::Pool::Animations) have no room.
    pub fn every(&mut self, period: Duration) -> Result<AnimationId, Error> {
        let started = self.animator.start_timer(from_duration(period), true);
        self.check(Call::every, None, started)
    }

    /// Makes a timer one of the animations of `node`: it follows that node's
    /// [pause](crate::NodeMut::set_paused) and time scale, has it as its target, and ends with it.
    /// That takes the room of a tween.
    ///
    /// # Errors
    ///
    /// [`Error::WrongKind`] if the animation is not a timer.
    pub fn attach_timer(&mut self, timer: AnimationId, node: NodeId) -> Result<(), Error> {
        let link = self.find(Call::attach_timer, node)?;
        let Some(timer) = self.animator.find(timer) else { return Ok(()) };
        let attached = self.animator.attach_timer(&mut self.graph, timer, link);
        self.check(Call::attach_timer, node, attached)
    }

    /// Starts an animation that [finishes](crate::EventKind::Finished) once all of `animations`
    /// have ended, in whatever way, and the game has heard of each. If they all have, that is at once.
    ///
    /// ```
    /// # use stagelet::{Stage, Storage, Tween, art::Art};
    /// # let mut storage = Storage::<8>::new();
    /// # let mut stage = Stage::new(&mut storage, Art::NONE);
    /// # let [left, right] = stage.layers(stage.root())?;
    /// let swap = [
    ///     stage.animate(left, Tween::x(64.0).millis(150))?,
    ///     stage.animate(right, Tween::x(0.0).millis(200))?,
    /// ];
    /// let swapped = stage.after_all(swap)?; // later: `event.is_end_of(swapped)`
    /// # Ok::<(), stagelet::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Error::AlreadyAwaited`] if another call is waiting for one of them. Wait for that call's
    /// animation instead.
    #[doc(alias = "join", alias = "when_all")]
    pub fn after_all(
        &mut self,
        animations: impl IntoIterator<Item = AnimationId>,
    ) -> Result<AnimationId, Error> {
        let started = self.animator.start_awaiting(&mut self.graph, &mut animations.into_iter());
        self.check(Call::after_all, None, started)
    }

    /// Ends an animation where it is, with no event.
    pub fn cancel(&mut self, animation: AnimationId) {
        if let Some(link) = self.animator.find(animation) {
            self.animator.remove(&mut self.graph, link);
        }
    }

    /// [Cancels](Self::cancel) the tweens, the flipbook and the attached timers of `node`.
    ///
    /// # Errors
    ///
    /// [`Error::StaleNode`].
    pub fn cancel_animations(&mut self, node: NodeId) -> Result<(), Error> {
        let node = self.find(Call::cancel_animations, node)?;
        self.animator.remove_from(&mut self.graph, node, Cause::Cancelled);
        Ok(())
    }

    /// Has the node of a tween, a flipbook or an attached timer [destroyed](Self::destroy) once the
    /// game has heard it finish: a spark, or a score that floats away. One that is cancelled
    /// destroys nothing, and nor is the root ever destroyed.
    ///
    /// If a newer animation of the node takes its place, that one destroys the node when it
    /// finishes; to save the node, cancel the old one first, or make the new one endless. If it is
    /// interrupted in any other way, the node is destroyed once the game has heard
    /// [`Interrupted`](crate::EventKind::Interrupted).
    pub fn destroy_when_finished(&mut self, animation: AnimationId) {
        if let Some(link) = self.animator.find(animation) {
            self.animator.animations[link].destroys_node = true;
            // The game may have destroyed it first.
            self.destroy_doomed = |stage, node| _ = stage.destroy(node);
        }
    }

    /// Has the game hear [`Interrupted`](crate::EventKind::Interrupted) if a newer animation takes
    /// this one's place, or a node that it drives is destroyed. It keeps its place among the
    /// [animations](crate::Pool::Animations) until then.
    pub fn report_interruption(&mut self, animation: AnimationId) {
        if let Some(link) = self.animator.find(animation) {
            self.animator.animations[link].reports_interruption = true;
        }
    }

    /// Holds one animation still, or lets it go on from there.
    pub fn set_animation_paused(&mut self, animation: AnimationId, paused: bool) {
        if let Some(link) = self.animator.find(animation) {
            self.animator.set_paused(link, paused);
        }
    }

    /// Frees an animation from the pause and the time scale of the stage, and of its nodes.
    pub fn run_in_real_time(&mut self, animation: AnimationId) {
        if let Some(link) = self.animator.find(animation) {
            self.animator.run_in_real_time(link);
        }
    }

    /// Whether an animation has not ended, and is not itself paused or stopped.
    pub fn is_running(&self, animation: AnimationId) -> bool {
        self.animator.find(animation).is_some_and(|link| self.animator.is_running(link))
    }

    /// The game time so far: scaled, and without the time spent paused or hidden.
    pub fn time(&self) -> Duration {
        to_duration(self.animator.clocks.game)
    }

    /// Whether game time is paused.
    pub fn is_paused(&self) -> bool {
        self.animator.clocks.is_paused()
    }

    /// Stops or restarts game time. Input and drawing go on. To stop only the world behind a menu,
    /// [pause its node](crate::NodeMut::set_paused). The sounds that are playing wait too.
    pub fn set_paused(&mut self, paused: bool) {
        self.pause_voices(paused);
        self.animator.clocks.set_paused(paused);
    }

    /// How fast game time runs.
    pub fn time_scale(&self) -> f32 {
        self.animator.clocks.scale()
    }

    /// Sets how fast game time runs, from 0 to 1,000 in steps of a millionth. NaN is ignored.
    pub fn set_time_scale(&mut self, scale: f32) {
        self.animator.clocks.set_scale(scale);
    }

    /// How far game time is from the last [fixed step](field@crate::Config::fixed_step) to the
    /// next, from 0 to 1, for drawing between two states.
    pub fn fixed_step_fraction(&self) -> f32 {
        self.animator.fixed_step_fraction()
    }
}
