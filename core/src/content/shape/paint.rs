//! A shape's fill and stroke as figures, to paint and to hit.

use super::Shape;
use super::gradient::Paint;
use super::path_bytes::encode;
use super::stored::{self, Part};
use crate::blitter::Blitter;
use crate::content::Canvas;
use crate::draw::{GRADIENTS, Outline};
use crate::fnv::Fnv;
use crate::geometry::{Insets, Matrix, PixelRect, Point, Rect};
use crate::outline::{self, Steps, fill, is_in_range, stroke};

/// A hit test draws the shape this many pixels across, and looks at one of them.
const HIT_PIXELS: f32 = 32_768.0;

/// The fill of a shape or, with a width, its stroke.
struct PathOutline<'a> {
    shape: &'a Shape,
    steps: Steps<'a>,
    stroke: Option<f32>,
}

/// `stored` is the node's bytes, which hold a path or gradients that were set at run time.
impl Shape {
    /// The box around its fill and its stroke.
    pub(crate) fn bounds(&self, stored: &[u8]) -> Rect {
        self.with_stroke(self.geometry.bounds(stored), &|visit| self.geometry.steps(stored, visit))
    }

    pub(super) fn with_stroke(&self, path: Option<Rect>, steps: Steps<'_>) -> Rect {
        let bounds = path.map(|path| match self.path_style() {
            None if self.stroke.is_none() => path,
            Some(style) => style.bounds(path, &steps),
            None => path.inset(Insets::uniform(self.width * -0.5)),
        });
        bounds
            .filter(|bounds| {
                is_in_range(bounds.origin())
                    && is_in_range(Point::new(bounds.right(), bounds.bottom()))
            })
            .unwrap_or_default()
    }

    pub(super) fn paint(&self, stored: &[u8], bounds: Rect, canvas: &mut Canvas<'_>) {
        self.paint_steps(&|visit| self.geometry.steps(stored, visit), stored, bounds, canvas);
    }

    pub(super) fn paint_steps(
        &self,
        steps: Steps<'_>,
        stored: &[u8],
        bounds: Rect,
        canvas: &mut Canvas<'_>,
    ) {
        if bounds.is_empty() {
            return;
        }
        self.each_outline(steps, |outline, paint| {
            if let Paint::Color(color) = paint {
                canvas.brush.tinted(color).figure(&outline, bounds, canvas.painter);
            } else if GRADIENTS.is_used() {
                outline.shade(paint, stored, bounds, canvas);
            }
        });
    }

    pub(crate) fn contains(&self, stored: &[u8], bounds: Rect, point: Point) -> bool {
        let scale = HIT_PIXELS / bounds.width.max(bounds.height);
        let to_pixels = Matrix::new(scale, 0.0, 0.0, scale, -point.x * scale, -point.y * scale);
        let mut covered = false;
        self.each_outline(&|visit| self.geometry.steps(stored, visit), |outline, _| {
            outline.spans(to_pixels, PixelRect::new(0, 0, 1, 1), &mut |_, coverage: u8| {
                covered |= coverage >= 128;
            });
        });
        covered
    }

    #[inline(always)]
    fn each_outline(&self, steps: Steps<'_>, mut visit: impl FnMut(PathOutline<'_>, Paint)) {
        for is_stroke in [false, true] {
            let paint = if is_stroke { self.stroke } else { self.fill };
            if !paint.is_none() {
                visit(
                    PathOutline { shape: self, steps, stroke: is_stroke.then_some(self.width) },
                    paint,
                );
            }
        }
    }
}

impl PathOutline<'_> {
    #[inline(never)]
    fn shade(&self, paint: Paint, stored: &[u8], frame: Rect, canvas: &mut Canvas<'_>) {
        let gradient = match paint {
            Paint::Gradient(gradient) => Some(*gradient.get()),
            _ if self.stroke.is_some() => stored::gradient(stored, Part::Stroke),
            _ => stored::gradient(stored, Part::Fill),
        };
        let fitted = self.shape.geometry.bounds(stored).or_else(|| outline::bounds(self.steps));
        if let Some((gradient, fitted)) = gradient.zip(fitted) {
            canvas.brush.gradient_figure(self, frame, &gradient, fitted, canvas.painter);
        }
    }
}

impl Outline for PathOutline<'_> {
    fn spans(&self, to_pixels: Matrix, area: PixelRect, blitter: &mut dyn Blitter) {
        let Self { shape, steps, stroke: width } = *self;
        if let Some(arc) = shape.geometry.as_arc() {
            return match width {
                Some(_) => arc.stroke_spans(&shape.style(), to_pixels, area, blitter),
                None => arc.sector_spans(shape.width, to_pixels, area, blitter),
            };
        }
        if let Some(style) = width.and_then(|_| shape.path_style()) {
            let steps: Steps<'_> = &|visit| shape.centerline(steps, visit);
            return style.spans(&steps, to_pixels, area, blitter);
        }
        match (shape.geometry.as_box(), width) {
            (Some(rounded), width) if width.is_none() || rounded.has_even_corners() => {
                rounded.spans(width, to_pixels, area, blitter);
            }
            (_, Some(width)) => stroke(steps, width, to_pixels, area, blitter),
            (_, None) => fill(steps, to_pixels, area, blitter),
        }
    }

    fn fingerprint(&self) -> u64 {
        let mut hash = Fnv::new();
        hash.word(self.stroke.map_or(0, f32::to_bits));
        hash.bytes(&[self.shape.geometry.as_box().is_some().into()]);
        (self.steps)(&mut |step| encode(step, &mut |bytes| hash.bytes(bytes)));
        // The fill of a path stays in a cache of masks as its stroke is trimmed.
        if self.stroke.is_some() || self.shape.geometry.as_arc().is_some() {
            self.shape.hash_style(&mut hash);
        }
        hash.finish()
    }
}
