//! Images from loaded files. Each frame of an atlas has an entry among the created images, so that
//! an [`Image`] can name it and be no larger.

use super::{AtlasFrame, Created, FileId, Held, Image, Library, Patch, Source, Texture};
use crate::error::Error;
use crate::feature::Feature;
use crate::geometry::Rect;
use crate::store::{Handle, Link};

static LOADED_IMAGES: Feature = Feature::new();

impl Library<'_> {
    /// Whether the stage's storage is on the heap.
    pub(crate) fn grows(&self) -> bool {
        self.textures.usage().capacity.is_none()
    }

    pub(crate) fn add_loaded(&mut self, texture: Texture, density: f32) -> Result<Image, Error> {
        LOADED_IMAGES.mark_used();
        let image = self.insert(texture.numbered(self.next_serial()?), density)?;
        let link = self.find(&image)?;
        self.textures[link].as_mut().into_iter().for_each(|created| created.is_loaded = true);
        Ok(image)
    }

    pub(crate) fn add_frame(&mut self, page: &Image, frame: AtlasFrame) -> Result<(), Error> {
        let frame = AtlasFrame { page: self.find(page)?, ..frame };
        self.textures.insert(Held::Frame(frame)).map(drop)
    }

    /// Whether it belongs to a file, and so is not the game's to change or free.
    #[inline(always)]
    pub(crate) fn is_loaded(&self, image: &Image) -> bool {
        LOADED_IMAGES.is_used()
            && (self.frame(image).is_some() || self.created(image).is_some_and(|it| it.is_loaded))
    }

    pub(crate) fn find_frame(&self, file: FileId, number: usize) -> Option<Image> {
        self.textures.links().find_map(|link| {
            let (frame, page) = self.frame_at(link)?;
            let Handle { link, generation } = self.textures.handle(link);
            (frame.file == file && frame.number as usize == number).then(|| Image {
                source: Source::Created(link, generation),
                area: frame.area(page),
            })
        })
    }

    /// Stage units for each texel of a frame.
    pub(crate) fn frame_texel_size(&self, image: &Image) -> f32 {
        self.frame(image).map_or(1.0, |(_, page)| page.texel_size)
    }

    /// The whole of the frame that `image` is a part of.
    #[inline(always)]
    pub(super) fn frame_area(&self, image: &Image) -> Option<Rect> {
        self.frame(image).map(|(frame, page)| frame.area(page))
    }

    #[inline(always)]
    pub(crate) fn frame_patch(&self, image: &Image) -> Option<Patch<'_>> {
        if LOADED_IMAGES.is_used() { self.look_up_frame_patch(image) } else { None }
    }

    #[inline(never)]
    fn look_up_frame_patch(&self, image: &Image) -> Option<Patch<'_>> {
        self.frame(image).map(|(frame, page)| frame.patch(page))
    }

    /// Frees an atlas's frames and pages.
    pub(crate) fn free_atlas(&mut self, file: FileId) {
        for link in (0..self.textures.usage().peak).filter_map(Link::new) {
            let Held::Frame(AtlasFrame { file: owner, page, .. }) = self.textures[link] else {
                continue;
            };
            if owner == file {
                self.release(link);
                if self.textures.is_in_use(page) {
                    self.release(page);
                }
            }
        }
    }

    #[inline(always)]
    fn frame(&self, image: &Image) -> Option<(&AtlasFrame, &Created)> {
        if LOADED_IMAGES.is_used() { self.frame_at(self.find(image).ok()?) } else { None }
    }

    fn frame_at(&self, link: Link) -> Option<(&AtlasFrame, &Created)> {
        let Held::Frame(frame) = &self.textures[link] else { return None };
        Some((frame, self.textures[frame.page].as_ref()?))
    }
}
