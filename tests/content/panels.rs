//! Nine-slices and tiled sprites.

use stagelet::art::Picture;
use stagelet::{Angle, Color, Error, Filter, Image, Insets, Node, PixelRect, Rect};

use crate::picture::{ODD_NUMBERS, Pixels, SIDE, count_quads, image, image_of, region, with_node};

const HALF: Color = Color::WHITE.with_alpha(128);

/// Each texel says where it is.
fn chart(x: u16, y: u16) -> Color {
    Color::rgb(x as u8 * 16 + 15, y as u8 * 16 + 15, 0)
}

#[test]
fn corners_keep_their_size_while_the_middle_stretches() {
    let borders = Insets::new(2.0, 3.0, 4.0, 5.0);
    let pixels = Pixels::of(Node::nine_slice_with(image(9, 7, chart), borders, (50.0, 40.0)));
    assert_eq!(pixels.ink(), PixelRect::new(0, 0, 50, 40));
    for (x, u) in [(0, 0), (4, 4), (5, 5), (46, 5), (47, 6), (49, 8)] {
        for (y, v) in [(0, 0), (1, 1), (2, 2), (35, 2), (36, 3), (39, 6)] {
            assert_eq!(pixels.at(x, y), chart(u, v), "at {x}, {y}");
        }
    }
}

#[test]
fn a_nine_slice_of_a_trimmed_or_rotated_frame_equals_that_of_the_upright_untrimmed_image() {
    let inked = |x, y| {
        if (2..11).contains(&x) && (1..9).contains(&y) { chart(x, y) } else { Color::TRANSPARENT }
    };
    let panel = |image| {
        Pixels::of(Node::nine_slice_with(image, Insets::uniform(4.0), (45.0, 33.0)).at(3.0, 2.0))
    };
    let expected = panel(image(12, 12, inked));
    assert_eq!(expected.ink(), PixelRect::new(5, 3, 47, 32));

    let trimmed = region(9, 8, |x, y| chart(x + 2, y + 1)).covering(2.0, 1.0, 9.0, 8.0);
    let rotated = region(12, 12, |x, y| inked(y, 11 - x)).rotated();
    let both = region(8, 9, |x, y| chart(y + 2, 8 - x)).rotated().covering(2.0, 1.0, 9.0, 8.0);
    for region in [trimmed, rotated, both] {
        assert_eq!(panel(image_of(12, 12, region)), expected);
    }
}

#[test]
fn borders_keep_their_width_in_pixels_as_a_panel_slides() {
    let is_middle = |x, y| (5..7).contains(&x) && (5..7).contains(&y);
    let framed = image(12, 12, |x, y| if is_middle(x, y) { Color::WHITE } else { HALF });
    let panel = Node::nine_slice_with(framed, Insets::uniform(5.0), (30.3, 21.0));
    for (scale, border) in [(1.5, 8), (0.64, 3), (-1.3, 7)] {
        for (at, turn) in
            (300..320).flat_map(|at| [(at as f32 / 10.0, 0.0), (at as f32 / 10.0, 90.0)])
        {
            let node = panel.centered().at(at, at).scale(scale).rotation(Angle::degrees(turn));
            let rows = Pixels::of(node).cut_to_ink();
            let across = rows[rows.len() / 2].clone();
            let down = rows.iter().map(|row| row[row.len() / 2]).collect();
            for line in [across, down] {
                let runs: Vec<_> = line.chunk_by(|a, b| a == b).map(<[_]>::len).collect();
                assert_eq!([runs[0], runs[2]], [border; 2], "{node:?}");
            }
        }
    }
}

/// The node is half white all over, so a gap is black and a pixel painted twice is brighter.
fn assert_seamless(node: Node) {
    let pixels = Pixels::of(node);
    let painted = pixels.reds().filter(|&red| red == 128).count();
    assert!(painted > 0 && painted == pixels.ink().area() as usize, "{node:?}{pixels:?}");
}

