//! Flipbooks. The recordings of Egret cover labels, cues, counts and seeking further.

use stagelet::art::{Direction, Flipbook, Frame};
use stagelet::{Error, Image, Node, NodeId, Play};
use stagelet_tests::{Outcome, Rig};

use crate::art::{SQUARE, WALK};

static PLAIN: Flipbook = Flipbook::new(10, &[Frame::BLANK; 4]);

struct Sprite {
    rig: Rig,
    id: NodeId,
}

impl Sprite {
    fn playing<'p>(play: impl Into<Play<'p>>) -> Self {
        let mut rig = Rig::default();
        let id = rig.put(Node::sprite(Image::EMPTY));
        rig.play(id, play).unwrap();
        Self { rig, id }
    }

    /// The frame after each of `steps`.
    fn frames<const N: usize>(&mut self, steps: [u64; N]) -> [usize; N] {
        steps.map(|millis| {
            self.rig.step(millis);
            self.rig.playhead(self.id).unwrap().frame()
        })
    }
}

#[test]
fn each_frame_shows_for_its_own_time() {
    static UNEVEN: Flipbook = Flipbook::new(
        1000,
        &[Frame::BLANK.ticks(1000), Frame::BLANK.ticks(50), Frame::BLANK.ticks(50)],
    );
    assert_eq!(Sprite::playing(&UNEVEN).frames([999, 1, 49, 1, 49, 1]), [0, 1, 1, 2, 2, 0]);
}

#[test]
fn a_long_step_skips_frames_and_keeps_the_leftover_time() {
    static QUICK: Flipbook = Flipbook::new(20, &[Frame::BLANK; 8]);
    assert_eq!(Sprite::playing(&QUICK).frames([175, 24, 1]), [3, 3, 4]);
}

#[test]
fn a_step_of_exactly_the_whole_length_finishes_once_and_a_replay_starts_afresh() -> Outcome {
    let mut sprite = Sprite::playing(Play::new(&PLAIN).times(1));
    assert_eq!(sprite.frames([400, 30]), [3, 3]);
    assert_eq!(sprite.rig.timeline(), [("Finished", 400)]);
    sprite.rig.playhead(sprite.id)?.play();
    assert_eq!(sprite.frames([0, 99, 1]), [0, 0, 1]);
    Ok(())
}

#[test]
fn turning_looping_off_lets_the_present_pass_end() -> Outcome {
    let mut sprite = Sprite::playing(&PLAIN);
    sprite.rig.step(950);
    sprite.rig.events();
    sprite.rig.playhead(sprite.id)?.set_times(Some(1));
    assert_eq!(sprite.frames([1000]), [3]);
    assert_eq!(sprite.rig.timeline(), [("Finished", 1200)]);
    Ok(())
}

#[test]
fn reverse_and_ping_pong_never_show_a_frame_twice_running() {
    let frames = |direction| {
        let play = Play::new(&WALK).label("stride").direction(direction);
        Sprite::playing(play).frames([0, 100, 100, 100, 100, 100])
    };
    assert_eq!(frames(Direction::Reverse), [3, 2, 1, 3, 2, 1]);
    assert_eq!(frames(Direction::PingPong), [1, 2, 3, 2, 1, 2]);
    assert_eq!(frames(Direction::PingPongReverse), [3, 2, 1, 2, 3, 2]);
}

#[test]
fn a_cue_is_heard_at_its_own_time_even_when_its_frame_is_never_drawn() {
    let mut sprite = Sprite::playing(Play::new(&WALK).times(1));
    sprite.rig.step(5000);
    assert_eq!(sprite.rig.timeline(), [("Cue", 200), ("Finished", 400)]);
}

#[test]
fn giving_a_sprite_an_image_ends_its_flipbook() -> Outcome {
    let Sprite { mut rig, id } = Sprite::playing(&WALK);
    rig.edit(id)?.set_image(SQUARE)?;
    rig.step(250);
    assert_eq!((rig.node(id)?.image(), rig.heard()), (Some(SQUARE), vec![]));
    Ok(())
}

#[test]
fn a_flipbook_that_cannot_play_leaves_the_old_one_playing() {
    static EMPTY: Flipbook = Flipbook::new(10, &[]);
    let mut sprite = Sprite::playing(&WALK);
    let root = sprite.rig.root();
    assert_eq!(sprite.rig.play(sprite.id, &EMPTY), Err(Error::EmptyFlipbook));
    assert_eq!(sprite.rig.play(sprite.id, Play::new(&WALK).label("fly")), Err(Error::UnknownLabel));
    assert_eq!(sprite.rig.play(root, &WALK), Err(Error::WrongKind));
    assert_eq!(sprite.frames([100]), [1]);
}

#[test]
fn a_stopped_flipbook_holds_its_frame_and_a_finished_one_that_seeks_plays_on_from_there() -> Outcome
{
    let mut sprite = Sprite::playing(Play::new(&PLAIN).times(2));
    let state = |Sprite { rig, id }: &mut Sprite| {
        let playhead = rig.playhead(*id).unwrap();
        let (animation, playing, times) = (playhead.id(), playhead.is_playing(), playhead.times());
        assert_eq!(rig.is_running(animation), playing);
        (playing, times)
    };
    assert_eq!((sprite.frames([150]), state(&mut sprite)), ([1], (true, Some(2))));
    sprite.rig.playhead(sprite.id)?.stop();
    assert_eq!((sprite.frames([900]), state(&mut sprite)), ([1], (false, Some(2))));
    sprite.rig.playhead(sprite.id)?.play();
    assert_eq!((sprite.frames([300]), state(&mut sprite)), ([0], (true, Some(1))));
    assert_eq!((sprite.frames([900]), state(&mut sprite)), ([3], (false, Some(2))));
    sprite.rig.playhead(sprite.id)?.seek(2).play();
    assert_eq!(sprite.frames([0, 100]), [2, 3]);
    Ok(())
}

#[test]
fn a_cancelled_flipbook_leaves_its_sprite_with_no_playhead() -> Outcome {
    let Sprite { mut rig, id } = Sprite::playing(&PLAIN);
    let playing = rig.playhead(id)?.id();
    rig.cancel(playing);
    assert_eq!(rig.playhead(id).err(), Some(Error::WrongKind));
    Ok(())
}

#[test]
fn a_loop_is_heard_after_the_cue_of_its_first_frame() {
    static CUED: Flipbook = Flipbook::new(10, &[Frame::BLANK.cue("step"), Frame::BLANK]);
    let mut sprite = Sprite::playing(&CUED);
    sprite.rig.step(250);
    assert_eq!(sprite.rig.timeline(), [("Cue", 0), ("Cue", 200), ("Looped", 200)]);
}
