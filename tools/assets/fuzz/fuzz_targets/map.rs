//! Tiled's maps, in XML or in JSON, beside a picture called `tiles.png`.
#![no_main]

use std::fs::{self, File};

libfuzzer_sys::fuzz_target!(|contents: &[u8]| {
    let folder = tempfile::tempdir().unwrap();
    let map = folder.path().join(if contents.starts_with(b"{") { "map.tmj" } else { "map.tmx" });
    fs::write(&map, contents).unwrap();
    let tiles = png::Encoder::new(File::create(folder.path().join("tiles.png")).unwrap(), 32, 32);
    tiles.write_header().unwrap().write_image_data(&[200; 32 * 32]).unwrap();
    match stagelet_assets::inspect_map(&map) {
        Ok(map) => _ = serde_json::from_str::<serde_json::Value>(&map.to_json()).expect("JSON"),
        Err(error) => assert!(!error.to_string().is_empty()),
    }
});
