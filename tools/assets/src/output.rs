//! What a build script gives to Cargo.

use std::path::{Path, PathBuf};
use std::{env, fs};

use crate::error::{Error, Result};

pub(crate) fn output_path(file: &Path) -> Result<PathBuf> {
    match env::var_os("OUT_DIR") {
        Some(folder) => Ok(Path::new(&folder).join(file)),
        None if file.is_absolute() => Ok(file.into()),
        None => Err(Error::new("outside build.rs, give `output` an absolute path")),
    }
}

/// A line break in a file's name must not start another instruction.
pub(crate) fn tell_cargo(key: &str, value: &str) {
    println!("cargo::{key}={}", value.replace(['\n', '\r'], " "));
}

pub(crate) fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    fs::write(path, bytes).map_err(|error| Error::new(error).in_file(path))
}

/// It holds no hash of the pixels, so new art leaves a player's cached program good.
pub(crate) fn key(set: u32) -> String {
    format!("stagelet-art-{set:08x}")
}
