//! Puts a new node into the pools, or leaves them as they were.

use super::{Body, Marks, Node, Slot, Tree};
use crate::error::{Error, Pool};
use crate::store::Link;

/// A node names the function that it needs, so a game of plain sprites links no more.
pub(super) type Insert = fn(&mut Tree<'_>, &Node) -> Result<Link, Error>;

/// For a node that takes only a slot.
pub(super) fn plain(tree: &mut Tree<'_>, node: &Node) -> Result<Link, Error> {
    if let Body::Sprite(image) = &node.properties.body {
        tree.library.check(image)?;
    }
    let mut slot = Slot::new(node.properties);
    // The new node reports the box that the place's last tenant left on screen.
    if let Some(vacancy) = tree.nodes.vacancy_before(None) {
        slot.painted = tree.nodes[vacancy].painted;
        tree.unreported = tree.unreported.saturating_sub(1);
    }
    let link = tree.nodes.insert(slot)?;
    tree.layout = node.layout.unwrap_or(tree.layout);
    Ok(link)
}

/// For one that also has content, a clip or options.
pub(super) fn pooled(tree: &mut Tree<'_>, node: &Node) -> Result<Link, Error> {
    node.fields().image().map_or(Ok(()), |image| tree.library.check(&image))?;
    tree.nodes.ensure_room(1)?;
    tree.clips.ensure_room(node.clip.is_some().into())?;
    tree.contents.ensure_room(node.rich.is_some().into())?;
    if node.drag_bounds.is_some() && tree.options.capacity() == Some(tree.options.len()) {
        return Err(Error::Full(Pool::Options));
    }

    let link = plain(tree, node)?;
    if let Some(rich) = node.rich {
        tree.nodes[link].properties.body = Body::Rich(tree.contents.insert(rich)?);
    }
    if let Some(state) = node.clip {
        tree.nodes[link].clip = Some(tree.clips.insert(state)?);
        tree.nodes[link].marks = Marks::OWNS_CLIP;
    }
    if node.drag_bounds.is_some() {
        tree.options_mut(link)?.drag_bounds = node.drag_bounds;
    }
    Ok(link)
}
