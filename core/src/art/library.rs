use super::binding::Bindings;
#[cfg(feature = "alloc")]
use super::free_log::FreeLog;
use super::{
    Art, Binding, Created, CreatedRegion, Format, Held, Image, Patch, Picture, Pixels, Source,
    Texture, TextureKey,
};
use crate::error::{BadRequest, Error, Pool, Usage};
use crate::feature::Feature;
use crate::store::{Arena, Entry, Handle, Link, List};

/// Marked by the first image that is made at run time.
pub(crate) static CREATED_IMAGES: Feature = Feature::new();

const MAX_SETS: usize = 4;

/// The pixels that one stage can draw: the bakings it was given and the textures it created.
pub(crate) struct Library<'a> {
    pub(crate) bakings: heapless::Vec<&'static Art, MAX_SETS>,
    pub(crate) textures: Arena<'a, Held>,
    pub(crate) bindings: Bindings<'a>,
    created: u32,
    /// Counts the refreshes that have followed changes to images, from 1.
    epoch: u32,
    #[cfg(feature = "alloc")]
    pub(crate) frees: FreeLog,
}

impl<'a> Library<'a> {
    pub(crate) fn new(
        art: &'static Art,
        textures: List<'a, Entry<Held>>,
        bindings: List<'a, Binding>,
    ) -> Self {
        let textures = Arena::new(textures, Pool::Images);
        Self {
            bakings: heapless::Vec::from_array([art]),
            textures,
            bindings: Bindings::new(bindings),
            created: 0,
            epoch: 1,
            #[cfg(feature = "alloc")]
            frees: FreeLog::default(),
        }
    }

    pub(crate) fn add_art(&mut self, art: &'static Art) -> Result<(), Error> {
        // This tells a backend that there are files to fetch.
        art.files();
        self.bakings.retain(|other| other.set != art.set && other.set != Art::NONE.set);
        self.bakings.push(art).map_err(|_| Error::Full(Pool::Art))
    }

    pub(crate) fn art_usage(&self) -> Usage {
        let used = self.bakings.len();
        Usage { used, peak: used, capacity: Some(MAX_SETS) }
    }

    /// Fails unless there are pixels for `image`.
    pub(crate) fn check(&self, image: &Image) -> Result<(), Error> {
        match image.source {
            Source::Picture(_) if image.area.is_empty() => Ok(()),
            Source::Picture(picture) if self.bound(picture).is_some() => Ok(()),
            Source::Picture(picture) => {
                picture.region(&self.bakings).map(drop).ok_or(Error::MissingArt)
            }
            Source::Created(..) => self.find(image).map(drop),
        }
    }

    pub(crate) fn create(
        &mut self,
        size: (u16, u16),
        density: f32,
        format: Format,
        pixels: Pixels,
    ) -> Result<Image, Error> {
        let texture = Texture::created(size, format, pixels, self.next_serial()?);
        self.insert(texture.ok_or(Error::BadPixels)?, density)
    }

    pub(crate) fn create_rendered(
        &mut self,
        size: (u16, u16),
        density: f32,
    ) -> Result<Image, Error> {
        self.insert(Texture::rendered(size, self.next_serial()?), density)
    }

    pub(super) fn next_serial(&self) -> Result<u32, Error> {
        self.created.checked_add(1).ok_or(Error::Full(Pool::Images))
    }

    pub(super) fn insert(&mut self, texture: Texture, density: f32) -> Result<Image, Error> {
        let created = Created {
            texture,
            texel_size: 1.0 / density,
            changed_in: 0,
            is_bound: false,
            is_loaded: false,
        };
        let area = Some(created.area())
            .filter(|area| density > 0.0 && density.is_finite() && area.is_finite());
        let area = area.ok_or(Error::BadDensity)?;
        CREATED_IMAGES.mark_used();
        let link = self.textures.insert(Held::Texture(created))?;
        self.created += 1;
        if let Some(created) = self.textures[link].as_mut() {
            created.texture.slot = Some(link);
        }
        let Handle { link, generation } = self.textures.handle(link);
        Ok(Image { source: Source::Created(link, generation), area })
    }

