//! The display tree. No walk here recurses, so its depth costs no stack.

mod bits;
mod body;
#[cfg(for_crowds)]
mod crowd;
mod family;
mod flock;
mod hit;
mod node;
mod order;
mod paint;
mod properties;
mod refresh;
mod slot;
mod space;

pub(crate) use body::Body;
pub use node::Node;
pub(crate) use paint::View;
pub(crate) use properties::Flags;
pub use properties::{Drag, Pin, Properties};
use slot::Derived;
pub(crate) use slot::{Marks, Slot};

use core::fmt;

use crate::art::Library;
use crate::content::{Look, Rich};
use crate::draw::ClipState;
use crate::error::{Error, Pool};
use crate::geometry::{Point, Rect};
use crate::store::{Arena, ByteStore, ByteWriter, Entry, Handle, Link, List};

/// Names a node. It is small and `Copy`; once the node is destroyed, using it is an error.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct NodeId(pub(crate) Handle);

/// The hidden parent of the root and of every detached node, which lets one walk reach them all.
pub(crate) const TOP: Link = Link::FIRST;
pub(crate) const ROOT: Link = Link::SECOND;

pub(crate) struct Tree<'a> {
    pub(crate) nodes: Arena<'a, Slot>,
    pub(crate) clips: Arena<'a, ClipState>,
    pub(crate) contents: Arena<'a, Rich>,
    pub(crate) bytes: ByteStore<'a>,
    pub(crate) library: Library<'a>,
    pub(crate) view: View,
    /// Whether nodes have come, gone or changed places since the last refresh.
    pub(crate) reordered: bool,
    /// Set by each edit, so that the player can tell whether the game acted on an input.
    pub(crate) edited: bool,
    /// How many of the latest vacancies still hold a painted box that no backend has heard of.
    unreported: usize,
    #[cfg(for_crowds)]
    crowd: crowd::Crowd,
}

impl<'a> Tree<'a> {
    /// `nodes` must have room for two.
    pub(crate) fn new(
        nodes: List<'a, Entry<Slot>>,
        clips: List<'a, Entry<ClipState>>,
        contents: List<'a, Entry<Rich>>,
        bytes: List<'a, u8>,
        library: Library<'a>,
    ) -> Self {
        let (mut nodes, clips) = (Arena::new(nodes, Pool::Nodes), Arena::new(clips, Pool::Clips));
        let (contents, bytes) = (Arena::new(contents, Pool::Contents), ByteStore::new(bytes));
        for link in [TOP, ROOT] {
            let mut properties = Properties::new(Body::Group);
            properties.flags.set(Flags::INTERACTIVE, link == ROOT);
            let inserted = nodes.insert(Slot::new(properties));
            debug_assert!(inserted.is_ok());
        }
        let view = View::default();
        let mut tree = Self {
            nodes,
            clips,
            contents,
            bytes,
            library,
            view,
            reordered: true,
            edited: false,
            unreported: 0,
            #[cfg(for_crowds)]
            crowd: crowd::Crowd::default(),
        };
        tree.link(ROOT, TOP, None);
        tree
    }

    #[inline]
    pub(crate) fn find(&self, id: NodeId) -> Result<Link, Error> {
        self.nodes.find(id.0).ok_or(Error::StaleNode)
    }

    #[inline]
    pub(crate) fn id(&self, link: Link) -> NodeId {
        NodeId(self.nodes.handle(link))
    }

    #[inline]
    pub(crate) fn properties(&self, link: Link) -> &Properties {
        &self.nodes[link].properties
    }

    /// Sets a property that affects drawing.
    #[inline]
    pub(crate) fn set<T: PartialEq>(
        &mut self,
        link: Link,
        field: impl FnOnce(&mut Properties) -> &mut T,
        value: T,
    ) {
        let slot = &mut self.nodes[link];
        let field = field(&mut slot.properties);
        if *field != value {
            *field = value;
            if !slot.marks.has(Marks::CHANGED) {
                self.mark(link, Marks::CHANGED);
            }
        }
    }

