//! The fast path: refreshes a run of sibling sprites together, to the same bits as one at a time.
//!
//! What they inherit is looked up once, and their matrices are worked out in [`Lanes`]. If they
//! show one image, as particles and bullets do, so are their quads. It applies to the nodes that are
//! marked [`PLAIN_SPRITE`](Marks::PLAIN_SPRITE), which only those in growing storage are, on
//! targets that are not microcontrollers. Tests that use fixed storage run the path that all others take.

use super::cache::{RenderState, WorldState};
use super::walk::Walk;
use crate::draw::{LANES, Lanes, Matrices, PlacedQuads, Quad, QuadTemplate, Snap, Tracker};
use crate::geometry::{Angle, Matrix, PixelRect, Point, Transform};
use crate::scene::{Count, Flags, Marks, NodeKind, Properties, SceneGraph, Slot};
use crate::store::{Link, prefetch};

/// With fewer sprites than this, making a quad template costs more than it saves.
const FEWEST_FOR_A_TEMPLATE: usize = 4;

/// Prefetch distance, in nodes.
const PREFETCH_DISTANCE: isize = 2 * LANES as isize;

/// On the web they add to the download, so a program links them, like culling, if it makes a group.
#[inline(always)]
fn has_sprite_runs() -> bool {
    !cfg!(target_arch = "wasm32") || crate::scene::GROUPS.is_used()
}

/// Scratch space, which is made at most once in a refresh.
#[derive(Default)]
pub(super) struct SpriteRun {
    sprites: Sprites,
    quads: PlacedQuads,
}

#[derive(Default)]
struct Sprites {
    links: [Option<Link>; LANES],
    count: usize,
    /// Position, scale, anchor and degrees of rotation.
    transforms: Lanes<f32, 7>,
    /// The sine and cosine of that rotation.
    axes: Lanes<f32, 2>,
    world: Matrices,
    to_pixels: Matrices,
}

impl SceneGraph<'_> {
    /// Works out the node's [`PLAIN_SPRITE`](Marks::PLAIN_SPRITE) mark, after an edit.
    pub(in crate::scene) fn check_plain_sprite(&mut self, link: Link) {
        let grows = self.hierarchy.grows();
        let slot = &mut self.hierarchy[link];
        let node = &slot.properties;
        let is_plain = grows
            && matches!(node.kind, NodeKind::Sprite(_))
            && node.is_visible()
            && node.any_pin().is_none()
            && node.transform.skew_x == node.transform.skew_y
            && slot.clip.is_none()
            && slot.first_child().is_none();
        slot.marks.set(Marks::PLAIN_SPRITE, is_plain);
    }

    /// Refreshes `first` and the siblings that are visited next, for as long as they are plain
    /// sprites that have changed. Returns the last of them, if there are any.
    #[inline(always)]
    pub(super) fn refresh_sprites(
        &mut self,
        run: &mut Option<SpriteRun>,
        first: Link,
        parent: Link,
        walk: &mut Walk,
        tracker: &mut impl Tracker,
    ) -> Option<Link> {
        let applies = has_sprite_runs()
            && self.hierarchy.grows()
            && self.hierarchy[first].marks.contains(Marks::PLAIN_SPRITE)
            && self.cache.is_shown(parent)
            && !walk.is_in_layer();
        applies
            .then(|| self.refresh_run(run.get_or_insert_default(), first, parent, walk, tracker))?
    }

    #[inline(never)]
    fn refresh_run(
        &mut self,
        SpriteRun { sprites, quads }: &mut SpriteRun,
        first: Link,
        parent: Link,
        walk: &mut Walk,
        tracker: &mut impl Tracker,
    ) -> Option<Link> {
        let Self { hierarchy, resources, cache, view, counters, .. } = self;
        let (slots, inherited) = (hierarchy.slots_mut(), cache.node(parent).world());
        let visits_all = slots[parent].marks.contains(Marks::VISIT_ALL);
        let mut wanted = Marks::PLAIN_SPRITE | Marks::LISTED;
        wanted.set(Marks::QUEUED, !visits_all);
        wanted.set(Marks::CHANGED, walk.changed_from.is_none());

        let are_alike = sprites.gather(slots, first, visits_all, wanted);
        let last = (*sprites.links.get(sprites.count.wrapping_sub(1))?)?;
        sprites.place(inherited.matrix, view.to_pixels);
        counters.add(Count::Visited, sprites.count);
        counters.add(Count::InSpriteRun, sprites.count);

        let (clip, states) = cache.clip_and_nodes(inherited.clip, view.stage_pixels);
        let brush = |node: &Properties, world, to_pixels| {
            view.brush(node, world, to_pixels, clip, resources.library())
        };
        let leader = &slots[first].properties;
        if let NodeKind::Sprite(image) = &leader.kind
            && are_alike
            && sprites.count >= FEWEST_FOR_A_TEMPLATE
            && !leader.flags.intersects(Flags::FLIP_X | Flags::FLIP_Y)
            && let brush = brush(leader, inherited, Matrix::IDENTITY)
            && let Some(template) =
                QuadTemplate::new(brush, image, &sprites.to_pixels, sprites.count, quads)
        {
            counters.add(Count::FromQuadTemplate, sprites.count);
            sprites.report(
                (slots, &mut *states),
                inherited,
                tracker,
                #[inline(always)]
                |lane, _, world| template.quad(lane, world.color, world.blend),
            );
        } else {
            sprites.report(
                (slots, &mut *states),
                inherited,
                tracker,
                #[inline(always)]
                |lane, node, world| {
                    let NodeKind::Sprite(image) = &node.kind else { return None };
                    let brush = brush(node, world, sprites.to_pixels.matrix(lane));
                    let frame = image.frame();
                    node.flipped(brush, || frame).image_quad(image, frame.origin(), Snap::Alone)
                },
            );
        }
        // A crowd that moves by itself is not worth a tight box: strips will hardly skip it.
        walk.pixels = if sprites.count == LANES && walk.changed_from.is_none() {
            walk.pixels.union(clip.bounds())
        } else {
            let links = sprites.links.iter().take(sprites.count).flatten();
            links.fold(walk.pixels, |all, &link| all.union(states[link].pixels()))
        };
        Some(last)
    }
}

