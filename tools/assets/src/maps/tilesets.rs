//! The tiles of all the maps. Each is cut out when the first map needs it, and shared from then on.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use stagelet::{Angle, Image, Matrix, Point, Rect, art};
use stagelet_world::tile_map::baked::{Fit, Frame, TileData};
use tiled::{FillMode, TileRenderSize, Tileset};

use super::loader::{Loader, number_of};
use super::properties::{self, ONE_WAY, SOLID};
use super::{bounds, leak};
use crate::area::Area;
use crate::error::{Error, Result};
use crate::formats::Marks;
use crate::limits;
use crate::model::Picture;
use crate::pixels::{self, Decoded};

/// The set of the images that are made here. Generated code names their pictures instead.
pub(super) const SET: u32 = 1;
const WHOLE: &[Rect] = &[Rect::new(0.0, 0.0, 1.0, 1.0)];

/// An image's file, and the colour in it that stands for clear.
type Page = (PathBuf, Option<[u8; 3]>);

pub(crate) struct Tilesets<'a> {
    loader: &'a Loader<'a>,
    pictures: &'a mut Vec<Picture>,
    /// How many pixels are held.
    pixels: &'a mut usize,
    /// The pictures that are all of a file, which need no second copy.
    pub(crate) whole: HashMap<PathBuf, usize>,
    pages: HashMap<Page, Decoded>,
    cut: HashMap<(Page, Option<Area>), Image>,
    /// By the numbers of the tileset and the tile.
    known: HashMap<(usize, u32), &'static TileData>,
    pub(super) tiles: Vec<&'static TileData>,
    /// Each with its place among the pictures.
    pub(super) images: Vec<(Image, usize)>,
    pub(crate) warnings: Vec<String>,
}

impl<'a> Tilesets<'a> {
    pub(crate) fn new(
        loader: &'a Loader<'a>,
        pictures: &'a mut Vec<Picture>,
        pixels: &'a mut usize,
    ) -> Self {
        let (whole, pages, cut, known, tiles, images, warnings) = Default::default();
        Self { loader, pictures, pixels, whole, pages, cut, known, tiles, images, warnings }
    }

