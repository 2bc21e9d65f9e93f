//! The files of a new project, from the `template*/` folders. Text files have blanks such as `{{name}}`.

use std::borrow::Cow;

/// A blank's name, and what goes in it.
pub(super) type Blank = (&'static str, String);

/// A file's path in the project, and its contents.
type File = (&'static str, &'static [u8]);

/// `cargo package` leaves out a folder with a `Cargo.toml`, and tools obey hidden files wherever
/// they find them, so those are stored under other names.
macro_rules! files {
    ($folder:literal: $($path:literal $(from $stored:literal)?),* $(,)?) => {
        &[$(($path, files!(@read $folder $($stored)? $path))),*]
    };
    (@read $folder:literal $stored:literal $($path:literal)?) => {
        include_bytes!(concat!("../../", $folder, "/", $stored))
    };
}

const COMMON: &[File] = files!["template": ".gitignore" from "gitignore", "NOTICES.txt"];

const GAME: &[File] = files!["template":
    "Cargo.toml" from "Cargo.toml.in",
    "README.md",
    "art/balloon@2x.png",
    "art/cloud@2x.png",
    "art/heart@2x.png",
    "art/hills@2x.png",
    "art/pop_1@2x.png",
    "art/pop_2@2x.png",
    "art/pop_3@2x.png",
    "build.rs",
    "examples/preview.rs",
    "icon.png",
    "src/hud.rs",
    "src/lib.rs",
    "src/main.rs",
    "src/scenery.rs",
    "tests/play.rs",
];

const GAME_ON_FIRMWARE: &[File] = files!["template":
    "firmware/Cargo.toml" from "firmware/Cargo.toml.in",
    "firmware/src/app.rs",
];

const DEVICE: &[File] = files!["template-device":
    "Cargo.toml" from "Cargo.toml.in",
    "examples/preview.rs",
    "src/lib.rs",
    "src/main.rs",
    "tests/screens.rs",
];

const DEVICE_ON_FIRMWARE: &[File] = files!["template-device":
    "README.md",
    "firmware/Cargo.toml" from "firmware/Cargo.toml.in",
    "firmware/src/app.rs",
];

const FIRMWARE: &[File] = files!["template":
    "firmware/.cargo/config.toml" from "firmware/config.toml",
    "firmware/README.md",
    "firmware/memory.x",
    "firmware/src/board.rs",
    "firmware/src/main.rs",
];

const BOARD: &[File] = files!["template-board":
    "firmware/src/app.rs" from "src/app.rs",
    "firmware/src/inputs.rs" from "src/inputs.rs",
    "firmware/src/panel.rs" from "src/panel.rs",
];

const RP2040: &[File] = files!["template-board/rp2040":
    "README.md",
    "firmware/.cargo/config.toml" from "config.toml",
    "firmware/Cargo.toml" from "Cargo.toml.in",
    "firmware/memory.x" from "memory.x",
    "firmware/src/main.rs" from "src/main.rs",
    "firmware/src/touch.rs" from "src/touch.rs",
];

const ESP32C3: &[File] = files!["template-board/esp32c3":
    "README.md",
    "firmware/.cargo/config.toml" from "config.toml",
    "firmware/Cargo.toml" from "Cargo.toml.in",
    "firmware/src/encoder.rs" from "src/encoder.rs",
    "firmware/src/main.rs" from "src/main.rs",
];

#[derive(Clone, Copy, clap::ValueEnum)]
pub(super) enum Board {
    /// A Raspberry Pi Pico with Embassy, an SPI panel and touch
    Rp2040,
    /// An ESP32-C3 with esp-hal, an SPI panel and a rotary encoder
    #[value(alias = "esp32-c3")]
    Esp32c3,
}

#[derive(Clone, Copy)]
pub(super) enum Kind {
    Game,
    GameWithFirmware,
    Device,
    DeviceOn(Board),
}

pub(super) fn files(
    kind: Kind,
    blanks: &[Blank],
) -> impl Iterator<Item = (&'static str, Cow<'static, [u8]>)> {
    let sets: &[&[File]] = match kind {
        Kind::Game => &[COMMON, GAME],
        Kind::GameWithFirmware => &[COMMON, GAME, FIRMWARE, GAME_ON_FIRMWARE],
        Kind::Device => &[COMMON, DEVICE, FIRMWARE, DEVICE_ON_FIRMWARE],
        Kind::DeviceOn(Board::Rp2040) => &[COMMON, DEVICE, BOARD, RP2040],
        Kind::DeviceOn(Board::Esp32c3) => &[COMMON, DEVICE, BOARD, ESP32C3],
    };
    sets.iter().copied().flatten().map(|&(path, contents)| match str::from_utf8(contents) {
        Ok(text) => (path, fill(path, text, blanks).into_bytes().into()),
        Err(_) => (path, contents.into()),
    })
}

/// Fills in one pass, so that what the user wrote is never searched for blanks.
fn fill(path: &str, text: &str, blanks: &[Blank]) -> String {
    let mut pieces = text.split("{{");
    let start = pieces.next().unwrap_or_default().to_owned();
    pieces.fold(start, |filled, piece| {
        let blank = piece.split_once("}}").and_then(|(key, rest)| {
            blanks.iter().find(|(name, _)| *name == key).map(|(_, value)| (key, value, rest))
        });
        match blank {
            Some(("title", title, rest)) => filled + &escaped(path, title) + rest,
            Some((_, value, rest)) => filled + value + rest,
            None => filled + "{{" + piece,
        }
    })
}

/// The title is the one blank that holds any text as it was typed.
fn escaped(path: &str, text: &str) -> String {
    match path.rsplit('.').next() {
        Some("rs") => text.escape_debug().to_string().replace("\\'", "'"),
        Some("toml") => toml_escaped(text),
        _ => text.chars().flat_map(markdown_escaped).collect(),
    }
}

/// What goes between the quotes of a TOML string. JSON's escapes are TOML's, but for DEL.
pub(super) fn toml_escaped(text: &str) -> String {
    let quoted = serde_json::Value::from(text).to_string();
    quoted[1..quoted.len() - 1].replace('\x7f', "\\u007f")
}

fn markdown_escaped(letter: char) -> impl Iterator<Item = char> {
    "\\`*_[]<>&#~".contains(letter).then_some('\\').into_iter().chain([letter])
}
