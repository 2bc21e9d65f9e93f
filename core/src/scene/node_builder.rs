//! The settings of a node that is not on a stage yet.

use super::hierarchy::Z_INDICES;
use super::layout::LAYOUT;
use super::{Directions, Drag, Flags, GROUPS, Node, NodeKind, NodeView, Pin, Properties, insert};
use crate::art::Filter;
use crate::color::{Blend, Color};
use crate::draw::ClipRects;
use crate::geometry::{Angle, Point, Rect};

impl Node {
    pub(super) const fn new(kind: NodeKind) -> Self {
        Self {
            properties: Properties::new(kind),
            content: None,
            clip: None,
            layer: None,
            drag_bounds: None,
            layout: None,
            insert: insert::plain,
            mark_features: None,
            has_too_many_fields: false,
        }
    }

    pub(super) fn view(&self) -> NodeView<'_> {
        let (content, clip) = (self.content.as_ref(), self.clip.as_ref());
        NodeView { properties: &self.properties, content, clip }
    }

    /// A node that shows only its children. It keeps their bounding box, so that they are culled
    /// together: build a large world from groups of neighbours.
    #[doc(alias = "Container", alias = "culling", alias = "render group")]
    pub const fn group() -> Self {
        Self { mark_features: Some(|| GROUPS.mark_used()), ..Self::new(NodeKind::GROUP) }
    }

    /// Puts its anchor at (`x`, `y`) in its parent's space.
    pub fn at(self, x: f32, y: f32) -> Self {
        self.position((x, y))
    }

    /// Like [`at`](Self::at), for a point that is at hand.
    pub fn position(self, position: impl Into<Point>) -> Self {
        let position = position.into();
        self.with(position.is_finite(), |node| node.transform.position = position)
    }

    /// Measures its position from a point of the safe area, through every resize and wherever its
    /// ancestors move. They still scale and turn it.
    pub fn pin(self, pin: Pin) -> Self {
        self.with(true, |node| node.set_pin(Some(pin), false))
    }

    /// Measures its position from a point of its parent's [box](Self::align), however that
    /// changes: a badge on the corner of a button, or a label in the middle of a panel.
    ///
    /// ```
    /// # use stagelet::{Color, Node, Pin, Point, Stage, Storage, art::Art};
    /// # let mut storage = Storage::<8>::new();
    /// # let mut stage = Stage::new(&mut storage, Art::NONE);
    /// let button = stage.add(stage.root(), Node::rect((120.0, 40.0), Color::WHITE))?;
    /// let badge = Node::rect((10.0, 10.0), Color::BLACK).centered().pin_to_parent(Pin::TopRight);
    /// let badge = stage.add(button, badge)?;
    ///
    /// stage.edit(button)?.set_size((200.0, 40.0))?;
    /// assert_eq!(stage.bounds(badge)?.center(), Point::new(200.0, 0.0));
    /// # Ok::<(), stagelet::Error>(())
    /// ```
    pub fn pin_to_parent(mut self, pin: Pin) -> Self {
        self.layout = Some(&LAYOUT);
        self.with(true, |node| node.set_pin(Some(pin), true))
    }

    /// Scales it about its anchor.
    pub fn scale(self, factor: f32) -> Self {
        self.scale_xy(factor, factor)
    }

    /// Stretches it about its anchor. A negative factor mirrors it.
    pub fn scale_xy(self, x: f32, y: f32) -> Self {
        self.with(x.is_finite() && y.is_finite(), |node| {
            (node.transform.scale_x, node.transform.scale_y) = (x, y);
        })
    }

    /// Turns it clockwise about its anchor.
    pub fn rotation(self, angle: Angle) -> Self {
        self.with(angle.is_finite(), |node| node.transform.rotation = angle)
    }

    /// Slants it: `x` turns its y axis, and `y` its x axis.
    pub fn skew(self, x: Angle, y: Angle) -> Self {
        self.with(x.is_finite() && y.is_finite(), |node| {
            (node.transform.skew_x, node.transform.skew_y) = (x, y)
        })
    }

    /// Sets the point of its own space that sits at its position, and that it turns about.
    pub fn anchor(self, x: f32, y: f32) -> Self {
        self.anchored(Point::new(x, y), false)
    }

    /// Sets the anchor in fractions of its own box, whatever image or text it comes to show:
    /// (0.5, 1.0) is the middle of the bottom edge.
    ///
    /// A group's box is its clip or else the [room](crate::Stage::content_bounds) that its visible
    /// descendants take up, so it shifts as they come, go and move.
    /// To hold it still, give it an [anchor](Self::anchor).
    pub fn align(mut self, across: f32, down: f32) -> Self {
        if self.view().is_group() {
            self.layout = Some(&LAYOUT);
        }
        self.anchored(Point::new(across, down), true)
    }

    /// Anchors it in the middle of its own box.
    pub fn centered(self) -> Self {
        self.align(0.5, 0.5)
    }

    /// Mirrors what it shows within its own box, left to right or top to bottom. Its children
    /// stay as they are.
    pub fn flip(self, x: bool, y: bool) -> Self {
        self.flag(Flags::FLIP_X, x).flag(Flags::FLIP_Y, y)
    }

    /// Sets its opacity, from 0 to 1. It multiplies into each descendant separately, so they
    /// show through each other. [`opacity`](Self::opacity) fades them as one.
    pub fn alpha(self, alpha: f32) -> Self {
        self.with(alpha.is_finite(), |node| node.alpha = alpha.clamp(0.0, 1.0))
    }

    /// Multiplies its colours, and its descendants', by `tint`.
    pub fn tint(self, tint: Color) -> Self {
        self.with(true, |node| node.tint = tint)
    }

    /// Sets how it, and each descendant with no mode of its own, combines with what is behind. With a
    /// [layer](Self::layer), they do so as one.
    pub fn blend(self, blend: Blend) -> Self {
        self.with(true, |node| node.flags.set_blend(blend))
    }

    /// Samples its image with `filter` instead of the game's.
    pub fn filter(self, filter: Filter) -> Self {
        self.with(true, |node| node.flags.set_filter(Some(filter)))
    }

    /// Shows or hides it and its descendants. What is hidden takes no touches.
    pub fn visible(self, visible: bool) -> Self {
        self.flag(Flags::HIDDEN, !visible)
    }

    /// Draws it over the siblings with a lower z-index. Equal ones keep the order of the children.
    pub fn z_index(self, z_index: i32) -> Self {
        Z_INDICES.mark_used();
        self.with(true, |node| node.z_index = z_index)
    }

    /// Cuts it and its descendants to a rectangle of its own space, for drawing and for touches.
    pub fn clip(self, rect: impl Into<Rect>) -> Self {
        self.cut_by(|state| &mut state.clip, rect.into())
    }

    /// Like [`clip`](Self::clip), and shifts the content so that the rectangle's corner is at the
    /// origin: a window onto something larger, or a camera.
    pub fn scroll_rect(self, rect: impl Into<Rect>) -> Self {
        self.cut_by(|state| &mut state.scroll, rect.into())
    }

    /// Lets it be the target of a pointer. Other nodes never block a touch: one on them goes to an
    /// interactive node beneath, or else to their nearest interactive ancestor.
    pub fn interactive(self) -> Self {
        self.flag(Flags::INTERACTIVE, true)
    }

    /// With `false`, a touch on any descendant counts as a touch on this node.
    pub fn interactive_children(self, interactive: bool) -> Self {
        self.flag(Flags::INERT_CHILDREN, !interactive)
    }

    /// Has the game hear its descendants' pointer events again at this node, after their target.
    pub fn hear_bubble(self) -> Self {
        self.flag(Flags::HEARS_BUBBLE, true)
    }

    /// Has the game hear its own and its descendants' pointer events at this node first, on their
    /// way down to the target.
    pub fn hear_capture(self) -> Self {
        self.flag(Flags::HEARS_CAPTURE, true)
    }

    /// Makes it interactive, and keeps it the target of a pointer that went down on it, wherever
    /// that moves.
    pub fn capture_pointer(self) -> Self {
        self.flag(Flags::INTERACTIVE | Flags::HOLDS_POINTER, true)
    }

    /// Makes it interactive, and starts a drag when a press on it or on a descendant moves past
    /// the [threshold](crate::Config::drag_threshold).
    ///
    /// Of several such nodes above a press, the drag goes to the nearest that can move the way that
    /// the pointer has mostly gone; failing that, to the nearest that can move the opposite way, or
    /// else to the nearest of all.
    pub fn drag(self, drag: Drag) -> Self {
        self.with(true, |node| node.set_drag(Some(drag)))
    }

    /// Says which ways it can be dragged, in its own space, for a node that only
    /// [reports](Drag::Report) drags. Call it after [`drag`](Self::drag).
    pub fn drag_directions(self, directions: Directions) -> Self {
        self.with(true, |node| node.flags.set_drag_directions(directions))
    }

    /// Keeps a drag from taking its position out of `bounds`, which may be a line: a slider's knob.
    /// It takes one of the [options](crate::Pool::Options).
    pub fn drag_bounds(self, bounds: impl Into<Rect>) -> Self {
        let bounds = Some(bounds.into()).filter(|bounds| bounds.is_finite());
        Self { drag_bounds: bounds.or(self.drag_bounds), insert: insert::pooled, ..self }
    }

    /// Labels it with a number of the game's own, such as an index into its list of enemies.
    pub fn tag(self, tag: u32) -> Self {
        self.with(true, |node| node.tag = tag)
    }

    /// Sets a number of the game's own, which [`Tween::value`](crate::Tween::value) can drive: a
    /// score that counts up, or a volume that fades.
    pub fn value(self, value: f32) -> Self {
        self.with(value.is_finite(), |node| node.value = value)
    }

    fn cut_by(mut self, field: fn(&mut ClipRects) -> &mut Option<Rect>, rect: Rect) -> Self {
        if rect.is_finite() {
            *field(self.clip.get_or_insert_default()) = Some(rect);
            self.insert = insert::pooled;
        }
        self
    }

    fn anchored(self, anchor: Point, aligned: bool) -> Self {
        self.with(true, |node| node.set_anchor(anchor, aligned))
    }

    fn flag(self, flags: Flags, on: bool) -> Self {
        self.with(true, |node| node.flags.set(flags, on))
    }

    fn with(mut self, valid: bool, change: impl FnOnce(&mut Properties)) -> Self {
        if valid {
            change(&mut self.properties);
        }
        self
    }
}
