//! The comparison passes what is right, and fails what a backend could get wrong.

use std::collections::BTreeSet;
use std::process::Command;

use stagelet::{Color, Error, Filter, Node, NodeId, Shape, Stage};
use stagelet_conformance::{ART, HEIGHT, SCREEN, Shot, TOLERANCE, Tour, WIDTH, shots};
use stagelet_headless::{Device, Headless, Screenshot};

fn tour() -> Headless<Tour, Shot> {
    Headless::new(Device::new("test", SCREEN), ART, Tour::new).unwrap()
}

fn shot(name: &str) -> Shot {
    shots().find(|shot| shot.name() == name).unwrap()
}

/// Whether a shot passes after `fault` is done to each node at the top of its scene in turn.
fn passes(name: &str, fault: fn(&mut Stage, NodeId) -> Result<(), Error>) -> Vec<bool> {
    let passes = |index| {
        let mut run = tour();
        run.send(shot(name)).unwrap();
        let stage = run.stage_mut();
        let scene = stage.children(stage.root()).unwrap().next().unwrap();
        let node = stage.children(scene).unwrap().nth(index)?;
        fault(stage, node).unwrap();
        Some(shot(name).check(&run.screenshot().unwrap()).is_ok())
    };
    (0..4).map_while(passes).collect()
}

#[test]
fn a_tour_in_order_matches_the_references_and_each_shot_is_new() {
    let mut run = tour();
    let (mut names, mut pictures) = (BTreeSet::new(), Vec::new());
    for shot in shots() {
        run.send(shot).unwrap();
        let picture = run.screenshot().unwrap();
        assert_eq!(picture, shot.reference(), "{shot:?}");
        assert_eq!(
            pictures.last() == Some(&picture),
            shot.name().ends_with("unchanged"),
            "{shot:?}"
        );
        assert!(names.insert(shot.name()));
        pictures.push(picture);
    }
    assert!(names.len() >= 25);
}

#[test]
fn a_sprite_or_a_plain_rect_moved_by_one_pixel_fails() {
    for name in ["sprites", "rects", "filter-nearest"] {
        assert_eq!(passes(name, |stage, node| stage.edit(node).map(drop)), [true; 4]);
        assert_eq!(
            passes(name, |stage, node| stage.edit(node).map(|mut n| _ = n.move_by((1.0, 0.0))))
                [1..],
            [false; 3]
        );
        assert_eq!(
            passes(name, |stage, node| stage.edit(node).map(|mut n| _ = n.move_by((0.0, -1.0)))),
            [false; 4]
        );
    }
}

#[test]
fn a_missing_clip_fails() {
    let unclip =
        |stage: &mut Stage, node| stage.edit(node)?.set_clip(None)?.set_scroll_rect(None).map(drop);
    assert_eq!(passes("clip-turned", unclip), [false; 3]);
    // The last node has no clip to lose.
    assert_eq!(passes("clip-upright", unclip), [false, false, false, true]);
}

#[test]
fn the_wrong_filter_fails() {
    let sharpen = |stage: &mut Stage, cell| {
        let sprite = stage.children(cell)?.next().ok_or(Error::StaleNode)?;
        stage.edit(sprite).map(|mut sprite| _ = sprite.set_filter(Some(Filter::Nearest)))
    };
    assert_eq!(passes("filter-linear", sharpen), [false; 4]);
}

#[test]
fn a_corner_that_a_gpu_rounds_differently_passes() {
    let nudge =
        |stage: &mut Stage, node| stage.edit(node).map(|mut n| _ = n.move_by((0.01, -0.01)));
    assert_eq!(passes("clip-turned", nudge), [true; 3]);
}

#[test]
fn every_channel_may_be_off_by_the_tolerance_and_no_more() {
    let shot = shot("background");
    for (channel, error) in
        (0..4).flat_map(|channel| [(channel, TOLERANCE), (channel, TOLERANCE + 1)])
    {
        let mut rgba = shot.reference().rgba().to_vec();
        rgba[channel] -= error;
        let picture = Screenshot::from_rgba(WIDTH, HEIGHT, rgba).unwrap();
        assert_eq!(shot.check(&picture).is_ok(), error == TOLERANCE);
    }
}

#[test]
fn no_pixel_of_any_shot_may_have_just_any_value() {
    let clear =
        Screenshot::from_rgba(WIDTH, HEIGHT, vec![0; (WIDTH * HEIGHT * 4) as usize]).unwrap();
    for shot in shots() {
        let mismatch = shot.check(&clear).unwrap_err().to_string();
        assert!(
            mismatch.starts_with(&format!("{} pixels", WIDTH * HEIGHT)),
            "{shot:?}: {mismatch}"
        );
    }
}

