//! A file that has arrived: what the stage keeps of it, and what a game can take from that.

use core::fmt;

use super::atlas::{Index, Layout};
use super::{Contents, FileId, LoadError, LoadedClip, Page};
use crate::art::{AtlasFrame, Image, Library, Pixels, Sound};
use crate::error::{BadRequest, Error};
use crate::fnv::Fnv;
use crate::geometry::{Insets, Point};

pub(crate) enum Kept {
    Bytes(Pixels),
    Image(Image),
    /// Its index. The frames are in the library, and lead to the pages.
    Atlas(Pixels),
    Sound(Sound),
}

impl Kept {
    /// On failure the library has nothing of the file.
    pub(crate) fn new(
        file: FileId,
        contents: Contents<'_>,
        library: &mut Library<'_>,
    ) -> Result<Self, LoadError> {
        let may_allocate = library.grows();
        match contents {
            Contents::Bytes(bytes) => {
                bytes.keep(may_allocate).map(Self::Bytes).ok_or(LoadError::NoRoom)
            }
            Contents::Image(page) => add_page(&page, library).map(Self::Image),
            Contents::Atlas(pages, index) => {
                let index = index.keep(may_allocate).ok_or(LoadError::NoRoom)?;
                add_frames(file, pages, Index(index.as_slice()), library)
                    .inspect_err(|_| library.free_atlas(file))?;
                Ok(Self::Atlas(index))
            }
            Contents::Sound(sound) => {
                sound.in_file(file).map(Self::Sound).ok_or(LoadError::Damaged)
            }
        }
    }

    /// Texels are left out, since decoders differ in them.
    pub(super) fn hash(&self, hash: &mut Fnv) {
        match self {
            Self::Bytes(bytes) | Self::Atlas(bytes) => hash.bytes(bytes.as_slice()),
            Self::Image(image) => image.hash(hash),
            Self::Sound(sound) => hash.word(sound.micros()),
        }
    }
}

fn add_page(page: &Page<'_>, library: &mut Library<'_>) -> Result<Image, LoadError> {
    let texture = page.texture(library.grows()).ok_or(LoadError::NoRoom)?;
    let image = library.add_loaded(texture.ok_or(LoadError::Damaged)?, page.density);
    image.map_err(|error| match error {
        Error::Full(_) => LoadError::NoRoom,
        _ => LoadError::Damaged,
    })
}

fn add_frames(
    file: FileId,
    pages: &[Page<'_>],
    index: Index<'_>,
    library: &mut Library<'_>,
) -> Result<(), LoadError> {
    let layouts = index.frames().map(|record| record.layout()).enumerate();
    if layouts.clone().any(|(_, layout)| layout.page >= pages.len()) {
        return Err(LoadError::Damaged);
    }
    for (page_number, page) in pages.iter().enumerate() {
        let frames = layouts.clone().filter(|(_, layout)| layout.page == page_number);
        // A page is freed through its frames, so none may be left without any.
        let count = frames.clone().count();
        if count == 0 {
            continue;
        }
        library.textures.ensure_room(1 + count).map_err(|_| LoadError::NoRoom)?;
        let page = add_page(page, library)?;
        for (number, Layout { texels, is_rotated, offset, untrimmed, .. }) in frames {
            let size = untrimmed.size();
            let frame = AtlasFrame::new(file, number, texels, is_rotated, offset, size);
            library.add_frame(&page, frame).map_err(|_| LoadError::NoRoom)?;
        }
    }
    Ok(())
}

/// A file that has arrived, from [`Stage::loaded`](crate::Stage::loaded). What it is goes by its
/// extension:
///
/// | file | gives |
/// |---|---|
/// | `.png`, `.jpg`, `.jpeg`, `.webp` | an [`image`](Self::image) |
/// | an atlas's `.json`, `.xml`, `.plist` or `.atlas` | each [`frame`](Self::frame) and [`clip`](Self::clip) |
/// | `.wav`, `.ogg`, `.mp3`, `.flac` | a [`sound`](Self::sound) |
/// | any other, such as a font or a level | its [`bytes`](Self::bytes) or its [`text`](Self::text) |
///
/// Once it is unloaded, its images show nothing and its sound can't be played.
#[derive(Clone, Copy)]
#[doc(alias = "Spritesheet", alias = "resource")]
pub struct LoadedFile<'a> {
    pub(crate) id: FileId,
    pub(crate) kept: &'a Kept,
    pub(crate) library: &'a Library<'a>,
}

