//! Baking: the catalog's pictures and glyphs as the textures of one kind of screen.

mod atlas;
mod panel;
mod preview;
mod texture;
mod tiers;

pub use self::texture::PanelFormat;
pub(crate) use self::texture::Texture;
use crate::area::Area;
use crate::error::Result;
use crate::limits;
use crate::model::{Asset, Catalog, Entry, GlyphSet, Ink, Picture, SLACK};
use crate::pixels::Bitmap;

#[derive(Clone, Copy, Debug)]
pub(crate) enum Recipe {
    Atlases {
        compressed: bool,
    },
    /// PNG atlases that keep densities apart, for a page that fetches only those that it needs.
    Tiers,
    Panel {
        density: f32,
        format: PanelFormat,
    },
}

/// One baking of everything.
pub(crate) struct Baking {
    pub(crate) textures: Vec<Texture>,
    /// For each of [`subjects`], its regions from the densest down.
    pub(crate) regions: Vec<Vec<Region>>,
}

pub(crate) struct Region {
    pub(crate) texture: usize,
    pub(crate) texels: Area,
    pub(crate) covers: Covers,
}

/// x, y, width and height in units: from a picture's top left corner, or from a glyph's pen on
/// the top edge of the line.
pub(crate) type Covers = [f32; 4];

/// Something that needs pixels.
#[derive(Clone, Copy)]
pub(crate) enum Subject<'a> {
    Picture(&'a Picture),
    Glyph(&'a Ink, &'a GlyphSet, &'a Entry),
}

/// The pictures, then the glyphs of each font in the order of the fonts' names.
pub(crate) fn subjects(catalog: &Catalog) -> Vec<Subject<'_>> {
    let mut subjects: Vec<_> = catalog.pictures.iter().map(Subject::Picture).collect();
    for entry in catalog.entries.values() {
        if let Asset::Font(font) = &entry.asset {
            subjects.extend(font.inks().map(|ink| Subject::Glyph(ink, font, entry)));
        }
    }
    subjects
}

pub(crate) fn bake(subjects: &[Subject<'_>], recipe: Recipe, pixel_art: bool) -> Result<Baking> {
    match recipe {
        Recipe::Atlases { compressed } => atlas::bake(subjects, compressed, pixel_art),
        Recipe::Tiers => tiers::bake(subjects, pixel_art),
        Recipe::Panel { density, format } => panel::bake(subjects, density, format),
    }
}

/// Draws subjects, and counts the pixels that it has made.
#[derive(Default)]
struct Painter {
    pixels: usize,
    /// How many times what it draws will be halved.
    halvings: u32,
}

impl Painter {
    /// The subject at exactly `density` pixels per unit, and the area of that grid that it fills.
    /// A picture's grid starts at its top left corner, and a glyph's at the pen on the baseline.
    fn paint(&mut self, subject: Subject<'_>, density: f32) -> Result<(Bitmap, Area)> {
        match subject {
            Subject::Picture(picture @ Picture { vector: Some(vector), .. }) => {
                // It fills whole pixels, so that tiles and backgrounds stay opaque to their edges.
                let size = picture.size_at(density);
                self.spend(Area::new([0, 0], size))?;
                let [width, height] = picture.size.map(|side| side as f32);
                let bitmap = vector.draw([0.0, 0.0, width, height], size);
                // Its smaller copies are sharpest if their pixels line up with the whole picture's.
                let area =
                    bitmap.trimmed_area().aligned(1 << self.halvings).intersect(bitmap.area());
                Ok((bitmap.cut(area), area))
            }
            Subject::Picture(picture) => {
                let canvas = Area::new([0, 0], picture.size).union(picture.area());
                self.scale(picture, density, Some(canvas))
            }
            Subject::Glyph(ink, _, font) => match ink {
                Ink::Picture(picture) => self.scale(picture, density, None),
                Ink::Outline(outline) => outline.area(density).and_then(|area| {
                    self.spend(area).map(|()| (outline.rasterize(density, area), area))
                }),
            }
            .map_err(|error| font.blame(error)),
        }
    }

    fn scale(
        &mut self,
        from: &Picture,
        density: f32,
        canvas: Option<Area>,
    ) -> Result<(Bitmap, Area)> {
        let (scale, old) = (f64::from(density) / f64::from(from.density), from.area());
        let start = old.origin().map(|at| (f64::from(at) * scale + SLACK).floor() as i32);
        let end =
            [old.right(), old.bottom()].map(|at| (f64::from(at) * scale - SLACK).ceil() as i32);
        let area = Area::between(start, [0, 1].map(|axis| end[axis].max(start[axis] + 1)));
        self.spend(area)?;
        let bitmap = match area == old && scale == 1.0 {
            true => from.bitmap.clone(),
            false => from.bitmap.scaled(from.offset, scale, area, canvas),
        };
        Ok((bitmap, area))
    }

    fn spend(&mut self, area: Area) -> Result<()> {
        limits::add_pixels(&mut self.pixels, area.size(), 1)
    }
}

/// An area of a grid in units, with the grid's origin `down` units below the subject's.
fn covers(area: Area, density: f32, down: f32) -> Covers {
    let [x, y, width, height] = [area.x, area.y, area.width as i32, area.height as i32]
        .map(|pixels| pixels as f32 / density);
    [x, y + down, width, height]
}
