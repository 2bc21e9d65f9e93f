//! The voices that are playing, and what the backend has yet to hear of them.
//!
//! Commands are worked out from the difference, not queued, so nothing fills up on a backend that
//! has no sound.

use core::num::NonZero;

use super::{Group, SoundRequest, Voice, VoiceId, VoiceSettings};
use crate::animation::{Micros, NEVER, to_duration};
use crate::art::Art;
use crate::error::{Error, Pool, Usage};
use crate::feature::Feature;
use crate::fnv::Fnv;
use crate::store::{List, OptionalList};

/// Marked by the first sound that is played.
pub(crate) static SOUND: Feature = Feature::new();

/// In storage that grows. More at once are noise, and cost a mixer its deadline.
const MAX_VOICES: usize = 64;

#[derive(Clone, Copy, Default)]
pub(crate) struct VoiceSlot {
    voice: Option<Voice>,
    /// Where the voice started, which it has left by the time that the backend hears of it.
    first_position: u32,
    /// It ended within one frame, and stays only until the backend has started it.
    has_ended: bool,
    has_changed: bool,
    /// What the backend is playing for this slot.
    started: Option<VoiceId>,
}

impl VoiceSlot {
    fn playing(&self) -> Option<&Voice> {
        self.voice.as_ref().filter(|_| !self.has_ended)
    }
}

#[derive(Clone, Copy, Default)]
struct GroupLevel {
    /// `None` for full, so that a new stage is all zeros here.
    volume: Option<f32>,
    is_muted: bool,
}

#[derive(Default)]
pub(crate) struct Voices<'a> {
    slots: OptionalList<'a, VoiceSlot>,
    groups: [GroupLevel; 2],
    last_id: u32,
    peak: u8,
    is_hidden: bool,
}

impl<'a> Voices<'a> {
    pub(crate) fn lend(&mut self, slots: List<'a, VoiceSlot>) {
        self.slots.lend(slots);
    }

    pub(crate) fn usage(&self) -> Usage {
        let capacity = Some(self.slots.capacity().unwrap_or(MAX_VOICES));
        Usage { used: self.playing().count(), peak: self.peak.into(), capacity }
    }

    pub(crate) fn playing(&self) -> impl Iterator<Item = &Voice> {
        self.slots.iter().filter_map(VoiceSlot::playing)
    }

    pub(crate) fn start(&mut self, mut voice: Voice, restarts: bool) -> Result<VoiceId, Error> {
        SOUND.mark_used();
        if restarts {
            self.stop(|other| other.sound == voice.sound);
        }
        let index = self.vacant_slot().ok_or(Error::Full(Pool::Voices))?;
        voice.id = VoiceId(NonZero::<u32>::MIN.checked_add(self.last_id).unwrap_or(voice.id.0));
        self.last_id = voice.id.number();
        let slot = &mut self.slots[index];
        (slot.voice, slot.first_position, slot.has_ended) = (Some(voice), voice.position, false);
        self.peak = self.peak.max(self.playing().count().try_into().unwrap_or(u8::MAX));
        Ok(voice.id)
    }

    /// An empty slot, or else that of the voice that will be missed least.
    fn vacant_slot(&mut self) -> Option<usize> {
        let len = self.slots.len();
        let is_full = Some(len) == self.usage().capacity;
        let empty = self.slots.iter().position(|slot| slot.voice.is_none());
        if empty.is_some() || (!is_full && self.slots.push(VoiceSlot::default()).is_some()) {
            return empty.or(Some(len));
        }
        let expendable = self.slots.iter().enumerate().filter_map(|(index, slot)| {
            let voice = slot.voice.as_ref()?;
            let is_effect = voice.group == Group::Effects && !voice.is_looping;
            (slot.has_ended || is_effect).then_some((!slot.has_ended, voice.id, index))
        });
        expendable.min().map(|(.., index)| index)
    }

    pub(crate) fn stop(&mut self, is_meant: impl Fn(&Voice) -> bool) {
        for slot in self.slots.iter_mut().filter(|slot| slot.playing().is_some_and(&is_meant)) {
            slot.voice = None;
        }
    }

    /// Brings the voices that are meant up to `now`, and changes them from there on.
    pub(crate) fn change(
        &mut self,
        now: Micros,
        is_meant: &dyn Fn(&Voice) -> bool,
        change: &dyn Fn(&mut Voice),
    ) {
        for slot in self.slots.iter_mut() {
            if let Some(mut voice) = slot.playing().filter(|it| is_meant(it)).map(|it| it.at(now)) {
                change(&mut voice);
                (slot.voice, slot.has_changed) = (Some(voice), true);
            }
        }
    }

