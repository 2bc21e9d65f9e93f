//! Bakes pictures again as they are saved, for a game that is running.
//!
//! The build script is already compiled, and knows the settings. So a build leaves a *recipe* for
//! starting it again, and a debug window or `cargo stagelet web --serve` does that. Started so, the
//! script stays in [`watch`], and reports to its standard output.
//!
//! `STEM.recipe`, beside the source, has fields that each end in a zero byte: the program, its
//! working folder, the art's folder, the art's [key](crate::output::key), and then the name and the
//! value of each variable that it needs.

mod baseline;
mod watch;

use std::path::{Path, PathBuf};
use std::{env, fs};

use self::baseline::Baseline;
pub(crate) use self::watch::watch;
use crate::error::{Error, Result};
use crate::model::Catalog;
use crate::{Assets, output};

/// Which of the script's sets of art to watch, by [`name_of`].
const WATCHED: &str = "STAGELET_WATCHED";
/// The file that has its [`Baseline`].
const BASELINE: &str = "STAGELET_BASELINE";
/// What Cargo tells a build script of the build. Other variables may be secrets.
const PREFIXES: [&str; 5] =
    ["CARGO_CFG_", "CARGO_FEATURE_", "CARGO_MANIFEST_", "CARGO_PKG_", "DEP_"];
const NAMES: [&str; 7] = ["CARGO", "DEBUG", "HOST", "OPT_LEVEL", "PROFILE", "RUSTC", "TARGET"];

/// If a recipe started this process, whether that was for the art whose source is `output`.
pub(crate) fn is_watched(output: &Path) -> Option<bool> {
    env::var_os(WATCHED).map(|watched| name_of(output) == watched)
}

fn name_of(output: &Path) -> &Path {
    output.strip_prefix(env::var_os("OUT_DIR").unwrap_or_default()).unwrap_or(output)
}

/// Whether this is a debug build for the computer that makes it.
pub(crate) fn is_for_a_debug_window() -> bool {
    env::var("PROFILE").is_ok_and(|profile| profile == "debug")
        && env::var_os("TARGET") == env::var_os("HOST")
}

/// Where the recipe goes, unless this is no build script or the art is not the user's to edit.
pub(crate) fn recipe_path(settings: &Assets, output: &Path) -> Option<PathBuf> {
    let (folder, out_dir) = (settings.folder.as_ref()?, env::var_os("OUT_DIR")?);
    let is_made_by_the_script = folder.starts_with(out_dir);
    (folder.is_dir() && !is_made_by_the_script).then(|| output.with_extension("recipe"))
}

/// Writes the recipe for art that has just been baked, and its baseline.
pub(crate) fn write_recipe(
    settings: &Assets,
    output: &Path,
    catalog: &Catalog,
    origins: Vec<[f32; 2]>,
    set: u32,
) -> Result<()> {
    let (Some(recipe), Some(folder)) = (recipe_path(settings, output), &settings.folder) else {
        return Ok(());
    };
    let baseline = output.with_extension("baseline");
    Baseline::new(catalog, origins, set).write(&baseline)?;
    // Whatever else the script writes must not look to Cargo like a change.
    let scratch = output.with_extension("scratch");
    fs::create_dir_all(&scratch).map_err(|error| Error::new(error).in_file(&scratch))?;

    let (program, home) = (env::current_exe(), env::current_dir());
    let (program, home) = (program.map_err(Error::new)?, home.map_err(Error::new)?);
    let folder = home.join(folder);
    let mut fields = vec![program.into_os_string(), home.into(), folder.into()];
    fields.push(output::key(set).into());
    fields.extend([WATCHED.into(), name_of(output).into(), BASELINE.into(), baseline.into()]);
    fields.extend(["OUT_DIR".into(), scratch.into()]);
    for (name, value) in env::vars_os() {
        let text = name.to_string_lossy();
        if NAMES.contains(&&*text) || PREFIXES.iter().any(|prefix| text.starts_with(prefix)) {
            fields.extend([name, value]);
        }
    }
    let text: String = fields.iter().map(|field| format!("{}\0", field.display())).collect();
    output::write(&recipe, text.as_bytes())
}
