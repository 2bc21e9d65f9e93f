//! SVG files, which are drawn afresh for each density.

use stagelet_assets::{Assets, Grid, PanelFormat};

use crate::support::{Folder, assert_each_has, assert_has, statics};

const RED: [u8; 4] = [255, 0, 0, 255];
const BLUE: [u8; 4] = [0, 0, 255, 255];

fn svg(size: &str, body: &str) -> String {
    format!(r#"<svg xmlns="http://www.w3.org/2000/svg" {size}>{body}</svg>"#)
}

/// Red, with blue from `x` on.
fn halves(width: u32, height: u32, x: f32) -> String {
    let body =
        format!(r#"<path fill="red" d="M0 0H99V99H0z"/><path fill="blue" d="M{x} 0H99V99H{x}z"/>"#);
    svg(&format!(r#"width="{width}" height="{height}""#), &body)
}

fn on_panel(file: String, density: f32, settings: fn(Assets) -> Assets) -> Vec<[u8; 4]> {
    let folder = Folder::new().file("a.svg", file);
    folder.build(|a| settings(a).panel("lcd", density, PanelFormat::Rgba8)).unwrap();
    folder.data("LCD").as_chunks().0.to_vec()
}

#[test]
fn an_edge_inside_a_unit_is_sharp_at_each_density_that_has_a_pixel_edge_there() {
    for density in [3, 6, 9] {
        let pixels = on_panel(halves(1, 1, 1.0 / 3.0), density as f32, |assets| assets);
        let row = [vec![RED; density / 3], vec![BLUE; density / 3 * 2]].concat();
        assert_eq!(pixels, row.repeat(density));
    }
}

#[test]
fn the_smaller_copies_are_drawn_and_not_scaled_down() {
    // With no smoothing, only a fresh drawing keeps to the two colours.
    let file = halves(20, 20, 9.4).replace("<path", r#"<path shape-rendering="crispEdges""#);
    let folder = Folder::new().file("a.svg", file);
    let source = folder.build(|assets| assets.uncompressed("raw")).unwrap();
    for side in [40, 20, 10] {
        assert_has(&source, &format!("{side}, {side}).covering(0.0, 0.0, 20.0, 20.0)"));
    }
    let data = folder.data("RAW");
    assert!(data.as_chunks().0.iter().all(|pixel| [RED, BLUE, [0; 4]].contains(pixel)));
}

#[test]
fn the_copy_at_one_pixel_a_unit_is_as_sharp_as_the_drawing() {
    let file = svg(r#"width="20" height="20""#, r#"<path fill="red" d="M3 3H14V14H3z"/>"#);
    let folder = Folder::new().file("a.svg", file);
    let source = folder.build(|assets| assets.uncompressed("raw")).unwrap();
    assert_has(&source, "14, 14).covering(2.0, 2.0, 14.0, 14.0)");
}

#[test]
fn a_tile_stays_opaque_to_its_edges_at_any_density() {
    assert_eq!(on_panel(halves(5, 5, 50.0), 0.5, |assets| assets), [RED; 9]);
}

#[test]
fn each_cell_of_a_grid_is_drawn_from_its_part() {
    let pixels = on_panel(halves(2, 1, 1.5), 2.0, |assets| assets.grid("a.svg", Grid::new(1, 1)));
    assert_eq!(pixels, [RED, RED, RED, RED, RED, BLUE, RED, BLUE]);
}

#[test]
fn its_size_comes_from_its_width_and_height_or_else_its_view_box() {
    for (name, size, expected) in [
        ("a.svg", r#"width="1in" height="10.3" viewBox="0 0 1 1""#, "96×10"),
        ("a.svg", r#"viewBox="5 5 30 20""#, "30×20"),
        ("a@2x.svg", r#"width="100%" viewBox="0 0 30 20""#, "15×10"),
    ] {
        let file = format!("\u{feff}\r\n<?xml version=\"1.0\"?>{}", svg(size, ""));
        let source = Folder::new().file(name, file).source();
        assert_has(&source, &format!("An image of {expected} units"));
    }
}

#[test]
fn a_long_drawing_is_not_doubled_past_what_a_gpu_takes() {
    let body = r#"<path d="M0 0H3000V1H0z"/>"#;
    let source = Folder::new().file("a.svg", svg(r#"width="3000" height="1""#, body)).source();
    assert_has(&source, "3000, 1).covering(0.0, 0.0, 3000.0, 1.0)");
}

#[test]
fn an_embedded_image_is_drawn() {
    // One red pixel.
    let link = "data:image/gif;base64,R0lGODlhAQABAIAAAP8AAAAAACwAAAAAAQABAAACAkQBADs=";
    let file =
        svg(r#"width="1" height="1""#, &format!(r#"<image width="1" height="1" href="{link}"/>"#));
    assert_eq!(on_panel(file, 1.0, |assets| assets), [RED]);
}

#[test]
fn what_cannot_be_drawn_gets_a_warning() {
    let size = r#"width="2" height="2""#;
    let nested = |depth| {
        "<g opacity=\"0.9\">".repeat(depth) + r#"<path d="M0 0H1V1z"/>"# + &"</g>".repeat(depth)
    };
    let folder = Folder::new()
        .image("page.png", 2, 2)
        .file("a.svg", svg(size, "<text>a</text><path><animate/></path>"))
        .file("b.svg", svg(size, r#"<image width="2" height="2" href="page.png"/>"#))
        .file("c.svg", svg(size, r#"<image href="data:image/gif;base64,R0lGODlh"/>"#))
        .file("d.svg", svg(r#"width="1e9" height="1""#, ""))
        .file("e.svg", svg(size, &nested(200)))
        .file("f.svg", svg(size, &nested(120)))
        .file("g.svg", svg(size, "\n<g>"));
    assert_eq!(statics(&folder.source()), ["A", "B", "C", "F", "PAGE"]);
    let expected = [
        "a.svg: its text is left out: convert the text to paths",
        "a.svg: its animation is left out",
        "b.svg: an image in it is left out: \"page.png\" is only linked",
        "c.svg: an image in it is left out: broken GIF",
        "d.svg is left out: 1000000000 is past the limit of 16384 pixels on a side",
        "e.svg is left out: it is past the limit of 128 levels of nesting",
        "g.svg is left out: line 2, column 4: broken XML",
    ];
    assert_each_has(&folder.warnings(), &expected);
}
