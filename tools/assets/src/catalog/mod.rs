//! Reads a folder of art into a [`Catalog`].

mod bitmap_font;
mod images;
mod kinds;
#[cfg(feature = "maps")]
mod maps;
mod optional;
mod pages;
mod sheets;
#[cfg(feature = "sound")]
mod sounds;

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Display;
use std::path::{Path, PathBuf};

use self::kinds::Kind;
#[cfg(feature = "loading")]
pub(crate) use self::pages::find_page;
use crate::error::{Error, Result};
use crate::folder::{self, Folder};
use crate::formats::{self, Description};
use crate::model::*;
use crate::pixels::{self, Decoded};
use crate::{Assets, Grid, limits, names};

/// A catalog in the making.
struct Reader<'a> {
    settings: &'a Assets,
    folder: &'a Folder,
    grids: &'a BTreeMap<&'a Path, &'a Grid>,
    catalog: Catalog,
    /// Files that are part of another: the pages of a sheet, and the rest of a multipack.
    claimed: BTreeSet<PathBuf>,
    /// Animations that no file declared. They are named last, since they give way.
    implied: Vec<(Vec<String>, Entry)>,
    pixels: usize,
}

impl Catalog {
    pub(crate) fn read(settings: &Assets) -> Result<Self> {
        let (folder, warning) = list(settings)?;
        let grids = settings.grids.iter();
        let grids = grids.filter_map(|(file, grid)| Some((folder.find(file)?, grid))).collect();
        let mut left_out = BTreeMap::new();
        loop {
            let (catalog, claimed, implied, pixels) = Default::default();
            let (folder, grids) = (&folder, &grids);
            let mut reader = Reader { settings, folder, grids, catalog, claimed, implied, pixels };
            reader.catalog.warnings.extend(warning.clone());
            let failed = reader.add_all(&left_out)?;
            if failed.is_empty() {
                return Ok(reader.catalog);
            }
            // The pages of those sheets are pictures after all, and pictures are named first.
            left_out.extend(failed);
        }
    }
}

/// The art folder's files, less those that are skipped, and a warning if there is no such folder.
fn list(settings: &Assets) -> Result<(Folder, Option<String>)> {
    let empty = |root| Folder::new(root, Vec::new());
    let Some(root) = &settings.folder else { return Ok((empty(Path::new("")), None)) };
    // Git keeps no empty folder, so a game with only fonts may well have none.
    if !settings.fonts.is_empty() && matches!(root.try_exists(), Ok(false)) {
        let warning = format!(
            "there is no folder {}, so only fonts are baked. Cargo looks for it, and bakes again, \
             on every build: `Assets::default()` has no folder",
            root.display()
        );
        return Ok((empty(root), Some(warning)));
    }
    let mut files = folder::files(root)?;
    files.retain(|file| !settings.skipped.iter().any(|skipped| file.starts_with(skipped)));
    Ok((Folder::new(root, files), None))
}

impl<'a> Reader<'a> {
    /// Adds everything but the optional descriptions that are `left_out`. Returns the others that
    /// failed once they had claimed their pages, in which case the catalog is of no use.
    fn add_all(&mut self, left_out: &BTreeMap<PathBuf, Error>) -> Result<Vec<(PathBuf, Error)>> {
        let (folder, grids) = (self.folder, self.grids);
        let kind_of = |file: &'a PathBuf| match Kind::of(&folder.root.join(file)) {
            Kind::OptionalImage if grids.contains_key(&**file) => (&**file, Kind::Image),
            kind => (&**file, kind),
        };
        let files: Vec<_> = folder.files.iter().map(kind_of).collect();
        let of_kind = |wanted| files.iter().filter(move |(_, kind)| *kind == wanted).map(|f| f.0);
        let unclaimed = |reader: &Self, kind| -> Vec<_> {
            of_kind(kind).filter(|file| !reader.claimed.contains(*file)).collect()
        };

        for file in of_kind(Kind::Description) {
            if !self.claimed.contains(file) {
                let path = folder.root.join(file);
                let added = self.add_description(file, formats::read_file(&path)?);
                added.map_err(|error| error.in_file(&path))?;
            }
        }
        let optional = unclaimed(self, Kind::OptionalDescription).into_iter();
        let optional = self.claim_optional_pages(optional.filter(|f| !left_out.contains_key(*f)));
        let add_images = |reader: &mut Self| reader.add_images(&unclaimed(reader, Kind::Image));
        #[cfg(feature = "maps")]
        let singles = self.add_maps(&unclaimed(self, Kind::Map), add_images)?;
        #[cfg(not(feature = "maps"))]
        let singles = add_images(self)?;
        self.add_fonts(of_kind(Kind::Typeface))?;
        self.name_implied().into_iter().try_for_each(Err)?;

