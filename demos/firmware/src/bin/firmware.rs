//! Pond on a 240×320 panel, played by its script. `scripts/check-platforms mcu` runs it.
#![cfg_attr(target_os = "none", no_std, no_main)]

use core::fmt::Debug;
use core::time::Duration;

use demo_firmware::{Show, Speaker, WIDTH};
use pond::{Autoplay, Pond, Storage, art};
use stagelet::{Error, Player, Screen, Stage};

const FRAME: Duration = Duration::from_micros(33_333);
/// The second tour of the game's pages reaches its crowded levels.
const TOURS: usize = 2;

#[derive(Default)]
struct Tours {
    script: Autoplay,
    now: Duration,
    speaker: Speaker,
}

impl Show for Tours {
    type Game = Pond;
    type Storage = Storage;
    const HEIGHT: u32 = 320;
    const STRIP_ROWS: usize = 10;
    const RUNS: usize = 1;

    fn new(_: usize) -> Self {
        Self::default()
    }

    #[inline(never)]
    fn start(storage: &mut Storage) -> Result<Player<'_, Pond>, Error> {
        Player::new(
            Stage::with_storage(storage, &art::PANEL),
            Screen::panel(WIDTH, Self::HEIGHT),
            Pond::new,
        )
    }

    #[inline(never)]
    fn next_frame(&mut self, player: &mut Player<Pond>) -> Result<bool, Error> {
        while self.script.tours() < TOURS {
            // A real board would sleep here, until `player.wake()` or a touch.
            self.now += FRAME;
            self.speaker.play(player.stage_mut(), self.now);
            if let Some(touch) = self.script.input(self.now, player.game(), player.stage()) {
                player.input(self.now, touch)?;
            }
            if player.wake().is_due(self.now) {
                return player.frame(self.now).map(|()| true);
            }
        }
        Ok(false)
    }

    fn sound_checksum(&self) -> u32 {
        self.speaker.checksum()
    }

    fn scene(&self, game: &Pond) -> impl Debug {
        game.page()
    }
}

demo_firmware::main!(Tours);