#[test]
fn pieces_meet_with_no_gap_and_no_overlap() {
    let mut rng = fastrand::Rng::with_seed(7);
    let glass = image(15, 15, |_, _| HALF);
    for _ in 0..100 {
        // Halves put edges on the centres of pixels, where rounding decides.
        let mut length = |range| rng.u8(range) as f32 * 0.5;
        let (size, at) = ((length(10..90), length(10..90)), (length(56..72), length(56..72)));
        let scale = rng.choice([1.0, 1.5, 0.7, 1.0 / 3.0, -1.1]).unwrap();
        let turn = Angle::degrees(rng.choice([0.0, 90.0]).unwrap());
        for node in
            [Node::nine_slice_with(glass, Insets::uniform(5.0), size), Node::tiled(glass, size)]
        {
            assert_seamless(node.centered().position(at).scale(scale).rotation(turn));
        }
    }
}

#[test]
fn bad_borders_still_fill_the_panel() {
    let glass = image(12, 12, |_, _| HALF);
    for border in ODD_NUMBERS.into_iter().chain([6.0, 7.0]) {
        for borders in [Insets::uniform(border), Insets::new(border, 3.0, 0.0, border)] {
            for side in [5, 40] {
                let node = Node::nine_slice_with(glass, borders, (side as f32, side as f32));
                assert_seamless(node);
                assert_eq!(Pixels::of(node).ink(), PixelRect::new(0, 0, side, side));
            }
        }
    }
}

#[test]
fn missing_art_is_magenta_all_over() {
    static ABSENT: Picture = Picture::baked(12.0, 12.0, 9, 0).borders(Insets::uniform(4.0));
    let expected = Pixels::of(Node::rect((40.0, 30.0), Color::hex(0xff_00ff)));
    assert_eq!(Pixels::of(Node::nine_slice(Image::new(&ABSENT), (40.0, 30.0))), expected);
    assert_eq!(Pixels::of(Node::tiled(Image::new(&ABSENT), (40.0, 30.0))), expected);
}

#[test]
fn tiles_repeat_from_their_offset_and_are_cut_to_the_box() {
    for (across, down) in [(0, 0), (3, -2), (-7001, 5004)] {
        let pixels = with_node(Node::tiled(image(7, 5, chart), (30.0, 23.0)), |stage| {
            let node = stage.children(stage.root())?.next().unwrap();
            stage.edit(node)?.set_tile_offset((across as f32, down as f32))?;
            Ok::<_, Error>(Pixels::on(stage))
        });
        let pixels = pixels.unwrap();
        assert_eq!(pixels.ink(), PixelRect::new(0, 0, 30, 23));
        for (x, y) in (0..30_i32).flat_map(|x| (0..23_i32).map(move |y| (x, y))) {
            let expected =
                chart((x - across).rem_euclid(7) as u16, (y - down).rem_euclid(5) as u16);
            assert_eq!(pixels.at(x as usize, y as usize), expected, "at {x}, {y}");
        }
    }
}

#[test]
fn only_the_tiles_that_show_are_visited() {
    let sea = Node::tiled(image(16, 16, chart), (1e9, 1e9)).at(-160_000.0, -160_000.0);
    assert_eq!(with_node(sea, count_quads), 16);
    assert_eq!(Pixels::of(sea).at(17, 35), chart(1, 3));
    assert_eq!(with_node(sea.clip(Rect::new(160_000.0, 160_000.0, 16.0, 16.0)), count_quads), 1);
}

#[test]
fn tiles_smaller_than_a_pixel_still_cover_their_box_with_bounded_work() {
    let dust =
        Node::tiled(image(4, 4, |_, _| HALF), (1e9, 1e9)).scale(1e-5).filter(Filter::Nearest);
    assert_eq!(with_node(dust, count_quads), SIDE * SIDE / 4);
    assert_seamless(dust);
}

#[test]
fn any_numbers_give_bounded_work() {
    let tile = image(4, 4, chart);
    for (a, b) in ODD_NUMBERS.into_iter().flat_map(|a| ODD_NUMBERS.map(|b| (a, b))) {
        for node in [
            Node::tiled(tile, (a, 30.0)),
            Node::nine_slice(tile, (a, b)),
            Node::tiled(Image::EMPTY, (a, b)),
        ] {
            let node = node.scale_xy(b, 1.0).at(-a, 0.0).rotation(Angle::degrees(b));
            assert!(with_node(node, count_quads) <= SIDE * SIDE * 5);
        }
    }
}