impl<'a> LoadedFile<'a> {
    /// The picture.
    ///
    /// # Errors
    ///
    /// [`BadRequest::NOT_A_PICTURE`].
    pub fn image(self) -> Result<Image, Error> {
        let Kept::Image(image) = self.kept else {
            return Err(Error::BadRequest(BadRequest::NOT_A_PICTURE));
        };
        Ok(*image)
    }

    /// The sound.
    ///
    /// # Errors
    ///
    /// [`BadRequest::NOT_A_SOUND`].
    pub fn sound(self) -> Result<Sound, Error> {
        let Kept::Sound(sound) = self.kept else {
            return Err(Error::BadRequest(BadRequest::NOT_A_SOUND));
        };
        Ok(*sound)
    }

    /// The file as it is.
    ///
    /// # Errors
    ///
    /// [`BadRequest::NOT_BYTES`] for a picture, an atlas or a sound.
    pub fn bytes(self) -> Result<&'a [u8], Error> {
        let Kept::Bytes(bytes) = self.kept else {
            return Err(Error::BadRequest(BadRequest::NOT_BYTES));
        };
        Ok(bytes.as_slice())
    }

    /// The file as UTF-8, without the byte order mark that some editors put first.
    ///
    /// # Errors
    ///
    /// As for [`bytes`](Self::bytes), and [`BadRequest::NOT_TEXT`].
    pub fn text(self) -> Result<&'a str, Error> {
        let text =
            str::from_utf8(self.bytes()?).or(Err(Error::BadRequest(BadRequest::NOT_TEXT)))?;
        Ok(text.strip_prefix('\u{feff}').unwrap_or(text))
    }

    /// A frame of the atlas, upright and with its trimmed border. The name's extension may be left
    /// out. It is searched for, so keep the image rather than ask again in each frame.
    ///
    /// # Errors
    ///
    /// [`BadRequest::NOT_AN_ATLAS`] and [`BadRequest::NO_SUCH_FRAME`].
    pub fn frame(self, name: &str) -> Result<Image, Error> {
        Ok(self.layout(name)?.0)
    }

    /// A frame's pivot, which its [`Image`] does not carry: give it to [`Node::anchor`](crate::Node::anchor).
    ///
    /// # Errors
    ///
    /// As for [`frame`](Self::frame).
    pub fn pivot(self, name: &str) -> Result<Point, Error> {
        let (image, layout) = self.layout(name)?;
        Ok(layout.pivot * self.library.frame_texel_size(&image))
    }

    /// A frame's nine-slice borders, which its [`Image`] does not carry either, or zero.
    ///
    /// # Errors
    ///
    /// As for [`frame`](Self::frame).
    pub fn borders(self, name: &str) -> Result<Insets, Error> {
        let (image, Layout { borders: Insets { top, right, bottom, left }, .. }) =
            self.layout(name)?;
        let scale = self.library.frame_texel_size(&image);
        Ok(Insets::new(top * scale, right * scale, bottom * scale, left * scale))
    }

    /// The names of the atlas's frames, in the file's order. Any other file has none.
    pub fn frame_names(self) -> impl Iterator<Item = &'a str> {
        let frames = self.index().into_iter().flat_map(Index::frames);
        frames.map(|record| str::from_utf8(record.name).unwrap_or_default())
    }

    /// An animation of the atlas.
    ///
    /// # Errors
    ///
    /// [`BadRequest::NOT_AN_ATLAS`] and [`BadRequest::NO_SUCH_CLIP`].
    pub fn clip(self, name: &str) -> Result<LoadedClip<'a>, Error> {
        let record = self.index()?.clip(name).ok_or(Error::BadRequest(BadRequest::NO_SUCH_CLIP))?;
        Ok(LoadedClip { record, file: self.id, library: self.library })
    }

    fn index(self) -> Result<Index<'a>, Error> {
        let Kept::Atlas(index) = self.kept else {
            return Err(Error::BadRequest(BadRequest::NOT_AN_ATLAS));
        };
        Ok(Index(index.as_slice()))
    }

    fn layout(self, name: &str) -> Result<(Image, Layout), Error> {
        let (number, record) =
            self.index()?.frame(name).ok_or(Error::BadRequest(BadRequest::NO_SUCH_FRAME))?;
        let image = self
            .library
            .find_frame(self.id, number)
            .ok_or(Error::BadRequest(BadRequest::NO_SUCH_FRAME))?;
        Ok((image, record.layout()))
    }
}

impl fmt::Debug for LoadedFile<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("LoadedFile").field(&self.id).finish()
    }
}