        let mut failed = Vec::new();
        for (file, sheet) in optional {
            let added = self.attempt(file, |reader| reader.add_description(file, sheet));
            failed.extend(added.err().map(|error| (file.to_owned(), error)));
        }
        left_out.iter().for_each(|(file, error)| self.leave_out(file, error.clone()));
        self.add_optional_images(unclaimed(self, Kind::OptionalImage), singles);
        for error in self.name_implied() {
            self.catalog.warnings.push(format!("a flipbook is left out: {error}"));
        }
        #[cfg(feature = "sound")]
        self.add_sounds(of_kind(Kind::Sound))?;
        for &(file, kind) in &files {
            if let (Kind::Unread(advice), false) = (kind, self.claimed.contains(file)) {
                self.leave_out(file, Error::new(advice));
            }
        }
        Ok(failed)
    }

    fn add_description(&mut self, file: &Path, description: Description) -> Result<()> {
        match &description.font {
            Some(font) => self.add_bitmap_font(file, &description, font),
            None => self.add_sheet(file, description),
        }
    }

    /// Names the animations that no file declared, and returns what kept any from a name.
    fn name_implied(&mut self) -> Vec<Error> {
        let implied = std::mem::take(&mut self.implied).into_iter();
        let insert = |(mut name, entry): (Vec<String>, Entry)| {
            if self.catalog.entries.contains_key(&names::rust_path(&name)) {
                give_way(&mut name);
            }
            self.insert(&name, entry).err()
        };
        implied.filter_map(insert).collect()
    }

    fn add_fonts(&mut self, in_folder: impl Iterator<Item = &'a Path>) -> Result<()> {
        let fonts = &self.settings.fonts;
        for (name, font) in fonts {
            let place = format!("font {name:?}");
            let (glyphs, missing) = font.load().map_err(|error| error.at(&place))?;
            if !missing.is_empty() {
                self.catalog.warnings.push(format!("{place}: no typeface has {missing:?}"));
            }
            let entry = Entry { file: None, place: Some(place), asset: Asset::Font(glyphs) };
            self.insert(&names::parts(name), entry)?;
        }
        for file in in_folder {
            if !fonts.iter().flat_map(|(_, font)| font.inputs()).any(|used| used.ends_with(file)) {
                self.leave_out(file, Error::new("choose a size for it with `Assets::font`"));
            }
        }
        Ok(())
    }

    fn warn(&mut self, file: &Path, warning: impl Display) {
        let file = self.folder.root.join(file);
        self.catalog.warnings.push(format!("{}: {warning}", file.display()));
    }

    fn decode(&mut self, file: &Path) -> Result<Decoded> {
        let decoded = pixels::decode_file(&self.folder.root.join(file), self.pixels)?;
        decoded.warnings.iter().for_each(|warning| self.warn(file, warning));
        limits::add_pixels(&mut self.pixels, decoded.bitmap.size(), 1 + decoded.later.len())?;
        Ok(decoded)
    }

    /// Decodes an image that is to be cut up.
    fn decode_still(&mut self, file: &Path) -> Result<Decoded> {
        let decoded = self.decode(file)?;
        if !decoded.later.is_empty() {
            self.warn(file, "it is animated, and only its first frame is cut up");
        }
        Ok(decoded)
    }

    /// Counts pixels that are about to be held: a small file can ask for many large frames.
    fn spend(&mut self, size: [u32; 2]) -> Result<()> {
        limits::add_pixels(&mut self.pixels, size, 1)
    }

    fn add_picture(&mut self, picture: Picture) -> usize {
        self.catalog.pictures.push(picture);
        self.catalog.pictures.len() - 1
    }

    fn entry(&self, file: &Path, place: Option<String>, asset: Asset) -> Entry {
        Entry { file: Some(self.folder.root.join(file)), place, asset }
    }

    fn insert(&mut self, name: &[String], entry: Entry) -> Result<()> {
        self.check_free(name).map_err(|error| entry.blame(error))?;
        self.catalog.entries.insert(names::rust_path(name), entry);
        Ok(())
    }

    fn check_free(&self, name: &[String]) -> Result<()> {
        limits::DEPTH.check(name.len())?;
        let path = names::rust_path(name);
        let owner = match (self.catalog.entries.get(&path), &path[..]) {
            (Some(other), _) => format!("{}: rename one", other.origin()),
            (None, [name]) if self.settings.has_baking(name) => "a baking: rename it".to_owned(),
            _ => return Ok(()),
        };
        Err(Error::new(format!("its name in Rust, `{}`, is also that of {owner}", path.join("::"))))
    }

    /// A file's folders and stem, and the density that it has unless it states its own.
    fn name_of(&self, file: &Path) -> (Vec<String>, f32) {
        let stem = file.file_stem().unwrap_or_default().to_string_lossy();
        let (stem, density) = names::split_density(&stem);
        let folders = file.parent().into_iter().flatten().map(|part| part.to_string_lossy().into());
        (folders.chain([stem.to_owned()]).collect(), density.unwrap_or(self.settings.density))
    }

    /// A looping animation of pictures that have no timing of their own.
    fn flipbook(&self, pictures: Vec<usize>) -> Flipbook {
        let rate = self.settings.frame_rate;
        let millis = vec![1000.0 / f64::from(rate); pictures.len()];
        Flipbook { frames: pictures, millis, rate: Some(rate), ..Flipbook::default() }
    }
}

/// Renames a flipbook whose name is taken: `RUN` becomes `RUN_FRAMES`.
fn give_way(name: &mut [String]) {
    name.last_mut().into_iter().for_each(|last| last.push_str(" frames"));
}
