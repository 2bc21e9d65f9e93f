use super::{Text, TextAlign};
use crate::content::Canvas;
use crate::draw::Brush;
use crate::geometry::{Matrix, Point, Rect, Size};

/// How far, in line heights, a glyph may reach beyond its line.
const OVERHANG: f32 = 1.5;

impl Text<'_> {
    /// The box that its lines are aligned in.
    pub(super) fn bounds(&self) -> Rect {
        let Size { width, height } = self.measure();
        let width = if self.wrap.is_finite() { width.max(self.wrap) } else { width };
        Rect::new(0.0, 0.0, width, height)
    }

    pub(super) fn overflow(&self) -> f32 {
        let height = self.line_height();
        // `f32::max` is a call on a Cortex-M, and this is asked for each line.
        OVERHANG * if height > self.size { height } else { self.size }
    }

    pub(super) fn line_height(&self) -> f32 {
        self.typeface.font.line_height * self.scale()
    }

    pub(super) fn top_of(&self, line: u32) -> f32 {
        line as f32 * self.line_height() * self.line_spacing
    }

    pub(super) fn is_above(&self, line: u32, area: Rect) -> bool {
        self.top_of(line) + self.line_height() + self.overflow() < area.y
    }

    pub(super) fn is_below(&self, line: u32, area: Rect) -> bool {
        self.top_of(line) - self.overflow() >= area.bottom()
    }

    /// Paints the lines that touch `visible`, in a box of this `width`. The words start at line
    /// number `first`.
    pub(super) fn paint(&self, first: u32, width: f32, visible: Rect, canvas: &mut Canvas<'_>) {
        let shown = ((first..u32::MAX).zip(self.lines()))
            .skip_while(|&(number, _)| self.is_above(number, visible))
            .take_while(|&(number, _)| !self.is_below(number, visible));
        for (number, line) in shown {
            self.paint_line(line, self.top_of(number), width, canvas);
        }
    }

    #[inline(never)]
    pub(super) fn paint_line(&self, line: &str, top: f32, width: f32, canvas: &mut Canvas<'_>) {
        let left = match self.align {
            TextAlign::Left => 0.0,
            TextAlign::Center => (width - self.width(line)) * 0.5,
            TextAlign::Right => width - self.width(line),
        };
        // A glyph that has a texel for each pixel would blur between pixels.
        let mut brush = Brush { snap: true, ..canvas.brush.tinted(self.color) };
        let mut corner = Point::new(left, top);
        if self.size != self.typeface.font.size {
            let scale = self.scale();
            (brush, corner) = (brush.transformed(Matrix::scale(scale, scale)), corner / scale);
        }
        (self.typeface.paint_line)(self.typeface, line, corner, &brush, canvas.painter);
    }
}

/// Text.
impl Canvas<'_> {
    /// Paints text with its top left corner at the origin. It is measured each time, so a long one
    /// is better off as a node.
    pub fn text(&mut self, text: Text<'_>) {
        if let Some(visible) = self.brush.visible_area() {
            text.paint(0, text.bounds().width, visible, self);
        }
    }
}
