//! A named record with attributes: an XML element, a line of BMFont or an entry of libGDX.

use std::borrow::Cow;
use std::fmt::Display;

use super::fields::{Fields, parse_flag, parse_number};
use crate::error::{Error, Result};
use crate::limits;

pub(super) struct Tag<'a> {
    pub(super) name: &'a str,
    pub(super) attributes: Vec<(&'a str, Cow<'a, str>)>,
    pub(super) start: Start<'a>,
}

/// Where a tag is in its file.
#[derive(Clone, Copy)]
pub(super) enum Start<'a> {
    /// After this text, whose lines are counted only for an error.
    After(&'a str),
    Byte(usize),
}

impl Start<'_> {
    pub(super) fn error(self, cause: impl Display) -> Error {
        Error::new(cause).at(match self {
            Self::After(text) => {
                let count = |end| text.matches(end).count();
                format!("line {}", count('\n').max(count('\r')) + 1)
            }
            Self::Byte(offset) => format!("byte {offset}"),
        })
    }
}

/// Each line of `text`, trimmed, and where it starts.
pub(super) fn lines(text: &str) -> impl Iterator<Item = (&str, Start<'_>)> {
    text.split('\n').flat_map(|line| line.trim_end_matches('\r').split('\r')).map(|line| {
        (line.trim(), Start::After(&text[..line.as_ptr().addr() - text.as_ptr().addr()]))
    })
}

impl Tag<'_> {
    pub(super) fn text(&self, key: &str) -> Option<&str> {
        self.attributes.iter().find(|(name, _)| *name == key).map(|(_, value)| &**value)
    }

    /// The name under `key`, unless it is absent or empty.
    pub(super) fn name_of(&self, key: &str) -> Result<Option<String>> {
        let name = self.text(key).unwrap_or_default();
        self.locate(limits::NAME.check(name.len()))?;
        Ok((!name.is_empty()).then(|| name.to_owned()))
    }

    pub(super) fn flag(&self, key: &str) -> Result<bool> {
        let refuse = || self.error(format!("{key:?} is neither true nor false"));
        self.text(key).map_or(Ok(false), |text| parse_flag(text).ok_or_else(refuse))
    }

    /// Places a failure at this tag.
    pub(super) fn locate<T>(&self, result: Result<T>) -> Result<T> {
        result.map_err(|error| self.error(error))
    }
}

impl Fields for Tag<'_> {
    fn number(&self, key: &str) -> Result<Option<f64>> {
        self.text(key).map(|text| parse_number(self, key, text)).transpose()
    }

    fn error(&self, cause: impl Display) -> Error {
        self.start.error(cause)
    }
}
