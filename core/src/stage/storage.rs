use core::fmt;

use heapless::Vec;

use super::Stage;
use crate::animation::{Animation, Animator, ScheduleEntry, Track};
use crate::art::{Art, Binding, Held, Library};
use crate::content::StoredContent;
use crate::draw::{ClipRects, PixelClip};
use crate::scene::{
    LayerState, NodeId, Options, RenderState, Resources, SceneGraph, Slot, StoredLayer,
};
use crate::store::{Entry, List};

/// A node at which the game hears an event, and whether that is in the capture phase.
pub(crate) type Listener = (NodeId, bool);

/// The memory of a stage that has no heap. [`storage!`](crate::storage) names its capacities.
///
/// | capacity | one is taken by |
/// |---|---|
/// | `NODES` | each node; the stage itself takes two |
/// | `ANIMATIONS` | each timer, each sprite with a flipbook, and each call of [`Stage::animate`] or [`Stage::after_all`] |
/// | `TWEENS` | each tween, or each segment of its path, and each timer that is attached to a node |
/// | `CLIPS` | each node with a clip, a scroll rectangle or a layer; as many again can have [options](crate::Pool::Options) |
/// | `CONTENTS` | each text, shape, nine-slice, tiled sprite, sprite with a size of its own, and [custom node](crate::content) |
/// | `BYTES` | each byte of text, path or data that is not `'static`, and eight more for each of those |
/// | `IMAGES` | each image made at run time, and each loaded picture, atlas page and frame; as many again can be [bound](Stage::bind_image) to them |
///
/// Those left out are 8 animations, 8 tweens, 4 clips, 8 contents, 128 bytes and no images. It has
/// no room for layers, voices, saves or loads: [`storage!`](crate::storage) adds those.
///
/// What replaces a text needs room beside the old one for a moment. [`Stage::usage`]
/// says how much a run needed. [`new`](Self::new) is `const` and writes only zeros, so firmware
/// can keep the storage in a `static` that never passes through the stack.
///
/// ```
/// use stagelet::{Pool, Stage, art::Art};
///
/// type Memory = stagelet::storage![nodes: 64, animations: 16]; // `Storage<64, 16>`
///
/// let mut storage = Memory::new();
/// let stage = Stage::new(&mut storage, Art::NONE);
/// assert_eq!(stage.usage(Pool::Animations).capacity, Some(16));
/// ```
pub struct Storage<
    const NODES: usize,
    const ANIMATIONS: usize = 8,
    const TWEENS: usize = 8,
    const CLIPS: usize = 4,
    const CONTENTS: usize = 8,
    const BYTES: usize = 128,
    const IMAGES: usize = 0,
> {
    nodes: Vec<Slot, NODES>,
    render_states: Vec<RenderState, NODES>,
    animations: Vec<Entry<Animation>, ANIMATIONS>,
    schedules: [Vec<ScheduleEntry, ANIMATIONS>; 2],
    tracks: Vec<Entry<Track>, TWEENS>,
    clips: Vec<Entry<ClipRects>, CLIPS>,
    pixel_clips: Vec<PixelClip, CLIPS>,
    options: Vec<Options, CLIPS>,
    contents: Vec<Entry<StoredContent>, CONTENTS>,
    bytes: Vec<u8, BYTES>,
    textures: Vec<Entry<Held>, IMAGES>,
    bindings: Vec<Binding, IMAGES>,
    listeners: Vec<Listener, 16>,
    no_layers: (Vec<Entry<StoredLayer>, 0>, Vec<LayerState, 0>),
}

impl<
    const N: usize,
    const A: usize,
    const T: usize,
    const C: usize,
    const R: usize,
    const B: usize,
    const I: usize,
> Storage<N, A, T, C, R, B, I>
{
    /// Empty storage.
    pub const fn new() -> Self {
        const { assert!(N >= 2, "a stage needs room for at least two nodes") };
        Self {
            nodes: Vec::new(),
            render_states: Vec::new(),
            animations: Vec::new(),
            schedules: [Vec::new(), Vec::new()],
            tracks: Vec::new(),
            clips: Vec::new(),
            pixel_clips: Vec::new(),
            options: Vec::new(),
            contents: Vec::new(),
            bytes: Vec::new(),
            textures: Vec::new(),
            bindings: Vec::new(),
            listeners: Vec::new(),
            no_layers: (Vec::new(), Vec::new()),
        }
    }
}

impl<
    const N: usize,
    const A: usize,
    const T: usize,
    const C: usize,
    const R: usize,
    const B: usize,
    const I: usize,
> Default for Storage<N, A, T, C, R, B, I>
{
    fn default() -> Self {
        Self::new()
    }
}

impl<
    const N: usize,
    const A: usize,
    const T: usize,
    const C: usize,
    const R: usize,
    const B: usize,
    const I: usize,
> fmt::Debug for Storage<N, A, T, C, R, B, I>
{
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Storage").finish_non_exhaustive()
    }
}

impl<'a> Stage<'a> {
    /// An empty stage in fixed storage, which draws images from `art`.
    ///
    /// [`with_storage`](Self::with_storage) is the same, and also takes storage that has layers, voices,
    /// saves, loads or gamepads.
    pub fn new<
        const N: usize,
        const A: usize,
        const T: usize,
        const C: usize,
        const R: usize,
        const B: usize,
        const I: usize,
    >(
        storage: &'a mut Storage<N, A, T, C, R, B, I>,
        art: &'static Art,
    ) -> Self {
        let [game, real] = &mut storage.schedules;
        let resources = Resources::new(
            List::fixed(&mut storage.contents),
            List::fixed(&mut storage.bytes),
            List::fixed(&mut storage.clips),
            List::fixed(&mut storage.no_layers.0),
            List::fixed(&mut storage.options),
            Library::new(
                art,
                List::fixed(&mut storage.textures),
                List::fixed(&mut storage.bindings),
            ),
        );
        let graph = SceneGraph::new(
            List::fixed(&mut storage.nodes),
            List::fixed(&mut storage.render_states),
            List::fixed(&mut storage.pixel_clips),
            List::fixed(&mut storage.no_layers.1),
            resources,
        );
        let schedules = [List::fixed(game), List::fixed(real)];
        let animator = Animator::new(
            List::fixed(&mut storage.animations),
            List::fixed(&mut storage.tracks),
            schedules,
        );
        Self::assembled(graph, animator, List::fixed(&mut storage.listeners))
    }

    /// An empty stage that grows on the heap, and draws images from `art`.
    #[cfg(feature = "alloc")]
    pub fn growing(art: &'static Art) -> Self {
        let library = Library::new(art, List::growing(), List::growing());
        let resources = Resources::new(
            List::growing(),
            List::growing(),
            List::growing(),
            List::growing(),
            List::growing(),
            library,
        );
        let graph = SceneGraph::new(
            List::growing(),
            List::growing(),
            List::growing(),
            List::growing(),
            resources,
        );
        let animator =
            Animator::new(List::growing(), List::growing(), [List::growing(), List::growing()]);
        let mut stage = Self::assembled(graph, animator, List::growing());
        stage.voices.lend(List::growing());
        stage.saves.lend(List::growing());
        stage.loads.lend(List::growing(), List::growing());
        stage.gamepads.lend(List::growing());
        stage
    }
}
