/// How the bytes of [`Samples`] are laid out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Encoding {
    /// Signed 16-bit samples, low byte first, with the channels interleaved.
    Pcm16,
    /// A WAV, Ogg Vorbis, MP3 or FLAC file, which the backend decodes.
    File,
    /// Four bits a sample, in one channel, as a WAV file of IMA ADPCM with blocks of 256 bytes has
    /// them.
    ImaAdpcm,
    /// The samples are in a file beside a web program, and the bytes are the key that it is listed
    /// under. `cargo stagelet web` has `FULL` baked so.
    Fetched,
}

/// A [`Sound`](super::Sound) in one baking.
#[derive(Debug)]
pub struct Samples {
    encoding: Encoding,
    channels: u8,
    rate: u32,
    frames: u32,
    bytes: &'static [u8],
}

impl Samples {
    /// `frames` samples for each of one or two `channels`, at `rate` a second. A rate of zero counts
    /// as one. What `bytes` lacks is silent.
    pub const fn new(
        encoding: Encoding,
        rate: u32,
        channels: u8,
        frames: u32,
        bytes: &'static [u8],
    ) -> Self {
        let (rate, channels) = (if rate == 0 { 1 } else { rate }, if channels > 1 { 2 } else { 1 });
        Self { encoding, channels, rate, frames, bytes }
    }

    /// The layout of [`bytes`](Self::bytes).
    pub const fn encoding(&self) -> Encoding {
        self.encoding
    }

    /// The frames in a second.
    pub const fn rate(&self) -> u32 {
        self.rate
    }

    /// 1 or 2.
    pub const fn channels(&self) -> u8 {
        self.channels
    }

    /// The length of each channel, which is also that of a loop.
    pub const fn frames(&self) -> u32 {
        self.frames
    }

    /// The samples, or the file that holds them.
    pub const fn bytes(&self) -> &'static [u8] {
        self.bytes
    }
}
