//! What a node can show beyond one quad: panels, shapes and text.
//!
//! Each kind is reached through a table of functions that only its constructor names, so a game
//! links only the kinds that it uses.

mod nine_slice;
mod piece;
mod stretched;
mod tiled;

pub(crate) use nine_slice::NineSlice;
pub(crate) use stretched::Stretched;
pub(crate) use tiled::Tiled;

use crate::art::Image;
use crate::color::Color;
use crate::draw::{Brush, Painter};
use crate::geometry::{Point, Rect, Size};
use crate::shape::Shape;
use crate::store::{ByteStore, Span};
use crate::text::Text;

/// The settings of one kind of content.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Look {
    NineSlice(NineSlice),
    Tiled(Tiled),
    Stretched(Stretched),
    Shape(Shape),
    Text(Text<'static>),
}

impl Look {
    /// What [`NodeMut::set_size`](crate::NodeMut::set_size) and tweens change.
    pub(crate) fn size_mut(&mut self) -> Option<&mut Size> {
        match self {
            Self::NineSlice(panel) => Some(&mut panel.size),
            Self::Tiled(tiled) => Some(&mut tiled.size),
            Self::Stretched(sprite) => Some(&mut sprite.size),
            Self::Shape(shape) => shape.size_mut(),
            Self::Text(_) => None,
        }
    }

    /// What [`NodeMut::set_color`](crate::NodeMut::set_color) and tweens change.
    pub(crate) fn color_mut(&mut self) -> Option<&mut Color> {
        match self {
            Self::Shape(shape) => shape.color_mut(),
            Self::Text(text) => Some(&mut text.color),
            Self::NineSlice(_) | Self::Tiled(_) | Self::Stretched(_) => None,
        }
    }

    /// What [`NodeMut::set_image`](crate::NodeMut::set_image) changes.
    pub(crate) fn image_mut(&mut self) -> Option<&mut Image> {
        match self {
            Self::NineSlice(panel) => Some(&mut panel.image),
            Self::Tiled(tiled) => Some(&mut tiled.image),
            Self::Stretched(sprite) => Some(&mut sprite.image),
            Self::Shape(_) | Self::Text(_) => None,
        }
    }
}

/// What each kind does. The bytes are its text or path, if that is in the byte store.
#[derive(Debug)]
pub(crate) struct Methods {
    /// The box in the node's own space.
    pub(crate) frame: fn(&Look, &[u8]) -> Rect,
    /// Whether a point in that box hits.
    pub(crate) contains: fn(&Rich, &[u8], Point) -> bool,
    pub(crate) paint: fn(&Rich, &[u8], &Brush<'_>, &mut dyn Painter),
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Rich {
    pub(crate) look: Look,
    pub(crate) methods: &'static Methods,
    pub(crate) bytes: Option<Span>,
    /// What `methods.frame` last gave.
    pub(crate) frame: Rect,
}

impl Rich {
    pub(crate) fn new(look: Look, methods: &'static Methods) -> Self {
        Self { look, methods, bytes: None, frame: (methods.frame)(&look, &[]) }
    }

    pub(crate) fn bytes_in<'s>(&self, store: &'s ByteStore<'_>) -> &'s [u8] {
        self.bytes.map_or(&[], |span| store.get(span))
    }

    /// Brings `frame` up to date.
    pub(crate) fn measure(&mut self, store: &ByteStore<'_>) {
        self.frame = (self.methods.frame)(&self.look, self.bytes_in(store));
    }
}
