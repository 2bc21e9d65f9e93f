//! Brings the pictures of rendered images and cached layers up to date, before a frame is painted.
//!
//! Images come first, from the oldest, since nothing can stand in for them. Cached layers get what
//! room is left, and keep it until they change.

use stagelet::PixelRect;
use stagelet::art::Texture;
use stagelet::backend::{Element, Elements, Layer, Scene};

use super::effects::{Demand, Effects, each_inner_layer};
use super::store::{Header, Pictures, Store, Subject, picture_bytes};
use super::workspace::{LONGEST_SIDE, Memory, Report};
use super::{paint_elements, stages};
use crate::dither::Dither;
use crate::pixel_types::Rgba8;
use crate::raster::Decoder;
use crate::raster::canvas::Canvas;

pub(crate) struct Cache<'m> {
    store: Store<'m>,
    /// Whether there was no room for some image at the last update.
    lacks_image: bool,
    /// The most memory that a frame's pictures have asked for.
    pub(crate) needed: usize,
    /// How many pictures have been drawn.
    pub(crate) drawn: u32,
}

/// An update in progress.
struct Pass<'a, 'm> {
    cache: &'a mut Cache<'m>,
    scratch: &'a mut [u8],
    decoder: Option<Decoder>,
    report: Report,
    /// The memory of the pictures that there was no room for.
    refused: usize,
}

impl<'m> Cache<'m> {
    pub(crate) const fn new(bytes: &'m mut [u8]) -> Self {
        Self { store: Store::new(bytes), lacks_image: false, needed: 0, drawn: 0 }
    }

    pub(crate) fn capacity(&self) -> usize {
        self.store.capacity()
    }

    pub(crate) fn pictures(&self) -> Pictures<'_> {
        self.store.pictures()
    }

    pub(crate) fn clear(&mut self) {
        self.store.retain(&mut |_| false);
    }

    /// Draws the pictures that `dirty` needs. Gives what else must be repainted because of them.
    #[inline(never)]
    pub(crate) fn update(
        &mut self,
        scene: &Scene<'_>,
        dirty: PixelRect,
        scratch: &mut [u8],
        decoder: Option<Decoder>,
        dither: Option<Dither>,
    ) -> (PixelRect, Report) {
        let damage = self.make_room(scene);
        let (budget, report) = (scratch.len(), Report::default());
        let mut pass = Pass { cache: self, scratch, decoder, report, refused: 0 };
        let mut room = pass.cache.capacity();
        for (texture, elements) in scene.rendered_images() {
            if !claim(&mut room, texture) {
                pass.refused = pass.refused.saturating_add(image_bytes(texture));
            } else if pass.cache.pictures().of_image(texture).is_none() {
                pass.draw_image(texture, elements);
            }
        }
        let area = dirty.union(damage);
        for layer in layers(scene.elements(area)) {
            pass.keep_within(&layer, area.intersection(layer.bounds()), budget, dither);
        }
        let Pass { report, refused, .. } = pass;
        let used = self.capacity() - self.store.room();
        self.needed = self.needed.max(used.saturating_add(refused));
        (damage, report)
    }

    /// Drops what is out of date, and what is in the way of an image. Gives the damage of that.
    fn make_room(&mut self, scene: &Scene<'_>) -> PixelRect {
        let (mut room, mut lacks_image, mut gains_image) = (self.capacity(), false, false);
        for (texture, _) in scene.rendered_images() {
            let fits = claim(&mut room, texture);
            lacks_image |= !fits;
            gains_image |= fits && self.pictures().of_image(texture).is_none();
        }
        // An image that had no room may show now, though nothing that shows it has changed.
        let mut damage = PixelRect::EMPTY;
        if core::mem::replace(&mut self.lacks_image, lacks_image) && gains_image {
            self.clear();
            damage = scene.stage_pixels();
        }
        self.store.retain(&mut |header| match header.subject {
            Subject::Image(_) => scene.rendered_images().any(|(texture, _)| {
                texture.version() == header.revision && Subject::of_image(texture) == header.subject
            }),
            Subject::Layer(key) => scene.layer(key).is_some_and(|layer| {
                let is_kept = header.area_for(&layer).is_some() && header.len() <= room;
                if is_kept {
                    room -= header.len();
                } else if header.origin != layer.origin() {
                    // It was drawn elsewhere, where it may have been rounded differently.
                    damage = damage.union(outermost_bounds(scene, key));
                }
                is_kept
            }),
        });
        damage
    }
}

