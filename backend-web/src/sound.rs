//! Passes a stage's requests to `js/sound.js`, with clips from `js/clips.js`. Only the closure of
//! [`Stage::drain_sound`] names any of this, so a game that plays nothing links and imports none of it.
//!
//! [`Stage::drain_sound`]: stagelet::Stage::drain_sound

use stagelet::art::{Encoding, SampleReader, Samples, Sound};
use stagelet::sound::{SoundRequest, VoiceSettings};
use wasm_bindgen::prelude::*;

use crate::host::Host;

#[wasm_bindgen(module = "/js/clips.js")]
extern "C" {
    /// A sound's bytes, and its samples while they are decoded.
    type Clip;

    /// The clip of the samples at this address, if it has been [made](make_clip).
    #[wasm_bindgen(js_name = clipAt)]
    fn clip_at(address: usize) -> Option<Clip>;

    /// `encoding` is `"Pcm16"`, `"File"` or `"Fetched"`. It copies the bytes.
    #[wasm_bindgen(js_name = makeClip)]
    fn make_clip(
        address: usize,
        bytes: &[u8],
        encoding: &str,
        rate: u32,
        channels: u8,
        frames: u32,
    ) -> Clip;

    /// The clip of a file that the game has loaded.
    #[wasm_bindgen(js_name = loadedClip)]
    fn loaded_clip(host: &Host, file: u32) -> Option<Clip>;
}

#[wasm_bindgen(module = "/js/sound.js")]
extern "C" {
    type Speaker;

    /// The first call makes it, and it lasts until the host stops.
    #[wasm_bindgen(js_name = speakerOf)]
    fn speaker_of(host: &Host) -> Speaker;

    /// `position` is in seconds. The settings are the numbers of [`numbers`].
    #[wasm_bindgen(method)]
    fn start(
        this: &Speaker,
        voice: u32,
        clip: &Clip,
        position: f64,
        is_looping: bool,
        settings: &[f32],
    );

    #[wasm_bindgen(method)]
    fn update(this: &Speaker, voice: u32, settings: &[f32]);

    #[wasm_bindgen(method)]
    fn stop(this: &Speaker, voice: u32);
}

pub(crate) fn apply(host: &Host, request: SoundRequest) {
    let speaker = speaker_of(host);
    match request {
        SoundRequest::Start { voice, sound, samples, position, is_looping, settings, .. } => {
            if let Some(clip) = clip_of(host, sound, samples) {
                let position = position.as_secs_f64();
                speaker.start(voice.number(), &clip, position, is_looping, &numbers(&settings));
            }
        }
        SoundRequest::Update(voice, settings) => {
            speaker.update(voice.number(), &numbers(&settings))
        }
        SoundRequest::Stop(voice) => speaker.stop(voice.number()),
        _ => {}
    }
}

fn clip_of(host: &Host, sound: Sound, samples: &'static Samples) -> Option<Clip> {
    if let Some(file) = sound.file() {
        return loaded_clip(host, file.number());
    }
    let address = std::ptr::from_ref(samples).addr();
    let make = |bytes: &[u8], encoding, channels| {
        make_clip(address, bytes, encoding, samples.rate(), channels, samples.frames())
    };
    Some(clip_at(address).unwrap_or_else(|| match samples.encoding() {
        Encoding::Pcm16 => make(samples.bytes(), "Pcm16", samples.channels()),
        Encoding::File => make(samples.bytes(), "File", samples.channels()),
        Encoding::Fetched => make(samples.bytes(), "Fetched", samples.channels()),
        _ => {
            let mono = SampleReader::new(samples, 0).flat_map(|[left, _]| left.to_le_bytes());
            make(&Vec::from_iter(mono), "Pcm16", 1)
        }
    }))
}

fn numbers(settings: &VoiceSettings) -> [f32; 7] {
    let VoiceSettings { gain, target_gain, fade, pitch, is_paused, .. } = *settings;
    let [left, right] = settings.channel_gains();
    [gain, target_gain, fade.as_secs_f32(), left, right, pitch, is_paused.into()]
}
