use core::fmt;

use crate::feature::Feature;
use crate::geometry::{Matrix, PixelRect, Point, Rect};
use crate::store::{Link, List};

/// Marked by the first node with a clip, a scroll rectangle or a layer.
pub(crate) static CLIPS: Feature = Feature::new();

static ROTATED_CLIPS: Feature = Feature::new();

/// Marked by the first layer, so that a game without any links none of their code.
pub(crate) static LAYERS: Feature = Feature::new();

/// What cuts a quad or a figure: a block of pixels and, rarely, some turned rectangles. A pixel
/// shows if its centre is inside all of them.
#[derive(Clone, Copy)]
pub struct Clip<'a> {
    pub(crate) bounds: PixelRect,
    innermost_rotated: Option<Link>,
    clips: &'a List<'a, PixelClip>,
}

impl<'a> Clip<'a> {
    /// The clip that `link` left in force, or with `None` just `area`, and never more than `area`.
    #[inline]
    pub(crate) fn new(clips: &'a List<'a, PixelClip>, link: Option<Link>, area: PixelRect) -> Self {
        match link.filter(|_| CLIPS.is_used()).map(|link| &clips[link]) {
            None => Self { bounds: area, innermost_rotated: None, clips },
            Some(clip) => Self {
                bounds: clip.bounds.intersection(area),
                innermost_rotated: clip.innermost_rotated,
                clips,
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
        self.rotated_link().is_none()
    }

    /// The corners of each turned or skewed clip, in device pixels, clockwise on screen.
    pub fn turned(&self) -> impl Iterator<Item = [Point; 4]> + Clone + use<'a> {
        let clips = self.clips;
        core::iter::successors(self.rotated_link(), move |&link| clips[link].outer_rotated)
            .map(move |link| clips[link].corners)
    }

    #[inline(always)]
    fn rotated_link(&self) -> Option<Link> {
        self.innermost_rotated.filter(|_| ROTATED_CLIPS.is_used())
    }

    /// The same rotated clips, around other pixels.
    pub(crate) fn with_bounds(self, bounds: PixelRect) -> Self {
        Self { bounds, ..self }
    }

    /// Its box alone.
    pub(crate) fn upright(self) -> Self {
        Self { innermost_rotated: None, ..self }
    }

    /// What both leave. If both have rotated clips, only the box around those of `outer` counts.
    pub(crate) fn within(self, outer: Self) -> Self {
        let innermost_rotated = self.innermost_rotated.or(outer.innermost_rotated);
        Self { bounds: self.bounds.intersection(outer.bounds), innermost_rotated, ..self }
    }

    /// What is left when `rect`, which is the clip at `link`, cuts too.
    fn nested(&self, link: Link, rect: Rect, to_pixels: Matrix) -> PixelClip {
        let extent = to_pixels.map_bounds(rect);
        let outer = self.innermost_rotated;
        let mut clip = PixelClip { innermost_rotated: outer, ..PixelClip::default() };
        let corners = rect.corners().map(|corner| to_pixels.map_point(corner));
        let finite = extent.is_finite() && corners.iter().all(|corner| corner.is_finite());
        if rect.is_empty() || !finite || to_pixels.determinant() == 0.0 {
            return clip;
        }
        clip.bounds = PixelRect::from_centers(extent).intersection(self.bounds);
        if !to_pixels.is_axis_aligned() {
            ROTATED_CLIPS.mark_used();
            (clip.innermost_rotated, clip.outer_rotated) = (Some(link), outer);
            clip.corners = corners;
            if to_pixels.determinant() < 0.0 {
                clip.corners.reverse();
            }
        }
        clip
    }
}

impl fmt::Debug for Clip<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entry(&self.bounds).entries(self.turned()).finish()
    }
}

/// A node's clip and scroll rectangles, and its layer, which starts a clip of its own.
#[derive(Clone, Copy, Debug)]
pub(crate) struct ClipRects {
    pub(crate) clip: Option<Rect>,
    pub(crate) scroll: Option<Rect>,
    pub(crate) layer: Option<Link>,
    /// A pointer, so that a game without clips links none of it.
    nest: fn(&Clip<'_>, Link, Rect, Matrix) -> PixelClip,
}

impl Default for ClipRects {
    fn default() -> Self {
        Self {
            clip: None,
            scroll: None,
            layer: None,
            nest: |outer, link, rect, it| outer.nested(link, rect, it),
        }
    }
}

impl ClipRects {
    /// The two in device pixels, within an `outer` clip. They are the entry at `link`.
    pub(crate) fn to_pixels(self, link: Link, to_pixels: Matrix, outer: &Clip<'_>) -> PixelClip {
        if self.cuts() {
            return (self.nest)(outer, link, self.rect(), to_pixels);
        }
        let Clip { bounds, innermost_rotated, .. } = *outer;
        PixelClip { bounds, innermost_rotated, ..PixelClip::default() }
    }

    /// Whether there is a rectangle. An entry may be there only for a layer.
    #[inline(always)]
    pub(crate) fn cuts(&self) -> bool {
        !LAYERS.is_used() || self.clip.is_some() || self.scroll.is_some()
    }

    /// What both rectangles leave, in the node's own space.
    pub(crate) fn rect(&self) -> Rect {
        match (self.clip, self.scroll) {
            (Some(clip), Some(scroll)) => clip.intersection(scroll),
            (clip, scroll) => clip.or(scroll).unwrap_or_default(),
        }
    }
}

/// A clip in device pixels, with those above it.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct PixelClip {
    bounds: PixelRect,
    innermost_rotated: Option<Link>,
    outer_rotated: Option<Link>,
    corners: [Point; 4],
}
