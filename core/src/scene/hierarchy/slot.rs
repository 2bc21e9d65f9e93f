use crate::scene::{NodeKind, Properties};
use crate::store::Link;

bitflags::bitflags! {
    /// What the scene graph knows about a node, as against what the game set.
    #[derive(Clone, Copy, PartialEq, Eq)]
    pub(in crate::scene) struct Marks: u16 {
        /// The dirty flag: it, and so all below it, must be refreshed.
        const CHANGED = 1 << 0;
        /// It is in its parent's dirty queue, and so is each ancestor.
        const QUEUED = 1 << 1;
        /// The refresh is going through its whole draw list, before its dirty queue.
        const VISIT_ALL = 1 << 2;

        /// An edit to it has made its ancestors' bounding boxes stale, so another need not.
        const BOUNDS_INVALIDATED = 1 << 3;
        /// Its subtree's bounding box is out of date.
        const STALE_BOUNDS = 1 << 4;
        /// Its dirty queue no longer lists all the children that made that box stale.
        const MEASURE_ALL = 1 << 5;

        /// It belongs in its parent's draw list.
        const LISTED = 1 << 6;
        /// Its own draw list must be built again before it is used.
        const UNSORTED = 1 << 7;

        const HAS_OPTIONS = 1 << 8;
        /// It, or a descendant, is or has been interactive.
        const MAY_BE_HIT = 1 << 9;
        /// A child is, or has been, pinned to it.
        const HAS_PINNED_CHILD = 1 << 10;
        /// It can be refreshed in a sprite run.
        const PLAIN_SPRITE = 1 << 11;
        /// It is the mask of its parent's layer.
        const MASK = 1 << 12;
        /// Its shape's [progress](crate::content::Progress) has changed, which alone leaves its
        /// bounds and its descendants as they were.
        const PROGRESSED = 1 << 15;
    }
}

/// A node as it is stored. With its `RenderState` it takes 156 bytes on a microcontroller, of
/// which none is padding.
pub(crate) struct Slot {
    pub(in crate::scene) properties: Properties,
    pub(in crate::scene) marks: Marks,
    /// Its entry in the pool of clips.
    pub(in crate::scene) clip: Option<Link>,
    pub(in crate::scene) queue: DirtyQueue,
    pub(in crate::scene) animations: NodeAnimations,

    /// Odd while in use. It wraps, so a handle could match again after 2³¹ reuses of its slot.
    pub(super) generation: u32,
    pub(super) parent: Option<Link>,
    pub(super) first_child: Option<Link>,
    pub(super) next_sibling: Option<Link>,
    /// The first child's is the last child, so that both ends are one step away.
    pub(super) previous_sibling: Option<Link>,

    /// The draw list, linked in the same way.
    pub(super) first_drawn: Option<Link>,
    /// In a vacant slot, the next vacant one.
    pub(super) next_drawn: Option<Link>,
    pub(super) previous_drawn: Option<Link>,
}

/// A node's queue of dirty children, and its own place in its parent's.
#[derive(Default)]
pub(in crate::scene) struct DirtyQueue {
    pub(super) first: Option<Link>,
    pub(super) next: Option<Link>,
    /// It means nothing for the first.
    pub(super) previous: Option<Link>,
}

/// What the animator keeps with each node.
#[derive(Default)]
pub(crate) struct NodeAnimations {
    pub(crate) first_track: Option<Link>,
    pub(crate) flipbook: Option<Link>,
}

impl Slot {
    pub(super) fn new(properties: Properties) -> Self {
        Self {
            properties,
            marks: Marks::empty(),
            clip: None,
            queue: DirtyQueue::default(),
            animations: NodeAnimations::default(),
            generation: 1,
            parent: None,
            first_child: None,
            next_sibling: None,
            previous_sibling: None,
            first_drawn: None,
            next_drawn: None,
            previous_drawn: None,
        }
    }

    /// Only [`TOP`](crate::scene::TOP) has none.
    #[inline(always)]
    pub(in crate::scene) fn parent(&self) -> Option<Link> {
        self.parent
    }

    #[inline(always)]
    pub(crate) fn first_child(&self) -> Option<Link> {
        self.first_child
    }

    #[inline(always)]
    pub(crate) fn next_sibling(&self) -> Option<Link> {
        self.next_sibling
    }

    #[inline(always)]
    pub(in crate::scene) fn first_drawn(&self) -> Option<Link> {
        self.first_drawn
    }

    #[inline(always)]
    pub(in crate::scene) fn next_drawn(&self) -> Option<Link> {
        self.next_drawn
    }

    #[inline(always)]
    pub(in crate::scene) fn content(&self) -> Option<Link> {
        if let NodeKind::Content(content, _) = self.properties.kind { Some(content) } else { None }
    }
}
