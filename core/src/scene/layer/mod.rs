//! Layers: subtrees that are drawn apart, and then composited as one.
//!
//! A node reaches its layer through its entry in the pool of clips, so other nodes pay nothing.

mod edit;
mod images;
mod style;

pub(crate) use style::{LayerStyle, MaskSource};

use super::{Marks, SceneGraph};
use crate::art::Image;
use crate::draw::LAYERS;
use crate::store::Link;

/// An entry in the pool of layers.
#[derive(Clone, Copy)]
pub(crate) struct StoredLayer {
    pub(crate) node: Link,
    pub(crate) style: LayerStyle,
    /// Where it is drawn, if not on the screen.
    pub(crate) image: Option<Image>,
}

impl SceneGraph<'_> {
    #[inline(always)]
    pub(crate) fn has_layers(&self) -> bool {
        LAYERS.is_used() && self.resources.layers().usage().used > 0
    }

    /// The node's entry in the pool of layers.
    #[inline(always)]
    pub(crate) fn layer_of(&self, link: Link) -> Option<Link> {
        LAYERS.is_used().then(|| self.resources.layer_of(&self.hierarchy[link]))?
    }

    pub(crate) fn layer(&self, entry: Link) -> &StoredLayer {
        &self.resources.layers()[entry]
    }

    pub(crate) fn layer_style(&self, link: Link) -> Option<&LayerStyle> {
        Some(&self.layer(self.layer_of(link)?).style)
    }

    /// The entries of the node's layer and of those around it, from the innermost.
    pub(crate) fn layers_from(&self, link: Link) -> impl Iterator<Item = Link> {
        self.hierarchy.ancestry(link).filter_map(|link| self.layer_of(link))
    }

    /// Whether the node is its parent's mask, and so is neither drawn nor hit.
    #[inline(always)]
    pub(crate) fn is_mask(&self, link: Link) -> bool {
        LAYERS.is_used() && self.hierarchy[link].marks.contains(Marks::MASK)
    }
}
