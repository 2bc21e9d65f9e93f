//! Timers, tweens and flipbooks, on one schedule.
//!
//! There is no queue of events. Time runs from one due moment to the next, and the game hears of
//! each before time goes on, so one long step does what many short ones would.

mod clock;
mod flipbook;
mod roll;
mod schedule;
mod timer;
mod tween;

pub(crate) use clock::{Clocks, Micros, NEVER, from_duration, to_duration};
pub use flipbook::{Play, Playhead};
pub(crate) use schedule::Booking;
pub(crate) use tween::Track;
pub use tween::{Looping, Motion, Part, Route, Timeline, Tween};

use crate::error::{Error, Pool};
use crate::store::{Arena, Entry, Handle, Link, List};
use crate::tree::{ROOT, Tree};
use clock::{Clock, MILLISECOND};
use roll::{Membership, Roll};
use schedule::Metronome;

/// How many animations shorter than a millisecond may start one another before they are slowed.
const MOST_HASTE: u8 = 8;

/// Names a tween, a playing flipbook or a timer. Once that has ended, using it does nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct AnimationId(Handle);

/// What an animation has to tell the game.
#[derive(Clone, Copy)]
pub(crate) enum Signal {
    Finished,
    Looped,
    Cue(&'static str),
    Timer,
}

/// Something that has come due.
pub(crate) enum Due {
    Animation { id: AnimationId, node: Link, signal: Signal, dooms_node: bool },
    FixedStep(Micros),
}

/// What each kind of animation does. Only its constructor names it, so unused kinds aren't linked.
struct Methods {
    /// Deals with its due moment.
    ring: fn(&mut Animator<'_>, &mut Tree<'_>, Link) -> Option<Signal>,
    /// Brings its nodes up to the present.
    show: fn(&mut Animator<'_>, &mut Tree<'_>, Link),
    /// Lets go of its nodes.
    release: fn(&mut Animator<'_>, &mut Tree<'_>, Link),
}

enum State {
    Timer { period: Option<Micros> },
    Tweens(tween::Run),
    Flipbook(flipbook::Cursor),
}

pub(crate) struct Animation {
    methods: &'static Methods,
    state: State,
    node: Link,
    clock: Clock,
    /// What its clock read at age zero.
    origin: Micros,
    /// Its age when it was paused.
    paused_at: Option<Micros>,
    /// The age at which it next rings.
    due: Micros,
    /// How many were started before it.
    serial: u32,
    /// Its index on the schedule.
    place: Option<Link>,
    membership: Membership,
    /// How many very short animations in a row led to this one.
    haste: u8,
    /// Whether its node is destroyed once the game has heard it finish.
    pub(crate) dooms_node: bool,
}

pub(crate) struct Animator<'a> {
    pub(crate) animations: Arena<'a, Animation>,
    pub(crate) tracks: Arena<'a, Track>,
    pub(crate) clocks: Clocks,
    /// For each clock, a binary heap of what is due.
    schedules: [List<'a, Booking>; 2],
    /// The ends of each roll.
    rolls: [(Option<Link>, Option<Link>); Roll::COUNT],
    metronome: Option<Metronome>,
    pub(crate) started: u32,
    /// The haste of the animation that the game is hearing from.
    haste: u8,
}

impl<'a> Animator<'a> {
    pub(crate) fn new(
        animations: List<'a, Entry<Animation>>,
        tracks: List<'a, Entry<Track>>,
        schedules: [List<'a, Booking>; 2],
    ) -> Self {
        let (animations, tracks) =
            (Arena::new(animations, Pool::Animations), Arena::new(tracks, Pool::Tweens));
        let (clocks, rolls) = (Clocks::new(), [(None, None); Roll::COUNT]);
        Self { animations, tracks, clocks, schedules, rolls, metronome: None, started: 0, haste: 0 }
    }

    pub(crate) fn find(&self, id: AnimationId) -> Option<Link> {
        self.animations.find(id.0)
    }

    fn id(&self, link: Link) -> AnimationId {
        AnimationId(self.animations.handle(link))
    }

    fn insert(
        &mut self,
        methods: &'static Methods,
        state: State,
        node: Option<Link>,
    ) -> Result<Link, Error> {
        let link = self.animations.insert(Animation {
            methods,
            state,
            node: node.unwrap_or(ROOT),
            clock: Clock::Game,
            origin: self.clocks.now(Clock::Game),
            paused_at: None,
            due: NEVER,
            serial: self.started,
            place: None,
            membership: Membership::default(),
            haste: 0,
            dooms_node: false,
        })?;
        self.started = self.started.wrapping_add(1);
        Ok(link)
    }

    /// Ends it, leaving its nodes as they are at this moment.
    pub(crate) fn remove(&mut self, tree: &mut Tree<'_>, link: Link) {
        let methods = self.animations[link].methods;
        (methods.show)(self, tree, link);
        (methods.release)(self, tree, link);
        self.set_due(link, NEVER);
        self.delist(link);
        self.animations.remove(link);
    }

    /// Ends every animation that drives `node`.
    pub(crate) fn remove_from(&mut self, tree: &mut Tree<'_>, node: Link) {
        while let Some(track) = tree.nodes[node].first_track {
            self.remove(tree, self.tracks[track].animation);
        }
        self.remove_flipbook(tree, node);
    }

    pub(crate) fn remove_flipbook(&mut self, tree: &mut Tree<'_>, node: Link) {
        if let Some(flipbook) = tree.nodes[node].flipbook {
            self.remove(tree, flipbook);
        }
    }

    pub(crate) fn is_running(&self, link: Link) -> bool {
        let animation = &self.animations[link];
        animation.paused_at.is_none()
            && !matches!(&animation.state, State::Flipbook(cursor) if !cursor.is_playing())
    }

    pub(crate) fn set_paused(&mut self, tree: &mut Tree<'_>, link: Link, paused: bool) {
        let age = self.age(link);
        (self.animations[link].methods.show)(self, tree, link);
        let mut due = self.animations[link].due;
        if let State::Tweens(_) = self.animations[link].state {
            // It works out again whether it is moving when it rings.
            due = age;
            self.delist(link);
        }
        let animation = &mut self.animations[link];
        animation.origin = self.clocks.now(animation.clock) - age;
        animation.paused_at = paused.then_some(age);
        self.set_due(link, due);
    }

    pub(crate) fn run_in_real_time(&mut self, tree: &mut Tree<'_>, link: Link) {
        let paused = self.animations[link].paused_at.is_some();
        self.set_paused(tree, link, true);
        self.animations[link].clock = Clock::Real;
        self.set_paused(tree, link, paused);
    }

    /// How long it has run, by its own clock.
    fn age(&self, link: Link) -> Micros {
        let animation = &self.animations[link];
        animation.paused_at.unwrap_or(self.clocks.now(animation.clock) - animation.origin)
    }

    /// `wait`, or a millisecond if the game keeps answering instant animations with more of them.
    fn paced(&mut self, link: Link, wait: Micros) -> Micros {
        let haste = if wait < MILLISECOND { self.haste.saturating_add(1) } else { 0 };
        self.animations[link].haste = haste;
        if haste > MOST_HASTE { MILLISECOND } else { wait }
    }
}
