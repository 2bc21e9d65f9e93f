use core::fmt;
use core::time::Duration;

use super::{Call, Stage};
use crate::animation::{from_duration, to_duration};
use crate::art::Sound;
use crate::error::{BadRequest, Error};
use crate::sound::{Fade, Group, SOUND, SoundRequest, Voice, VoiceId};

/// [Sound](crate::sound).
impl<'a> Stage<'a> {
    /// Sets a sound up, to [play](SoundBuilder::play) it.
    pub fn sound(&mut self, sound: impl Into<Sound>) -> SoundBuilder<'_, 'a> {
        SoundBuilder { stage: self, voice: Voice::new(sound.into()), fade_in: 0, restarts: false }
    }

    /// Changes a sound that is playing. If it is over, the changes do nothing.
    pub fn voice(&mut self, voice: VoiceId) -> VoiceMut<'_, 'a> {
        VoiceMut { stage: self, id: voice }
    }

    /// How far a voice is into its sound, or `None` if it is over.
    pub fn voice_position(&self, voice: VoiceId) -> Option<Duration> {
        let voice = self.voices.playing().find(|it| it.id == voice)?;
        Some(to_duration(voice.at(self.animator.clocks.real).position.into()))
    }

    /// Stops each voice of a group, with no events.
    pub fn stop_sounds(&mut self, group: Group) {
        self.voices.stop(|voice| voice.group == group);
    }

    /// The volume of a group, which is 1 at first.
    pub fn volume(&self, group: Group) -> f32 {
        self.voices.volume(group)
    }

    /// Sets the volume of a group, from 0 to 1. NaN is ignored.
    pub fn set_volume(&mut self, group: Group, volume: f32) {
        if !volume.is_nan() {
            self.voices.set_level(group, volume.clamp(0.0, 1.0), self.is_muted(group));
        }
    }

    /// Whether a group is muted.
    pub fn is_muted(&self, group: Group) -> bool {
        self.voices.is_muted(group)
    }

    /// Silences a group, or brings it back at its volume. Its sounds play on meanwhile.
    #[doc(alias = "mute")]
    pub fn set_muted(&mut self, group: Group, muted: bool) {
        self.voices.set_level(group, self.volume(group), muted);
    }

    /// For a backend: gives `apply` what has changed since the last call. In a program that plays no
    /// sound, link-time optimisation drops `apply` and all that only it uses.
    #[inline(always)]
    pub fn drain_sound(&mut self, mut apply: impl FnMut(SoundRequest)) {
        if SOUND.is_used() {
            self.send_sound(false, &mut apply);
        }
    }

    /// For a backend whose output has just opened, and has no voices: starts each where it now is.
    #[inline(always)]
    pub fn resend_sound(&mut self, mut apply: impl FnMut(SoundRequest)) {
        if SOUND.is_used() {
            self.send_sound(true, &mut apply);
        }
    }

    fn send_sound(&mut self, from_scratch: bool, apply: &mut dyn FnMut(SoundRequest)) {
        let bakings = &self.graph.resources().library().bakings;
        self.voices.drain(self.animator.clocks.real, bakings, from_scratch, apply);
    }

    /// What starts during a pause, such as its menu's clicks, plays at once.
    #[inline]
    pub(super) fn pause_voices(&mut self, paused: bool) {
        if SOUND.is_used() && paused != self.is_paused() {
            let (now, follows) = (self.animator.clocks.real, |it: &Voice| it.follows_game_pause);
            self.voices.change(now, &follows, &|voice| voice.is_paused_by_game = paused);
        }
    }
}

/// A sound and its settings, from [`Stage::sound`]. A setting that is NaN is ignored.
#[must_use = "nothing sounds until `play`"]
pub struct SoundBuilder<'s, 'a> {
    stage: &'s mut Stage<'a>,
    voice: Voice,
    fade_in: u32,
    restarts: bool,
}

impl SoundBuilder<'_, '_> {
    /// Sets what the samples are multiplied by, from 0 to 1.
    pub fn volume(mut self, volume: f32) -> Self {
        self.voice.set_volume(volume);
        self
    }

    /// Sets the balance, from -1 at the left to 1 at the right.
    pub fn pan(mut self, pan: f32) -> Self {
        self.voice.set_pan(pan);
        self
    }

    /// Sets the speed, from 1/8 to 8. At 2 it is an octave higher and half as long.
    #[doc(alias = "playbackRate", alias = "speed")]
    pub fn pitch(mut self, pitch: f32) -> Self {
        self.voice.set_pitch(pitch);
        self
    }

