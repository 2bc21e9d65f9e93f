//! Files that are baked if they can be, and otherwise left out with a warning.

use std::path::Path;

use super::Reader;
use crate::error::{Error, Result};
use crate::formats::{self, Description};
use crate::limits;

impl<'a> Reader<'a> {
    /// Reads descriptions, and keeps their pages from being taken for pictures.
    pub(super) fn claim_optional_pages(
        &mut self,
        files: impl Iterator<Item = &'a Path>,
    ) -> Vec<(&'a Path, Description)> {
        let mut read = Vec::new();
        for file in files {
            let found = formats::read_file(&self.folder.root.join(file))
                .and_then(|sheet| Ok((self.find_pages(file, &sheet)?, sheet)));
            match found {
                Ok((pages, sheet)) => {
                    // A page that the game cuts into a grid is wanted whole as well.
                    let pages = pages.iter().filter(|page| !self.grids.contains_key(page.file));
                    self.claimed.extend(pages.map(|page| page.file.to_owned()));
                    read.push((file, sheet));
                }
                Err(error) => self.leave_out(file, error),
            }
        }
        read
    }

    /// Runs `add`, and takes back all that it added if it fails.
    pub(super) fn attempt<T>(
        &mut self,
        file: &Path,
        add: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Result<T> {
        let catalog = &self.catalog;
        let (pictures, warnings) = (catalog.pictures.len(), catalog.warnings.len());
        let (implied, pixels) = (self.implied.len(), self.pixels);
        let result = add(self).and_then(|added| self.check_panels(pictures).map(|()| added));
        if result.is_err() {
            let path = self.folder.root.join(file);
            self.catalog.entries.retain(|_, entry| entry.file.as_ref() != Some(&path));
            self.catalog.pictures.truncate(pictures);
            self.catalog.warnings.truncate(warnings);
            self.implied.truncate(implied);
            self.pixels = pixels;
        }
        result
    }

    /// Refuses pictures that a panel would enlarge past the limit, while they can be left out.
    fn check_panels(&self, first: usize) -> Result<()> {
        for density in self.settings.panel_densities() {
            for picture in &self.catalog.pictures[first..] {
                let [width, height] = picture.size_at(density);
                limits::check_image(width, height)?;
            }
        }
        Ok(())
    }

    pub(super) fn leave_out(&mut self, file: &Path, error: Error) {
        let path = self.folder.root.join(file);
        let cause = error.apart_from(&path);
        self.catalog.warnings.push(format!("{} is left out: {cause}", path.display()));
    }
}
