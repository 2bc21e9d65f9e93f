use std::path::Path;

use stagelet::art::Encoding;
use stagelet_audio::{Format, SoundFile};

use super::{Baked, adpcm, fetched, resample};
use crate::bake::Recipe;
use crate::error::{Error, Result};
use crate::model::Catalog;
use crate::panel_sound::PanelSound;
use crate::{Assets, output};

/// Every sound in one baking, and the name of the file beside the source for their bytes.
pub(crate) struct Baking {
    pub(crate) file: String,
    pub(crate) sounds: Vec<Baked>,
    /// Whether each has a file of its own instead, for a page to fetch.
    pub(crate) is_fetched: bool,
}

/// Sounds, with the `sound` feature.
impl Assets {
    /// The samples a second of the sounds in a [panel](Self::panel)'s baking, from 4,000 to 48,000.
    /// The default is 16,000, and a file that has fewer keeps its own. A sample takes half a byte.
    pub fn panel_sound_rate(mut self, rate: u32) -> Self {
        self.panel_sound.rate = rate;
        self
    }

    /// Leaves the samples out of [panels](Self::panel)' bakings, for a board with no speaker. The
    /// game still plays its sounds, and hears when they end.
    pub fn silent_panels(mut self) -> Self {
        self.panel_sound.is_silent = true;
        self
    }

    pub(crate) fn bake_sounds(
        &self,
        catalog: &Catalog,
        recipe: Recipe,
        file: String,
    ) -> Result<Baking> {
        self.panel_sound.checked()?;
        let sounds = catalog.sounds.iter().map(|sound| match recipe {
            Recipe::Atlases { .. } | Recipe::Tiers => full(sound),
            Recipe::Panel { .. } => panel(sound, self.panel_sound),
        });
        let is_fetched = matches!(recipe, Recipe::Tiers);
        Ok(Baking { file, sounds: sounds.collect::<Result<_>>()?, is_fetched })
    }
}

impl Baking {
    pub(crate) fn save_beside(&self, source: &Path, set: u32) -> Result<()> {
        if self.is_fetched {
            return fetched::write(source, &self.sounds, set);
        }
        if self.sounds.is_empty() {
            return Ok(());
        }
        let bytes: Vec<_> = self.sounds.iter().map(|sound| &sound.bytes[..]).collect();
        output::write(&source.with_file_name(&self.file), &bytes.concat())
    }
}

/// A compressed file is kept as it is. The many kinds of WAV become one, which needs no decoder.
pub(crate) fn full(sound: &SoundFile) -> Result<Baked> {
    let (rate, channels, frames) = (sound.rate(), sound.channels().min(2), sound.frames());
    if sound.format() != Format::Wav {
        let bytes = sound.bytes().to_vec();
        return Ok(Baked { encoding: Encoding::File, rate, channels, frames, bytes });
    }
    let mut bytes = Vec::new();
    for_each_frame(sound, |frame| {
        bytes.extend(frame[..channels.into()].iter().flat_map(|&it| quantize(it).to_le_bytes()));
    })?;
    Ok(Baked { encoding: Encoding::Pcm16, rate, channels, frames, bytes })
}

pub(crate) fn panel(sound: &SoundFile, settings: PanelSound) -> Result<Baked> {
    let (from, rate) = (u64::from(sound.rate()), settings.rate.min(sound.rate()));
    let frames = ((u64::from(sound.frames()) * u64::from(rate) + from / 2) / from).max(1) as u32;
    let mut bytes = Vec::new();
    if !settings.is_silent {
        let mut mono = Vec::new();
        for_each_frame(sound, |[left, right]| mono.push((left + right) / 2.0))?;
        let samples = resample::shrink(mono, frames as usize);
        bytes = adpcm::encode(&samples.into_iter().map(quantize).collect::<Vec<_>>());
    }
    Ok(Baked { encoding: Encoding::ImaAdpcm, rate, channels: 1, frames, bytes })
}

fn for_each_frame(sound: &SoundFile, mut take: impl FnMut([f32; 2])) -> Result<()> {
    let mut decoder = sound.decoder(0).map_err(Error::new)?;
    while let Some(block) = decoder.next_block() {
        block.iter().copied().for_each(&mut take);
    }
    Ok(())
}

fn quantize(sample: f32) -> i16 {
    (sample * 32_768.0).round() as i16
}
