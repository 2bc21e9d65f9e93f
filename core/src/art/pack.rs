//! Reads packs: textures and regions that join a baking at run time. `stagelet-assets` writes them,
//! with the low byte of each number first.
//!
//! | part | fields |
//! |---|---|
//! | head | the set and the number of textures, as `u32`s |
//! | each texture | width and height as `u16`s; a byte of flags; a length as a `u32`, and the bytes |
//! | each region, to the end | its picture and its texture as `u32`s; its texels as four `u16`s; what they cover as four `f32`s; a byte that is 1 if the picture's region so far becomes its smaller copy |

use alloc::boxed::Box;
use alloc::vec::Vec;

use super::{Art, Format, Region, Texture};

/// Without this flag, a texture is [`Format::Rgba8`].
const PNG: u8 = 1;
const OPAQUE: u8 = 2;

impl Art {
    /// This baking with the pixels of a pack that `stagelet-assets` wrote, for
    /// [`Stage::add_art`](crate::Stage::add_art). It is never freed.
    ///
    /// Returns `None` if the pack is damaged, or is for another set.
    #[doc(hidden)]
    pub fn with_pack(&self, pack: &'static [u8]) -> Option<&'static Self> {
        let mut pack = Reader(pack);
        if pack.word()? != self.set {
            return None;
        }
        let mut textures = Vec::new();
        for _ in 0..pack.word()? {
            textures.push(pack.texture()?);
        }
        let textures: &[Texture] = textures.leak();
        let mut regions: Vec<_> = self.regions.iter().map(|it| Region { ..*it }).collect();
        while !pack.0.is_empty() {
            let place = regions.get_mut(pack.word()? as usize)?;
            let old = core::mem::replace(place, pack.region(textures)?);
            if pack.take()? == [1] {
                place.smaller = Some(Box::leak(Box::new(old)));
            }
        }
        Some(Box::leak(Box::new(Self { regions: regions.leak(), ..*self })))
    }
}

struct Reader(&'static [u8]);

impl Reader {
    fn take<const N: usize>(&mut self) -> Option<[u8; N]> {
        self.0.split_off(..N)?.try_into().ok()
    }

    fn short(&mut self) -> Option<u16> {
        self.take().map(u16::from_le_bytes)
    }

    fn word(&mut self) -> Option<u32> {
        self.take().map(u32::from_le_bytes)
    }

    fn number(&mut self) -> Option<f32> {
        self.word().map(f32::from_bits).filter(|number| number.is_finite())
    }

    fn texture(&mut self) -> Option<Texture> {
        let (width, height, [flags], length) =
            (self.short()?, self.short()?, self.take()?, self.word()?);
        let format = if flags & PNG == 0 { Format::Rgba8 } else { Format::Png };
        let texture = Texture::new(width, height, format, self.0.split_off(..length as usize)?);
        Some(if flags & OPAQUE == 0 { texture } else { texture.opaque() })
    }

    fn region(&mut self, textures: &'static [Texture]) -> Option<Region> {
        let texture = textures.get(self.word()? as usize)?;
        let region =
            Region::new(texture, self.short()?, self.short()?, self.short()?, self.short()?);
        Some(region.covering(self.number()?, self.number()?, self.number()?, self.number()?))
    }
}
