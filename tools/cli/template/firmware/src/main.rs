//! Runs the project on a microcontroller. All that depends on the board is in `board.rs`.
#![no_std]
#![no_main]

mod app;
mod board;

use stagelet::{Player, Screen, Stage};
use stagelet_embedded::Renderer;
use stagelet_embedded::format::Rgb565Be;
use static_cell::ConstStaticCell;

use app::Storage;
use board::{Board, HEIGHT, WIDTH};

static STORAGE: ConstStaticCell<Storage> = ConstStaticCell::new(Storage::new());

/// The panel is painted up to 16 rows at a time, so there is no framebuffer.
const STRIP_BYTES: usize = WIDTH as usize * 16 * 2;

#[cortex_m_rt::entry]
fn main() -> ! {
    let mut board = Board::new();
    let stage = Stage::with_storage(STORAGE.take(), app::ART);
    let mut player = Player::new(stage, Screen::panel(WIDTH, HEIGHT), app::start).unwrap();
    let mut renderer = Renderer::<Rgb565Be>::new();
    let mut buffer = [0; STRIP_BYTES];
    loop {
        let now = board.wait_for_frame();
        while let Some(input) = board.next_input() {
            player.input(now, input).unwrap();
        }
        player.frame(now).unwrap();
        // Only what has changed is painted and sent.
        let mut update = renderer.update(player.stage_mut());
        while let Some(strip) = update.next_strip(&mut buffer).unwrap() {
            board.send(strip.area(), strip.bytes());
        }
    }
}
