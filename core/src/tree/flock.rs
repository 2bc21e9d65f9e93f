//! Refreshes a run of sibling sprites together, with the same results as one at a time.
//!
//! What they have from their parent is looked up once, and their matrices are worked out in
//! [`Lanes`]. If they show one image, as particles and bullets do, so are their quads.

use super::{Body, Derived, Flags, Marks, Properties, Slot, Tree};
use crate::art::Image;
use crate::draw::{Clip, LANES, Lanes, Matrices, Prints, Quad, Stamp, Tracker};
use crate::geometry::{Angle, Matrix, PixelRect, Point, Transform};
use crate::store::{Link, Places};

/// With fewer sprites than this, making a stamp costs more than it saves.
const FEWEST_STAMPED: usize = 4;

/// A crowd outgrows the cache, so each sprite sends for the one that comes this much later.
const LOOK_AHEAD: isize = 2 * LANES as isize;

/// Room to work in, which is made once in a refresh.
#[derive(Default)]
pub(super) struct Workspace {
    flock: Flock,
    prints: Prints,
}

#[derive(Default)]
struct Flock {
    links: [Option<Link>; LANES],
    count: usize,
    /// Position, scale, anchor and degrees of turn.
    poses: Lanes<f32, 7>,
    /// The sine and cosine of that turn.
    axes: Lanes<f32, 2>,
    world: Matrices,
    to_pixels: Matrices,
}

impl Flock {
    /// Takes in the sprites from `first` on, and says whether they all look the same.
    #[inline(never)]
    fn gather(
        &mut self,
        nodes: &Places<'_, Slot>,
        first: Link,
        visits_all: bool,
        have_all_changed: bool,
    ) -> bool {
        let sampling = Flags::FLIP_X | Flags::FLIP_Y | Flags::NEAREST | Flags::LINEAR;
        let leader = nodes[first].properties;
        let (mut next, mut count, mut are_alike) = (Some(first), 0, true);
        let (Body::Sprite(leading_image), look) = (leader.body, leader.flags.within(sampling))
        else {
            return false;
        };
        let leading_frame = leading_image.frame();
        while let Some(link) = next.filter(|_| count < LANES) {
            let slot = &nodes[link];
            let has_changed = have_all_changed || slot.marks.has(Marks::CHANGED);
            let Some(image) = slot.lone_image().filter(|_| has_changed) else { break };
            let node = &slot.properties;
            let is_alike = image.is_copy_of(&leading_image) && node.flags.within(sampling) == look;
            let Transform { position: at, scale_x, scale_y, rotation, skew_y, .. } = node.transform;
            let anchor = node.anchor_in(|| if is_alike { leading_frame } else { image.frame() });
            let degrees = (rotation + skew_y).to_degrees();
            self.poses.set(count, [at.x, at.y, scale_x, scale_y, anchor.x, anchor.y, degrees]);
            self.links[count] = next;
            (next, count) = (slot.next_visited(visits_all), count + 1);
            are_alike &= is_alike;
        }
        self.count = count;
        are_alike
    }

    /// How far apart the sprites are in memory. Those made in one loop are evenly spaced.
    fn stride(&self) -> isize {
        let [Some(first), Some(second), ..] = self.links else { return 0 };
        second.index().wrapping_sub(first.index()).cast_signed()
    }

