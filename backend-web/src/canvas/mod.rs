//! The Canvas 2D renderer. It repaints only the rows in which something changed.

mod damage;
mod pen;
mod press;
mod stamps;

use stagelet::backend::{Changes, Figure, Painter, Quad, Revision, Scene};
use stagelet::{Filter, Matrix, PixelRect, Rect, Stage, Stats};
use wasm_bindgen::JsCast;

use self::damage::Damage;
use self::pen::Pen;
use self::press::CutOut;
use self::stamps::Stamps;
use crate::host::Host;
use crate::renderer::{Draw, stats};

pub(crate) struct Canvas {
    pen: Pen,
    stamps: Stamps,
    screen: PixelRect,
    is_blank: bool,
    revision: Revision,
    calls: u32,
}

impl Canvas {
    pub(crate) fn open(host: &Host) -> Option<Box<dyn Draw>> {
        Some(Box::new(Self {
            pen: Pen::new(host.context("2d")?.unchecked_into()),
            stamps: Stamps::new(host.clone())?,
            screen: PixelRect::EMPTY,
            revision: Revision::NONE,
            is_blank: true,
            calls: 0,
        }))
    }
}

impl Draw for Canvas {
    fn draw(&mut self, stage: &mut Stage<'_>) -> Option<Stats> {
        let everything = std::mem::take(&mut self.is_blank)
            || Changes::since(stage, self.revision).is_everything();
        let mut damage = Damage(PixelRect::EMPTY);
        let scene = Scene::refresh(stage, &mut damage);
        (self.screen, self.revision) = (scene.viewport().screen_pixels(), scene.revision());
        let area = if everything { self.screen } else { damage.rows(&scene) };
        self.calls = 0;
        if !area.is_empty() {
            scene.backdrop(area, self);
            scene.items(area).for_each(|item| item.paint(self));
            self.pen.lift();
        }
        self.stamps.sweep(&scene);
        (self.calls > 0).then(|| stats(self.calls, area))
    }

    fn reset(&mut self, _: bool) {
        self.stamps.clear();
        self.is_blank = true;
    }
}

impl Painter for Canvas {
    fn quad(&mut self, quad: &Quad<'_>) {
        let Some(part) = part_to_draw(quad, self.screen) else { return };
        let (tint, alpha) = straighten(quad.color());
        self.pen.prepare(quad.clip(), quad.blend(), alpha, quad.matrix());
        self.calls += 1;
        let Some(texture) = quad.texture() else { return self.pen.fill(part, tint) };

        let cut = CutOut::new(quad.texel_bounds(), tint, quad.filter());
        if let Some(stamp) = self.stamps.of_texels(texture, cut) {
            let source = cut.place_of(part.translate(quad.texels().origin()));
            self.pen.stamp(stamp, source, part, quad.filter());
        }
    }

    fn figure(&mut self, figure: &Figure<'_>) {
        let area = PixelRect::enclosing(figure.extent()).intersection(self.screen);
        let (tint, alpha) = straighten(figure.color());
        self.pen.prepare(figure.clip(), figure.blend(), alpha, Matrix::IDENTITY);
        self.calls += 1;
        if let Some(stamp) = self.stamps.of_figure(figure, area, tint) {
            let area = Rect::from(area);
            self.pen.stamp(stamp, area.size().into(), area, Filter::Nearest);
        }
    }
}

/// What to draw of `quad`, in its own space. An upright quad is grown or shrunk to whole pixels,
/// or the browser might smooth its edges and leave seams between neighbours. The clip does the
/// cutting, so that the browser samples it alike whatever part is repainted.
fn part_to_draw(quad: &Quad<'_>, screen: PixelRect) -> Option<Rect> {
    let (matrix, whole) = (quad.matrix(), Rect::from(quad.size()));
    if !matrix.is_axis_aligned() {
        return Some(whole);
    }
    let pixels = PixelRect::from_centers(matrix.map_bounds(whole)).intersection(screen);
    Some(matrix.inverse()?.map_bounds(pixels.into())).filter(|_| pixels.overlaps(quad.bounds()))
}

/// A premultiplied colour as the canvas takes it: opaque, with its opacity apart.
fn straighten([r, g, b, alpha]: [u8; 4]) -> ([u8; 3], u8) {
    let whole = u32::from(alpha.max(1));
    ([r, g, b].map(|part| ((u32::from(part) * 255 + whole / 2) / whole).min(255) as u8), alpha)
}
