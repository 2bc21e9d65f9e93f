//! The loads, the files that they share, and what the backend and the game have yet to hear of them.
//!
//! Requests are worked out from the difference, not queued, so nothing fills up on a backend that
//! never takes them.

use core::num::NonZero;

use super::{FileId, FileName, Kept, LOADING, LoadError, LoadFailure, LoadRequest, MAX_FILES};
use crate::error::{BadRequest, Error, Pool, Usage};
use crate::fnv::Fnv;
use crate::store::{List, OptionalList};

/// Progress is 1 only when a file is ready to use.
const NEARLY_DONE: f32 = 0.99;

/// One call of [`load`](crate::Stage::load) or [`load_all`](crate::Stage::load_all). Once it is
/// unloaded, calls with it do nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[doc(alias = "resource group", alias = "bundle")]
pub struct LoadId(NonZero<u32>);

/// What the game has yet to hear of a load.
#[derive(Clone, Copy)]
pub(crate) enum News {
    Progress,
    Loaded,
    Failed,
}

/// One file of one load. Those of a load are side by side, and the first speaks for it.
#[derive(Clone, Copy)]
pub(crate) struct Member {
    load: LoadId,
    /// The file's slot. A load of nothing has one member, with none.
    slot: Option<u16>,
    has_progress: bool,
    /// Whether the game is yet to hear how it ended.
    awaits_end: bool,
}

#[derive(Default)]
pub(crate) struct FileSlot {
    file: Option<File>,
    /// What the backend was last asked to fetch for this slot.
    fetched: Option<FileId>,
}

struct File {
    /// New for each attempt, so that a late reply to an earlier one is told apart.
    id: FileId,
    name: FileName,
    users: u16,
    state: State,
}

enum State {
    Loading(f32),
    Loaded(Kept),
    /// With the file at fault.
    Failed(FileName, LoadError),
}

#[derive(Default)]
pub(crate) struct Loads<'a> {
    members: OptionalList<'a, Member>,
    slots: OptionalList<'a, FileSlot>,
    last_id: u32,
    peak: u16,
    may_have_requests: bool,
    may_have_news: bool,
}

impl<'a> Loads<'a> {
    pub(crate) fn lend(&mut self, members: List<'a, Member>, slots: List<'a, FileSlot>) {
        self.members.lend(members);
        self.slots.lend(slots);
    }

    pub(crate) fn usage(&self) -> Usage {
        let capacity = Some(self.members.capacity().unwrap_or(MAX_FILES).min(MAX_FILES));
        Usage { used: self.members.len(), peak: self.peak.into(), capacity }
    }

    /// Starts all of them, or none.
    pub(crate) fn start(
        &mut self,
        names: &mut dyn Iterator<Item = Option<FileName>>,
    ) -> Result<LoadId, Error> {
        LOADING.mark_used();
        core::hint::black_box(super::MARKER);
        let (last_id, load) = (self.last_id, LoadId(self.next_id()));
        if let Err(error) = self.add_members(load, names) {
            // No file can have arrived for it alone, so there is nothing to free.
            self.remove(load, &mut |_, _| {});
            self.last_id = last_id;
            return Err(error);
        }
        self.peak = self.peak.max(self.members.len() as u16);
        self.retry(load);
        (self.may_have_requests, self.may_have_news) = (true, true);
        Ok(load)
    }

    fn add_members(
        &mut self,
        load: LoadId,
        names: &mut dyn Iterator<Item = Option<FileName>>,
    ) -> Result<(), Error> {
        let first = self.members.len();
        for name in names {
            let name = name.ok_or(Error::BadRequest(BadRequest::FILE_NAME))?;
            let index = self.add_member(load)?;
            let slot = self.slot_for(name).ok_or(Error::Full(Pool::Loads))?;
            self.members[index].slot = Some(slot as u16);
            self.slots[slot].file.iter_mut().for_each(|file| file.users += 1);
        }
        if self.members.len() == first { self.add_member(load).map(drop) } else { Ok(()) }
    }

    fn add_member(&mut self, load: LoadId) -> Result<usize, Error> {
        let index = self.members.len();
        let member = Member { load, slot: None, has_progress: false, awaits_end: true };
        let added = index < MAX_FILES && self.members.push(member).is_some();
        added.then_some(index).ok_or(Error::Full(Pool::Loads))
    }

