use core::fmt;
use core::ops::Deref;

use super::{Call, LastFailure};
use crate::animation::Animator;
use crate::art::{Filter, Image};
use crate::color::{Blend, Color};
use crate::error::Error;
use crate::geometry::{Angle, Point, Rect, Size};
use crate::scene::{Directions, Drag, Flags, NodeViewMut, Pin, Properties, SceneGraph};
use crate::store::Link;
use crate::unit::Rate;

/// A node to change, from [`Stage::edit`](crate::Stage::edit). [`Node`](crate::Node) says what
/// each property means.
///
/// A number that is not finite is ignored, and setting what is already so costs no drawing.
///
/// ```
/// # use stagelet::{Angle, Node, Stage, Storage, art::Art};
/// # let mut storage = Storage::<8>::new();
/// # let mut stage = Stage::new(&mut storage, Art::NONE);
/// # let ship = stage.add(stage.root(), Node::group())?;
/// stage.edit(ship)?.move_by((4.0, 0.0)).set_rotation(Angle::degrees(15.0));
/// assert_eq!(stage.node(ship)?.position().x, 4.0);
/// # Ok::<(), stagelet::Error>(())
/// ```
pub struct NodeMut<'s, 'a> {
    pub(super) graph: &'s mut SceneGraph<'a>,
    pub(super) animator: &'s mut Animator<'a>,
    pub(super) last_failure: &'s LastFailure,
    pub(super) link: Link,
}

/// Where it is.
impl NodeMut<'_, '_> {
    /// Moves it to `position`.
    #[inline]
    pub fn set_position(&mut self, position: impl Into<Point>) -> &mut Self {
        let position = position.into();
        self.set(position.is_finite(), |node| &mut node.transform.position, position)
    }

    /// Moves it sideways to `x`.
    #[inline]
    pub fn set_x(&mut self, x: f32) -> &mut Self {
        self.set_position((x, self.position().y))
    }

    /// Moves it up or down to `y`.
    #[inline]
    pub fn set_y(&mut self, y: f32) -> &mut Self {
        self.set_position((self.position().x, y))
    }

    /// Adds `step` to its position.
    #[inline]
    pub fn move_by(&mut self, step: impl Into<Point>) -> &mut Self {
        self.set_position(self.position() + step.into())
    }

    /// Pins it to a point of the safe area, or frees it.
    pub fn set_pin(&mut self, pin: Option<Pin>) -> &mut Self {
        self.repin(pin, false)
    }

    /// Pins it to a point of its parent's box, or frees it.
    pub fn set_parent_pin(&mut self, pin: Option<Pin>) -> &mut Self {
        self.graph.enable_layout();
        self.repin(pin, true).propagate_flags()
    }

    /// Scales it along both axes.
    #[inline]
    pub fn set_scale(&mut self, factor: f32) -> &mut Self {
        self.set_scale_xy(factor, factor)
    }

    /// Stretches it along each axis.
    #[inline]
    pub fn set_scale_xy(&mut self, x: f32, y: f32) -> &mut Self {
        let valid = x.is_finite() && y.is_finite();
        self.set(valid, |node| &mut node.transform.scale_x, x).set(
            valid,
            |node| &mut node.transform.scale_y,
            y,
        )
    }

    /// Turns it to `angle`.
    #[inline]
    pub fn set_rotation(&mut self, angle: Angle) -> &mut Self {
        self.set(angle.is_finite(), |node| &mut node.transform.rotation, angle)
    }

    /// Slants it.
    pub fn set_skew(&mut self, x: Angle, y: Angle) -> &mut Self {
        if !(x.is_finite() && y.is_finite()) {
            return self;
        }
        self.change(|node| (node.transform.skew_x, node.transform.skew_y) = (x, y))
    }

    /// Sets the anchor in its own space.
    pub fn set_anchor(&mut self, x: f32, y: f32) -> &mut Self {
        self.change(|node| node.set_anchor(Point::new(x, y), false))
    }

    /// Sets the anchor in fractions of its own box.
    pub fn set_align(&mut self, across: f32, down: f32) -> &mut Self {
        self.graph.enable_layout();
        self.change(|node| node.set_anchor(Point::new(across, down), true))
    }

