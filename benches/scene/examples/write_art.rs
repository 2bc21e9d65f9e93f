//! Writes the PNG files, for subjects that load their art from files.

use std::{error::Error, fs::File, path::Path};

use bench_scene::{Scene, art};
use png::{ColorType, Encoder};

fn main() -> Result<(), Box<dyn Error>> {
    let sprite = art::sprite_rgba().collect();
    let Scene { width, height, .. } = Scene::PANEL;
    let backdrop = (0..width * height)
        .flat_map(|i| art::rgb888(art::backdrop(i % width, i / width)))
        .collect();
    let rgba = |name, width, height, pixel: fn(u32, u32) -> [u8; 4]| {
        let pixels = (0..width * height).flat_map(|i| pixel(i % width, i / width));
        (name, width, height, ColorType::Rgba, pixels.collect())
    };
    let images: [(_, _, _, _, Vec<u8>); 4] = [
        rgba("dot.png", art::DOT_SIZE, art::DOT_SIZE, art::dot),
        rgba("digits.png", 10 * art::DIGIT_SIZE.0, art::DIGIT_SIZE.1, art::digits),
        ("sprite.png", art::SPRITE_SIZE, art::SPRITE_SIZE, ColorType::Rgba, sprite),
        ("backdrop.png", width, height, ColorType::Rgb, backdrop),
    ];
    for (name, width, height, color, pixels) in images {
        let file = File::create(Path::new(env!("CARGO_MANIFEST_DIR")).join(name))?;
        let mut encoder = Encoder::new(file, width, height);
        encoder.set_color(color);
        encoder.write_header()?.write_image_data(&pixels)?;
    }
    Ok(())
}