    /// Changes any properties that affect drawing.
    #[inline]
    pub(crate) fn change(&mut self, link: Link, change: impl FnOnce(&mut Properties)) {
        let slot = &mut self.nodes[link];
        let before = slot.properties;
        change(&mut slot.properties);
        if !slot.marks.has(Marks::CHANGED) && slot.properties != before {
            self.mark(link, Marks::CHANGED);
        }
    }

    #[inline]
    pub(crate) fn clip_state(&self, link: Link) -> Option<&ClipState> {
        self.nodes[link].own_clip().map(|clip| &self.clips[clip])
    }

    /// Sets or clears the rectangle that `field` picks. One that is not finite is ignored.
    pub(crate) fn set_clip(
        &mut self,
        link: Link,
        field: fn(&mut ClipState) -> &mut Option<Rect>,
        rect: Option<Rect>,
    ) -> Result<(), Error> {
        let mut state = self.clip_state(link).copied().unwrap_or_default();
        if *field(&mut state) == rect || rect.is_some_and(|rect| !rect.is_finite()) {
            return Ok(());
        }
        *field(&mut state) = rect;
        let needed = state.clip.is_some() || state.scroll.is_some();
        match self.nodes[link].own_clip() {
            Some(clip) if needed => self.clips[clip] = state,
            Some(clip) => self.clips.remove(clip),
            None => self.nodes[link].clip = Some(self.clips.insert(state)?),
        }
        self.nodes[link].marks.set(Marks::OWNS_CLIP, needed);
        self.mark(link, Marks::CHANGED);
        Ok(())
    }

    /// Moves the corner of the node's scroll rectangle.
    pub(crate) fn set_scroll(&mut self, link: Link, corner: Point) -> Result<(), Error> {
        let rect = self.clip_state(link).and_then(|state| state.scroll).ok_or(Error::WrongKind)?;
        self.set_clip(
            link,
            |state| &mut state.scroll,
            Some(Rect { x: corner.x, y: corner.y, ..rect }),
        )
    }

    pub(crate) fn bytes_of(&self, rich: &Rich) -> &[u8] {
        rich.bytes.map_or(&[], |span| self.bytes.get(span))
    }

    /// Replaces the look of the node's `content`, and keeps its bytes.
    pub(crate) fn set_look(&mut self, link: Link, content: Link, look: Look) {
        if self.contents[content].look != look {
            self.contents[content].look = look;
            self.measure(link, content);
        }
    }

    /// Replaces the bytes of the node's `content` with what `fill` writes, or changes nothing.
    pub(crate) fn set_bytes(
        &mut self,
        link: Link,
        content: Link,
        fill: &dyn Fn(&mut ByteWriter<'_, '_>) -> fmt::Result,
    ) -> Result<(), Error> {
        let contents = &mut self.contents;
        let new = self
            .bytes
            .insert(content, fill, &mut |owner, span| contents[owner].bytes = Some(span))?;
        match contents[content].bytes {
            Some(old) if self.bytes.get(old) == self.bytes.get(new) => self.bytes.remove(new),
            old => {
                old.into_iter().for_each(|old| self.bytes.remove(old));
                contents[content].bytes = Some(new);
                self.measure(link, content);
            }
        }
        Ok(())
    }

    pub(crate) fn free_bytes(&mut self, link: Link, content: Link) {
        if let Some(span) = self.contents[content].bytes.take() {
            self.bytes.remove(span);
            self.measure(link, content);
        }
    }

    fn measure(&mut self, link: Link, content: Link) {
        let rich = &self.contents[content];
        self.contents[content].frame = (rich.methods.frame)(&rich.look, self.bytes_of(rich));
        self.mark(link, Marks::CHANGED);
    }
}