impl Sprites {
    /// Takes in the sprites from `first` on that have the `wanted` marks, and says whether they all
    /// look the same.
    #[inline(never)]
    fn gather(&mut self, slots: &[Slot], first: Link, visits_all: bool, wanted: Marks) -> bool {
        let sampling = Flags::FLIP_X | Flags::FLIP_Y | Flags::NEAREST | Flags::LINEAR;
        let (leader, mut are_alike) = (&slots[first].properties, true);
        let (mut next, mut count) = (Some(first), 0);
        let leading_image = leader.image().unwrap_or_default();
        let (leading_frame, look) = (leading_image.frame(), leader.flags & sampling);
        while let Some(link) = next.filter(|_| count < LANES) {
            let slot = &slots[link];
            let node = &slot.properties;
            let Transform { position: at, scale_x, scale_y, rotation, skew_y, .. } = node.transform;
            let NodeKind::Sprite(image) = &node.kind else { break };
            // A huge angle needs a range reduction that can't be vectorised.
            if !(slot.marks.contains(wanted) && (rotation + skew_y).is_moderate()) {
                break;
            }
            let is_alike = image.is_copy_of(&leading_image) && node.flags & sampling == look;
            let anchor = node.anchor_in(|| if is_alike { leading_frame } else { image.frame() });
            let degrees = (rotation + skew_y).to_degrees();
            self.transforms.set(count, [at.x, at.y, scale_x, scale_y, anchor.x, anchor.y, degrees]);
            self.links[count] = next;
            next = if visits_all { slot.next_drawn() } else { slot.queue.next() };
            count += 1;
            are_alike &= is_alike;
        }
        self.count = count;
        are_alike
    }

    /// In short loops, so that a processor can overlap several turns of each.
    #[inline(never)]
    fn place(&mut self, parent: Matrix, view: Matrix) {
        let lanes = 0..self.count.min(LANES);
        for lane in lanes.clone() {
            let [.., degrees] = self.transforms.get(lane);
            self.axes.set(lane, Angle::degrees(degrees).moderate_sin_cos().into());
        }
        for lane in lanes.clone() {
            let [x, y, scale_x, scale_y, anchor_x, anchor_y, _] = self.transforms.get(lane);
            let (position, axis) = (Point::new(x, y), self.axes.get(lane).into());
            let transform = Transform { position, scale_x, scale_y, ..Transform::IDENTITY };
            let local = transform.with_axes(axis, axis).anchored(Point::new(anchor_x, anchor_y));
            self.world.set_matrix(lane, local.then(parent));
        }
        for lane in lanes {
            self.to_pixels.set_matrix(lane, self.world.matrix(lane).then(view));
        }
    }

    /// How far apart the sprites are in memory. Those made in one loop are evenly spaced.
    fn stride(&self) -> isize {
        let [Some(first), Some(second), ..] = self.links else { return 0 };
        second.index().wrapping_sub(first.index()).cast_signed()
    }

    /// Brings each sprite's render state up to date, and reports the quad that `quad` makes of it.
    #[inline(always)]
    fn report<'a>(
        &self,
        (slots, states): (&mut [Slot], &mut [RenderState]),
        inherited: WorldState,
        tracker: &mut impl Tracker,
        quad: impl Fn(usize, &Properties, WorldState) -> Option<Quad<'a>>,
    ) {
        let ahead = self.stride().wrapping_mul(PREFETCH_DISTANCE);
        // With one length for the two, one check serves both.
        let Some(states) = states.get_mut(..slots.len()) else { return };
        for lane in 0..self.count.min(LANES) {
            let Some(link) = self.links[lane] else { break };
            let (slot, state) = (&mut slots[link], &mut states[link]);
            prefetch(slot, ahead);
            prefetch(state, ahead);
            let world = inherited.of_child(&slot.properties, self.world.matrix(lane));
            state.show(world);
            slot.marks.remove(Marks::CHANGED | Marks::QUEUED);

            tracker.changing(link.index());
            let mut after = PixelRect::EMPTY;
            if let Some(quad) = quad(lane, &slot.properties, world) {
                after = quad.bounds;
                tracker.quad(&quad);
            }
            state.report(link, after, tracker);
        }
    }
}
