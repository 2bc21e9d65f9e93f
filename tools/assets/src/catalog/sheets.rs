//! Sheets and clips: their frames are cut out, turned upright, and named in a module.

use std::collections::BTreeSet;
use std::path::Path;

use super::{Asset, Flipbook, Picture, Reader};
use crate::area::Area;
use crate::error::{Error, Result};
use crate::formats::{self, Animation, Description, Frame, Page};
use crate::names;
use crate::pixels::Bitmap;

/// The frames of a sheet, from all of its files.
#[derive(Default)]
struct Cut {
    /// Frames and animations only.
    whole: Description,
    /// For each frame, its picture.
    pictures: Vec<usize>,
}

impl Reader<'_> {
    pub(super) fn add_sheet(&mut self, file: &Path, sheet: Description) -> Result<()> {
        let (mut module, _) = self.name_of(file);
        let mut pack = Vec::new();
        // The files of a multipack name each other, so only the first one's list is followed.
        for name in &sheet.related {
            let missing = || Error::new(format!("{name:?} is missing")).at("related_multi_packs");
            let related = self.folder.resolve(file, name).ok_or_else(missing)?;
            if related != file && self.claimed.insert(related.to_owned()) {
                pack.push((related, formats::read_file(&self.folder.root.join(related))?));
            }
        }
        if let Some(stem) = module.last_mut().filter(|_| !pack.is_empty())
            && let Some((unnumbered, _)) = names::split_number(stem).filter(|(s, _)| !s.is_empty())
        {
            *stem = unnumbered.to_owned();
        }
        self.claimed.insert(file.to_owned());
        pack.insert(0, (file, sheet));

        let mut cut = Cut::default();
        for (file, sheet) in pack {
            let added = self.add_frames(file, sheet, &module, &mut cut);
            added.map_err(|error| error.in_file(&self.folder.root.join(file)))?;
        }
        self.add_animations(file, &module, cut)
    }

    fn add_frames(
        &mut self,
        file: &Path,
        sheet: Description,
        module: &[String],
        cut: &mut Cut,
    ) -> Result<()> {
        sheet.warnings.iter().for_each(|warning| self.warn(file, warning));
        let pages = self.pages(file, &sheet)?;
        self.spend_on_frames(&sheet)?;
        let (_, density) = self.name_of(file);
        let density = |frame: &Frame| sheet.pages[frame.page].scale.unwrap_or(density);
        let first = cut.pictures.len();
        for frame in &sheet.frames {
            let bitmap = upright(&pages[frame.page], &sheet.pages[frame.page], frame);
            let picture = match frame.in_clip {
                true => Picture::in_clip(bitmap, frame.offset, density(frame)),
                false => {
                    Picture::new(bitmap, frame.offset, frame.size, density(frame), frame.marks)
                }
            };
            let picture = self.add_picture(picture);
            cut.pictures.push(picture);
            if !frame.in_clip {
                let mut given = BTreeSet::new();
                for name in [&frame.name].into_iter().chain(&frame.aliases) {
                    let name = [module, &names::parts(name)].concat();
                    // An alias may be just the name without its extension.
                    if given.insert(names::rust_path(&name)) {
                        let entry = self.entry(file, Some(frame.place()), Asset::Image(picture));
                        self.insert(&name, entry)?;
                    }
                }
            }
        }
        for slice in &sheet.slices {
            let size = slice.area.size();
            let frame = &self.catalog.pictures[cut.pictures[first + slice.frame]];
            let origin = [0, 1].map(|axis| slice.area.origin()[axis] - frame.offset[axis]);
            let bitmap = frame.bitmap.cut(Area::new(origin, size));
            let picture = Picture::new(bitmap, [0, 0], size, frame.density, slice.marks);
            let asset = Asset::Image(self.add_picture(picture));
            let name = [module, &names::parts(&slice.name)].concat();
            self.insert(&name, self.entry(file, Some(slice.place()), asset))?;
        }

        let renumbered = |mut animation: Animation| {
            animation.frames.iter_mut().for_each(|frame| *frame += first);
            animation
        };
        cut.whole.frames.extend(sheet.frames);
        cut.whole.animations.extend(sheet.animations.into_iter().map(renumbered));
        cut.whole.spanning.extend(sheet.spanning);
        cut.whole.timeline = cut.whole.timeline.take().or(sheet.timeline.map(renumbered));
        Ok(())
    }

    /// Counts all that will be cut out before any of it is.
    fn spend_on_frames(&mut self, sheet: &Description) -> Result<()> {
        for frame in &sheet.frames {
            let filled_out = frame.marks.centre.map(|_| frame.size);
            for size in filled_out.into_iter().chain([frame.area.size()]) {
                self.spend(size).map_err(|error| error.at(frame.place()))?;
            }
        }
        let mut slices = sheet.slices.iter();
        slices.try_for_each(|slice| self.spend(slice.area.size()).map_err(|e| e.at(slice.place())))
    }

    fn add_animations(&mut self, file: &Path, module: &[String], cut: Cut) -> Result<()> {
        let Cut { mut whole, pictures } = cut;
        let sequences = whole.sequences();
        if !whole.spanning.is_empty() {
            let indices = formats::index_by_name(&whole.frames)?;
            for (name, frames) in &whole.spanning {
                let place = |error: Error| error.at(format!("animation {name:?}"));
                let animation = formats::animation(name, frames, &indices).map_err(place)?;
                // Some exporters repeat the pack's animations in each of its files.
                if !whole.animations.iter().any(|a| a.name == *name && a.frames == animation.frames)
                {
                    whole.animations.push(animation);
                }
            }
        }
        let entry = |reader: &Self, place: String, animation: Animation| {
            let timed = reader.flipbook(animation.frames.iter().map(|&f| pictures[f]).collect());
            let flipbook = match animation.millis.is_empty() {
                true => timed,
                false => Flipbook { frames: timed.frames, ..animation },
            };
            reader.entry(file, Some(place), Asset::Flipbook(flipbook))
        };

        for animation in whole.animations {
            let (mut name, place) = (module.to_vec(), format!("animation {:?}", animation.name));
            name.extend(
                animation.clip.iter().chain([&animation.name]).flat_map(|n| names::parts(n)),
            );
            // A file keeps its frames and its animations apart, so one of each may share a name.
            let taken = self.catalog.entries.get(&names::rust_path(&name));
            if taken.is_some_and(|other| matches!(other.asset, Asset::Image(_))) {
                super::give_way(&mut name);
            }
            self.insert(&name, entry(self, place, animation))?;
        }
        if let Some(timeline) = whole.timeline {
            self.implied.push((module.to_vec(), entry(self, "the timeline".to_owned(), timeline)));
        }
        for (name, frames) in sequences {
            let place = format!("the numbered frames from {:?}", whole.frames[frames[0]].name);
            let entry = entry(self, place, Animation { frames, ..Animation::default() });
            self.implied.push(([module, &name].concat(), entry));
        }
        Ok(())
    }
}

fn upright(bitmap: &Bitmap, page: &Page, frame: &Frame) -> Bitmap {
    let stored = bitmap.cut(frame.area);
    let stored = if page.premultiplied { stored.within_opacity() } else { stored.premultiplied() };
    (0..frame.turns).fold(stored, |bitmap, _| bitmap.turned_back())
}
