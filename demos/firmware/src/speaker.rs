use core::time::Duration;

use stagelet::Stage;
use stagelet_embedded::Mixer;

const RATE: u32 = 16_000;

/// Mixes as a board would for its DAC, and keeps a checksum of the samples in place of a wire.
#[derive(Debug)]
pub struct Speaker {
    mixer: Mixer<4>,
    samples_sent: u32,
    checksum: u32,
}

impl Default for Speaker {
    fn default() -> Self {
        Self { mixer: Mixer::new(RATE), samples_sent: 0, checksum: 0 }
    }
}

impl Speaker {
    /// Plays up to `now`, and then takes the stage's commands.
    #[inline(never)]
    pub fn play(&mut self, stage: &mut Stage, now: Duration) {
        let mut buffer = [0; 128];
        while self.samples_sent < now.as_millis() as u32 * (RATE / 1000) {
            self.mixer.fill_mono(&mut buffer);
            self.samples_sent += buffer.len() as u32;
            let add = |sum: u32, &sample: &i16| sum.wrapping_mul(31).wrapping_add(sample as u32);
            self.checksum = buffer.iter().fold(self.checksum, add);
        }
        stage.drain_sound(|command| self.mixer.apply(command));
    }

    /// Of every sample so far. It is zero after nothing but silence.
    pub fn checksum(&self) -> u32 {
        self.checksum
    }
}
