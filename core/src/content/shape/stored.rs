//! A shape's bytes: the gradients that were set at run time, and then the path that was.
//!
//! Each gradient follows a tag that no step of a path has, and its length.

use core::fmt;
use core::ops::Range;

use super::path_bytes;
use crate::draw::Gradient;
use crate::feature::Feature;
use crate::outline::PathStep;
use crate::store::ByteWriter;

/// Marked by the first gradient that is encoded.
pub(super) static STORED_GRADIENTS: Feature = Feature::new();

pub(super) const LONGEST_GRADIENT: usize = 2 + 18 + 8 * Gradient::MAX_STOPS;
const _: () = assert!(LONGEST_GRADIENT <= u8::MAX as usize);

#[derive(Clone, Copy)]
pub(crate) enum Part {
    Fill,
    Stroke,
}

pub(super) fn encode(part: Part, gradient: &Gradient, write: &mut dyn FnMut(&[u8])) {
    STORED_GRADIENTS.mark_used();
    let mut length = 2;
    gradient.encode(&mut |bytes| length += bytes.len());
    write(&[part as u8, length as u8]);
    gradient.encode(write);
}

/// The tag and the place of each gradient.
fn records(bytes: &[u8]) -> impl Iterator<Item = (u8, Range<usize>)> {
    let mut end = 0;
    core::iter::from_fn(move || {
        let (start, &[tag, length]) = (end, bytes.get(end..)?.first_chunk()?);
        end += usize::from(length);
        (tag <= Part::Stroke as u8 && length > 0).then_some((tag, start..end))
    })
}

fn place(bytes: &[u8], part: Part) -> Option<Range<usize>> {
    records(bytes).find_map(|(tag, place)| (tag == part as u8).then_some(place))
}

pub(super) fn gradient(bytes: &[u8], part: Part) -> Option<Gradient> {
    if !STORED_GRADIENTS.is_used() {
        return None;
    }
    Some(Gradient::decode(bytes.get(place(bytes, part)?)?.get(2..)?)?.0)
}

/// How many of the bytes are before the path.
#[inline(always)]
fn gradients_length(bytes: &[u8]) -> usize {
    if STORED_GRADIENTS.is_used() {
        records(bytes).last().map_or(0, |(_, place)| place.end)
    } else {
        0
    }
}

#[inline(always)]
pub(super) fn path(bytes: &[u8]) -> &[u8] {
    bytes.get(gradients_length(bytes)..).unwrap_or_default()
}

/// Writes the `old` bytes again, with another path.
pub(crate) fn path_writer<S: Iterator<Item = PathStep> + Clone>(
    old: &[u8],
    steps: S,
) -> impl Fn(&mut ByteWriter<'_, '_>) -> fmt::Result + use<S> {
    let gradients = gradients_length(old);
    move |store| {
        if gradients > 0 && STORED_GRADIENTS.is_used() {
            store.keep(0..gradients)?;
        }
        let mut result = Ok(());
        for step in steps.clone() {
            path_bytes::encode(step, &mut |bytes| result = store.write(bytes));
            result?;
        }
        Ok(())
    }
}

/// Writes the `old` bytes again, with another gradient for one part.
pub(crate) fn gradient_writer<'g>(
    old: &[u8],
    part: Part,
    gradient: &'g Gradient,
) -> impl Fn(&mut ByteWriter<'_, '_>) -> fmt::Result + use<'g> {
    let (length, replaced) = (old.len(), place(old, part).unwrap_or_default());
    move |store| {
        let mut result = store.keep(0..replaced.start);
        encode(part, gradient, &mut |bytes| result = result.and_then(|()| store.write(bytes)));
        result.and_then(|()| store.keep(replaced.end..length))
    }
}
