//! A list or a map that scrolls under a finger. It uses only what any game could.

use core::time::Duration;

use super::scroll_range::ScrollRange;

use crate::animation::{AnimationId, Motion, Tween};
use crate::color::Color;
use crate::ease::Ease;
use crate::error::Error;
use crate::geometry::{Point, Rect, Size};
use crate::input::{Event, EventKind, Key, Pointer};
use crate::scene::{Drag, Node, NodeId};
use crate::stage::Stage;

/// How long a fling lasts if it meets no edge, and how long the bounce back from past one takes.
const FLING_MILLIS: f32 = 900.0;
const BOUNCE_MILLIS: u32 = 350;

/// A window onto content that is larger than it, scrolled by drag or by wheel.
///
/// It scrolls along each axis on which the content is the larger. A flick coasts, and bounces at
/// an edge, even while the stage is paused. Rows take taps as usual, but a drag is no tap, and nor
/// is the touch that stops it coasting. If its content shrinks, it keeps to the new end.
///
/// Views can be nested. A drag goes to the innermost that can scroll that way, so a sideways swipe
/// on a list turns the pager around it.
///
/// ```
/// use stagelet::{Color, Config, Error, Event, Game, Node, ScrollView, Stage};
///
/// struct Menu(ScrollView);
///
/// impl Menu {
///     fn new(stage: &mut Stage) -> Result<Self, Error> {
///         let list = ScrollView::new(stage, stage.root(), (20.0, 20.0, 200.0, 280.0))?;
///         for index in 0..20 {
///             let row = Node::rect((200.0, 46.0), Color::WHITE).at(0.0, index as f32 * 48.0);
///             stage.add(list.content(), row.interactive())?;
///         }
///         Ok(Self(list))
///     }
/// }
///
/// impl Game for Menu {
///     const CONFIG: Config = Config::new(240, 320);
///
///     fn event(&mut self, stage: &mut Stage, event: &mut Event) -> Result<(), Error> {
///         self.0.event(stage, event)?;
///         Ok(())
///     }
/// }
/// ```
#[derive(Debug)]
#[doc(alias = "Scroller", alias = "ScrollBox", alias = "inertia", alias = "momentum")]
pub struct ScrollView {
    window: NodeId,
    content: NodeId,
    content_size: Option<Size>,
    drag: Option<DragState>,
    animation: Option<AnimationId>,
    /// Whether the scroll offset has been clamped to the present `content_size`.
    is_clamped_to_content: bool,
}

/// A drag under way.
#[derive(Clone, Copy, Debug)]
struct DragState {
    range: ScrollRange,
    /// The offset that the content would have without the edges' resistance.
    unresisted: Point,
}

impl ScrollView {
    /// Adds an empty one that fills `area` of `parent`. It takes two nodes, a clip and one of the
    /// [options](crate::Pool::Options) and, while it coasts, an animation of two tweens.
    ///
    /// # Errors
    ///
    /// [`Error::StaleNode`] for the parent, or [`Error::Full`].
    pub fn new(
        stage: &mut Stage<'_>,
        parent: NodeId,
        area: impl Into<Rect>,
    ) -> Result<Self, Error> {
        let area = Some(area.into()).filter(|area| area.is_finite()).unwrap_or_default();
        let window = Node::rect(area.size(), Color::TRANSPARENT).position(area.origin());
        let window = stage.add(parent, window.drag(Drag::Report))?;
        let content = stage.add(window, Node::group().scroll_rect(area.size()));
        // Allocating its options now means that no later call can fail for lack of them.
        match content.and_then(|it| stage.edit(it)?.set_scroll_clamped(false).map(|_| it)) {
            Ok(content) => Ok(Self {
                window,
                content,
                content_size: None,
                drag: None,
                animation: None,
                is_clamped_to_content: true,
            }),
            Err(error) => stage.destroy(window).and(Err(error)),
        }
    }

    /// The node to move, hide or destroy it by: a transparent rectangle, which may be given a
    /// colour.
    pub const fn node(&self) -> NodeId {
        self.window
    }

    /// The node to add rows to, rightwards and downwards from its origin.
    pub const fn content(&self) -> NodeId {
        self.content
    }

    /// Sets how far the content reaches, for a margin or for rows that are added as they come into
    /// view. With `None`, as at first, it is [measured](Stage::content_bounds). The view keeps to a
    /// new end from the next event on; [`resize_content`](Self::resize_content) does so at once.
    pub fn set_content_size(&mut self, size: Option<Size>) {
        self.content_size = size.filter(|size| size.is_finite());
        self.is_clamped_to_content = false;
    }

    /// Like [`set_content_size`](Self::set_content_size), and scrolls back if the view is now past
    /// the end.
    ///
    /// # Errors
    ///
    /// [`Error::StaleNode`] if its nodes have been destroyed.
    pub fn resize_content(
        &mut self,
        stage: &mut Stage<'_>,
        size: Option<Size>,
    ) -> Result<(), Error> {
        self.set_content_size(size);
        self.clamp_to_content(stage)
    }

