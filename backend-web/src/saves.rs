//! Keeps a game's saves in `localStorage`, each as a [`record`] in Base64.
//!
//! All of it is behind [`Game::SAVES`], and its state is in `js/saves.js`. So a game with no saves
//! links none of it, and does not import that script.

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use stagelet::save::{SaveError, SaveKey, SaveRequest, Saves, Stored, record};
use stagelet::{Error, Game, Player, Reply, Stage};
use wasm_bindgen::prelude::*;

use crate::host::Host;
use crate::host::duration;

const SUFFIX: &str = ".save";
/// A game may answer each reply by saving again, so only this many rounds follow one call.
const ROUNDS: usize = 4;

#[wasm_bindgen(module = "/js/saves.js")]
extern "C" {
    /// The items under one game's name, each named by the rest of its key.
    type Items;

    /// It lasts as long as the host, whose driver it calls when another game may have saved.
    #[wasm_bindgen(constructor)]
    fn new(host: &Host, name: &str) -> Items;

    #[wasm_bindgen(js_name = itemsOf)]
    fn items_of(host: &Host) -> Option<Items>;

    /// Their names, unless the storage is switched off.
    #[wasm_bindgen(method)]
    fn list(this: &Items) -> Option<js_sys::Array>;

    /// The names of those that others have changed since the last call.
    #[wasm_bindgen(method, js_name = takeChanged)]
    fn take_changed(this: &Items) -> Option<js_sys::Array>;

    #[wasm_bindgen(method)]
    fn get(this: &Items, name: &str) -> Option<String>;

    /// Sets or removes one. Returns 0, or 1 if the quota refuses, or 2 for any other failure.
    #[wasm_bindgen(method)]
    fn set(this: &Items, name: &str, text: Option<&str>) -> u8;
}

/// Has `build` make the game, on a stage that has its saves.
#[inline(always)]
pub(crate) fn build<G: Game<M>, M>(
    host: &Host,
    stage: &mut Stage<'_>,
    build: impl FnOnce(&mut Stage<'_>) -> Result<G, Error>,
) -> Result<G, Error> {
    let Some(saves) = &G::SAVES else { return build(stage) };
    let Some(name) = SaveKey::new(saves.name) else {
        stage.fail_to_restore_saves(SaveError::Unavailable);
        return build(stage);
    };
    let store = Store { items: Items::new(host, name.as_str()), saves };
    store.restore(stage);
    build(stage).inspect_err(|_| drop(store.write_all(stage)))
}

/// Follows each call of the player, whose result this is: stores what the game has saved, and tells
/// it how that went and what other tabs have saved.
#[inline(always)]
pub(crate) fn exchange<G: Game<M>, M>(
    host: &Host,
    player: &mut Player<'_, G, M>,
    mut result: Result<(), Error>,
) -> Result<(), Error> {
    let Some(saves) = &G::SAVES else { return result };
    let Some(items) = items_of(host) else { return result };
    let (store, now) = (Store { items, saves }, duration(host.time()));
    let mut replies = store.write_all(player.stage_mut());
    for name in names(store.items.take_changed()) {
        let Some(key) = key_of(&name).filter(|_| result.is_ok()) else { continue };
        result = store.read(key, |found| player.reply(now, Reply::SaveChanged(key, found)));
        // Or the next change might replace a value that the game has just saved.
        replies.extend(store.write_all(player.stage_mut()));
    }
    for round in 1..=ROUNDS {
        for reply in std::mem::take(&mut replies) {
            result = result.and_then(|()| player.reply(now, reply));
        }
        // What is left on the stage is taken after the next call.
        if round < ROUNDS || result.is_err() {
            replies = store.write_all(player.stage_mut());
        }
    }
    result
}

struct Store<'a> {
    items: Items,
    saves: &'a Saves,
}

impl Store<'_> {
    fn restore(&self, stage: &mut Stage<'_>) {
        let Some(all) = self.items.list() else {
            return stage.fail_to_restore_saves(SaveError::Unavailable);
        };
        for name in names(Some(all)) {
            if let Some(key) = key_of(&name) {
                self.read(key, |found| {
                    found.transpose().map(|found| stage.restore_save(self.saves, key, found))
                });
            } else if let Some(key) = SaveKey::new(&name)
                && self.is_imported(key)
                && self.items.get(&name_of(key)).is_none()
                && let Some(text) = self.items.get(&name)
            {
                stage.restore_save(
                    self.saves,
                    key,
                    Ok(Stored { version: 0, bytes: text.as_bytes() }),
                );
            }
        }
    }

    fn read<T>(
        &self,
        key: SaveKey,
        then: impl FnOnce(Result<Option<Stored<'_>>, SaveError>) -> T,
    ) -> T {
        match self.items.get(&name_of(key)).map(|text| BASE64.decode(text)) {
            None => then(Ok(None)),
            Some(Ok(bytes)) => then(record::parse(&bytes)),
            Some(Err(_)) => then(Err(SaveError::Damaged)),
        }
    }

    fn write_all(&self, stage: &mut Stage<'_>) -> Vec<Reply<'static>> {
        let mut replies = Vec::new();
        while let Some(request) = stage.next_save_request() {
            replies.push(Reply::Saved(request.key, self.write(request)));
        }
        replies
    }

    fn write(
        &self,
        SaveRequest { key, value, keeps_old, .. }: SaveRequest<'_>,
    ) -> Result<(), SaveError> {
        let is_unreadable = self.read(key, |old| {
            old.map_or(true, |old| old.is_some_and(|old| old.version > self.saves.version))
        });
        let copy = if keeps_old || is_unreadable { self.set_aside(key)? } else { None };
        // With no record of its deletion, a key would be imported again.
        let text = (value.is_some() || self.is_imported(key)).then(|| {
            BASE64
                .encode([&record::header(value)[..], value.map_or(&[][..], |it| it.bytes)].concat())
        });
        self.set(&name_of(key), text.as_deref()).inspect_err(|_| {
            // The old item is still there, and each try would otherwise leave a copy.
            _ = copy.map(|copy| self.set(&copy, None));
        })
    }

    /// Copies the key's item, if it has one, and returns the name of the copy.
    fn set_aside(&self, key: SaveKey) -> Result<Option<String>, SaveError> {
        let Some(old) = self.items.get(&name_of(key)) else { return Ok(None) };
        let mut names = (1_u32..).map(|number| format!("{}.{number}.damaged", key.as_str()));
        let name = names.find(|name| self.items.get(name).is_none()).ok_or(SaveError::Full)?;
        self.set(&name, Some(&old)).map(|()| Some(name))
    }

    fn set(&self, name: &str, text: Option<&str>) -> Result<(), SaveError> {
        match self.items.set(name, text) {
            0 => Ok(()),
            1 => Err(SaveError::Full),
            _ => Err(SaveError::Unavailable),
        }
    }

    fn is_imported(&self, key: SaveKey) -> bool {
        self.saves.imports.contains(&key.as_str())
    }
}

fn names(array: Option<js_sys::Array>) -> impl Iterator<Item = String> {
    array.into_iter().flatten().filter_map(|name| name.as_string())
}

fn name_of(key: SaveKey) -> String {
    [key.as_str(), SUFFIX].concat()
}

fn key_of(name: &str) -> Option<SaveKey> {
    SaveKey::new(name.strip_suffix(SUFFIX)?)
}
