//! In every public crate and at every depth, sibling modules import one way.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

const CRATES: &str = "audio backend-embedded backend-gpu backend-macroquad backend-native \
    backend-web core text tools/assets tools/cli tools/conformance tools/headless ui world";

type Graph = BTreeMap<String, BTreeSet<String>>;

fn name(path: &Path) -> String {
    path.file_stem().unwrap().to_str().unwrap().into()
}

fn is_parent(path: &Path) -> bool {
    ["mod", "lib", "main"].contains(&name(path).as_str())
}

/// Its Rust files and its folders, but for tests.
fn entries(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.filter(|it| name(it) != "tests" && it.extension().is_none_or(|it| it == "rs")).collect()
}

/// Every path in the code, with the braces of a `use` multiplied out.
fn paths(file: &Path) -> Vec<Vec<String>> {
    let source = fs::read_to_string(file).unwrap();
    let code = source.split("#[cfg(test)]\nmod tests {").next().unwrap();
    let code = code.lines().map(|line| line.split("//").next().unwrap());
    let code = Vec::from_iter(code).join(" ");
    let is_word = |it: char| it.is_alphanumeric() || "_$:".contains(it);
    let (mut found, mut prefixes) = (Vec::new(), vec![String::new()]);
    for piece in code.split_inclusive(|it| !is_word(it)) {
        let word = piece.trim_end_matches(|it| !is_word(it));
        let path = format!("{}{word}", prefixes.last().unwrap());
        if piece.ends_with("::{") {
            prefixes.push(path);
            continue;
        }
        if !word.is_empty() {
            found.push(path.split("::").map(String::from).collect());
        }
        if piece.ends_with('}') && prefixes.len() > 1 {
            prefixes.pop();
        }
    }
    found
}

/// What `path` and the files in it name, from the crate's root. It is a child of the module `parent`.
fn imports(path: &Path, parent: &[String]) -> Vec<Vec<String>> {
    let module =
        Vec::from_iter(parent.iter().cloned().chain((!is_parent(path)).then(|| name(path))));
    if path.is_dir() {
        return entries(path).iter().flat_map(|entry| imports(entry, &module)).collect();
    }
    let from_root = |path: Vec<String>| match path.iter().take_while(|it| *it == "super").count() {
        0 => (path[0] == "crate").then(|| path[1..].to_vec()),
        up => Some([&module[..module.len().checked_sub(up)?], &path[up..]].concat()),
    };
    paths(path).into_iter().filter_map(from_root).collect()
}

/// The siblings that each child of `module` uses, by their own names or through the parent's `use`.
fn graph(folder: &Path, module: &[String]) -> Graph {
    let (parents, children): (Vec<_>, Vec<_>) =
        entries(folder).into_iter().partition(|it| is_parent(it));
    let mut owners = BTreeMap::from_iter(children.iter().map(|it| (name(it), name(it))));
    for path in parents.iter().flat_map(|it| paths(it)) {
        if let [child, item] | [_, child, item] = &path[..]
            && (path.len() == 2 || ["self", "crate"].contains(&path[0].as_str()))
            && children.iter().any(|it| name(it) == *child)
        {
            owners.entry(item.clone()).or_insert(child.clone());
        }
    }
    let used_by = |child: &Path| {
        let owner = |path: Vec<String>| owners.get(path.strip_prefix(module)?.first()?).cloned();
        imports(child, module)
            .into_iter()
            .filter_map(owner)
            .filter(|it| *it != name(child))
            .collect()
    };
    children.iter().map(|child| (name(child), used_by(child))).collect()
}

/// What is left once all that neither is in a cycle nor leads to one has gone.
fn cycles(mut graph: Graph) -> Graph {
    while let Some((leaf, _)) = graph.clone().into_iter().find(|(_, used)| used.is_empty()) {
        graph.remove(&leaf);
        graph.values_mut().for_each(|used| _ = used.remove(&leaf));
    }
    graph
}

fn check(folder: &Path, module: &[String]) {
    let cycles = cycles(graph(folder, module));
    assert!(cycles.is_empty(), "{} has a cycle among {cycles:?}", folder.display());
    for child in entries(folder).iter().filter(|it| it.is_dir()) {
        check(child, &[module, &[name(child)]].concat());
    }
}

fn source(folder: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(folder).join("src")
}

#[test]
fn no_crate_has_an_import_cycle() {
    CRATES.split(' ').for_each(|it| check(&source(it), &[]));
}

#[test]
fn an_import_back_through_the_parent_would_be_a_cycle() {
    let mut curves = graph(&source("core").join("curve"), &["curve".into()]);
    assert!(curves["quadratic"].contains("cubic"), "it has `use super::{{Cubic, ..}}`");
    curves.get_mut("cubic").unwrap().insert("quadratic".into());
    assert!(cycles(curves).contains_key("cubic"));
}
