//! What `new` writes. `stagelet-starter` plays the game, and `scripts/check-install` builds it.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;

use crate::{assert_mentions, failure, folder_of, json, output, repository, stagelet};

/// The package as Cargo reads it.
fn package(folder: &Path) -> Value {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["metadata", "--no-deps", "--format-version=1"]).current_dir(folder);
    json(&mut cargo)["packages"][0].take()
}

fn dependency<'a>(package: &'a Value, name: &str) -> &'a Value {
    package["dependencies"].as_array().unwrap().iter().find(|one| one["name"] == name).unwrap()
}

fn files_under(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| files_under(&entry.unwrap().path())).collect(),
        Err(_) => vec![path.into()],
    }
}

#[test]
fn with_no_source_the_game_uses_the_repository_that_the_tool_came_from() {
    let folder = folder_of(&[]);
    output(stagelet("new games/my-game").current_dir(&folder));
    let game = package(&folder.path().join("games/my-game"));
    assert_eq!(dependency(&game, "stagelet")["path"].as_str(), repository().join("core").to_str());
    assert_eq!(game["metadata"]["stagelet"]["name"], "My Game");
    assert_eq!(game["metadata"]["stagelet"]["id"], "com.example.my_game");
    assert!(!folder.path().join("games/my-game/firmware").exists());
}

#[test]
fn every_file_of_the_template_is_written_with_its_blanks_filled() {
    let folder = folder_of(&[]);
    output(stagelet("new fn --firmware --git file:///stagelet").current_dir(&folder));
    let files = files_under(folder.path());
    assert_eq!(files.len(), files_under(&repository().join("tools/cli/template")).len());
    for text in files.iter().filter_map(|file| fs::read_to_string(file).ok()) {
        assert!(!text.contains("{{"), "{text}");
    }
    let firmware = package(&folder.path().join("fn/firmware"));
    assert_eq!(dependency(&firmware, "stagelet-embedded")["source"], "git+file:///stagelet");
    assert_eq!(dependency(&firmware, "fn")["rename"], "game");
}

#[test]
fn a_device_has_its_own_files_and_the_same_firmware_around_them() {
    let folder = folder_of(&[]);
    output(stagelet("new fan --embedded --git file:///stagelet").current_dir(&folder));
    let (device, template) =
        (folder.path().join("fan"), repository().join("tools/cli/template-device"));
    for file in files_under(&template) {
        let path = file.strip_prefix(&template).unwrap().to_str().unwrap().trim_end_matches(".in");
        let text = fs::read_to_string(device.join(path)).unwrap();
        assert!(!text.contains("{{"), "{text}");
    }
    assert!(!device.join("art").exists() && device.join("NOTICES.txt").exists());
    assert_eq!(dependency(&package(&device), "stagelet-ui")["source"], "git+file:///stagelet");
    assert_eq!(dependency(&package(&device.join("firmware")), "fan")["rename"], "device");
}

#[test]
fn a_board_has_the_screens_of_a_device_and_firmware_for_its_chip() {
    let folder = folder_of(&[]);
    let template = |path: &str| repository().join("tools/cli").join(path);
    for (board, hal) in [("rp2040", "embassy-rp"), ("esp32c3", "esp-hal")] {
        output(stagelet("new --board").args([board, board]).current_dir(&folder));
        let project = folder.path().join(board);
        assert_eq!(
            fs::read(project.join("src/lib.rs")).unwrap(),
            fs::read(template("template-device/src/lib.rs")).unwrap()
        );
        let stored = ["src", board].map(|it| files_under(&template("template-board").join(it)));
        let readme = 1;
        assert_eq!(files_under(&project.join("firmware")).len() + readme, stored.concat().len());
        for file in files_under(&project) {
            let text = fs::read_to_string(file).unwrap();
            assert!(!text.contains("{{") && !text.contains("QEMU"), "{text}");
        }
        let firmware = package(&project.join("firmware"));
        assert_eq!(dependency(&firmware, board)["rename"], "device");
        assert_eq!(dependency(&firmware, hal)["name"], hal);
    }
}

#[test]
fn an_unknown_board_is_answered_with_the_known_ones() {
    let folder = folder_of(&[]);
    let message = failure(stagelet("new fan --board uno").current_dir(&folder));
    assert_mentions(&message, &["--board", "uno", "rp2040", "esp32c3"]);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
}

#[test]
fn a_title_stays_text() {
    let title = r#"气球 "Tom's" \n <b> {{name}} $(date)"#;
    let folder = folder_of(&[]);
    output(stagelet("new game --title").arg(title).current_dir(&folder));
    let game = folder.path().join("game");
    assert_eq!(package(&game)["metadata"]["stagelet"]["name"], title);
    let read = |file| fs::read_to_string(game.join(file)).unwrap();
    assert_mentions(&read("src/main.rs"), &[r#"("气球 \"Tom's\" \\n <b> {{name}} $(date)")"#]);
    assert_mentions(&read("README.md"), &[r"\\n \<b\> {{name}}"]);
}

#[test]
#[cfg(unix)]
fn a_path_stays_text() {
    let folder = folder_of(&[]);
    let link = folder.path().join(r#"我的 "copy" \ {{title}}"#);
    std::os::unix::fs::symlink(repository(), &link).unwrap();
    output(stagelet("new game --path").arg(&link).current_dir(&folder));
    let game = package(&folder.path().join("game"));
    assert_eq!(dependency(&game, "stagelet")["path"].as_str(), link.join("core").to_str());
}

#[test]
fn nothing_is_overwritten() {
    let folder = folder_of(&[("taken/Cargo.toml", "mine"), ("file", "mine")]);
    for name in ["taken", "file"] {
        let message = failure(stagelet("new").arg(name).current_dir(&folder));
        assert_mentions(&message, &[name, "already exists"]);
    }
    let read = |file| fs::read_to_string(file).unwrap();
    assert_eq!(files_under(folder.path()).into_iter().map(read).collect::<Vec<_>>(), ["mine"; 2]);
}

#[test]
fn an_empty_folder_names_the_game_that_is_made_in_it() {
    let folder = folder_of(&[]);
    let empty = folder.path().join("kites");
    fs::create_dir(&empty).unwrap();
    output(stagelet("new .").current_dir(&empty));
    assert_eq!(package(&empty)["name"], "kites");
}

#[test]
fn bad_arguments_are_named_and_write_nothing() {
    let folder = folder_of(&[]);
    let cases: [(&[&str], &str); 13] = [
        (&["my game"], "NAME"),
        (&["2048"], "NAME"),
        (&["气球"], "--title"),
        (&["a\"b"], "NAME"),
        (&["build"], "NAME"),
        (&["stagelet"], "NAME"),
        (&["stagelet-ui"], "NAME"),
        (&["game", "--embedded", "--firmware"], "--firmware"),
        (&["game", "--board", "rp2040", "--firmware"], "--firmware"),
        (&["game", "--title", "two\nlines"], "--title"),
        (&["game", "--git", "../stagelet"], "--git"),
        (&["game", "--path", "."], "--path"),
        (&["game", "--path", ".", "--git", "file:///stagelet"], "--git"),
    ];
    for (arguments, name) in cases {
        assert_mentions(&failure(stagelet("new").args(arguments).current_dir(&folder)), &[name]);
    }
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
}
