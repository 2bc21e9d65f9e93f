//! What a node itself shows, and the settings that only some kinds have.

use super::{Marks, Properties, Slot, TOP, Tree};
use crate::art::{Image, Library};
use crate::color::Color;
use crate::content::{Look, Rich, Stretched};
use crate::draw::ClipState;
use crate::error::Error;
use crate::geometry::{Point, Rect, Size};
use crate::store::{ByteStore, Link};

/// What a node itself shows, beneath its children.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Body {
    Group,
    Sprite(Image),
    Rect(Size, Color),
    Rich(Link),
}

/// A node's fields, wherever they are kept: in the tree's pools, or in a copy.
#[derive(Clone, Copy)]
pub(crate) struct Fields<'n> {
    pub(crate) properties: &'n Properties,
    pub(crate) rich: Option<&'n Rich>,
    pub(crate) clip: Option<&'n ClipState>,
}

/// The same, to change.
pub(crate) struct FieldsMut<'n> {
    pub(crate) properties: &'n mut Properties,
    pub(super) rich: Option<&'n mut Rich>,
    pub(super) clip: Option<&'n mut ClipState>,
    pub(super) bytes: &'n ByteStore<'n>,
    pub(super) library: &'n Library<'n>,
    /// Whether it must be drawn again.
    pub(super) changed: bool,
}

impl Fields<'_> {
    /// The box of what the node itself shows, in its own space.
    #[inline(always)]
    pub(crate) fn frame(self) -> Rect {
        match self.properties.body {
            Body::Sprite(ref image) => image.frame(),
            Body::Rect(size, _) => size.into(),
            Body::Group | Body::Rich(_) => self.rich.map_or(Rect::ZERO, |rich| rich.frame),
        }
    }

    #[inline(always)]
    pub(crate) fn is_group(self) -> bool {
        matches!(self.properties.body, Body::Group) && self.rich.is_none()
    }

    /// What it shows, if it is a sprite, with a size of its own or not.
    pub(crate) fn image(self) -> Option<Image> {
        match self.rich {
            Some(Rich { look: Look::Stretched(sprite), .. }) => Some(sprite.image),
            _ => self.properties.image(),
        }
    }

    pub(crate) fn color(self) -> Option<Color> {
        match self.properties.body {
            Body::Rect(_, color) => Some(color),
            _ => { self.rich?.look }.color_mut().copied(),
        }
    }

    pub(crate) fn settable_size(self) -> Option<Size> {
        match self.properties.body {
            Body::Rect(size, _) => Some(size),
            Body::Sprite(image) => Some(image.size()),
            _ => { self.rich?.look }.size_mut().copied(),
        }
    }

    #[inline(always)]
    pub(crate) fn scroll_rect(self) -> Option<Rect> {
        self.clip?.scroll
    }
}

