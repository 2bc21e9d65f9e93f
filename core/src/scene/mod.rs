//! The scene graph. No walk here recurses, so its depth costs no stack.
//!
//! Its state has four owners, each with private fields:
//!
//! | owner | holds |
//! |---|---|
//! | [`Hierarchy`] | the nodes, their properties and their order |
//! | [`Resources`] | contents, clip rectangles, layers, options and art |
//! | [`ChangeLog`] | what has been edited since the last refresh |
//! | [`RenderCache`] | each node's world matrix, colour, clip and pixels; only a refresh works them out |
//!
//! A node is *visible* if the game has not hidden it, *listed* if it is in its parent's draw list,
//! and *shown* if it and its ancestors are both of those and are not culled.

mod bounds;
mod change_log;
mod constructors;
mod counters;
mod culling;
mod drag;
mod edit;
mod flags;
mod hierarchy;
mod hit_test;
mod insert;
mod kind;
mod layer;
mod layer_builder;
mod layout;
mod node;
mod node_builder;
mod node_view;
mod pin;
mod properties;
mod reader;
mod render;
mod resources;
mod space;

use change_log::ChangeLog;
pub use counters::Count;
use counters::Counters;
pub(crate) use drag::DRAGS;
pub use drag::{Directions, Drag};
pub(crate) use flags::Flags;
use hierarchy::{Hierarchy, Marks};
pub(crate) use hierarchy::{NodeAnimations, Slot};
pub(crate) use kind::NodeKind;
pub(crate) use layer::{LayerStyle, MaskSource, StoredLayer};
pub(crate) use layout::Hidden;
use layout::{Layout, NO_LAYOUT};
pub use node::Node;
pub(crate) use node_view::{NodeView, NodeViewMut};
pub use pin::Pin;
pub use properties::Properties;
pub(crate) use reader::{NodeCopy, Pending, Reader};
use render::RenderCache;
pub(crate) use render::{LayerState, RenderState, View};
pub(crate) use resources::{Options, Resources};

use crate::draw::{Capabilities, PixelClip};
use crate::error::{Error, Pool, Usage};
use crate::feature::Feature;
use crate::store::{Entry, Handle, Link, List};

/// Names a node. It is small and `Copy`; once the node is destroyed, using it is an error.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct NodeId(pub(crate) Handle);

impl NodeId {
    /// A small number that no other living node of its stage has, as messages name it.
    pub const fn number(self) -> usize {
        self.0.link.index()
    }
}

/// Marked by the first group, so that a game without any links neither culling nor render groups.
static GROUPS: Feature = Feature::new();

/// The hidden parent of the root and of every detached node, which lets one walk reach them all.
pub(crate) const TOP: Link = Link::FIRST;
pub(crate) const ROOT: Link = Link::SECOND;

pub(crate) struct SceneGraph<'a> {
    hierarchy: Hierarchy<'a>,
    resources: Resources<'a>,
    changes: ChangeLog,
    cache: RenderCache<'a>,
    view: View,
    layout: &'static Layout,
    counters: Counters,
    /// Those of the tracker of the last refresh.
    pub(crate) capabilities: Option<Capabilities>,
}

impl<'a> SceneGraph<'a> {
    /// The lists of nodes and of their render states must have room for two.
    pub(crate) fn new(
        nodes: List<'a, Slot>,
        render_states: List<'a, RenderState>,
        pixel_clips: List<'a, PixelClip>,
        layer_states: List<'a, LayerState>,
        resources: Resources<'a>,
    ) -> Self {
        let mut graph = Self {
            hierarchy: Hierarchy::new(nodes),
            resources,
            changes: ChangeLog::new(),
            cache: RenderCache::new(render_states, pixel_clips, layer_states),
            view: View::default(),
            layout: &NO_LAYOUT,
            counters: Counters::default(),
            capabilities: None,
        };
        for link in [TOP, ROOT] {
            let mut properties = Properties::new(NodeKind::GROUP);
            properties.flags.set(Flags::INTERACTIVE, link == ROOT);
            let inserted = graph.insert_slot(&properties);
            debug_assert_eq!(inserted, Ok(link));
        }
        // Detached nodes are not drawn, so this draw list is never built.
        graph.hierarchy[TOP].marks.insert(Marks::UNSORTED);
        graph.attach(ROOT, TOP, None);
        graph
    }

    /// Replaces the pool of layers, before any is in use.
    pub(crate) fn lend_layers(
        &mut self,
        layers: List<'a, Entry<StoredLayer>>,
        states: List<'a, LayerState>,
    ) {
        self.resources.lend_layers(layers);
        self.cache.lend_layers(states);
    }

    #[inline]
    pub(crate) fn hierarchy(&self) -> &Hierarchy<'a> {
        &self.hierarchy
    }

    #[inline]
    pub(crate) fn resources(&self) -> &Resources<'a> {
        &self.resources
    }

    #[inline]
    pub(crate) fn changes(&self) -> &ChangeLog {
        &self.changes
    }

    #[inline]
    pub(crate) fn changes_mut(&mut self) -> &mut ChangeLog {
        &mut self.changes
    }

    #[inline]
    pub(crate) fn view(&self) -> &View {
        &self.view
    }

    #[inline]
    pub(crate) fn find(&self, id: NodeId) -> Result<Link, Error> {
        self.hierarchy.find(id.0).ok_or(Error::StaleNode)
    }

    #[inline]
    pub(crate) fn id(&self, link: Link) -> NodeId {
        NodeId(self.hierarchy.handle(link))
    }

    #[inline]
    pub(crate) fn properties(&self, link: Link) -> &Properties {
        &self.hierarchy[link].properties
    }

    #[inline]
    pub(crate) fn animations(&self, link: Link) -> &NodeAnimations {
        &self.hierarchy[link].animations
    }

    #[inline]
    pub(crate) fn animations_mut(&mut self, link: Link) -> &mut NodeAnimations {
        &mut self.hierarchy[link].animations
    }

    /// `None` for a pool that is not the scene graph's.
    pub(crate) fn usage(&self, pool: Pool) -> Option<Usage> {
        if pool == Pool::Nodes { Some(self.hierarchy.usage()) } else { self.resources.usage(pool) }
    }
}
