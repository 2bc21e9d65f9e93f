use core::fmt;

use crate::art::Image;
use crate::content::{Progress, SolidRect};
use crate::geometry::{Aabb, PackedAabb};
use crate::store::Link;

/// What a node itself shows, beneath its children. The commonest kinds take no entry of a pool.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum NodeKind {
    Group(GroupBounds),
    Sprite(Image),
    Rect(SolidRect),
    Content(Link, Reported),
}

impl NodeKind {
    pub(super) const GROUP: Self = Self::Group(GroupBounds::NEW);

    pub(super) const fn content(entry: Link) -> Self {
        Self::Content(entry, Reported(None))
    }
}

/// While a shape is marked as progressed, the progress that the last refresh reported. It lies in
/// the room that a sprite's image takes.
#[derive(Clone, Copy)]
pub(crate) struct Reported(pub(super) Option<Progress>);

/// It makes no difference between two nodes' properties.
impl PartialEq for Reported {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl fmt::Debug for Reported {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("..")
    }
}

/// What a group keeps where a sprite keeps its image.
#[derive(Clone, Copy)]
pub(crate) struct GroupBounds {
    pub(super) subtree: PackedAabb<3>,
    /// Every child that touches it is in the draw list, or else in the dirty queue.
    pub(super) guard_band: PackedAabb<2>,
}

impl GroupBounds {
    pub(super) const NO_GUARD_BAND: PackedAabb<2> = PackedAabb::new(Aabb::INFINITE);
    pub(super) const NEW: Self =
        Self { subtree: PackedAabb::new(Aabb::EMPTY), guard_band: Self::NO_GUARD_BAND };

    pub(super) fn is_infinite(&self) -> bool {
        self.subtree == const { PackedAabb::new(Aabb::INFINITE) }
    }
}

/// They are a cache, so they make no difference between two nodes' properties.
impl PartialEq for GroupBounds {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl fmt::Debug for GroupBounds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("..")
    }
}
