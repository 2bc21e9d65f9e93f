use super::{ArtFiles, Patch, Samples, Texture};
use crate::fnv::Fnv;
use crate::geometry::{Insets, Point, Rect, Size};

/// What an [`Image`](super::Image) is in every baking: its size, pivot and borders.
#[derive(Debug)]
pub struct Picture {
    pub(crate) size: Size,
    pub(crate) pivot: Point,
    pub(crate) borders: Insets,
    pixels: PixelSource,
}

#[derive(Debug)]
enum PixelSource {
    Baked { set: u32, index: u32 },
    Here(&'static Region),
}

impl Picture {
    /// A picture whose pixels are region number `index` of whichever [`Art`] of `set` is in use.
    pub const fn baked(width: f32, height: f32, set: u32, index: u32) -> Self {
        Self::new(width, height, PixelSource::Baked { set, index })
    }

    /// A picture with the same pixels on every platform, which needs no [`Art`].
    pub const fn with_pixels(width: f32, height: f32, region: &'static Region) -> Self {
        Self::new(width, height, PixelSource::Here(region))
    }

    const fn new(width: f32, height: f32, pixels: PixelSource) -> Self {
        let size = Size::new(width, height);
        let size = if size.is_finite() && !size.is_empty() { size } else { Size::ZERO };
        Self { size, pivot: Point::ZERO, borders: Insets::ZERO, pixels }
    }

    /// Sets the point that sits at a sprite's origin, in logical units from the top left corner.
    #[must_use]
    pub const fn pivot(mut self, x: f32, y: f32) -> Self {
        if Point::new(x, y).is_finite() {
            self.pivot = Point::new(x, y);
        }
        self
    }

    /// Sets the nine-slice borders, in logical units.
    #[must_use]
    pub const fn borders(mut self, borders: Insets) -> Self {
        self.borders = borders;
        self
    }

    /// Hashes what tells it from others on every platform, which its address does not.
    pub(crate) fn hash(&self, hash: &mut Fnv) {
        match self.pixels {
            PixelSource::Baked { set, index } => hash.words(&[set, index]),
            PixelSource::Here(Region { patch, .. }) => {
                hash.rect(patch.texels);
                hash.bytes(patch.texture.bytes());
            }
        }
    }

    /// Its set and its index, unless it has pixels of its own.
    pub(super) const fn baked_as(&self) -> Option<(u32, u32)> {
        if let PixelSource::Baked { set, index } = self.pixels { Some((set, index)) } else { None }
    }

