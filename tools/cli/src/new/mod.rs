//! `cargo stagelet new`: writes a small working game, or a device's screens.

mod name;
mod source;
mod template;

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use crate::{apk, progress, web};
use template::{Board, Kind};

const GAME_COMMANDS: &str = "\
    cargo run                     play it in a window
    cargo test                    play it with no screen
    cargo stagelet preview        see it on many devices
    cargo stagelet web --serve    play it in a browser
    cargo stagelet apk            package it for Android";

const DEVICE_COMMANDS: &str = "\
    cargo run                             try it in a window
    cargo test                            work its controls with no screen
    cd firmware && cargo run --release    run it in QEMU; README.md says what that needs";

const BOARD_COMMANDS: &str = "\
    cargo run                             try it in a window
    cargo test                            work its controls with no screen
    cd firmware && cargo run --release    flash it; README.md has the wiring, and what that needs

The firmware has not been tried on hardware.";

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The game's package name and its folder, which must be new or empty; may be a path
    name: PathBuf,
    /// The name that players see [default: from NAME, so my-game gives My Game]
    #[arg(long, value_name = "TEXT", value_parser = name::title)]
    title: Option<String>,
    /// Start a device in place of a game: screens of controls, and firmware for touch and an encoder
    #[arg(long)]
    embedded: bool,
    /// Start a device whose firmware is for this board, and not for QEMU
    #[arg(long, ignore_case = true, conflicts_with = "firmware")]
    board: Option<Board>,
    /// Give the game firmware too, for a Cortex-M4 with a 240x320 panel
    #[arg(long, conflicts_with = "embedded")]
    firmware: bool,
    #[command(flatten)]
    source: source::Args,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let (folder, name) = (&args.name, name::of_folder(&args.name)?);
    ensure!(
        is_free(folder),
        "{} already exists, and is not an empty folder. Nothing was changed.",
        folder.display()
    );
    let source = args.source.choose()?;
    let title = args.title.clone().unwrap_or_else(|| name::title_from(&name));

    let (kind, commands) = match (args.board, args.embedded, args.firmware) {
        (Some(board), ..) => (Kind::DeviceOn(board), BOARD_COMMANDS),
        (None, true, _) => (Kind::Device, DEVICE_COMMANDS),
        (None, false, true) => (Kind::GameWithFirmware, GAME_COMMANDS),
        (None, false, false) => (Kind::Game, GAME_COMMANDS),
    };

    let mut blanks = source.dependencies();
    blanks.extend([
        ("id", apk::example_id(&name)),
        ("name", name.clone()),
        ("font_licence", stagelet::Text::DEFAULT_FONT_LICENCE.to_owned()),
        ("title", title),
    ]);
    blanks.push(("wasm-bindgen", web::BINDGEN_VERSION.into()));
    for (path, contents) in template::files(kind, &blanks) {
        let file = folder.join(path);
        write_new(&file, &contents)
            .with_context(|| format!("could not write {}", file.display()))?;
    }

    progress::status("Created", format_args!("{name} in {}, with {source}", folder.display()));
    eprintln!("\nIn that folder:\n    {commands}");
    Ok(())
}

fn is_free(folder: &Path) -> bool {
    folder.symlink_metadata().is_err()
        || fs::read_dir(folder).is_ok_and(|mut entries| entries.next().is_none())
}

fn write_new(file: &Path, contents: &[u8]) -> io::Result<()> {
    file.parent().map_or(Ok(()), fs::create_dir_all)?;
    File::create_new(file)?.write_all(contents)
}
