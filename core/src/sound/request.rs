use core::time::Duration;

use super::VoiceId;
use crate::art::{Samples, Sound};

/// What a backend's mixer must do. A voice that does not loop ends by itself, with no request, and
/// one for a voice that has ended is to be ignored.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum SoundRequest {
    /// Start a voice.
    #[non_exhaustive]
    Start {
        /// Its name in later requests.
        voice: VoiceId,
        /// What the game asked for.
        sound: Sound,
        /// That sound in the stage's baking.
        samples: &'static Samples,
        /// Where in them to start.
        position: Duration,
        /// Whether the first frame follows the last.
        is_looping: bool,
        /// How it sounds.
        settings: VoiceSettings,
    },
    /// Change how a voice sounds.
    Update(VoiceId, VoiceSettings),
    /// End a voice.
    Stop(VoiceId),
}

/// How a voice sounds, with its group, the mute and the game's pause worked in.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct VoiceSettings {
    /// What to multiply the samples by now, from 0 to 1.
    pub gain: f32,
    /// The gain after the [`fade`](Self::fade). It gets there in a straight line.
    pub target_gain: f32,
    /// How long that takes, not counting pauses. Zero if the gain is steady.
    pub fade: Duration,
    /// From -1 at the left to 1 at the right: see [`channel_gains`](Self::channel_gains).
    pub pan: f32,
    /// How fast the samples go by, from 1/8 to 8.
    pub pitch: f32,
    /// Whether it waits where it is.
    pub is_paused: bool,
}

impl VoiceSettings {
    /// What the pan multiplies the left and the right channel by. It is a balance: the far side
    /// gets quieter, and the near side stays as it is.
    pub fn channel_gains(&self) -> [f32; 2] {
        [(1.0 - self.pan).min(1.0), (1.0 + self.pan).min(1.0)]
    }
}