    pub(super) fn file_of(&self, path: &Path) -> &'a Path {
        self.loader.file(path)
    }

    pub(super) fn tile(&mut self, set: &Tileset, id: u32) -> Result<&'static TileData> {
        let key = (number_of(&set.source), id);
        if let Some(tile) = self.known.get(&key) {
            return Ok(tile);
        }
        limits::TILES.check(self.tiles.len() + 1)?;
        let mut tile = TileData::plain(id, self.tile_image(set, id)?);
        tile.offset = Point::new(set.offset_x as f32, set.offset_y as f32);
        tile.fit = Fit {
            to_cell: set.tile_render_size == TileRenderSize::Grid,
            keeps_aspect: set.fill_mode == FillMode::PreserveAspectFit,
        };
        if let Some(own) = set.get_tile(id) {
            let place = format!("tile {id} of the tileset {:?}", set.name);
            let described = self.describe(&mut tile, &own, &place);
            described.map_err(|error| error.at(place).in_file(self.file_of(&set.source)))?;
        }
        let tile = Box::leak(Box::new(tile));
        self.tiles.push(tile);
        self.known.insert(key, tile);
        Ok(tile)
    }

    fn describe(&mut self, tile: &mut TileData, own: &tiled::Tile<'_>, place: &str) -> Result<()> {
        tile.class = properties::class(&own.user_type)?;
        tile.properties = properties::read(&own.properties)?;
        let (mut frames, mut end) = (Vec::new(), 0_u32);
        for frame in own.animation.iter().flatten().filter(|frame| frame.duration > 0) {
            end = end.checked_add(frame.duration).ok_or(Error::new("its animation is too long"))?;
            frames.push(Frame { image: self.tile_image(own.tileset(), frame.tile_id)?, end });
        }
        tile.frames = leak(frames);

        let shapes = own.collision.iter().flat_map(|layer| layer.object_data());
        let (mut boxes, size) = (Vec::new(), tile.image.size());
        for shape in shapes {
            let turn = Matrix::rotate(Angle::degrees(shape.rotation));
            let to_unit = turn.then(Matrix::translate(shape.x, shape.y));
            let to_unit = to_unit.then(Matrix::scale(1.0 / size.width, 1.0 / size.height));
            let part = to_unit.map_bounds(bounds::frame_of(&shape.shape)).intersection(WHOLE[0]);
            let is_box =
                matches!(shape.shape, tiled::ObjectShape::Rect { .. }) && turn.is_axis_aligned();
            if !part.is_empty() {
                boxes.push(part);
                if !is_box {
                    let file = self.file_of(&own.tileset().source).display();
                    self.warnings.push(format!(
                        "{file}: {place}: a sweep takes its collision shape for the upright box around it"
                    ));
                }
            }
        }
        tile.is_one_way = properties::switch(tile.properties, ONE_WAY) == Some(true);
        tile.solid = match properties::switch(tile.properties, SOLID) {
            Some(false) if !tile.is_one_way => Some(&[]),
            _ if !boxes.is_empty() => Some(leak(boxes)),
            solid => (solid.is_some() || tile.is_one_way).then_some(WHOLE),
        };
        Ok(())
    }

    fn tile_image(&mut self, set: &Tileset, id: u32) -> Result<Image> {
        let missing =
            |has: &str| Error::new(format!("the tileset {:?} has {has}no tile {id}", set.name));
        let Some(sheet) = &set.image else {
            let tile = set.get_tile(id).ok_or_else(|| missing(""))?;
            let (image, part) =
                tile.image.as_ref().zip(tile.image_rect).ok_or_else(|| missing(""))?;
            let size = [part.width, part.height].map(|side| side.max(0) as u32);
            return self.image(image, (size != [0, 0]).then(|| Area::new([part.x, part.y], size)));
        };
        let (page, size) = (self.page(sheet)?, [set.tile_width, set.tile_height]);
        let steps = size.map(|side| side + set.spacing);
        let room =
            self.pages[&page].bitmap.size().map(|it| (it + set.spacing).saturating_sub(set.margin));
        let [columns, rows] = [0, 1].map(|axis| room[axis] / steps[axis]);
        if id >= columns * rows {
            return Err(missing(&format!("{} tiles, and so ", columns * rows)));
        }
        let origin =
            [id % columns * steps[0], id / columns * steps[1]].map(|it| (it + set.margin) as i32);
        self.image(sheet, Some(Area::new(origin, size)))
    }

    /// A part of an image, or all of it.
    pub(super) fn image(&mut self, image: &tiled::Image, part: Option<Area>) -> Result<Image> {
        let key = (self.page(image)?, part);
        if let Some(&image) = self.cut.get(&key) {
            return Ok(image);
        }
        let ((file, clear), Decoded { bitmap, vector, .. }) = (&key.0, &self.pages[&key.0]);
        let area = part.unwrap_or(bitmap.area());
        if area.is_empty() || area.intersect(bitmap.area()) != area {
            return Err(Error::new(format!("a tile lies outside {}", file.display())));
        }
        let index = match self.whole.get(file) {
            Some(&index) if area == bitmap.area() && clear.is_none() => index,
            _ => {
                limits::add_pixels(self.pixels, area.size(), 1)?;
                let picture =
                    Picture::new(bitmap.cut(area), [0, 0], area.size(), 1.0, Marks::default());
                let vector = vector.as_ref().map(|vector| vector.part_from(area.origin()));
                self.pictures.push(Picture { vector, ..picture });
                self.pictures.len() - 1
            }
        };
        let picture = art::Picture::baked(area.width as f32, area.height as f32, SET, index as u32);
        let image = Image::new(Box::leak(Box::new(picture)));
        self.images.push((image, index));
        Ok(*self.cut.entry(key).or_insert(image))
    }

    /// Decodes an image, unless it has been.
    fn page(&mut self, image: &tiled::Image) -> Result<Page> {
        let clear = image.transparent_colour.map(|it| [it.red, it.green, it.blue]);
        let page = (self.file_of(&image.source).to_owned(), clear);
        if !self.pages.contains_key(&page) {
            let Decoded { bitmap, vector, warnings, .. } =
                pixels::decode_file(&page.0, *self.pixels)?;
            limits::add_pixels(self.pixels, bitmap.size(), 1)?;
            self.warnings.extend(warnings.iter().map(|it| format!("{}: {it}", page.0.display())));
            let keyed =
                bitmap.map(|[r, g, b, a]| [r, g, b, if clear == Some([r, g, b]) { 0 } else { a }]);
            let vector = vector.filter(|_| clear.is_none());
            self.pages.insert(page.clone(), Decoded { vector, ..keyed.premultiplied().into() });
        }
        Ok(page)
    }

    pub(super) fn picture_of(&self, image: Image) -> Option<usize> {
        self.images.iter().find(|(known, _)| *known == image).map(|&(_, index)| index)
    }

    /// Whether each of its pixels is opaque or clear.
    pub(super) fn has_hard_edges(&self, image: Image) -> bool {
        self.picture_of(image).map(|index| &self.pictures[index]).is_some_and(|picture| {
            picture.bitmap.pixels.iter().all(|pixel| matches!(pixel[3], 0 | u8::MAX))
        })
    }
}