    pub(crate) fn volume(&self, group: Group) -> f32 {
        self.groups[group as usize].volume.unwrap_or(1.0)
    }

    pub(crate) fn is_muted(&self, group: Group) -> bool {
        self.groups[group as usize].is_muted
    }

    pub(crate) fn set_level(&mut self, group: Group, volume: f32, is_muted: bool) {
        self.groups[group as usize] = GroupLevel { volume: Some(volume), is_muted };
        for slot in self.slots.iter_mut() {
            slot.has_changed |= slot.playing().is_some_and(|voice| voice.group == group);
        }
    }

    /// Real time stands still while the stage is hidden, so only the backend needs telling.
    pub(crate) fn set_hidden(&mut self, is_hidden: bool) {
        if core::mem::replace(&mut self.is_hidden, is_hidden) != is_hidden {
            self.slots.iter_mut().for_each(|slot| slot.has_changed = true);
        }
    }

    /// The real time at which the next voice ends.
    #[inline]
    pub(crate) fn next_end(&self) -> Micros {
        match SOUND.is_used() {
            true => self.playing().map(Voice::end_time).min().unwrap_or(NEVER),
            false => NEVER,
        }
    }

    /// Ends the oldest voice that is due.
    pub(crate) fn end_next(&mut self, now: Micros) -> Option<VoiceId> {
        let due = |slot: &VoiceSlot| slot.playing().filter(|it| it.end_time() <= now).copied();
        let slots = self.slots.iter_mut().filter_map(|slot| Some((due(slot)?, slot)));
        let (voice, slot) = slots.min_by_key(|(voice, _)| voice.id)?;
        if voice.last_sample_time() > now {
            slot.voice = None;
        } else if slot.started == Some(voice.id) {
            // The speaker is a little behind, so a `Stop` would cut the sound short.
            *slot = VoiceSlot::default();
        } else {
            slot.has_ended = true;
        }
        Some(voice.id)
    }

    /// `from_scratch` is for a backend that has no voices, and joins them where they now are.
    pub(crate) fn drain(
        &mut self,
        now: Micros,
        bakings: &[&'static Art],
        from_scratch: bool,
        apply: &mut dyn FnMut(SoundRequest),
    ) {
        for index in 0..self.slots.len() {
            let slot = self.slots[index];
            let started = slot.started.filter(|_| !from_scratch);
            let id = slot.voice.map(|voice| voice.id);
            if let Some(stopped) = started.filter(|_| started != id) {
                apply(SoundRequest::Stop(stopped));
            }
            match slot.voice {
                Some(voice) if started == id && slot.has_changed => {
                    apply(SoundRequest::Update(voice.id, self.settings(&voice.at(now))));
                }
                Some(voice) if started != id && !(from_scratch && slot.has_ended) => {
                    let voice = match from_scratch {
                        true => voice.at(now),
                        false => Voice { position: slot.first_position, ..voice },
                    };
                    self.start_command(&voice, bakings).into_iter().for_each(&mut *apply);
                }
                _ => {}
            }
            self.slots[index] = match slot.has_ended {
                true => VoiceSlot::default(),
                false => VoiceSlot { started: id, has_changed: false, ..slot },
            };
        }
    }

    fn start_command(&self, voice: &Voice, bakings: &[&'static Art]) -> Option<SoundRequest> {
        Some(SoundRequest::Start {
            voice: voice.id,
            sound: voice.sound,
            samples: voice.sound.samples(bakings)?,
            position: to_duration(voice.position.into()),
            is_looping: voice.is_looping,
            settings: self.settings(voice),
        })
    }

    fn settings(&self, voice: &Voice) -> VoiceSettings {
        let level = if self.is_muted(voice.group) { 0.0 } else { self.volume(voice.group) };
        VoiceSettings {
            gain: voice.volume * level,
            target_gain: voice.fade.to * level,
            fade: to_duration(voice.fade.left.into()),
            pan: voice.pan,
            pitch: voice.pitch.to_scale(),
            is_paused: voice.is_waiting() || self.is_hidden,
        }
    }

    /// Which slot a voice has depends on the backend, so their order must not count.
    pub(crate) fn hash(&self, hash: &mut Fnv) {
        let mut last = None;
        while let Some(next) =
            self.playing().filter(|voice| Some(voice.id) > last).min_by_key(|voice| voice.id)
        {
            next.hash(hash);
            last = Some(next.id);
        }
        for (index, GroupLevel { volume, is_muted }) in self.groups.into_iter().enumerate() {
            if let Some(volume) = volume {
                hash.words(&[index as u32, volume.to_bits(), is_muted.into()]);
            }
        }
    }
}
