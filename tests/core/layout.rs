//! Aligned groups, pins to a parent, and sprites with a size or a density.

use fastrand::Rng;
use stagelet::art::Format;
use stagelet::backend::{Painter, Quad, Scene, Tracker};
use stagelet::{Angle, Color, Error, Node, Pin, PixelRect, Point, Rect, Size, Tween};
use stagelet_tests::{Outcome, Rig, block};

use crate::art::{SQUARE, WALK};

/// The box of each quad, from back to front.
fn drawn(rig: &mut Rig) -> Vec<PixelRect> {
    let scene = Scene::refresh(rig, &mut ());
    scene.items(scene.stage_pixels()).map(|item| item.bounds()).collect()
}

#[test]
fn a_centred_group_is_centred_on_what_it_comes_to_hold() -> Outcome {
    let mut rig = Rig::default();
    let board = rig.put(Node::group().centered().pin(Pin::Center));
    let first = rig.add(board, block(0.0, 0.0, 40.0, 40.0))?;
    assert_eq!(drawn(&mut rig), [PixelRect::new(380, 280, 420, 320)]);

    let last = rig.add(board, block(60.0, 0.0, 40.0, 40.0))?;
    assert_eq!(rig.bounds(board)?, Rect::new(350.0, 280.0, 100.0, 40.0));
    assert_eq!(rig.hit_test((355.0, 300.0)), Some(first));
    assert_eq!(drawn(&mut rig)[0], PixelRect::new(350, 280, 390, 320));

    rig.edit(last)?.set_y(60.0);
    assert_eq!(drawn(&mut rig)[0], PixelRect::new(350, 250, 390, 290));
    rig.edit(last)?.set_visible(false);
    assert_eq!(drawn(&mut rig), [PixelRect::new(380, 280, 420, 320)]);
    rig.edit(last)?.set_visible(true);
    assert_eq!(drawn(&mut rig)[0], PixelRect::new(350, 250, 390, 290));
    rig.destroy(last)?;
    assert_eq!(drawn(&mut rig), [PixelRect::new(380, 280, 420, 320)]);
    Ok(())
}

#[test]
fn a_group_with_a_clip_is_aligned_by_that() -> Outcome {
    let mut rig = Rig::default();
    let window = (10.0, 20.0, 100.0, 50.0);
    for group in [Node::group().clip(window), Node::group().scroll_rect(window)] {
        let group = rig.put(group.at(200.0, 200.0));
        rig.edit(group)?.set_align(1.0, 0.5);
        rig.add(group, block(0.0, 0.0, 500.0, 500.0))?;
        assert_eq!(drawn(&mut rig).pop(), Some(PixelRect::new(100, 175, 200, 225)));
    }
    Ok(())
}

#[test]
fn content_bounds_cut_by_clips_and_count_what_is_hidden_but_not_what_is_pinned_outside() -> Outcome
{
    let mut rig = Rig::default();
    let page = rig.put(Node::group().at(9.0, 9.0).clip((0.0, 0.0, 1.0, 1.0)));
    assert_eq!(rig.content_bounds(page)?, Rect::ZERO);
    let list =
        rig.add(page, Node::group().at(0.0, 100.0).scroll_rect((0.0, 700.0, 50.0, 400.0)))?;
    rig.add(list, block(0.0, 0.0, 30.0, 3000.0))?;
    let card = rig.add(page, block(40.0, 0.0, 20.0, 20.0).visible(false))?;
    rig.add(card, block(0.0, 0.0, 5.0, 5.0).pin_to_parent(Pin::Right))?;
    rig.add(page, block(0.0, 0.0, 5.0, 5.0).pin_to_parent(Pin::Right))?;
    rig.add(card, block(0.0, 0.0, 5.0, 5.0).pin(Pin::BottomRight))?;
    assert_eq!(rig.content_bounds(page)?, Rect::new(0.0, 0.0, 65.0, 500.0));
    Ok(())
}

#[test]
fn centred_groups_nest_and_only_32_levels_are_measured() -> Outcome {
    for (levels, width) in [(31, 10.0), (32, 0.0)] {
        let mut rig = Rig::default();
        let top = rig.put(Node::group());
        let inner = (0..levels).try_fold(top, |up, _| rig.add(up, Node::group().centered()))?;
        rig.add(inner, block(70.0, 70.0, 10.0, 10.0))?;
        assert_eq!(rig.content_bounds(top)?, Rect::new(-width / 2.0, -width / 2.0, width, width));
    }
    Ok(())
}

#[test]
fn a_node_that_is_pinned_to_its_parent_follows_that_box() -> Outcome {
    let mut rig = Rig::default();
    let dot = Node::rect((10.0, 10.0), Color::WHITE).centered();
    let panel = rig.put(block(100.0, 100.0, 80.0, 40.0));
    let badge = rig.add(panel, dot.pin_to_parent(Pin::BottomRight).at(-5.0, 0.0))?;
    assert_eq!(drawn(&mut rig)[1], PixelRect::new(170, 135, 180, 145));
    rig.animate(panel, Tween::size((180.0, 40.0)).millis(100))?;
    rig.step(50);
    assert_eq!(drawn(&mut rig)[1], PixelRect::new(220, 135, 230, 145));
    assert_eq!(
        (rig.node(badge)?.pin(), rig.node(badge)?.parent_pin()),
        (None, Some(Pin::BottomRight))
    );

    let row = rig.put(Node::group().at(100.0, 300.0));
    let word = rig.add(row, block(0.0, 0.0, 50.0, 20.0))?;
    rig.reparent(badge, row)?;
    assert_eq!(drawn(&mut rig)[2], PixelRect::new(140, 315, 150, 325));
    rig.edit(word)?.set_size((90.0, 20.0))?;
    assert_eq!(drawn(&mut rig)[2], PixelRect::new(180, 315, 190, 325));

    rig.edit(badge)?.set_pin(Some(Pin::Center));
    assert_eq!(rig.bounds(badge)?.center(), Point::new(395.0, 300.0));
    Ok(())
}