    /// Brings each sprite's slot up to date, and reports the quad that `quad` makes of it.
    #[inline(always)]
    fn report<'a>(
        &self,
        nodes: &mut Places<'_, Slot>,
        inherited: Derived,
        tracker: &mut impl Tracker,
        quad: impl Fn(usize, &Properties, Derived) -> Option<Quad<'a>>,
    ) {
        let ahead = self.stride().wrapping_mul(LOOK_AHEAD);
        for lane in 0..self.count.min(LANES) {
            let Some(link) = self.links[lane] else { return };
            nodes.prefetch(link, ahead);
            let slot = &mut nodes[link];
            let derived = inherited.of_child(&slot.properties, self.world.matrix(lane));
            slot.set_derived(derived);
            slot.marks.set(Marks::SHOWN, true);
            slot.leave();

            tracker.changing(link.index());
            let mut after = PixelRect::EMPTY;
            if let Some(quad) = quad(lane, &slot.properties, derived) {
                after = quad.bounds;
                tracker.quad(&quad);
            }
            slot.report(link, after, tracker);
        }
    }

    /// In short loops, so that a processor can overlap several turns of each.
    #[inline(never)]
    fn place(&mut self, parent: Matrix, view: Matrix) {
        let lanes = 0..self.count.min(LANES);
        for lane in lanes.clone() {
            let [.., degrees] = self.poses.get(lane);
            self.axes.set(lane, Angle::degrees(degrees).moderate_sin_cos().into());
        }
        for lane in lanes.clone() {
            let [x, y, scale_x, scale_y, anchor_x, anchor_y, _] = self.poses.get(lane);
            let (position, axis) = (Point::new(x, y), self.axes.get(lane).into());
            let pose = Transform { position, scale_x, scale_y, ..Transform::IDENTITY };
            let local = pose.with_axes(axis, axis).anchored(Point::new(anchor_x, anchor_y));
            self.world.set_matrix(lane, local.then(parent));
        }
        for lane in lanes {
            self.to_pixels.set_matrix(lane, self.world.matrix(lane).then(view));
        }
    }
}

impl Slot {
    /// Its image, if it is a visible sprite that is placed by its parent and its pose alone, and
    /// has nothing below it to visit.
    #[inline(always)]
    pub(super) fn lone_image(&self) -> Option<&Image> {
        let node = &self.properties;
        let Body::Sprite(image) = &node.body else { return None };
        let Transform { rotation, skew_x, skew_y, .. } = node.transform;
        let is_lone = self.first_child.is_none()
            && !self.marks.has(Marks::OWNS_CLIP | Marks::UNSORTED)
            && node.is_visible()
            && node.pin.is_none()
            && skew_x == skew_y
            && (rotation + skew_y).is_moderate();
        is_lone.then_some(image)
    }
}

impl Tree<'_> {
    /// Works out `first` and the siblings that are visited next, for as long as they are
    /// [lone](Slot::lone_image) and have changed. Returns the last of them.
    #[inline(never)]
    pub(super) fn work_out_flock(
        &mut self,
        Workspace { flock, prints }: &mut Workspace,
        first: Link,
        have_all_changed: bool,
        tracker: &mut impl Tracker,
    ) -> Option<Link> {
        let Self { nodes, clips, library, view, .. } = self;
        #[cfg(for_crowds)]
        let [together, stamped] = &mut self.fast_paths;
        let mut nodes = nodes.places();
        let parent = &nodes[nodes[first].parent?];
        let (visits_all, inherited) = (parent.marks.has(Marks::VISIT_ALL), parent.derived());
        if !parent.marks.has(Marks::SHOWN) {
            return None;
        }

        let are_alike = flock.gather(&nodes, first, visits_all, have_all_changed);
        flock.place(inherited.world, view.to_pixels);
        #[cfg(for_crowds)]
        {
            *together += flock.count;
        }

        let clip = Clip::new(clips, inherited.clip, view.stage_pixels);
        let brush = |node: &Properties, derived, to_pixels| {
            view.brush(node, derived, to_pixels, clip, library)
        };
        let leader = &nodes[first].properties;
        if let Body::Sprite(image) = &leader.body
            && are_alike
            && flock.count >= FEWEST_STAMPED
            && !leader.flags.has(Flags::FLIP_X | Flags::FLIP_Y)
            && let brush = brush(leader, inherited, Matrix::IDENTITY)
            && let Some(stamp) = Stamp::new(brush, image, &flock.to_pixels, flock.count, prints)
        {
            #[cfg(for_crowds)]
            {
                *stamped += flock.count;
            }
            flock.report(
                &mut nodes,
                inherited,
                tracker,
                #[inline(always)]
                |lane, _, derived| stamp.quad(lane, derived.color, derived.blend),
            );
        } else {
            flock.report(
                &mut nodes,
                inherited,
                tracker,
                #[inline(always)]
                |lane, node, derived| {
                    node.sprite_quad(brush(node, derived, flock.to_pixels.matrix(lane)))
                },
            );
        }
        *flock.links[..flock.count].last()?
    }
}
