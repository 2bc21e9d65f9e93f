use stagelet::content::{Canvas, Content, Fields};
use stagelet::{Color, Insets, Rect, Shape, Size};

use crate::theme::mix;

/// An element's box: its background, its border and its focus ring.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Surface {
    pub(crate) size: Size,
    pub(crate) radius: f32,
    pub(crate) fill: Color,
    /// One unit wide.
    pub(crate) border: Color,
    /// Inside the border.
    pub(crate) ring: Color,
    pub(crate) ring_width: f32,
    /// Goes over the fill, as far as `highlight` says.
    pub(crate) highlight_color: Color,
    pub(crate) highlight: f32,
}

impl Default for Surface {
    fn default() -> Self {
        let clear = Color::TRANSPARENT;
        Self {
            size: Size::ZERO,
            radius: 0.0,
            fill: clear,
            border: clear,
            ring: clear,
            ring_width: 0.0,
            highlight_color: clear,
            highlight: 0.0,
        }
    }
}

impl Content for Surface {
    fn fields(&mut self, fields: &mut Fields<'_>) {
        fields.size(&mut self.size).number(&mut self.radius);
        fields.color(&mut self.fill).color(&mut self.border);
        fields.color(&mut self.ring).number(&mut self.ring_width);
        fields.color(&mut self.highlight_color).number(&mut self.highlight);
    }

    fn bounds(&self) -> Rect {
        self.size.into()
    }

    fn paint(&self, canvas: &mut Canvas<'_>) {
        let (bounds, tint) = (self.bounds(), self.highlight_color);
        let share = (f32::from(tint.a) * self.highlight) as u8;
        let fill = match self.fill.a {
            0 => tint.with_alpha(share),
            _ if share == 0 => self.fill,
            alpha => mix(self.fill, tint.with_alpha(alpha), share),
        };
        paint_box(canvas, bounds, self.radius, fill);
        let border = f32::from(u8::from(self.border.a > 0));
        self.paint_edge(canvas, 0.0, border, self.border);
        self.paint_edge(canvas, border, self.ring_width, self.ring);
    }
}

impl Surface {
    fn paint_edge(&self, canvas: &mut Canvas<'_>, inset: f32, width: f32, color: Color) {
        if color.a > 0 && width > 0.0 {
            let inset = inset + width * 0.5;
            let path = self.bounds().inset(Insets::uniform(inset));
            let shape = Shape::rounded_rect(path.size(), (self.radius - inset).max(0.0));
            canvas.translated(path.origin()).shape(shape.stroke(width, color));
        }
    }
}

/// Fills a box by the cheapest means.
pub(crate) fn paint_box(canvas: &mut Canvas<'_>, rect: Rect, radius: f32, color: Color) {
    if color.a == 0 || rect.is_empty() {
    } else if radius > 0.0 {
        canvas
            .translated(rect.origin())
            .shape(Shape::rounded_rect(rect.size(), radius).fill(color));
    } else {
        canvas.rect(rect, color);
    }
}