    /// Resizes the window. A size that is not finite is ignored.
    ///
    /// # Errors
    ///
    /// [`Error::StaleNode`] if its nodes have been destroyed.
    pub fn set_size(&mut self, stage: &mut Stage<'_>, size: impl Into<Size>) -> Result<(), Error> {
        let (size, offset) = (size.into(), self.offset(stage)?);
        stage.edit(self.window)?.set_size(size)?;
        stage.edit(self.content)?.set_scroll_rect(Some(Rect::from(size).translate(offset)))?;
        self.scroll_to(stage, offset, Duration::ZERO)
    }

    /// The point of the content that is at the window's top left corner.
    ///
    /// # Errors
    ///
    /// [`Error::StaleNode`] if its nodes have been destroyed.
    #[doc(alias = "scrollTop", alias = "scrollLeft")]
    pub fn offset(&self, stage: &Stage<'_>) -> Result<Point, Error> {
        Ok(self.scroll_rect(stage)?.origin())
    }

    /// Scrolls as near to `offset` as the content allows, over `duration`, and ends any drag. An
    /// offset that is not finite is ignored.
    ///
    /// # Errors
    ///
    /// [`Error::StaleNode`] if its nodes have been destroyed. [`Error::Full`] if it has no room for its
    /// tween.
    pub fn scroll_to(
        &mut self,
        stage: &mut Stage<'_>,
        offset: impl Into<Point>,
        duration: Duration,
    ) -> Result<(), Error> {
        let Some(offset) = Some(offset.into()).filter(|it| it.is_finite()) else { return Ok(()) };
        let offset = self.range(stage)?.clamped(offset);
        self.set_drag(stage, None)?;
        if duration.is_zero() {
            return stage.edit(self.content)?.set_scroll(offset).map(drop);
        }
        self.start(stage, Tween::scroll(offset).duration(duration).ease(Ease::QUAD_IN_OUT))
    }

    /// Scrolls as a browser does for this key: an arrow, Page Up, Page Down, Home or End. It says
    /// whether that moved it. Call it for the view that should have the keys.
    ///
    /// # Errors
    ///
    /// [`Error::StaleNode`] if its nodes have been destroyed. [`Error::Full`] if it has no room for its
    /// tween.
    pub fn key(&mut self, stage: &mut Stage<'_>, key: Key) -> Result<bool, Error> {
        let Some(step) = self.range(stage)?.key_step(key) else { return Ok(false) };
        self.scroll_by(stage, step)
    }

    /// Give it every event. It says whether it scrolled by this one, so that the inner of two can
    /// be asked first. Once its nodes are destroyed it ignores them all.
    ///
    /// # Errors
    ///
    /// [`Error::Full`] if it has no room for a tween.
    pub fn event(&mut self, stage: &mut Stage<'_>, event: &Event) -> Result<bool, Error> {
        // An event that nodes listen for comes more than once.
        if !event.is_at(event.target()) || !stage.contains(self.content) {
            return Ok(false);
        }
        if !self.is_clamped_to_content {
            self.clamp_to_content(stage)?;
        }
        let is_own = event.target() == self.window;
        let leads = is_own && event.pointer().is_some_and(|pointer| pointer.leads);
        match (event.kind(), self.drag.filter(|_| leads)) {
            (EventKind::DragStart(_), _) if leads => self.begin_drag(stage)?,
            (EventKind::Drag(pointer), Some(drag)) => self.continue_drag(stage, drag, pointer)?,
            (EventKind::DragEnd(pointer), Some(_)) => self.end_drag(stage, pointer.velocity)?,
            (EventKind::DragCancel(_), Some(_)) => self.end_drag(stage, Point::ZERO)?,
            (EventKind::PointerDown(_), _) if self.contains(stage, event.target()) => {
                let stops_fling = is_own && self.animation.is_some();
                if stops_fling {
                    self.end_drag(stage, Point::ZERO)?;
                }
                self.update_drag_directions(stage)?;
                return Ok(stops_fling);
            }
            (EventKind::Wheel(_, step), _) if self.contains(stage, event.target()) => {
                let step = self.range(stage)?.wheel_step(self.to_local(stage, step)?);
                return self.scroll_by(stage, step);
            }
            (EventKind::Finished(id), _) if self.animation == Some(id) => {
                self.stop(stage)?;
                self.clamp_to_content(stage)?;
            }
            _ => return Ok(false),
        }
        Ok(true)
    }

    /// Sets the directions in which it accepts a drag. During one, another finger may go any way.
    fn update_drag_directions(&self, stage: &mut Stage<'_>) -> Result<(), Error> {
        let offset = self.drag.is_none().then_some(self.offset(stage)?);
        let directions = self.range(stage)?.directions(offset);
        stage.edit(self.window)?.set_drag_directions(directions);
        Ok(())
    }

