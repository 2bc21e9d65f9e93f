//! The manual's catalogue: each example, as its page shows it, draws the picture beside it.

mod coverage;
mod scene;
mod view;

// The modules `content`, `controls` and `effects`, from `generate.rs`.
include!(concat!(env!("OUT_DIR"), "/catalog.rs"));

type Outcome = Result<(), stagelet_headless::Error>;

const PICTURES: &str = "../docs/images/catalog";

fn picture(name: &str) -> String {
    format!("{PICTURES}/{name}.png")
}
