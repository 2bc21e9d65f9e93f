//! The whole build, on a description and its page, on a GIF, WebP or SVG, or on a JPEG with this EXIF block.
#![no_main]

use std::fs::{self, File};

use stagelet_assets::{Assets, PanelFormat};

libfuzzer_sys::fuzz_target!(|contents: &[u8]| {
    let folder = tempfile::tempdir().unwrap();
    let path = |name| folder.path().join(name);
    if contents.starts_with(b"II") || contents.starts_with(b"MM") {
        let mut jpeg = jpeg_encoder::Encoder::new_file(path("photo.jpg"), 90).unwrap();
        jpeg.add_app_segment(1, [b"Exif\0\0", contents].concat()).unwrap();
        jpeg.encode(&[9; 6], 3, 2, jpeg_encoder::ColorType::Luma).unwrap();
    } else if contents.starts_with(b"GIF") || contents.starts_with(b"RIFF") {
        fs::write(path("picture.gif"), contents).unwrap();
    } else if contents.starts_with(b"<svg") {
        fs::write(path("drawing.svg"), contents).unwrap();
    } else {
        let name = ["page.json", "page.fnt", "page.atlas"][contents.len() % 3];
        fs::write(path(name), contents).unwrap();
        let mut page = png::Encoder::new(File::create(path("page.png")).unwrap(), 14, 5);
        page.set_color(png::ColorType::GrayscaleAlpha);
        let samples: Vec<u8> = (0..140).map(|index| index % 3 * 127).collect();
        page.write_header().unwrap().write_image_data(&samples).unwrap();
    }
    let assets = Assets::new(folder.path()).panel("lcd", 0.3, PanelFormat::Rgb565Be);
    if assets.output(path("art.rs")).build().is_ok() {
        // `{:?}` prints a number that is not finite as a name, which would not compile.
        let source = fs::read_to_string(path("art.rs")).unwrap();
        let mut code = source.lines().filter(|line| !line.contains(['"', '\'']));
        assert!(!code.any(|line| ["NaN", "inf,", "inf)"].iter().any(|bad| line.contains(bad))));
    }
});