    /// The stage clamps a resting view to content that it can measure. This clamps it to a size
    /// that the game has set.
    fn clamp_to_content(&mut self, stage: &mut Stage<'_>) -> Result<(), Error> {
        self.is_clamped_to_content = true;
        self.clamp_at_rest(stage)?;
        if self.animation.is_none() {
            self.scroll_by(stage, Point::ZERO)?;
        }
        Ok(())
    }

    fn clamp_at_rest(&self, stage: &mut Stage<'_>) -> Result<(), Error> {
        let is_clamped = self.drag.is_none() && self.content_size.is_none();
        stage.edit(self.content)?.set_scroll_clamped(is_clamped).map(drop)
    }

    fn set_drag(&mut self, stage: &mut Stage<'_>, drag: Option<DragState>) -> Result<(), Error> {
        self.drag = drag;
        self.clamp_at_rest(stage)?;
        self.stop(stage)
    }

    fn begin_drag(&mut self, stage: &mut Stage<'_>) -> Result<(), Error> {
        let range = self.range(stage)?;
        let drag = DragState { range, unresisted: range.unresisted_offset(self.offset(stage)?) };
        self.set_drag(stage, Some(drag))
    }

    fn continue_drag(
        &mut self,
        stage: &mut Stage<'_>,
        drag: DragState,
        pointer: Pointer,
    ) -> Result<(), Error> {
        let unresisted = drag.unresisted - self.to_local(stage, pointer.delta)?;
        self.drag = Some(DragState { unresisted, ..drag });
        stage.edit(self.content)?.set_scroll(drag.range.rubber_banded(unresisted)).map(drop)
    }

    fn end_drag(&mut self, stage: &mut Stage<'_>, velocity: Point) -> Result<(), Error> {
        self.set_drag(stage, None)?;
        // This easing starts at three times its mean speed.
        let distance = -self.to_local(stage, velocity)? * (FLING_MILLIS / 1000.0 / 3.0);
        let fling_to = |end, fraction: f32| {
            Tween::scroll(end).millis((FLING_MILLIS * fraction) as u32).ease(Ease::CUBIC_OUT)
        };
        let return_to = |rest| Tween::scroll(rest).millis(BOUNCE_MILLIS).ease(Ease::QUAD_IN_OUT);

        let (range, offset) = (self.range(stage)?, self.offset(stage)?);
        let fling = range.fling(offset, distance);
        let end = fling.map_or(offset, |(end, _)| end);
        match (fling, Some(range.clamped(end)).filter(|&rest| rest != end)) {
            (None, None) => {}
            (None, Some(rest)) => self.start(stage, return_to(rest))?,
            (Some((_, fraction)), None) => self.start(stage, fling_to(end, fraction))?,
            (Some((_, fraction)), Some(rest)) => {
                self.start(stage, fling_to(end, fraction).then(return_to(rest)))?;
            }
        }
        stage.edit(self.window)?.set_interactive_children(fling.is_none());
        Ok(())
    }

    fn scroll_by(&mut self, stage: &mut Stage<'_>, step: Point) -> Result<bool, Error> {
        let (range, offset) = (self.range(stage)?, self.offset(stage)?);
        let target = range.clamped(offset + step);
        let moves = target != offset && self.drag.is_none();
        if moves {
            self.set_drag(stage, None)?;
            stage.edit(self.content)?.set_scroll(target)?;
        }
        Ok(moves)
    }

    fn start(&mut self, stage: &mut Stage<'_>, motion: impl Motion) -> Result<(), Error> {
        let animation = stage.animate(self.content, motion)?;
        stage.run_in_real_time(animation);
        self.animation = Some(animation);
        Ok(())
    }

    fn stop(&mut self, stage: &mut Stage<'_>) -> Result<(), Error> {
        if let Some(animation) = self.animation.take() {
            stage.cancel(animation);
            stage.edit(self.window)?.set_interactive_children(true);
        }
        Ok(())
    }

    fn scroll_rect(&self, stage: &Stage<'_>) -> Result<Rect, Error> {
        stage.node(self.content)?.scroll_rect().ok_or(Error::WrongKind)
    }

    fn range(&self, stage: &Stage<'_>) -> Result<ScrollRange, Error> {
        let far_corner = match self.content_size {
            Some(size) => Point::new(size.width, size.height),
            None => stage.content_bounds(self.content)?.point_at(1.0, 1.0),
        };
        Ok(ScrollRange::new(self.scroll_rect(stage)?.size(), far_corner))
    }

    /// Converts a vector from stage units to the window's own.
    fn to_local(&self, stage: &Stage<'_>, step: Point) -> Result<Point, Error> {
        let step = stage.matrix(self.window)?.inverse().map(|back| back.map_vector(step));
        Ok(step.filter(|step| step.is_finite()).unwrap_or_default())
    }

    fn contains(&self, stage: &Stage<'_>, node: NodeId) -> bool {
        let parent = |&node: &NodeId| stage.node(node).ok()?.parent();
        core::iter::successors(Some(node), parent).any(|above| above == self.window)
    }
}
