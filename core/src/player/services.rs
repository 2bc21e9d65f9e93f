//! Takes a host's replies, and tells the game what came of its saves and loads.

use core::time::Duration;

use super::timing::Call;
use super::{Game, Player, Reply};
use crate::error::Error;
use crate::input::{Event, EventKind};
use crate::load::{LOADING, News};

impl<G: Game<Message>, Message> Player<'_, G, Message> {
    /// Runs time up to `now`, and gives the game an answer from its host. While the player is
    /// recording, a copy of any bytes is kept for as long as the process lives.
    ///
    /// # Errors
    ///
    /// Those of the game.
    pub fn reply(&mut self, now: Duration, reply: Reply<'_>) -> Result<(), Error> {
        #[cfg(feature = "alloc")]
        if self.recorder.is_some() {
            self.keep(&super::Record { at: now, action: super::Action::Reply(reply.leaked()) });
        }
        self.catch_up(now, Call::Input)?;
        let kind = match reply {
            Reply::Saved(key, Ok(())) => {
                self.stage.saves.note_stored(key);
                EventKind::Saved(key)
            }
            Reply::Saved(key, Err(error)) => EventKind::SaveFailed(key, error),
            Reply::SaveChanged(key, found) => {
                let Some(saves) = &G::SAVES else { return Ok(()) };
                self.stage.saves.restore(saves, key, found);
                EventKind::SaveChanged(key)
            }
            _ if !LOADING.is_used() => return Ok(()),
            Reply::LoadProgress(file, progress) => {
                self.stage.loads.note_progress(file, progress);
                return self.send_load_events();
            }
            Reply::Loaded(file, contents) => {
                self.stage.finish_file(file, Ok(contents));
                return self.send_load_events();
            }
            Reply::LoadFailed(file, failure) => {
                self.stage.finish_file(file, Err(failure));
                return self.send_load_events();
            }
        };
        self.needs_update = true;
        let mut event = Event::new(kind, self.stage.root());
        self.game.event(&mut self.stage, &mut event)?;
        self.send_resize_event()
    }

    pub(super) fn send_load_events(&mut self) -> Result<(), Error> {
        let Some(newest) = self.stage.loads.start_round() else { return Ok(()) };
        while let Some((load, news)) = self.stage.loads.next_news(newest) {
            let kind = match news {
                News::Progress => EventKind::LoadProgress(load),
                News::Loaded => EventKind::Loaded(load),
                News::Failed => EventKind::LoadFailed(load),
            };
            self.needs_update = true;
            let mut event = Event::new(kind, self.stage.root());
            self.game.event(&mut self.stage, &mut event)?;
            self.send_resize_event()?;
        }
        Ok(())
    }
}
