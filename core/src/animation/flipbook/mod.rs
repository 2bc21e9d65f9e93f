//! Plays flipbooks on sprites.

mod cursor;
mod play;
mod playhead;

pub(super) use cursor::Cursor;
pub use play::Play;
pub use playhead::Playhead;

use super::{AnimationId, Animator, Methods, Micros, Signal, State};
use crate::error::Error;
use crate::store::Link;
use crate::tree::Tree;

static METHODS: Methods = Methods {
    wake,
    release: |animator, tree, link| tree.nodes[animator.animations[link].node].flipbook = None,
    ..Methods::ringing(ring)
};

impl Animator<'_> {
    pub(crate) fn start_flipbook(
        &mut self,
        tree: &mut Tree<'_>,
        node: Link,
        play: &Play<'_>,
    ) -> Result<AnimationId, Error> {
        tree.fields(&tree.nodes[node]).image().ok_or(Error::WrongKind)?;
        let cursor = Cursor::new(play)?;
        tree.library.check(&cursor.image())?;
        let rival = tree.nodes[node].flipbook;
        if rival.is_none_or(|rival| self.outlasts_interruption(rival, node)) {
            self.animations.ensure_room(1)?;
        }
        let dooms_node = rival.is_some_and(|rival| self.interrupt(tree, rival, node))
            && cursor.passes_left.is_some();
        let link = self.insert(&METHODS, State::Flipbook(cursor), Some((tree, node)))?;
        (tree.nodes[node].flipbook, self.animations[link].dooms_node) = (Some(link), dooms_node);
        self.steer(tree, link, |_| true);
        Ok(self.id(link))
    }

    fn cursor(&self, link: Link) -> Option<Cursor> {
        if let State::Flipbook(cursor) = self.animations[link].state { Some(cursor) } else { None }
    }

    /// Applies the game's `change`, which says whether a frame was entered, and starts the
    /// frame's time afresh.
    fn steer(&mut self, tree: &mut Tree<'_>, link: Link, change: impl FnOnce(&mut Cursor) -> bool) {
        let Some(mut cursor) = self.cursor(link) else { return };
        let age = self.age(link);
        if change(&mut cursor) {
            cursor.cue_at(age.saturating_add(self.paced(link, 0)));
        }
        cursor.restart_frame(age);
        self.store(tree, link, cursor);
    }

    fn store(&mut self, tree: &mut Tree<'_>, link: Link, cursor: Cursor) {
        let node = self.animations[link].node;
        self.sync_node(tree, node);
        _ = tree.update(node, &|sprite| sprite.set_image(cursor.image()));
        self.animations[link].state = State::Flipbook(cursor);
        self.set_due(link, cursor.due(self.age(link)));
    }
}

fn ring(animator: &mut Animator<'_>, tree: &mut Tree<'_>, link: Link) -> Option<Signal> {
    let mut cursor = animator.cursor(link)?;
    let signal = cursor.advance(animator.age(link));
    animator.store(tree, link, cursor);
    if cursor.has_finished() {
        animator.tell_waiter(link);
    }
    signal
}

/// The frames of a sprite that is out of sight can wait until it has something to tell.
fn wake(animator: &Animator<'_>, tree: &Tree<'_>, link: Link) -> Micros {
    let flipbook = &animator.animations[link];
    match animator.cursor(link) {
        Some(cursor) if !tree.may_show(flipbook.node, false, false) => {
            cursor.next_signal(flipbook.due)
        }
        _ => flipbook.due,
    }
}
