use core::fmt;
use core::num::NonZero;
use core::ops::Range;

use super::{Link, List};
use crate::error::{Error, Pool, Usage};

/// A record is its owner's index, its length, and then its bytes.
const HEADER: usize = 8;
const NO_OWNER: u32 = u32::MAX;

/// Where a record's bytes start in a [`ByteStore`], after its header.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Span(NonZero<u32>);

impl Span {
    fn new(header: usize) -> Self {
        Self(NonZero::new((header + HEADER) as u32).unwrap_or(NonZero::<u32>::MAX))
    }

    fn header(self) -> usize {
        self.0.get() as usize - HEADER
    }
}

/// Records of any length, for text and paths that change. New records go at the end, and the gaps
/// that old ones leave are closed now and then.
pub(crate) struct ByteStore<'a> {
    bytes: List<'a, u8>,
    used: usize,
    peak: usize,
}

/// Fills a new record.
pub(crate) struct ByteWriter<'w, 'a> {
    store: &'w mut ByteStore<'a>,
    owner: Link,
}

impl ByteWriter<'_, '_> {
    pub(crate) fn write(&mut self, bytes: &[u8]) -> fmt::Result {
        bytes.iter().try_for_each(|&byte| self.store.bytes.push(byte)).ok_or(fmt::Error)
    }

    /// Copies a part of the record that this one is to replace.
    pub(crate) fn keep(&mut self, part: Range<usize>) -> fmt::Result {
        if part.is_empty() {
            return Ok(());
        }
        // Closing gaps may have moved it.
        let (store, mut start) = (&mut *self.store, 0);
        while Link::new(store.word(start) as usize) != Some(self.owner) {
            start += HEADER + store.word(start + 4) as usize;
        }
        { part }
            .try_for_each(|at| store.bytes.push(store.bytes[start + HEADER + at]))
            .ok_or(fmt::Error)
    }
}

impl fmt::Write for ByteWriter<'_, '_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.write(text.as_bytes())
    }
}

impl<'a> ByteStore<'a> {
    pub(crate) fn new(bytes: List<'a, u8>) -> Self {
        Self { bytes, used: 0, peak: 0 }
    }

    pub(crate) fn usage(&self) -> Usage {
        Usage { used: self.used, peak: self.peak, capacity: self.bytes.capacity() }
    }

    pub(crate) fn get(&self, span: Span) -> &[u8] {
        let start = span.header();
        &self.bytes[start + HEADER..][..self.word(start + 4) as usize]
    }

    pub(crate) fn get_mut(&mut self, span: Span) -> &mut [u8] {
        let len = self.get(span).len();
        &mut self.bytes[span.header() + HEADER..][..len]
    }

    /// Adds the record that `fill` writes, whole or not at all. `fill` may be called twice.
    /// Closing gaps moves other records: `moved` hears of each, with its owner.
    pub(crate) fn insert(
        &mut self,
        owner: Link,
        fill: &dyn Fn(&mut ByteWriter<'_, '_>) -> fmt::Result,
        moved: &mut dyn FnMut(Link, Span),
    ) -> Result<Span, Error> {
        let mostly_gaps = self.bytes.len() / 2 > self.used;
        if !mostly_gaps && let Some(span) = self.append(owner, fill) {
            return Ok(span);
        }
        self.close_gaps(moved);
        self.append(owner, fill).ok_or(Error::Full(Pool::Bytes))
    }

    pub(crate) fn remove(&mut self, span: Span) {
        let (start, len) = (span.header(), HEADER + self.get(span).len());
        self.set_word(start, NO_OWNER);
        self.used -= len;
        if start + len == self.bytes.len() {
            self.bytes.truncate(start);
        }
    }

    fn append(
        &mut self,
        owner: Link,
        fill: &dyn Fn(&mut ByteWriter<'_, '_>) -> fmt::Result,
    ) -> Option<Span> {
        let start = self.bytes.len();
        let mut writer = ByteWriter { store: self, owner };
        let written = writer.write(&[0; HEADER]).and_then(|()| fill(&mut writer));
        if written.is_err() || u32::try_from(self.bytes.len()).is_err() {
            self.bytes.truncate(start);
            return None;
        }
        let len = self.bytes.len() - start;
        self.set_word(start, owner.index() as u32);
        self.set_word(start + 4, (len - HEADER) as u32);
        self.used += len;
        self.peak = self.peak.max(self.used);
        Some(Span::new(start))
    }

    fn close_gaps(&mut self, moved: &mut dyn FnMut(Link, Span)) {
        let (mut from, mut to) = (0, 0);
        while from < self.bytes.len() {
            let len = HEADER + self.word(from + 4) as usize;
            if let Some(owner) = Link::new(self.word(from) as usize) {
                self.bytes.copy_within(from..from + len, to);
                moved(owner, Span::new(to));
                to += len;
            }
            from += len;
        }
        self.bytes.truncate(to);
    }

    fn word(&self, at: usize) -> u32 {
        let bytes = self.bytes.get(at..).and_then(|rest| rest.first_chunk());
        bytes.map_or(0, |&bytes| u32::from_le_bytes(bytes))
    }

    fn set_word(&mut self, at: usize, word: u32) {
        self.bytes[at..at + 4].copy_from_slice(&word.to_le_bytes());
    }
}
