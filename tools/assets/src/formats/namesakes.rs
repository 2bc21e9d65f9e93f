//! Editors let two tags, slices or labels share a name. Statics can't.

use std::collections::{HashMap, HashSet};

use crate::names;

/// Numbers the second and later uses of a name: `run`, `run 2`, `run 3`.
pub(super) struct Namesakes {
    kind: &'static str,
    /// Every name in the file, which a numbered one must not take.
    declared: HashSet<Vec<String>>,
    /// The last number that each name was given.
    numbers: HashMap<Vec<String>, usize>,
}

impl Namesakes {
    pub(super) fn new<'a>(kind: &'static str, all: impl Iterator<Item = &'a String>) -> Self {
        Self { kind, declared: all.map(|name| key(name)).collect(), numbers: HashMap::new() }
    }

    pub(super) fn tell_apart(&mut self, name: String, warnings: &mut Vec<String>) -> String {
        let number = self.numbers.entry(key(&name)).or_default();
        *number += 1;
        if *number == 1 {
            return name;
        }
        while !self.declared.insert(key(&format!("{name} {number}"))) {
            *number += 1;
        }
        let (kind, renamed) = (self.kind, format!("{name} {number}"));
        warnings.push(format!("two {kind}s are named {name:?}, so the later is {renamed:?}"));
        renamed
    }
}

fn key(name: &str) -> Vec<String> {
    names::rust_path(&names::parts(name))
}
