//! A node with its content and its clip, wherever they are kept: in the pools, or in a copy.

use core::any::TypeId;

use super::{LayerStyle, NodeKind, Properties, SceneGraph};
use crate::art::{Image, Library};
use crate::color::Color;
use crate::content::exports::Shape;
use crate::content::{Content, ContentData, Field, Progress, StoredContent};
use crate::draw::ClipRects;
use crate::error::Error;
use crate::geometry::{Point, Rect, Size};
use crate::store::{ByteStore, Link};

#[derive(Clone, Copy)]
pub(crate) struct NodeView<'n> {
    pub(crate) properties: &'n Properties,
    pub(crate) content: Option<&'n StoredContent>,
    pub(crate) clip: Option<&'n ClipRects>,
}

/// The same, to change.
pub(crate) struct NodeViewMut<'n> {
    pub(crate) properties: &'n mut Properties,
    content: Option<&'n mut StoredContent>,
    clip: Option<&'n mut ClipRects>,
    layer: Option<&'n mut LayerStyle>,
    bytes: &'n ByteStore<'n>,
    library: &'n Library<'n>,
    changed: bool,
    progress_before: Option<Progress>,
}

impl SceneGraph<'_> {
    #[inline(always)]
    pub(crate) fn node(&self, link: Link) -> NodeView<'_> {
        self.resources.view(&self.hierarchy[link])
    }
}

impl NodeView<'_> {
    /// The box of what the node itself shows, in its own space.
    #[inline(always)]
    pub(crate) fn bounds(self) -> Rect {
        match self.properties.kind {
            NodeKind::Sprite(ref image) => image.bounds(),
            NodeKind::Rect(rect) => rect.bounds(),
            _ => self.content.map_or(Rect::ZERO, StoredContent::bounds),
        }
    }

    /// How far beyond that it may paint.
    pub(super) fn overflow(self) -> f32 {
        let mut overflow = self.properties.image().map_or(0.0, |image| image.overflow());
        if let Some(content) = self.content {
            content.read(&[], &mut |content| overflow = content.overflow());
        }
        overflow
    }

    #[inline(always)]
    pub(crate) fn is_group(self) -> bool {
        matches!(self.properties.kind, NodeKind::Group(_)) && self.content.is_none()
    }

    pub(super) fn is_shape(self) -> bool {
        self.shape().is_some()
    }

    pub(crate) fn shape(self) -> Option<Shape> {
        if let ContentData::Shape(shape) = self.content?.data { Some(shape) } else { None }
    }

    /// Its kind, as messages name it.
    pub(crate) fn kind_name(self) -> &'static str {
        match self.properties.kind {
            NodeKind::Sprite(_) => "sprite",
            NodeKind::Rect(_) => "rectangle",
            _ => self.content.map_or("group", StoredContent::name),
        }
    }

    /// What it shows, if it is a sprite, with a size of its own or not.
    pub(crate) fn image(self) -> Option<Image> {
        match self.content {
            Some(StoredContent { data: ContentData::SizedSprite(sprite), .. }) => {
                Some(sprite.image)
            }
            _ => self.properties.image(),
        }
    }

    pub(crate) fn color(self) -> Option<Color> {
        match self.properties.kind {
            NodeKind::Rect(rect) => Some(rect.color),
            _ => self.content?.field(Field::color),
        }
    }

    pub(crate) fn settable_size(self) -> Option<Size> {
        match self.properties.kind {
            NodeKind::Rect(rect) => Some(rect.size),
            NodeKind::Sprite(image) => Some(image.size()),
            _ => self.content?.field(Field::size),
        }
    }

    #[inline(always)]
    pub(crate) fn scroll_rect(self) -> Option<Rect> {
        self.clip?.scroll
    }
}

impl<'n> NodeViewMut<'n> {
    #[inline(always)]
    pub(super) fn new(
        properties: &'n mut Properties,
        content: Option<&'n mut StoredContent>,
        clip: Option<&'n mut ClipRects>,
        layer: Option<&'n mut LayerStyle>,
        bytes: &'n ByteStore<'n>,
        library: &'n Library<'n>,
    ) -> Self {
        Self {
            properties,
            content,
            clip,
            layer,
            bytes,
            library,
            changed: false,
            progress_before: None,
        }
    }

    /// Whether it must be drawn again.
    pub(super) fn has_changed(&self) -> bool {
        self.changed
    }

    /// What its shape's progress was, if that has changed.
    pub(super) fn progress_before(&self) -> Option<Progress> {
        self.progress_before
    }

    /// Changes properties that affect drawing.
    #[inline]
    pub(crate) fn change(&mut self, change: impl FnOnce(&mut Properties)) {
        let before = *self.properties;
        change(self.properties);
        self.compare_with(&before);
    }

