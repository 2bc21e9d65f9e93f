//! Leaves files for `cargo stagelet web` to put beside the WebAssembly.
//!
//! `STEM.beside.json`, next to the source, has a list of files under each key. The tool ships those
//! whose key is in the program, and the page fetches a file once it draws with more than `above`
//! pixels to a unit.

use std::env;
use std::path::Path;

use serde_json::json;

use crate::bake::{Baking, Texture};
use crate::emit::pack;
use crate::error::Result;
use crate::output::{self, key, tell_cargo};

/// The tool sets this.
const VARIABLE: &str = "STAGELET_FILES_BESIDE";

/// Whether this build is the tool's. What it builds to run on this computer keeps its pixels.
pub(crate) fn is_wanted() -> bool {
    let is_web = env::var("CARGO_CFG_TARGET_ARCH").is_ok_and(|arch| arch == "wasm32");
    if is_web {
        tell_cargo("rerun-if-env-changed", VARIABLE);
    }
    is_web && env::var_os(VARIABLE).is_some()
}

/// Writes a pack for each tier that `baking` has, and their list, for the source file `output`.
pub(crate) fn write(output: &Path, baking: &Baking, origins: &[[f32; 2]], set: u32) -> Result<()> {
    let mut tiers: Vec<_> = baking.textures.iter().filter_map(|texture| texture.tier).collect();
    tiers.dedup();
    if tiers.is_empty() {
        return Ok(());
    }
    let mut files = Vec::new();
    let mut add = |tier: f32, bytes_of: fn(&Texture) -> &[u8], above: f32| {
        let path = output.with_extension(format!("{}.pack", files.len()));
        let file = path.file_name().unwrap_or_default().to_string_lossy();
        files.push(json!({ "file": file, "above": above }));
        let pictures = origins.iter().copied().enumerate();
        output::write(&path, &pack::write(baking, Some(tier), bytes_of, pictures, set))
    };
    let has_preview = baking.textures.iter().any(|texture| !texture.preview.is_empty());
    if has_preview {
        add(0.0, |texture| &texture.preview, 0.0)?;
    }
    for tier in tiers.into_iter().rev() {
        // What a preview stands for is needed on any screen, but not at once.
        let above = if has_preview { tier.max(f32::MIN_POSITIVE) } else { tier };
        add(tier, |texture| &texture.bytes, above)?;
    }
    let list = json!({ key(set): files }).to_string();
    output::write(&output.with_extension("beside.json"), list.as_bytes())
}
