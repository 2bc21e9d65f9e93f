//! What the server tells open pages, and what it adds to the game so that they listen.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use serde_json::{Value, json};

use crate::web::site::LOADER_FILE;
use crate::web::{Build, beside};

const CLIENT: &str = "/.stagelet/client.js";
const EVENTS: &str = "/.stagelet/events";
const PACKS: &str = "/.stagelet/packs/";
/// Only a write shows that a page has gone.
const HEARTBEAT: Duration = Duration::from_secs(15);

#[derive(Default)]
pub(in crate::web) struct Live {
    state: Mutex<State>,
    changed: Condvar,
}

#[derive(Default)]
struct State {
    /// The build's checksum, and the path of its `files.js` if it has one.
    build: String,
    files_module: Option<String>,
    /// Those since the build, so that a new page gets them too. Each is listed as `files.js` needs.
    packs: Vec<(Value, Arc<[u8]>)>,
    /// By the key of the art that each is about.
    messages: BTreeMap<String, String>,
}

impl Live {
    pub(in crate::web) fn replace_build(&self, build: &Build) {
        let (build, files_module) = (format!("{:08x}", build.checksum), build.files_module.clone());
        self.edit(|state| *state = State { build, files_module, ..State::default() });
    }

    pub(super) fn add_pack(&self, key: &str, pack: Vec<u8>) {
        self.edit(|state| {
            state.messages.remove(key);
            if !pack.is_empty() {
                let path = format!("{}{}", &PACKS[1..], state.packs.len());
                let file = beside::listed(&path, &pack, &0.into());
                state.packs.push((json!({ "key": key, "file": file }), pack.into()));
            }
        });
    }

    pub(super) fn show(&self, key: &str, message: &str) {
        self.edit(|state| _ = state.messages.insert(key.into(), message.into()));
    }

    pub(super) fn show_only(&self, message: &str) {
        self.edit(|state| state.messages = [(String::new(), message.into())].into());
    }

    /// The body and its type, if `path` is one of ours.
    pub(in crate::web) fn file(&self, path: &str) -> Option<(Vec<u8>, &'static str)> {
        if path == CLIENT {
            return Some((include_bytes!("client.js").into(), "text/javascript"));
        }
        let number: usize = path.strip_prefix(PACKS)?.parse().ok()?;
        Some((self.lock().packs.get(number)?.1.to_vec(), "application/octet-stream"))
    }

    /// What to put before the folder's file at `path`. Every page of the game has its loader.
    pub(in crate::web) fn preface(&self, path: &str) -> Option<String> {
        (path.strip_prefix('/') == Some(LOADER_FILE)).then(|| {
            let state = self.lock();
            let arguments = json!([state.build, state.files_module]);
            format!("import('{CLIENT}').then((it) => it.follow(...{arguments}));")
        })
    }

    pub(in crate::web) fn is_events(path: &str) -> bool {
        path == EVENTS
    }

    /// Writes the state as a server-sent event, now and at each change, until that fails.
    pub(in crate::web) fn send_events(&self, page: &mut impl Write) -> io::Result<()> {
        let mut sent = String::new();
        loop {
            let is_told = |state: &mut State| state.event() == sent;
            let waited = self.changed.wait_timeout_while(self.lock(), HEARTBEAT, is_told);
            sent = waited.unwrap_or_else(PoisonError::into_inner).0.event();
            page.write_all(sent.as_bytes())?;
        }
    }

    fn lock(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn edit(&self, change: impl FnOnce(&mut State)) {
        change(&mut self.lock());
        self.changed.notify_all();
    }
}

impl State {
    fn event(&self) -> String {
        let packs: Vec<_> = self.packs.iter().map(|(listed, _)| listed).collect();
        let message = Vec::from_iter(self.messages.values().map(String::as_str)).join("\n\n");
        format!("data: {}\n\n", json!({ "build": self.build, "packs": packs, "message": message }))
    }
}