    /// Puts it in a group other than [`Group::Effects`].
    pub fn group(mut self, group: Group) -> Self {
        self.voice.group = group;
        self
    }

    /// Repeats it with no gap until it is stopped.
    pub fn looping(mut self) -> Self {
        self.voice.is_looping = true;
        self
    }

    /// Rises to its volume from silence.
    pub fn fade_in(self, duration: Duration) -> Self {
        Self { fade_in: micros(duration), ..self }
    }

    /// Starts this far into the sound.
    #[doc(alias = "seek", alias = "offset")]
    pub fn start_at(mut self, position: Duration) -> Self {
        self.voice.position = micros(position);
        self
    }

    /// Stops the other voices of this sound, so that it never overlaps itself.
    pub fn restart(self) -> Self {
        Self { restarts: true, ..self }
    }

    /// Keeps it playing when the game is [paused](Stage::set_paused). It still waits while the
    /// stage is hidden.
    pub fn ignore_pause(mut self) -> Self {
        self.voice.follows_game_pause = false;
        self
    }

    /// Starts it. If all [voices](crate::Pool::Voices) are in use, the oldest effect that does not
    /// loop is stopped for it.
    ///
    /// # Errors
    ///
    /// [`Error::Full`] if there is no such effect, [`Error::MissingArt`] if the stage's art lacks
    /// the sound, and [`BadRequest::NOT_LOADED`] if its file has been unloaded.
    pub fn play(self) -> Result<VoiceId, Error> {
        let Self { stage, mut voice, fade_in, restarts } = self;
        voice.start(stage.animator.clocks.real);
        if fade_in > 0 {
            (voice.volume, voice.fade.left) = (0.0, fade_in);
        }
        let started = match voice.sound.samples(&stage.graph.resources().library().bakings) {
            Some(_) if voice.sound.file().is_some_and(|file| !stage.loads.has(file)) => {
                Err(Error::BadRequest(BadRequest::NOT_LOADED))
            }
            Some(_) => stage.voices.start(voice, restarts),
            None => Err(Error::MissingArt),
        };
        stage.check(Call::play, None, started)
    }
}

/// Changes a sound that is playing: see [`Stage::voice`]. A value that is NaN is ignored.
pub struct VoiceMut<'s, 'a> {
    stage: &'s mut Stage<'a>,
    id: VoiceId,
}

impl VoiceMut<'_, '_> {
    /// Sets the [volume](SoundBuilder::volume), and ends any fade.
    pub fn set_volume(&mut self, volume: f32) -> &mut Self {
        self.change(&|voice| voice.set_volume(volume))
    }

    /// Sets the [balance](SoundBuilder::pan).
    pub fn set_pan(&mut self, pan: f32) -> &mut Self {
        self.change(&|voice| voice.set_pan(pan))
    }

    /// Sets the [speed](SoundBuilder::pitch).
    pub fn set_pitch(&mut self, pitch: f32) -> &mut Self {
        self.change(&|voice| voice.set_pitch(pitch))
    }

    /// Makes it wait where it is, with its fade, or go on.
    pub fn set_paused(&mut self, paused: bool) -> &mut Self {
        self.change(&|voice| voice.is_paused = paused)
    }

    /// Moves the volume in a straight line, in place of any other fade.
    pub fn fade_to(&mut self, volume: f32, duration: Duration) -> &mut Self {
        let fade = Fade { to: volume.clamp(0.0, 1.0), left: micros(duration), ends_voice: false };
        if volume.is_nan() { self } else { self.change(&|voice| voice.fade = fade) }
    }

    /// Fades to silence, and then ends with [`SoundEnded`](crate::EventKind::SoundEnded).
    pub fn fade_out(&mut self, duration: Duration) {
        self.change(&|voice| voice.fade_out(micros(duration)));
    }

    /// Ends it at once, with no event.
    pub fn stop(&mut self) {
        self.stage.voices.stop(|voice| voice.id == self.id);
    }

    fn change(&mut self, change: &dyn Fn(&mut Voice)) -> &mut Self {
        let (now, id) = (self.stage.animator.clocks.real, self.id);
        self.stage.voices.change(now, &|voice| voice.id == id, change);
        self
    }
}

/// At most 71 minutes, as a sound is.
fn micros(duration: Duration) -> u32 {
    from_duration(duration).try_into().unwrap_or(u32::MAX)
}

impl fmt::Debug for SoundBuilder<'_, '_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("SoundBuilder").field("sound", &self.voice.sound).finish_non_exhaustive()
    }
}

impl fmt::Debug for VoiceMut<'_, '_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("VoiceMut").field(&self.id).finish()
    }
}
