//! What a control says.

use core::fmt::{self, Write};

use stagelet::{Color, Error, Image, Node, NodeId, NodeRef, Stage, Text, TextAlign};

use crate::element::read;

/// The words or the picture on a control: a `&str`, `format_args!`, a whole number, an [`Icon`] or,
/// with the feature `ui` of `stagelet-text`, a translated message.
pub trait Caption {
    /// An empty node that can show it.
    fn node(&self, style: &CaptionStyle) -> Node;

    /// Has such a node show it. If that changes the node, this gives the width that it has when it
    /// does not wrap.
    ///
    /// # Errors
    ///
    /// The stage has no room for it. It is [`Error::WrongKind`] for a node of another kind.
    fn show(
        &self,
        stage: &mut Stage<'_>,
        node: NodeId,
        style: &CaptionStyle,
    ) -> Result<Option<f32>, Error>;

    /// Writes it as plain text, for a screen reader or a test.
    ///
    /// # Errors
    ///
    /// Those of `out`.
    fn write(&self, language: &str, out: &mut fmt::Formatter<'_>) -> fmt::Result;
}

/// How a control wants its [`Caption`] shown.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct CaptionStyle {
    /// The theme's font.
    pub font: Text<'static>,
    /// The height of the em.
    pub size: f32,
    /// The colour of the letters.
    pub color: Color,
    /// The width to wrap at, if it needs more.
    pub wrap: Option<f32>,
    /// Where wrapped lines sit.
    pub align: TextAlign,
    /// The BCP 47 tag of the view's language, or nothing.
    pub language: &'static str,
}

impl CaptionStyle {
    fn unwrapped(&self) -> Text<'static> {
        self.font.size(self.size).color(self.color)
    }

    fn wrapped(&self) -> Text<'static> {
        self.wrap.map_or(self.unwrapped(), |width| self.unwrapped().wrap(width).align(self.align))
    }
}

impl Caption for fmt::Arguments<'_> {
    fn node(&self, style: &CaptionStyle) -> Node {
        Node::text(style.wrapped())
    }

    fn show(
        &self,
        stage: &mut Stage<'_>,
        node: NodeId,
        style: &CaptionStyle,
    ) -> Result<Option<f32>, Error> {
        let wanted = style.wrapped();
        let compare = |shown: &NodeRef<'_>| {
            let (mut rest, has_style) =
                (Prefix(shown.text()?), shown.text_style()?.saying("") == wanted.saying(""));
            Some((rest.write_fmt(*self).is_ok() && rest.0.is_empty(), has_style))
        };
        let (is_same, has_style) = read(stage, node, compare)?.ok_or(Error::WrongKind)?;
        if is_same && has_style {
            return Ok(None);
        }
        if !is_same {
            stage.edit(node)?.write_fmt(*self)?;
        }
        stage.edit(node)?.set_text_style(wanted)?;
        let shown = stage.node(node)?;
        let words = style.unwrapped().saying(shown.text().unwrap_or_default());
        Ok(Some(if style.wrap.is_some() { words.measure() } else { shown.size() }.width))
    }

    fn write(&self, _: &str, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_fmt(*self)
    }
}

/// Takes only what its text starts with, and keeps the rest.
struct Prefix<'a>(&'a str);

impl Write for Prefix<'_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.0 = self.0.strip_prefix(text).ok_or(fmt::Error)?;
        Ok(())
    }
}

/// Makes captions of types that are `Display`.
macro_rules! displayed {
    ($type:ty $(, $($generics:tt)*)?) => {
        impl$(<$($generics)*>)? $crate::Caption for $type {
            fn node(&self, style: &$crate::CaptionStyle) -> stagelet::Node {
                format_args!("").node(style)
            }

            fn show(
                &self,
                stage: &mut stagelet::Stage<'_>,
                node: stagelet::NodeId,
                style: &$crate::CaptionStyle,
            ) -> Result<Option<f32>, stagelet::Error> {
                format_args!("{self}").show(stage, node, style)
            }

            fn write(&self, _: &str, out: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                write!(out, "{self}")
            }
        }
    };
}
pub(crate) use displayed;

// Its `Display` would link the code that pads strings.
impl Caption for str {
    fn node(&self, style: &CaptionStyle) -> Node {
        format_args!("").node(style)
    }

    fn show(
        &self,
        stage: &mut Stage<'_>,
        node: NodeId,
        style: &CaptionStyle,
    ) -> Result<Option<f32>, Error> {
        format_args!("{}", PlainText(&self, "")).show(stage, node, style)
    }

    fn write(&self, _: &str, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(self)
    }
}

displayed!(i8);
displayed!(u8);
displayed!(i16);
displayed!(u16);
displayed!(i32);
displayed!(u32);
displayed!(i64);
displayed!(u64);
displayed!(isize);
displayed!(usize);
#[cfg(feature = "alloc")]
displayed!(alloc::string::String);

impl<T: Caption + ?Sized> Caption for &T {
    fn node(&self, style: &CaptionStyle) -> Node {
        (**self).node(style)
    }

    fn show(
        &self,
        stage: &mut Stage<'_>,
        node: NodeId,
        style: &CaptionStyle,
    ) -> Result<Option<f32>, Error> {
        (**self).show(stage, node, style)
    }

    fn write(&self, language: &str, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        (**self).write(language, out)
    }
}

/// A picture in the place of words, with the name that a screen reader gives it.
#[derive(Clone, Copy, Debug)]
pub struct Icon<C> {
    image: Image,
    name: C,
    is_tinted: bool,
}

impl<C: Caption> Icon<C> {
    /// One that keeps its own colours.
    pub fn new(image: impl Into<Image>, name: C) -> Self {
        Self { image: image.into(), name, is_tinted: false }
    }

    /// A white one that takes the colour that words would have.
    pub fn tinted(image: impl Into<Image>, name: C) -> Self {
        Self { is_tinted: true, ..Self::new(image, name) }
    }
}

impl<C: Caption> Caption for Icon<C> {
    fn node(&self, _: &CaptionStyle) -> Node {
        Node::sprite(Image::default())
    }

    fn show(
        &self,
        stage: &mut Stage<'_>,
        node: NodeId,
        style: &CaptionStyle,
    ) -> Result<Option<f32>, Error> {
        let tint = if self.is_tinted { style.color } else { Color::WHITE };
        let shown = stage.node(node)?;
        if (shown.image().ok_or(Error::WrongKind)?, shown.tint()) == (self.image, tint) {
            return Ok(None);
        }
        let pivot = self.image.pivot();
        stage.edit(node)?.set_image(self.image)?.set_tint(tint).set_anchor(-pivot.x, -pivot.y);
        Ok(Some(self.image.size().width))
    }

    fn write(&self, language: &str, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.name.write(language, out)
    }
}

/// A caption in one language.
pub(crate) struct PlainText<'a>(pub(crate) &'a dyn Caption, pub(crate) &'a str);

impl fmt::Display for PlainText<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.write(self.1, f)
    }
}
