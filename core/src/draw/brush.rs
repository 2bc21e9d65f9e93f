use super::quad::TEXTURES;
use super::{Clip, LAYERS, Quad};
use crate::art::{ArtFiles, Filter, Image, Library, Patch, Region, Source, Texture};
use crate::color::{Blend, Color};
use crate::geometry::soft_float::SOFT_FLOAT;
use crate::geometry::{Insets, Matrix, PixelRect, Point, Rect, Size, nearest_whole, whole};

/// Stands in for an image whose art the stage was not given.
const MISSING: Color = Color::hex(0xff_00ff);

/// How an image whose texels are whole pixels is put on the pixel grid, if it asks to be.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Snap {
    /// It stays where it is, to meet its neighbours.
    Never,
    /// Its corner goes to the nearest pixel.
    Alone,
    /// The brush's origin does, and it keeps a whole step from there. So the images of one brush
    /// move together.
    WithOrigin,
}

/// Turns what a node draws in its own space into quads and figures, and drops what can't be seen.
#[derive(Clone, Copy)]
pub(crate) struct Brush<'a> {
    pub(crate) to_pixels: Matrix,
    pub(crate) color: Color,
    pub(crate) blend: Blend,
    pub(crate) filter: Filter,
    pub(crate) snap: bool,
    pub(crate) clip: Clip<'a>,
    pub(crate) library: &'a Library<'a>,
}

impl<'a> Brush<'a> {
    /// A brush for a space that `matrix` maps into this one's.
    #[inline(always)]
    pub(crate) fn transformed(&self, matrix: Matrix) -> Self {
        Self { to_pixels: matrix.then(self.to_pixels), ..*self }
    }

    #[inline(always)]
    pub(crate) fn tinted(&self, tint: Color) -> Self {
        Self { color: self.color.tinted(tint), ..*self }
    }

    /// A box in the brush's own space around all that the clip leaves, with a pixel to spare.
    pub(crate) fn visible_area(&self) -> Option<Rect> {
        let pixels = Some(self.clip.bounds).filter(|pixels| !pixels.is_empty())?;
        Some(self.to_pixels.inverse()?.map_bounds(Rect::from(pixels).inset(Insets::uniform(-1.0))))
    }

    /// Most of what a frame of many sprites costs. So that the brush can stay in registers, no
    /// call that is left out of line borrows it.
    #[inline(always)]
    pub(crate) fn image_quad(&self, image: &Image, corner: Point, snap: Snap) -> Option<Quad<'a>> {
        if SOFT_FLOAT && let Some(quad) = self.blit_quad(image, corner, snap) {
            return quad;
        }
        let Some(patch) = self.patch(image, scale_squared(self.to_pixels)) else {
            let Source::Picture(_) = image.source else { return None };
            let Size { width, height } = image.size();
            return self.tinted(MISSING).plain_quad(Rect::new(corner.x, corner.y, width, height));
        };
        // A crop may be the middle of a nine-slice, which is stretched but needs no more texels.
        if cfg!(target_arch = "wasm32")
            && ArtFiles::may_exist()
            && matches!(image.source, Source::Picture(whole) if image.area.size() == whole.size)
        {
            ArtFiles::note_scale(scale_squared(self.to_pixels));
        }
        // Adding a negative zero costs nothing.
        let axes = self.to_pixels.with_origin(-Point::ZERO);
        let Matrix { mut a, mut b, mut c, mut d, tx, ty } =
            patch.matrix(axes, corner - image.area.origin());
        let (origin, step) = (Point::new(self.to_pixels.tx, self.to_pixels.ty), Point::new(tx, ty));
        let mut at = origin + step;
        if snap != Snap::Never
            && self.snaps(&patch)
            && Matrix::new(a, b, c, d, tx, ty).is_axis_aligned()
            // One of each pair is zero.
            && fits_pixels(a + b, c + d, patch.texels)
        {
            let nearest = |point: Point| Point::new(nearest_whole(point.x), nearest_whole(point.y));
            (a, b, c, d) = (whole(a), whole(b), whole(c), whole(d));
            at = if snap == Snap::WithOrigin {
                nearest(origin) + nearest(step)
            } else {
                nearest(at)
            };
        }
        let matrix = Matrix::new(a, b, c, d, at.x, at.y);
        self.quad(matrix, patch.texels.origin(), patch.texels.size(), Some(patch.texture))
    }

    /// The texels of `image`, from the smallest mipmap that has one for each pixel at this scale.
    #[inline(always)]
    pub(super) fn patch(&self, image: &Image, scale_squared: f32) -> Option<Patch<'a>> {
        TEXTURES.mark_used();
        let whole = match image.source {
            Source::Picture(picture) => match self.library.bound(picture) {
                Some(patch) => patch,
                None => {
                    let region = picture.region(&self.library.bakings)?;
                    if image.area.size() == picture.size {
                        return Some(self.mipmap(region, scale_squared));
                    }
                    region.patch
                }
            },
            Source::Created(..) => match self.library.created(image) {
                Some(created) => created.patch(),
                None => self.library.frame_patch(image)?,
            },
        };
        Some(whole.cropped(image.area))
    }

    /// Each of those that [`patch`](Self::patch) chooses from, starting with the largest.
    pub(super) fn mipmaps(&self, image: &Image) -> impl Iterator<Item = Patch<'a>> + use<'a> {
        let region = match image.source {
            Source::Picture(picture)
                if self.filter == Filter::Linear
                    && image.area.size() == picture.size
                    && self.library.bound(picture).is_none() =>
            {
                picture.region(&self.library.bakings)
            }
            _ => None,
        };
        let smaller = core::iter::successors(region.and_then(|it| it.smaller), |it| it.smaller);
        self.patch(image, f32::INFINITY).into_iter().chain(smaller.map(|it| it.patch))
    }

    #[inline(always)]
    fn mipmap(&self, mut region: &Region, scale_squared: f32) -> Patch<'static> {
        let suffices = |side: f32| scale_squared * side * side <= 1.001;
        while let Some(smaller) = region.smaller
            && self.filter == Filter::Linear
            && suffices(smaller.patch.texel_size.width)
            && suffices(smaller.patch.texel_size.height)
        {
            region = smaller;
        }
        region.patch
    }

    #[inline(always)]
    pub(super) fn snaps(&self, patch: &Patch<'_>) -> bool {
        self.snap || patch.texture.is_snapped()
    }

    #[inline(always)]
    pub(super) fn plain_quad(&self, rect: Rect) -> Option<Quad<'a>> {
        if SOFT_FLOAT && let Some(quad) = self.block_quad(rect) {
            return quad;
        }
        let matrix = self.to_pixels.with_origin(self.to_pixels.map_point(rect.origin()));
        self.quad(matrix, Point::ZERO, rect.size(), None)
    }

    /// The texels come in two parts, which go in registers. Copying a `Rect` to here brings 1.5 KB
    /// of `memmove` into a firmware.
    #[cfg_attr(not(small_code), inline(always))]
    #[cfg_attr(small_code, inline(never))]
    fn quad(
        &self,
        matrix: Matrix,
        first: Point,
        size: Size,
        texture: Option<&'a Texture>,
    ) -> Option<Quad<'a>> {
        let texels = Rect::new(first.x, first.y, size.width, size.height);
        let visible = visible_bounds(self.clip.bounds, matrix, texels.size());
        self.bounded_quad(matrix, texels, texture, visible.filter(|_| !texels.is_empty())?)
    }

    #[inline(always)]
    pub(super) fn bounded_quad(
        &self,
        matrix: Matrix,
        texels: Rect,
        texture: Option<&'a Texture>,
        (bounds, is_inside): (PixelRect, bool),
    ) -> Option<Quad<'a>> {
        let Self { filter, blend, clip, .. } = *self;
        let (color, is_whole) = (self.color.premultiplied(), is_inside && clip.is_upright());
        (self.color.a > 0).then_some(Quad {
            matrix,
            texels,
            texture,
            filter,
            color,
            blend,
            clip,
            bounds,
            is_whole,
        })
    }
}

