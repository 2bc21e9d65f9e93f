use super::bits::bit_set;
use super::{Body, Properties};
use crate::color::{Blend, Color};
use crate::geometry::{Matrix, PixelRect};
use crate::store::Link;

bit_set! {
    /// What the tree knows about a node, as against what the game set.
    Marks(u8) {
        /// It, and so all below it, must be worked out again.
        CHANGED = 0,
        /// It is on its parent's list of children to visit, and so is each ancestor.
        QUEUED = 1,
        /// That list may be broken or incomplete, so every child must be visited.
        VISIT_ALL = 2,
        /// Its children's drawing order is out of date.
        UNSORTED = 3,
        /// At the last refresh, it and its ancestors were visible and under the root.
        SHOWN = 4,
        /// `clip` is its own, not an ancestor's.
        OWNS_CLIP = 5,
        HAS_OPTIONS = 6,
        /// It, or a descendant, is or has been interactive.
        MAY_BE_HIT = 7,
    }
}

/// A node as it is stored.
pub(crate) struct Slot {
    pub(crate) properties: Properties,
    pub(crate) marks: Marks,

    pub(crate) parent: Option<Link>,
    pub(crate) first_child: Option<Link>,
    pub(crate) next_sibling: Option<Link>,
    /// The first child's is the last child, so that both ends are one step away.
    pub(super) previous_sibling: Option<Link>,

    /// The same children, sorted by z-index.
    pub(super) first_drawn: Option<Link>,
    pub(super) next_drawn: Option<Link>,

    /// The children that the next refresh must visit.
    pub(super) first_queued: Option<Link>,
    pub(super) next_queued: Option<Link>,

    /// The tweens that drive it.
    pub(crate) first_track: Option<Link>,
    pub(crate) flipbook: Option<Link>,

    // What it came to at the last refresh, with its ancestors taken into account.
    pub(super) clip: Option<Link>,
    pub(super) world: Matrix,
    pub(super) color: Color,
    pub(super) blend: Blend,
    pub(crate) painted: PixelRect,
}

/// What a node comes to with its ancestors taken into account. A slot holds these one by one,
/// which packs tighter.
#[derive(Clone, Copy)]
pub(super) struct Derived {
    pub(super) clip: Option<Link>,
    pub(super) world: Matrix,
    pub(super) color: Color,
    pub(super) blend: Blend,
}

impl Derived {
    /// What a child with these properties comes to, if it has no clip of its own.
    #[inline(always)]
    pub(super) fn of_child(self, node: &Properties, world: Matrix) -> Self {
        let mut color = self.color.tinted(node.tint);
        if node.alpha < 1.0 {
            color = color.tinted(Color::WHITE.with_alpha((node.alpha * 255.0 + 0.5) as u8));
        }
        let blend = if node.blend == Blend::Normal { self.blend } else { node.blend };
        Self { clip: self.clip, world, color, blend }
    }
}

impl Slot {
    pub(super) fn new(properties: Properties) -> Self {
        Self {
            properties,
            marks: Marks::NONE,
            parent: None,
            first_child: None,
            next_sibling: None,
            previous_sibling: None,
            first_drawn: None,
            next_drawn: None,
            first_queued: None,
            next_queued: None,
            first_track: None,
            flipbook: None,
            clip: None,
            world: Matrix::IDENTITY,
            color: Color::WHITE,
            blend: Blend::Normal,
            painted: PixelRect::EMPTY,
        }
    }

    #[inline]
    pub(super) fn derived(&self) -> Derived {
        Derived { clip: self.clip, world: self.world, color: self.color, blend: self.blend }
    }

    #[inline(always)]
    pub(super) fn set_derived(&mut self, derived: Derived) {
        Derived { clip: self.clip, world: self.world, color: self.color, blend: self.blend } =
            derived;
    }

    #[inline]
    pub(super) fn content(&self) -> Option<Link> {
        if let Body::Rich(content) = self.properties.body { Some(content) } else { None }
    }

    #[inline]
    pub(super) fn own_clip(&self) -> Option<Link> {
        self.clip.filter(|_| self.marks.has(Marks::OWNS_CLIP))
    }
}
