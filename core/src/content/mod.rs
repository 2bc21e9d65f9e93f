//! Kinds of node. Sprites, texts and shapes implement [`Content`], and so can a game's own types.
//!
//! ```
//! use stagelet::content::{Canvas, Content, Fields};
//! use stagelet::{Color, Node, Rect, Size, Stage, Storage, Tween, art::Art};
//!
//! /// A row of ten lamps.
//! #[derive(Default)]
//! struct Meter {
//!     size: Size,
//!     level: f32,
//! }
//!
//! impl Content for Meter {
//!     fn fields(&mut self, fields: &mut Fields) {
//!         fields.size(&mut self.size).number(&mut self.level);
//!     }
//!
//!     fn bounds(&self) -> Rect {
//!         self.size.into()
//!     }
//!
//!     fn paint(&self, canvas: &mut Canvas) {
//!         let step = self.size.width / 10.0;
//!         for lamp in (0..10).map(|lamp| lamp as f32) {
//!             let color = Color::hex(if lamp < self.level * 10.0 { 0x2ecc71 } else { 0x333333 });
//!             canvas.rect((lamp * step, 0.0, step - 2.0, self.size.height), color);
//!         }
//!     }
//! }
//!
//! # let mut storage = Storage::<8>::new();
//! # let mut stage = Stage::new(&mut storage, Art::NONE);
//! let meter = Meter { size: Size::new(120.0, 16.0), level: 0.2 };
//! let meter = stage.add(stage.root(), Node::content(meter).at(20.0, 20.0))?;
//!
//! stage.edit(meter)?.update_content(|meter: &mut Meter| meter.level = 0.5)?;
//! stage.animate(meter, Tween::field(|meter: &mut Meter| &mut meter.level, 1.0).millis(300))?;
//! # Ok::<(), stagelet::Error>(())
//! ```

mod box_shadow;
mod canvas;
mod custom;
mod fields;
mod glyph;
mod kinds;
mod nine_slice;
mod piece;
mod rect;
mod seamless;
pub(crate) mod shape;
mod sprite;
mod stored;
mod text;
mod tiled;

pub use canvas::Canvas;
pub(crate) use custom::{MOST_WORDS, PackedFields, word_of};
pub(crate) use fields::Field;
pub use fields::Fields;
pub(crate) use nine_slice::NineSlice;
pub(crate) use rect::SolidRect;
pub(crate) use shape::{PROGRESS, Progress};
pub(crate) use sprite::{SPRITES, SizedSprite};
pub(crate) use stored::{Bytes, ContentData, PREPARED_KINDS, StoredContent};
pub(crate) use tiled::Tiled;

/// The public types of the built-in kinds, which the crate's root exports.
pub(crate) mod exports {
    pub use super::box_shadow::BoxShadow;
    pub use super::shape::Shape;
    #[cfg(feature = "default-font")]
    pub use super::text::{DefaultFont, FontSubset};
    pub use super::text::{Text, TextAlign};
}

pub use crate::draw::{Instance, InstanceShader, Instances, Vertex};
use crate::geometry::{Point, Rect};
pub use crate::outline::GlyphStep;

/// What a node shows, beneath its children: its box, its hit test and its painting, all in the
/// node's own space. [`Node::content`](crate::Node::content) puts one on a stage, if its type is
/// also `Default` and `'static`.
///
/// The stage keeps the [`fields`](Self::fields), not the value, so it needs no heap. What the other
/// methods do must follow from those and from the node's [data](Canvas::data): a node is painted
/// again only when they change, and may be painted several times in a frame, a strip at a time.
#[doc(alias = "Drawable", alias = "DisplayObject", alias = "custom node")]
pub trait Content {
    /// Lists the fields to keep, in the same order each time. Any other always has its default
    /// value, which is the place for a font, a label or further images.
    fn fields(&mut self, fields: &mut Fields<'_>);

    /// The box that it is aligned, flipped, culled and hit by. One that is not finite is empty.
    fn bounds(&self) -> Rect;

    /// How far beyond its bounds it may paint, as a glow does. What lies further out may be culled.
    fn overflow(&self) -> f32 {
        0.0
    }

    /// Whether a point within its bounds hits it. `data` is the node's [data](Canvas::data).
    fn contains(&self, point: Point, data: &[u8]) -> bool {
        let _ = (point, data);
        true
    }

    /// Paints it, from back to front.
    fn paint(&self, canvas: &mut Canvas<'_>);
}