    fn slot_for(&mut self, name: FileName) -> Option<usize> {
        if let Some(shared) = self.position(|file| file.name.as_bytes() == name.as_bytes()) {
            return Some(shared);
        }
        let vacant = self.slots.iter().position(|slot| slot.file.is_none());
        let slot = vacant
            .or_else(|| self.slots.push(FileSlot::default()).map(|()| self.slots.len() - 1))?;
        let id = FileId(self.next_id());
        self.slots[slot].file = Some(File { id, name, users: 0, state: State::Loading(0.0) });
        Some(slot)
    }

    fn next_id(&mut self) -> NonZero<u32> {
        let id = NonZero::<u32>::MIN.checked_add(self.last_id).unwrap_or(NonZero::<u32>::MIN);
        self.last_id = id.get();
        id
    }

    /// Starts its failed files again, for every load that has them.
    pub(crate) fn retry(&mut self, load: LoadId) {
        for index in self.range(load) {
            let Some(slot) = self.members[index].slot.map(usize::from) else { continue };
            if self.slots[slot]
                .file
                .as_ref()
                .is_some_and(|it| matches!(it.state, State::Failed(..)))
            {
                let id = FileId(self.next_id());
                self.update(slot, State::Loading(0.0), false);
                self.slots[slot].file.iter_mut().for_each(|file| file.id = id);
                self.may_have_requests = true;
            }
        }
    }

    /// Gives `free` each file that had arrived and that no other load has.
    pub(crate) fn remove(&mut self, load: LoadId, free: &mut dyn FnMut(FileId, Kept)) {
        let (range, len) = (self.range(load), self.members.len());
        for slot in self.members[range.clone()].iter().filter_map(|member| member.slot) {
            let unused = self.slots[usize::from(slot)].file.take_if(|file| {
                file.users -= 1;
                file.users == 0
            });
            if let Some(File { id, state: State::Loaded(kept), .. }) = unused {
                free(id, kept);
            }
        }
        self.members.copy_within(range.end.., range.start);
        self.members.truncate(len - range.len());
        self.may_have_requests = true;
    }

    pub(crate) fn progress(&self, load: LoadId) -> f32 {
        let members = &self.members[self.range(load)];
        let part = |member| match self.file_of(member).map(|file| &file.state) {
            Some(State::Loading(progress)) => *progress,
            Some(State::Failed(..)) => 0.0,
            Some(State::Loaded(_)) | None => 1.0,
        };
        let sum = members.iter().fold(0.0, |sum, member| sum + part(member));
        let progress = sum / members.len().max(1) as f32;
        // Among thousands of files, the sum rounds the last one's lack away.
        if self.is_loaded(load) { 1.0 } else { progress.min(1.0_f32.next_down()) }
    }

    pub(crate) fn is_loaded(&self, load: LoadId) -> bool {
        !self.range(load).is_empty()
            && self.files_of(load).all(|file| matches!(file.state, State::Loaded(_)))
    }

    pub(crate) fn failures(&self, load: LoadId) -> impl Iterator<Item = LoadFailure> {
        self.files_of(load).filter_map(|file| match &file.state {
            &State::Failed(file, cause) => Some(LoadFailure { file, cause }),
            _ => None,
        })
    }

    pub(crate) fn loaded(&self, name: &str) -> Option<(FileId, &Kept)> {
        match self.files().find(|file| file.name.as_bytes() == name.as_bytes())? {
            File { id, state: State::Loaded(kept), .. } => Some((*id, kept)),
            _ => None,
        }
    }

    pub(crate) fn has(&self, id: FileId) -> bool {
        self.files().any(|file| file.id == id)
    }

    pub(crate) fn next_request(&mut self, density: f32) -> Option<LoadRequest> {
        if !self.may_have_requests {
            return None;
        }
        let request = self.slots.iter_mut().find_map(|FileSlot { file, fetched }| {
            if let Some(old) = fetched.take_if(|old| file.as_ref().is_none_or(|it| it.id != *old)) {
                return Some(LoadRequest::Release(old));
            }
            let file = file.as_ref().filter(|it| matches!(it.state, State::Loading(_)))?;
            let is_new = fetched.replace(file.id).is_none();
            is_new.then_some(LoadRequest::Fetch { file: file.id, name: file.name, density })
        });
        self.may_have_requests = request.is_some();
        request
    }

