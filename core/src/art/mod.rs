//! Images, flipbooks, fonts and sounds, and the pixels and samples behind them.
//!
//! A game names an [`Image`], which knows its logical size but holds no pixels. The entry point
//! picks an [`Art`]: one baking of all the images, such as compressed atlases for the web or
//! RGB565 rows for a panel. Only the baking that it names is linked.
//!
//! `stagelet-assets` generates all of this from a folder. By hand it reads:
//!
//! ```
//! use stagelet::Image;
//! use stagelet::art::{Format, Picture, Region, Texture};
//!
//! static TEXTURE: Texture = Texture::new(2, 1, Format::Rgba8, &[255, 0, 0, 255, 0, 255, 0, 255]);
//! static REGION: Region = Region::new(&TEXTURE, 0, 0, 2, 1);
//! static FLAG: Image = Image::new(&Picture::with_pixels(2.0, 1.0, &REGION));
//!
//! assert_eq!(FLAG.crop((1.0, 0.0, 1.0, 1.0)).size().width, 1.0);
//! ```

mod adpcm;
mod binding;
mod created;
mod file_id;
mod files;
mod flipbook;
mod font;
#[cfg(feature = "alloc")]
mod free_log;
mod image;
mod library;
mod loaded;
#[cfg(feature = "alloc")]
mod pack;
mod patch;
mod picture;
mod sample_reader;
mod samples;
mod sound;
mod texture;

pub use adpcm::ImaAdpcm;
pub(crate) use binding::Binding;
pub use binding::CreatedRegion;
pub(crate) use created::{AtlasFrame, Created, Held};
#[doc(hidden)]
pub use file_id::FileId;
pub use files::ArtFiles;
pub use flipbook::{Direction, Flipbook, Frame, Label};
pub(crate) use font::Ink;
#[cfg(feature = "default-font")]
pub(crate) use font::{ContourPoint, GlyphOutline};
pub use font::{Font, Glyph, Kerning};
pub(crate) use image::Source;
pub use image::{Filter, Image};
#[cfg(feature = "alloc")]
pub(crate) use library::CREATED_IMAGES;
pub(crate) use library::Library;
pub(crate) use patch::Patch;
pub use picture::{Art, Picture, Region};
pub use sample_reader::SampleReader;
pub use samples::{Encoding, Samples};
pub use sound::Sound;
pub use texture::{Format, Pixels, RowRuns, Texture, TextureKey};
