//! One map, read for a tool and not for a build.

use std::fmt;
use std::path::Path;

use serde_json::{Value as Json, json};
use stagelet::art::{Art, Format, Region, Texture};
use stagelet_world::tile_map::baked::{LayerKind, Orientation};
use stagelet_world::tile_map::{Layer, Map, Object, ObjectShape, Properties, Value};

use super::tilesets::SET;
use super::{Loader, Tilesets, bake, leak};
use crate::error::Error;
use crate::model::Picture;

/// Reads a map from Tiled, with its tilesets, templates and images, as a build would.
///
/// What it reads stays in memory until the program ends, as a game's statics do.
///
/// # Errors
///
/// One of those files is missing, broken or past a limit, or a tile number is out of range.
pub fn inspect_map(file: impl AsRef<Path>) -> Result<MapInspection, Error> {
    let resolve = |from: &Path, name: &str| {
        let name = name.replace('\\', "/");
        let bare = name.rsplit('/').next()?;
        [&name, bare].map(|it| from.with_file_name(it)).into_iter().find(|it| it.is_file())
    };
    let (mut loader, mut pictures, mut pixels) = (Loader::new(&resolve), Vec::new(), 0);
    let loaded = loader.load(file.as_ref())?;
    let mut tilesets = Tilesets::new(&loader, &mut pictures, &mut pixels);
    let map = bake(&loaded, &mut tilesets)?.map;
    let warnings = tilesets.warnings;
    let art = Box::leak(Box::new(Art::new(SET, leak(pictures.into_iter().map(region)))));
    Ok(MapInspection { map, art, warnings })
}

fn region(Picture { bitmap, offset: [x, y], .. }: Picture) -> Region {
    let [width, height] = bitmap.size().map(|side| side as u16);
    let texture = Texture::new(width, height, Format::Rgba8, bitmap.pixels.into_flattened().leak());
    let whole = Region::new(Box::leak(Box::new(texture)), 0, 0, width, height);
    whole.covering(x as f32, y as f32, width.into(), height.into())
}

/// A map that is ready to show. `Display` lists its layers and objects for people.
#[derive(Clone, Debug)]
pub struct MapInspection {
    map: &'static Map,
    art: &'static Art,
    warnings: Vec<String>,
}

impl MapInspection {
    /// What a game would have as `MAP`.
    pub fn map(&self) -> &'static Map {
        self.map
    }

    /// Its pixels, for a stage that shows no other inspected map.
    pub fn art(&self) -> &'static Art {
        self.art
    }

    /// What was renamed or is not drawn, each with its file. A build passes these on to Cargo.
    pub fn warnings(&self) -> impl Iterator<Item = &str> {
        self.warnings.iter().map(String::as_str)
    }

    /// Its grid, properties and layers as a JSON object, with their names in Rust.
    pub fn to_json(&self) -> String {
        let Map { grid, class, .. } = self.map;
        let (columns, rows) = (&grid.area.columns, &grid.area.rows);
        let map = json!({
            "orientation": orientation(self.map),
            "cells": [columns.start, rows.start, columns.len(), rows.len()],
            "cell": [grid.cell.width, grid.cell.height],
            "class": class.0,
            "properties": value_json(&Value::Class(self.map.properties)),
            "layers": Json::from_iter(self.map.layers.iter().map(layer_json)),
        });
        format!("{map:#}")
    }
}

impl fmt::Display for MapInspection {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (map, cell) = (self.map, self.map.cell_size());
        let (columns, rows) = (map.columns().len(), map.rows().len());
        write!(
            f,
            "Tiled map, {}: {columns}×{rows} cells of {}×{}",
            orientation(map),
            cell.width,
            cell.height
        )?;
        write!(f, ", {} different tiles{}", map.tiles.len(), listed(map.properties))?;
        for layer in map.layers {
            let groups =
                std::iter::successors(layer.group, |&it| map.layers[usize::from(it)].group);
            let indent = "  ".repeat(1 + groups.count());
            write!(f, "\n{indent}{}: {}", layer.name.0, kind(layer))?;
            if let LayerKind::Tiles { cells, .. } = &layer.kind {
                write!(f, ", {} bytes of cells", cells.table.len() + cells.chunks.len())?;
            }
            write!(
                f,
                "{}{}",
                if layer.is_visible { "" } else { ", hidden" },
                listed(layer.properties)
            )?;
            for object @ Object { id, name, class, position, .. } in layer.objects() {
                write!(f, "\n{indent}  {} {name:?}: {}", id.0, shape(object))?;
                if !class.0.is_empty() {
                    write!(f, " of class {}", class.0)?;
                }
                write!(f, " at ({}, {}){}", position.x, position.y, listed(object.properties))?;
            }
        }
        Ok(())
    }
}

fn listed(Properties(all): Properties) -> String {
    all.iter().map(|(name, value)| format!(", {name} = {}", value_json(value))).collect()
}

fn orientation(map: &Map) -> &'static str {
    match map.grid.orientation {
        Orientation::Orthogonal { .. } => "orthogonal",
        Orientation::Isometric { .. } => "isometric",
        Orientation::Staggered { hexagonal: false, .. } => "staggered",
        Orientation::Staggered { hexagonal: true, .. } => "hexagonal",
    }
}

fn kind(layer: &Layer) -> &'static str {
    match layer.kind {
        LayerKind::Tiles { .. } => "tiles",
        LayerKind::Objects { .. } => "objects",
        LayerKind::Image { .. } => "image",
        LayerKind::Group => "group",
    }
}

fn shape(object: &Object) -> &'static str {
    match object.shape {
        ObjectShape::Point => "point",
        ObjectShape::Ellipse => "ellipse",
        ObjectShape::Capsule => "capsule",
        ObjectShape::Polygon(_) => "polygon",
        ObjectShape::Polyline(_) => "polyline",
        ObjectShape::Text(_) => "text",
        ObjectShape::Tile(_) => "tile",
        _ => "rectangle",
    }
}

fn layer_json(layer: &Layer) -> Json {
    let objects = layer.objects().iter().map(|object| {
        let bounds = object.bounds();
        json!({
            "id": object.id.0,
            "name": object.name,
            "class": object.class.0,
            "shape": shape(object),
            "position": [object.position.x, object.position.y],
            "bounds": [bounds.x, bounds.y, bounds.width, bounds.height],
            "properties": value_json(&Value::Class(object.properties)),
        })
    });
    json!({
        "name": layer.name.0,
        "kind": kind(layer),
        "class": layer.class.0,
        "group": layer.group,
        "visible": layer.is_visible,
        "offset": [layer.offset.x, layer.offset.y],
        "parallax": [layer.parallax.x, layer.parallax.y],
        "properties": value_json(&Value::Class(layer.properties)),
        "objects": Json::from_iter(objects),
    })
}

fn value_json(value: &Value) -> Json {
    match *value {
        Value::Bool(flag) => flag.into(),
        Value::Int(number) => number.into(),
        // By way of text, or 0.45 would be 0.44999998807907104.
        Value::Float(number) => format!("{number:?}").parse().unwrap_or_default(),
        Value::Color(it) => format!("#{:02x}{:02x}{:02x}{:02x}", it.a, it.r, it.g, it.b).into(),
        Value::Text(text) => text.into(),
        Value::Object(id) => id.0.into(),
        Value::Class(Properties(all)) => {
            all.iter().map(|(name, it)| (*name, value_json(it))).collect()
        }
        Value::List(items) => items.iter().map(value_json).collect(),
        _ => Json::Null,
    }
}