/// Keeps each node's box from what it is told of changes.
#[derive(Default)]
struct Boxes(std::collections::BTreeMap<usize, PixelRect>);

impl Painter for Boxes {
    fn quad(&mut self, _: &Quad<'_>) {}
}

impl Tracker for Boxes {
    fn changed(&mut self, key: usize, _: PixelRect, after: PixelRect) {
        self.0.insert(key, after);
    }
}

#[test]
fn a_tracker_hears_of_every_node_that_layout_moves() -> Outcome {
    for seed in 0..40 {
        let (mut rig, mut boxes, mut rng) =
            (Rig::default(), Boxes::default(), Rng::with_seed(seed));
        let mut nodes = vec![rig.put(Node::group().centered().pin(Pin::Center))];
        for _ in 0..60 {
            let (node, at) = (nodes[rng.usize(..nodes.len())], f32::from(rng.i8(-20..20)));
            let pin = [None, Some(Pin::Right), Some(Pin::Top)][rng.usize(..3)];
            match rng.u8(..8) {
                0 => nodes.push(rig.add(node, Node::group().at(at, 0.0))?),
                1..3 => nodes.push(rig.add(node, block(at, -at, 8.0, 6.0))?),
                3 => _ = rig.edit(node)?.set_align(1.0, 0.0),
                4 if node != nodes[0] => _ = rig.edit(node)?.set_parent_pin(pin),
                5 => _ = rig.hit_test((400.0, 300.0)),
                _ => _ = rig.edit(node)?.set_x(at),
            }
            if rng.bool() {
                Scene::refresh(&mut rig, &mut boxes);
                for &node in
                    nodes.iter().filter(|&&it| rig.node(it).is_ok_and(|it| it.color().is_some()))
                {
                    let expected =
                        Rect::from(Size::new(8.0, 6.0)).translate(rig.to_stage(node, Point::ZERO)?);
                    let told = Rect::from(boxes.0[&node.number()]);
                    assert!(told.center().distance(expected.center()) < 1.0, "seed {seed}");
                }
            }
        }
    }
    Ok(())
}

#[test]
fn a_sized_sprite_stretches_its_image_but_neither_its_children_nor_its_scale() -> Outcome {
    let mut rig = Rig::default();
    let gem =
        rig.put(Node::sized_sprite(SQUARE, (64.0, 32.0)).centered().at(100.0, 100.0).interactive());
    rig.add(gem, block(0.0, 0.0, 4.0, 4.0))?;
    assert_eq!(drawn(&mut rig), [PixelRect::new(68, 84, 132, 116), PixelRect::new(68, 84, 72, 88)]);
    assert_eq!(rig.hit_test((130.0, 100.0)), Some(gem));
    assert_eq!((rig.node(gem)?.scale(), rig.node(gem)?.image()), ((1.0, 1.0), Some(SQUARE)));
    assert_eq!(rig.edit(gem)?.image(), Some(SQUARE));

    rig.edit(gem)?.set_rotation(Angle::degrees(90.0)).set_crop((0.0, 0.0, 2.0, 2.0))?;
    assert_eq!(drawn(&mut rig)[0], PixelRect::new(84, 68, 116, 132));
    rig.play(gem, &WALK)?;
    rig.step(150);
    assert_eq!((rig.playhead(gem)?.frame(), rig.node(gem)?.size()), (1, Size::new(64.0, 32.0)));
    Ok(())
}

#[test]
fn a_plain_sprite_can_be_given_a_size_or_tweened_to_one() -> Outcome {
    let mut rig = Rig::default();
    let [set, tweened] = [(); 2].map(|()| rig.put(Node::sprite(SQUARE)));
    let natural = SQUARE.size();
    rig.edit(set)?.set_size((30.0, 20.0))?.set_size((f32::NAN, 1.0))?;
    rig.animate(tweened, Tween::size((natural.width * 3.0, natural.height)).millis(100))?;
    rig.step(50);
    assert_eq!(drawn(&mut rig)[0], PixelRect::new(0, 0, 30, 20));
    assert_eq!(rig.node(tweened)?.size(), Size::new(natural.width * 2.0, natural.height));
    Ok(())
}

#[test]
fn an_image_made_at_run_time_has_its_density_in_its_size_its_crops_and_its_texels() -> Outcome {
    let mut rig = Rig::default();
    let image = rig.create_image_with_density(16, 8, 2.0, Format::Gray8, vec![255; 128])?;
    assert_eq!(image.size(), Size::new(8.0, 4.0));
    let sprite = rig.put(Node::sprite(image));
    assert_eq!(drawn(&mut rig), [PixelRect::new(0, 0, 8, 4)]);
    assert_eq!(rig.painted()[0].texels, Rect::new(0.0, 0.0, 16.0, 8.0));

    rig.edit(sprite)?.set_crop((6.0, 1.0, 50.0, 2.0))?;
    assert_eq!(drawn(&mut rig), [PixelRect::new(0, 0, 2, 2)]);
    assert_eq!(rig.painted()[0].texels, Rect::new(12.0, 2.0, 4.0, 4.0));
    for density in [0.0, -1.0, f32::NAN, f32::INFINITY, 1e-45] {
        let refused = rig.create_image_with_density(1, 1, density, Format::Gray8, vec![0]);
        assert_eq!(refused, Err(Error::BadDensity));
    }
    Ok(())
}
