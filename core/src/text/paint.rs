use super::{Text, TextAlign};
use crate::draw::{Brush, Painter};
use crate::geometry::{Matrix, Point, Rect, Size};

/// How far, in line heights, a glyph may reach above or below its line.
const OVERHANG: f32 = 1.5;

impl Text<'_> {
    /// The box that its lines are aligned in.
    pub(crate) fn frame(&self) -> Rect {
        let Size { width, height } = self.measure();
        let width = if self.wrap.is_finite() { width.max(self.wrap) } else { width };
        Some(Rect::new(0.0, 0.0, width, height))
            .filter(|frame| frame.is_finite())
            .unwrap_or_default()
    }

    pub(crate) fn paint(&self, frame: Rect, brush: &Brush<'_>, painter: &mut dyn Painter) {
        let Some(visible) = brush.visible_area() else { return };
        let scale = self.scale();
        let brush = brush.tinted(self.color).transformed(Matrix::scale(scale, scale));
        let height = self.typeface.font.line_height * scale;
        let margin = height.max(self.size) * OVERHANG;
        let tops = (0_usize..).map(|number| number as f32 * height * self.line_spacing);
        let shown = (tops.zip(self.lines()))
            .skip_while(|(top, _)| top + height + margin < visible.y)
            .take_while(|(top, _)| top - margin < visible.bottom());
        for (top, line) in shown {
            let left = match self.align {
                TextAlign::Left => 0.0,
                TextAlign::Center => (frame.width - self.width(line)) * 0.5,
                TextAlign::Right => frame.width - self.width(line),
            };
            let corner = Point::new(left, top) / scale;
            for placed in self.typeface.place(line) {
                self.typeface.paint(&placed, corner, &brush, painter);
            }
        }
    }
}