    /// The same for a change to one `part`, which is less to compare.
    #[inline(always)]
    pub(crate) fn change_part<T: PartialEq>(
        &mut self,
        part: impl Fn(&Properties) -> T,
        change: impl FnOnce(&mut Properties),
    ) {
        let before = part(self.properties);
        change(self.properties);
        self.changed |= part(self.properties) != before;
    }

    #[cfg_attr(not(small_code), inline)]
    #[cfg_attr(small_code, inline(never))]
    fn compare_with(&mut self, before: &Properties) {
        self.changed = self.changed || self.properties != before;
    }

    pub(crate) fn set_image(&mut self, image: Image) -> Result<(), Error> {
        match &mut self.properties.kind {
            NodeKind::Sprite(old) => self.changed |= core::mem::replace(old, image) != image,
            _ => self.set_field(Field::image, image)?,
        }
        Ok(())
    }

    pub(crate) fn set_crop(&mut self, area: Rect) -> Result<(), Error> {
        let content = self.content.as_deref();
        let image = NodeView { properties: self.properties, content, clip: None }.image();
        let whole = self.library.uncropped(&image.ok_or(Error::WrongKind)?)?;
        if area.is_finite() { self.set_image(whole.crop(area)) } else { Ok(()) }
    }

    pub(crate) fn set_color(&mut self, color: Color) -> Result<(), Error> {
        match &mut self.properties.kind {
            NodeKind::Rect(rect) => {
                self.changed |= core::mem::replace(&mut rect.color, color) != color
            }
            _ => self.set_field(Field::color, color)?,
        }
        Ok(())
    }

    /// A sprite must have been [made resizable](SceneGraph::make_resizable).
    pub(crate) fn set_size(&mut self, size: Size) -> Result<(), Error> {
        match &mut self.properties.kind {
            NodeKind::Rect(rect) => {
                self.changed |= core::mem::replace(&mut rect.size, size) != size
            }
            _ => self.set_field(Field::size, size)?,
        }
        Ok(())
    }

    /// Sets a [word](crate::content::word_of) of a game's own kind of content, if it is of that type.
    pub(crate) fn set_word(&mut self, type_id: TypeId, word: usize, value: f32) {
        let content = self.content.as_deref_mut();
        let old = content.and_then(|content| content.replace_word(type_id, word, Some(value)));
        if old.is_some_and(|old| old != value) {
            self.content_has_changed();
        }
    }

    /// Changes how much of a shape is drawn, or where its dashes fall: its bounds must stay.
    pub(crate) fn redraw_shape(
        &mut self,
        change: &dyn Fn(Shape) -> Option<Shape>,
    ) -> Result<(), Error> {
        let Some(StoredContent { data: ContentData::Shape(shape), .. }) = &mut self.content else {
            return Err(Error::WrongKind);
        };
        let old = core::mem::replace(shape, change(*shape).ok_or(Error::WrongKind)?);
        if old.progress() != shape.progress() {
            self.progress_before.get_or_insert(old.progress());
        }
        self.changed |= old.dash_phase() != shape.dash_phase();
        Ok(())
    }

    /// Replaces the clip rectangle, if it has one.
    pub(crate) fn replace_clip(&mut self, rect: Rect) {
        if let Some(ClipRects { clip: Some(clip), .. }) = &mut self.clip {
            self.changed |= core::mem::replace(clip, rect) != rect;
        }
    }

    /// Changes its layer, if it has one. A blur that an easing takes past the limit stops there.
    pub(crate) fn restyle(&mut self, change: impl FnOnce(&mut LayerStyle)) {
        if let Some(layer) = &mut self.layer {
            let mut style = layer.changed(change);
            style.blur = style.blur.min(LayerStyle::MAX_BLUR);
            style.shadow.blur = style.shadow.blur.min(LayerStyle::MAX_BLUR);
            self.changed |= core::mem::replace(*layer, style) != style;
        }
    }

    /// Moves the corner of the scroll rectangle. One that is not finite is ignored.
    pub(crate) fn set_scroll(&mut self, corner: Point) -> Result<(), Error> {
        let Some(ClipRects { scroll: Some(rect), .. }) = &mut self.clip else {
            return Err(Error::WrongKind);
        };
        if corner.is_finite() && corner != rect.origin() {
            (rect.x, rect.y, self.changed) = (corner.x, corner.y, true);
        }
        Ok(())
    }

    fn set_field<T: Copy + PartialEq>(
        &mut self,
        pick: fn(Field<'_>) -> Option<&mut T>,
        value: T,
    ) -> Result<(), Error> {
        let old = self.content.as_deref_mut().and_then(|it| it.replace_field(pick, Some(value)));
        if old.ok_or(Error::WrongKind)? != value {
            self.content_has_changed();
        }
        Ok(())
    }

    fn content_has_changed(&mut self) {
        if let Some(content) = &mut self.content {
            content.measure(content.bytes_in(self.bytes));
        }
        self.changed = true;
    }
}
