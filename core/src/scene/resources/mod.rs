//! The pools that nodes draw on: contents and their bytes, clip rectangles, layers, options and art.

mod images;
mod layers;
mod options;

pub(crate) use options::Options;

use super::{NodeView, NodeViewMut, SceneGraph, Slot, StoredLayer};
use crate::art::Library;
use crate::content::{Bytes, ContentData, StoredContent};
use crate::draw::{CLIPS, ClipRects};
use crate::error::{Error, Pool, Usage};
use crate::feature::Feature;
use crate::store::{Arena, ByteStore, Entry, Link, List, Span};

/// Marked by the first node that is neither a sprite, a rectangle nor a group.
static CONTENTS: Feature = Feature::new();

pub(crate) struct Resources<'a> {
    contents: Arena<'a, StoredContent>,
    bytes: ByteStore<'a>,
    clips: Arena<'a, ClipRects>,
    layers: Arena<'a, StoredLayer>,
    options: List<'a, Options>,
    most_options: usize,
    library: Library<'a>,
    /// Set when an image changes, so that other games link none of it.
    mark_image_users: Option<fn(&mut SceneGraph<'_>)>,
}

impl<'a> Resources<'a> {
    pub(crate) fn new(
        contents: List<'a, Entry<StoredContent>>,
        bytes: List<'a, u8>,
        clips: List<'a, Entry<ClipRects>>,
        layers: List<'a, Entry<StoredLayer>>,
        options: List<'a, Options>,
        library: Library<'a>,
    ) -> Self {
        Self {
            contents: Arena::new(contents, Pool::Contents),
            bytes: ByteStore::new(bytes),
            clips: Arena::new(clips, Pool::Clips),
            layers: Arena::new(layers, Pool::Layers),
            options,
            most_options: 0,
            library,
            mark_image_users: None,
        }
    }

    #[inline]
    pub(crate) fn library(&self) -> &Library<'a> {
        &self.library
    }

    pub(crate) fn bytes_of(&self, content: &StoredContent) -> &[u8] {
        content.bytes_in(&self.bytes)
    }

    #[inline(always)]
    pub(super) fn usage(&self, pool: Pool) -> Option<Usage> {
        Some(match pool {
            Pool::Contents => self.contents.usage(),
            Pool::Bytes => self.bytes.usage(),
            Pool::Clips => self.clips.usage(),
            Pool::Layers => self.layers.usage(),
            Pool::Images => self.library.textures.usage(),
            Pool::Bindings => self.library.bindings.usage(),
            Pool::Art => self.library.art_usage(),
            Pool::Options => Usage {
                used: self.options.len(),
                peak: self.most_options,
                capacity: self.options.capacity(),
            },
            _ => return None,
        })
    }

    /// Fails unless `count` more entries fit.
    #[inline(always)]
    pub(crate) fn ensure_room(&self, pool: Pool, count: usize) -> Result<(), Error> {
        let room = |usage: Usage| Link::most(usage.capacity) - usage.used;
        if self.usage(pool).is_some_and(|it| count <= room(it)) {
            Ok(())
        } else {
            Err(Error::Full(pool))
        }
    }

    #[inline(always)]
    pub(super) fn view<'n>(&'n self, slot: &'n Slot) -> NodeView<'n> {
        let content = slot.content().filter(|_| CONTENTS.is_used());
        let content = content.map(|content| &self.contents[content]);
        let clip = slot.clip.filter(|_| CLIPS.is_used());
        let clip = clip.map(|clip| &self.clips[clip]).filter(|clip| clip.cuts());
        NodeView { properties: &slot.properties, content, clip }
    }

    #[inline(always)]
    pub(super) fn view_mut<'n>(&'n mut self, slot: &'n mut Slot) -> NodeViewMut<'n> {
        let layer = self.layer_of(slot).map(|layer| &mut self.layers[layer].style);
        let content = slot.content().filter(|_| CONTENTS.is_used());
        let content = content.map(|content| &mut self.contents[content]);
        let clip = slot.clip.filter(|_| CLIPS.is_used()).map(|clip| &mut self.clips[clip]);
        NodeViewMut::new(&mut slot.properties, content, clip, layer, &self.bytes, &self.library)
    }

    pub(super) fn bytes(&self) -> &ByteStore<'a> {
        &self.bytes
    }

    pub(super) fn bytes_mut(&mut self, span: Span) -> &mut [u8] {
        self.bytes.get_mut(span)
    }

    pub(super) fn insert_content(&mut self, content: StoredContent) -> Result<Link, Error> {
        CONTENTS.mark_used();
        self.contents.insert(content)
    }

    /// Says whether anything differs from what was there.
    pub(super) fn set_content(
        &mut self,
        content: Link,
        data: ContentData,
        bytes: Bytes<'_>,
    ) -> Result<bool, Error> {
        let Self { contents, bytes: store, .. } = self;
        let new = match bytes {
            Bytes::Keep => contents[content].bytes,
            Bytes::Free => None,
            Bytes::Replace(fill) => Some(store.insert(content, fill, &mut |owner, span| {
                contents[owner].bytes = Some(span);
            })?),
        };
        let content = &mut contents[content];
        let has_new_bytes = new != content.bytes
            && new.map(|span| store.get(span)) != content.bytes.map(|span| store.get(span));
        if new != content.bytes {
            let unused =
                if has_new_bytes { core::mem::replace(&mut content.bytes, new) } else { new };
            unused.into_iter().for_each(|span| store.remove(span));
        }
        let has_changed = has_new_bytes || content.data != data;
        if has_changed {
            content.data = data;
            content.measure(content.bytes_in(store));
        }
        Ok(has_changed)
    }

    /// Keeps what the content's kind has cached for painting.
    pub(super) fn set_prepared(&mut self, content: Link, data: ContentData) {
        self.contents[content].data = data;
    }

    pub(super) fn clips_used(&self) -> usize {
        self.clips.usage().used
    }

    /// What the node's entry in the pool of clips holds, or would.
    pub(super) fn clip_entry(&self, slot: &Slot) -> ClipRects {
        slot.clip.map(|clip| self.clips[clip]).unwrap_or_default()
    }

    /// Gives the entry that then holds `rects`, unless they hold nothing.
    pub(super) fn set_clip(
        &mut self,
        entry: Option<Link>,
        rects: ClipRects,
    ) -> Result<Option<Link>, Error> {
        CLIPS.mark_used();
        let is_needed = rects.clip.is_some() || rects.scroll.is_some() || rects.layer.is_some();
        match entry {
            Some(entry) if is_needed => self.clips[entry] = rects,
            Some(entry) => self.clips.remove(entry),
            None => return self.clips.insert(rects).map(Some),
        }
        Ok(entry.filter(|_| is_needed))
    }

    /// Frees all that the node at `link` holds.
    pub(super) fn release(&mut self, link: Link, slot: &Slot) {
        if let Some(layer) = self.layer_of(slot) {
            self.layers.remove(layer);
        }
        if let Some(clip) = slot.clip {
            self.clips.remove(clip);
        }
        if let Some(content) = slot.content() {
            self.contents[content].bytes.into_iter().for_each(|span| self.bytes.remove(span));
            self.contents.remove(content);
        }
        self.remove_options(link, slot);
    }
}
