//! What the layers, tiles and objects of a Tiled map mean to this game.

use stagelet::{Error, Insets, NodeId, Point, Rect, Stage};
use stagelet_world::TileMap;
use stagelet_world::tile_map::{Cell, Class, Map, Object, Sweep};

// A name that one map has also works on the others.
use crate::art::ridge::{ACTORS, GROUND, ITEMS, classes, properties, tiles};
use crate::art::{dusk, meadow, ridge};
use crate::beetle::Beetle;

/// The levels, in the order of play.
pub static LEVELS: [&Map; 3] = [&meadow::MAP, &ridge::MAP, &dusk::MAP];

/// Less of a cell hurts than its spikes cover, so that a near miss is a miss.
const AROUND_SPIKES: Insets = Insets::new(10.0, 3.0, 0.0, 3.0);

/// A map on the stage.
#[derive(Debug)]
pub struct Level {
    pub(crate) tiles: TileMap,
    /// Where the fox's feet start.
    pub start: Point,
    /// The foot of the flagpole.
    pub goal: Point,
}

impl Level {
    pub(crate) fn add(stage: &mut Stage, world: NodeId, map: &'static Map) -> Result<Self, Error> {
        let only = |class: Class| map.objects_of(class).next().ok_or(Error::IndexOutOfRange);
        let (start, goal) = (only(classes::START)?.position, only(classes::GOAL)?.position);
        Ok(Self { tiles: TileMap::add(stage, world, map)?.snapped(), start, goal })
    }

    /// The box around its cells.
    pub fn bounds(&self) -> Rect {
        self.tiles.map().bounds()
    }

    pub(crate) fn title(&self) -> &'static str {
        self.tiles.map().get(properties::TITLE).unwrap_or_default()
    }

    /// The layer for what moves: in front of the ground, and behind the water.
    pub(crate) fn actors(&self, stage: &Stage) -> Result<NodeId, Error> {
        self.tiles.layer(stage, ACTORS)
    }

    pub(crate) fn hints(&self) -> impl Iterator<Item = (Rect, &'static str)> + use<> {
        self.objects(classes::HINT)
            .filter_map(|hint| Some((hint.bounds(), hint.get(properties::WORDS)?)))
    }

    /// The first 32, as a run has one bit for each.
    pub(crate) fn beetles(&self) -> impl Iterator<Item = Beetle> + use<> {
        self.objects(classes::BEETLE).filter_map(Beetle::along).take(u32::BITS as usize)
    }

    pub(crate) fn checkpoints(&self) -> impl Iterator<Item = Point> + use<> {
        self.objects(classes::CHECKPOINT).map(|checkpoint| checkpoint.position)
    }

    fn objects(&self, class: Class) -> impl Iterator<Item = &'static Object> + use<> {
        self.tiles.map().objects_of(class)
    }

    /// Moves `body` until the ground, or an end of the level, stops it.
    pub(crate) fn sweep(&self, stage: &Stage, body: Rect, step: Point) -> Result<Sweep, Error> {
        let across = step.x.max(-body.x).min(self.bounds().right() - body.right());
        self.tiles.sweep(stage, GROUND, body, (across, step.y))
    }

    /// How fast the floor in `cell` throws the fox up, if it is a mushroom.
    pub(crate) fn bounce(&self, stage: &Stage, cell: Cell) -> Result<Option<f32>, Error> {
        Ok(self.tiles.tile(stage, GROUND, cell)?.and_then(|tile| tile.get(properties::BOUNCE)))
    }

    /// Whether `body` is on spikes, or has fallen out of the level.
    pub(crate) fn hurts(&self, stage: &Stage, body: Rect) -> Result<bool, Error> {
        let points = |cell| self.tiles.map().cell_bounds(cell).inset(AROUND_SPIKES);
        let mut touched = self.tiles.tiles_in(stage, GROUND, body)?;
        Ok(body.y > self.bounds().bottom()
            || touched.any(|(cell, tile)| tile == tiles::SPIKES && points(cell).overlaps(body)))
    }

    /// The middle of each coin that is left in `area`.
    pub fn coins_in(
        &self,
        stage: &Stage,
        area: Rect,
    ) -> Result<impl Iterator<Item = Point>, Error> {
        let items = self.tiles.tiles_in(stage, ITEMS, area)?;
        let coins = items.filter(|&(_, tile)| tile == tiles::COIN);
        Ok(coins.map(|(cell, _)| self.tiles.map().cell_bounds(cell).center()))
    }

    /// Removes a coin that `body` touches, and says where it was.
    pub(crate) fn take_coin(&self, stage: &mut Stage, body: Rect) -> Result<Option<Point>, Error> {
        let Some(coin) = self.coins_in(stage, body)?.next() else { return Ok(None) };
        self.tiles.set_tile(stage, ITEMS, self.tiles.map().cell_at(coin), None)?;
        Ok(Some(coin))
    }

    pub(crate) fn light_lamp(&self, stage: &mut Stage, lamp: Point) -> Result<(), Error> {
        self.tiles.set_tile(stage, ITEMS, self.tiles.map().cell_at(lamp), tiles::LIT_LAMP)
    }
}
