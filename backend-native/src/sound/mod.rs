//! Sound. The game's thread only posts requests. A second opens the device and the files, and a
//! third decodes and mixes as the device asks.

mod clip;
mod control;
mod mix;
mod output;
mod voice;

use std::fmt;
use std::num::NonZero;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{Sender, channel};
use std::sync::{Arc, OnceLock};
use std::task::Waker;

use stagelet::Stage;
use stagelet::art::FileId;
use stagelet::sound::SoundRequest;
use stagelet_audio::SoundFile;

use self::control::Message;

/// Frames a second. It is what nearly every device has, and the system converts for the others.
const RATE: NonZero<u32> = NonZero::new(48_000).unwrap();
const STEREO: NonZero<u16> = NonZero::new(2).unwrap();

/// Plays one stage's [sounds](stagelet::sound) on the default device, which it opens for the first
/// of them. None of its calls waits.
///
/// With no device it reports that once, and looks again every two seconds.
///
/// ```
/// # let mut stage = stagelet::Stage::growing(stagelet::art::Art::NONE);
/// let mut speaker = stagelet_native::Speaker::new(|line| eprintln!("{line}"));
/// // After each call of the player:
/// speaker.take_requests(&mut stage);
/// ```
pub struct Speaker {
    thread: Option<Sender<Message>>,
    shared: Arc<Shared>,
}

/// What a speaker and its threads both see.
struct Shared {
    report: fn(&str),
    waker: OnceLock<Waker>,
    /// Commands are being dropped, for want of a device or until the voices are sent again.
    is_interrupted: AtomicBool,
    wants_voices: AtomicBool,
}

impl Speaker {
    /// `report` gets a line about a missing device or a sound that can't be decoded, from another
    /// thread.
    pub fn new(report: fn(&str)) -> Self {
        let (waker, is_interrupted, wants_voices) = Default::default();
        Self {
            thread: None,
            shared: Arc::new(Shared { report, waker, is_interrupted, wants_voices }),
        }
    }

    /// Has `waker` told when a device has come, and the voices can be joined where they now are.
    /// Only the first is kept.
    pub fn set_waker(&mut self, waker: Waker) {
        _ = self.shared.waker.set(waker);
    }

    /// Whether it is without a device. A backend with no [waker](Self::set_waker) should then
    /// [take requests](Self::take_requests) now and then, even if the stage is still.
    pub fn is_interrupted(&self) -> bool {
        self.shared.is_interrupted.load(Relaxed)
    }

    /// Carries out what the game has asked for since the last call.
    #[inline]
    pub fn take_requests(&mut self, stage: &mut Stage<'_>) {
        self.take_requests_with(stage, |_| None);
    }

    /// The same, for a game that [loads](stagelet::load) sounds, which `loaded` finds. A voice
    /// shares its file's bytes until it ends.
    #[inline]
    pub fn take_requests_with(
        &mut self,
        stage: &mut Stage<'_>,
        loaded: impl Fn(FileId) -> Option<SoundFile>,
    ) {
        let message = |request| {
            let file =
                if let SoundRequest::Start { sound, .. } = request { sound.file() } else { None };
            Message::Obey(request, file.and_then(&loaded))
        };
        if let Some(thread) = &self.thread
            && self.shared.wants_voices.swap(false, Relaxed)
        {
            _ = thread.send(Message::VoicesFollow);
            stage.resend_sound(|request| _ = thread.send(message(request)));
        }
        stage.drain_sound(|request| _ = self.thread().send(message(request)));
    }

    fn thread(&mut self) -> &Sender<Message> {
        self.thread.get_or_insert_with(|| {
            let ((sender, inbox), shared) = (channel(), self.shared.clone());
            let outbox = sender.clone();
            std::thread::spawn(move || control::run(&inbox, outbox, &shared));
            sender
        })
    }
}

impl Drop for Speaker {
    fn drop(&mut self) {
        if let Some(thread) = &self.thread {
            _ = thread.send(Message::Quit);
        }
    }
}

impl fmt::Debug for Speaker {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Speaker").field("is_interrupted", &self.is_interrupted()).finish()
    }
}
