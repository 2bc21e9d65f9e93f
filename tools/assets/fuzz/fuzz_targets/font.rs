//! A TTF, OTF, TTC, WOFF or WOFF2 file, baked as a font and as the font of messages.
#![no_main]

use std::fs;

use stagelet_assets::{Assets, Font, Translations, Typeface};

const WORDS: &str = "AVTo fi abc 0.1 é مرحبا";

libfuzzer_sys::fuzz_target!(|contents: &[u8]| {
    let folder = tempfile::tempdir().unwrap();
    let path = |name| folder.path().join(name);
    let mut typeface = Typeface::from_bytes(contents.to_vec());
    if contents.len() % 2 == 1 {
        typeface = typeface.weight(700.0);
    }

    // Unlike `chars`, this goes on past a character that the font lacks.
    fs::write(path("words.txt"), WORDS).unwrap();
    // Tiny, since a damaged em makes glyphs that are slow to draw.
    let font = Font::new(typeface.clone(), 1.0).density(1.0).chars_in(path("words.txt"));
    let baked = Assets::default().font("body", font).output(path("art.rs")).build();

    fs::write(path("en.ftl"), "word = Aa").unwrap();
    let translations = Translations::new(folder.path(), "en").font(typeface);
    let shaped = translations.output(path("messages.rs")).build();

    for error in [baked.err(), shaped.err()].into_iter().flatten() {
        assert!(!error.to_string().is_empty());
    }
});
