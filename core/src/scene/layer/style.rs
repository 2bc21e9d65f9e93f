use crate::color::Color;
use crate::content::exports::Shape;
use crate::draw::{ColorMatrix, Shadow};
use crate::error::Error;
use crate::feature::Feature;
use crate::fnv::Fnv;
use crate::geometry::Angle;
use crate::store::Link;

/// Marked by the first mask that is a shape, so that other layers link no rasteriser.
static SHAPE_MASKS: Feature = Feature::new();

/// What a game has set on a layer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct LayerStyle {
    pub(crate) opacity: f32,
    pub(crate) colors: ColorEffects,
    pub(crate) blur: f32,
    pub(crate) mask: MaskSource,
    pub(crate) is_mask_inverted: bool,
    pub(crate) shadow: Shadow,
    pub(crate) is_cached: bool,
}

/// They are kept apart so that each can be tweened, and apply in this order.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct ColorEffects {
    pub(crate) hue: Angle,
    pub(crate) grayscale: f32,
    pub(crate) brightness: f32,
    pub(crate) matrix: ColorMatrix,
    pub(crate) flash: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum MaskSource {
    None,
    Shape(Shape),
    /// A child, which is marked as the mask.
    Node(Link),
}

impl LayerStyle {
    pub(in crate::scene) const MAX_BLUR: f32 = 128.0;
    pub(in crate::scene) const MAX_DEPTH: usize = 8;

    pub(crate) const PLAIN: Self = Self {
        opacity: 1.0,
        colors: ColorEffects::NONE,
        blur: 0.0,
        mask: MaskSource::None,
        is_mask_inverted: false,
        shadow: Shadow::NONE,
        is_cached: false,
    };

    /// The same with what `change` does, unless that leaves a number that is not finite.
    pub(crate) fn changed(mut self, change: impl FnOnce(&mut Self)) -> Self {
        let before = self;
        change(&mut self);
        let ColorEffects { hue, grayscale, brightness, matrix, flash } = self.colors;
        let numbers = [self.opacity, self.blur, hue.to_degrees(), grayscale, brightness, flash];
        if !(numbers.iter().all(|it| it.is_finite())
            && matrix.is_finite()
            && self.shadow.is_finite())
        {
            return before;
        }
        for fraction in [&mut self.opacity, &mut self.colors.grayscale, &mut self.colors.flash] {
            *fraction = fraction.clamp(0.0, 1.0);
        }
        for size in [&mut self.blur, &mut self.shadow.blur, &mut self.colors.brightness] {
            *size = size.max(0.0);
        }
        self.shadow.strength = self.shadow.strength.clamp(0.0, 16.0);
        self
    }

    pub(crate) fn check(&self) -> Result<(), Error> {
        if self.blur.max(self.shadow.blur) > Self::MAX_BLUR {
            Err(Error::BlurTooLarge)
        } else {
            Ok(())
        }
    }

    pub(crate) fn opacity_byte(&self) -> u8 {
        (self.opacity * 255.0 + 0.5) as u8
    }

    pub(crate) fn visible_shadow(&self) -> Option<Shadow> {
        Some(self.shadow).filter(|shadow| shadow.color.a > 0 && shadow.strength > 0.0)
    }

    /// How far its effects show beyond its content, in the node's units: three standard deviations.
    pub(crate) fn reach(&self) -> f32 {
        let cast = |it: Shadow| it.blur * 1.5 + it.offset.x.abs().max(it.offset.y.abs());
        self.blur * 1.5 + self.visible_shadow().map_or(0.0, cast)
    }

    /// All but the opacity, which applies only as the layer is composited.
    pub(crate) fn hash_effects(&self, hash: &mut Fnv) {
        let Self { opacity: _, colors, blur, mask, is_mask_inverted, shadow, is_cached } = self;
        let ColorEffects { hue, grayscale, brightness, matrix, flash } = *colors;
        hash.numbers(&[hue.to_degrees(), grayscale, brightness, flash, *blur]);
        hash.numbers(matrix.rows().as_flattened());
        hash.numbers(&[shadow.offset.x, shadow.offset.y, shadow.blur, shadow.strength]);
        hash.color(shadow.color);
        hash.bytes(&[(*is_mask_inverted).into(), (*is_cached).into()]);
        match mask {
            MaskSource::None => {}
            MaskSource::Shape(shape) => shape.hash(hash),
            MaskSource::Node(link) => hash.word(link.index() as u32),
        }
    }
}

impl ColorEffects {
    const NONE: Self = Self {
        hue: Angle::degrees(0.0),
        grayscale: 0.0,
        brightness: 1.0,
        matrix: ColorMatrix::IDENTITY,
        flash: 0.0,
    };

    /// All in one, unless they change nothing.
    pub(crate) fn to_matrix(self) -> Option<ColorMatrix> {
        (self != Self::NONE).then(|| {
            ColorMatrix::hue(self.hue)
                .then(ColorMatrix::grayscale(self.grayscale))
                .then(ColorMatrix::brightness(self.brightness))
                .then(self.matrix)
                .then(ColorMatrix::flash(Color::WHITE, self.flash))
        })
    }
}

impl MaskSource {
    pub(crate) fn of_shape(shape: Option<Shape>) -> Self {
        SHAPE_MASKS.mark_used();
        shape.map_or(Self::None, |shape| Self::Shape(shape.as_mask()))
    }

    #[inline(always)]
    pub(crate) fn shape(&self) -> Option<&Shape> {
        match self {
            Self::Shape(shape) if SHAPE_MASKS.is_used() => Some(shape),
            _ => None,
        }
    }
}
