//! Gradients as a shape's fill and stroke.

use super::stored::{self, Part};
use super::{ByAddress, Shape};
use crate::color::Color;
use crate::draw::{GRADIENTS, Gradient};
use crate::fnv::Fnv;

/// What a fill or a stroke is painted with.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Paint {
    None,
    Color(Color),
    Gradient(ByAddress<Gradient>),
    /// A gradient in the node's bytes.
    Stored,
}

impl Paint {
    fn of(gradient: &'static Gradient) -> Self {
        GRADIENTS.mark_used();
        Self::Gradient(ByAddress(gradient))
    }

    pub(super) fn is_none(self) -> bool {
        matches!(self, Self::None)
    }

    pub(super) fn hash(self, hash: &mut Fnv) {
        match self {
            Self::Color(color) => hash.color(color),
            Self::Gradient(gradient) if GRADIENTS.is_used() => gradient.get().hash(hash),
            Self::Stored => hash.bytes(b"stored"),
            _ => hash.color(Color::default()),
        }
    }
}

/// A gradient is fitted to the box of the outline, without the stroke. That is all of an arc's circle
/// and all of a trimmed path, so the colours stay in place as those grow.
impl Shape {
    /// Like [`fill`](Self::fill), with a gradient. For one made at run time, see
    /// [`NodeMut::set_fill_gradient`](crate::NodeMut::set_fill_gradient).
    ///
    /// ```
    /// use stagelet::{Color, Gradient, Shape};
    ///
    /// static SKY: Gradient = Gradient::vertical([(0.0, Color::hex(0x0b3d91)), (1.0, Color::WHITE)]);
    /// let card = Shape::rounded_rect((200.0, 120.0), 12.0).fill_gradient(&SKY);
    /// ```
    pub fn fill_gradient(self, gradient: &'static Gradient) -> Self {
        Self { fill: Paint::of(gradient), ..self }
    }

    /// Like [`stroke`](Self::stroke), with a gradient.
    pub fn stroke_gradient(self, width: f32, gradient: &'static Gradient) -> Self {
        self.stroke_with(width, Paint::of(gradient))
    }

    pub(crate) fn with_stored_gradient(self, part: Part) -> Self {
        GRADIENTS.mark_used();
        match part {
            Part::Fill => Self { fill: Paint::Stored, ..self },
            Part::Stroke => self.stroke_with(self.width, Paint::Stored),
        }
    }

    #[inline(always)]
    pub(super) fn has_stored_gradient(&self) -> bool {
        stored::STORED_GRADIENTS.is_used()
            && (self.fill == Paint::Stored || self.stroke == Paint::Stored)
    }
}
