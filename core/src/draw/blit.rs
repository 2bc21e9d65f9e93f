//! Quads that have one texel for each pixel, as a panel's art and glyphs do.
//!
//! With no FPU, placing one in floats costs more than copying it, so there that is done in integers.
//! The quad is the same either way.

use super::{Brush, Quad, Snap};
use crate::art::{Image, Patch, Texture};
use crate::geometry::soft_float::{SOFT_FLOAT, integer, is_one};
use crate::geometry::{Matrix, PixelRect, Point, Rect, nearest_whole};

impl<'a> Brush<'a> {
    /// What [`plain_quad`](Self::plain_quad) gives, if `rect` lands on whole pixels.
    #[inline(always)]
    pub(super) fn block_quad(&self, rect: Rect) -> Option<Option<Quad<'a>>> {
        self.to_pixels.is_translation().then_some(())?;
        let corner = rect.origin() + Point::new(self.to_pixels.tx, self.to_pixels.ty);
        let block = integer_rect(&Rect { x: corner.x, y: corner.y, ..rect })?;
        Some(self.quad_on(block, rect.size().into(), None))
    }

    /// What [`image_quad`](Self::image_quad) gives, if the image is snapped and only translated.
    #[inline(always)]
    pub(super) fn blit_quad(
        &self,
        image: &Image,
        corner: Point,
        snap: Snap,
    ) -> Option<Option<Quad<'a>>> {
        (snap != Snap::Never && self.to_pixels.is_translation()).then_some(())?;
        let patch = self.patch(image, 1.0)?;
        (is_unit(&patch) && self.snaps(&patch)).then_some(())?;
        let [_, _, width, height] = integer_rect(&patch.texels)?;

        let place = |origin: f32, step: f32| match snap {
            Snap::WithOrigin => Some(nearest(origin)? + nearest(step)?),
            _ => nearest(origin + step),
        };
        let step = corner - image.area.origin() + patch.covers.origin();
        let (x, y) = (place(self.to_pixels.tx, step.x)?, place(self.to_pixels.ty, step.y)?);
        Some(self.quad_on([x, y, width, height], patch.texels, Some(patch.texture)))
    }

    #[inline(always)]
    fn quad_on(
        &self,
        [x, y, width, height]: [i16; 4],
        texels: Rect,
        texture: Option<&'a Texture>,
    ) -> Option<Quad<'a>> {
        let all = PixelRect::new(x, y, x + width, y + height);
        all.overlaps(self.clip.bounds).then_some(())?;
        let visible = (all.intersection(self.clip.bounds), self.clip.bounds.contains(all));
        let matrix = Matrix::translate(x.into(), y.into());
        self.bounded_quad(matrix, texels, texture, visible)
    }
}

impl Quad<'_> {
    /// The column and row of the texel at the top left of its [`bounds`](Self::bounds), if it can be
    /// copied: it has whole texels, and is only translated, by whole pixels. Then it covers exactly its
    /// bounds, but for a turned clip.
    #[inline(always)]
    pub fn blit_origin(&self) -> Option<(usize, usize)> {
        if SOFT_FLOAT && let Some(origin) = self.blit_origin_by_integers() {
            return Some(origin);
        }
        let (Matrix { a, b, c, d, tx, ty }, Rect { x, y, width, height }) =
            (self.matrix, self.texels);
        let fraction = |value: f32| (value - value as i32 as f32).abs();
        // One comparison for them all, since those are slow on a Cortex-M.
        let change = (a - 1.0).abs() + b.abs() + c.abs() + (d - 1.0).abs();
        let misalignment = (fraction(tx) + fraction(ty))
            + (fraction(x) + fraction(y) + fraction(width) + fraction(height));
        let texel = |pixel: i16, shift: f32| (f32::from(pixel) + shift) as usize;
        let origin = (texel(self.bounds.left, x - tx), texel(self.bounds.top, y - ty));
        (change + misalignment == 0.0).then_some(origin)
    }

    fn blit_origin_by_integers(&self) -> Option<(usize, usize)> {
        self.matrix.is_translation().then_some(())?;
        let [x, y, ..] = integer_rect(&self.texels)?;
        let texel =
            |pixel: i16, shift: i16| usize::try_from(i32::from(pixel) + i32::from(shift)).ok();
        let column = texel(self.bounds.left, x - integer(self.matrix.tx)?)?;
        Some((column, texel(self.bounds.top, y - integer(self.matrix.ty)?)?))
    }
}

