//! What a port to a new platform uses: it feeds a [`Player`](crate::Player), and paints a [`Scene`].
//!
//! ```
//! use stagelet::backend::{Changes, Painter, Quad, Scene};
//! use stagelet::{Color, Node, Stage, Storage, art::Art};
//!
//! struct Counter(usize);
//!
//! impl Painter for Counter {
//!     fn quad(&mut self, _: &Quad<'_>) {
//!         self.0 += 1;
//!     }
//! }
//!
//! let mut storage = Storage::<8>::new();
//! let mut stage = Stage::new(&mut storage, Art::NONE);
//! stage.add(stage.root(), Node::rect((40.0, 30.0), Color::WHITE))?;
//!
//! let mut counter = Counter(0);
//! Scene::refresh(&mut stage, &mut ()).paint(&mut counter);
//! assert_eq!(counter.0, 2, "the background and the rectangle");
//! assert!(Changes::of(&stage).is_empty());
//! # Ok::<(), stagelet::Error>(())
//! ```

mod layer;
#[cfg(feature = "alloc")]
mod texture_map;

use core::fmt;

pub use self::layer::{Element, Elements, Layer, Mask};
#[cfg(feature = "alloc")]
pub use self::texture_map::TextureMap;
use crate::art::TextureKey;
pub use crate::blitter::{Blitter, Scanline};
use crate::color::Color;
use crate::draw::FigureGuard;
pub use crate::draw::{
    Blur, Clip, DropShadow, Figure, Gouraud, GradientKind, InstanceBatch, InstanceFrame, Painter,
    Quad, Shading, Tracker, Triangle,
};
use crate::geometry::PixelRect;
pub use crate::scene::Count;
use crate::scene::{ROOT, SceneGraph, TOP};
use crate::stage::Stage;
use crate::store::Link;
use crate::viewport::Viewport;

/// What has happened to a stage since its last [refresh](Scene::refresh).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Changes {
    any: bool,
    everything: bool,
    reordered: bool,
    keeps_order: bool,
}

impl Changes {
    /// Looks, at no cost, and forgets nothing.
    pub fn of(stage: &Stage<'_>) -> Self {
        let log = stage.graph.changes();
        Self {
            any: stage.graph.needs_refresh(),
            everything: log.is_everything(),
            reordered: log.is_reordered(),
            keeps_order: log.keeps_order(),
        }
    }

    /// What has happened since the scene that had this [revision](Scene::revision). If another
    /// renderer, or a screenshot, has taken changes since then, that is
    /// [everything](Self::is_everything).
    pub fn since(stage: &Stage<'_>, revision: Revision) -> Self {
        let everything = Self { any: true, everything: true, reordered: true, keeps_order: false };
        if revision.0 == stage.graph.changes().revision() { Self::of(stage) } else { everything }
    }

    /// Has the next refresh count everything as changed, for a renderer that may have missed some
    /// of it and keeps no [`Revision`].
    pub fn invalidate(stage: &mut Stage<'_>) {
        stage.graph.changes_mut().note_everything();
        stage.graph.changes_mut().note_reorder();
        stage.graph.mark_changed(ROOT);
    }

    /// Has the next refresh report the node with this [`key`](Item::key) as changed, which also
    /// wakes the player: for a renderer that drew it roughly, or must move what it keeps of it.
    /// The key of no node is ignored.
    pub fn invalidate_item(stage: &mut Stage<'_>, key: usize) {
        if let Some(link) = stage.graph.hierarchy().link_at(key).filter(|&link| link != TOP) {
            stage.graph.mark_changed(link);
        }
    }

    /// Whether the last picture still stands.
    pub fn is_empty(self) -> bool {
        !self.any
    }

    /// Whether any pixel may have changed, whatever a [`Tracker`] is told: it is the first frame,
    /// or the viewport or the background is new.
    pub fn is_everything(self) -> bool {
        self.everything
    }

    /// Whether nodes have come, gone or changed places in the drawing order.
    pub fn is_reordered(self) -> bool {
        self.reordered
    }

    /// Whether no node has been added, or has changed places in the drawing order. Some may have
    /// been destroyed, and some may have begun or ceased to show.
    pub fn keeps_order(self) -> bool {
        self.keeps_order
    }
}

/// Which state of a stage a renderer has seen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Revision(u32);

impl Revision {
    /// Of a renderer that has drawn nothing.
    pub const NONE: Self = Self(0);
}

/// A stage that is up to date, and can be painted in any parts and as often as needed.
#[derive(Clone, Copy, Debug)]
pub struct Scene<'s> {
    stage: &'s Stage<'s>,
}

