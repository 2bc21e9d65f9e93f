//! On desktop, runs the example that is named. On the web, an element's `id` names it.

use std::process::ExitCode;

use gallery::{Bezier, Clips, Dial, Dialog, Easings, Effects, Flipbooks, Gauge, Gradients};
use gallery::{Fireworks, Layers, Masks, Pictures, ScaleModes, Strokes, Swarm, Touches};
use pond::art;
use stagelet::{Error, Game, Stage};

/// A name, and what starts the example under that name.
type Example = (&'static str, fn(&str));

const EXAMPLES: [Example; 17] = [
    ("scale-modes", |name| show(name, ScaleModes::new)),
    ("layers", |name| show(name, Layers::new)),
    ("clips", |name| show(name, Clips::new)),
    ("flipbooks", |name| show(name, Flipbooks::new)),
    ("bezier", |name| show(name, Bezier::new)),
    ("easings", |name| show(name, Easings::new)),
    ("touches", |name| show(name, Touches::new)),
    ("dial", |name| show(name, Dial::new)),
    ("dialog", |name| show(name, Dialog::new)),
    ("masks", |name| show(name, Masks::new)),
    ("effects", |name| show(name, Effects::new)),
    ("pictures", |name| show(name, Pictures::new)),
    ("gradients", |name| show(name, Gradients::new)),
    ("strokes", |name| show(name, Strokes::new)),
    ("gauge", |name| show(name, Gauge::new)),
    ("fireworks", |name| show(name, Fireworks::start)),
    ("swarm", |name| show(name, Swarm::new)),
];

#[cfg(not(target_arch = "wasm32"))]
fn main() -> ExitCode {
    let wanted = std::env::args_os().nth(1).unwrap_or_default();
    let Some((name, start)) = EXAMPLES.into_iter().find(|(name, _)| wanted == *name) else {
        eprintln!("Name an example: {}", EXAMPLES.map(|(name, _)| name).join(", "));
        return ExitCode::FAILURE;
    };
    start(name);
    ExitCode::SUCCESS
}

#[cfg(not(target_arch = "wasm32"))]
fn show<G: Game + 'static>(name: &str, build: fn(&mut Stage) -> Result<G, Error>) {
    stagelet_macroquad::App::new(&art::FULL, build).title(name).run();
}

#[cfg(target_arch = "wasm32")]
fn main() -> ExitCode {
    EXAMPLES.into_iter().for_each(|(name, start)| start(name));
    ExitCode::SUCCESS
}

/// Does nothing if the page has no container for this example.
#[cfg(target_arch = "wasm32")]
fn show<G: Game + 'static>(name: &str, build: fn(&mut Stage) -> Result<G, Error>) {
    let mut is_wanted = false;
    let mounted = stagelet_web::mount_each(&format!("#{name}"), |_| {
        is_wanted = true;
        stagelet_web::App::new(&art::FULL, build)
    });
    if is_wanted {
        mounted.expect("the example should start");
    }
}
