//! JSON that keeps its keys in file order, repeated ones included, and knows where each value is.

use std::fmt;

use serde_core::de::{Deserialize, Deserializer, MapAccess, SeqAccess, Visitor};

use super::fields::{Fields, parse_flag, parse_number};
use crate::error::{Error, Result};
use crate::limits;

/// `serde_json::Value` would keep only the last of two frames with one name.
pub(super) enum Json {
    Null,
    Bool(bool),
    Number(f64),
    Text(String),
    List(Vec<Json>),
    Object(Vec<(String, Json)>),
}

impl Json {
    pub(super) fn parse(text: &str) -> Result<Self> {
        serde_json::from_str(text).map_err(|error| {
            let message = error.to_string();
            let cause = message.split(" at line ").next().unwrap_or_default();
            let (line, column) = (error.line(), error.column());
            // "Expected value" alone would not tell that the fault is a comment, or a `NaN`.
            let found = (text.lines().nth(line.saturating_sub(1)))
                .and_then(|line| line.get(column.saturating_sub(1)..))
                .filter(|_| !error.is_eof())
                .map(|rest| format!(", at {:?}", format!("{rest:.20}")));
            Error::new(format!("broken JSON: {cause}{}", found.unwrap_or_default()))
                .at(format!("line {line}, column {column}"))
        })
    }

    pub(super) fn root(&self) -> Node<'_> {
        Node { root: self, value: self }
    }

    /// The keys that lead to `target`, as JavaScript would write them.
    fn path_to(&self, target: &Self) -> Option<String> {
        if std::ptr::eq(self, target) {
            return Some(String::new());
        }
        match self {
            Self::List(items) => (items.iter().enumerate())
                .find_map(|(index, item)| Some(format!("[{index}]{}", item.path_to(target)?))),
            Self::Object(entries) => entries.iter().find_map(|(key, value)| {
                let rest = value.path_to(target)?;
                let key = format!("{key:.80}");
                let plain = !key.is_empty() && key.chars().all(|c| c.is_alphanumeric() || c == '_');
                Some(if plain { format!(".{key}{rest}") } else { format!("[{key:?}]{rest}") })
            }),
            _ => None,
        }
    }
}

/// A value in a document.
#[derive(Clone, Copy)]
pub(super) struct Node<'a> {
    root: &'a Json,
    value: &'a Json,
}

impl<'a> Node<'a> {
    fn child(self, value: &'a Json) -> Self {
        Self { value, ..self }
    }

    /// The value under `key`. `null` counts as absent.
    pub(super) fn get(self, key: &str) -> Option<Self> {
        let Json::Object(entries) = self.value else { return None };
        let (_, value) = entries.iter().rfind(|(name, _)| name == key)?;
        (!matches!(value, Json::Null)).then(|| self.child(value))
    }

    pub(super) fn require(self, key: &str) -> Result<Self> {
        self.get(key).ok_or_else(|| self.missing(key))
    }

    /// The first item of a list, or the first value of an object.
    pub(super) fn first(self) -> Option<Self> {
        match self.value {
            Json::List(items) => items.first().map(|item| self.child(item)),
            Json::Object(entries) => entries.first().map(|(_, value)| self.child(value)),
            _ => None,
        }
    }

    pub(super) fn is_list(self) -> bool {
        matches!(self.value, Json::List(_))
    }

    /// The items of a list, of which there may be as many as there may be frames.
    pub(super) fn items(self) -> Result<Vec<Self>> {
        let Json::List(items) = self.value else { return Err(self.error("expected a list")) };
        self.locate(limits::FRAMES.check(items.len()))?;
        Ok(items.iter().map(|item| self.child(item)).collect())
    }

    /// The items of the list under `key`; none if it is absent.
    pub(super) fn items_of(self, key: &str) -> Result<Vec<Self>> {
        self.get(key).map_or(Ok(Vec::new()), Self::items)
    }

