//! Plays the game with no screen, as a person would.

mod input;
mod limits;
mod pages;
mod pictures;
mod rounds;
mod saves;
mod sounds;

use pond::strings::{EN, ZH};
use pond::{Button, Controls, Pond, Profile, art};
use stagelet::{Image, NodeId, Point, Stage};
use stagelet_headless::{Device, Error, Headless};

type Run = Headless<Pond>;

fn title() -> Result<Run, Error> {
    title_for(Profile::default())
}

fn title_for(profile: Profile) -> Result<Run, Error> {
    Headless::new(Device::PANEL, &art::PANEL, |stage| {
        Pond::with_profile(stage, profile, Controls::Touch)
    })
}

/// A round whose first coin is waiting.
fn round() -> Result<Run, Error> {
    let mut run = title()?;
    push(&mut run, Button::Play)?;
    Ok(run)
}

fn push(run: &mut Run, button: Button) -> Result<(), Error> {
    run.tap_node(run.game().button(button).expect("the page lacks this button"))?;
    run.wait_millis(400)
}

fn middle(run: &Run) -> Point {
    run.stage().viewport().safe_area().center()
}

/// The visible nodes under `node`, and itself.
fn shown(stage: &Stage, node: NodeId) -> Vec<NodeId> {
    if !stage.node(node).unwrap().is_visible() {
        return Vec::new();
    }
    let below = stage.children(node).unwrap().flat_map(|child| shown(stage, child));
    [node].into_iter().chain(below).collect()
}

/// Where sprites that show one of `images` are, from back to front.
fn sprites(run: &Run, images: &[Image]) -> Vec<Point> {
    let stage = run.stage();
    let shows =
        |&node: &NodeId| stage.node(node).unwrap().image().is_some_and(|i| images.contains(&i));
    let nodes = shown(stage, stage.root()).into_iter().filter(shows);
    nodes.map(|node| stage.bounds(node).unwrap().center()).collect()
}

/// Whether a control or a label has these words.
fn says(run: &mut Run, words: &str) -> bool {
    run.controls().unwrap().iter().any(|control| control.name == words)
}

/// Whether a number such as the score is shown.
fn counts(run: &Run, number: &str) -> bool {
    let stage = run.stage();
    shown(stage, stage.root()).iter().any(|&node| stage.node(node).unwrap().text() == Some(number))
}
