//! The thread that does all that can be slow: opening the device, and each voice's file.

use std::collections::HashMap;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::{Receiver, Sender};
use std::time::{Duration, Instant};

use stagelet::art::Sound;
use stagelet::sound::{SoundRequest, VoiceId};
use stagelet_audio::SoundFile;

use super::Shared;
use super::clip::Clip;
use super::mix::Mix;
use super::output::Output;
use super::voice::{Remote, Voice};

const RETRY_EVERY: Duration = Duration::from_secs(2);
/// An open device keeps the processor and the amplifier awake.
const CLOSE_AFTER: Duration = Duration::from_secs(20);
/// If opening takes longer, the sounds that waited for it are stale.
const LATE: Duration = Duration::from_millis(500);

pub(super) enum Message {
    /// A start comes with its file, if the game loaded that.
    Obey(SoundRequest, Option<SoundFile>),
    /// The requests after this start every voice afresh.
    VoicesFollow,
    /// The output that was opened at this instant has failed.
    Lost(Instant, String),
    Quit,
}

struct Control<'a> {
    shared: &'a Shared,
    outbox: Sender<Message>,
    output: Option<Output>,
    last_opened: Instant,
    last_heard: Instant,
    mix: Mix,
    voices: HashMap<VoiceId, Remote>,
    has_reported_device: bool,
    reported_sounds: Vec<Sound>,
}

pub(super) fn run(inbox: &Receiver<Message>, outbox: Sender<Message>, shared: &Shared) {
    let mut control = Control {
        shared,
        outbox,
        output: None,
        last_opened: Instant::now(),
        last_heard: Instant::now(),
        mix: Mix::new(),
        voices: HashMap::new(),
        has_reported_device: false,
        reported_sounds: Vec::new(),
    };
    loop {
        let is_asleep = control.output.is_none() && !control.is_interrupted();
        match inbox.recv_timeout(if is_asleep { Duration::MAX } else { RETRY_EVERY }) {
            Ok(Message::Obey(request, file)) => control.apply(request, file),
            Ok(Message::VoicesFollow) if control.output.is_some() => {
                control.interrupt();
                shared.is_interrupted.store(false, Relaxed);
            }
            Ok(Message::Lost(opened, cause)) if opened == control.last_opened => {
                control.go_without(&format!("the sound device has gone ({cause})"));
            }
            Ok(Message::Quit) => return,
            _ => {}
        }
        control.tend_output();
    }
}

impl Control<'_> {
    fn is_interrupted(&self) -> bool {
        self.shared.is_interrupted.load(Relaxed)
    }

    fn apply(&mut self, request: SoundRequest, file: Option<SoundFile>) {
        match request {
            _ if self.is_interrupted() => {}
            SoundRequest::Start {
                voice, sound, samples, position, is_looping, settings, ..
            } => match Clip::open(samples, file, position, is_looping) {
                Ok(clip) => {
                    let (source, remote) = Voice::new(clip, settings, position.is_zero());
                    self.mix.add(source);
                    self.voices.insert(voice, remote);
                }
                Err(_) if self.reported_sounds.contains(&sound) => {}
                Err(error) => {
                    self.reported_sounds.push(sound);
                    (self.shared.report)(&format!("warning: a sound can't be played: {error}"));
                }
            },
            SoundRequest::Update(voice, settings) => {
                self.voices.get_mut(&voice).into_iter().for_each(|it| it.update(settings));
            }
            SoundRequest::Stop(voice) => drop(self.voices.remove(&voice)),
            _ => {}
        }
    }

    /// Opens the device while it is needed, and closes it after that.
    fn tend_output(&mut self) {
        self.voices.retain(|_, voice| !voice.has_ended());
        let is_playing = self.voices.values().any(|voice| !voice.is_paused());
        let is_interrupted = self.is_interrupted();
        if is_playing || is_interrupted {
            self.last_heard = Instant::now();
        }
        let should_open =
            if is_interrupted { self.last_opened.elapsed() >= RETRY_EVERY } else { is_playing };
        if self.output.is_none() && should_open {
            self.open();
        } else if self.last_heard.elapsed() > CLOSE_AFTER {
            self.output = None;
        }
    }

    fn open(&mut self) {
        let (start, outbox) = (Instant::now(), self.outbox.clone());
        self.last_opened = start;
        let lost = move |cause| _ = outbox.send(Message::Lost(start, cause));
        match Output::open(self.mix.clone(), lost) {
            Ok(output) => self.output = Some(output),
            Err(cause) => return self.go_without(&format!("there is no sound device ({cause})")),
        }
        if self.is_interrupted() || start.elapsed() > LATE {
            self.interrupt();
            self.shared.wants_voices.store(true, Relaxed);
            self.shared.waker.get().into_iter().for_each(|waker| waker.wake_by_ref());
        }
    }

    fn go_without(&mut self, why: &str) {
        self.output = None;
        self.interrupt();
        if !std::mem::replace(&mut self.has_reported_device, true) {
            (self.shared.report)(&format!("warning: {why}, so the game plays on in silence"));
        }
    }

    fn interrupt(&mut self) {
        self.shared.is_interrupted.store(true, Relaxed);
        self.voices.clear();
        self.mix.clear();
    }
}
