//! Bakes the art, the sounds, the fonts and the translations.

use stagelet_assets::{Assets, Error, Font, Grid, PanelFormat, Translations, Typeface};

/// A 240×320 panel shows the whole height of the design.
const PANEL_DENSITY: f32 = 320.0 / 1204.0;

fn main() -> Result<(), Error> {
    let latin = Typeface::from_bytes(notosans::BOLD_TTF);
    // Numbers change and move all through a round, and baked glyphs are the cheapest to draw.
    let font = |size| Font::new(latin.clone(), size).bits_per_pixel(4);
    // The letters are the debug overlay's.
    let body = "0123456789×.abcdefghijklmnopqrstuvwxyz";
    Assets::new("art")
        .grid("coin@2x.png", Grid::new(208, 208))
        .grid("wasp@2x.png", Grid::new(264, 224))
        .grid("ripple@1.5x.png", Grid::new(255, 96))
        .font("heading", font(64.0).chars("0123456789+"))
        .font("body", font(46.0).chars(body))
        .panel("panel", PANEL_DENSITY, PanelFormat::Rgb565Be)
        .panel_sound_rate(8000)
        .build()?;

    // They come last, since a debug window runs this script as far as the art to reload it.
    let chinese = mupdf_fonts_droid::find_by_name("Droid Sans Fallback", false, false);
    let warnings = Translations::new("locales", "en")
        .font(latin)
        .font(Typeface::from_bytes(chinese.expect("the crate has it").data))
        .build()?;
    assert!(warnings.is_empty(), "every translation should be whole");
    Ok(())
}