impl FieldsMut<'_> {
    /// Changes properties that affect drawing.
    #[inline]
    pub(crate) fn change(&mut self, change: impl FnOnce(&mut Properties)) {
        let before = *self.properties;
        change(self.properties);
        self.compare_with(&before);
    }

    #[cfg_attr(for_crowds, inline)]
    #[cfg_attr(not(for_crowds), inline(never))]
    fn compare_with(&mut self, before: &Properties) {
        self.changed = self.changed || self.properties != before;
    }

    pub(crate) fn set_image(&mut self, image: Image) -> Result<(), Error> {
        if let Body::Sprite(_) = self.properties.body {
            return self.set_body(Body::Sprite(image));
        }
        self.set_look_field(Look::image_mut, image)
    }

    pub(crate) fn set_crop(&mut self, area: Rect) -> Result<(), Error> {
        let fields = Fields { properties: self.properties, rich: self.rich.as_deref(), clip: None };
        let whole = self.library.uncropped(&fields.image().ok_or(Error::WrongKind)?)?;
        if area.is_finite() { self.set_image(whole.crop(area)) } else { Ok(()) }
    }

    pub(crate) fn set_color(&mut self, color: Color) -> Result<(), Error> {
        match self.properties.body {
            Body::Rect(size, _) => self.set_body(Body::Rect(size, color)),
            _ => self.set_look_field(Look::color_mut, color),
        }
    }

    /// A sprite must have been [made resizable](Tree::make_resizable).
    pub(crate) fn set_size(&mut self, size: Size) -> Result<(), Error> {
        match self.properties.body {
            Body::Rect(_, color) => self.set_body(Body::Rect(size, color)),
            _ => self.set_look_field(Look::size_mut, size),
        }
    }

    /// Replaces the clip rectangle, if it has one.
    pub(crate) fn replace_clip(&mut self, rect: Rect) {
        if let Some(ClipState { clip: Some(clip), .. }) = &mut self.clip {
            self.changed |= core::mem::replace(clip, rect) != rect;
        }
    }

    /// Moves the corner of the scroll rectangle. One that is not finite is ignored.
    pub(crate) fn set_scroll(&mut self, corner: Point) -> Result<(), Error> {
        let Some(ClipState { scroll: Some(rect), .. }) = &mut self.clip else {
            return Err(Error::WrongKind);
        };
        if corner.is_finite() && corner != rect.origin() {
            (rect.x, rect.y, self.changed) = (corner.x, corner.y, true);
        }
        Ok(())
    }

    fn set_body(&mut self, body: Body) -> Result<(), Error> {
        self.changed |= core::mem::replace(&mut self.properties.body, body) != body;
        Ok(())
    }

    fn set_look_field<T: PartialEq>(
        &mut self,
        field: fn(&mut Look) -> Option<&mut T>,
        value: T,
    ) -> Result<(), Error> {
        let rich = self.rich.as_deref_mut().ok_or(Error::WrongKind)?;
        let field = field(&mut rich.look).ok_or(Error::WrongKind)?;
        if *field != value {
            *field = value;
            rich.measure(self.bytes);
            self.changed = true;
        }
        Ok(())
    }
}

impl Tree<'_> {
    #[inline(always)]
    pub(crate) fn fields<'t>(&'t self, slot: &'t Slot) -> Fields<'t> {
        let rich = slot.content().map(|content| &self.contents[content]);
        let clip = slot.own_clip().map(|clip| &self.clips[clip]);
        Fields { properties: &slot.properties, rich, clip }
    }

    /// Has `change` work on the node's fields, and marks the node if it must be drawn again.
    pub(crate) fn update<T>(&mut self, link: Link, change: &dyn Fn(&mut FieldsMut<'_>) -> T) -> T {
        let slot = &mut self.nodes[link];
        let mut fields = FieldsMut {
            rich: slot.content().map(|content| &mut self.contents[content]),
            clip: slot.own_clip().map(|clip| &mut self.clips[clip]),
            properties: &mut slot.properties,
            bytes: &self.bytes,
            library: &self.library,
            changed: false,
        };
        let result = change(&mut fields);
        if fields.changed {
            self.mark(link, Marks::CHANGED);
        }
        result
    }

    /// Gives a plain sprite a size of its own, which is its image's to begin with.
    pub(crate) fn make_resizable(&mut self, link: Link) -> Result<(), Error> {
        if let Body::Sprite(image) = self.properties(link).body {
            let content =
                self.contents.insert(Stretched { image, size: image.size() }.into_rich())?;
            self.set(link, |node| &mut node.body, Body::Rich(content));
        }
        Ok(())
    }

    /// Marks the sprites that show `image`'s texture, and all rich content, as changed.
    pub(crate) fn mark_users_of(&mut self, image: &Image) {
        let mut next = Some(TOP);
        while let Some(link) = next {
            match self.properties(link).body {
                Body::Sprite(shown) if shown.source != image.source => {}
                Body::Group | Body::Rect(..) => {}
                Body::Sprite(_) | Body::Rich(_) => self.mark(link, Marks::CHANGED),
            }
            next = self.next_within(link, TOP);
        }
    }
}
