//! Timers, tweens and flipbooks, on one schedule.
//!
//! There is no queue of events. Time runs from one due moment to the next, and the game hears of
//! each before time goes on, so one long step does what many short ones would.

mod active;
mod clock;
mod ending;
mod flipbook;
mod schedule;
mod speed;
mod timer;
mod tween;
mod wake;

pub(crate) use clock::{Clocks, Micros, NEVER, from_duration, to_duration};
pub(crate) use ending::Cause;
pub use flipbook::{Play, Playhead};
pub(crate) use schedule::Booking;
pub(crate) use tween::Track;
pub use tween::{Looping, Motion, Part, Route, Series, Timeline, Tween};

use crate::error::{Error, Pool};
use crate::store::{Arena, Entry, Handle, Link, List};
use crate::tree::{NodeCopy, NodeId, Pending, ROOT, Reader, Tree};
use crate::unit::Rate;
use active::ActiveLinks;
use clock::{Clock, MILLISECOND, ScaledTime};
use schedule::{IDLE, Metronome, SCHEDULER, Scheduler};

/// How many animations shorter than a millisecond may start one another before they are slowed.
const MOST_HASTE: u8 = 8;

/// Names a tween, a playing flipbook or a timer. Once that has ended, using it does nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct AnimationId(Handle);

