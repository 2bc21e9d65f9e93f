//! The core's imports run one way, as the table in `docs/architecture.md` says.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

const ARCHITECTURE: &str = include_str!("../../docs/architecture.md");

/// The row of each module.
fn rows() -> BTreeMap<&'static str, usize> {
    let table = ARCHITECTURE.lines().skip_while(|line| !line.starts_with("| modules |")).skip(2);
    let cells = table.map_while(|line| line.split('|').nth(1));
    let names = |cell: &'static str| cell.split('`').skip(1).step_by(2);
    cells.enumerate().flat_map(|(row, cell)| names(cell).map(move |name| (name, row))).collect()
}

fn source_of(path: &Path) -> String {
    match fs::read_dir(path) {
        Ok(entries) => entries.map(|entry| source_of(&entry.unwrap().path())).collect(),
        Err(_) => fs::read_to_string(path).unwrap(),
    }
}

/// What follows each `crate::` outside a comment. An exported macro's `$crate::` is no import: it
/// is expanded in a user's code.
fn imports(source: &str) -> impl Iterator<Item = &str> {
    let code = source.lines().filter(|line| !line.trim_start().starts_with("//"));
    code.flat_map(|line| line.split("$crate::"))
        .flat_map(|part| part.split("crate::").skip(1))
        .filter_map(|path| path.split(|it: char| !it.is_alphanumeric() && it != '_').next())
}

#[test]
fn each_module_imports_only_from_the_rows_above_its_own() {
    let rows = rows();
    for entry in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../core/src")).unwrap() {
        let path = entry.unwrap().path();
        let module = path.file_stem().unwrap().to_str().unwrap();
        if module == "lib" {
            continue;
        }
        let row = rows.get(module).unwrap_or_else(|| panic!("`{module}` is not in the table"));
        for import in imports(&source_of(&path)).filter(|&import| import != module) {
            let is_above = rows.get(import).is_some_and(|other| other < row);
            assert!(is_above, "`{module}` uses `crate::{import}`, which is no module above it");
        }
    }
}
