//! Puts a new node into the pools, or leaves them as they were.

use super::{Node, NodeKind, Properties, SceneGraph};
use crate::draw::{ClipRects, LAYERS};
use crate::error::{Error, Pool};
use crate::store::Link;

/// For a node that takes only a slot.
pub(super) fn plain(graph: &mut SceneGraph<'_>, node: &Node) -> Result<Link, Error> {
    if let NodeKind::Sprite(image) = &node.properties.kind {
        graph.resources.library().check(image)?;
    }
    let link = graph.insert_slot(&node.properties)?;
    node.mark_features.inspect(|mark| mark());
    graph.layout = node.layout.unwrap_or(graph.layout);
    Ok(link)
}

/// For one that also has content, a clip, a layer or options.
pub(super) fn pooled(graph: &mut SceneGraph<'_>, node: &Node) -> Result<Link, Error> {
    if node.has_too_many_fields {
        return Err(Error::TooManyFields);
    }
    let resources = &graph.resources;
    node.view().image().map_or(Ok(()), |image| resources.library().check(&image))?;
    graph.hierarchy.ensure_room(1)?;
    let layer = node.layer.as_ref().filter(|_| LAYERS.is_used());
    if let Some(layer) = layer {
        layer.check()?;
        resources.ensure_room(Pool::Layers, 1)?;
    }
    resources.ensure_room(Pool::Clips, (node.clip.is_some() || layer.is_some()).into())?;
    resources.ensure_room(Pool::Contents, node.content.is_some().into())?;
    resources.ensure_room(Pool::Options, node.drag_bounds.is_some().into())?;

    let link = plain(graph, node)?;
    if let Some(content) = node.content {
        let content = graph.resources.insert_content(content)?;
        graph.hierarchy[link].properties.kind = NodeKind::content(content);
    }
    if let Some(rects) = node.clip {
        graph.store_clip(link, rects)?;
    }
    if let Some(layer) = layer {
        graph.store_layer(link, *layer)?;
    }
    if node.drag_bounds.is_some() {
        graph.options_mut(link)?.drag_bounds = node.drag_bounds;
    }
    Ok(link)
}

impl SceneGraph<'_> {
    pub(super) fn insert_slot(&mut self, properties: &Properties) -> Result<Link, Error> {
        let link = self.hierarchy.next_link().and_then(|link| {
            self.cache.make_room_for_node(link)?;
            self.hierarchy.insert(properties).map(|()| link)
        });
        link.inspect(|_| self.changes.note_slot_taken()).ok_or(Error::Full(Pool::Nodes))
    }

    /// Takes, changes or frees the node's entry in the pool of clips.
    pub(super) fn store_clip(&mut self, link: Link, rects: ClipRects) -> Result<(), Error> {
        let clip = &mut self.hierarchy[link].clip;
        if clip.is_none() {
            self.cache.make_room_for_clips(self.resources.clips_used() + 1)?;
        }
        *clip = self.resources.set_clip(*clip, rects)?;
        Ok(())
    }
}
