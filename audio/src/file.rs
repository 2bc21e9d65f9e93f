use std::fmt;
use std::sync::Arc;
use std::time::Duration;

use symphonia::core::codecs::audio::well_known::{CODEC_ID_FLAC, CODEC_ID_MP3, CODEC_ID_VORBIS};

use crate::container::{Bytes, Container};
use crate::limits::{LONGEST, MOST_CHANNELS, RATES};
use crate::{Decoder, Error};

/// What a file holds, whatever its name says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// Integers or floats of any usual size, A-law, µ-law or ADPCM.
    Wav,
    /// Ogg Vorbis.
    Vorbis,
    /// MP3.
    Mp3,
    /// FLAC.
    Flac,
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Wav => "WAV",
            Self::Vorbis => "Ogg Vorbis",
            Self::Mp3 => "MP3",
            Self::Flac => "FLAC",
        })
    }
}

/// A sound file in memory that has been measured. Clones share its bytes.
#[derive(Clone)]
pub struct SoundFile {
    bytes: Bytes,
    format: Format,
    rate: u32,
    channels: u8,
    frames: u32,
    is_cut_short: bool,
}

impl SoundFile {
    /// Counts the frames of every packet, and decodes none.
    ///
    /// # Errors
    ///
    /// It is empty, damaged, past a limit, or in another format.
    pub fn new(bytes: impl AsRef<[u8]> + Send + Sync + 'static) -> Result<Self, Error> {
        let bytes = Bytes(Arc::new(bytes));
        let mut container = Container::open(&bytes)?;
        let rate = container.codec.sample_rate.unwrap_or(0);
        let channels = container.codec.channels.as_ref().map_or(0, |channels| channels.count());
        if !RATES.contains(&rate) {
            return Err(Error::Rate(rate));
        }
        if !(1..=MOST_CHANNELS).contains(&channels) {
            return Err(Error::Channels(channels));
        }
        let format = match container.codec.codec {
            CODEC_ID_VORBIS => Format::Vorbis,
            CODEC_ID_MP3 => Format::Mp3,
            CODEC_ID_FLAC => Format::Flac,
            _ => Format::Wav,
        };
        // That shows whether there is a decoder for it.
        crate::decoder::codec_for(&container)?;

        let mut frames = 0;
        while let Some((_, length)) = container.next_packet()? {
            frames += length;
            if frames > LONGEST * u64::from(rate) {
                return Err(Error::TooLong);
            }
        }
        let is_cut_short = container.is_cut_short || container.stated_frames > Some(frames);
        match frames {
            0 if is_cut_short => Err(Error::Damaged("it is cut short")),
            0 => Err(Error::Empty),
            _ => {
                let (channels, frames) = (channels as u8, frames as u32);
                Ok(Self { bytes, format, rate, channels, frames, is_cut_short })
            }
        }
    }

    /// The whole file.
    pub fn bytes(&self) -> &[u8] {
        self.bytes.as_ref()
    }

    /// What it holds.
    pub fn format(&self) -> Format {
        self.format
    }

    /// The frames in a second.
    pub fn rate(&self) -> u32 {
        self.rate
    }

    /// How many it has. A [`Decoder`] always gives two.
    pub fn channels(&self) -> u8 {
        self.channels
    }

    /// Its length, less what an encoder added at either end and noted in the file. Never zero.
    pub fn frames(&self) -> u32 {
        self.frames
    }

    /// Its [`frames`](Self::frames), rounded up to whole microseconds.
    pub fn duration(&self) -> Duration {
        Duration::from_micros((u64::from(self.frames) * 1_000_000).div_ceil(self.rate.into()))
    }

    /// Whether it ends before it says it does. What there is still plays.
    pub fn is_cut_short(&self) -> bool {
        self.is_cut_short
    }

    /// Starts to decode it, from exactly this frame.
    ///
    /// # Errors
    ///
    /// As [`new`](Self::new), if the bytes have changed since.
    pub fn decoder(&self, first_frame: u32) -> Result<Decoder, Error> {
        Decoder::new(self.bytes.clone(), first_frame)
    }
}

impl fmt::Debug for SoundFile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { format, rate, channels, frames, .. } = self;
        write!(f, "SoundFile({format}, {rate} Hz, {channels} channels, {frames} frames)")
    }
}
