use super::{Bytes, frame_of};
use crate::art::Image;
use crate::content::{Look, Methods, Rich, Tiled};
use crate::error::Error;
use crate::geometry::{Point, Size};
use crate::stage::{Call, NodeMut};
use crate::tree::Node;

static METHODS: Methods = Methods {
    frame: |look, _| match look {
        Look::Tiled(tiled) => frame_of(tiled.size),
        _ => Default::default(),
    },
    contains: |_, _, _| true,
    paint: |rich, _, brush, painter| {
        if let Look::Tiled(tiled) = &rich.look {
            tiled.paint(rich.frame.size(), brush, painter);
        }
    },
};

impl Node {
    /// An image repeated over `size`, with its top left corner at the origin.
    ///
    /// Only the tiles that show cost anything, so it can be far larger than the screen. Tiles
    /// that would be less than two pixels across are drawn at two.
    ///
    /// ```
    /// # use stagelet::{Image, Node, Stage, Storage, art::{Art, Picture}};
    /// # static CLOUDS: Image = Image::new(&Picture::baked(64.0, 64.0, 1, 0));
    /// # let mut storage = Storage::<8>::new();
    /// # let mut stage = Stage::new(&mut storage, Art::NONE);
    /// # let distance = 1000.0;
    /// let sky = stage.add(stage.root(), Node::tiled(CLOUDS, (640.0, 128.0)))?;
    /// stage.edit(sky)?.set_tile_offset((-0.3 * distance, 0.0))?;
    /// # Ok::<(), stagelet::Error>(())
    /// ```
    pub fn tiled(image: impl Into<Image>, size: impl Into<Size>) -> Self {
        let tiled = Tiled { image: image.into(), size: size.into(), offset: Point::ZERO };
        Self::rich(Rich::new(Look::Tiled(tiled), &METHODS))
    }
}

impl NodeMut<'_, '_> {
    /// Slides a tiled sprite's pattern within its box. An offset that is not finite is ignored.
    ///
    /// # Errors
    ///
    /// [`Error::WrongKind`] if the node is not [tiled](Node::tiled).
    pub fn set_tile_offset(&mut self, offset: impl Into<Point>) -> Result<&mut Self, Error> {
        let offset = Some(offset.into()).filter(|it| it.is_finite());
        self.restyle(Call::set_tile_offset, Bytes::Keep, |look| {
            let &Look::Tiled(tiled) = look else { return None };
            Some(Look::Tiled(Tiled { offset: offset.unwrap_or(tiled.offset), ..tiled }))
        })
    }
}
