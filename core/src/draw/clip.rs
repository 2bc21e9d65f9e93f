use core::fmt;

use crate::feature::Feature;
use crate::geometry::{Matrix, PixelRect, Point, Rect};
use crate::store::{Arena, Link};

static TURNED_CLIPS: Feature = Feature::new();

/// What cuts a quad or a figure: a block of pixels and, rarely, some turned rectangles. A pixel
/// shows if its centre is inside all of them.
#[derive(Clone, Copy)]
pub struct Clip<'a> {
    pub(crate) bounds: PixelRect,
    innermost_turned: Option<Link>,
    states: &'a Arena<'a, ClipState>,
}

impl<'a> Clip<'a> {
    /// The clip that `link` left in force, or with `None` just `area`, and never more than `area`.
    #[inline]
    pub(crate) fn new(
        states: &'a Arena<'a, ClipState>,
        link: Option<Link>,
        area: PixelRect,
    ) -> Self {
        match link.map(|link| &states[link]) {
            None => Self { bounds: area, innermost_turned: None, states },
            Some(ClipState { cut, .. }) => Self {
                bounds: cut.bounds.intersection(area),
                innermost_turned: cut.innermost_turned,
                states,
            },
        }
    }

    /// The pixels that the upright clips leave, and a box around what the turned ones leave.
    #[inline]
    pub fn bounds(&self) -> PixelRect {
        self.bounds
    }

    /// Whether [`bounds`](Self::bounds) says it all.
    #[inline]
    pub fn is_upright(&self) -> bool {
        self.turned_link().is_none()
    }

    /// The corners of each turned or skewed clip, in device pixels, clockwise on screen.
    pub fn turned(&self) -> impl Iterator<Item = [Point; 4]> + Clone + use<'a> {
        let states = self.states;
        core::iter::successors(self.turned_link(), move |&link| states[link].cut.outer_turned)
            .map(move |link| states[link].cut.corners)
    }

    #[inline(always)]
    fn turned_link(&self) -> Option<Link> {
        self.innermost_turned.filter(|_| TURNED_CLIPS.is_used())
    }

    /// What is left when the clip at `link`, whose space `to_pixels` maps, cuts too.
    fn cut(&self, link: Link, to_pixels: Matrix) -> Cut {
        let rect = self.states[link].rect();
        let extent = to_pixels.map_bounds(rect);
        let outer = self.innermost_turned;
        let mut cut = Cut { innermost_turned: outer, ..Cut::default() };
        let corners = rect.corners().map(|corner| to_pixels.map_point(corner));
        let finite = extent.is_finite() && corners.iter().all(|corner| corner.is_finite());
        if rect.is_empty() || !finite || to_pixels.determinant() == 0.0 {
            return cut;
        }
        cut.bounds = PixelRect::from_centers(extent).intersection(self.bounds);
        if !to_pixels.is_axis_aligned() {
            TURNED_CLIPS.mark_used();
            (cut.innermost_turned, cut.outer_turned) = (Some(link), outer);
            cut.corners = corners;
            if to_pixels.determinant() < 0.0 {
                cut.corners.reverse();
            }
        }
        cut
    }
}

impl fmt::Debug for Clip<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entry(&self.bounds).entries(self.turned()).finish()
    }
}

/// A node's clip and scroll rectangles, and what they came to in the last frame.
#[derive(Clone, Copy, Debug)]
pub(crate) struct ClipState {
    pub(crate) clip: Option<Rect>,
    pub(crate) scroll: Option<Rect>,
    pub(crate) cut: Cut,
    /// Works `cut` out within an outer clip. It is a pointer so that a game without clips links
    /// none of that.
    pub(crate) cut_within: fn(&Clip<'_>, Link, Matrix) -> Cut,
}

impl Default for ClipState {
    fn default() -> Self {
        let cut_within = |outer: &Clip<'_>, link, to_pixels| outer.cut(link, to_pixels);
        Self { clip: None, scroll: None, cut: Cut::default(), cut_within }
    }
}

impl ClipState {
    /// What both rectangles leave, in the node's own space.
    pub(crate) fn rect(&self) -> Rect {
        match (self.clip, self.scroll) {
            (Some(clip), Some(scroll)) => clip.intersection(scroll),
            (clip, scroll) => clip.or(scroll).unwrap_or_default(),
        }
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Cut {
    bounds: PixelRect,
    innermost_turned: Option<Link>,
    outer_turned: Option<Link>,
    corners: [Point; 4],
}
