//! The stage's copy of the saves, and which of them the backend has yet to store.
//!
//! It is one list of bytes. Each entry is a header, a key and a value.

use core::ops::Range;

use super::{MAX_VALUE_LEN, SaveError, SaveKey, SaveRequest, SaveWriter, Saves, Stored};
use crate::error::{BadRequest, Error, Pool, Usage};
use crate::fnv::Fnv;
use crate::store::{List, OptionalList};

/// The state, the flags, the key's length, and three bytes of the value's.
const HEADER: usize = 6;
const STATE: usize = 0;
const FLAGS: usize = 1;

/// A state below these is the index of a [`SaveError`].
const PRESENT: u8 = 254;
const DELETED: u8 = 255;

const UNSENT: u8 = 1;
const KEEPS_OLD: u8 = 2;

#[derive(Clone)]
struct Entry {
    start: usize,
    key: Range<usize>,
    value: Range<usize>,
}

#[derive(Default)]
pub(crate) struct SaveTable<'a> {
    bytes: OptionalList<'a, u8>,
    peak: usize,
    /// What the game has declared.
    pub(crate) settings: Option<&'static Saves>,
    /// Why the backend could not list the saves.
    pub(crate) unreadable: Option<SaveError>,
}

type Fill<'f> = &'f dyn Fn(&mut SaveWriter<'_, '_>) -> Result<(), SaveError>;

impl<'a> SaveTable<'a> {
    pub(crate) fn lend(&mut self, bytes: List<'a, u8>) {
        self.bytes.lend(bytes);
    }

    pub(crate) fn usage(&self) -> Usage {
        Usage { used: self.bytes.len(), peak: self.peak, capacity: self.bytes.capacity() }
    }

    pub(crate) fn get(&self, key: &str) -> Result<Option<&[u8]>, SaveError> {
        let Some(entry) = self.find(key.as_bytes()) else {
            return self.unreadable.map_or(Ok(None), Err);
        };
        match self.bytes[entry.start + STATE] {
            PRESENT => Ok(Some(&self.bytes[entry.value])),
            state => SaveError::ALL.get(usize::from(state)).map_or(Ok(None), |&error| Err(error)),
        }
    }

    /// In alphabetical order, since backends list them in any.
    pub(crate) fn keys(&self) -> impl Iterator<Item = SaveKey> {
        let after = |last: Option<SaveKey>| {
            let kept = self.entries().filter(|entry| self.bytes[entry.start + STATE] != DELETED);
            kept.filter_map(|entry| self.key(&entry)).filter(|&key| Some(key) > last).min()
        };
        core::iter::successors(after(None), move |&last| after(Some(last)))
    }

    /// Saves a value, or with `None` deletes it.
    pub(crate) fn set(&mut self, key: &str, value: Option<&[u8]>) -> Result<(), Error> {
        let bytes = value.unwrap_or_default();
        if !self.settings.ok_or(Error::BadRequest(BadRequest::NO_SAVES))?.has_valid_name() {
            return Err(Error::BadRequest(BadRequest::SAVES_NAME));
        }
        if bytes.len() > MAX_VALUE_LEN {
            return Err(Error::BadRequest(BadRequest::SAVE_TOO_LARGE));
        }
        let (name, key) = (key, SaveKey::new(key).ok_or(Error::BadRequest(BadRequest::SAVE_KEY))?);
        let old = self.find(key.as_bytes());
        let freed = old.as_ref().map_or(0, |old| old.value.end - old.start);
        let needed = self.bytes.len() - freed + HEADER + name.len() + bytes.len();
        if self.bytes.capacity().is_some_and(|capacity| needed > capacity) {
            return Err(Error::Full(Pool::Saves));
        }
        let keeps_old = match old {
            Some(old) => self.bytes[old.start + FLAGS] & KEEPS_OLD,
            None if self.unreadable.is_some() => KEEPS_OLD,
            None => 0,
        };
        self.remove(key);
        let state = if value.is_some() { PRESENT } else { DELETED };
        let appended = self.append(key, [state, UNSENT | keeps_old], &|new| new.write(bytes));
        appended.map_err(|_| Error::Full(Pool::Saves))
    }

