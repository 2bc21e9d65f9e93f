//! What a message's function takes. The first language settles that, and the others must fit it.

use std::collections::{BTreeMap, BTreeSet};

use stagelet_text::baked::MAX_ARGUMENTS;

use super::bundle::Bundle;
use super::wording::Expansion;
use crate::error::{Error, Result};
use crate::{limits, names};

/// The other types of the generated code, whose names an enum of a choice can't have.
const TYPES: [&str; 5] = ["Label", "Language", "Message", "Strings", "Translator"];

pub(super) struct Signature {
    pub(super) name: String,
    /// In alphabetical order, so that no rewording swaps a function's parameters.
    pub(super) variables: BTreeMap<String, Kind>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    Number,
    /// A string that is shown.
    Text,
    /// A string that picks a variant.
    Choice,
}

/// The keys of each variable that is a choice. Messages share them, so one `Gender` serves them all.
pub(super) type Choices = BTreeMap<String, BTreeSet<String>>;

pub(super) fn signatures(
    source: &Bundle,
    originals: &[Expansion],
) -> Result<(Vec<Signature>, Choices)> {
    limits::MESSAGES.check(originals.len())?;
    check_distinct(source.messages(), names::module_name)?;
    let (mut signatures, mut choices) = (Vec::new(), Choices::new());
    for (name, original) in source.messages().zip(originals) {
        let signature =
            add_choices(&mut choices, original).and_then(|()| Signature::new(name, original));
        signatures
            .push(signature.map_err(|error| error.at(name).in_file(&source.patterns[name].1))?);
    }
    Ok((signatures, choices))
}

fn add_choices(choices: &mut Choices, original: &Expansion) -> Result<()> {
    for (variable, keys) in &original.keys {
        let name = names::type_name(variable);
        if TYPES.contains(&name.as_str()) {
            return Err(Error::new(format!(
                "${variable} would be the enum {name}, a name that is taken"
            )));
        }
        let known = choices.entry(variable.clone()).or_default();
        known.extend(keys.iter().map(|(key, _)| key.clone()));
        check_distinct(known.iter().map(String::as_str), names::type_name)?;
        check_distinct(choices.keys().map(String::as_str), names::type_name)?;
    }
    Ok(())
}

impl Signature {
    fn new(name: &str, original: &Expansion) -> Result<Self> {
        let count = original.variables.len();
        if count > MAX_ARGUMENTS {
            return Err(Error::new(format!(
                "it has {count} variables, past the limit of {MAX_ARGUMENTS}"
            )));
        }
        check_distinct(original.variables.iter().map(String::as_str), names::module_name)?;
        let kind = |name: &String| match original.strings.contains(name) {
            false => Kind::Number,
            true if original.keys.contains_key(name) => Kind::Choice,
            true => Kind::Text,
        };
        let variables = original.variables.iter().map(|it| (it.clone(), kind(it))).collect();
        Ok(Self { name: name.into(), variables })
    }

    /// Its variables that are no numbers.
    pub(super) fn strings(&self) -> BTreeSet<String> {
        self.variables
            .iter()
            .filter(|&(_, &kind)| kind != Kind::Number)
            .map(|it| it.0.clone())
            .collect()
    }

    /// The place of a variable among the arguments.
    pub(super) fn argument(&self, name: &str) -> u8 {
        self.variables.keys().take_while(|it| *it != name).count() as u8
    }

    /// Refuses a message that asks for what the game does not give it.
    pub(super) fn check(&self, message: &Expansion, choices: &Choices) -> Result<()> {
        if let Some(unknown) = message.variables.iter().find(|it| !self.variables.contains_key(*it))
        {
            let known = list(self.variables.keys().map(|it| format!("${it}")));
            return Err(Error::new(format!(
                "there is no variable ${unknown}: the original has {known}"
            )));
        }
        let mut shown = message.wordings.iter().flat_map(|it| &it.placeholders);
        if let Some((_, name)) = shown.find(|(_, name)| self.variables[name] == Kind::Choice) {
            return Err(Error::new(format!("${name} picks a variant, so it can't be shown too")));
        }
        for (name, keys) in &message.keys {
            if self.variables[name] == Kind::Text {
                return Err(Error::new(format!(
                    "the original shows ${name}, so it can't pick a variant too"
                )));
            }
            let known = &choices[name];
            if let Some((key, _)) =
                keys.iter().find(|(key, is_default)| !is_default && !known.contains(key))
            {
                let known = list(known.iter().map(|it| format!("[{it}]")));
                return Err(Error::new(format!(
                    "${name} is never [{key}]: the original has {known}"
                )));
            }
        }
        Ok(())
    }
}

fn list(items: impl Iterator<Item = String>) -> String {
    items.reduce(|all, next| format!("{all}, {next}")).unwrap_or("none".into())
}

fn check_distinct<'a>(
    all: impl Iterator<Item = &'a str>,
    in_rust: fn(&str) -> String,
) -> Result<()> {
    let mut seen = BTreeMap::new();
    for name in all {
        if let Some(other) = seen.insert(in_rust(name), name) {
            return Err(Error::new(format!("{other} and {name} would have the same name in Rust")));
        }
    }
    Ok(())
}
