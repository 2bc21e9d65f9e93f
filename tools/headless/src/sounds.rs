use std::time::Duration;

use stagelet::Stage;
use stagelet::art::Sound;
use stagelet::sound::{SoundRequest, VoiceId, VoiceSettings};

/// A sound that the game has played, as a speaker was told of it.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Played {
    /// Which.
    pub sound: Sound,
    /// The game's name for this playing of it.
    pub voice: VoiceId,
    /// The [time](crate::Headless::now) at which it started.
    pub at: Duration,
    /// Whether it loops.
    pub is_looping: bool,
    /// How it was last told to sound. Its gains are 0 if it is muted.
    pub settings: VoiceSettings,
    /// When it was stopped or faded out. `None` if it played to its end, or still plays.
    pub stopped_at: Option<Duration>,
}

/// Adds to `log` what the stage has for a speaker.
pub(crate) fn listen(log: &mut Vec<Played>, stage: &mut Stage<'_>, now: Duration) {
    stage.drain_sound(|request| match request {
        SoundRequest::Start { voice, sound, is_looping, settings, .. } => {
            log.push(Played { sound, voice, at: now, is_looping, settings, stopped_at: None });
        }
        SoundRequest::Update(voice, settings) => change(log, voice, |it| it.settings = settings),
        SoundRequest::Stop(voice) => change(log, voice, |it| it.stopped_at = Some(now)),
        _ => {}
    });
}

fn change(log: &mut [Played], voice: VoiceId, change: impl FnMut(&mut Played)) {
    log.iter_mut().rfind(|played| played.voice == voice).into_iter().for_each(change);
}