    pub(super) fn entries(self) -> Result<Vec<(&'a str, Self)>> {
        let entries = match self.value {
            Json::Object(entries) => entries.as_slice(),
            // Exporters written in PHP or Lua write an empty object as `[]`.
            Json::List(items) if items.is_empty() => &[],
            _ => return Err(self.error("expected an object")),
        };
        self.locate(limits::FRAMES.check(entries.len()))?;
        let entry = |(key, value): &'a (String, Json)| {
            self.locate(limits::NAME.check(key.len())).map(|()| (key.as_str(), self.child(value)))
        };
        entries.iter().map(entry).collect()
    }

    /// A name. A number will do, as it does in the JavaScript loaders.
    pub(super) fn text(self) -> Result<String> {
        match self.value {
            Json::Text(text) => self.locate(limits::NAME.check(text.len())).map(|()| text.clone()),
            Json::Number(number) => Ok(number.to_string()),
            _ => Err(self.error("expected a string")),
        }
    }

    /// The name under `key`, unless it is absent or empty.
    pub(super) fn text_of(self, key: &str) -> Result<Option<String>> {
        Ok(self.get(key).map(Self::text).transpose()?.filter(|text| !text.is_empty()))
    }

    pub(super) fn flag(self, key: &str) -> Result<bool> {
        let Some(node) = self.get(key) else { return Ok(false) };
        let flag = match node.value {
            Json::Bool(flag) => Some(*flag),
            Json::Number(0.0) => Some(false),
            Json::Number(1.0) => Some(true),
            Json::Text(text) => parse_flag(text),
            _ => None,
        };
        flag.ok_or_else(|| node.error("expected true or false"))
    }

    /// Places a failure at this value.
    pub(super) fn locate<T>(self, result: Result<T>) -> Result<T> {
        result.map_err(|error| self.place(error))
    }

    fn place(self, error: Error) -> Error {
        match self.root.path_to(self.value) {
            Some(path) if !path.is_empty() => error.at(path.trim_start_matches('.')),
            _ => error,
        }
    }
}

impl Fields for Node<'_> {
    fn number(&self, key: &str) -> Result<Option<f64>> {
        match self.get(key).map(|node| node.value) {
            None if matches!(self.value, Json::Object(_)) => Ok(None),
            None => Err(self.error("expected an object")),
            Some(Json::Number(number)) => Ok(Some(*number)),
            Some(Json::Text(text)) => parse_number(self, key, text).map(Some),
            Some(_) => Err(self.error(format!("{key:?} is not a number"))),
        }
    }

    fn error(&self, cause: impl fmt::Display) -> Error {
        self.place(Error::new(cause))
    }
}

impl<'de> Deserialize<'de> for Json {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> std::result::Result<Self, D::Error> {
        deserializer.deserialize_any(JsonVisitor)
    }
}

struct JsonVisitor;

impl<'de> Visitor<'de> for JsonVisitor {
    type Value = Json;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("JSON")
    }

    fn visit_unit<E>(self) -> std::result::Result<Json, E> {
        Ok(Json::Null)
    }

    fn visit_bool<E>(self, value: bool) -> std::result::Result<Json, E> {
        Ok(Json::Bool(value))
    }

    fn visit_i64<E>(self, value: i64) -> std::result::Result<Json, E> {
        Ok(Json::Number(value as f64))
    }

    fn visit_u64<E>(self, value: u64) -> std::result::Result<Json, E> {
        Ok(Json::Number(value as f64))
    }

    fn visit_f64<E>(self, value: f64) -> std::result::Result<Json, E> {
        Ok(Json::Number(value))
    }

    fn visit_str<E>(self, value: &str) -> std::result::Result<Json, E> {
        Ok(Json::Text(value.to_owned()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> std::result::Result<Json, A::Error> {
        let items = std::iter::from_fn(|| list.next_element().transpose());
        items.collect::<std::result::Result<_, _>>().map(Json::List)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> std::result::Result<Json, A::Error> {
        let entries = std::iter::from_fn(|| map.next_entry().transpose());
        entries.collect::<std::result::Result<_, _>>().map(Json::Object)
    }
}
