//! `cargo stagelet inspect`: what the asset tool makes of one file.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::Result;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// A TexturePacker, Aseprite, Egret, Sparrow, Cocos, libGDX or BMFont file; its images are not needed
    file: PathBuf,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let inspection = stagelet_assets::inspect(&args.file)?;
    for warning in inspection.warnings() {
        eprintln!("warning: {}: {warning}", args.file.display());
    }
    let text = if args.json { inspection.to_json() } else { inspection.to_string() };
    Ok(writeln!(io::stdout(), "{text}")?)
}
