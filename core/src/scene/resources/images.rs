//! Changes to art, and the nodes that they touch.

use crate::art::{Image, Library};
use crate::content::Field;
use crate::scene::hierarchy::dirty_queue;
use crate::scene::{Count, Marks, ROOT, SceneGraph};
use crate::store::Link;

impl<'a> SceneGraph<'a> {
    /// A change to what a node may show must be noted or marked.
    pub(crate) fn library_mut(&mut self) -> &mut Library<'a> {
        &mut self.resources.library
    }

    /// Has the next refresh look for the nodes that show a created image that is being updated or
    /// freed. That is one walk, however many images there are.
    pub(crate) fn note_changed_image(&mut self, image: &Image) {
        let library = &self.resources.library;
        if library.is_bound(image) {
            // Any glyph or any game's own painting may name a picture that is bound to it.
            self.mark_changed(ROOT);
        } else if library.created(image).is_some() {
            self.resources.mark_image_users = Some(mark_image_users);
            self.request_refresh();
        }
    }

    fn request_refresh(&mut self) {
        dirty_queue::mark(self.hierarchy.slots_mut(), ROOT, Marks::empty());
    }

    pub(in crate::scene) fn mark_users_of_changed_images(&mut self) {
        if let Some(mark) = self.resources.mark_image_users.take() {
            mark(self);
        }
    }
}

fn mark_image_users(graph: &mut SceneGraph<'_>) {
    mark_users_below(graph, ROOT);
    let mut root = None;
    while let Some(link) = graph.has_layers().then(|| graph.image_root_after(root)).flatten() {
        mark_users_below(graph, link);
        root = Some(link);
    }
    graph.resources.library.forget_changes();
}

/// What is hidden or culled is left alone, since it is painted afresh when it shows again.
fn mark_users_below(graph: &mut SceneGraph<'_>, top: Link) {
    let mut next = Some(top);
    while let Some(link) = next {
        graph.counters.add(Count::Visited, 1);
        next = None;
        if graph.cache.is_shown(link) {
            let node = graph.node(link);
            let image = node.properties.image().or_else(|| node.content?.field(Field::image));
            if image.is_some_and(|image| graph.resources.library.has_changed(&image)) {
                graph.mark_changed(link);
            }
            graph.hierarchy.sort_draw_list(link, &graph.counters);
            next = graph.hierarchy[link].first_drawn();
        }
        next = next.or_else(|| graph.hierarchy.drawn_after_within(link, top));
    }
}
