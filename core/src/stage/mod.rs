//! What a game works with: the tree, the animations and the viewport behind one type.

mod animate;
mod content;
pub mod extra_pools;
mod failure;
mod family;
mod fingerprint;
mod gamepads;
mod images;
mod layer_storage;
mod layers;
mod loads;
mod node_mut;
mod node_ref;
mod saves;
mod scroll;
mod settings;
mod sounds;
mod space;
mod stats;
mod storage;
mod storage_macro;

pub use extra_pools::WithPool;
pub use failure::Failure;
use failure::{Call, LastFailure};
pub use layer_storage::{AnyStorage, WithLayers};
pub use node_mut::NodeMut;
pub use node_ref::NodeRef;
pub use sounds::{SoundBuilder, VoiceMut};
pub use stats::Stats;
pub(crate) use storage::Listener;
pub use storage::Storage;

use core::fmt;

use crate::animation::{Animator, Micros};
use crate::config::Config;
use crate::error::{Error, Pool, Usage};
use crate::geometry::Point;
use crate::input::{HeldKeys, Key, Modifiers};
use crate::load::Loads;
use crate::save::SaveTable;
use crate::scene::{NodeId, Reader, SceneGraph};
use crate::sound::Voices;
use crate::store::List;
use crate::viewport::{Screen, Viewport};
use gamepads::Gamepads;

/// A tree of nodes, their animations, and how they fit the screen.
///
/// An entry point makes one with [`new`](Self::new) or `growing`, and gives it to a
/// [`Player`](crate::Player); the game only ever borrows it. Until then it is 800 × 600, on a
/// screen of that size. A call that fails leaves it as it was.
///
/// ```
/// use stagelet::{Color, Node, Point, Stage, Storage, art::Art};
///
/// let mut storage = Storage::<8>::new();
/// let mut stage = Stage::new(&mut storage, Art::NONE);
/// let [world, _hud] = stage.layers(stage.root())?;
/// let raft = stage.add(world, Node::rect((80.0, 20.0), Color::hex(0x8b5a2b)).interactive())?;
///
/// stage.edit(world)?.set_position((100.0, 50.0)).set_scale(2.0);
/// assert_eq!(stage.to_stage(raft, (80.0, 20.0))?, Point::new(260.0, 90.0));
/// assert_eq!(stage.hit_test((250.0, 80.0)), Some(raft));
/// # Ok::<(), stagelet::Error>(())
/// ```
pub struct Stage<'a> {
    pub(crate) graph: SceneGraph<'a>,
    pub(crate) animator: Animator<'a>,
    pub(crate) config: Config,
    pub(crate) viewport: Viewport,
    /// The path of the event that the game is hearing.
    pub(crate) listeners: List<'a, Listener>,
    pub(crate) most_listeners: usize,
    pub(crate) keys: HeldKeys,
    pub(crate) gamepads: Gamepads<'a>,
    pub(crate) mouse: Option<Point>,
    /// The game time that the next `update` counts from.
    pub(crate) updated_at: Micros,
    /// Whether the game has yet to hear of a new viewport.
    pub(crate) resized: bool,
    /// Set by the first animation that needs it, so that other games link none of it.
    pub(crate) destroy_doomed: fn(&mut Stage<'_>, NodeId),
    pub(crate) voices: Voices<'a>,
    pub(crate) saves: SaveTable<'a>,
    pub(crate) loads: Loads<'a>,
    last_failure: LastFailure,
    stats: Stats,
    quitting: bool,
}

impl<'a> Stage<'a> {
    fn assembled(
        graph: SceneGraph<'a>,
        animator: Animator<'a>,
        listeners: List<'a, Listener>,
    ) -> Self {
        let config = Config::new(800, 600);
        let mut stage = Self {
            graph,
            animator,
            config,
            viewport: Viewport::new(config.fit, Screen::panel(800, 600)),
            listeners,
            most_listeners: 0,
            keys: HeldKeys::new(),
            gamepads: Gamepads::default(),
            mouse: None,
            updated_at: 0,
            resized: false,
            destroy_doomed: |_, _| {},
            voices: Voices::default(),
            saves: SaveTable::default(),
            loads: Loads::default(),
            last_failure: LastFailure::default(),
            stats: Stats::default(),
            quitting: false,
        };
        stage.set_config(config);
        stage
    }

    /// Reads a node.
    ///
    /// # Errors
    ///
    /// [`Error::StaleNode`].
    #[cfg_attr(not(small_code), inline)]
    #[cfg_attr(small_code, inline(never))]
    pub fn node(&self, node: NodeId) -> Result<NodeRef<'_>, Error> {
        NodeRef::new(&self.graph, &self.animator, self.find(Call::node, node))
    }

    /// Changes a node.
    ///
    /// # Errors
    ///
    /// [`Error::StaleNode`].
    #[cfg_attr(not(small_code), inline)]
    #[cfg_attr(small_code, inline(never))]
    pub fn edit(&mut self, node: NodeId) -> Result<NodeMut<'_, 'a>, Error> {
        let link = self.find(Call::edit, node)?;
        let Self { graph, animator, last_failure, .. } = self;
        animator.sync_node(graph, link);
        graph.changes_mut().note_edit();
        Ok(NodeMut { graph, animator, last_failure, link })
    }

    #[inline]
    pub(crate) fn reader(&self) -> Reader<'_> {
        self.animator.reader(&self.graph)
    }

    /// Whether `key` is held.
    pub fn is_key_down(&self, key: Key) -> bool {
        self.keys.contains(&key)
    }

    /// Which of Shift, Control, Alt and Meta are held.
    pub fn modifiers(&self) -> Modifiers {
        let held = Modifiers::KEYS.iter().filter(|(_, key)| self.is_key_down(*key));
        held.map(|&(modifier, _)| modifier).collect()
    }

    /// Where the mouse is, in stage units, if it is over the screen.
    pub fn mouse(&self) -> Option<Point> {
        self.mouse
    }

    /// Asks the host to end the game, where games can end: a window closes, and a game that is
    /// mounted in a page leaves it. One that `stagelet_web::run` started plays on.
    pub fn quit(&mut self) {
        self.quitting = true;
    }

    /// Whether the game has asked to [`quit`](Self::quit).
    pub fn is_quitting(&self) -> bool {
        self.quitting
    }

    /// How full a pool is, and has been.
    pub fn usage(&self, pool: Pool) -> Usage {
        self.graph.usage(pool).unwrap_or_else(|| match pool {
            Pool::Animations => self.animator.animations.usage(),
            Pool::Tweens => self.animator.tracks.usage(),
            Pool::Voices => self.voices.usage(),
            Pool::Saves => self.saves.usage(),
            Pool::Loads => self.loads.usage(),
            Pool::Gamepads => self.gamepads.usage(),
            _ => Usage {
                used: self.listeners.len(),
                peak: self.most_listeners,
                capacity: self.listeners.capacity(),
            },
        })
    }
}

impl fmt::Debug for Stage<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Stage")
            .field("size", &self.size())
            .field("nodes", &self.usage(Pool::Nodes).used)
            .finish_non_exhaustive()
    }
}
