//! XML as editors save it, with errors that give the line.

use roxmltree::{Document, Node, ParsingOptions};

use super::tag::{Start, Tag};
use crate::error::{Error, Result};

pub(crate) struct Xml<'a> {
    pub(crate) document: Document<'a>,
    /// The document's text, and any blank space before it.
    text: &'a str,
}

impl<'a> Xml<'a> {
    pub(crate) fn parse(text: &'a str) -> Result<Self> {
        // XML allows nothing before its declaration, but editors add blank lines there.
        let skipped = &text[..text.len() - text.trim_start().len()];
        let options = ParsingOptions { allow_dtd: true, ..ParsingOptions::default() };
        let document =
            Document::parse_with_options(text.trim_start(), options).map_err(|error| {
                let (message, position) = (error.to_string(), error.pos());
                let cause = message.trim_end_matches(&format!(" at {position}"));
                let line = position.row as usize + skipped.matches('\n').count();
                let place = format!("line {line}, column {}", position.col);
                Error::new(format!("broken XML: {cause}")).at(place)
            })?;
        Ok(Self { document, text })
    }

    /// The first element of this name.
    pub(crate) fn find(&self, name: &str) -> Option<Node<'_, 'a>> {
        self.document.descendants().find(|node| node.has_tag_name(name))
    }

    /// Every element, in order.
    pub(super) fn tags(&self) -> impl Iterator<Item = Tag<'_>> {
        self.document.descendants().filter(Node::is_element).map(|node| Tag {
            name: node.tag_name().name(),
            attributes: node.attributes().map(|pair| (pair.name(), pair.value().into())).collect(),
            start: self.start(node),
        })
    }

    pub(super) fn start(&self, node: Node<'_, '_>) -> Start<'a> {
        let skipped = self.text.len() - self.document.input_text().len();
        Start::After(&self.text[..skipped + node.range().start])
    }
}
