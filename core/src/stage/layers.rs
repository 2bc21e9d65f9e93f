//! Reads and changes layers. [`Node`](crate::Node) says what each setting means.

use super::{Call, NodeMut, NodeRef, Stage};
use crate::art::Image;
use crate::content::exports::Shape;
use crate::draw::{Capabilities, ColorMatrix, LAYERS, Shadow};
use crate::error::Error;
use crate::geometry::{Angle, Size};
use crate::scene::{LayerStyle, MaskSource, NodeId};

/// Layers.
impl Stage<'_> {
    /// Masks `node` by the opacity of `mask` and its descendants, in place of any other mask.
    ///
    /// `mask` becomes a child of `node`, so it moves with it, and can be edited and animated as any
    /// node. It is no longer drawn or hit. If it is a [shape](crate::Node::shape), `node` takes touches
    /// only under it. It stops being the mask when it is given another parent.
    ///
    /// ```
    /// # use stagelet::{Color, Node, Shape, Stage, Tween, art::Art};
    /// # let mut storage = <stagelet::storage![nodes: 8, layers: 1]>::new();
    /// # let mut stage = Stage::with_storage(&mut storage, Art::NONE);
    /// let level = stage.add(stage.root(), Node::group())?;
    /// let iris = Node::shape(Shape::circle(500.0).fill(Color::WHITE)).at(400.0, 300.0);
    /// let iris = stage.add(level, iris)?;
    /// stage.set_mask_node(level, iris)?;
    /// stage.animate(iris, Tween::scale(0.0).millis(600))?;
    /// # Ok::<(), stagelet::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Those of [`reparent`](Self::reparent), and of [taking a layer](NodeMut::set_opacity).
    pub fn set_mask_node(&mut self, node: NodeId, mask: NodeId) -> Result<(), Error> {
        let (link, mask) =
            (self.find(Call::set_mask_node, node)?, self.find(Call::set_mask_node, mask)?);
        LAYERS.mark_used();
        let set = self.moving(mask, |graph| graph.set_mask_node(link, mask));
        self.check(Call::set_mask_node, node, set)
    }

    /// [Detaches](Self::detach) `node`, and has it drawn into an image of `size` instead, with
    /// `density` texels to a unit. Its position is measured from the image's top left corner.
    ///
    /// The image follows the subtree, and is drawn again only when that changes. It is freed when the
    /// node is destroyed or given a parent. Within the subtree, only rendered images that were made
    /// earlier show.
    ///
    /// ```
    /// # use stagelet::{Color, Node, Stage, art::Art};
    /// # let mut storage = <stagelet::storage![nodes: 16, layers: 1, images: 1]>::new();
    /// # let mut stage = Stage::with_storage(&mut storage, Art::NONE);
    /// let badge = stage.add(stage.root(), Node::rect((32.0, 32.0), Color::WHITE))?;
    /// let image = stage.render_to_image(badge, (32.0, 32.0), 2.0)?;
    /// for column in 0..8 {
    ///     stage.add(stage.root(), Node::sprite(image).at(column as f32 * 40.0, 0.0))?;
    /// }
    /// # Ok::<(), stagelet::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Error::BadImageSize`], [`Error::BadDensity`], [`Error::Root`], and [`Error::Full`] unless there
    /// is room for an image and a layer.
    #[doc(
        alias = "RenderTexture",
        alias = "generateTexture",
        alias = "drawToTexture",
        alias = "snapshot"
    )]
    pub fn render_to_image(
        &mut self,
        node: NodeId,
        size: impl Into<Size>,
        density: f32,
    ) -> Result<Image, Error> {
        let (link, size) = (self.find(Call::render_to_image, node)?, size.into());
        LAYERS.mark_used();
        let image = self.moving(link, |graph| graph.render_to_image(link, size, density));
        self.check(Call::render_to_image, node, image)
    }

    /// What the renderer that drew the last frame can do, or `None` before the first. It differs from
    /// one platform to the next, so use it to choose a look, and not a rule of the game.
    pub fn capabilities(&self) -> Option<Capabilities> {
        self.graph.capabilities
    }
}

/// Its layer. Each setter gives the node one, unless it changes nothing.
///
/// # Errors
///
/// [`Error::Full`] if there is no room for that, [`Error::LayersTooDeep`], and
/// [`Error::BlurTooLarge`].
impl NodeMut<'_, '_> {
    /// Fades it and its descendants as one.
    ///
    /// # Errors
    ///
    /// If the node has no layer yet: [`Error::Full`] if the [layers](crate::Pool::Layers) or the
    /// [clips](crate::Pool::Clips) have no room, or [`Error::LayersTooDeep`].
    pub fn set_opacity(&mut self, opacity: f32) -> Result<&mut Self, Error> {
        self.restyle(Call::set_opacity, &|layer| layer.opacity = opacity)
    }

    /// Sets or clears its [mask](crate::Node::mask). A node that was its mask is drawn again.
    ///
    /// # Errors
    ///
    /// As for [`set_opacity`](Self::set_opacity).
    pub fn set_mask(&mut self, shape: Option<Shape>) -> Result<&mut Self, Error> {
        self.restyle(Call::set_mask, &|layer| layer.mask = MaskSource::of_shape(shape))
    }

    /// Sets whether it shows what its mask would hide.
    ///
    /// # Errors
    ///
    /// As for [`set_opacity`](Self::set_opacity).
    pub fn set_mask_inverted(&mut self, inverted: bool) -> Result<&mut Self, Error> {
        self.restyle(Call::set_mask_inverted, &|layer| layer.is_mask_inverted = inverted)
    }

