use core::any::Any;
use core::fmt;
use core::panic::RefUnwindSafe;
use core::slice;

use crate::art::Image;
use crate::color::Color;
use crate::geometry::{Angle, Point, Size};

/// Takes the list of a [`Content`](super::Content)'s fields. Through that one list the stage
/// stores, restores, tweens and [fingerprints](crate::Stage::fingerprint) them.
///
/// There is room for twelve words. A point, a size or a constant takes two, an image five, and the
/// others one. There can be one image or one constant. More belongs in the node's [data](crate::NodeMut::set_data).
pub struct Fields<'v> {
    /// What the next fields are to hold. Loading is by far the commonest use.
    pub(super) loaded: slice::Iter<'v, u32>,
    /// Where fields are stored, and how many words there have been, which may be more than fit.
    pub(super) stored: Option<(&'v mut [u32], usize)>,
    /// Hears of each field that is neither loaded nor stored as words.
    pub(super) visit: &'v mut dyn FnMut(Field<'_>),
}

pub(crate) enum Field<'f> {
    Number(&'f mut f32),
    Integer(&'f mut u32),
    Flag(&'f mut bool),
    Color(&'f mut Color),
    Size(&'f mut Size),
    Image(&'f mut Image),
    Constant(&'f mut Option<Constant>),
    Images(&'f mut &'static [Image]),
}

/// Two are equal if they are the same static. Its bounds are those that a stage has always met.
#[derive(Clone, Copy)]
pub(crate) struct Constant(&'static (dyn Any + Sync + RefUnwindSafe));

impl fmt::Debug for Constant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Constant")
    }
}

impl PartialEq for Constant {
    fn eq(&self, other: &Self) -> bool {
        core::ptr::addr_eq(self.0, other.0)
    }
}

impl Fields<'_> {
    /// A number, which [`Tween::field`](crate::Tween::field) can drive.
    #[inline(always)]
    pub fn number(&mut self, number: &mut f32) -> &mut Self {
        match self.loaded.next() {
            Some(&word) => *number = f32::from_bits(word),
            None => self.store_or_visit(number.to_bits(), Field::Number(number)),
        }
        self
    }

    /// An angle. [`Tween::field`](crate::Tween::field) drives only numbers, so keep one that is to be
    /// tweened as its degrees.
    pub fn angle(&mut self, angle: &mut Angle) -> &mut Self {
        let mut degrees = angle.to_degrees();
        self.number(&mut degrees);
        *angle = Angle::degrees(degrees);
        self
    }

    /// A count, an index or a set of bits.
    pub fn integer(&mut self, integer: &mut u32) -> &mut Self {
        match self.loaded.next() {
            Some(&word) => *integer = word,
            None => self.store_or_visit(*integer, Field::Integer(integer)),
        }
        self
    }

    /// A switch.
    pub fn flag(&mut self, flag: &mut bool) -> &mut Self {
        match self.loaded.next() {
            Some(&word) => *flag = word != 0,
            None => self.store_or_visit((*flag).into(), Field::Flag(flag)),
        }
        self
    }

    /// A point, as two numbers.
    pub fn point(&mut self, point: &mut Point) -> &mut Self {
        self.number(&mut point.x).number(&mut point.y)
    }

    /// A colour. The first is the one that [`set_color`](crate::NodeMut::set_color) and
    /// [`Tween::color`](crate::Tween::color) change.
    #[inline(always)]
    pub fn color(&mut self, color: &mut Color) -> &mut Self {
        match self.loaded.next() {
            Some(&word) => *color = Color::from_word(word),
            None => self.store_or_visit(color.word(), Field::Color(color)),
        }
        self
    }

    /// A size. The first is the one that [`set_size`](crate::NodeMut::set_size) and
    /// [`Tween::size`](crate::Tween::size) change.
    pub fn size(&mut self, size: &mut Size) -> &mut Self {
        if self.loaded.len() == 0 && self.stored.is_none() {
            return self.visit(Field::Size(size));
        }
        self.number(&mut size.width).number(&mut size.height)
    }

    /// The image that [`set_image`](crate::NodeMut::set_image) changes.
    pub fn image(&mut self, image: &mut Image) -> &mut Self {
        self.visit(Field::Image(image))
    }

    /// Images in flash, such as the frames of a sprite batch. They count as a constant.
    pub fn images(&mut self, images: &mut &'static [Image]) -> &mut Self {
        self.visit(Field::Images(images))
    }

    /// Something in flash that it paints from, such as a level. A fingerprint
    /// leaves it out, since its address differs from one platform to the next.
    #[doc(alias = "static", alias = "reference")]
    pub fn constant<T: Any + Sync + RefUnwindSafe>(
        &mut self,
        constant: &mut Option<&'static T>,
    ) -> &mut Self {
        let mut any = constant.map(|it| Constant(it));
        self.visit(Field::Constant(&mut any));
        *constant = any.and_then(|Constant(any)| (any as &dyn Any).downcast_ref());
        self
    }

    #[inline]
    fn visit(&mut self, field: Field<'_>) -> &mut Self {
        (self.visit)(field);
        self
    }

    #[inline(never)]
    fn store_or_visit(&mut self, word: u32, field: Field<'_>) {
        let Some((words, count)) = &mut self.stored else { return (self.visit)(field) };
        words.get_mut(*count).into_iter().for_each(|place| *place = word);
        *count = count.saturating_add(1);
    }
}

impl fmt::Debug for Fields<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Fields").finish_non_exhaustive()
    }
}

/// These pick out one kind.
impl Field<'_> {
    pub(crate) fn color(field: Field<'_>) -> Option<&mut Color> {
        if let Field::Color(color) = field { Some(color) } else { None }
    }

    pub(crate) fn size(field: Field<'_>) -> Option<&mut Size> {
        if let Field::Size(size) = field { Some(size) } else { None }
    }

    pub(crate) fn image(field: Field<'_>) -> Option<&mut Image> {
        if let Field::Image(image) = field { Some(image) } else { None }
    }
}
