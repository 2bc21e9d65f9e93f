use stagelet::{Color, Point, Rect};
use stagelet_test_maps::{LCD, encodings, large, level1, scenery, small};
use stagelet_tests::Outcome;

use super::{BEHIND, rig, show, show_with};

const BRICK: Color = Color::rgb(200, 120, 40);
const COIN: Color = Color::rgb(248, 200, 0);

#[test]
fn tiles_are_cut_by_margin_spacing_and_colour_key() {
    let picture = show(&level1::MAP).screenshot().unwrap();
    let at = [(0, 0), (7, 7), (8, 7), (24, 24), (31, 31), (80, 51)];
    assert_eq!(at.map(|(x, y)| picture.pixel(x, y)), [BRICK, BRICK, BEHIND, COIN, COIN, BEHIND]);
    assert_eq!(picture.pixel(80, 52), Color::rgb(200, 40, 40));
}

#[test]
fn each_flip_moves_the_mark() {
    let picture = show(&encodings::MAP).screenshot().unwrap();
    for flips in 0..8 {
        for (x, y) in (0..64).map(|it| (it % 8, it / 8)) {
            let (u, v) =
                (if flips & 4 != 0 { 7 - x } else { x }, if flips & 2 != 0 { 7 - y } else { y });
            let (u, v) = if flips & 1 != 0 { (v, u) } else { (u, v) };
            let is_marked = v == 0 && u < 5 || u == 0 && v < 3;
            assert_eq!(
                picture.pixel(flips * 8 + x, y) == Color::WHITE,
                is_marked,
                "{flips}: {x}, {y}"
            );
        }
    }
}

#[test]
fn a_panels_baking_draws_the_same() {
    let full = show(&scenery::MAP).screenshot().unwrap();
    let panel = show_with(&scenery::MAP, &LCD).screenshot().unwrap();
    assert_ne!(full.pixel(50, 60), BEHIND);
    // That is a step of five bits.
    assert!(full.rgba().iter().zip(panel.rgba()).all(|(a, b)| a.abs_diff(*b) <= 8));
}

#[test]
fn changes_show() -> Outcome {
    let (mut rig, map) = rig(&level1::MAP);
    let coin = &level1::coins::OBJECTS[1];
    let counts = |rig: &mut stagelet_tests::Rig| {
        [(28, 28), (44, 28), (20, 12), (36, 12)].map(|(x, y)| rig.colors_at(x, y).len())
    };
    assert_eq!(counts(&mut rig), [1, 0, 1, 1]);
    map.set_tile(&mut rig, level1::GROUND, (3, 3), None)?;
    map.set_tile(&mut rig, level1::GROUND, (5, 3), level1::tiles::SIGN)?;
    map.set_object_visible(&mut rig, coin, false)?;
    assert_eq!((counts(&mut rig), map.is_object_visible(&rig, coin)?), ([0, 1, 1, 0], false));
    map.set_object_visible(&mut rig, coin, true)?;
    assert_eq!(counts(&mut rig), [0, 1, 1, 1]);
    Ok(())
}

#[test]
fn a_tall_tile_shows_while_its_cell_is_off_screen() -> Outcome {
    let (mut rig, map) = rig(&scenery::MAP);
    for layer in [scenery::SKY, scenery::FAR, scenery::TREES, scenery::PROPS] {
        let node = map.layer(&rig, layer)?;
        rig.edit(node)?.set_visible(layer == scenery::SKY);
    }
    let secret = map.layer(&rig, scenery::SECRET)?;
    rig.edit(secret)?.set_visible(true);
    rig.edit(map.node())?.set_y(164.0);
    assert_eq!(rig.painted().len(), 0);
    map.set_tile(&mut rig, scenery::SECRET, (2, 0), scenery::tiles::TREE)?;
    assert_eq!(rig.painted().len(), 1);
    Ok(())
}

#[test]
fn a_large_map_paints_as_many_quads_as_a_small_one() -> Outcome {
    for (map, scroll) in [(&small::MAP, 44.0), (&large::MAP, 44.0), (&large::MAP, 7004.0)] {
        let (mut rig, map) = rig(map);
        rig.edit(map.node())?.set_position((-scroll, -scroll));
        assert_eq!(rig.painted().len(), 31 * 21);
    }
    Ok(())
}

#[test]
fn layers_move_by_their_parallax_factors() -> Outcome {
    let (mut rig, map) = rig(&scenery::MAP);
    let around = |x: f32, y: f32| Rect::new(x - 30.0, y - 20.0, 60.0, 40.0);
    let places = |rig: &stagelet_tests::Rig, map: &stagelet_world::TileMap| {
        let place = |layer| rig.to_stage(map.layer(rig, layer).unwrap(), Point::ZERO).unwrap();
        [scenery::SKY, scenery::HILLS, scenery::TREES].map(place).map(<(f32, f32)>::from)
    };
    map.set_view(&mut rig, around(48.0, 32.0))?;
    assert_eq!(places(&rig, &map), [(3.0, 2.0), (-4.0, 3.0), (0.0, 0.0)]);
    map.set_view(&mut rig, around(149.0, 42.0))?;
    map.set_view(&mut rig, around(f32::NAN, 0.0))?;
    assert_eq!(places(&rig, &map), [(104.0, 12.0), (71.75, -7.0), (0.0, 0.0)]);

    let map = map.snapped();
    rig.edit(map.node())?.set_position((1000.0, 0.0)).set_scale(2.0);
    map.set_view(&mut rig, around(1298.0, 84.0))?;
    assert_eq!(places(&rig, &map), [(1208.0, 24.0), (1144.0, -14.0), (1000.0, 0.0)]);
    Ok(())
}

#[test]
fn only_what_is_drawn_is_hit() -> Outcome {
    let (mut rig, map) = rig(&level1::MAP);
    let [ground, coins] = [level1::GROUND, level1::COINS].map(|it| map.layer(&rig, it).unwrap());
    rig.edit(ground)?.set_interactive(true);
    rig.edit(coins)?.set_interactive(true);
    let hit = [(4.0, 4.0), (20.0, 12.0), (28.0, 12.0)].map(|point| rig.hit_test(point));
    assert_eq!(hit, [Some(ground), Some(coins), None]);
    Ok(())
}