    /// Sets its [blur](crate::Node::blur) radius.
    ///
    /// # Errors
    ///
    /// As for [`set_opacity`](Self::set_opacity), or [`Error::BlurTooLarge`].
    pub fn set_blur(&mut self, radius: f32) -> Result<&mut Self, Error> {
        self.restyle(Call::set_blur, &|layer| layer.blur = radius)
    }

    /// Sets or clears its drop shadow or glow.
    ///
    /// # Errors
    ///
    /// As for [`set_opacity`](Self::set_opacity), or [`Error::BlurTooLarge`].
    pub fn set_shadow(&mut self, shadow: Option<Shadow>) -> Result<&mut Self, Error> {
        self.restyle(Call::set_shadow, &|layer| layer.shadow = shadow.unwrap_or(Shadow::NONE))
    }

    /// Sets how far its hues are rotated.
    ///
    /// # Errors
    ///
    /// As for [`set_opacity`](Self::set_opacity).
    pub fn set_hue(&mut self, angle: Angle) -> Result<&mut Self, Error> {
        self.restyle(Call::set_hue, &|layer| layer.colors.hue = angle)
    }

    /// Sets how much of its colour is taken out.
    ///
    /// # Errors
    ///
    /// As for [`set_opacity`](Self::set_opacity).
    pub fn set_grayscale(&mut self, amount: f32) -> Result<&mut Self, Error> {
        self.restyle(Call::set_grayscale, &|layer| layer.colors.grayscale = amount)
    }

    /// Sets what its colours are multiplied by.
    ///
    /// # Errors
    ///
    /// As for [`set_opacity`](Self::set_opacity).
    pub fn set_brightness(&mut self, factor: f32) -> Result<&mut Self, Error> {
        self.restyle(Call::set_brightness, &|layer| layer.colors.brightness = factor)
    }

    /// Sets its colour matrix.
    ///
    /// # Errors
    ///
    /// As for [`set_opacity`](Self::set_opacity).
    pub fn set_color_matrix(&mut self, matrix: ColorMatrix) -> Result<&mut Self, Error> {
        self.restyle(Call::set_color_matrix, &|layer| layer.colors.matrix = matrix)
    }

    /// Sets how much white is mixed in.
    ///
    /// # Errors
    ///
    /// As for [`set_opacity`](Self::set_opacity).
    pub fn set_flash(&mut self, amount: f32) -> Result<&mut Self, Error> {
        self.restyle(Call::set_flash, &|layer| layer.colors.flash = amount)
    }

    /// Sets whether it is [kept as a picture](crate::Node::cached).
    ///
    /// # Errors
    ///
    /// As for [`set_opacity`](Self::set_opacity).
    pub fn set_cached(&mut self, cached: bool) -> Result<&mut Self, Error> {
        self.restyle(Call::set_cached, &|layer| layer.is_cached = cached)
    }

    /// Gives its layer back to the pool, with its opacity, mask and effects. Their tweens go on, and
    /// change nothing.
    pub fn remove_layer(&mut self) -> &mut Self {
        self.graph.remove_layer(self.link);
        self
    }

    fn restyle(
        &mut self,
        call: Call,
        change: &dyn Fn(&mut LayerStyle),
    ) -> Result<&mut Self, Error> {
        LAYERS.mark_used();
        let changed = self.graph.restyle(self.link, change);
        self.check(call, changed)
    }
}

/// Its layer. A node that has none gives what would change nothing.
impl NodeRef<'_> {
    /// Whether it takes one of the [layers](crate::Pool::Layers).
    pub fn has_layer(&self) -> bool {
        self.graph.layer_of(self.link).is_some()
    }

    /// Its opacity as a layer.
    pub fn opacity(&self) -> f32 {
        self.layer_style().opacity
    }

    /// Its mask, if that is a shape.
    pub fn mask(&self) -> Option<Shape> {
        self.layer_style().mask.shape().copied()
    }

    /// Its mask, if that is a node.
    pub fn mask_node(&self) -> Option<NodeId> {
        if let MaskSource::Node(mask) = self.layer_style().mask {
            Some(self.graph.id(mask))
        } else {
            None
        }
    }

    /// Whether it shows what its mask would hide.
    pub fn is_mask_inverted(&self) -> bool {
        self.layer_style().is_mask_inverted
    }

    /// Its blur radius.
    pub fn blur(&self) -> f32 {
        self.layer_style().blur
    }

    /// Its drop shadow or glow.
    pub fn shadow(&self) -> Option<Shadow> {
        Some(self.layer_style().shadow).filter(|&shadow| shadow != Shadow::NONE)
    }

    /// How far its hues are rotated.
    pub fn hue(&self) -> Angle {
        self.layer_style().colors.hue
    }

    /// How much of its colour is taken out.
    pub fn grayscale(&self) -> f32 {
        self.layer_style().colors.grayscale
    }

    /// What its colours are multiplied by.
    pub fn brightness(&self) -> f32 {
        self.layer_style().colors.brightness
    }

    /// Its colour matrix, without its other colour effects.
    pub fn color_matrix(&self) -> ColorMatrix {
        self.layer_style().colors.matrix
    }

    /// How much white is mixed in.
    pub fn flash(&self) -> f32 {
        self.layer_style().colors.flash
    }

    /// Whether it is kept as a picture.
    pub fn is_cached(&self) -> bool {
        self.layer_style().is_cached
    }

    fn layer_style(&self) -> LayerStyle {
        self.reader().layer_style(self.link).unwrap_or(LayerStyle::PLAIN)
    }
}
