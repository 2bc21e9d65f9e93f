//! Everything that was read, under its Rust name, before it is baked for any screen.

use std::collections::BTreeMap;
use std::path::PathBuf;

use crate::area::Area;
use crate::error::Error;
use crate::formats::Marks;
use crate::outline::Outline;
use crate::pixels::{Bitmap, MaskDepth, Vector};

/// A part of a pixel that counts as none: 750 units at 0.32 must be 240 pixels, though 0.32 is not
/// exact in binary.
pub(crate) const SLACK: f64 = 1.0 / 256.0;

/// Its `frames` are indices into the catalog's pictures, and each has its `millis`.
pub(crate) type Flipbook = crate::formats::Animation;

/// One static.
pub(crate) struct Entry {
    pub(crate) file: Option<PathBuf>,
    pub(crate) place: Option<String>,
    pub(crate) asset: Asset,
}

pub(crate) enum Asset {
    Image(usize),
    Grid(Vec<usize>),
    Flipbook(Flipbook),
    Font(GlyphSet),
    #[cfg(feature = "maps")]
    Item(Item),
    /// An index into the catalog's sounds.
    #[cfg(feature = "sound")]
    Sound(usize),
}

/// A `const` or a `static` that is already written as Rust.
#[cfg(feature = "maps")]
pub(crate) struct Item {
    pub(crate) about: String,
    pub(crate) keyword: &'static str,
    pub(crate) kind: String,
    pub(crate) value: String,
}

/// An upright, premultiplied image, without its clear border. Lengths are in its own pixels.
#[derive(Clone, Debug)]
pub(crate) struct Picture {
    pub(crate) bitmap: Bitmap,
    /// Where the bitmap starts in the untrimmed image.
    pub(crate) offset: [i32; 2],
    /// The untrimmed size.
    pub(crate) size: [u32; 2],
    /// Pixels per unit.
    pub(crate) density: f32,
    pub(crate) pivot: [f32; 2],
    /// The part that a nine-slice stretches.
    pub(crate) centre: Option<Area>,
    /// What it is drawn from at each density, in place of scaling the bitmap.
    pub(crate) vector: Option<Vector>,
}

/// A font, in units.
#[derive(Default)]
pub(crate) struct GlyphSet {
    pub(crate) size: f32,
    pub(crate) line_height: f32,
    /// From the top of a line to its baseline.
    pub(crate) base: f32,
    /// Pixels per unit at which outlines are drawn for a full-size screen.
    pub(crate) density: f32,
    /// The depth of its glyphs on a panel.
    pub(crate) depth: MaskDepth,
    pub(crate) glyphs: BTreeMap<char, Glyph>,
    pub(crate) replacement: Option<Glyph>,
    pub(crate) kerning: BTreeMap<(char, char), f32>,
}

pub(crate) struct Glyph {
    pub(crate) advance: f32,
    pub(crate) ink: Option<Ink>,
}

/// What a glyph looks like, from the pen on the baseline.
pub(crate) enum Ink {
    Outline(Outline),
    Picture(Picture),
}

impl Entry {
    /// Says where it came from.
    pub(crate) fn origin(&self) -> String {
        let file = self.file.iter().map(|file| file.display().to_string());
        self.place.iter().cloned().chain(file).collect::<Vec<_>>().join(" in ")
    }

    pub(crate) fn blame(&self, error: Error) -> Error {
        let error = self.place.iter().fold(error, Error::at);
        self.file.iter().fold(error, |error, file| error.in_file(file))
    }
}

impl GlyphSet {
    /// Every glyph that shows something: by character, then the replacement.
    pub(crate) fn inks(&self) -> impl Iterator<Item = &Ink> {
        self.glyphs.values().chain(&self.replacement).filter_map(|glyph| glyph.ink.as_ref())
    }
}

impl Picture {
    /// Trims `bitmap`. A nine-slice is filled out to its full size instead, since its borders are
    /// measured from it.
    pub(crate) fn new(
        bitmap: Bitmap,
        offset: [i32; 2],
        size: [u32; 2],
        density: f32,
        marks: Marks,
    ) -> Self {
        let filled_out = marks.centre.map(|_| size.map(|side| side.max(1)));
        let kept = filled_out
            .map_or_else(|| bitmap.trimmed_area(), |size| Area::new(offset.map(|at| -at), size));
        let anchor = marks.anchor.unwrap_or_default();
        Self {
            bitmap: if kept == bitmap.area() { bitmap } else { bitmap.cut(kept) },
            offset: [offset[0] + kept.x, offset[1] + kept.y],
            size,
            density,
            pivot: [0, 1].map(|axis| anchor[axis] * size[axis] as f32),
            centre: marks.centre,
            vector: None,
        }
    }

    /// A step of a clip, drawn at `offset` from the clip's origin.
    pub(super) fn in_clip(bitmap: Bitmap, offset: [i32; 2], density: f32) -> Self {
        let size = bitmap.size();
        let pivot = offset.map(|at| -at as f32);
        Self { pivot, ..Self::new(bitmap, [0, 0], size, density, Marks::default()) }
    }

    /// A glyph's ink with a clear pixel all round, if it has any ink.
    pub(crate) fn glyph(bitmap: &Bitmap, offset: [i32; 2], density: f32) -> Option<Self> {
        let kept = bitmap.ink()?.grown(1);
        let offset = [offset[0] + kept.x, offset[1] + kept.y];
        let (bitmap, size) = (bitmap.cut(kept), kept.size());
        Some(Self { bitmap, offset, size, density, pivot: [0.0; 2], centre: None, vector: None })
    }

    /// The whole pixels that the untrimmed image takes at a density.
    pub(crate) fn size_at(&self, density: f32) -> [u32; 2] {
        let scale = f64::from(density) / f64::from(self.density);
        self.size.map(|side| ((f64::from(side) * scale - SLACK).ceil() as u32).max(1))
    }

    /// The bitmap's place in the untrimmed image.
    pub(crate) fn area(&self) -> Area {
        Area::new(self.offset, self.bitmap.size())
    }
}

#[derive(Default)]
pub(crate) struct Catalog {
    pub(crate) pictures: Vec<Picture>,
    #[cfg(feature = "sound")]
    pub(crate) sounds: Vec<stagelet_audio::SoundFile>,
    /// By Rust path: the modules, then the name of the static.
    pub(crate) entries: BTreeMap<Vec<String>, Entry>,
    /// Rust for the top module, which entries refer to.
    pub(crate) private_items: String,
    pub(crate) warnings: Vec<String>,
}
