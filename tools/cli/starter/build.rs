//! Bakes the template's art, and writes each Rust block of the docs to a file, for `tests.rs`.
//! Unlike doctests, one block can then build on another with no hidden lines on the page.

use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

use stagelet_assets::{Assets, PanelFormat};

fn main() -> Result<(), Box<dyn Error>> {
    Assets::new("../template/art").panel("panel", 0.5, PanelFormat::Rgb565Be).build()?;

    let out = PathBuf::from(env::var("OUT_DIR")?);
    for page in ["tutorial", "device-tutorial", "egret", "screenshots"] {
        let file = format!("../../../docs/{page}.md");
        println!("cargo::rerun-if-changed={file}");
        let text = fs::read_to_string(file)?;
        let blocks: Vec<_> = text.split("```rust").skip(1).collect();
        println!("cargo::rustc-env=BLOCKS_IN_{page}={}", blocks.len());
        for (number, block) in (1..).zip(blocks) {
            let (code, _) = block.split_once("```").ok_or("a block has no end")?;
            fs::write(out.join(format!("{page}_{number}.rs")), code)?;
        }
    }
    Ok(())
}
