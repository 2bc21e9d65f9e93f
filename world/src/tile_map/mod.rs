//! Tile maps from [Tiled](https://www.mapeditor.org), which `stagelet-assets` bakes into statics.
//!
//! A [`Map`] is what the editor saved: [`Layer`]s of [`Tile`]s, [`Object`]s and [`Properties`]. It
//! stays in flash. A [`TileMap`] shows one on a stage, reads and changes its [`Cell`]s, and
//! [sweeps](TileMap::sweep) boxes against the solid ones.
//!
//! One pixel of the map is one unit, and every point is in the map's own space unless it says otherwise.

mod animation;
mod cells;
mod changes;
mod content;
mod grid;
mod map;
mod object;
mod placed;
mod properties;
mod sweep;
mod tile;
mod tiles;

pub use grid::Cell;
pub use map::{Layer, LayerName, Map};
pub use object::{Object, ObjectShape};
pub use placed::TileMap;
pub use properties::{Class, ObjectId, Properties, Property, PropertyType, Value};
pub use sweep::Sweep;
pub use tile::Tile;

/// What generated code is made of. It may change in any release.
#[doc(hidden)]
pub mod baked {
    pub use stagelet::{Angle, Blend, Color, Image, Point, Rect, Size};

    pub use super::cells::{CHUNK_SIDE, Cells};
    pub use super::grid::{CellArea, Grid, Orientation};
    pub use super::map::LayerKind;
    pub use super::tile::{Fit, Frame, TileData};
    pub use super::{Class, Layer, LayerName, Map, Object, ObjectId, ObjectShape};
    pub use super::{Properties, Property, Tile, Value};
}
