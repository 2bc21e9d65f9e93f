//! The settings that give a new node a layer.

use super::{LayerStyle, MaskSource, Node, insert};
use crate::content::exports::Shape;
use crate::draw::{ColorMatrix, LAYERS, Shadow};
use crate::geometry::Angle;

/// Layers. Each of these gives the node a [layer](Self::layer). What it and its descendants draw
/// goes through its clip, colour effects, blur, mask, shadow and opacity, in that order.
impl Node {
    /// The largest blur radius, in a node's own units.
    pub const MAX_BLUR: f32 = LayerStyle::MAX_BLUR;

    /// How deep layers can be nested.
    pub const MAX_LAYER_DEPTH: usize = LayerStyle::MAX_DEPTH;

    /// Draws it and its descendants apart, and then composites them as one, by its
    /// [blend mode](Self::blend). It takes one of the [layers](crate::Pool::Layers) and one of the
    /// [clips](crate::Pool::Clips).
    ///
    /// ```
    /// # use stagelet::{Color, Node, Shadow, Shape, Stage, Tween, art::Art};
    /// let mut storage = <stagelet::storage![nodes: 8, layers: 2]>::new();
    /// let mut stage = Stage::with_storage(&mut storage, Art::NONE);
    ///
    /// let lifted = Shadow::new((0.0, 4.0), 12.0, Color::BLACK.with_alpha(96));
    /// let dialog = stage.add(stage.root(), Node::group().shadow(lifted).opacity(0.0))?;
    /// let photo = Node::rect((64.0, 64.0), Color::WHITE);
    /// stage.add(dialog, photo.mask(Shape::ellipse((64.0, 64.0))))?;
    /// stage.animate(dialog, Tween::opacity(1.0).millis(200))?;
    /// # Ok::<(), stagelet::Error>(())
    /// ```
    #[doc(alias = "isolation", alias = "saveLayer", alias = "filters")]
    pub fn layer(self) -> Self {
        self.styled(|_| {})
    }

    /// Fades it and its descendants as one, from 0 to 1. Unlike with [`alpha`](Self::alpha), they
    /// don't show through each other.
    #[doc(alias = "group opacity", alias = "AlphaFilter", alias = "opa_layered")]
    pub fn opacity(self, opacity: f32) -> Self {
        self.styled(|layer| layer.opacity = opacity)
    }

    /// Shows only what is under `shape`, in its own space, and takes touches only there. A shape
    /// with no fill or stroke counts as filled. Otherwise the opacity of those is what counts.
    ///
    /// For a mask that moves, or is a picture or a text, see
    /// [`Stage::set_mask_node`](crate::Stage::set_mask_node).
    #[doc(alias = "clipPath", alias = "clip_corner")]
    pub fn mask(self, shape: Shape) -> Self {
        self.styled(|layer| layer.mask = MaskSource::of_shape(Some(shape)))
    }

    /// With `true`, shows what its mask would hide, and hides the rest.
    pub fn mask_inverted(self, inverted: bool) -> Self {
        self.styled(|layer| layer.is_mask_inverted = inverted)
    }

    /// Blurs it. As for a shadow in CSS, `radius` is twice the Gaussian's standard deviation. It is in
    /// the node's own units, and under a stretch goes by the lesser scale.
    ///
    /// Adding the node fails with [`BlurTooLarge`](crate::Error::BlurTooLarge) if that is over
    /// [`MAX_BLUR`](Self::MAX_BLUR).
    #[doc(alias = "BlurFilter")]
    pub fn blur(self, radius: f32) -> Self {
        self.styled(|layer| layer.blur = radius)
    }

    /// Puts a drop shadow or a [glow](Shadow::glow) beneath it. For both, nest two layers.
    #[doc(alias = "glow")]
    pub fn shadow(self, shadow: Shadow) -> Self {
        self.styled(|layer| layer.shadow = shadow)
    }

    /// Rotates its [hues](ColorMatrix::hue).
    pub fn hue(self, angle: Angle) -> Self {
        self.styled(|layer| layer.colors.hue = angle)
    }

    /// Takes its colour out, from 0 to 1.
    #[doc(alias = "greyscale")]
    pub fn grayscale(self, amount: f32) -> Self {
        self.styled(|layer| layer.colors.grayscale = amount)
    }

    /// Multiplies its colours by `factor`, which may be over 1.
    pub fn brightness(self, factor: f32) -> Self {
        self.styled(|layer| layer.colors.brightness = factor)
    }

    /// Applies `matrix`, after its hue, greyscale and brightness.
    pub fn color_matrix(self, matrix: ColorMatrix) -> Self {
        self.styled(|layer| layer.colors.matrix = matrix)
    }

    /// Mixes in white, from 0 to 1, after its other colour effects.
    pub fn flash(self, amount: f32) -> Self {
        self.styled(|layer| layer.colors.flash = amount)
    }

    /// With `true`, has the renderer keep it as a picture until something in it changes. Moving and
    /// fading it change nothing, and for that it is drawn on whole pixels.
    #[doc(alias = "cacheAsBitmap", alias = "cacheAsTexture")]
    pub fn cached(self, cached: bool) -> Self {
        self.styled(|layer| layer.is_cached = cached)
    }

    fn styled(self, change: impl FnOnce(&mut LayerStyle)) -> Self {
        LAYERS.mark_used();
        let layer = Some(self.layer.unwrap_or(LayerStyle::PLAIN).changed(change));
        Self { layer, insert: insert::pooled, ..self }
    }
}
