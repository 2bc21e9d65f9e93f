//! Any words, such as a player's name, shaped and wrapped at run time.
#![no_main]

use std::sync::LazyLock;

use stagelet_text::{Font, Format, ShapedText, Style};

static FONTS: LazyLock<[Font; 1]> = LazyLock::new(|| [Font::new(dejavu::sans::regular()).unwrap()]);

libfuzzer_sys::fuzz_target!(|contents: &[u8]| {
    let Some((&width, words)) = contents.split_first() else { return };
    let words = String::from_utf8_lossy(words);
    let Ok(text) = ShapedText::new(&words, Style::new(&*FONTS)) else { return };
    let format = Format::new(16.0).wrap(width.into());
    assert!(text.measure(format).is_finite());
    assert!(text.lines(format).into_iter().all(|line| text.as_str().get(line).is_some()));
    assert!(text.glyphs(format).iter().all(|glyph| glyph.position.is_finite()));
});
