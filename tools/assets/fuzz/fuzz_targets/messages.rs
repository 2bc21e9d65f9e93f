//! Fluent messages, with their markup, shaped and baked. What follows a zero byte is their translation.
#![no_main]

use std::fs;

use stagelet_assets::{TagStyle, Translations, Typeface};

libfuzzer_sys::fuzz_target!(|contents: &[u8]| {
    let folder = tempfile::tempdir().unwrap();
    for (file, messages) in ["en.ftl", "ar.ftl"].into_iter().zip(contents.split(|&it| it == 0)) {
        fs::write(folder.path().join(file), messages).unwrap();
    }
    let translations = Translations::new(folder.path(), "en")
        .font(Typeface::from_bytes(dejavu::sans::regular()))
        .style("b", TagStyle::new().scale(1.5))
        .output(folder.path().join("messages.rs"));
    if let Err(error) = translations.build() {
        assert!(!error.to_string().is_empty());
    }
});
