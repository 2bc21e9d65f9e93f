use super::{Look, Methods, Rich};
use crate::art::Image;
use crate::draw::Snap;
use crate::geometry::{Matrix, Rect, Size};

static METHODS: Methods = Methods {
    frame: |look, _| match look {
        Look::Stretched(sprite) => sprite.frame(),
        _ => Rect::ZERO,
    },
    contains: |_, _, _| true,
    paint: |rich, _, brush, painter| {
        if let Look::Stretched(sprite) = &rich.look
            && !rich.frame.is_empty()
            && !sprite.image.size().is_empty()
        {
            let corner = sprite.image.frame().origin();
            brush.transformed(sprite.stretch()).image(&sprite.image, corner, Snap::Alone, painter);
        }
    },
};

/// A sprite that has a size of its own, whatever image it comes to show.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Stretched {
    pub(crate) image: Image,
    pub(crate) size: Size,
}

impl Stretched {
    pub(crate) fn into_rich(self) -> Rich {
        Rich::new(Look::Stretched(self), &METHODS)
    }

    fn stretch(&self) -> Matrix {
        let natural = self.image.size();
        Matrix::scale(self.size.width / natural.width, self.size.height / natural.height)
    }

    /// The pivot stretches with the image. An empty image, such as a blank frame, has none.
    fn frame(&self) -> Rect {
        let corner = Some(self.stretch().map_point(self.image.frame().origin()));
        let frame =
            Rect::from(self.size).translate(corner.filter(|it| it.is_finite()).unwrap_or_default());
        if frame.is_empty() { Rect::ZERO } else { frame }
    }
}
