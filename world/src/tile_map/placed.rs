//! A map on a stage.

use stagelet::{AnimationId, Error, Filter, Node, NodeId, Point, Rect, Stage};

use super::content::{LayerContent, is_toggled};
use super::map::LayerKind;
use super::tiles::{self, Tiles};
use super::{Cell, Layer, LayerName, Map, Object, Tile, changes};

/// A layer's node has this tag plus its place in the map, which tells it from the game's own nodes.
const FIRST_TAG: u32 = 0xfff0_0000;

/// A [`Map`] on a stage: a group, with a node for each layer.
///
/// Only the cells in view cost a frame anything, and only those that were changed take memory.
///
/// A call that names a layer fails with [`Error::IndexOutOfRange`] if the map has none of that name,
/// and with [`Error::StaleNode`] if its node is gone. One that works on cells fails with
/// [`Error::WrongKind`] unless it is a tile layer.
#[derive(Debug)]
#[doc(alias = "tilemap", alias = "level")]
pub struct TileMap {
    map: &'static Map,
    node: NodeId,
    is_snapped: bool,
    /// In milliseconds, at the last change of any tile's frame.
    pub(super) age: u64,
    pub(super) tick: Option<Tick>,
}

/// The animated tiles' next change of frame.
#[derive(Clone, Copy, Debug)]
pub(super) struct Tick {
    pub(super) timer: AnimationId,
    pub(super) age: u64,
}

impl TileMap {
    /// Shows `map` as the last child of `parent`. Destroy its [`node`](Self::node) to remove it.
    ///
    /// It takes a node, one more for each layer, and a content for each layer that draws. Animated
    /// tiles take an animation and a tween.
    ///
    /// # Errors
    ///
    /// [`Error::Full`] if those don't fit, [`Error::StaleNode`] if `parent` is gone, and
    /// [`Error::MissingArt`] if the stage lacks the map's art. The stage is then as it was.
    pub fn add(stage: &mut Stage<'_>, parent: NodeId, map: &'static Map) -> Result<Self, Error> {
        // A sprite is refused if its art is missing.
        if let Some(tile) = map.tiles.first() {
            stage.add(parent, Node::sprite(tile.image)).and_then(|it| stage.destroy(it))?;
        }
        let node = stage.add(parent, Node::group())?;
        let mut added = Self { map, node, is_snapped: false, age: 0, tick: None };
        let filled = added.add_layers(stage).and_then(|()| added.start_timer(stage));
        filled.inspect_err(|_| _ = stage.destroy(node)).map(|()| added)
    }

    fn add_layers(&self, stage: &mut Stage<'_>) -> Result<(), Error> {
        for (index, layer) in self.map.layers.iter().enumerate() {
            let parent = layer.group.map_or(Ok(self.node), |it| self.node_at(stage, it.into()))?;
            let mut node = LayerContent::new(self.map, index).map_or(Node::group(), Node::content);
            if let LayerKind::Tiles { is_crisp: true, .. } = layer.kind {
                node = node.filter(Filter::Nearest);
            }
            let node =
                node.tag(FIRST_TAG + index as u32).position(self.position(layer, Point::ZERO));
            let node = node.visible(layer.is_visible).alpha(layer.opacity);
            stage.add(parent, node.tint(layer.tint).blend(layer.blend))?;
        }
        Ok(())
    }

    /// Has [`set_view`](Self::set_view) move layers by whole pixels of the map, for pixel art.
    #[must_use]
    pub const fn snapped(mut self) -> Self {
        self.is_snapped = true;
        self
    }

