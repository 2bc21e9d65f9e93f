//! The instance of a variable font that a typeface's axes choose.

use std::collections::BTreeMap;

use skrifa::instance::Location;
use skrifa::raw::TableProvider;
use skrifa::{FontRef, MetadataProvider};

use super::container::{damaged, optional};
use crate::error::{Error, Result};
use crate::limits;

/// skrifa would pass over an unknown axis and clamp a value, and the wrong style would be baked.
pub(super) fn locate(font: &FontRef<'_>, settings: &BTreeMap<String, f32>) -> Result<Location> {
    if settings.is_empty() {
        return Ok(Location::default());
    }
    optional("fvar", font.fvar().and_then(|table| table.axes()))?;
    optional("avar", font.avar())?;
    optional("gvar", font.gvar())?;
    optional("HVAR", font.hvar().and_then(|table| table.item_variation_store()))?;
    optional("MVAR", font.mvar())?;

    let axes = font.axes();
    if !axes
        .iter()
        .all(|axis| (axis.min_value()..=axis.max_value()).contains(&axis.default_value()))
    {
        return Err(damaged("fvar"));
    }
    let mut chosen = Vec::new();
    for (tag, &value) in settings {
        let Some(axis) = axes.iter().find(|axis| axis.tag().to_string() == format!("{tag:4}"))
        else {
            let known: Vec<_> = (axes.iter())
                .map(|a| format!("\"{}\" from {} to {}", a.tag(), a.min_value(), a.max_value()))
                .collect();
            let known = match known.is_empty() {
                true => "is not variable".to_owned(),
                false => format!("has {}", known.join(", ")),
            };
            return Err(Error::new(format!("there is no axis {tag:?}: the font {known}")));
        };
        limits::check_setting(
            &format!("axis {tag:?}"),
            value,
            axis.min_value()..=axis.max_value(),
        )?;
        chosen.push((axis.tag(), value));
    }
    Ok(axes.location(chosen))
}
