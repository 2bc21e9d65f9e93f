//! A Tiled file as a tree that can be changed, whether it was saved as XML or as JSON.

use std::fmt;
use std::str::FromStr;

use crate::error::{Error, Result};

#[derive(Debug, Default)]
pub(super) struct Element {
    pub(super) name: String,
    pub(super) attributes: Vec<(String, String)>,
    pub(super) children: Vec<Element>,
    pub(super) text: String,
}

impl Element {
    pub(super) fn new(name: &str) -> Self {
        Self { name: name.to_owned(), ..Self::default() }
    }

    pub(super) fn get(&self, key: &str) -> Option<&str> {
        self.attributes.iter().find(|(name, _)| name == key).map(|(_, value)| value.as_str())
    }

    pub(super) fn take(&mut self, key: &str) -> Option<String> {
        let index = self.attributes.iter().position(|(name, _)| name == key)?;
        Some(self.attributes.remove(index).1)
    }

    pub(super) fn set(&mut self, key: &str, value: impl ToString) {
        self.take(key);
        self.attributes.push((key.to_owned(), value.to_string()));
    }

    pub(super) fn set_default(&mut self, key: &str, value: impl ToString) {
        if self.get(key).is_none() {
            self.set(key, value);
        }
    }

    /// A whole number, which is 0 if it is missing.
    pub(super) fn integer<T: FromStr + Default>(&self, key: &str) -> Result<T> {
        let Some(text) = self.get(key) else { return Ok(T::default()) };
        let refuse =
            |_| Error::new(format!("{key} is {text:?}, not a whole number within its range"));
        text.trim().parse().map_err(refuse)
    }
}

/// As XML.
impl fmt::Display for Element {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let escaped =
            |text: &str| text.replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;");
        write!(f, "<{}", self.name)?;
        for (key, value) in &self.attributes {
            write!(f, " {key}=\"{}\"", escaped(value))?;
        }
        // The `tiled` crate would take the end tag of a tileset's reference for that of the map.
        if self.text.is_empty() && self.children.is_empty() {
            return f.write_str("/>");
        }
        write!(f, ">{}", escaped(&self.text))?;
        self.children.iter().try_for_each(|child| child.fmt(f))?;
        write!(f, "</{}>", self.name)
    }
}
