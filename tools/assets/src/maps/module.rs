//! The names that a game has for a map and its parts.

use std::collections::{BTreeMap, BTreeSet};

use stagelet_world::tile_map::baked::LayerKind;
use stagelet_world::tile_map::{Class, Map, Object, Properties, Value};

use super::Source;
use super::layers::Baked;
use super::source::{BAKED, objects_name};
use crate::model::Item;
use crate::{limits, names};

const ANY_TYPE: &str = "::stagelet_world::tile_map::Value";

/// Adds the map to `source` as number `number`, and returns the items of its module, which is
/// `depth` modules down, each with its path from there.
pub(crate) fn items(
    baked: &Baked,
    number: usize,
    depth: usize,
    source: &mut Source<'_>,
) -> BTreeMap<Vec<String>, Item> {
    let (map, private) = (baked.map, format!("_MAP_{number}"));
    source.add_map(&private, map);
    let mut items = BTreeMap::new();
    let (here, below) = ("super::".repeat(depth), "super::".repeat(depth + 1));
    // The first to ask for a name keeps it.
    let mut add = |path: &[&str], about: &str, keyword, kind: String, value: String| {
        let item = Item { about: about.to_owned(), keyword, kind, value };
        let path: Vec<_> = path.iter().map(|&part| part.to_owned()).collect();
        items.entry(path).or_insert(item);
    };
    let typed = |name: &str| format!("{BAKED}::{name}");

    let about = format!("A map of {}×{} cells.", map.columns().len(), map.rows().len());
    add(&["MAP"], &about, "static", typed("Map"), format!("{here}{private}"));
    let single = single_names(map);
    for (index, layer) in map.layers.iter().enumerate() {
        let name = layer.name;
        add(&[name.0], "A layer.", "const", typed("LayerName"), format!("{BAKED}::{name:?}"));
        let LayerKind::Objects { objects, .. } = layer.kind else { continue };
        let (all, module) = (objects_name(&private, index), names::module_name(name.0));
        let (about, kind) = ("The objects of this layer.", format!("&[{}]", typed("Object")));
        add(&[&module, "OBJECTS"], about, "static", kind, format!("&{below}{all}"));
        for (place, object) in objects.iter().enumerate() {
            if let Some(mut name) = name_of(object).filter(|name| single.contains(name)) {
                if name == "MAP" || map.layers.iter().any(|layer| layer.name.0 == name) {
                    name += "_OBJECT";
                }
                let kind = format!("&{}", typed("Object"));
                add(&[&name], "An object.", "static", kind, format!("&{here}{all}[{place}]"));
            }
        }
    }
    for tile in &baked.named {
        let value =
            format!("{} {{ data: &{below}{}, flips: 0 }}", typed("Tile"), source.tile_name(tile));
        add(
            &["tiles", tile.class.0],
            "The first tile of this class.",
            "const",
            typed("Tile"),
            value,
        );
    }
    for class in classes(map) {
        add(
            &["classes", class.0],
            "A class.",
            "const",
            typed("Class"),
            format!("{BAKED}::{class:?}"),
        );
    }
    for (name, kind) in property_types(baked) {
        let value = format!("{BAKED}::Property::new({name:?})");
        add(
            &["properties", name],
            "A property.",
            "const",
            typed(&format!("Property<{kind}>")),
            value,
        );
    }
    items
}

fn name_of(object: &Object) -> Option<String> {
    (1..=limits::NAME.most).contains(&object.name.len()).then(|| names::static_name(object.name))
}

/// The names that only one object has.
fn single_names(map: &Map) -> BTreeSet<String> {
    let mut counts = BTreeMap::<_, usize>::new();
    map.objects().filter_map(name_of).for_each(|name| *counts.entry(name).or_default() += 1);
    counts.into_iter().filter(|(_, count)| *count == 1).map(|(name, _)| name).collect()
}

fn classes(map: &Map) -> impl Iterator<Item = Class> {
    let layers = map.layers.iter().map(|layer| layer.class);
    let tiles = map.tiles.iter().map(|tile| tile.class);
    let all = layers.chain(tiles).chain(map.objects().map(|object| object.class));
    all.chain([map.class]).filter(|&class| class != Class::NONE)
}

/// The Rust type of each property, and of each member of one.
fn property_types(
    Baked { map, tile_properties, .. }: &Baked,
) -> BTreeMap<&'static str, &'static str> {
    let layers = map.layers.iter().map(|layer| layer.properties);
    let tiles = map.tiles.iter().map(|tile| tile.properties).chain(tile_properties.iter().copied());
    let all = layers.chain(tiles).chain(map.objects().map(|object| object.properties));
    let mut values: Vec<_> = all.chain([map.properties]).map(Value::Class).collect();
    let mut types = BTreeMap::<_, &str>::new();
    while let Some(outer) = values.pop() {
        match outer {
            Value::List(items) => values.extend(items),
            Value::Class(Properties(members)) => {
                for &(name, value) in members {
                    let own = type_of(value);
                    types.entry(name).and_modify(|it| *it = common(it, own)).or_insert(own);
                    values.push(value);
                }
            }
            _ => {}
        }
    }
    types
}

fn type_of(value: Value) -> &'static str {
    match value {
        Value::Bool(_) => "bool",
        Value::Int(_) => "i32",
        Value::Float(_) => "f32",
        Value::Color(_) => "::stagelet::Color",
        Value::Text(_) => "&str",
        Value::Object(_) => "::stagelet_world::tile_map::ObjectId",
        Value::Class(_) => "::stagelet_world::tile_map::Properties",
        Value::List(_) => "&[::stagelet_world::tile_map::Value]",
        _ => ANY_TYPE,
    }
}

/// The type that reads both.
fn common(a: &'static str, b: &'static str) -> &'static str {
    match (a, b) {
        _ if a == b => a,
        ("i32", "f32") | ("f32", "i32") => "f32",
        _ => ANY_TYPE,
    }
}
