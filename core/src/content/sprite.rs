use super::{Canvas, Content, Fields};
use crate::art::Image;
use crate::feature::Feature;
use crate::geometry::{Matrix, Rect, Size};

/// What a [sprite](crate::Node::sprite) shows.
impl Content for Image {
    fn fields(&mut self, fields: &mut Fields<'_>) {
        fields.image(self);
    }

    #[inline]
    fn bounds(&self) -> Rect {
        self.frame()
    }

    #[inline]
    fn overflow(&self) -> f32 {
        texel_overflow(self.size())
    }

    #[inline]
    fn paint(&self, canvas: &mut Canvas<'_>) {
        canvas.image(self);
    }
}

/// The bounds of a kind that has a size. One that makes no sense shows nothing.
pub(super) fn bounds_of(size: Size) -> Rect {
    if size.is_finite() && !size.is_empty() { size.into() } else { Rect::ZERO }
}

/// A picture's texels may overhang it by part of one, which is at most as large as the picture.
pub(super) fn texel_overflow(size: Size) -> f32 {
    if size.width > size.height { size.width } else { size.height }
}

/// A sprite that has a size of its own, whatever image it comes to show.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct SizedSprite {
    pub(crate) image: Image,
    pub(crate) size: Size,
}

/// Marked by the first sprite, so that an interface of shapes and outlines links no code for images.
pub(crate) static SPRITES: Feature = Feature::new();

impl SizedSprite {
    fn stretch(&self) -> Matrix {
        let natural = self.image.size();
        Matrix::scale(self.size.width / natural.width, self.size.height / natural.height)
    }
}

impl Content for SizedSprite {
    fn fields(&mut self, fields: &mut Fields<'_>) {
        fields.image(&mut self.image).size(&mut self.size);
    }

    /// The pivot stretches with the image. An empty image, such as a blank frame, has none.
    fn bounds(&self) -> Rect {
        let corner = Some(self.stretch().map_point(self.image.frame().origin()));
        let bounds =
            Rect::from(self.size).translate(corner.filter(|it| it.is_finite()).unwrap_or_default());
        if bounds.is_empty() { Rect::ZERO } else { bounds }
    }

    fn overflow(&self) -> f32 {
        texel_overflow(self.size)
    }

    fn paint(&self, canvas: &mut Canvas<'_>) {
        if !self.size.is_empty() && !self.image.size().is_empty() {
            canvas.transformed(self.stretch()).image(&self.image);
        }
    }
}