/// The square of the larger of the scales along the two axes.
#[inline(always)]
pub(super) fn scale_squared(Matrix { a, b, c, d, .. }: Matrix) -> f32 {
    let (across, down) = (a * a + b * b, c * c + d * d);
    if across > down { across } else { down }
}

/// What [`PixelRect::touched_by`] gives, unless the matrix is singular.
#[inline(always)]
fn visible_bounds(clip: PixelRect, matrix: Matrix, size: Size) -> Option<(PixelRect, bool)> {
    if LAYERS.is_used() && (clip.left | clip.top) < 0 {
        return off_screen_bounds(clip, matrix, size);
    }
    on_screen_bounds(clip, matrix, size)
}

/// The same, outside any layer. It reads no [`Feature`](crate::feature::Feature), which would keep a
/// loop from being vectorised.
#[inline(always)]
pub(super) fn on_screen_bounds(
    clip: PixelRect,
    matrix: Matrix,
    size: Size,
) -> Option<(PixelRect, bool)> {
    clip.touched_by(matrix, size).filter(|_| is_invertible(matrix))
}

/// The same, for the clip of a layer whose blur reads beyond the screen's top or left edge.
#[cold]
fn off_screen_bounds(clip: PixelRect, matrix: Matrix, size: Size) -> Option<(PixelRect, bool)> {
    let extent = matrix.map_bounds(size.into());
    // An edge that is over a pixel's border only by rounding must not add that pixel.
    let all = PixelRect::enclosing(extent.inset(Insets::uniform(1.0 / 256.0)));
    (extent.is_finite() && is_invertible(matrix) && all.overlaps(clip))
        .then(|| (all.intersection(clip), clip.contains(all)))
}

#[inline(always)]
pub(super) fn is_invertible(matrix: Matrix) -> bool {
    (f32::MIN_POSITIVE..=f32::MAX).contains(&matrix.determinant().abs())
}

/// Whether each texel is nearly a whole number of pixels, given its step along each side.
#[cfg_attr(not(small_code), cold)]
#[cfg_attr(small_code, inline(always))]
fn fits_pixels(across: f32, down: f32, texels: Rect) -> bool {
    let error = |value: f32| (value - whole(value)).abs();
    let is_near = |step: f32, count: f32| {
        error(step) <= 0.01 * whole(step).abs() && error(step) * count < 1.0
    };
    let starts_on_a_texel = error(texels.x) + error(texels.y) < 0.002;
    starts_on_a_texel && is_near(across, texels.width) && is_near(down, texels.height)
}
