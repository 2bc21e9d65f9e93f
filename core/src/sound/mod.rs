//! Sound: what a game plays, and the requests that a backend carries out.
//!
//! ```
//! use core::time::Duration;
//! use stagelet::sound::Group;
//! # use stagelet::{Stage, art::*};
//! # static SAMPLES: Samples = Samples::new(Encoding::Pcm16, 8000, 1, 8000, &[]);
//! # static SPLASH: Sound = Sound::with_samples(&SAMPLES);
//! # static THEME: Sound = Sound::with_samples(&SAMPLES);
//! # let mut storage = <stagelet::storage![nodes: 8, voices: 4]>::new();
//! # let mut stage = Stage::with_storage(&mut storage, Art::NONE);
//!
//! stage.sound(SPLASH).volume(0.6).pan(-0.5).play()?;
//! let theme = stage.sound(THEME).group(Group::Music).looping().play()?;
//! stage.voice(theme).fade_out(Duration::from_secs(2));
//! stage.set_muted(Group::Effects, true);
//! # Ok::<(), stagelet::Error>(())
//! ```
//!
//! The stage keeps each voice's time on its own clock, and sends
//! [`SoundEnded`](crate::EventKind::SoundEnded) itself. So a game runs the same when it is muted,
//! has no sound device, or is replayed. A backend only makes the noise: after each call of the
//! [`Player`](crate::Player) it [drains](crate::Stage::drain_sound) the [`SoundRequest`]s.

mod request;
mod voice;
mod voices;

pub use request::{SoundRequest, VoiceSettings};
pub(crate) use voice::{Fade, Voice};
pub use voice::{Group, VoiceId};
pub(crate) use voices::{SOUND, VoiceSlot, Voices};