    /// Takes in what the backend has under a key.
    pub(crate) fn restore(
        &mut self,
        saves: &Saves,
        key: SaveKey,
        found: Result<Option<Stored<'_>>, SaveError>,
    ) {
        self.remove(key);
        let Some(found) = found.transpose() else { return };
        let restored = found.and_then(|old| {
            self.append(key, [PRESENT, 0], &|new| match saves.migration {
                _ if old.version > saves.version => Err(SaveError::TooNew),
                Some(migrate) if old.version < saves.version => migrate(key.as_str(), old, new),
                _ => new.write(old.bytes),
            })
        });
        if let Err(error) = restored
            && self.append(key, [error as u8, KEEPS_OLD], &|_| Ok(())).is_err()
        {
            // With no room even to note it, any key that is not here may be this one.
            self.unreadable = Some(error);
        }
    }

    pub(crate) fn next_request(&mut self) -> Option<SaveRequest<'_>> {
        let version = self.settings?.version;
        let entry = self.entries().find(|entry| self.bytes[entry.start + FLAGS] & UNSENT != 0)?;
        self.bytes[entry.start + FLAGS] &= !UNSENT;
        let stored = Stored { version, bytes: &self.bytes[entry.value.clone()] };
        Some(SaveRequest {
            key: self.key(&entry)?,
            value: (self.bytes[entry.start + STATE] == PRESENT).then_some(stored),
            keeps_old: self.bytes[entry.start + FLAGS] & KEEPS_OLD != 0,
        })
    }

    pub(crate) fn note_stored(&mut self, key: SaveKey) {
        let Some(Entry { start, .. }) = self.find(key.as_bytes()) else { return };
        match (self.bytes[start + STATE], self.bytes[start + FLAGS] & UNSENT) {
            (DELETED, 0) => self.remove(key),
            (DELETED | PRESENT, unsent) => self.bytes[start + FLAGS] = unsent,
            _ => {}
        }
    }

    pub(crate) fn hash(&self, hash: &mut Fnv) {
        for key in self.keys() {
            hash.bytes(key.as_bytes());
            match self.get(key.as_str()) {
                Ok(value) => hash.bytes(value.unwrap_or_default()),
                Err(error) => hash.word(error as u32),
            }
        }
    }

    /// Adds a whole entry, or nothing.
    fn append(&mut self, key: SaveKey, marks: [u8; 2], fill: Fill<'_>) -> Result<(), SaveError> {
        let (start, key) = (self.bytes.len(), key.as_bytes());
        let room = HEADER + key.len() + MAX_VALUE_LEN;
        let mut writer = SaveWriter { bytes: &mut self.bytes, room };
        let written = (writer.write(&[marks[0], marks[1], key.len() as u8, 0, 0, 0]))
            .and_then(|()| writer.write(key))
            .and_then(|()| fill(&mut writer));
        written.inspect_err(|_| self.bytes.truncate(start))?;
        let len = (self.bytes.len() - start - HEADER - key.len()) as u32;
        self.bytes[start + 3..start + HEADER].copy_from_slice(&len.to_le_bytes()[..3]);
        self.peak = self.peak.max(self.bytes.len());
        Ok(())
    }

    fn remove(&mut self, key: SaveKey) {
        if let Some(Entry { start, value, .. }) = self.find(key.as_bytes()) {
            let len = self.bytes.len() - (value.end - start);
            self.bytes.copy_within(value.end.., start);
            self.bytes.truncate(len);
        }
    }

    fn find(&self, key: &[u8]) -> Option<Entry> {
        self.entries().find(|entry| self.bytes[entry.key.clone()] == *key)
    }

    fn key(&self, entry: &Entry) -> Option<SaveKey> {
        SaveKey::from_bytes(&self.bytes[entry.key.clone()])
    }

    fn entries(&self) -> impl Iterator<Item = Entry> {
        let at = |start: usize| {
            let &[_, _, key_len, a, b, c] = self.bytes.get(start..)?.first_chunk()?;
            let key = start + HEADER..start + HEADER + usize::from(key_len);
            let value = key.end..key.end + u32::from_le_bytes([a, b, c, 0]) as usize;
            Some(Entry { start, key, value })
        };
        core::iter::successors(at(0), move |entry| at(entry.value.end))
    }
}
