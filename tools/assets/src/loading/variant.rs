//! The files that can answer to one name: `x.png`, `x@2x.png` and so on.

use std::collections::BTreeSet;

use super::file_name::{Kind, split_density};
use super::folder::{self, Files, Progress, composed};
use super::{Asset, Failure, Picture, SoundFile, atlas};
use crate::error::Error;

/// One of them.
#[derive(Clone, Debug)]
pub struct Variant {
    /// Its own name.
    pub name: String,
    /// Texels to a stage unit, by that name.
    pub density: f32,
    /// Exporters give each variant's scale against the largest, so then only names can be trusted.
    has_siblings: bool,
}

/// Those of `name`, from the least dense. A name that has a density is only itself.
pub fn variants(files: &dyn Files, name: &str) -> Vec<Variant> {
    let name = composed(name);
    let folder = folder::split(&name).0;
    let siblings = files.list(folder).into_iter().map(|file| format!("{folder}{file}"));
    let mut found = Vec::from_iter(siblings.filter_map(|file| {
        let (plain, density) = split_density(&file);
        (file == name || plain == name).then_some((file, density))
    }));
    found.sort_by(|a, b| a.1.total_cmp(&b.1).then_with(|| a.0.cmp(&b.0)));
    let has_siblings = found.len() > 1;
    found.into_iter().map(|(name, density)| Variant { name, density, has_siblings }).collect()
}

/// Every name that a game can ask for, given those of its files.
pub fn loadable_names(files: &[String]) -> BTreeSet<String> {
    files.iter().flat_map(|file| [file.clone(), split_density(file).0]).collect()
}

impl Variant {
    /// Reads it, and any files that it names.
    ///
    /// # Errors
    ///
    /// As for [`load`](super::load).
    pub fn read(&self, files: &dyn Files, progress: Progress<'_>) -> Result<Asset, Failure> {
        let (name, kind) = (&*self.name, Kind::of(&self.name));
        // The rest is for decoding, or for an atlas's pages.
        let share = match kind {
            Kind::Picture => 0.5,
            Kind::Description => 0.0,
            Kind::Sound | Kind::Other => 1.0,
        };
        let bytes = folder::read(files, name, &mut |part| progress(part * share))?;
        match kind {
            Kind::Picture => Picture::decode(name, bytes, self.density, false).map(Asset::Image),
            Kind::Description => match atlas::describe(name, &bytes)? {
                Some(sheet) => {
                    let density = |scale: Option<f32>| {
                        scale.filter(|_| !self.has_siblings).unwrap_or(self.density)
                    };
                    atlas::read(files, name, sheet, &density, progress)
                }
                None => Ok(Asset::Bytes(bytes)),
            },
            Kind::Sound => SoundFile::new(bytes)
                .map(Asset::Sound)
                .map_err(|error| Failure::damaged(name, Error::new(error))),
            Kind::Other => Ok(Asset::Bytes(bytes)),
        }
    }
}
