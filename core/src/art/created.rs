//! The entries of the pool of images: textures that were made at run time, and frames of those.

use super::{FileId, Patch, Texture};
use crate::geometry::{Point, Rect, Size};
use crate::store::Link;

/// An image made at run time.
pub(crate) struct Created {
    pub(crate) texture: Texture,
    /// Stage units for each texel.
    pub(crate) texel_size: f32,
    /// The library's `epoch` when its texels last changed.
    pub(super) changed_in: u32,
    /// Whether a picture is, or has been, bound to it.
    pub(super) is_bound: bool,
    /// Whether it was decoded from a file.
    pub(crate) is_loaded: bool,
}

impl Created {
    pub(super) fn area(&self) -> Rect {
        let Rect { width, height, .. } = self.texture.bounds();
        Rect::new(0.0, 0.0, width * self.texel_size, height * self.texel_size)
    }

    /// All its texels.
    #[inline]
    pub(crate) fn patch(&self) -> Patch<'_> {
        let (texture, texel_size) = (&self.texture, Size::new(self.texel_size, self.texel_size));
        Patch { texture, texels: texture.bounds(), covers: self.area(), texel_size, rotated: false }
    }
}

/// An entry of the pool of images.
pub(crate) enum Held {
    /// So that its memory goes at once.
    Freed,
    Texture(Created),
    Frame(AtlasFrame),
}

impl Held {
    #[inline]
    pub(crate) fn as_ref(&self) -> Option<&Created> {
        if let Self::Texture(created) = self { Some(created) } else { None }
    }

    pub(super) fn as_mut(&mut self) -> Option<&mut Created> {
        if let Self::Texture(created) = self { Some(created) } else { None }
    }
}

/// All lengths are in texels.
pub(crate) struct AtlasFrame {
    pub(super) file: FileId,
    pub(super) number: u32,
    pub(super) page: Link,
    pub(super) texels: [u16; 4],
    pub(super) is_rotated: bool,
    /// Where the upright texels start in the untrimmed picture.
    pub(super) offset: Point,
    pub(super) size: Size,
}

impl AtlasFrame {
    pub(crate) fn new(
        file: FileId,
        number: usize,
        Rect { x, y, width, height }: Rect,
        is_rotated: bool,
        offset: Point,
        size: Size,
    ) -> Self {
        let texels = [x, y, width, height].map(|length| length as u16);
        Self { file, number: number as u32, page: Link::FIRST, texels, is_rotated, offset, size }
    }

    pub(super) fn area(&self, page: &Created) -> Rect {
        let length = |texels: f32| (texels * page.texel_size).clamp(0.0, f32::MAX);
        Rect::new(0.0, 0.0, length(self.size.width), length(self.size.height))
    }

    pub(super) fn patch<'p>(&self, page: &'p Created) -> Patch<'p> {
        let [x, y, width, height] = self.texels.map(f32::from);
        let texels = Rect::new(x, y, width, height).intersection(page.texture.bounds());
        let Size { width, height } = texels.size();
        let (across, down) = if self.is_rotated { (height, width) } else { (width, height) };
        let (unit, corner) = (page.texel_size, self.offset * page.texel_size);
        let covers = Rect::new(corner.x, corner.y, across * unit, down * unit);
        Patch { texels, covers, rotated: self.is_rotated, ..page.patch() }
    }
}