/// Whether a shot passes with one pixel in another colour.
fn passes_with(name: &str, (x, y): (u32, u32), color: Color) -> bool {
    let mut rgba = shot(name).reference().rgba().to_vec();
    rgba.as_chunks_mut().0[(y * WIDTH + x) as usize] = color.premultiplied();
    shot(name).check(&Screenshot::from_rgba(WIDTH, HEIGHT, rgba).unwrap()).is_ok()
}

fn mix(from: Color, to: Color, share: f32) -> Color {
    let level = |from: u8, to: u8| (f32::from(from) * (1.0 - share) + f32::from(to) * share) as u8;
    Color::rgb(level(from.r, to.r), level(from.g, to.g), level(from.b, to.b))
}

#[test]
fn a_pixel_on_a_quads_edge_lies_between_what_its_centre_and_its_area_say() {
    let reference = shot("rects").reference();
    let (night, red) = (reference.pixel(0, 0), reference.pixel(40, 200));
    // The square spans 15.3 to 65.3, so it covers 0.7 of one pixel and 0.3 of another.
    for (place, fair, unfair) in
        [((15, 200), [0.7, 0.85, 1.0], [0.0, 0.5]), ((65, 200), [0.0, 0.15, 0.3], [0.5, 1.0])]
    {
        let passes = |share| passes_with("rects", place, mix(night, red, share));
        assert_eq!((fair.map(passes), unfair.map(passes)), ([true; 3], [false; 2]), "{place:?}");
        assert!(!passes_with(
            "rects",
            place,
            Color { b: 160, ..reference.pixel(place.0, place.1) }
        ));
    }
}

#[test]
fn a_turned_quad_may_have_smooth_edges_but_may_not_be_half_a_pixel_larger() {
    let passes = |side: f32| {
        let mut run = tour();
        run.send(shot("rects")).unwrap();
        let green = run.screenshot().unwrap().pixel(120, 200);
        let stage = run.stage_mut();
        let scene = stage.children(stage.root()).unwrap().next().unwrap();
        let cell = stage.children(scene).unwrap().nth(10).unwrap();
        let quad = stage.children(cell).unwrap().next().unwrap();
        let turn = stage.node(quad).unwrap().rotation();
        stage.destroy(quad).unwrap();
        let smooth = Node::shape(Shape::rounded_rect((side, side), 0.0).fill(green));
        stage.add(cell, smooth.centered().rotation(turn)).unwrap();
        let picture = run.screenshot().unwrap();
        assert_ne!(picture, shot("rects").reference());
        shot("rects").check(&picture).is_ok()
    };
    assert_eq!([50.0, 50.5, 49.5].map(passes), [true, false, false]);
}

#[test]
fn a_pixel_on_a_glyphs_edge_must_have_its_coverage() {
    let reference = shot("text").reference();
    let is_half_gold = |&x: &u32| (100..180).contains(&reference.pixel(x, 30).r);
    let x = (0..WIDTH).find(is_half_gold).unwrap();
    let right = reference.pixel(x, 30);
    let passes = |error| passes_with("text", (x, 30), Color { r: right.r + error, ..right });
    assert_eq!([TOLERANCE, TOLERANCE + 1].map(passes), [true, false]);
}

#[test]
fn the_command_fails_for_each_picture_that_is_wrong_or_missing() {
    let folder = tempfile::tempdir().unwrap();
    let file = |name| folder.path().join(name);
    shot("rects").reference().save(file("rects.png")).unwrap();
    shot("rects").reference().save(file("sprites.png")).unwrap();
    shot("crops").reference().shrunk_to(160, 120).save(file("crops.png")).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_stagelet-conformance"));
    let output = command.arg("compare").arg(folder.path()).output().unwrap();
    let report = String::from_utf8(output.stdout).unwrap();
    assert_eq!(output.status.code(), Some(1));
    for part in
        ["FAILED background: ", "FAILED sprites: ", "FAILED crops: the size is 160×120", "\n1 of "]
    {
        assert!(report.contains(part), "{report}");
    }
    assert_eq!(
        Screenshot::open(file("sprites.expected.png")).unwrap(),
        shot("sprites").reference()
    );
    assert!(file("sprites.diff.png").exists() && !file("rects.diff.png").exists());
}