    pub(crate) fn bind(&mut self, image: &Image, region: CreatedRegion) -> Result<(), Error> {
        let Source::Picture(picture) = image.source else { return Err(Error::NotBaked) };
        let page = self.find(&region.texels)?;
        if self.frame_area(&region.texels).is_some() {
            return Err(Error::BadRequest(BadRequest::BOUND_TO_FRAME));
        }
        self.bindings.set(picture.baked_as().ok_or(Error::NotBaked)?, region)?;
        self.textures[page].as_mut().into_iter().for_each(|page| page.is_bound = true);
        Ok(())
    }

    /// The texels that the picture has been bound to, if any.
    #[inline(always)]
    pub(crate) fn bound(&self, picture: &Picture) -> Option<Patch<'_>> {
        if self.bindings.is_empty() { None } else { self.look_up_binding(picture) }
    }

    #[cold]
    #[inline(never)]
    fn look_up_binding(&self, picture: &Picture) -> Option<Patch<'_>> {
        let region = self.bindings.get(picture.baked_as()?)?;
        Some(region.patch(self.created(&region.texels)?, picture.size))
    }

    /// Whether any picture may be bound to this created image.
    pub(crate) fn is_bound(&self, page: &Image) -> bool {
        !self.bindings.is_empty() && self.created(page).is_some_and(|page| page.is_bound)
    }

    pub(crate) fn bytes_mut(&mut self, image: &Image) -> Result<&mut [u8], Error> {
        let link = self.find(image)?;
        let created = self.textures[link].as_mut().ok_or(Error::StaleImage)?;
        created.changed_in = self.epoch;
        created.texture.bytes_mut().ok_or(Error::BadPixels)
    }

    /// Notes that a renderer will draw the image's texels anew.
    pub(crate) fn touch(&mut self, image: &Image) {
        if let Some(created) = self.find(image).ok().and_then(|link| self.textures[link].as_mut()) {
            created.changed_in = self.epoch;
            created.texture.touch();
        }
    }

    /// Whether `image` has been freed, or updated since changes were last forgotten.
    pub(crate) fn has_changed(&self, image: &Image) -> bool {
        image.source.handle().is_some()
            && self.frame_area(image).is_none()
            && self.created(image).is_none_or(|created| created.changed_in == self.epoch)
    }

    pub(crate) fn forget_changes(&mut self) {
        self.epoch = self.epoch.wrapping_add(1);
    }

    pub(crate) fn free(&mut self, image: &Image) -> Result<(), Error> {
        let link = self.find(image)?;
        if self.is_bound(image) {
            self.bindings.remove(image);
        }
        self.release(link);
        Ok(())
    }

    pub(super) fn release(&mut self, link: Link) {
        self.textures[link] = Held::Freed;
        self.textures.remove(link);
        #[cfg(feature = "alloc")]
        {
            // A stage with fixed storage never allocates, so it logs nothing.
            let Usage { peak, capacity, .. } = self.textures.usage();
            self.frees.push(link.index(), if capacity.is_none() { peak } else { 0 });
        }
    }

    /// The whole of what `image` is a part of.
    pub(crate) fn uncropped(&self, image: &Image) -> Result<Image, Error> {
        if let Source::Picture(picture) = image.source {
            return Ok(Image::new(picture));
        }
        let area = self.created(image).map(Created::area).or_else(|| self.frame_area(image));
        Ok(Image { area: area.ok_or(Error::StaleImage)?, ..*image })
    }

    /// What is behind `image`, if it was made at run time and has not been freed.
    #[inline]
    pub(crate) fn created(&self, image: &Image) -> Option<&Created> {
        self.textures[self.find(image).ok()?].as_ref()
    }

    pub(crate) fn has(&self, key: TextureKey) -> bool {
        key.slot().is_none_or(|slot| {
            self.textures.is_in_use(slot)
                && self.textures[slot].as_ref().is_some_and(|it| it.texture.key() == key)
        })
    }

    #[inline]
    pub(super) fn find(&self, image: &Image) -> Result<Link, Error> {
        let handle = image.source.handle().filter(|_| CREATED_IMAGES.is_used());
        handle.and_then(|handle| self.textures.find(handle)).ok_or(Error::StaleImage)
    }
}
