//! Numbers under names, read alike from JSON objects and tags.

use std::ops::RangeInclusive;

use crate::area::Area;
use crate::error::{Error, Result};
use crate::limits;

const FARTHEST: f64 = limits::SIDE.most as f64;

pub(super) trait Fields {
    /// The number under `key`, if the key is there.
    fn number(&self, key: &str) -> Result<Option<f64>>;

    /// An error at this record.
    fn error(&self, cause: impl std::fmt::Display) -> Error;

    fn optional(&self, key: &str, range: RangeInclusive<f64>) -> Result<Option<f64>> {
        match self.number(key)? {
            Some(value) if !range.contains(&value) => Err(self.error(format!(
                "{key:?} is {value:?}, outside the limits of {} to {}",
                range.start(),
                range.end()
            ))),
            value => Ok(value),
        }
    }

    fn missing(&self, key: &str) -> Error {
        self.error(format!("{key:?} is missing"))
    }

    fn optional_whole(&self, key: &str, range: RangeInclusive<i32>) -> Result<Option<i32>> {
        match self.optional(key, f64::from(*range.start())..=f64::from(*range.end()))? {
            Some(value) if value.fract() != 0.0 => {
                Err(self.error(format!("{key:?} is {value}, not a whole number")))
            }
            value => Ok(value.map(|value| value as i32)),
        }
    }

    fn whole(&self, key: &str, range: RangeInclusive<i32>) -> Result<i32> {
        self.optional_whole(key, range)?.ok_or_else(|| self.missing(key))
    }

    /// A signed distance in pixels, which may be fractional.
    fn distance(&self, key: &str) -> Result<Option<f32>> {
        Ok(self.optional(key, -FARTHEST..=FARTHEST)?.map(|value| value as f32))
    }

    /// Two distances, each 0 if absent.
    fn offset(&self, [x, y]: [&str; 2]) -> Result<[f32; 2]> {
        Ok([self.distance(x)?.unwrap_or(0.0), self.distance(y)?.unwrap_or(0.0)])
    }

    fn optional_length(&self, key: &str) -> Result<Option<u32>> {
        Ok(self.optional_whole(key, 0..=FARTHEST as i32)?.map(|value| value as u32))
    }

    fn length(&self, key: &str) -> Result<u32> {
        self.optional_length(key)?.ok_or_else(|| self.missing(key))
    }

    fn size(&self, [width, height]: [&str; 2]) -> Result<[u32; 2]> {
        Ok([self.length(width)?, self.length(height)?])
    }

    /// The pixels per unit of a page, if it was exported at a scale.
    fn scale(&self) -> Result<Option<f32>> {
        Ok(self.optional("scale", 0.01..=100.0)?.map(|s| s as f32).filter(|&s| s != 1.0))
    }

    /// An area of a page: `x`, `y` and the two given keys.
    fn area(&self, size: [&str; 2]) -> Result<Area> {
        Ok(Area::new(self.size(["x", "y"])?.map(|value| value as i32), self.size(size)?))
    }
}

/// Reads a number that was written as text.
pub(super) fn parse_number(record: &impl Fields, key: &str, text: &str) -> Result<f64> {
    let refuse = |_| record.error(format!("{key:?} is {:?}, not a number", format!("{text:.40}")));
    text.trim().parse().map_err(refuse)
}

/// Reads `true` or `false` that was written as text.
pub(super) fn parse_flag(text: &str) -> Option<bool> {
    match text.trim().to_ascii_lowercase().as_str() {
        "1" | "true" => Some(true),
        "0" | "false" => Some(false),
        _ => None,
    }
}

/// Reads signed distances that were written as `1, 2.5` or `{1, 2.5}`.
pub(super) fn parse_distances<const N: usize>(
    record: &impl Fields,
    key: &str,
    text: &str,
) -> Result<[f32; N]> {
    let wanted = format_args!("numbers within {FARTHEST} of 0");
    parse_list(record, key, text, wanted, |value| value.abs() <= FARTHEST as f32)
}

/// Reads lengths that were written as `1, 2, 3, 4` or `{{1, 2}, {3, 4}}`.
pub(super) fn parse_lengths<const N: usize>(
    record: &impl Fields,
    key: &str,
    text: &str,
) -> Result<[u32; N]> {
    let wanted = format_args!("whole numbers from 0 to {FARTHEST}");
    let is_length = |value: f32| (0.0..=FARTHEST as f32).contains(&value) && value.fract() == 0.0;
    Ok(parse_list(record, key, text, wanted, is_length)?.map(|value| value as u32))
}

fn parse_list<const N: usize>(
    record: &impl Fields,
    key: &str,
    text: &str,
    wanted: std::fmt::Arguments<'_>,
    is_wanted: impl Fn(f32) -> bool,
) -> Result<[f32; N]> {
    let is_padding = |c: char| c.is_whitespace() || c == '{' || c == '}';
    let number = |part: &str| part.trim_matches(is_padding).parse().ok().filter(|&n| is_wanted(n));
    let numbers: Option<Vec<f32>> = text.splitn(N, ',').map(number).collect();
    numbers.and_then(|numbers| numbers.try_into().ok()).ok_or_else(|| {
        record.error(format!("{key:?} is {:?}, not {N} {wanted}", format!("{text:.40}")))
    })
}