    /// What it shows.
    pub const fn map(&self) -> &'static Map {
        self.map
    }

    /// The group that holds its layers.
    pub const fn node(&self) -> NodeId {
        self.node
    }

    /// The node of a layer, to hide or fade it, or to add sprites at its depth. Leave it its tag
    /// and its parent.
    ///
    /// # Errors
    ///
    /// As for any call that [names a layer](Self).
    pub fn layer(&self, stage: &Stage<'_>, layer: LayerName) -> Result<NodeId, Error> {
        self.node_at(stage, self.find(layer)?.0)
    }

    fn find(&self, name: LayerName) -> Result<(usize, &'static Layer), Error> {
        let mut layers = self.map.layers.iter().enumerate();
        layers.find(|(_, layer)| layer.name == name).ok_or(Error::IndexOutOfRange)
    }

    /// Goes down through the layer's groups, from the outermost.
    pub(super) fn node_at(&self, stage: &Stage<'_>, index: usize) -> Result<NodeId, Error> {
        let group_of = |&index: &usize| self.map.layers.get(index)?.group.map(usize::from);
        let lineage = || core::iter::successors(Some(index), group_of);
        let mut outermost_first = (0..lineage().count()).rev().filter_map(|it| lineage().nth(it));
        outermost_first.try_fold(self.node, |parent, index| {
            let tag = FIRST_TAG + index as u32;
            let has_tag = |child: &NodeId| stage.node(*child).is_ok_and(|it| it.tag() == tag);
            stage.children(parent)?.find(has_tag).ok_or(Error::StaleNode)
        })
    }

    /// The tiles of a layer, and its offset.
    pub(super) fn tiles<'s>(
        &self,
        stage: &'s Stage<'_>,
        layer: LayerName,
    ) -> Result<(Tiles<'s>, Point), Error> {
        let (index, layer) = self.find(layer)?;
        let node = stage.node(self.node_at(stage, index)?)?;
        let tiles = || node.content::<LayerContent>()?.tiles(node.data()?);
        Ok((tiles().ok_or(Error::WrongKind)?, layer.offset))
    }

    /// The tile in a cell, unless the cell is empty or outside the map.
    ///
    /// # Errors
    ///
    /// As for any call that [works on cells](Self).
    pub fn tile(
        &self,
        stage: &Stage<'_>,
        layer: LayerName,
        cell: impl Into<Cell>,
    ) -> Result<Option<Tile>, Error> {
        Ok(self.tiles(stage, layer)?.0.get(cell.into()))
    }

    /// The tile in the cell that holds a point.
    ///
    /// # Errors
    ///
    /// As for any call that [works on cells](Self).
    pub fn tile_at(
        &self,
        stage: &Stage<'_>,
        layer: LayerName,
        point: impl Into<Point>,
    ) -> Result<Option<Tile>, Error> {
        let (tiles, offset) = self.tiles(stage, layer)?;
        Ok(tiles.get(tiles.grid.cell_at(point.into() - offset)))
    }

    /// The tiles in the cells whose boxes overlap `area`, row by row: the coins or the spikes that
    /// a body touches.
    ///
    /// # Errors
    ///
    /// As for any call that [works on cells](Self).
    pub fn tiles_in<'s>(
        &self,
        stage: &'s Stage<'_>,
        layer: LayerName,
        area: Rect,
    ) -> Result<impl Iterator<Item = (Cell, Tile)> + use<'s>, Error> {
        let (tiles, offset) = self.tiles(stage, layer)?;
        let (grid, area) = (tiles.grid, area.translate(-offset));
        let cells = grid.cells_near(area).cells();
        let touched = cells.filter(move |&cell| grid.cell_bounds(cell).overlaps(area));
        Ok(touched.filter_map(move |cell| Some((cell, tiles.get(cell)?))))
    }

    /// Puts a tile in a cell, or empties it with `None`. A cell takes 7 of the stage's bytes for as
    /// long as it differs from the map's.
    ///
    /// # Errors
    ///
    /// [`Error::Full`] if the bytes have no room for the layer's changes twice over.
    /// [`Error::IndexOutOfRange`] if the cell is outside the map, or if the map neither shows nor
    /// names the tile. Also as for any call that [works on cells](Self).
    pub fn set_tile(
        &self,
        stage: &mut Stage<'_>,
        layer: LayerName,
        cell: impl Into<Cell>,
        tile: impl Into<Option<Tile>>,
    ) -> Result<(), Error> {
        let (cell, tile, node) = (cell.into(), tile.into(), self.layer(stage, layer)?);
        let exactly = |tile: Option<Tile>| tile.map(|it| (it, it.flips));
        let differs = exactly(self.tiles(stage, layer)?.0.cells.get(cell)) != exactly(tile);
        changes::set(stage, node, self.map, cell, differs.then_some(tile))?;
        if let Some(tile) = tile {
            stage.edit(node)?.update_content(|it: &mut LayerContent| {
                it.extent = it.extent.union(tiles::reach(&self.map.grid, tile));
                if tile.image_at(it.age) != tile.image_at(self.age) {
                    it.age = self.age;
                }
            })?;
        }
        Ok(())
    }

    /// Whether an object is drawn when its layer is: it has a tile, and is not hidden.
    ///
    /// # Errors
    ///
    /// [`Error::IndexOutOfRange`] if it is not of this map, and [`Error::StaleNode`] if its layer is gone.
    pub fn is_object_visible(&self, stage: &Stage<'_>, object: &Object) -> Result<bool, Error> {
        let (node, index, _) = self.locate(stage, object)?;
        let data = stage.node(node)?.data().unwrap_or_default();
        Ok(object.tile().is_some() && object.is_visible != is_toggled(data, index))
    }

    /// Shows or hides an object that has a tile, such as a coin that was taken. The first change
    /// in a layer takes a bit of the stage's bytes for each of its objects.
    ///
    /// # Errors
    ///
    /// [`Error::WrongKind`] if it has no tile, and [`Error::Full`] if the bytes have no room. Also
    /// as for [`is_object_visible`](Self::is_object_visible).
    pub fn set_object_visible(
        &self,
        stage: &mut Stage<'_>,
        object: &Object,
        visible: bool,
    ) -> Result<(), Error> {
        object.tile().ok_or(Error::WrongKind)?;
        if self.is_object_visible(stage, object)? == visible {
            return Ok(());
        }
        let (node, index, count) = self.locate(stage, object)?;
        if stage.node(node)?.data().is_some_and(<[u8]>::is_empty) {
            stage.edit(node)?.resize_data(count.div_ceil(8))?;
        }
        let toggle = |bits: &mut u8| *bits ^= 1 << (index % 8);
        stage.edit(node)?.update_data(|data| data.get_mut(index / 8).map_or((), toggle))?;
        Ok(())
    }

    /// The node of an object's layer, its place there, and how many objects that has.
    fn locate(&self, stage: &Stage<'_>, object: &Object) -> Result<(NodeId, usize, usize), Error> {
        for (layer, objects) in self.map.layers.iter().map(Layer::objects).enumerate() {
            if let Some(index) = objects.iter().position(|it| core::ptr::eq(it, object)) {
                return Ok((self.node_at(stage, layer)?, index, objects.len()));
            }
        }
        Err(Error::IndexOutOfRange)
    }

    /// Places the layers by their parallax factors, as Tiled does when it shows `view`. That is
    /// the part of the map's parent that is seen, and is ignored unless it is finite. The map's
    /// node may be moved and scaled, but not turned.
    ///
    /// # Errors
    ///
    /// [`Error::StaleNode`] if the map's node is gone.
    #[doc(alias = "parallax", alias = "scroll factor")]
    pub fn set_view(&self, stage: &mut Stage<'_>, view: Rect) -> Result<(), Error> {
        let node = stage.node(self.node)?;
        let (away, (across, down)) = (view.center() - node.position(), node.scale());
        let center = Point::new(away.x / across, away.y / down);
        if !center.is_finite() {
            return Ok(());
        }
        for (index, layer) in self.map.layers.iter().enumerate() {
            let inherited = self.group_of(layer).map_or(Point::new(1.0, 1.0), |it| it.parallax);
            if layer.parallax != inherited
                && let Ok(node) = self.node_at(stage, index)
            {
                let position = self.position(layer, center - self.map.parallax_origin);
                stage.edit(node)?.set_position(position);
            }
        }
        Ok(())
    }

    fn group_of(&self, layer: &Layer) -> Option<&'static Layer> {
        self.map.layers.get(usize::from(layer.group?))
    }

    /// Where a layer is in its group, when the view's centre is `away` from the parallax origin.
    fn position(&self, layer: &Layer, away: Point) -> Point {
        let in_map = |&Layer { offset, parallax, .. }: &Layer| {
            let shift = Point::new(away.x * (1.0 - parallax.x), away.y * (1.0 - parallax.y));
            offset + if self.is_snapped { shift.round() } else { shift }
        };
        in_map(layer) - self.group_of(layer).map_or(Point::ZERO, in_map)
    }
}
