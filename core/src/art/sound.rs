use core::time::Duration;

use super::{Art, Encoding, FileId, Samples};
use crate::fnv::Fnv;

/// Something to [play](crate::Stage::sound). Like an [`Image`](super::Image), it is only a name and
/// a length: the samples are in the [`Art`] that the entry point picks.
///
/// `stagelet-assets` writes these. By hand it reads:
///
/// ```
/// use stagelet::art::{Encoding, Samples, Sound};
///
/// static SQUARE: Samples = Samples::new(Encoding::Pcm16, 8000, 1, 2, &[0, 64, 0, 192]);
/// static BUZZ: Sound = Sound::with_samples(&SQUARE);
/// assert_eq!(BUZZ.duration().as_micros(), 250);
/// ```
#[derive(Clone, Copy, Debug)]
#[doc(alias = "audio", alias = "music")]
pub struct Sound {
    source: SoundSource,
    micros: u32,
}

#[derive(Clone, Copy, Debug)]
enum SoundSource {
    Baked { set: u32, index: u32 },
    Here(&'static Samples),
    Loaded { file: FileId, samples: &'static Samples },
}

/// Stands for samples that a backend keeps.
static NO_SAMPLES: Samples = Samples::new(Encoding::File, 1, 1, 0, &[]);

impl Sound {
    /// Sound number `index` of whichever [`Art`] of `set` is in use. It lasts at most 71 minutes.
    pub const fn baked(micros: u32, set: u32, index: u32) -> Self {
        Self { source: SoundSource::Baked { set, index }, micros }
    }

    /// A sound with the same samples on every platform, which needs no [`Art`].
    pub const fn with_samples(samples: &'static Samples) -> Self {
        Self::lasting(samples.frames(), samples.rate(), samples)
    }

    /// For a backend's [reply](crate::load::Contents::Sound): a loaded sound of this length, whose
    /// samples it keeps, and finds again by [`file`](Self::file).
    pub const fn kept_by_host(frames: u32, rate: u32) -> Self {
        Self::lasting(frames, if rate == 0 { 1 } else { rate }, &NO_SAMPLES)
    }

    /// The file that it was [loaded](crate::load) from.
    pub const fn file(&self) -> Option<FileId> {
        if let SoundSource::Loaded { file, .. } = self.source { Some(file) } else { None }
    }

    pub(crate) const fn in_file(self, file: FileId) -> Option<Self> {
        let SoundSource::Here(samples) = self.source else { return None };
        Some(Self { source: SoundSource::Loaded { file, samples }, ..self })
    }

    const fn lasting(frames: u32, rate: u32, samples: &'static Samples) -> Self {
        let micros = (frames as u64 * 1_000_000).div_ceil(rate as u64);
        let micros = if micros > u32::MAX as u64 { u32::MAX } else { micros as u32 };
        Self { source: SoundSource::Here(samples), micros }
    }

    /// How long it lasts at its own pitch.
    pub const fn duration(&self) -> Duration {
        Duration::from_micros(self.micros as u64)
    }

    pub(crate) const fn micros(&self) -> u32 {
        self.micros
    }

    pub(crate) fn samples(&self, bakings: &[&'static Art]) -> Option<&'static Samples> {
        match self.source {
            SoundSource::Here(samples) | SoundSource::Loaded { samples, .. } => Some(samples),
            SoundSource::Baked { set, index } => {
                bakings.iter().find(|art| art.set == set)?.sounds().get(index as usize)
            }
        }
    }

    /// Hashes what tells it from others on every platform, which an address does not.
    pub(crate) fn hash(&self, hash: &mut Fnv) {
        match self.source {
            SoundSource::Baked { set, index } => hash.words(&[set, index]),
            SoundSource::Here(samples) => hash.bytes(samples.bytes()),
            SoundSource::Loaded { file, .. } => hash.word(file.number()),
        }
    }
}

impl PartialEq for Sound {
    fn eq(&self, other: &Self) -> bool {
        use SoundSource::{Baked, Here, Loaded};
        match (self.source, other.source) {
            (Here(a), Here(b)) => core::ptr::eq(a, b),
            (Baked { set: a, index: i }, Baked { set: b, index: j }) => (a, i) == (b, j),
            (Loaded { file: a, .. }, Loaded { file: b, .. }) => a == b,
            _ => false,
        }
    }
}

impl From<&Sound> for Sound {
    fn from(sound: &Sound) -> Self {
        *sound
    }
}
