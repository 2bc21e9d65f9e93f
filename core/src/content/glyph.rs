//! The glyphs of a font of the game's own.

use super::Canvas;
use crate::blitter::Blitter;
use crate::color::Color;
use crate::draw::Outline;
use crate::fnv::Fnv;
use crate::geometry::{Matrix, PixelRect, Rect};
use crate::outline::{GlyphStep, GlyphSteps, fill_glyph};

impl Canvas<'_> {
    /// Fills an outline in whole units, as a font's are. It is several times as fast as
    /// [`fill_path`](Self::fill_path) while a unit is under half a pixel, since it then needs no
    /// floats. The steps are gone over several times, and what is outside `bounds` may be cut off.
    ///
    /// ```
    /// use stagelet::content::{Canvas, GlyphStep};
    /// use stagelet::{Color, Matrix};
    ///
    /// fn paint_play_sign(canvas: &mut Canvas, size: f32) {
    ///     let steps = [GlyphStep::Line([1000, 500]), GlyphStep::Line([0, 1000])];
    ///     let mut canvas = canvas.transformed(Matrix::scale(size / 1000.0, size / 1000.0));
    ///     canvas.fill_glyph(steps, (0.0, 0.0, 1000.0, 1000.0), Color::WHITE);
    /// }
    /// ```
    pub fn fill_glyph(
        &mut self,
        steps: impl IntoIterator<Item = GlyphStep> + Clone,
        bounds: impl Into<Rect>,
        color: Color,
    ) {
        let glyph = Glyph(&|visit| steps.clone().into_iter().for_each(visit));
        self.brush.tinted(color).figure(&glyph, bounds.into(), self.painter);
    }
}

struct Glyph<'a>(GlyphSteps<'a>);

impl Outline for Glyph<'_> {
    fn spans(&self, to_pixels: Matrix, area: PixelRect, blitter: &mut dyn Blitter) {
        fill_glyph(self.0, to_pixels, area, blitter);
    }

    fn fingerprint(&self) -> u64 {
        let mut hash = Fnv::new();
        self.0(&mut |step| {
            let (verb, points): (u8, &[[i16; 2]]) = match step {
                GlyphStep::Move(to) => (b'm', &[to]),
                GlyphStep::Line(to) => (b'l', &[to]),
                GlyphStep::Quadratic(control, to) => (b'q', &[control, to]),
                GlyphStep::Cubic(first, second, to) => (b'c', &[first, second, to]),
                GlyphStep::Close => (b'z', &[]),
            };
            hash.bytes(&[verb]);
            points.as_flattened().iter().for_each(|number| hash.bytes(&number.to_le_bytes()));
        });
        hash.finish()
    }
}
