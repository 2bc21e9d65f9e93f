//! Reads a Tiled file's text, as XML or as JSON.

use super::element::Element;
use super::json;
use crate::error::{Error, Result};
use crate::formats::Xml;
use crate::limits;

impl Element {
    pub(super) fn parse(text: &str) -> Result<Self> {
        match text.trim_start().chars().next() {
            None => Err(Error::new("the file is empty")),
            Some('{') => json::read(text),
            // They let a small file stand for a huge one.
            Some('<') if text.contains("<!ENTITY") => {
                Err(Error::new("XML entities are not read: write their values in their places"))
            }
            Some('<') => Self::from_xml(Xml::parse(text)?.document.root_element(), 0),
            Some(_) => Err(Error::new("this is neither XML nor JSON")),
        }
    }

    fn from_xml(node: roxmltree::Node<'_, '_>, depth: usize) -> Result<Self> {
        limits::DEPTH.check(depth)?;
        let attributes = node.attributes().map(|it| (it.name().to_owned(), it.value().to_owned()));
        let children = node.children().filter(roxmltree::Node::is_element);
        Ok(Self {
            name: node.tag_name().name().to_owned(),
            attributes: attributes.collect(),
            children: children.map(|it| Self::from_xml(it, depth + 1)).collect::<Result<_>>()?,
            text: node.children().filter(|it| it.is_text()).filter_map(|it| it.text()).collect(),
        })
    }
}

/// The name that the root of a file has, or would have in XML.
pub(super) fn root_name(text: &str) -> Option<String> {
    if text.trim_start().starts_with('{') {
        return json::root_name(&serde_json::from_str(text).ok()?).map(str::to_owned);
    }
    Element::parse(text).ok().map(|root| root.name)
}
