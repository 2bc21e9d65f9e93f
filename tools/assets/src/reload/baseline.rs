//! What a running game has of its art, to tell what a save has changed.

use std::collections::BTreeSet;
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

use crate::bake::{self, Subject};
use crate::error::{Error, Result};
use crate::model::{Asset, Catalog, Entry, Ink};
use crate::{emit, output};

/// Its hashes are only ever compared by the program that made them.
pub(super) struct Baseline {
    pub(super) set: u32,
    /// The hash of all that is compiled into the game: names, sizes, frames, maps and sounds.
    pub(super) compiled: u64,
    /// The hash of each subject's pixels.
    pub(super) pixels: Vec<u64>,
    pub(super) origins: Vec<[f32; 2]>,
    /// The files that gave the game something.
    pub(super) files: BTreeSet<String>,
}

impl Baseline {
    pub(super) fn new(catalog: &Catalog, origins: Vec<[f32; 2]>, set: u32) -> Self {
        let files = catalog.entries.values().filter_map(|entry| entry.file.as_ref());
        Self {
            set,
            compiled: hash_compiled(catalog),
            pixels: bake::subjects(catalog).into_iter().map(hash_pixels).collect(),
            origins,
            files: files.map(|file| file.display().to_string()).collect(),
        }
    }

    pub(super) fn write(&self, path: &Path) -> Result<()> {
        let Self { set, compiled, pixels, origins, files } = self;
        let json = serde_json::to_vec(&(set, compiled, pixels, origins, files));
        output::write(path, &json.map_err(Error::new)?)
    }

    pub(super) fn read(path: &Path) -> Result<Self> {
        let json = fs::read(path).map_err(|error| Error::new(error).in_file(path))?;
        let (set, compiled, pixels, origins, files) =
            serde_json::from_slice(&json).map_err(|error| Error::new(error).in_file(path))?;
        Ok(Self { set, compiled, pixels, origins, files })
    }
}

fn hash_compiled(catalog: &Catalog) -> u64 {
    let (mut hasher, mut source) = (DefaultHasher::new(), String::new());
    emit::statics::write(&mut source, catalog).hash(&mut hasher);
    (source, &catalog.private_items).hash(&mut hasher);
    for picture in &catalog.pictures {
        let marks = (picture.size, picture.density, picture.pivot, picture.centre);
        format!("{marks:?}").hash(&mut hasher);
    }
    let has_pixels = |entry: &&Entry| {
        matches!(
            entry.asset,
            Asset::Image(_) | Asset::Grid(_) | Asset::Flipbook(_) | Asset::Font(_)
        )
    };
    let others = catalog.entries.values().filter(|entry| !has_pixels(entry));
    let others: BTreeSet<&PathBuf> = others.filter_map(|entry| entry.file.as_ref()).collect();
    others.into_iter().for_each(|file| fs::read(file).ok().hash(&mut hasher));
    hasher.finish()
}

fn hash_pixels(subject: Subject<'_>) -> u64 {
    let mut hasher = DefaultHasher::new();
    if let Subject::Picture(picture) | Subject::Glyph(Ink::Picture(picture), ..) = subject {
        (picture.offset, picture.bitmap.size()).hash(&mut hasher);
        hasher.write(picture.bitmap.pixels.as_flattened());
    }
    hasher.finish()
}
