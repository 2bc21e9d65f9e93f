use core::fmt;
use core::ops::Deref;

use crate::animation::Animator;
use crate::art::Image;
use crate::color::Color;
use crate::error::Error;
use crate::geometry::{Point, Rect, Size};
use crate::scene::{NodeId, NodeView, Properties, Reader, SceneGraph};
use crate::store::Link;

/// A node to read, from [`Stage::node`](crate::Stage::node).
///
/// Its position, opacity and the like are among its [`Properties`](crate::Properties).
///
/// ```
/// # use stagelet::{Color, Node, Stage, Storage, art::Art};
/// # let mut storage = Storage::<8>::new();
/// # let mut stage = Stage::new(&mut storage, Art::NONE);
/// let bar = stage.add(stage.root(), Node::rect((80.0, 8.0), Color::WHITE).at(10.0, 0.0))?;
///
/// let bar = stage.node(bar)?;
/// assert_eq!(bar.position().x + bar.size().width, 90.0);
/// assert_eq!(bar.parent(), Some(stage.root()));
/// # Ok::<(), stagelet::Error>(())
/// ```
#[derive(Clone, Copy)]
pub struct NodeRef<'s> {
    pub(super) graph: &'s SceneGraph<'s>,
    animator: &'s Animator<'s>,
    pub(super) link: Link,
    /// Its properties at this moment, if a tween has yet to write them.
    ahead: Option<Properties>,
}

impl<'s> NodeRef<'s> {
    #[inline(always)]
    pub(super) fn new(
        graph: &'s SceneGraph<'s>,
        animator: &'s Animator<'s>,
        link: Result<Link, Error>,
    ) -> Result<Self, Error> {
        let link = link?;
        // With a return for each case, the usual one copies nothing.
        if animator.pending().is_some() && graph.animations(link).first_track.is_some() {
            let ahead = Some(animator.reader(graph).properties(link));
            return Ok(Self { graph, animator, link, ahead });
        }
        Ok(Self { graph, animator, link, ahead: None })
    }

    pub(super) fn read<T>(&self, read: impl FnOnce(NodeView<'_>) -> T) -> T {
        self.reader().read(self.link, read)
    }

    pub(super) fn reader(&self) -> Reader<'_> {
        self.animator.reader(self.graph)
    }
}

impl NodeRef<'_> {
    /// Its parent, unless it is the root or detached.
    pub fn parent(&self) -> Option<NodeId> {
        self.id(self.graph.hierarchy().parent(self.link))
    }

    /// Its first child.
    pub fn first_child(&self) -> Option<NodeId> {
        self.id(self.graph.hierarchy()[self.link].first_child())
    }

    /// Its last child.
    pub fn last_child(&self) -> Option<NodeId> {
        self.id(self.graph.hierarchy().last_child(self.link))
    }

    /// Its parent's next child. Unlike [`Stage::children`](crate::Stage::children), a walk by
    /// this leaves the stage free to be edited.
    pub fn next_sibling(&self) -> Option<NodeId> {
        self.id(self
            .graph
            .hierarchy()
            .parent(self.link)
            .and(self.graph.hierarchy()[self.link].next_sibling()))
    }

    /// The point of its own space that sits at its position.
    pub fn anchor(&self) -> Point {
        self.animator.reader(self.graph).anchor(self.link)
    }

    /// The size of what it shows itself, before any scale: zero for a group.
    pub fn size(&self) -> Size {
        self.read(|node| node.bounds().size())
    }

    pub(crate) fn content_bounds(&self) -> Rect {
        self.read(|node| node.bounds())
    }

    /// What it shows, if it is a sprite.
    pub fn image(&self) -> Option<Image> {
        self.read(|node| node.image())
    }

    /// Its colour, if it is of a kind that has [one](crate::NodeMut::set_color).
    pub fn color(&self) -> Option<Color> {
        self.read(|node| node.color())
    }

    /// Its clip rectangle.
    pub fn clip(&self) -> Option<Rect> {
        self.read(|node| node.clip?.clip)
    }

    /// Its scroll rectangle.
    pub fn scroll_rect(&self) -> Option<Rect> {
        self.read(|node| node.scroll_rect())
    }

    /// Where a drag can take its position.
    pub fn drag_bounds(&self) -> Option<Rect> {
        self.graph.options(self.link).drag_bounds
    }

    /// Its own [time scale](crate::NodeMut::set_time_scale).
    pub fn time_scale(&self) -> f32 {
        self.graph.options(self.link).time_scale.to_scale()
    }

    fn id(&self, link: Option<Link>) -> Option<NodeId> {
        link.map(|link| self.graph.id(link))
    }
}

impl Deref for NodeRef<'_> {
    type Target = Properties;

    #[inline]
    fn deref(&self) -> &Properties {
        self.ahead.as_ref().unwrap_or_else(|| self.graph.properties(self.link))
    }
}

impl fmt::Debug for NodeRef<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.deref().fmt(f)
    }
}
