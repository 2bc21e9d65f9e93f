use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use rodio::mixer::{Mixer, MixerSource, mixer};

use super::voice::Voice;
use super::{RATE, STEREO};

/// The sum of the voices. It outlasts an output, so that a paused voice keeps its place.
#[derive(Clone)]
pub(super) struct Mix {
    input: Arc<Mutex<Mixer>>,
    sum: Arc<Mutex<MixerSource>>,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Mix {
    pub(super) fn new() -> Self {
        let (input, sum) = mixer(STEREO, RATE);
        Self { input: Arc::new(input.into()), sum: Arc::new(sum.into()) }
    }

    pub(super) fn add(&self, voice: Voice) {
        lock(&self.input).add(voice);
    }

    pub(super) fn clear(&self) {
        (*lock(&self.input), *lock(&self.sum)) = mixer(STEREO, RATE);
    }

    /// Writes whole frames of left and right, from -1 to 1.
    pub(super) fn fill(&self, samples: &mut [f32]) {
        let mut sum = lock(&self.sum);
        samples.fill_with(|| sum.next().unwrap_or(0.0).clamp(-1.0, 1.0));
    }
}