#[inline(always)]
pub(super) fn is_unit(patch: &Patch<'_>) -> bool {
    is_one(patch.texel_size.width) && is_one(patch.texel_size.height) && !patch.rotated
}

/// The nearest pixel's edge, if that is within 8,192.
#[cfg_attr(target_abi = "eabihf", inline(always))]
pub(super) fn nearest(at: f32) -> Option<i16> {
    if SOFT_FLOAT {
        return integer(at).or_else(|| integer(nearest_whole(at)));
    }
    (at.abs() < 8191.0).then(|| nearest_whole(at) as i32 as i16)
}

#[inline(always)]
fn integer_rect(rect: &Rect) -> Option<[i16; 4]> {
    Some([integer(rect.x)?, integer(rect.y)?, integer(rect.width)?, integer(rect.height)?])
}

#[cfg(test)]
mod tests {
    use heapless::Vec;

    use super::*;
    use crate::art::{Art, Filter, Format, Library, Picture, Region, Texture};
    use crate::color::{Blend, Color};
    use crate::draw::{Clip, GlyphRun, Painter};
    use crate::store::List;

    type Parts = (Matrix, Rect, PixelRect, bool, [u8; 4]);

    fn parts(quad: &Quad<'_>) -> Parts {
        (quad.matrix, quad.texels, quad.bounds, quad.is_whole, quad.color)
    }

    struct Last(Option<Parts>);

    impl Painter for Last {
        fn quad(&mut self, quad: &Quad<'_>) {
            self.0 = Some(parts(quad));
        }
    }

    #[test]
    fn integers_give_the_quad_that_floats_do() {
        static TEXTURE: Texture = Texture::new(8, 8, Format::Gray8, &[0; 64]).snapped();
        static REGION: Region = Region::new(&TEXTURE, 1, 2, 5, 4).covering(1.0, 0.5, 5.0, 4.0);
        static PICTURE: Picture = Picture::with_pixels(7.0, 6.0, &REGION);
        let mut pools = (Vec::<_, 0>::new(), Vec::<_, 0>::new(), Vec::<_, 0>::new());
        let library =
            &Library::new(Art::NONE, List::fixed(&mut pools.0), List::fixed(&mut pools.1));
        let clips = List::fixed(&mut pools.2);
        let (image, clip) =
            (Image::new(&PICTURE), Clip::new(&clips, None, PixelRect::new(0, 0, 10, 10)));
        let (color, blend, filter) = (Color::WHITE, Blend::Normal, Filter::Linear);

        let places = [-9.0, -3.5, -0.0, 0.497, 0.499, 2.5, 3.25, 7.0, 12.0];
        let (mut shown, mut blocks) = (0, 0);
        for index in 0..2 * places.len().pow(3) {
            let [x, y, along] = [2, 18, 162].map(|every| places[index / every % places.len()]);
            let to_pixels = Matrix::translate(x, y);
            let brush = Brush { to_pixels, color, blend, filter, snap: false, clip, library };
            let (corner, snap) =
                (Point::new(along, 0.25), [Snap::Alone, Snap::WithOrigin][index % 2]);
            let by_floats = brush.image_quad(&image, corner, snap);
            let by_integers = brush.blit_quad(&image, corner, snap).expect("it is only translated");
            assert_eq!(
                by_integers.as_ref().map(parts),
                by_floats.as_ref().map(parts),
                "{x}, {y} and {along}"
            );
            if snap == Snap::WithOrigin {
                let (brush, mut painted) = (Brush { snap: true, ..brush }, Last(None));
                GlyphRun::new(&brush).unwrap().paint(&image, corner, &mut painted).unwrap();
                assert_eq!(painted.0, by_floats.as_ref().map(parts), "{x}, {y} and {along}");
            }
            let block = Rect::new(along, 1.0, 4.0, y.abs());
            if let Some(by_integers) = brush.block_quad(block) {
                assert_eq!(
                    by_integers.as_ref().map(parts),
                    brush.plain_quad(block).as_ref().map(parts),
                    "{block:?}"
                );
                blocks += 1;
            }
            if let Some(quad) = by_floats {
                assert_eq!(quad.blit_origin_by_integers().unwrap(), quad.blit_origin().unwrap());
                shown += 1;
            }
        }
        assert!(shown > 500 && blocks > 100);
    }
}
