//! An error can be traced to its call and its node.

use stagelet::art::Art;
use stagelet::{Config, Error, Game, Node, Player, Screen, Stage, Storage, Tween};
use stagelet_tests::{Notes, Outcome, Rig, block};

use crate::art::{SQUARE, WALK};

#[test]
fn an_error_is_explained_by_its_call_and_the_node_at_fault() -> Outcome {
    let mut rig = Rig::default();
    let nodes = [Node::sprite(SQUARE).tag(9), block(0.0, 0.0, 1.0, 1.0).scale(0.0), Node::text("")];
    let [sprite, flat, label] = nodes.map(|node| rig.put(node));
    let gone = rig.put(Node::group());
    rig.destroy(gone)?;

    let mut said = Vec::new();
    let mut note =
        |rig: &Rig, error: Option<Error>| said.push(rig.explain(error.unwrap()).to_string());
    macro_rules! fails {
        ($($call:expr),* $(,)?) => {$(
            let error = $call.err();
            note(&rig, error);
        )*};
    }
    fails!(
        rig.node(gone),
        rig.to_stage(gone, (0.0, 0.0)),
        rig.to_local(flat, (0.0, 0.0)),
        rig.reparent(sprite, gone),
        rig.animate(sprite, Tween::x(1.0).then(Tween::size((1.0, 1.0)).on(label))),
        rig.play(flat, &WALK),
        rig.edit(sprite)?.set_text("1"),
        rig.edit(label)?.set_path(&[]),
        rig.free_image(SQUARE),
    );
    assert_eq!(
        said,
        [
            "`node` on node 5: the node has been destroyed",
            "`to_stage` on node 5: the node has been destroyed",
            "`to_local` on node 3 (a rectangle): the node is scaled to nothing",
            "`reparent` on node 5: the node has been destroyed",
            "`animate` on node 4 (a text): this kind of node has no such property",
            "`play` on node 3 (a rectangle): this kind of node has no such property",
            "`set_text` on node 2 (a sprite, tag 9): this kind of node has no such property",
            "`set_path` on node 4 (a text): this kind of node has no such property",
            "`free_image`: the image was not created by this stage, or has been freed",
        ]
    );
    assert_eq!(rig.edit(gone).err().map(|error| rig.explain(error).node), Some(Some(gone)));
    Ok(())
}

#[test]
fn another_error_is_not_put_down_to_the_last_call() {
    let mut rig = Rig::default();
    let root = rig.root();
    assert_eq!(rig.explain(Error::Game("out of lives")).to_string(), "out of lives");
    assert_eq!(rig.destroy(root), Err(Error::Root));
    assert_eq!(rig.explain(Error::Root).call, Some("destroy"));
    assert_eq!(rig.explain(Error::Cycle), Error::Cycle.into());
}

#[test]
fn an_error_in_building_a_game_is_explained_too() {
    const CONFIG: Config = Notes::CONFIG;
    let mut storage = Storage::<2>::new();
    let build =
        |stage: &mut Stage<'_>| stage.add(stage.root(), Node::group()).map(|_| Notes::default());
    let failure =
        Player::start(Stage::new(&mut storage, Art::NONE), Screen::panel(8, 8), CONFIG, build);
    assert_eq!(
        failure.err().map(|failure| failure.to_string()).as_deref(),
        Some("`add` on node 1 (a group): the storage has no room for more nodes")
    );
}
