//! What a renderer that knows nothing of layers draws.

use stagelet::{Blend, Capabilities, Color, Node, PixelRect, Shadow, Shape};
use stagelet_tests::{Outcome, Retained, Rig, block};

#[test]
fn each_node_takes_the_opacity_the_blend_and_the_box_of_the_mask() -> Outcome {
    let mut rig = Rig::default();
    let list = rig.put(Node::group().clip((0.0, 0.0, 30.0, 600.0)));
    let card =
        Node::group().opacity(0.5).blend(Blend::Add).blur(8.0).mask(Shape::ellipse((40.0, 20.0)));
    let card = rig.add(list, card)?;
    let inner = rig.add(card, block(0.0, 0.0, 99.0, 99.0).opacity(0.5))?;
    let mask = rig.put(block(0.0, 0.0, 5.0, 5.0));
    rig.set_mask_node(inner, mask)?;

    let [quad] = &rig.painted()[..] else { panic!("only the block should show") };
    assert_eq!(
        (quad.color, quad.blend, quad.bounds),
        ([64; 4], Blend::Add, PixelRect::new(0, 0, 30, 20))
    );
    assert_eq!(rig.capabilities(), Some(Capabilities::NONE));
    Ok(())
}

#[test]
fn a_tracker_keeps_the_flattened_scene_through_any_edits() -> Outcome {
    for seed in 0..60 {
        println!("seed {seed}");
        let (mut random, mut rig) = (fastrand::Rng::with_seed(seed), Rig::default());
        let mut retained = Retained::default();
        retained.has_layers = true;
        retained.always_checks_trails = true;
        let mut nodes = vec![rig.root()];
        for _ in 0..150 {
            nodes.retain(|&node| rig.contains(node));
            let [node, other] = [(); 2].map(|()| nodes[random.usize(..nodes.len())]);
            let [x, y] = [(); 2].map(|()| random.i16(-150..300).into());
            // Cycles, the root and too many layers are refused, which is part of the test.
            _ = match random.u8(..14) {
                0..=2 => rig.add(node, block(x, y, 120.0, 90.0)).map(|new| nodes.push(new)),
                3 => rig.add(node, Node::group().at(x, y)).map(|new| nodes.push(new)),
                4 => rig.destroy(node),
                5 => rig.reparent(node, other),
                6 => rig.set_mask_node(node, other),
                7 => rig.edit(node)?.set_opacity(random.f32()).map(drop),
                8 => rig
                    .edit(node)?
                    .set_shadow(Some(Shadow::new((x, y), 9.0, Color::BLACK)))
                    .map(drop),
                9 => rig.edit(node)?.set_mask(random.bool().then_some(Shape::circle(x))).map(drop),
                10 => rig
                    .edit(node)?
                    .set_clip(random.bool().then(|| (x, y, 200.0, 200.0).into()))
                    .map(drop),
                11 => rig.edit(node).map(|mut it| _ = it.remove_layer()),
                12 => rig.edit(node).map(|mut it| _ = it.set_visible(x > -50.0)),
                _ => rig.edit(node).map(|mut it| _ = it.set_position((x, y))),
            };
            if !random.bool() {
                retained.refresh(&mut rig);
            }
        }
    }
    Ok(())
}