impl<'s> Scene<'s> {
    /// Works out what has changed, and tells `tracker`: `&mut ()` if nothing is kept between frames.
    pub fn refresh(stage: &'s mut Stage<'_>, tracker: &mut impl Tracker) -> Self {
        stage.graph.refresh(tracker);
        Self { stage }
    }

    /// What a renderer that keeps something between frames gives to [`Changes::since`] next time.
    pub fn revision(&self) -> Revision {
        Revision(self.stage.graph.changes().revision())
    }

    /// How the stage lies on the screen.
    pub fn viewport(&self) -> &'s Viewport {
        &self.stage.viewport
    }

    /// The pixels that show the stage. The rest of the screen is letterbox.
    #[inline]
    pub fn stage_pixels(&self) -> PixelRect {
        self.stage.graph.view().stage_pixels
    }

    /// The opaque colour behind the nodes.
    pub fn background(&self) -> Color {
        self.stage.config.background.with_alpha(255)
    }

    /// The opaque colour of the screen around the stage.
    pub fn letterbox(&self) -> Color {
        self.stage.config.letterbox.with_alpha(255)
    }

    /// Paints the whole screen.
    pub fn paint(&self, painter: &mut impl Painter) {
        let screen = self.viewport().screen_pixels();
        self.backdrop(screen, painter);
        self.items(screen).for_each(|item| item.paint(painter));
    }

    /// Paints the letterbox and the background, each pixel of `area` once.
    pub fn backdrop(&self, area: PixelRect, painter: &mut dyn Painter) {
        let (screen, stage) =
            (self.viewport().screen_pixels(), self.stage.graph.view().stage_pixels);
        let stage = if stage.is_empty() { PixelRect::new(0, 0, 0, 0) } else { stage };
        let bars = [
            PixelRect::new(0, 0, screen.right, stage.top),
            PixelRect::new(0, stage.top, stage.left, stage.bottom),
            PixelRect::new(stage.right, stage.top, screen.right, stage.bottom),
            PixelRect::new(0, stage.bottom, screen.right, screen.bottom),
        ];
        for (block, color) in
            bars.map(|bar| (bar, self.letterbox())).into_iter().chain([(stage, self.background())])
        {
            if block.overlaps(area) {
                self.stage.graph.paint_block(block.intersection(area), color, painter);
            }
        }
    }

    /// The nodes that may touch `area`, from back to front. Groups that miss it are culled whole.
    ///
    /// Layers are [flattened](Layer::paint_flattened). A renderer that composites them takes the
    /// [`elements`](Self::elements) instead.
    #[inline]
    pub fn items(&self, area: PixelRect) -> impl Iterator<Item = Item<'s>> + Clone + use<'s> {
        let graph = &self.stage.graph;
        let area = area.intersection(graph.view().stage_pixels);
        let mut last = None;
        core::iter::from_fn(move || {
            let link = if graph.has_layers() {
                graph.next_within(ROOT, last.unwrap_or(ROOT), area, true)
            } else {
                graph.next_in(area, last)
            }?;
            last = Some(link);
            Some(Item { graph, link, area, is_isolated: false })
        })
    }

    /// Whether the texture with this key is still alive. If not, a copy of it can be freed.
    pub fn has_texture(&self, key: TextureKey) -> bool {
        self.stage.graph.resources().library().has(key)
    }
}

/// What one node shows of an area.
#[derive(Clone, Copy)]
pub struct Item<'s> {
    graph: &'s SceneGraph<'s>,
    link: Link,
    area: PixelRect,
    /// Whether it is painted as it is within its layer.
    is_isolated: bool,
}

impl Item<'_> {
    /// A small number that is the node's for as long as it lives, fit to index a table. A node
    /// that takes a destroyed one's number is reported to the [`Tracker`] as changed.
    #[inline]
    pub fn key(&self) -> usize {
        self.link.index()
    }

    /// The box around all that the node shows on the screen or, for an [`Element`], in its layer.
    #[inline]
    pub fn bounds(&self) -> PixelRect {
        if !self.graph.has_layers() {
            return self.graph.pixels_of(self.link);
        }
        let pixels = self.graph.own_pixels(self.link);
        if self.is_isolated { pixels } else { pixels.intersection(self.graph.view().stage_pixels) }
    }

    /// Paints the node's quads and figures, with their clips cut to the area.
    #[inline]
    pub fn paint(&self, painter: &mut impl Painter) {
        if !self.graph.has_layers() {
            self.graph.paint(self.link, self.area, painter);
        } else if self.is_isolated {
            self.graph.paint_isolated(self.link, self.area, &mut FigureGuard(painter));
        } else {
            self.graph.paint_flattened(self.link, None, self.area, &mut FigureGuard(painter));
        }
    }
}

impl fmt::Debug for Item<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Item").field("key", &self.key()).field("bounds", &self.bounds()).finish()
    }
}
