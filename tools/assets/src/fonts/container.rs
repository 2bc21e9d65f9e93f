//! A font file's faces and their tables, and what is wrong with a file that has none.

use std::fmt::Display;

use skrifa::raw::tables::compute_checksum;
use skrifa::raw::{FileRef, ReadError};
use skrifa::{FontRef, Tag};

use crate::error::{Error, Result};

/// How a font or a collection starts.
const SIGNATURES: [&[u8]; 6] = [b"\0\x01\0\0", b"OTTO", b"true", b"ttcf", b"wOFF", b"wOF2"];

/// A face of a file that is all there.
pub(super) fn open(file: &[u8], index: u32) -> Result<FontRef<'_>> {
    check_signature(file)?;
    let unreadable = |error| match error {
        ReadError::OutOfBounds => cut_short(file),
        _ => broken("its table directory cannot be read"),
    };
    let mut faces = Vec::new();
    for face in FileRef::new(file).map_err(|_| cut_short(file))?.fonts() {
        let face = face.map_err(unreadable)?;
        // skrifa takes a table that runs past the end for one that the font never had.
        let directory = face.table_directory();
        let records = directory.table_records();
        let mut ends = records.iter().map(|r| u64::from(r.offset()) + u64::from(r.length()));
        if records.len() < directory.num_tables().into() || ends.any(|end| end > file.len() as u64)
        {
            return Err(cut_short(file));
        }
        faces.push(face);
    }
    let count = faces.len();
    // It takes a collection that ends within its list of faces for an empty one.
    if count == 0 {
        return Err(cut_short(file));
    }
    (faces.into_iter().nth(index as usize)).ok_or_else(|| {
        Error::new(format!("there is no face {index}: the font has {count}, from 0"))
    })
}

/// Says what a failed download left in the font's place.
fn check_signature(file: &[u8]) -> Result<()> {
    let text = file.strip_prefix("\u{feff}".as_bytes()).unwrap_or(file).trim_ascii_start();
    let start = &file[..file.len().min(4)];
    Err(broken(if file.is_empty() {
        "the file is empty"
    } else if SIGNATURES.iter().any(|signature| signature.starts_with(start)) {
        return Ok(());
    } else if text.starts_with(b"<") {
        "it is an HTML or XML page: download the font itself"
    } else if text.starts_with(b"version https://git-lfs") {
        "it is a Git LFS pointer: run `git lfs pull`"
    } else {
        "it is not a TTF, OTF, TTC, WOFF or WOFF2 file"
    }))
}

/// Whether a table differs from its checksum. Tools that edit fonts often leave checksums wrong or
/// zero, so this alone is no reason to refuse a font.
pub(super) fn fails_checksum(font: &FontRef<'_>, tag: Tag) -> bool {
    let record = font.table_directory().table_records().iter().find(|record| record.tag() == tag);
    record.zip(font.table_data(tag)).is_some_and(|(record, table)| {
        record.checksum() != 0 && record.checksum() != compute_checksum(table.as_bytes())
    })
}

/// A table that every font has.
pub(super) fn required<T>(name: &str, table: std::result::Result<T, ReadError>) -> Result<T> {
    optional(name, table)?.ok_or_else(|| broken(format!("it has no `{name}` table")))
}

/// A table that may be missing, but not damaged.
pub(super) fn optional<T>(
    name: &str,
    table: std::result::Result<T, ReadError>,
) -> Result<Option<T>> {
    match table {
        Ok(table) => Ok(Some(table)),
        Err(ReadError::TableIsMissing(_)) => Ok(None),
        Err(_) => Err(damaged(name)),
    }
}

pub(super) fn damaged(table: &str) -> Error {
    broken(format!("its `{table}` table is damaged"))
}

pub(super) fn cut_short(file: &[u8]) -> Error {
    broken(format!("it is cut short, at {} bytes", file.len()))
}

pub(super) fn broken(cause: impl Display) -> Error {
    Error::new(format!("broken font: {cause}"))
}
