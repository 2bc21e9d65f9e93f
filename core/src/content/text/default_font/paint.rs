use super::BASELINE;
use crate::art::{Glyph, GlyphOutline, Ink};
use crate::blitter::Blitter;
use crate::content::text::Typeface;
use crate::draw::{Brush, Outline, Painter};
use crate::geometry::{Matrix, PixelRect, Point, Rect, nearest_whole};
use crate::outline::{GlyphStep, fill_glyph};

pub(super) fn paint_line(
    face: Typeface,
    line: &str,
    corner: Point,
    brush: &Brush<'_>,
    painter: &mut dyn Painter,
) {
    face.paint_with(line, corner, brush, painter, |glyph, pen, painter| {
        paint_glyph(glyph, pen, brush, painter)
    });
}

fn paint_glyph(glyph: &Glyph, pen: Point, brush: &Brush<'_>, painter: &mut dyn Painter) {
    let Ink::Outline(outline) = glyph.ink else { return };
    let mut brush = brush.transformed(Matrix::translate(0.0, BASELINE));
    let step = brush.to_pixels.map_vector(pen);
    // On a baseline between two rows of pixels, every level stroke would blur. The step from the
    // first baseline is rounded apart, so that the lines move together.
    let Matrix { a, b, tx, ty, .. } = &mut brush.to_pixels;
    let sum = |first: f32, step: f32, is_across_the_line: bool| {
        if is_across_the_line { nearest_whole(first) + nearest_whole(step) } else { first + step }
    };
    (*tx, *ty) = (sum(*tx, step.x, *a == 0.0), sum(*ty, step.y, *b == 0.0));
    let [left, top, right, bottom] = outline.bounds.map(f32::from);
    brush.figure(outline, Rect::new(left, top, right - left, bottom - top), painter);
}

impl GlyphOutline {
    /// In half units, since the point between two controls is implied.
    fn steps(&self, visit: &mut dyn FnMut(GlyphStep)) {
        let doubled = |[x, y]: [i16; 2]| [2 * x, 2 * y];
        for &((x, y), points) in self.contours {
            visit(GlyphStep::Move(doubled([x, y])));
            let mut control: Option<[i16; 2]> = None;
            for &(across, down) in points {
                let (point, is_control) = ([x + (across >> 1), y + down], across & 1 == 1);
                match (control, is_control) {
                    (None, false) => visit(GlyphStep::Line(doubled(point))),
                    (None, true) => {}
                    (Some(pull), _) => {
                        let between = [pull[0] + point[0], pull[1] + point[1]];
                        let to = if is_control { between } else { doubled(point) };
                        visit(GlyphStep::Quadratic(doubled(pull), to));
                    }
                }
                control = is_control.then_some(point);
            }
        }
    }
}

impl Outline for GlyphOutline {
    fn spans(&self, to_pixels: Matrix, area: PixelRect, blitter: &mut dyn Blitter) {
        let Matrix { a, b, c, d, tx, ty } = to_pixels;
        let from_halves = Matrix::new(a * 0.5, b * 0.5, c * 0.5, d * 0.5, tx, ty);
        fill_glyph(&|visit| self.steps(visit), from_halves, area, blitter);
    }

    fn fingerprint(&self) -> u64 {
        self.character.into()
    }
}