/// What an animation has to tell the game.
#[derive(Clone, Copy)]
pub(crate) enum Signal {
    Finished,
    Interrupted,
    Looped,
    Cue(&'static str),
    Timer,
}

/// Something that has come due.
pub(crate) enum Due {
    Animation { id: AnimationId, node: NodeId, signal: Signal, dooms_node: bool },
    FixedStep(Micros),
}

/// What each kind of animation does. Only its constructor names it, so unused kinds aren't linked.
struct Methods {
    /// Deals with its due moment.
    ring: fn(&mut Animator<'_>, &mut Tree<'_>, Link) -> Option<Signal>,
    /// The age at which it next changes the picture or has something to tell the game.
    wake: fn(&Animator<'_>, &Tree<'_>, Link) -> Micros,
    /// Brings its nodes up to the present, and lets go of them.
    release: fn(&mut Animator<'_>, &mut Tree<'_>, Link),
}

impl Methods {
    /// For what has no node to change, and only rings.
    const fn ringing(ring: fn(&mut Animator<'_>, &mut Tree<'_>, Link) -> Option<Signal>) -> Self {
        let wake = |animator: &Animator<'_>, _: &Tree<'_>, link| animator.animations[link].due;
        Self { ring, wake, release: |_, _, _| {} }
    }
}

/// What is done with tracks. The first track sets it, so other games link none of it.
struct TrackMethods {
    sync_all: fn(&mut Animator<'_>, &mut Tree<'_>),
    sync_node: fn(&mut Animator<'_>, &mut Tree<'_>, Link),
    copy_node: fn(&Animator<'_>, &Tree<'_>, Link, &mut Option<NodeCopy>),
    /// Takes a track from its node, by ending its animation unless the track has had its turn.
    evict: fn(&mut Animator<'_>, &mut Tree<'_>, Link, Cause),
}

static NO_TRACKS: TrackMethods = TrackMethods {
    sync_all: |_, _| {},
    sync_node: |_, _, _| {},
    copy_node: |_, _, _, _| {},
    evict: |_, _, _, _| {},
};

enum State {
    Timer {
        period: Option<Micros>,
        /// The track that ties it to a node.
        track: Option<Link>,
    },
    Tweens(tween::Run),
    Flipbook(flipbook::Cursor),
    /// It finishes when this many others have ended.
    Awaiting(u32),
    /// It was ended early, which the game has yet to hear. Its node may be gone.
    Interrupted(NodeId),
}

pub(crate) struct Animation {
    methods: &'static Methods,
    state: State,
    node: Link,
    clock: Clock,
    /// Its age, which follows its clock at `rate`.
    age: ScaledTime,
    /// What its node and that node's ancestors make of the game clock.
    rate: Rate,
    paused: bool,
    /// The age at which it next rings.
    due: Micros,
    /// How many were started before it.
    serial: u32,
    /// Its index on the schedule.
    place: Option<Link>,
    active: ActiveLinks,
    /// The animation that is [awaiting](State::Awaiting) its end.
    waiter: Option<Link>,
    /// While a new tween looks for those that it replaces, the one found before this one, or itself.
    rival_before: Option<Link>,
    /// How many very short animations in a row led to this one.
    haste: u8,
    /// Whether its node is destroyed once the game has heard it finish.
    pub(crate) dooms_node: bool,
    pub(crate) reports_interruption: bool,
}

pub(crate) struct Animator<'a> {
    pub(crate) animations: Arena<'a, Animation>,
    pub(crate) tracks: Arena<'a, Track>,
    pub(crate) clocks: Clocks,
    /// For each clock, a binary heap of what is due.
    schedules: [List<'a, Booking>; 2],
    first_active: Option<Link>,
    last_active: Option<Link>,
    /// Whether time has run on since the active tweens last wrote to their nodes.
    is_behind: bool,
    scheduler: &'static Scheduler,
    tweens: &'static TrackMethods,
    /// [`Tree::rate`], once any node has been paused or given a time scale.
    rate_of: fn(&Tree<'_>, Link) -> Rate,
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
        Self {
            animations: Arena::new(animations, Pool::Animations),
            tracks: Arena::new(tracks, Pool::Tweens),
            clocks: Clocks::new(),
            schedules,
            first_active: None,
            last_active: None,
            is_behind: false,
            scheduler: &IDLE,
            tweens: &NO_TRACKS,
            rate_of: |_, _| Rate::NORMAL,
            metronome: None,
            started: 0,
            haste: 0,
        }
    }

    pub(crate) fn find(&self, id: AnimationId) -> Option<Link> {
        self.animations.find(id.0)
    }

    fn id(&self, link: Link) -> AnimationId {
        AnimationId(self.animations.handle(link))
    }

    /// Reads `tree` as it is at this moment.
    #[inline]
    pub(crate) fn reader<'t>(&'t self, tree: &'t Tree<'_>) -> Reader<'t> {
        Reader { tree, pending: self.pending() }
    }

    #[inline]
    pub(crate) fn pending(&self) -> Option<&dyn Pending> {
        self.is_behind.then_some(self)
    }

    fn insert(
        &mut self,
        methods: &'static Methods,
        state: State,
        node: Option<(&Tree<'_>, Link)>,
    ) -> Result<Link, Error> {
        let link = self.animations.insert(Animation {
            methods,
            state,
            node: node.map_or(ROOT, |(_, node)| node),
            clock: Clock::Game,
            age: ScaledTime::new(self.clocks.game, 0),
            rate: node.map_or(Rate::NORMAL, |(tree, node)| (self.rate_of)(tree, node)),
            paused: false,
            due: NEVER,
            serial: self.started,
            place: None,
            active: ActiveLinks::default(),
            waiter: None,
            rival_before: None,
            haste: 0,
            dooms_node: false,
            reports_interruption: false,
        })?;
        (self.scheduler, self.started) = (&SCHEDULER, self.started.wrapping_add(1));
        Ok(link)
    }

    pub(crate) fn is_running(&self, link: Link) -> bool {
        let animation = &self.animations[link];
        !animation.paused
            && match &animation.state {
                State::Flipbook(cursor) => cursor.is_playing(),
                State::Interrupted(_) => false,
                _ => true,
            }
    }

    /// `wait`, or a millisecond if the game keeps answering instant animations with more of them.
    fn paced(&mut self, link: Link, wait: Micros) -> Micros {
        let haste = if wait < MILLISECOND { self.haste.saturating_add(1) } else { 0 };
        self.animations[link].haste = haste;
        if haste > MOST_HASTE { MILLISECOND } else { wait }
    }
}

impl Pending for Animator<'_> {
    fn copy(&self, tree: &Tree<'_>, node: Link, copy: &mut Option<NodeCopy>) {
        (self.tweens.copy_node)(self, tree, node, copy);
    }
}