    pub(crate) fn note_progress(&mut self, id: FileId, progress: f32) {
        if let Some((slot, before)) = self.awaited(id)
            && progress > before
            && before < NEARLY_DONE
        {
            self.update(slot, State::Loading(progress.min(NEARLY_DONE)), true);
        }
    }

    /// Calls `keep` only if the file is still wanted. A failure may name another file at fault.
    pub(crate) fn finish<'name>(
        &mut self,
        id: FileId,
        keep: impl FnOnce() -> Result<Kept, (Option<&'name str>, LoadError)>,
    ) {
        let Some((slot, _)) = self.awaited(id) else { return };
        let Some(name) = self.slots[slot].file.as_ref().map(|file| file.name) else { return };
        match keep() {
            Ok(kept) => self.update(slot, State::Loaded(kept), true),
            Err((other, cause)) => {
                let at_fault = other.and_then(FileName::new).unwrap_or(name);
                self.update(slot, State::Failed(at_fault, cause), false)
            }
        }
    }

    /// The slot and the progress of a file that is on its way.
    fn awaited(&self, id: FileId) -> Option<(usize, f32)> {
        let slot = self.position(|file| file.id == id)?;
        let State::Loading(progress) = self.slots[slot].file.as_ref()?.state else { return None };
        Some((slot, progress))
    }

    fn update(&mut self, slot: usize, state: State, is_progress: bool) {
        let Some(file) = &mut self.slots[slot].file else { return };
        file.state = state;
        for members in self.members.chunk_by_mut(|a, b| a.load == b.load) {
            if members.iter().any(|member| member.slot == Some(slot as u16)) {
                members[0].has_progress |= is_progress;
                members[0].awaits_end = true;
            }
        }
        self.may_have_news = true;
    }

    /// Whether the game should have a frame, in which to hear of a load.
    #[inline(always)]
    pub(crate) fn may_have_news(&self) -> bool {
        LOADING.is_used() && self.may_have_news
    }

    /// Starts a round of [`next_news`](Self::next_news), and gives the newest load in it. Later ones
    /// wait, or a game that loads again at each end would never let the round finish.
    pub(crate) fn start_round(&mut self) -> Option<LoadId> {
        self.may_have_news = false;
        self.members.last().map(|member| member.load)
    }

    pub(crate) fn next_news(&mut self, newest: LoadId) -> Option<(LoadId, News)> {
        let mut start = 0;
        while let Some(&Member { load, has_progress, awaits_end, .. }) =
            self.members.get(start).filter(|first| first.load <= newest)
        {
            if has_progress {
                self.members[start].has_progress = false;
                return Some((load, News::Progress));
            }
            if awaits_end && !self.files_of(load).any(|it| matches!(it.state, State::Loading(_))) {
                self.members[start].awaits_end = false;
                return Some((
                    load,
                    if self.is_loaded(load) { News::Loaded } else { News::Failed },
                ));
            }
            start = self.range(load).end;
        }
        None
    }

    pub(crate) fn hash(&self, hash: &mut Fnv) {
        for member in self.members.iter() {
            hash.words(&[member.load.0.get(), member.slot.map_or(u32::MAX, u32::from)]);
        }
        for File { id, name, users: _, state } in self.files() {
            hash.word(id.number());
            hash.bytes(name.as_bytes());
            match state {
                State::Loading(progress) => hash.numbers(&[*progress]),
                State::Loaded(kept) => kept.hash(hash),
                State::Failed(name, cause) => {
                    hash.bytes(name.as_bytes());
                    hash.bytes(cause.as_str().as_bytes());
                }
            }
        }
    }

    /// Where a load's members are. They are in the order of their loads.
    fn range(&self, load: LoadId) -> core::ops::Range<usize> {
        let start = self.members.partition_point(|member| member.load < load);
        start..start + self.members[start..].partition_point(|member| member.load == load)
    }

    fn position(&self, is_meant: impl Fn(&File) -> bool) -> Option<usize> {
        self.slots.iter().position(|slot| slot.file.as_ref().is_some_and(&is_meant))
    }

    fn files(&self) -> impl Iterator<Item = &File> {
        self.slots.iter().filter_map(|slot| slot.file.as_ref())
    }

    fn files_of(&self, load: LoadId) -> impl Iterator<Item = &File> {
        self.members[self.range(load)].iter().filter_map(|member| self.file_of(member))
    }

    fn file_of(&self, member: &Member) -> Option<&File> {
        self.slots[usize::from(member.slot?)].file.as_ref()
    }
}
