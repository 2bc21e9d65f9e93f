//! One voice, in fixed point.

use core::time::Duration;

use stagelet::art::{SampleReader, Samples};
use stagelet::sound::{VoiceId, VoiceSettings};

/// The bits of a position that lie between two frames.
const PHASE_BITS: u32 = 20;
const ONE_FRAME: u32 = 1 << PHASE_BITS;
/// A gain of 1. Its lower 15 bits are only for slow ramps.
const FULL: i32 = 1 << 30;
/// A gain can cross its whole range this many times a second. Any faster would click.
const SWEEPS_A_SECOND: u32 = 200;

#[derive(Debug)]
pub(super) struct Voice {
    pub(super) id: VoiceId,
    pub(super) is_looping: bool,
    pub(super) last_output: [i32; 2],
    reader: SampleReader,
    /// The frames on either side of the position.
    before: [i32; 2],
    after: [i32; 2],
    /// Whether `after` is only the silence that follows the sound.
    is_past_end: bool,
    phase: u32,
    step: u32,
    fade: Fade,
    /// What the pan leaves of each side, out of 2¹⁵.
    balance: [u16; 2],
    is_paused: bool,
    /// What each side is multiplied by, on its way to what is wanted. `None` starts there.
    gains: Option<[i32; 2]>,
    steepest_ramp: i32,
}

#[derive(Debug, Default)]
struct Fade {
    level: i32,
    target: i32,
    frames_left: u32,
}

impl Fade {
    fn advance(&mut self, frames: u32) {
        if frames < self.frames_left {
            self.level += (self.target - self.level) / self.frames_left as i32 * frames as i32;
            self.frames_left -= frames;
        } else {
            (self.level, self.frames_left) = (self.target, 0);
        }
    }
}

fn frames_in(time: Duration, rate: u32) -> u32 {
    let micros = u64::try_from(time.as_micros()).unwrap_or(u64::MAX);
    (micros.saturating_mul(rate.into()) / 1_000_000).min(i32::MAX as u64) as u32
}

impl Voice {
    pub(super) fn new(
        id: VoiceId,
        samples: &'static Samples,
        position: Duration,
        is_looping: bool,
        settings: &VoiceSettings,
        rate: u32,
    ) -> Self {
        let mut voice = Self {
            id,
            is_looping,
            last_output: [0; 2],
            reader: SampleReader::new(samples, frames_in(position, samples.rate())),
            before: [0; 2],
            after: [0; 2],
            is_past_end: false,
            // The first frame moves up before it is heard.
            phase: ONE_FRAME,
            step: 0,
            fade: Fade::default(),
            balance: [0; 2],
            is_paused: false,
            // A sound keeps its own attack, but its middle has none.
            gains: (!position.is_zero()).then_some([0; 2]),
            steepest_ramp: FULL / (rate / SWEEPS_A_SECOND) as i32,
        };
        voice.after = voice.read();
        voice.update(settings, rate);
        voice
    }

    pub(super) fn update(&mut self, settings: &VoiceSettings, rate: u32) {
        let fixed = |gain: f32| ((gain * FULL as f32) as i32).clamp(0, FULL);
        let (level, target) = (fixed(settings.gain), fixed(settings.target_gain));
        self.fade = Fade { level, target, frames_left: frames_in(settings.fade, rate) };
        self.balance = settings.channel_gains().map(|gain| (fixed(gain) >> 15) as u16);
        let speed = settings.pitch * self.reader.samples().rate() as f32 / rate as f32;
        self.step = ((speed * ONE_FRAME as f32 + 0.5) as u32).min(u32::MAX - ONE_FRAME);
        self.is_paused = settings.is_paused;
    }

    /// Whether it is paused, and has gone quiet.
    pub(super) fn is_waiting(&self) -> bool {
        self.is_paused && self.gains.is_none_or(|gains| gains == [0; 2])
    }

    /// Adds its next frames to `sums`, which is not empty. Returns whether it has more.
    pub(super) fn add_to<const CHANNELS: usize>(&mut self, sums: &mut [[i32; CHANNELS]]) -> bool {
        if self.is_waiting() {
            self.last_output = [0; 2];
            return true;
        }
        let (mut gains, slopes) = self.ramp::<CHANNELS>(sums.len() as i32);
        let (mut phase, mut output, step) = (self.phase, [0; 2], self.step);
        let (mut before, mut after) = (self.before, self.after);
        for frame in sums {
            while phase >= ONE_FRAME {
                if self.is_past_end {
                    return false;
                }
                (before, after) = (after, self.read());
                phase -= ONE_FRAME;
            }
            for side in 0..CHANNELS {
                let sample = |[left, right]: [i32; 2]| match CHANNELS {
                    1 => (left + right) >> 1,
                    _ if side == 0 => left,
                    _ => right,
                };
                let rise = (sample(after) - sample(before)) * (phase >> (PHASE_BITS - 15)) as i32;
                gains[side] += slopes[side];
                output[side] = ((sample(before) + (rise >> 15)) * (gains[side] >> 15)) >> 15;
                frame[side] += output[side];
            }
            phase += step;
        }
        (self.before, self.after) = (before, after);
        (self.phase, self.gains, self.last_output) = (phase, Some(gains), output);
        true
    }

    /// The gains at the start of the next `frames`, and what each frame adds to them.
    fn ramp<const CHANNELS: usize>(&mut self, frames: i32) -> ([i32; 2], [i32; 2]) {
        let balance = match CHANNELS {
            _ if self.is_paused => [0; 2],
            1 => [1 << 15, 0],
            _ => self.balance.map(i32::from),
        };
        let wanted = |fade: &Fade| balance.map(|part| (fade.level >> 15) * part);
        let mut gains = self.gains.unwrap_or_else(|| wanted(&self.fade));
        self.fade.advance(frames as u32);
        let (wanted, mut slopes) = (wanted(&self.fade), [0; 2]);
        for side in 0..2 {
            let slope = (wanted[side] - gains[side]) / frames;
            slopes[side] = slope.max(-self.steepest_ramp).min(self.steepest_ramp);
            if slope == 0 || side >= CHANNELS {
                gains[side] = wanted[side];
            }
        }
        (gains, slopes)
    }

    #[inline(always)]
    fn read(&mut self) -> [i32; 2] {
        match self.reader.next() {
            Some([left, right]) => [left.into(), right.into()],
            None => self.read_past_end().map(i32::from),
        }
    }

    #[cold]
    #[inline(never)]
    fn read_past_end(&mut self) -> [i16; 2] {
        if self.is_looping {
            self.reader = SampleReader::new(self.reader.samples(), 0);
        }
        let frame = self.reader.next();
        self.is_past_end = frame.is_none();
        frame.unwrap_or_default()
    }
}
