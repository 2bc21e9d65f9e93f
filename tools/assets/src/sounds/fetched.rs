//! Leaves each sound for `cargo stagelet web` to put beside the WebAssembly, as [`crate::beside`]
//! does with pictures. One that is fetched only when it is played is `above` nothing.

use std::path::Path;

use serde_json::{Map, Value, json};
use stagelet::art::Encoding;

use super::Baked;
use crate::error::Result;
use crate::output;

/// A sound of no more bytes than this is fetched as soon as the game has begun.
const SMALL: usize = 128 << 10;

pub(crate) fn key(set: u32, index: usize) -> String {
    format!("stagelet-sound-{set:08x}-{index:04}")
}

/// `source` is the generated Rust file. The page tells bare samples by their extension.
pub(super) fn write(source: &Path, sounds: &[Baked], set: u32) -> Result<()> {
    let mut list = Map::new();
    for (index, sound) in sounds.iter().enumerate() {
        let extension = if sound.encoding == Encoding::Pcm16 { "pcm" } else { "sound" };
        let path = source.with_extension(format!("{index}.{extension}"));
        output::write(&path, &sound.bytes)?;
        let file = path.file_name().unwrap_or_default().to_string_lossy();
        let above = (sound.bytes.len() <= SMALL).then_some(f32::MIN_POSITIVE);
        list.insert(key(set, index), json!([{ "file": file, "above": above }]));
    }
    let list = Value::from(list).to_string();
    output::write(&source.with_extension("sounds.beside.json"), list.as_bytes())
}
