//! A clip under the stage's settings, as a source for rodio's mixer. rodio's own adapters jump at
//! each change of volume, and start their resampler afresh at each change of speed.

use std::num::NonZero;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use stagelet::sound::VoiceSettings;

use super::clip::Clip;
use super::{RATE, STEREO};

/// The frames between two looks at the settings.
const BLOCK: usize = 128;
/// The most that a gain changes in a frame: its whole range takes 5 ms. Any faster would click.
const STEEPEST_RAMP: f32 = 200.0 / RATE.get() as f32;

/// Settings that the voice has yet to take.
type Mailbox = Arc<Mutex<Option<VoiceSettings>>>;

/// Changes a voice from another thread. Dropping it stops the voice.
pub(super) struct Remote {
    mailbox: Mailbox,
    is_paused: bool,
}

impl Remote {
    pub(super) fn update(&mut self, settings: VoiceSettings) {
        self.is_paused = settings.is_paused;
        if let Ok(mut mail) = self.mailbox.lock() {
            *mail = Some(settings);
        }
    }

    pub(super) fn is_paused(&self) -> bool {
        self.is_paused
    }

    pub(super) fn has_ended(&self) -> bool {
        Arc::strong_count(&self.mailbox) == 1
    }
}

pub(super) struct Voice {
    clip: Clip,
    mailbox: Mailbox,
    settings: VoiceSettings,
    /// The frames since those came, not counting pauses.
    age: u32,
    /// What each side is multiplied by, on its way to what is wanted.
    gains: [f32; 2],
    /// The position is `phase` of the way from the second to the third. `None` is outside the clip.
    window: [Option<[f32; 2]>; 4],
    phase: f64,
    block: Vec<f32>,
    taken: usize,
}

impl Voice {
    /// A sound that `is_at_start` keeps its own attack. Any other is ramped up.
    pub(super) fn new(
        mut clip: Clip,
        settings: VoiceSettings,
        is_at_start: bool,
    ) -> (Self, Remote) {
        let mailbox = Mailbox::default();
        let remote = Remote { mailbox: mailbox.clone(), is_paused: settings.is_paused };
        let gain = if is_at_start && !settings.is_paused { settings.gain } else { 0.0 };
        let voice = Self {
            window: [None, clip.next_frame(), clip.next_frame(), clip.next_frame()],
            gains: settings.channel_gains().map(|side| side * gain),
            clip,
            mailbox,
            settings,
            age: 0,
            phase: 0.0,
            block: Vec::with_capacity(2 * BLOCK),
            taken: 0,
        };
        (voice, remote)
    }

    /// Leaves the block empty at the end.
    fn render(&mut self) {
        self.block.clear();
        self.taken = 0;
        if let Some(settings) = self.mailbox.try_lock().ok().and_then(|mut mail| mail.take()) {
            (self.settings, self.age) = (settings, 0);
        }
        let VoiceSettings { gain, target_gain, fade, pitch, is_paused, .. } = self.settings;
        let is_stopped = Arc::strong_count(&self.mailbox) == 1;
        let is_heard = !is_stopped && !is_paused;
        if !is_heard && self.gains == [0.0; 2] {
            return self.block.resize(if is_stopped { 0 } else { 2 * BLOCK }, 0.0);
        }
        let balance = if is_heard { self.settings.channel_gains() } else { [0.0; 2] };
        let fade_frames = (fade.as_secs_f32() * RATE.get() as f32).max(1.0);
        let step = f64::from(pitch) * f64::from(self.clip.rate) / f64::from(RATE.get());
        for _ in 0..BLOCK {
            let [a, Some(b), c, d] = self.window else { return };
            let (a, c, d) = (a.unwrap_or_default(), c.unwrap_or_default(), d.unwrap_or_default());
            self.age = self.age.saturating_add(1);
            let level = gain + (target_gain - gain) * (self.age as f32 / fade_frames).min(1.0);
            for (side, gain) in self.gains.iter_mut().enumerate() {
                *gain = (level * balance[side]).clamp(*gain - STEEPEST_RAMP, *gain + STEEPEST_RAMP);
                let sample = catmull_rom([a[side], b[side], c[side], d[side]], self.phase as f32);
                self.block.push(sample * *gain);
            }
            self.phase += step;
            while self.phase >= 1.0 {
                let [_, b, c, d] = self.window;
                self.window = [b, c, d, self.clip.next_frame()];
                self.phase -= 1.0;
            }
        }
    }
}

/// The cubic through four samples, `t` of the way from the second to the third.
fn catmull_rom([a, b, c, d]: [f32; 4], t: f32) -> f32 {
    b + 0.5 * t * (c - a + t * (2.0 * a - 5.0 * b + 4.0 * c - d + t * (3.0 * (b - c) + d - a)))
}

impl Iterator for Voice {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        if self.taken >= self.block.len() {
            self.render();
        }
        self.taken += 1;
        self.block.get(self.taken - 1).copied()
    }
}

impl rodio::Source for Voice {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> NonZero<u16> {
        STEREO
    }

    fn sample_rate(&self) -> NonZero<u32> {
        RATE
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}
