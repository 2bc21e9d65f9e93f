//! WAV, Ogg Vorbis, MP3 and FLAC, which a window also reads as it runs.
#![no_main]

use stagelet_audio::SoundFile;

libfuzzer_sys::fuzz_target!(|contents: &[u8]| {
    let Ok(file) = SoundFile::new(contents.to_vec()) else { return };
    assert!(file.frames() > 0 && file.channels() > 0);
    for first in [0, file.frames() / 2] {
        let Ok(mut decoder) = file.decoder(first) else { continue };
        // A few bytes can stand for an hour of silence.
        for _ in 0..50 {
            let Some(block) = decoder.next_block() else { break };
            assert!(block.as_flattened().iter().all(|sample| sample.is_finite()));
        }
    }
});
