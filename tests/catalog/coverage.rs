//! The catalogue has an example of all that the listings in `api/` offer, and no stray picture.

use std::fs;

use crate::{PICTURES, content, controls, effects};

const CORE: &str = include_str!("../../api/stagelet.txt");
const UI: &str = include_str!("../../api/stagelet-ui.txt");
const WORLD: &str = include_str!("../../api/stagelet-world.txt");

/// A line such as `pub fn stagelet::Node::sprite(…) -> Self`.
struct Function {
    owner: &'static str,
    name: &'static str,
    /// Its parameters and its result.
    signature: &'static str,
}

fn functions(listing: &'static str) -> impl Iterator<Item = Function> {
    listing.lines().filter_map(|line| {
        let (path, signature) = line.split_once(" fn ")?.1.split_once('(')?;
        let (owner, rest) = path
            .split("::")
            .zip(path.split("::").skip(1))
            .find(|(segment, _)| segment.starts_with(char::is_uppercase))?;
        let [owner, name] = [owner, rest].map(|it| it.split_once('<').map_or(it, |it| it.0));
        Some(Function { owner, name, signature })
    })
}

/// Calls of the functions that make an `owner`, but for the standard traits'.
fn constructors(owner: &str) -> Vec<String> {
    functions(CORE)
        .filter(|it| it.owner == owner && it.signature.ends_with("-> Self"))
        .filter(|it| !it.signature.contains("self") && !["default", "from"].contains(&it.name))
        .map(|it| format!("{owner}::{}(", it.name))
        .collect()
}

#[track_caller]
fn assert_shown(examples: &[(&str, &str)], mut calls: Vec<String>) {
    assert!(!calls.is_empty(), "the listing was not understood");
    calls.retain(|call| !examples.iter().any(|(_, code)| code.contains(call)));
    assert!(calls.is_empty(), "the catalogue has no example of {calls:?}");
}

#[test]
fn each_kind_of_node_and_shape_has_an_example() {
    assert_shown(content::EXAMPLES, constructors("Node"));
    assert_shown(content::EXAMPLES, constructors("Shape"));
    let added = functions(WORLD).filter(|it| it.name == "add" && it.signature.contains("Stage"));
    assert_shown(content::EXAMPLES, added.map(|it| format!("{}::add(", it.owner)).collect());
}

#[test]
fn each_control_has_an_example() {
    let all = functions(UI).filter(|it| it.owner == "Ui" && it.signature.ends_with("::Response"));
    assert_shown(controls::EXAMPLES, all.map(|it| format!(".{}(", it.name)).collect());
}

#[test]
fn each_gradient_shadow_blend_mode_cap_and_join_has_an_example() {
    assert_shown(effects::EXAMPLES, constructors("Gradient"));
    assert_shown(effects::EXAMPLES, constructors("Shadow"));
    for owner in ["Blend::", "Cap::", "Join::"] {
        let items = CORE.lines().filter_map(|line| line.strip_prefix("pub stagelet::"));
        let variants = items.filter(|it| it.starts_with(owner)).map(String::from);
        assert_shown(effects::EXAMPLES, variants.collect());
    }
}

#[test]
fn each_picture_belongs_to_one_example() -> std::io::Result<()> {
    let examples = [content::EXAMPLES, controls::EXAMPLES, effects::EXAMPLES].concat();
    for file in fs::read_dir(PICTURES)? {
        let file = file?.file_name().display().to_string();
        // A snapshot that fails leaves `NAME.actual.png` and `NAME.diff.png`.
        let owners = examples.iter().filter(|(name, _)| file.starts_with(&format!("{name}.")));
        assert_eq!(owners.count(), 1, "the examples that show {file}");
    }
    Ok(())
}
