//! Images that no description names: single pictures, numbered runs and grids.

use std::path::Path;

use super::{Asset, Flipbook, Picture, Reader};
use crate::error::{Error, Result};
use crate::formats::{Marks, Play};
use crate::pixels::{Bitmap, Decoded, Vector};
use crate::{Grid, folder, names};

/// An image that is one picture, and so may be part of a numbered run.
pub(super) struct Single<'a> {
    name: Vec<String>,
    file: &'a Path,
    picture: usize,
}

impl<'a> Reader<'a> {
    /// Adds images that must be read, and checks that every grid is among them.
    pub(super) fn add_images(&mut self, files: &[&'a Path]) -> Result<Vec<Single<'a>>> {
        for (name, _) in &self.settings.grids {
            if self.folder.find(name).is_none_or(|file| !files.contains(&file)) {
                let cause = "there is no such image in the folder, or it is the page of a sheet";
                return Err(Error::new(cause).in_file(&self.folder.root.join(name)));
            }
        }
        let mut singles = Vec::new();
        for &file in files {
            let added = match self.grids.get(file) {
                Some(grid) => self.add_grid(file, grid),
                None => self.add_single(file).map(|single| singles.push(single)),
            };
            added.map_err(|error| error.in_file(&self.folder.root.join(file)))?;
        }
        self.add_runs(&singles, 0);
        Ok(singles)
    }

    /// Adds images that may be left out, given the `singles` that there are so far.
    pub(super) fn add_optional_images(
        &mut self,
        mut files: Vec<&'a Path>,
        mut singles: Vec<Single<'a>>,
    ) {
        // Of two with one name, a WebP is the likeliest to be the export.
        files.sort_by_key(|file| folder::extension(file) != "webp");
        let first = singles.len();
        for file in files {
            let added = (self.check_free(&self.name_of(file).0))
                .and_then(|()| self.attempt(file, |reader| reader.add_single(file)));
            match added {
                Ok(single) => singles.push(single),
                Err(error) => self.leave_out(file, error),
            }
        }
        self.add_runs(&singles, first);
    }

    fn add_single(&mut self, file: &'a Path) -> Result<Single<'a>> {
        let Decoded { bitmap, later, millis, times, vector, .. } = self.decode(file)?;
        let (name, density) = self.name_of(file);
        let picture = self.add_whole(bitmap.premultiplied(), vector, density);
        self.insert(&name, self.entry(file, None, Asset::Image(picture)))?;
        if !later.is_empty() {
            let add = |bitmap: Bitmap| self.add_whole(bitmap.premultiplied(), None, density);
            let frames = [picture].into_iter().chain(later.into_iter().map(add)).collect();
            let play = Play { times, ..Play::default() };
            let flipbook = Flipbook { frames, millis, play, ..Flipbook::default() };
            let place = Some("the animation".to_owned());
            self.implied.push((name.clone(), self.entry(file, place, Asset::Flipbook(flipbook))));
        }
        Ok(Single { name, file, picture })
    }

    /// Adds a flipbook for each numbered run that has one of the singles from `first` on.
    fn add_runs(&mut self, singles: &[Single<'_>], first: usize) {
        for (mut name, members) in names::sequences(singles.iter().map(|single| &single.name[..])) {
            if members.iter().all(|&member| member < first) {
                continue;
            }
            if name.is_empty() {
                name.push("frames".to_owned());
            }
            let flipbook = self.flipbook(members.iter().map(|&m| singles[m].picture).collect());
            let place = Some("the numbered images from the one".to_owned());
            let entry = self.entry(singles[members[0]].file, place, Asset::Flipbook(flipbook));
            self.implied.push((name, entry));
        }
    }

    fn add_grid(&mut self, file: &Path, grid: &Grid) -> Result<()> {
        let Decoded { bitmap, vector, .. } = self.decode_still(file)?;
        let (sheet, (name, density)) = (bitmap.premultiplied(), self.name_of(file));
        let mut pictures = Vec::new();
        for cell in grid.cells(sheet.size())? {
            let vector = vector.as_ref().map(|vector| vector.part_from(cell.origin()));
            pictures.push(self.add_whole(sheet.cut(cell), vector, density));
        }
        self.insert(&name, self.entry(file, None, Asset::Grid(pictures.clone())))?;
        let entry = self.entry(file, None, Asset::Flipbook(self.flipbook(pictures)));
        self.implied.push((name, entry));
        Ok(())
    }

    fn add_whole(&mut self, bitmap: Bitmap, vector: Option<Vector>, density: f32) -> usize {
        let size = bitmap.size();
        let picture = Picture::new(bitmap, [0, 0], size, density, Marks::default());
        self.add_picture(Picture { vector, ..picture })
    }
}
