//! Sound for a microcontroller.

mod voice;

use stagelet::art::Encoding;
use stagelet::sound::{SoundRequest, VoiceId};

use self::voice::Voice;

/// The frames that are summed at once, on the stack. A fade is a straight line across each chunk.
const CHUNK: usize = 32;

/// Mixes up to `VOICES` sounds into a firmware's buffer, with no heap. Only
/// [`apply`](Self::apply) uses floats.
///
/// It plays the samples of a panel's baking, and 16-bit ones. A compressed file is silent. Give it
/// as many voices as the stage's storage has.
///
/// ```
/// use stagelet_embedded::Mixer;
/// # use stagelet::{Stage, art::*};
/// # static SAMPLES: Samples = Samples::new(Encoding::Pcm16, 16_000, 1, 2, &[0, 64, 0, 192]);
/// # static BEEP: Sound = Sound::with_samples(&SAMPLES);
/// # let mut storage = <stagelet::storage![nodes: 8, voices: 4]>::new();
/// # let mut stage = Stage::with_storage(&mut storage, Art::NONE);
///
/// let mut mixer = Mixer::<4>::new(16_000);
/// stage.sound(BEEP).volume(0.5).play()?;
///
/// // After each call of the player:
/// stage.drain_sound(|request| mixer.apply(request));
///
/// // Whenever the DMA has sent half of its buffer:
/// let mut half = [0; 256];
/// mixer.fill_mono(&mut half);
/// assert_eq!(half[..3], [8192, -8192, 0]);
/// # Ok::<(), stagelet::Error>(())
/// ```
#[derive(Debug)]
pub struct Mixer<const VOICES: usize> {
    rate: u32,
    voices: [Option<Voice>; VOICES],
    /// Where the voices that were stopped had got to. It sinks to zero, so that they don't click.
    tail: [i32; 2],
}

impl<const VOICES: usize> Mixer<VOICES> {
    /// For an output of `rate` frames a second. Under 1,000 counts as 1,000.
    pub const fn new(rate: u32) -> Self {
        let rate = if rate < 1000 { 1000 } else { rate };
        Self { rate, voices: [const { None }; VOICES], tail: [0; 2] }
    }

    /// Carries out a request from [`Stage::drain_sound`](stagelet::Stage::drain_sound). If no voice
    /// is free, the oldest that does not loop gives way.
    pub fn apply(&mut self, request: SoundRequest) {
        let rate = self.rate;
        match request {
            SoundRequest::Start { voice, samples, position, is_looping, settings, .. } => {
                if matches!(samples.encoding(), Encoding::Pcm16 | Encoding::ImaAdpcm)
                    && let Some(index) = self.least_missed()
                {
                    self.stop(index);
                    self.voices[index] =
                        Some(Voice::new(voice, samples, position, is_looping, &settings, rate));
                }
            }
            SoundRequest::Update(id, settings) => {
                if let Some(voice) = self.voices.iter_mut().flatten().find(|it| it.id == id) {
                    voice.update(&settings, rate);
                }
            }
            SoundRequest::Stop(id) => {
                self.index_of(id).into_iter().for_each(|index| self.stop(index))
            }
            _ => {}
        }
    }

    /// Fills a buffer for one speaker, on which a pan has no effect. A sum that is too loud clips.
    pub fn fill_mono(&mut self, buffer: &mut [i16]) {
        self.fill::<1>(buffer.as_chunks_mut().0);
    }

    /// Fills a buffer with left and right in turn, as I²S takes them. An odd last sample is left.
    pub fn fill_stereo(&mut self, buffer: &mut [i16]) {
        self.fill::<2>(buffer.as_chunks_mut().0);
    }

    /// Whether it has only zeros to give until the next request, so that an amplifier can sleep.
    pub fn is_idle(&self) -> bool {
        self.tail == [0; 2] && self.voices.iter().flatten().all(Voice::is_waiting)
    }

    fn index_of(&self, id: VoiceId) -> Option<usize> {
        self.voices.iter().position(|voice| voice.as_ref().is_some_and(|voice| voice.id == id))
    }

    fn least_missed(&self) -> Option<usize> {
        let worth = |index: &usize| self.voices[*index].as_ref().map(|it| (it.is_looping, it.id));
        (0..VOICES).min_by_key(worth)
    }

    fn stop(&mut self, index: usize) {
        if let Some(voice) = self.voices[index].take() {
            self.tail = [0, 1].map(|side| self.tail[side].saturating_add(voice.last_output[side]));
        }
    }

    fn fill<const CHANNELS: usize>(&mut self, buffer: &mut [[i16; CHANNELS]]) {
        for chunk in buffer.chunks_mut(CHUNK) {
            let sums = &mut [[0; CHANNELS]; CHUNK][..chunk.len()];
            if self.tail != [0; 2] {
                self.start_with_tail(sums);
            }
            for slot in &mut self.voices {
                slot.take_if(|voice| !voice.add_to(sums));
            }
            for (sample, &sum) in chunk.as_flattened_mut().iter_mut().zip(sums.as_flattened()) {
                *sample = sum.clamp(i16::MIN.into(), i16::MAX.into()) as i16;
            }
        }
    }

    /// The tail halves in about a millisecond.
    fn start_with_tail<const CHANNELS: usize>(&mut self, sums: &mut [[i32; CHANNELS]]) {
        let shift = (self.rate / 500).ilog2();
        for frame in sums {
            self.tail = self.tail.map(|it| it - it.signum() * ((it.abs() >> shift) + 1));
            frame.copy_from_slice(&self.tail[..CHANNELS]);
        }
    }
}
