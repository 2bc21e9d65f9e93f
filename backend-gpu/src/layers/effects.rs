//! Plans a layer's picture. Each step that needs no neighbouring pixels is left for the pass that
//! composites it.

use stagelet::backend::{Blur, Layer};
use stagelet::{PixelRect, Point};

use super::command::{Picture, Surface};
use super::kept::is_costly;
use super::kernel::Kernel;
use super::planner::Planner;

impl Planner<'_> {
    /// The picture of `layer` in `area`, if it is one to keep. It is drawn now unless it is there.
    pub(super) fn kept_picture(&mut self, layer: Layer<'_>, area: PixelRect) -> Option<Surface> {
        if !layer.is_cached() && !is_costly(layer) {
            return None;
        }
        let (kept, targets) = (&mut self.plan.kept, &mut self.plan.targets);
        if let Some(surface) = kept.get(layer, area) {
            return Some(surface);
        }
        if !kept.reserve(layer, area, self.writer.resources.scissor, targets) {
            return None;
        }
        let surface = Surface::new(Some(targets.take(area, true, &mut self.writer)), area);
        self.once(|planner| {
            if is_costly(layer) || layer.mask().is_some() || layer.color_matrix().is_some() {
                let picture = planner.picture(layer, area);
                planner.copy(picture, surface);
                planner.give_back(picture);
            } else {
                planner.draw_on(surface, |planner| planner.elements(layer.content(area)));
            }
        });
        self.plan.kept.insert(layer, surface);
        Some(surface)
    }

    /// Whether the GPU can hold every target that the picture of `layer` needs in `area`.
    pub(super) fn has_room_for(&self, layer: Layer<'_>, area: PixelRect) -> bool {
        [area, layer.source_area(area), masked_area(layer, area)]
            .into_iter()
            .all(|area| self.plan.targets.can_hold(area))
    }

    /// The picture of `layer` in `area`, whose targets the caller must give back.
    pub(super) fn picture(&mut self, layer: Layer<'_>, area: PixelRect) -> Picture {
        let (source, masked) = (layer.source_area(area), masked_area(layer, area));
        let content = self.drawn(source, |planner| planner.elements(layer.content(source)));
        let mut picture = Picture { colors: layer.color_matrix(), ..Picture::of(content) };

        if let Some(blur) = layer.blur() {
            let sharp = self.resolved(picture, source);
            picture = Picture::of(self.blurred(sharp, blur, masked));
            self.plan.targets.give_back(sharp.texture);
        }
        if let Some(mask) = layer.mask() {
            let coverage = self.drawn(masked, |planner| {
                let shape = planner.plan.extras.mask(layer, masked, &mut planner.writer);
                planner.records(shape);
                planner.elements(mask.elements(masked));
            });
            picture.mask = Some((coverage, mask.is_inverted()));
        }
        if let Some(shadow) = layer.shadow() {
            if picture.mask.is_some() || picture.source.scale > 1 {
                picture = Picture::of(self.resolved(picture, masked));
            }
            let (x, y) = shadow.offset;
            let cast = match shadow.blur {
                Some(blur) => self.blurred(picture.source, blur, moved(area, -x, -y)),
                None => picture.source,
            };
            picture.shadow = Some((Surface { offset: (x.into(), y.into()), ..cast }, shadow));
        }
        picture
    }

    pub(super) fn give_back(&mut self, picture: Picture) {
        picture.surfaces().iter().for_each(|surface| self.plan.targets.give_back(surface.texture));
    }

    /// A target with what `plan` lists on it.
    fn drawn(&mut self, area: PixelRect, plan: impl FnOnce(&mut Self)) -> Surface {
        if area.is_empty() {
            return Surface::EMPTY;
        }
        let surface =
            Surface::new(Some(self.plan.targets.take(area, false, &mut self.writer)), area);
        self.draw_on(surface, plan);
        surface
    }

    /// A target with `picture` on it, whose texels are `scale` pixels wide.
    fn pass(&mut self, picture: Picture, area: PixelRect, scale: i16) -> Surface {
        if area.is_empty() {
            return Surface::EMPTY;
        }
        let texture = self.plan.targets.take(area, false, &mut self.writer);
        let surface = Surface { scale, ..Surface::new(Some(texture), area) };
        self.copy(picture, surface);
        surface
    }

    /// Trades `picture` for one target with a texel for each of its pixels.
    fn resolved(&mut self, picture: Picture, area: PixelRect) -> Surface {
        if picture.colors.is_none() && picture.mask.is_none() && picture.source.scale == 1 {
            return picture.source;
        }
        let surface = self.pass(picture, area, 1);
        self.give_back(picture);
        surface
    }

    /// Another target, with what a blur makes of `sharp` in `area`.
    fn blurred(&mut self, sharp: Surface, blur: Blur, area: PixelRect) -> Surface {
        let (kernel, scale) = Kernel::new(blur.sigma());
        let mut latest = sharp;
        let mut pass = |planner: &mut Self, blur, area, scale| {
            let source = latest;
            latest = planner.pass(Picture { blur, ..Picture::of(source) }, area, scale);
            if source.texture != sharp.texture {
                planner.plan.targets.give_back(source.texture);
            }
            latest
        };

        let (mut source, mut wanted) = (sharp.area, area);
        for halvings in 1..=scale.ilog2() {
            (source, wanted) = (halved(source), halved(wanted));
            pass(self, None, source, 1 << halvings);
        }
        // The linear filter that enlarges it reads a texel further.
        let (margin, radius) = (i16::from(scale > 1), kernel.radius);
        let wanted = grown(wanted, margin, margin).intersection(grown(source, radius, radius));
        let rows = grown(wanted, 0, radius).intersection(grown(source, radius, 0));
        pass(self, Some((kernel, Point::new(1.0, 0.0))), rows, scale);
        pass(self, Some((kernel, Point::new(0.0, 1.0))), wanted, scale)
    }
}

/// The pixels that show in `area` or cast a shadow on it, among those that the content reaches.
fn masked_area(layer: Layer<'_>, area: PixelRect) -> PixelRect {
    let casters = layer.shadow().map_or(PixelRect::EMPTY, |shadow| shadow.source_of(area));
    let reach = layer.blur().map_or(0, Blur::reach);
    area.union(casters).intersection(grown(layer.source_area(area), reach, reach))
}

fn moved(PixelRect { left, top, right, bottom }: PixelRect, x: i16, y: i16) -> PixelRect {
    let [left, right] = [left, right].map(|edge| edge.saturating_add(x));
    PixelRect::new(left, top.saturating_add(y), right, bottom.saturating_add(y))
}

fn grown(area: PixelRect, x: i16, y: i16) -> PixelRect {
    if area.is_empty() { PixelRect::EMPTY } else { moved(area, -x, -y).union(moved(area, x, y)) }
}

/// The texels of twice the size that cover `area`.
fn halved(area: PixelRect) -> PixelRect {
    if area.is_empty() {
        return PixelRect::EMPTY;
    }
    let up = |edge: i16| (edge >> 1) + (edge & 1);
    PixelRect::new(area.left >> 1, area.top >> 1, up(area.right), up(area.bottom))
}