    #[inline]
    pub(crate) fn region(&self, bakings: &[&'static Art]) -> Option<&'static Region> {
        match self.pixels {
            PixelSource::Here(region) => Some(region),
            PixelSource::Baked { set, index } => {
                bakings.iter().find(|art| art.set == set)?.regions.get(index as usize)
            }
        }
    }
}

/// Where a picture's pixels are in one baking.
#[derive(Debug)]
pub struct Region {
    pub(crate) patch: Patch<'static>,
    pub(crate) smaller: Option<&'static Region>,
}

impl Region {
    /// The `width` × `height` texels at (`x`, `y`) of `texture`, one logical unit each. Texels
    /// outside the texture are left out.
    pub const fn new(texture: &'static Texture, x: u16, y: u16, width: u16, height: u16) -> Self {
        let mut patch =
            Patch::new(texture, Rect::new(x as f32, y as f32, width as f32, height as f32));
        (patch.covers.x, patch.covers.y) = (0.0, 0.0);
        Self { patch, smaller: None }
    }

    /// Says that the texels are stored a quarter turn clockwise: the picture's top left is the
    /// region's top right. Call it before [`covering`](Self::covering).
    #[must_use]
    pub const fn rotated(mut self) -> Self {
        self.patch.rotated = true;
        self.patch.covers = Rect::new(0.0, 0.0, self.patch.texels.height, self.patch.texels.width);
        self
    }

    /// Sets the part of the logical picture that the texels cover, which gives both the trim and
    /// the density. It may overhang the picture by part of a texel, which then shows.
    #[must_use]
    pub const fn covering(mut self, x: f32, y: f32, width: f32, height: f32) -> Self {
        let Size { width: across, height: down } = self.patch.texels.size();
        let (across, down) = if self.patch.rotated { (down, across) } else { (across, down) };
        self.patch.covers = Rect::new(x, y, width, height);
        self.patch.texel_size = Size::new(width / across, height / down);
        self
    }

    /// Names the same picture at a lower density. It is drawn instead whenever it has a texel for
    /// each pixel, so that shrunken art does not shimmer.
    #[must_use]
    pub const fn smaller(mut self, region: &'static Region) -> Self {
        self.smaller = Some(region);
        self
    }
}

/// One baking of a set of pictures. An entry point gives it to the stage.
#[derive(Debug)]
pub struct Art {
    pub(crate) set: u32,
    pub(super) regions: &'static [Region],
    pub(super) sounds: &'static [Samples],
    #[cfg(feature = "alloc")]
    pub(super) files: Option<&'static ArtFiles>,
    #[cfg(debug_assertions)]
    pub(super) recipe: Option<&'static str>,
}

impl Art {
    /// For a game that has no baked pictures.
    pub const NONE: &'static Self = &Self::new(0, &[]);

    /// The pixels of the pictures that name `set`, in the order of their indices.
    pub const fn new(set: u32, regions: &'static [Region]) -> Self {
        Self {
            set,
            regions,
            sounds: &[],
            #[cfg(feature = "alloc")]
            files: None,
            #[cfg(debug_assertions)]
            recipe: None,
        }
    }

    /// Says that its regions only hold places, for pixels that are in `files`.
    #[must_use]
    #[cfg_attr(not(feature = "alloc"), expect(unused_variables, reason = "packs need a heap"))]
    #[doc(hidden)]
    pub const fn with_files(self, files: &'static ArtFiles) -> Self {
        Self {
            #[cfg(feature = "alloc")]
            files: Some(files),
            ..self
        }
    }

    /// Where its pixels are, unless they are in the program.
    #[inline]
    #[doc(hidden)]
    pub fn files(&self) -> Option<&'static ArtFiles> {
        #[cfg(feature = "alloc")]
        return self.files.inspect(|files| (files.mark_used)());
        #[cfg(not(feature = "alloc"))]
        None
    }

    /// Names the file in which `stagelet-assets` has noted how it was baked, so that a window can
    /// show pictures as they are saved. Only a build with debug assertions keeps it.
    #[must_use]
    #[cfg_attr(not(debug_assertions), expect(unused_variables))]
    #[doc(hidden)]
    pub const fn with_recipe(self, path: &'static str) -> Self {
        Self {
            #[cfg(debug_assertions)]
            recipe: Some(path),
            ..self
        }
    }

    /// The path that [`with_recipe`](Self::with_recipe) kept.
    #[doc(hidden)]
    pub const fn recipe(&self) -> Option<&'static str> {
        #[cfg(debug_assertions)]
        return self.recipe;
        #[cfg(not(debug_assertions))]
        None
    }

    /// Adds the samples of the [sounds](super::Sound) that name its set, in the order of their indices.
    #[must_use]
    pub const fn with_sounds(self, sounds: &'static [Samples]) -> Self {
        Self { sounds, ..self }
    }

    /// The samples of its sounds, for a backend that decodes ahead of time.
    pub const fn sounds(&self) -> &'static [Samples] {
        self.sounds
    }

    /// The texture behind each region, with repeats, for a backend that decodes ahead of time.
    pub fn textures(&self) -> impl Iterator<Item = &'static Texture> + use<> {
        let densities = |region| core::iter::successors(Some(region), |at: &&Region| at.smaller);
        self.regions.iter().flat_map(densities).map(|region| region.patch.texture)
    }
}
