//! A file as a backend hands it over.

use crate::art::{Format, Pixels, Sound, Texture};

/// What a backend has made of a file, for its [reply](crate::Reply::Loaded).
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Contents<'a> {
    /// The file as it is.
    Bytes(Bytes<'a>),
    /// A picture.
    Image(Page<'a>),
    /// The pages of an atlas, and the index of its frames that `stagelet-assets` writes.
    Atlas(&'a [Page<'a>], Bytes<'a>),
    /// A sound [with samples](Sound::with_samples), or one whose samples the backend
    /// [keeps](Sound::kept_by_host).
    Sound(Sound),
}

/// Bytes that the stage is to keep.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Bytes<'a> {
    /// It copies them, which takes storage that grows.
    Borrowed(&'a [u8]),
    /// It uses them where they are, as in flash.
    Static(&'static [u8]),
}

impl<'a> Bytes<'a> {
    pub(super) fn as_slice(self) -> &'a [u8] {
        let (Self::Borrowed(bytes) | Self::Static(bytes)) = self;
        bytes
    }

    /// `None` if they must be copied, and there is no heap or no room on it.
    pub(super) fn keep(self, may_allocate: bool) -> Option<Pixels> {
        match self {
            Self::Static(bytes) => Some(bytes.into()),
            Self::Borrowed(_) if !may_allocate => None,
            #[cfg(feature = "alloc")]
            Self::Borrowed(bytes) => {
                let mut copy = alloc::vec::Vec::new();
                copy.try_reserve_exact(bytes.len()).ok()?;
                copy.extend_from_slice(bytes);
                Some(copy.into())
            }
            #[cfg(not(feature = "alloc"))]
            Self::Borrowed(_) => None,
        }
    }
}

impl PartialEq for Bytes<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.as_slice() == other.as_slice()
    }
}

/// The texels of a picture, or of one page of an atlas.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Page<'a> {
    texels: Texels<'a>,
    pub(super) density: f32,
}

#[derive(Clone, Copy, Debug)]
enum Texels<'a> {
    Rgba((u16, u16), Bytes<'a>),
    Constant(&'static Texture),
}

impl<'a> Page<'a> {
    /// Decoded texels in [`Format::Rgba8`], with `density` of them to a stage unit.
    pub const fn rgba(width: u16, height: u16, density: f32, texels: Bytes<'a>) -> Self {
        Self { texels: Texels::Rgba((width, height), texels), density }
    }

    /// Texels that are already in a panel's format. They can't be a PNG.
    pub const fn constant(texture: &'static Texture, density: f32) -> Self {
        Self { texels: Texels::Constant(texture), density }
    }

    /// Fails with `None` for lack of room, and gives `Some(None)` for texels that can't be drawn.
    pub(super) fn texture(&self, may_allocate: bool) -> Option<Option<Texture>> {
        Some(match self.texels {
            Texels::Rgba(size, bytes) => {
                Texture::created(size, Format::Rgba8, bytes.keep(may_allocate)?, 0)
            }
            Texels::Constant(texture) => texture.sharing_texels(),
        })
    }
}

impl PartialEq for Texels<'_> {
    fn eq(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Rgba(size, a), Self::Rgba(other_size, b)) => (size, a) == (other_size, b),
            (Self::Constant(a), Self::Constant(b)) => core::ptr::eq(*a, *b),
            _ => false,
        }
    }
}

#[cfg(feature = "alloc")]
impl Contents<'_> {
    /// A copy that is never freed, for a recording.
    pub(crate) fn leaked(self) -> Contents<'static> {
        let leak = |bytes: Bytes<'_>| match bytes {
            Bytes::Borrowed(bytes) => Bytes::Static(bytes.to_vec().leak()),
            Bytes::Static(bytes) => Bytes::Static(bytes),
        };
        let leak_page = |&Page { texels, density }: &Page<'_>| match texels {
            Texels::Rgba((width, height), bytes) => Page::rgba(width, height, density, leak(bytes)),
            Texels::Constant(texture) => Page::constant(texture, density),
        };
        match self {
            Self::Bytes(bytes) => Contents::Bytes(leak(bytes)),
            Self::Image(page) => Contents::Image(leak_page(&page)),
            Self::Atlas(pages, index) => {
                let pages = alloc::vec::Vec::from_iter(pages.iter().map(leak_page));
                Contents::Atlas(pages.leak(), leak(index))
            }
            Self::Sound(sound) => Contents::Sound(sound),
        }
    }
}
