//! An XML property list, as the JSON that it is equal to.

use roxmltree::Node;

use super::json::Json;
use super::xml::Xml;
use crate::error::Result;
use crate::limits;

pub(super) fn parse(xml: &Xml<'_>, plist: Node<'_, '_>) -> Result<Json> {
    plist.first_element_child().map_or(Ok(Json::Null), |root| value(xml, root, 0))
}

fn value(xml: &Xml<'_>, element: Node<'_, '_>, depth: usize) -> Result<Json> {
    limits::DEPTH.check(depth).map_err(|error| xml.start(element).error(error))?;
    let mut children = element.children().filter(Node::is_element);
    Ok(match element.tag_name().name() {
        "dict" => {
            let mut entries = Vec::new();
            while let Some(key) = children.next() {
                let Some(child) = children.next().filter(|_| key.has_tag_name("key")) else {
                    return Err(xml.start(key).error("expected a <key> and its value"));
                };
                entries.push((text(key), value(xml, child, depth + 1)?));
            }
            Json::Object(entries)
        }
        "array" => {
            Json::List(children.map(|child| value(xml, child, depth + 1)).collect::<Result<_>>()?)
        }
        "true" => Json::Bool(true),
        "false" => Json::Bool(false),
        // Readers take a number that is written as text.
        "string" | "integer" | "real" | "date" | "data" => Json::Text(text(element)),
        other => return Err(xml.start(element).error(format!("<{other:.40}> is not a value"))),
    })
}

fn text(element: Node<'_, '_>) -> String {
    element.children().filter(Node::is_text).filter_map(|node| node.text()).collect()
}
