//! Tiled's maps. They are read into the types that a game uses, which are then written as Rust or
//! drawn as they are.
//!
//! Those types hold `'static` slices, so what is read here is never freed.

mod bounds;
mod cell_data;
mod chunks;
mod element;
mod inspection;
mod json;
mod layers;
mod loader;
mod module;
mod objects;
mod parse;
mod properties;
mod source;
mod tilesets;

use std::fs;
use std::path::Path;

pub use self::inspection::{MapInspection, inspect_map};
pub(crate) use self::layers::bake;
pub(crate) use self::loader::Loader;
pub(crate) use self::module::items;
pub(crate) use self::source::Source;
pub(crate) use self::tilesets::Tilesets;
use crate::{folder, formats, limits};

/// What a file is to Tiled.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Role {
    Map,
    /// A tileset or a template, which is read when a map names it.
    Part,
}

impl Role {
    /// Goes by the extension, or by the contents of a `.json` or `.xml` file, as older versions saved.
    pub(crate) fn of(path: &Path) -> Option<Self> {
        let root = match folder::extension(path).as_str() {
            "tmx" | "tmj" => return Some(Self::Map),
            "tsx" | "tsj" | "tx" | "tj" => return Some(Self::Part),
            // Reading a pipe would leave nothing for its real reader.
            "json" | "xml" if fs::metadata(path).is_ok_and(|it| it.is_file()) => {
                let bytes = limits::read_file(path, limits::TEXT_FILE).ok()?;
                parse::root_name(&formats::decode_text(&bytes).ok()?)?
            }
            _ => return None,
        };
        match root.as_str() {
            "map" => Some(Self::Map),
            "tileset" | "template" | "objecttypes" => Some(Self::Part),
            _ => None,
        }
    }
}

/// Whether a file is a map from Tiled, which [`inspect_map`] reads.
pub fn is_map(file: impl AsRef<Path>) -> bool {
    Role::of(file.as_ref()) == Some(Role::Map)
}

fn leak<T>(items: impl IntoIterator<Item = T>) -> &'static [T] {
    Vec::from_iter(items).leak()
}

fn color(tiled::Color { red, green, blue, alpha }: tiled::Color) -> stagelet::Color {
    stagelet::Color::rgba(red, green, blue, alpha)
}