    /// Sets its place in the sorting of its siblings.
    pub fn set_z_index(&mut self, z_index: i32) -> &mut Self {
        self.graph.set_z_index(self.link, z_index);
        self
    }
}

/// How it looks.
impl NodeMut<'_, '_> {
    /// Shows or hides it and its descendants.
    pub fn set_visible(&mut self, visible: bool) -> &mut Self {
        self.change_flags(|flags| flags.set(Flags::HIDDEN, !visible))
    }

    /// Sets its opacity, from 0 to 1.
    pub fn set_alpha(&mut self, alpha: f32) -> &mut Self {
        self.set(alpha.is_finite(), |node| &mut node.alpha, alpha.clamp(0.0, 1.0))
    }

    /// Sets its tint.
    pub fn set_tint(&mut self, tint: Color) -> &mut Self {
        self.set(true, |node| &mut node.tint, tint)
    }

    /// Sets its blend mode.
    pub fn set_blend(&mut self, blend: Blend) -> &mut Self {
        self.change_flags(|flags| flags.set_blend(blend))
    }

    /// Mirrors what it shows, or not, along each axis.
    pub fn set_flip(&mut self, x: bool, y: bool) -> &mut Self {
        self.change_flags(|flags| flags.set(Flags::FLIP_X, x))
            .change_flags(|flags| flags.set(Flags::FLIP_Y, y))
    }

    /// Gives it a filter of its own, or the game's again.
    pub fn set_filter(&mut self, filter: Option<Filter>) -> &mut Self {
        self.change_flags(|flags| flags.set_filter(filter))
    }

    /// What it shows, if it is a sprite.
    pub fn image(&self) -> Option<Image> {
        self.graph.node(self.link).image()
    }

    /// Changes the image of a sprite, a nine-slice or a tiled sprite. It ends a sprite's flipbook.
    ///
    /// # Errors
    ///
    /// [`Error::WrongKind`] if it has no image. [`Error::MissingArt`] or [`Error::StaleImage`] for the
    /// new one.
    pub fn set_image(&mut self, image: impl Into<Image>) -> Result<&mut Self, Error> {
        let image = image.into();
        let changed = self.graph.resources().library().check(&image).and_then(|()| {
            if let Some(flipbook) = self.graph.animations(self.link).flipbook {
                self.animator.remove(self.graph, flipbook);
            }
            self.graph.update(self.link, &|node| node.set_image(image))
        });
        self.check(Call::set_image, changed)
    }

    /// Has a sprite show `area` of its whole picture, whatever crop it had: a health bar.
    ///
    /// # Errors
    ///
    /// [`Error::WrongKind`] if it has no image, or [`Error::StaleImage`].
    pub fn set_crop(&mut self, area: impl Into<Rect>) -> Result<&mut Self, Error> {
        let area = area.into();
        self.update(Call::set_crop, &|node| node.set_crop(area))
    }

    /// Changes the colour of a rectangle, a text or a shape.
    ///
    /// # Errors
    ///
    /// [`Error::WrongKind`] if it has no colour.
    pub fn set_color(&mut self, color: Color) -> Result<&mut Self, Error> {
        self.update(Call::set_color, &|node| node.set_color(color))
    }

    /// Resizes a node that was made with a size, such as a rectangle or a nine-slice. A sprite
    /// becomes a [sized one](crate::Node::sized_sprite).
    ///
    /// # Errors
    ///
    /// [`Error::WrongKind`] if it can't be resized. For a sprite, [`Error::Full`] if the
    /// [contents](crate::Pool::Contents) have no room.
    pub fn set_size(&mut self, size: impl Into<Size>) -> Result<&mut Self, Error> {
        let (graph, size) = (&mut *self.graph, size.into());
        let resizable = match graph.node(self.link).settable_size() {
            None => Err(Error::WrongKind),
            Some(_) if !size.is_finite() => return Ok(self),
            Some(_) => graph.make_resizable(self.link),
        };
        self.check(Call::set_size, resizable)?.update(Call::set_size, &|node| node.set_size(size))
    }

