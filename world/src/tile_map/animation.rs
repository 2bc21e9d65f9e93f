//! Animated tiles. A timer runs from each change of frame to the next, so the player sleeps between them.

use core::time::Duration;

use stagelet::{Error, Event, EventKind, Stage};

use super::TileMap;
use super::content::LayerContent;
use super::placed::Tick;

impl TileMap {
    /// Plays the animated tiles: give it each of the game's events. It returns whether the event
    /// was the map's own timer. A map with no animated tile does not need it.
    ///
    /// Tiles follow the pause and the time scale of the map's node. A layer is painted again only
    /// when one of its tiles changes its frame.
    ///
    /// # Errors
    ///
    /// [`Error::Full`] if there is no room for the next timer.
    pub fn event(&mut self, stage: &mut Stage<'_>, event: &Event) -> Result<bool, Error> {
        let is_due = |tick: &Tick| event.kind() == EventKind::Timer(tick.timer);
        let Some(Tick { age, .. }) = self.tick.filter(is_due) else { return Ok(false) };
        (self.age, self.tick) = (age, None);
        if !stage.contains(self.node()) {
            return Ok(true);
        }
        for index in 0..self.map().layers.len() {
            // The game may have destroyed a layer.
            let Ok(id) = self.node_at(stage, index) else { continue };
            let node = stage.node(id)?;
            let layer = node.content::<LayerContent>().zip(node.data());
            if layer.is_some_and(|(content, data)| content.is_outdated(data, age)) {
                stage.edit(id)?.update_content(|it: &mut LayerContent| it.age = age)?;
            }
        }
        self.start_timer(stage).map(|()| true)
    }

    pub(super) fn start_timer(&mut self, stage: &mut Stage<'_>) -> Result<(), Error> {
        let ends = self.map().tiles.iter().filter_map(|tile| Some(tile.frame_at(self.age)?.1));
        let Some(age) = ends.min() else { return Ok(()) };
        let timer = stage.after(Duration::from_millis(age - self.age))?;
        stage.attach_timer(timer, self.node()).inspect_err(|_| stage.cancel(timer))?;
        self.tick = Some(Tick { timer, age });
        Ok(())
    }
}
