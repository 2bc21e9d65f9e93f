//! The hash that replays are compared by notices whatever a game can set.

use std::collections::HashMap;

use stagelet::art::{Format, Picture, Region, Texture};
use stagelet::{Angle, Blend, Color, Directions, Drag, Filter, Image, Insets, Node, NodeMut};
use stagelet::{PathStep, Pin, Point, Shape, Text, TextAlign};
use stagelet_tests::{Outcome, Rig};

static DARK: Texture = Texture::new(2, 1, Format::Gray8, &[0, 9]);
static LIGHT: Texture = Texture::new(2, 1, Format::Gray8, &[255, 9]);
static IMAGES: [Image; 3] = [
    Image::new(&Picture::with_pixels(8.0, 8.0, &Region::new(&DARK, 0, 0, 1, 1))),
    Image::new(&Picture::with_pixels(8.0, 8.0, &Region::new(&DARK, 1, 0, 1, 1))),
    Image::new(&Picture::with_pixels(8.0, 8.0, &Region::new(&LIGHT, 0, 0, 1, 1))),
];

const SIZE: (f32, f32) = (20.0, 20.0);
const AREA: (f32, f32, f32, f32) = (0.0, 0.0, 20.0, 20.0);
/// The paths through these have the same box.
const CORNERS: [Point; 3] = [Point::ZERO, Point::new(9.0, 0.0), Point::new(9.0, 9.0)];
const OTHER_CORNERS: [Point; 3] = [Point::ZERO, Point::new(0.0, 9.0), Point::new(9.0, 9.0)];
static PATHS: [[PathStep; 2]; 2] = [
    [PathStep::Line(CORNERS[1]), PathStep::Line(CORNERS[2])],
    [PathStep::Line(CORNERS[1]), PathStep::Quadratic(CORNERS[2], CORNERS[2])],
];

type Edit = fn(&mut NodeMut<'_, '_>) -> Outcome;

fn nodes() -> Vec<Node> {
    let (group, text, red) = (Node::group(), Text::new("Hi").wrap(90.0), Color::hex(0xff_0000));
    let mut nodes = vec![
        group,
        group.at(1.0, 0.0),
        group.scale_xy(1.0, 2.0),
        group.rotation(Angle::degrees(1.0)),
        group.skew(Angle::ZERO, Angle::degrees(1.0)),
        group.anchor(0.5, 0.5),
        group.centered(),
        group.pin(Pin::Top),
        group.pin_to_parent(Pin::Top),
        group.alpha(0.5),
        group.tint(red),
        group.blend(Blend::Add),
        group.filter(Filter::Nearest),
        group.z_index(1),
        group.tag(1),
        group.value(1.0),
        group.clip(AREA),
        group.clip((0.0, 0.0, 0.0, 0.0)),
        group.scroll_rect(AREA),
        group.drag_bounds(AREA),
        group.drag(Drag::Report),
        group.drag(Drag::Report).drag_directions(Directions::UP),
        Node::rect(SIZE, red),
        Node::rect(SIZE, Color::WHITE),
        Node::nine_slice_with(IMAGES[0], Insets::uniform(2.0), SIZE),
    ];
    for image in IMAGES {
        nodes.extend([Node::sprite(image), Node::sized_sprite(image, SIZE)]);
        nodes.extend([Node::nine_slice(image, SIZE), Node::tiled(image, SIZE)]);
    }
    let forms =
        [Shape::polygon(&CORNERS), Shape::polygon(&OTHER_CORNERS), Shape::polyline(&CORNERS)];
    let rounded = [2.0, 3.0].map(|radius| Shape::rounded_rect(SIZE, radius));
    for shape in forms.into_iter().chain(PATHS.iter().map(|it| Shape::path(it))).chain(rounded) {
        let filled = shape.fill(red);
        let styles = [filled, filled.stroke(1.0, red), filled.stroke(1.0, Color::WHITE)];
        nodes.extend(styles.map(Node::shape));
    }
    let styles = [text.align(TextAlign::Right), text.line_spacing(2.0), text.color(red)];
    nodes.extend([text, text.saying("iH")].into_iter().chain(styles).map(Node::text));
    nodes
}

#[test]
fn no_two_nodes_that_differ_have_the_same_fingerprint() -> Outcome {
    let shape = Node::shape(Shape::circle(1.0).fill(Color::WHITE));
    let edits: [(Node, Edit); 8] = [
        (Node::tiled(IMAGES[0], SIZE), |node| node.set_tile_offset((1.0, 0.0)).map(drop)),
        (Node::tiled(IMAGES[0], SIZE), |node| node.set_tile_offset((0.0, 1.0)).map(drop)),
        (shape, |node| node.set_polygon(&CORNERS).map(drop)),
        (shape, |node| node.set_polygon(&OTHER_CORNERS).map(drop)),
        (Node::text(""), |node| node.set_text("ab").map(drop)),
        (Node::text(""), |node| node.set_text("ba").map(drop)),
        (Node::group(), |node| node.set_time_scale(2.0).map(drop)),
        (Node::group(), |node| node.set_paused(true).set_time_scale(1.0).map(drop)),
    ];
    let unedited = nodes().into_iter().map(|node| -> (Node, Edit) { (node, |_| Ok(())) });
    let mut seen = HashMap::new();
    for (index, (node, edit)) in unedited.chain(edits).enumerate() {
        let mut rig = Rig::default();
        let id = rig.put(node);
        edit(&mut rig.edit(id)?)?;
        assert_eq!(seen.insert(rig.fingerprint(), index), None, "number {index}: {node:?}");
    }
    Ok(())
}

#[test]
fn the_texels_of_an_image_made_at_run_time_count() -> Outcome {
    let mut rig = Rig::default();
    let image = rig.create_image(1, 1, Format::Gray8, vec![0])?;
    let before = rig.fingerprint();
    rig.update_image(image, |texels| texels[0] = 1)?;
    assert_ne!(rig.fingerprint(), before);
    Ok(())
}