    /// Sets or clears its clip rectangle.
    ///
    /// # Errors
    ///
    /// [`Error::Full`] if it has no clip yet, and the [clips](crate::Pool::Clips) have no room.
    pub fn set_clip(&mut self, rect: Option<Rect>) -> Result<&mut Self, Error> {
        let changed = self.graph.set_clip(self.link, |state| &mut state.clip, rect);
        self.check(Call::set_clip, changed)
    }

    /// Sets or clears its scroll rectangle.
    ///
    /// # Errors
    ///
    /// [`Error::Full`] if it has no clip yet, and the [clips](crate::Pool::Clips) have no room.
    pub fn set_scroll_rect(&mut self, rect: Option<Rect>) -> Result<&mut Self, Error> {
        let changed = self.graph.set_clip(self.link, |state| &mut state.scroll, rect);
        self.check(Call::set_scroll_rect, changed)
    }

    /// Moves the corner of the scroll rectangle that it has, as a camera moves.
    ///
    /// # Errors
    ///
    /// [`Error::WrongKind`] if it has no scroll rectangle.
    pub fn set_scroll(&mut self, corner: impl Into<Point>) -> Result<&mut Self, Error> {
        let corner = corner.into();
        self.update(Call::set_scroll, &|node| node.set_scroll(corner))
    }
}

/// How time runs for the animations that are started on it and on its descendants.
impl NodeMut<'_, '_> {
    /// Stops or restarts those animations, while the rest of the stage runs on: the world behind a
    /// pause menu. It still takes input. A timer joins them by
    /// [`attach_timer`](crate::Stage::attach_timer).
    pub fn set_paused(&mut self, paused: bool) -> &mut Self {
        if paused != self.is_paused() {
            self.change_undrawn(|node| node.flags.set(Flags::PAUSED, paused)).retime();
        }
        self
    }

    /// Sets how fast they run, from 0 to 1,000. It multiplies the stage's time scale and each
    /// ancestor's. NaN is ignored. It takes one of the [options](crate::Pool::Options).
    ///
    /// # Errors
    ///
    /// [`Error::Full`] if the [options](crate::Pool::Options) have no room.
    #[doc(alias = "speed")]
    pub fn set_time_scale(&mut self, scale: f32) -> Result<&mut Self, Error> {
        let present = self.graph.options(self.link).time_scale;
        let Some(rate) = Rate::from_scale(scale).filter(|&rate| rate != present) else {
            return Ok(self);
        };
        let changed = self.graph.options_mut(self.link).map(|options| options.time_scale = rate);
        self.check(Call::set_time_scale, changed).map(Self::retime)
    }

    fn retime(&mut self) -> &mut Self {
        self.animator.enable_rates();
        self.animator.retime_subtree(self.graph, self.link);
        self
    }
}

/// How it takes input, and the game's own data.
impl NodeMut<'_, '_> {
    /// Sets whether it can be the target of a pointer.
    pub fn set_interactive(&mut self, interactive: bool) -> &mut Self {
        self.change_undrawn(|node| node.flags.set(Flags::INTERACTIVE, interactive))
            .propagate_flags()
    }

    /// Sets whether its descendants can be the target of a pointer.
    pub fn set_interactive_children(&mut self, interactive: bool) -> &mut Self {
        self.change_undrawn(|node| node.flags.set(Flags::INERT_CHILDREN, !interactive))
    }

    /// Sets whether the game hears its descendants' pointer events bubble up to it.
    pub fn set_hear_bubble(&mut self, hears: bool) -> &mut Self {
        self.change_undrawn(|node| node.flags.set(Flags::HEARS_BUBBLE, hears))
    }

    /// Sets whether the game hears pointer events here on their way down.
    pub fn set_hear_capture(&mut self, hears: bool) -> &mut Self {
        self.change_undrawn(|node| node.flags.set(Flags::HEARS_CAPTURE, hears))
    }

