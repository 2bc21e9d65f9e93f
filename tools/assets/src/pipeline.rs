//! The build: read, bake, emit.

use std::env;

use crate::bake::{self, Recipe};
use crate::emit::{self, Named};
use crate::error::{Error, Result};
use crate::model::Catalog;
use crate::output::{output_path, tell_cargo, write};
use crate::{Assets, beside, limits, names, reload};

impl Assets {
    /// Writes the Rust file, with a data file for each baking beside it, and tells Cargo to run
    /// the build script again when the art changes.
    ///
    /// A debug window and `cargo stagelet web --serve` also run the script, with another `OUT_DIR`.
    /// This call then stays to watch the folder, and bakes the pictures that are saved.
    ///
    /// # Errors
    ///
    /// A file is broken, missing or past a limit, a frame lies outside its page, two names are
    /// the same in Rust, or a setting is out of range. Nothing is written then. Such a fault in
    /// a WebP, GIF, SVG, `.plist`, `.atlas` or `.pack` file only leaves it out, with a warning.
    pub fn build(&self) -> std::result::Result<(), Error> {
        let fonts = self.fonts.iter().flat_map(|(_, font)| font.inputs());
        for input in self.folder.as_deref().into_iter().chain(fonts) {
            tell_cargo("rerun-if-changed", &input.to_string_lossy());
        }
        let output = output_path(&self.output)?;
        if let Some(is_this) = reload::is_watched(&output) {
            return if is_this { reload::watch(self) } else { Ok(()) };
        }
        limits::check_density(self.density)?;
        limits::check_setting("frame rate", self.frame_rate as f32, 1.0..=1000.0)?;
        let mut recipes = self.named_recipes()?;
        let (is_beside, is_debug) = (beside::is_wanted(), reload::is_for_a_debug_window());
        if is_beside {
            recipes[0].1 = Recipe::Tiers;
        }

        let catalog = Catalog::read(self)?;
        catalog.warnings.iter().for_each(|warning| tell_cargo("warning", warning));
        let subjects = bake::subjects(&catalog);
        let stem = output.file_stem().unwrap_or_default().to_string_lossy();
        let mut bakings = Vec::new();
        for (name, recipe) in recipes {
            let baking = bake::bake(&subjects, recipe, self.pixel_art);
            let baking = baking.map_err(|error| error.at(format!("baking {name}")))?;
            bakings.push(Named {
                #[cfg(feature = "sound")]
                sounds: self.bake_sounds(&catalog, recipe, format!("{stem}.{name}.sounds.bin"))?,
                data_file: format!("{stem}.{name}.bin"),
                name,
                baking,
            });
        }
        let set = set_number(&stem, &catalog);
        let recipe = reload::recipe_path(self, &output).filter(|_| is_debug);
        let emitted = emit::emit(&catalog, &subjects, &bakings, set, recipe.as_deref());
        let (source, data) = emitted.map_err(Error::new)?;
        for (named, bytes) in bakings.iter().zip(data) {
            write(&output.with_file_name(&named.data_file), &bytes)?;
            #[cfg(feature = "sound")]
            named.sounds.save_beside(&output, set)?;
        }
        let origins = emit::origins(&subjects, &bakings);
        beside::write(&output, &bakings[0].baking, &origins, set)?;
        if is_beside || is_debug {
            reload::write_recipe(self, &output, &catalog, origins, set)?;
        }
        write(&output, source.as_bytes())
    }

    /// The bakings under their Rust names.
    fn named_recipes(&self) -> Result<Vec<(String, Recipe)>> {
        let mut named: Vec<(String, Recipe)> = Vec::new();
        for (name, recipe) in &self.recipes {
            let name = names::static_name(name);
            let place = format!("baking {name}");
            if named.iter().any(|(other, _)| *other == name) {
                return Err(Error::new("two bakings have this name").at(place));
            }
            if let Recipe::Panel { density, .. } = recipe {
                limits::check_density(*density).map_err(|error| error.at(place))?;
            }
            named.push((name, *recipe));
        }
        Ok(named)
    }
}

/// Tells this set of pictures from others in the same program: FNV-1a of its names, never 0.
fn set_number(stem: &str, catalog: &Catalog) -> u32 {
    let package = env::var("CARGO_PKG_NAME").unwrap_or_default();
    let names = catalog.entries.keys().flatten().map(String::as_str);
    let bytes = [&package, stem].into_iter().chain(names).flat_map(|name| name.bytes().chain([0]));
    bytes.fold(0x811c_9dc5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193)).max(1)
}
