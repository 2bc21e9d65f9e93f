//! `preview` stands in for every command that picks a package.

use std::path::Path;

use tempfile::TempDir;

use crate::{assert_mentions, failure, folder_of, manifest, output, repository, stagelet};

fn two_games() -> TempDir {
    let echo = r#"fn main() { println!("{:?}", std::env::args().skip(3).collect::<Vec<_>>()) }"#;
    folder_of(&[
        ("Cargo.toml", "[workspace]\nresolver = \"3\"\nmembers = [\"north\", \"south\"]"),
        ("north/Cargo.toml", &manifest("north", "")),
        ("north/src/main.rs", "fn main() {}"),
        ("north/examples/preview.rs", echo),
        ("south/Cargo.toml", &manifest("south", "")),
        ("south/src/main.rs", "fn main() {}"),
    ])
}

/// Three programs with no preview. `top` ends the workspace's manifest, and `ends` their own.
fn three_programs(top: &str, ends: [&str; 3]) -> TempDir {
    let members = "members = [\"north\", \"south\", \"west\"]";
    folder_of(&[
        ("Cargo.toml", &format!("[workspace]\nresolver = \"3\"\n{members}\n{top}")),
        ("src/main.rs", "fn main() {}"),
        ("docs/notes.txt", ""),
        ("north/Cargo.toml", &manifest("north", ends[0])),
        ("north/src/main.rs", "fn main() {}"),
        ("south/Cargo.toml", &manifest("south", ends[1])),
        ("south/src/main.rs", "fn main() {}"),
        ("west/Cargo.toml", &manifest("west", ends[2])),
        ("west/src/main.rs", "fn main() {}"),
    ])
}

const GAME: &str = "[package.metadata.stagelet]";

#[track_caller]
fn assert_chooses(folder: impl AsRef<Path>, name: &str) {
    let message = failure(stagelet("preview").current_dir(folder.as_ref()));
    assert_mentions(&message, &[&format!("`{name}` has no preview")]);
}

#[test]
fn the_default_member_is_used_outside_any_package() {
    let folder = three_programs("default-members = [\"south\"]", [GAME, "", ""]);
    assert_chooses(&folder, "south");
    assert_chooses(folder.path().join("docs"), "south");
    assert_chooses(folder.path().join("west"), "west");
}

#[test]
fn the_default_member_comes_before_the_package_at_the_top() {
    let top = format!("default-members = [\"south\"]\n{}", manifest("top", ""));
    assert_chooses(three_programs(&top, [""; 3]), "south");
}

#[test]
fn the_only_package_with_a_default_run_is_used() {
    assert_chooses(three_programs("", ["", "", "default-run = \"west\""]), "west");
}

#[test]
fn where_cargo_would_ask_the_package_at_the_top_or_the_only_game_is_used() {
    let top = format!("default-members = [\".\", \"south\"]\n{}", manifest("top", ""));
    assert_chooses(three_programs(&top, [""; 3]), "top");
    assert_chooses(three_programs("", ["", GAME, ""]), "south");
    let two = "default-members = [\"south\", \"west\"]";
    assert_chooses(three_programs(two, [GAME, "", GAME]), "west");
}

#[test]
fn at_the_top_of_this_repository_the_demo_is_used() {
    let message = failure(stagelet("web --bin none").current_dir(repository()));
    assert_mentions(&message, &["`pond` has pond"]);
}

#[test]
fn an_unclear_or_unknown_package_gets_the_choices() {
    let folder = two_games();
    for words in ["preview", "preview -p east"] {
        assert_mentions(&failure(stagelet(words).current_dir(&folder)), &["-p", "north, south"]);
    }
}

#[test]
fn the_package_of_the_current_folder_is_used() {
    let folder = two_games();
    let message = failure(stagelet("preview").current_dir(folder.path().join("south/src")));
    assert_mentions(&message, &["`south` has no preview", "examples/preview.rs"]);
}

#[test]
fn the_preview_gets_its_options() {
    let folder = two_games();
    let mut preview = stagelet("preview -p north --debug --device phone,8x8 --mode SHOW_ALL,all");
    assert_eq!(
        output(preview.current_dir(&folder).env_remove("CARGO_TARGET_DIR")).trim(),
        r#"["--device", "phone", "--device", "8x8", "--mode", "showAll", "--mode", "all"]"#
    );
}

#[test]
fn outside_a_project_it_says_so() {
    let folder = folder_of(&[]);
    let message = failure(stagelet("preview").current_dir(&folder));
    assert_mentions(&message, &["could not find `Cargo.toml`"]);
}