    /// Sets whether it stays the target of a pointer that went down on it.
    pub fn set_capture_pointer(&mut self, captures: bool) -> &mut Self {
        let interactive = captures || self.is_interactive();
        self.set_interactive(interactive)
            .change_undrawn(|node| node.flags.set(Flags::HOLDS_POINTER, captures))
    }

    /// Sets what dragging it does, or that it can't be dragged.
    pub fn set_drag(&mut self, drag: Option<Drag>) -> &mut Self {
        self.change_undrawn(|node| node.set_drag(drag)).propagate_flags()
    }

    /// Says which ways it can be dragged, until the next [`set_drag`](Self::set_drag).
    pub fn set_drag_directions(&mut self, directions: Directions) -> &mut Self {
        self.change_undrawn(|node| node.flags.set_drag_directions(directions))
    }

    /// Sets or clears where a drag can take its position.
    ///
    /// # Errors
    ///
    /// [`Error::Full`] if the [options](crate::Pool::Options) have no room.
    pub fn set_drag_bounds(&mut self, bounds: Option<Rect>) -> Result<&mut Self, Error> {
        let present = self.graph.options(self.link).drag_bounds;
        if bounds == present || bounds.is_some_and(|bounds| !bounds.is_finite()) {
            return Ok(self);
        }
        let changed = self.graph.options_mut(self.link).map(|options| options.drag_bounds = bounds);
        self.check(Call::set_drag_bounds, changed)
    }

    /// Sets the game's own label for it.
    pub fn set_tag(&mut self, tag: u32) -> &mut Self {
        self.change_undrawn(|node| node.tag = tag)
    }

    /// Sets the game's own number.
    pub fn set_value(&mut self, value: f32) -> &mut Self {
        self.change_undrawn(|node| node.value = if value.is_finite() { value } else { node.value })
    }
}

impl NodeMut<'_, '_> {
    #[inline]
    fn set<T: PartialEq>(
        &mut self,
        valid: bool,
        field: impl FnOnce(&mut Properties) -> &mut T,
        value: T,
    ) -> &mut Self {
        if valid {
            self.graph.set(self.link, field, value);
        }
        self
    }

    fn change(&mut self, change: impl Fn(&mut Properties)) -> &mut Self {
        self.graph.update(self.link, &|node| node.change(&change));
        self
    }

    pub(super) fn update(
        &mut self,
        call: Call,
        change: &dyn Fn(&mut NodeViewMut<'_>) -> Result<(), Error>,
    ) -> Result<&mut Self, Error> {
        let changed = self.graph.update(self.link, change);
        self.check(call, changed)
    }

    /// Notes an error as this call's.
    #[cfg_attr(not(small_code), inline)]
    #[cfg_attr(small_code, inline(never))]
    pub(super) fn check(
        &mut self,
        call: Call,
        result: Result<(), Error>,
    ) -> Result<&mut Self, Error> {
        self.last_failure.check(call, Some(self.graph.id(self.link)), result).map(|()| self)
    }

    fn repin(&mut self, pin: Option<Pin>, to_parent: bool) -> &mut Self {
        if self.pin().is_some() && (pin.is_none() || to_parent) {
            self.graph.forget_infinite_bounds_above(self.link);
        }
        self.change(|node| node.set_pin(pin, to_parent))
    }

    fn propagate_flags(&mut self) -> &mut Self {
        self.graph.propagate_flags(self.link);
        self
    }

    fn change_flags(&mut self, change: impl FnOnce(&mut Flags)) -> &mut Self {
        let mut flags = self.flags;
        change(&mut flags);
        if core::mem::replace(&mut self.graph.properties_mut(self.link).flags, flags) != flags {
            self.graph.mark_changed(self.link);
        }
        self
    }

    fn change_undrawn(&mut self, change: impl FnOnce(&mut Properties)) -> &mut Self {
        change(self.graph.properties_mut(self.link));
        self
    }
}

impl Deref for NodeMut<'_, '_> {
    type Target = Properties;

    #[inline]
    fn deref(&self) -> &Properties {
        self.graph.properties(self.link)
    }
}

impl fmt::Debug for NodeMut<'_, '_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.deref().fmt(f)
    }
}
