//! Bitmaps that are ready to draw. A canvas can neither tint an image nor keep its filter from
//! reading the neighbours in an atlas, so each crop and tint of a texture has its own.

use stagelet::art::{Format, Texture};
use stagelet::backend::{Figure, TextureMap};
use stagelet::{PixelRect, Stage};
use web_sys::ImageBitmap;

use super::bitmap::{BitmapMaker, CachedBitmap, texels_of};
use super::figures::{FigureBitmaps, FigureCache};
use super::scratch::{Crop, ScratchCanvas};
use crate::host::Host;

/// Once bitmaps of this many pixels have been made, those that are not on screen are evicted.
const PIXELS_BETWEEN_EVICTIONS: u32 = 16 << 20;
/// The key of a whole texture's bitmap, which crops are taken from. No crop has it.
const WHOLE: Key = 0;

type Key = u128;

pub(super) struct BitmapCache {
    host: Host,
    maker: BitmapMaker,
    textures: TextureMap<TextureBitmaps>,
    /// The first figure makes the trait object, so a game with none links no hash table.
    figures: Option<Box<dyn FigureCache>>,
}

#[derive(Default)]
struct TextureBitmaps {
    version: u32,
    /// Sorted by [`Crop::key`].
    bitmaps: Vec<(Key, CachedBitmap)>,
}

impl BitmapCache {
    pub(super) fn new(host: Host) -> Option<Self> {
        let maker =
            BitmapMaker { scratch: ScratchCanvas::new()?, frame: 0, pixels_since_eviction: 0 };
        Some(Self { host, maker, textures: TextureMap::new(), figures: None })
    }

    #[inline]
    pub(super) fn crop(&mut self, texture: &Texture, crop: Crop) -> Option<&ImageBitmap> {
        let cached = self.textures.entry(texture.key()).get_or_insert_default();
        if std::mem::replace(&mut cached.version, texture.version()) != texture.version() {
            cached.bitmaps.clear();
        }
        cached.get_or_make(crop.key(), &mut self.maker, &|cached, maker| {
            let whole = if texture.format() == Format::Png {
                self.host.bitmap(texture.bytes())
            } else {
                cached.get_or_make(WHOLE, maker, &|_, maker| maker.whole(texture)).cloned()
            };
            maker.cache(whole.and_then(|whole| maker.scratch.crop(&whole, crop)), crop.pixels())
        })
    }

    pub(super) fn scratch(&self) -> &ScratchCanvas {
        &self.maker.scratch
    }

    pub(super) fn host(&self) -> &Host {
        &self.host
    }

    /// Whether this version of a rendered texture has its bitmap, which then outlasts this frame.
    pub(super) fn keep_rendered(&mut self, texture: &Texture) -> bool {
        let cached = self.textures.entry(texture.key()).as_mut();
        let cached = cached.filter(|cached| cached.version == texture.version());
        let first = cached.and_then(|cached| cached.bitmaps.first_mut());
        first.is_some_and(|(key, whole)| *key == WHOLE && whole.get(&self.maker).is_some())
    }

    /// Copies `image` as the bitmap of a rendered texture.
    pub(super) fn set_rendered(&mut self, texture: &Texture, image: &ImageBitmap) {
        let area = texels_of(texture);
        let whole = self.maker.cache(self.maker.scratch.snapshot(image, area), area.area());
        *self.textures.entry(texture.key()) =
            Some(TextureBitmaps { version: texture.version(), bitmaps: vec![(WHOLE, whole)] });
    }

    /// The pixels of `area` that `figure` covers.
    pub(super) fn figure(
        &mut self,
        figure: &Figure<'_>,
        area: PixelRect,
        tint: [u8; 3],
    ) -> Option<&ImageBitmap> {
        let figures = self.figures.get_or_insert_with(|| Box::new(FigureBitmaps::default()));
        figures.bitmap(figure, area, tint, &mut self.maker)
    }

    /// Frees the bitmaps of freed images.
    pub(super) fn begin_frame(&mut self, stage: &Stage<'_>) {
        self.textures.remove_freed(stage, drop);
        self.maker.frame = self.maker.frame.wrapping_add(1);
    }

    pub(super) fn is_eviction_due(&self) -> bool {
        self.maker.pixels_since_eviction > PIXELS_BETWEEN_EVICTIONS
    }

    /// Evicts what this frame has not drawn, so it should have drawn the whole stage.
    pub(super) fn evict_unused(&mut self) {
        let maker = &mut self.maker;
        maker.pixels_since_eviction = 0;
        for texture in self.textures.values_mut() {
            texture.bitmaps.retain(|(_, bitmap)| bitmap.is_in_use(maker));
        }
        if let Some(figures) = &mut self.figures {
            figures.evict_unused(maker);
        }
    }

    pub(super) fn clear(&mut self) {
        // No bitmap has been used in a new frame.
        self.maker.frame = self.maker.frame.wrapping_add(1);
        self.evict_unused();
    }
}

impl TextureBitmaps {
    fn get_or_make(
        &mut self,
        key: Key,
        maker: &mut BitmapMaker,
        make: &dyn Fn(&mut Self, &mut BitmapMaker) -> CachedBitmap,
    ) -> Option<&ImageBitmap> {
        // Making a crop may insert the whole texture's bitmap, so a second round finds its place.
        let mut made = None;
        loop {
            let index = self.bitmaps.partition_point(|(other, _)| *other < key);
            if let Some(bitmap) = made.take() {
                self.bitmaps.insert(index, (key, bitmap));
            }
            if self.bitmaps.get(index).is_some_and(|(other, _)| *other == key) {
                return self.bitmaps[index].1.get(maker);
            }
            made = Some(make(self, maker));
        }
    }
}
