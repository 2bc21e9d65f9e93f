//! The files that `stagelet-assets` leaves out of the program, to go beside it. That crate's
//! `beside.rs` says how it lists them, and the web backend's `files.js` fetches them.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use serde_json::{Map, Value, json};

use super::site::{self, File, read};

/// Tells a build script to leave them.
pub(super) const VARIABLE: &str = "STAGELET_FILES_BESIDE";

#[derive(Default)]
pub(super) struct Beside {
    pub(super) files: Vec<File>,
    /// The size of those that the loader fetches with the program.
    pub(super) first_bytes: usize,
    /// What `files.js` calls `FILES`.
    pub(super) table: Map<String, Value>,
    /// What `clips.js` calls `SOUND_FILES`.
    sounds: Map<String, Value>,
}

impl Beside {
    /// Those in `out_dirs` whose keys are in the program. The others are for art that isn't linked.
    pub(super) fn gather(out_dirs: &[PathBuf], wasm: &[u8]) -> Result<Self> {
        let (mut beside, program) = (Self::default(), String::from_utf8_lossy(wasm));
        for list in files_ending_in(".beside.json", out_dirs) {
            let keys: BTreeMap<String, Vec<Value>> = serde_json::from_slice(&read(&list)?)
                .with_context(|| format!("{} is damaged", list.display()))?;
            for (key, entries) in keys.into_iter().filter(|(key, _)| program.contains(key)) {
                let listed: Result<_> = entries.iter().map(|it| beside.add(&list, it)).collect();
                let is_sound = key.starts_with("stagelet-sound-");
                if is_sound { &mut beside.sounds } else { &mut beside.table }.insert(key, listed?);
            }
        }
        Ok(beside)
    }

    fn add(&mut self, list: &Path, entry: &Value) -> Result<Value> {
        let name = entry["file"].as_str().context("a listed file has no name")?;
        let file = File::hashed(&format!("art/{name}"), read(&list.with_file_name(name))?);
        if entry["above"] == 0.0 {
            self.first_bytes += file.bytes.len();
        }
        let listed = listed(&file.path, &file.bytes, &entry["above"]);
        self.files.push(file);
        Ok(listed)
    }

    /// Tells the `loader` and the backend's `module`, which is at `path` in `snippets/`, of the files.
    pub(super) fn announce(&self, loader: &mut String, path: &str, module: &mut String) {
        let table = format!("FILES = {};", Value::from(self.table.clone()));
        *module = module.replace("FILES = {};", &table);
        if self.first_bytes > 0 {
            let download = "(path) => download(path, { cache, signal: attempt.signal }, count)";
            let preload =
                format!("import('./snippets/{path}').then((it) => it.preload({download})),");
            *loader = loader.replace("// The build puts the first files of art here.", &preload);
        }
    }

    /// Likewise for the module that gets sounds. It fetches the short ones once the game has begun.
    pub(super) fn announce_sounds(&self, loader: &mut String, path: &str, module: &mut String) {
        if !self.sounds.is_empty() {
            let table = format!("SOUND_FILES = {};", Value::from(self.sounds.clone()));
            *module = module.replace("SOUND_FILES = {};", &table);
            let files = path.replace("/clips.js", "/files.js");
            let start = match self.first_bytes {
                0 => "Promise.resolve()".into(),
                _ => format!("import('./snippets/{files}').then((it) => it.firstFrame())"),
            };
            let module = format!("then(() => import('./snippets/{path}'))");
            loader.push_str(&format!("{start}.{module}.then((it) => it.prefetch(), () => {{}});"));
        }
    }
}

/// An entry of `FILES`.
pub(super) fn listed(path: &str, bytes: &[u8], above: &Value) -> Value {
    let address: Vec<_> = (path.split('/'))
        .map(|part| percent_encoding::utf8_percent_encode(part, IN_ADDRESS).to_string())
        .collect();
    json!({ "path": address.join("/"), "checksum": site::hash(bytes) as u32, "above": above })
}

const IN_ADDRESS: &percent_encoding::AsciiSet =
    &percent_encoding::NON_ALPHANUMERIC.remove(b'.').remove(b'-').remove(b'_');

/// The files whose names end so, in and under each of `folders`.
pub(super) fn files_ending_in(ending: &str, folders: &[PathBuf]) -> Vec<PathBuf> {
    let (mut files, mut folders) = (Vec::new(), folders.to_vec());
    while let Some(folder) = folders.pop() {
        for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
            if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
                folders.push(entry.path());
            } else if entry.file_name().to_string_lossy().ends_with(ending) {
                files.push(entry.path());
            }
        }
    }
    files.sort();
    files
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_files_whose_key_is_in_the_program_are_shipped() {
        let out = tempfile::tempdir().unwrap();
        let list = json!({
            "linked": [{ "file": "a #.pack", "above": 0.0 }, { "file": "b.pack", "above": 1.0 }],
            "unused": [{ "file": "b.pack", "above": 0.0 }],
        });
        for (name, text) in
            [("art.beside.json", &*list.to_string()), ("a #.pack", "a"), ("b.pack", "bb")]
        {
            fs::write(out.path().join(name), text).unwrap();
        }
        let beside = Beside::gather(&[out.path().into()], b"\xff linked").unwrap();
        assert_eq!((beside.files.len(), beside.first_bytes), (2, 1));
        // That is FNV-1a's published value for "a".
        assert_eq!(beside.table["linked"][0]["path"], "art/a%20%23.af63dc4c8601ec8c.pack");
        assert!(!beside.table.contains_key("unused"));
    }
}
