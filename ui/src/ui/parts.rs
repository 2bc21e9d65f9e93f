//! The words, pictures and lines of an element.

use stagelet::content::Content;
use stagelet::{Color, Error, Image, Node, NodeId, Point, Rect, Size, TextAlign};

use super::{Element, Ui};
use crate::caption::{Caption, CaptionStyle};
use crate::element::{Id, read};
use crate::layout::{Align, Intrinsic};
use crate::theme::TextSize;

/// How narrow words may be squeezed, in ems.
const LEAST_WIDTH: f32 = 3.0;

/// How words are set.
#[derive(Clone, Copy)]
pub(crate) struct Ink {
    pub(crate) size: TextSize,
    pub(crate) color: Color,
    pub(crate) align: Align,
}

impl Ink {
    /// In the size that the game has asked for.
    pub(crate) fn of(element: &Element, color: Color) -> Self {
        Self { size: element.modifiers.text_size.unwrap_or_default(), color, align: Align::Start }
    }

    pub(crate) fn aligned(self, align: Align) -> Self {
        Self { align, ..self }
    }

    pub(crate) fn sized(self, size: TextSize) -> Self {
        Self { size, ..self }
    }
}

impl Ui<'_, '_> {
    /// A part that shows `caption`, halfway down `area` and wrapped to it. It gives the width that
    /// it would like, and the height that it has: zero if it says nothing.
    pub(crate) fn caption(
        &mut self,
        element: &Element,
        id: Id,
        caption: &dyn Caption,
        ink: Ink,
        area: Rect,
    ) -> Result<Size, Error> {
        let area = self.mirrored(element, area);
        let (align, share) = match (ink.align, self.locale.is_right_to_left) {
            (Align::Center, _) => (TextAlign::Center, 0.5),
            (Align::End, false) | (Align::Start | Align::Stretch, true) => (TextAlign::Right, 1.0),
            _ => (TextAlign::Left, 0.0),
        };
        let mut style = CaptionStyle {
            font: self.theme.text_in(ink.size),
            size: self.theme.size_of(ink.size),
            color: ink.color,
            wrap: None,
            align,
            language: self.locale.language,
        };
        let (node, _) = self.claim(id, &|| caption.node(&style))?;
        // The node's value is the width that its caption would like. One that has grown is not wrapped
        // until a layout has had the chance to widen it, or all below it would move down and back.
        let wrap_for = |natural: f32| Some(area.width).filter(|&room| room > 0.0 && natural > room);
        let natural = read(self.stage, node, |node| node.value())?;
        style.wrap = wrap_for(natural);
        let natural = caption.show(self.stage, node, &style)?.map_or(natural, libm::ceilf);
        self.outcome.needs_another_run |= style.wrap != wrap_for(natural);
        let size = read(self.stage, node, |node| node.size())?;
        let room = Point::new((area.width - size.width) * share, (area.height - size.height) * 0.5);
        let position = area.origin() + Point::new(room.x, room.y.max(0.0));
        self.stage.edit(node)?.set_position(position.round()).set_value(natural);
        Ok(Size::new(natural, if natural > 0.0 { libm::ceilf(size.height) } else { 0.0 }))
    }

    /// The size of words that can wrap, beside something `beside` wide that can't shrink.
    pub(crate) fn wrapping(&self, words: Size, beside: Size) -> Intrinsic {
        let least = words.width.min(self.theme.size_of(TextSize::Body) * LEAST_WIDTH);
        Intrinsic {
            min_width: least + beside.width,
            max_width: words.width + beside.width,
            height: words.height.max(beside.height),
        }
    }

    /// A part that shows `wanted`.
    pub(crate) fn part<T: Content + Default + Copy + PartialEq + 'static>(
        &mut self,
        id: Id,
        position: Point,
        wanted: T,
    ) -> Result<NodeId, Error> {
        let (node, _) = self.claim(id, &|| Node::content(wanted))?;
        self.stage.edit(node)?.set_position(position).update_content(|shown| *shown = wanted)?;
        Ok(node)
    }

    /// A part that is a plain rectangle.
    pub(crate) fn rect(&mut self, id: Id, rect: Rect, color: Color) -> Result<(), Error> {
        let (node, _) = self.claim(id, &|| Node::rect(rect.size(), color))?;
        self.stage
            .edit(node)?
            .set_position(rect.origin())
            .set_size(rect.size())?
            .set_color(color)?;
        Ok(())
    }

    pub(super) fn nine_slice(&mut self, id: Id, image: Image, rect: Rect) -> Result<(), Error> {
        let (node, _) = self.claim(id, &|| Node::nine_slice(image, rect.size()))?;
        self.stage
            .edit(node)?
            .set_position(rect.origin())
            .set_size(rect.size())?
            .set_image(image)?;
        Ok(())
    }
}