impl Pass<'_, '_> {
    fn draw_image(&mut self, texture: &Texture, elements: Elements<'_>) {
        let area = PixelRect::new(0, 0, texture.width() as i16, texture.height() as i16);
        let (subject, revision) = (Subject::of_image(texture), texture.version());
        let header = Header { subject, revision, origin: (0, 0), area, budgets: [0, u32::MAX] };
        self.draw(header, None, &mut |bytes, work| {
            bytes.fill(0);
            let mut canvas = Canvas::<Rgba8>::new(bytes, area, work.decoder());
            paint_elements(elements.clone(), area, &mut canvas, work);
        });
    }

    /// Keeps the pictures that `area` of `layer` needs, from the innermost.
    fn keep_within(
        &mut self,
        layer: &Layer<'_>,
        mut area: PixelRect,
        budget: usize,
        dither: Option<Dither>,
    ) {
        let (subject, word) = (Subject::Layer(layer.key()), |it: usize| it.min(1 << 31) as u32);
        if let Some((Header { budgets: [least, most], .. }, _)) =
            self.cache.pictures().find(subject)
        {
            if (least..=most).contains(&word(budget)) {
                return;
            }
            self.cache.store.retain(&mut |header| header.subject != subject);
        }
        let bounds = layer.bounds();
        let is_keepable = layer.is_cached() && bounds.width().max(bounds.height()) <= LONGEST_SIDE;
        if is_keepable {
            area = bounds;
        }
        let inner_budget = budget - Effects::of(layer, budget).demand.granted;
        each_inner_layer(layer, area, &mut |inner, area| {
            self.keep_within(inner, area, inner_budget, dither);
        });
        if !is_keepable {
            return;
        }
        let (revision, origin) = (layer.revision(), layer.origin());
        let wanted = Demand::of(layer, area, budget).wanted;
        let budgets = if wanted <= budget { [word(wanted), u32::MAX] } else { [word(budget); 2] };
        self.draw(
            Header { subject, revision, origin, area, budgets },
            dither,
            &mut |bytes, work| {
                work.budget = budget;
                let (effects, mut work) = work.enter(layer, area);
                stages::draw(layer, &effects, area, bytes, &mut work);
            },
        );
    }

    fn draw(
        &mut self,
        header: Header,
        dither: Option<Dither>,
        draw: &mut dyn FnMut(&mut [u8], &mut super::Workspace<'_>),
    ) {
        if header.len() > self.cache.store.room() {
            self.refused = self.refused.saturating_add(header.len());
            return;
        }
        self.cache.drawn = self.cache.drawn.wrapping_add(1);
        self.cache.store.push(header, |bytes, pictures| {
            let memory = Memory { scratch: self.scratch, pictures };
            self.report = memory.work(self.decoder, dither, |work| {
                work.note(self.report);
                draw(bytes, work);
            });
        });
    }
}

fn image_bytes(texture: &Texture) -> usize {
    picture_bytes(usize::from(texture.width()) * usize::from(texture.height()))
}

/// Takes an image's memory out of `room`, if it is there.
fn claim(room: &mut usize, texture: &Texture) -> bool {
    room.checked_sub(image_bytes(texture)).inspect(|&left| *room = left).is_some()
}

fn layers(elements: Elements<'_>) -> impl Iterator<Item = Layer<'_>> {
    elements.filter_map(|element| match element {
        Element::Layer(layer) => Some(layer),
        Element::Item(_) => None,
    })
}

/// The box around the outermost layer that is, or holds, the one with this key.
fn outermost_bounds(scene: &Scene<'_>, key: usize) -> PixelRect {
    fn holds(layer: &Layer<'_>, key: usize) -> bool {
        let mut is_found = layer.key() == key;
        each_inner_layer(layer, layer.bounds(), &mut |inner, _| {
            is_found = is_found || holds(inner, key);
        });
        is_found
    }
    let outermost = layers(scene.elements(scene.stage_pixels())).find(|layer| holds(layer, key));
    outermost.map_or(PixelRect::EMPTY, |layer| layer.bounds())
}
