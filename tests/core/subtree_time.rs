//! A pause and a time scale for one subtree.

use stagelet::{Error, Node, NodeId, Tween, Wake};
use stagelet_tests::{Outcome, Rig, ms};

use crate::art::{SQUARE, WALK};

const SLIDE: Tween<'_> = Tween::x(1024.0).millis(1024);

/// A world with a sprite in it, and a menu.
fn scene() -> Result<(Rig, [NodeId; 3]), Error> {
    let mut rig = Rig::default();
    let [world, menu] = [(); 2].map(|()| rig.put(Node::group()));
    let hero = rig.add(world, Node::sprite(SQUARE))?;
    Ok((rig, [world, hero, menu]))
}

#[test]
fn a_paused_world_stands_still_behind_a_menu_that_moves() -> Outcome {
    let (mut rig, [world, hero, menu]) = scene()?;
    rig.animate(hero, SLIDE)?;
    rig.play(hero, &WALK)?;
    let spawner = rig.every(ms(150))?;
    rig.attach_timer(spawner, world)?;
    rig.step(100);

    rig.edit(world)?.set_paused(true);
    rig.animate(hero, Tween::y(1024.0).millis(1024))?;
    rig.animate(menu, SLIDE)?;
    rig.step(1024);
    assert_eq!((rig.position(hero), rig.playhead(hero)?.frame()), ((100.0, 0.0), 1));
    assert_eq!((rig.heard(), rig.frame(1124)), (vec![("Finished", menu)], Wake::Never));

    rig.edit(world)?.set_paused(false);
    rig.step(100);
    assert_eq!(
        (rig.position(hero), rig.heard()),
        ((200.0, 100.0), vec![("Timer", world), ("Cue", hero)])
    );
    Ok(())
}

#[test]
fn time_scales_multiply_down_the_tree_and_with_the_stages() -> Outcome {
    let (mut rig, [world, hero, menu]) = scene()?;
    rig.edit(world)?.set_time_scale(0.5)?;
    rig.edit(hero)?.set_time_scale(4.0)?.set_time_scale(f32::NAN)?;
    rig.set_time_scale(0.25);
    [world, hero, menu].into_iter().try_for_each(|node| rig.animate(node, SLIDE).map(drop))?;
    rig.step(800);
    assert_eq!([world, hero, menu].map(|node| rig.position(node).0), [100.0, 400.0, 200.0]);
    assert_eq!(rig.node(hero)?.time_scale(), 4.0);
    rig.step(2000);
    assert_eq!(rig.timeline(), [("Finished", 512)]);
    Ok(())
}

#[test]
fn a_node_keeps_the_time_of_the_parent_that_it_is_moved_to() -> Outcome {
    let (mut rig, [world, hero, menu]) = scene()?;
    let sword = rig.add(hero, Node::group())?;
    rig.animate(sword, SLIDE)?;
    rig.edit(world)?.set_paused(true);
    rig.step(100);
    rig.reparent(hero, menu)?;
    rig.step(30);
    rig.reparent(hero, world)?;
    rig.step(100);
    rig.detach(hero)?;
    rig.step(2);
    assert_eq!(rig.position(sword).0, 32.0);
    Ok(())
}

#[test]
fn an_animation_keeps_the_time_of_the_node_that_it_was_started_on() -> Outcome {
    let (mut rig, [world, hero, menu]) = scene()?;
    rig.animate(menu, SLIDE.on(hero))?;
    let freed = rig.animate(world, SLIDE)?;
    rig.run_in_real_time(freed);
    rig.edit(world)?.set_paused(true);
    rig.step(64);
    assert_eq!([hero, world].map(|node| rig.position(node).0), [64.0; 2]);
    Ok(())
}

#[test]
fn an_attached_timer_ends_with_its_node() -> Outcome {
    let (mut rig, [world, hero, menu]) = scene()?;
    let [moved, doomed] = [rig.after(ms(100))?, rig.every(ms(10))?];
    rig.attach_timer(moved, hero)?;
    rig.attach_timer(moved, menu)?;
    rig.attach_timer(doomed, hero)?;
    rig.destroy(world)?;
    rig.step(200);
    assert_eq!(rig.heard(), [("Timer", menu)]);
    let slide = rig.animate(menu, SLIDE)?;
    assert_eq!(rig.attach_timer(slide, menu), Err(Error::WrongKind));
    Ok(())
}
