//! Fixed storage for what most programs never use: voices, saves, loads and gamepads.

use core::fmt;

use heapless::Vec;

use super::layer_storage::sealed::Pools;
use super::{AnyStorage, Stage};
use crate::art::Art;
use crate::error::Pool;
use crate::input::Gamepad;
use crate::load::{FileSlot, Member};
use crate::sound::VoiceSlot;
use crate::store::List;

/// Storage and one more pool, which is what [`storage!`](crate::storage) makes when it is given
/// `voices`, `saves`, `loads` or `gamepads`. Hand it to [`Stage::with_storage`].
pub struct WithPool<S, P> {
    storage: S,
    pool: P,
}

/// The second parameter of [`WithPool`].
#[doc(hidden)]
pub trait ExtraPool: Sized {
    const EMPTY: Self;
    const NAME: Pool;

    fn lend<'a>(&'a mut self, stage: &mut Stage<'a>);
}

#[doc(hidden)]
pub struct VoicePool<const N: usize>(Vec<VoiceSlot, N>);

impl<const N: usize> ExtraPool for VoicePool<N> {
    const EMPTY: Self = Self(Vec::new());
    const NAME: Pool = Pool::Voices;

    fn lend<'a>(&'a mut self, stage: &mut Stage<'a>) {
        stage.voices.lend(List::fixed(&mut self.0));
    }
}

#[doc(hidden)]
pub struct SavePool<const N: usize>(Vec<u8, N>);

impl<const N: usize> ExtraPool for SavePool<N> {
    const EMPTY: Self = Self(Vec::new());
    const NAME: Pool = Pool::Saves;

    fn lend<'a>(&'a mut self, stage: &mut Stage<'a>) {
        stage.saves.lend(List::fixed(&mut self.0));
    }
}

#[doc(hidden)]
pub struct LoadPool<const N: usize>(Vec<Member, N>, Vec<FileSlot, N>);

impl<const N: usize> ExtraPool for LoadPool<N> {
    const EMPTY: Self = Self(Vec::new(), Vec::new());
    const NAME: Pool = Pool::Loads;

    fn lend<'a>(&'a mut self, stage: &mut Stage<'a>) {
        stage.loads.lend(List::fixed(&mut self.0), List::fixed(&mut self.1));
    }
}

#[doc(hidden)]
pub struct GamepadPool<const N: usize>(Vec<Option<Gamepad>, N>);

impl<const N: usize> ExtraPool for GamepadPool<N> {
    const EMPTY: Self = Self(Vec::new());
    const NAME: Pool = Pool::Gamepads;

    fn lend<'a>(&'a mut self, stage: &mut Stage<'a>) {
        stage.gamepads.lend(List::fixed(&mut self.0));
    }
}

impl<S: AnyStorage, P: ExtraPool> Pools for WithPool<S, P> {
    const EMPTY: Self = Self::new();
    const EXTRAS: u32 = S::EXTRAS | 1 << P::NAME as u32;

    fn stage(&mut self, art: &'static Art) -> Stage<'_> {
        let mut stage = self.storage.stage(art);
        self.pool.lend(&mut stage);
        stage
    }
}

impl<S: AnyStorage, P: ExtraPool> WithPool<S, P> {
    /// Empty storage. Like [`Storage::new`](crate::Storage::new), it writes only zeros.
    pub const fn new() -> Self {
        const { assert!(S::EXTRAS != Self::EXTRAS, "a pool is given twice") };
        Self { storage: S::EMPTY, pool: P::EMPTY }
    }
}

impl<S: AnyStorage, P: ExtraPool> Default for WithPool<S, P> {
    fn default() -> Self {
        Self::new()
    }
}

impl<S, P> fmt::Debug for WithPool<S, P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("WithPool").finish_non_exhaustive()
    }
}
