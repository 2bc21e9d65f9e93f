use super::{DRAGS, Directions, Drag, Flags, NodeKind, Pin};
use crate::art::{Filter, Image};
use crate::color::{Blend, Color};
use crate::geometry::{Angle, Point, Transform};

/// What every node has. [`Stage::node`](crate::Stage::node) and
/// [`Stage::edit`](crate::Stage::edit) both lead here; [`Node`](crate::Node) says what each means.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Properties {
    pub(crate) transform: Transform,
    pub(crate) anchor: Point,
    pub(crate) alpha: f32,
    pub(crate) tint: Color,
    pub(crate) kind: NodeKind,
    pub(crate) flags: Flags,
    pub(crate) z_index: i32,
    pub(crate) tag: u32,
    pub(crate) value: f32,
}

impl Properties {
    pub(super) const fn new(kind: NodeKind) -> Self {
        Self {
            transform: Transform::IDENTITY,
            anchor: Point::ZERO,
            alpha: 1.0,
            tint: Color::WHITE,
            kind,
            flags: Flags::empty(),
            z_index: 0,
            tag: 0,
            value: 0.0,
        }
    }

    pub(crate) fn set_drag(&mut self, drag: Option<Drag>) {
        DRAGS.mark_used();
        self.flags.set(Flags::DRAGS, drag.is_some());
        self.flags.set(Flags::DRAG_MOVES_X, matches!(drag, Some(Drag::Free | Drag::Horizontal)));
        self.flags.set(Flags::DRAG_MOVES_Y, matches!(drag, Some(Drag::Free | Drag::Vertical)));
        self.flags.set(Flags::INTERACTIVE, drag.is_some() || self.is_interactive());
        self.flags.set_drag_directions(match drag {
            None => Directions::empty(),
            Some(Drag::Horizontal) => Directions::HORIZONTAL,
            Some(Drag::Vertical) => Directions::VERTICAL,
            Some(Drag::Free | Drag::Report) => Directions::all(),
        });
    }

    pub(crate) fn set_pin(&mut self, pin: Option<Pin>, to_parent: bool) {
        self.flags.set_pin(pin);
        self.flags.set(Flags::PINNED_TO_PARENT, to_parent && pin.is_some());
    }

    /// Where it is pinned, on the safe area or on its parent.
    #[inline]
    pub(super) fn any_pin(&self) -> Option<Pin> {
        self.flags.pin()
    }

    /// A point that is not finite is ignored.
    pub(crate) fn set_anchor(&mut self, anchor: Point, aligned: bool) {
        if anchor.is_finite() {
            self.anchor = anchor;
            self.flags.set(Flags::ALIGNED, aligned);
        }
    }

    /// Where its anchor is, in its parent's space, or from its pin.
    #[inline]
    pub fn position(&self) -> Point {
        self.transform.position
    }

    /// Its stretch along x and y.
    #[inline]
    pub fn scale(&self) -> (f32, f32) {
        (self.transform.scale_x, self.transform.scale_y)
    }

    /// Its turn about its anchor.
    #[inline]
    pub fn rotation(&self) -> Angle {
        self.transform.rotation
    }

    /// Its slant along x and y.
    pub fn skew(&self) -> (Angle, Angle) {
        (self.transform.skew_x, self.transform.skew_y)
    }

    /// Its own opacity, from 0 to 1.
    pub fn alpha(&self) -> f32 {
        self.alpha
    }

    /// Its own tint.
    pub fn tint(&self) -> Color {
        self.tint
    }

    /// Its own blend mode.
    #[inline]
    pub fn blend(&self) -> Blend {
        self.flags.blend()
    }

    /// Whether it is visible itself; an ancestor may still hide it.
    pub fn is_visible(&self) -> bool {
        !self.flags.contains(Flags::HIDDEN)
    }

    /// Whether it can be the target of a pointer.
    pub fn is_interactive(&self) -> bool {
        self.flags.contains(Flags::INTERACTIVE)
    }

    /// Whether it is mirrored along x and along y.
    pub fn flip(&self) -> (bool, bool) {
        (self.flags.contains(Flags::FLIP_X), self.flags.contains(Flags::FLIP_Y))
    }

    /// Its own filter, unless it takes the game's.
    #[inline]
    pub fn filter(&self) -> Option<Filter> {
        let linear = self.flags.contains(Flags::LINEAR).then_some(Filter::Linear);
        if self.flags.contains(Flags::NEAREST) { Some(Filter::Nearest) } else { linear }
    }

    /// Where on the safe area it is pinned.
    #[inline]
    pub fn pin(&self) -> Option<Pin> {
        self.any_pin().filter(|_| !self.flags.contains(Flags::PINNED_TO_PARENT))
    }

    /// Where on its parent it is pinned.
    pub fn parent_pin(&self) -> Option<Pin> {
        self.any_pin().filter(|_| self.flags.contains(Flags::PINNED_TO_PARENT))
    }

    /// Whether it is [paused](crate::NodeMut::set_paused) itself; an ancestor may still pause it.
    pub fn is_paused(&self) -> bool {
        self.flags.contains(Flags::PAUSED)
    }

    /// Its place in the sorting of its siblings.
    pub fn z_index(&self) -> i32 {
        self.z_index
    }

    /// The game's own label for it.
    pub fn tag(&self) -> u32 {
        self.tag
    }

    /// The game's own number, which tweens can drive.
    pub fn value(&self) -> f32 {
        self.value
    }

    /// What it shows, if it is a sprite that has its image's size.
    /// [`NodeRef::image`](crate::NodeRef::image) is for any sprite.
    pub fn image(&self) -> Option<Image> {
        if let NodeKind::Sprite(image) = self.kind { Some(image) } else { None }
    }
}
