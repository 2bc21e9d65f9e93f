//! Runs the screens, and sleeps while they are still.

use core::future::pending;
use core::time::Duration;

use device::Fan;
use embassy_futures::select::select;
use embassy_time::{Instant, Timer};
use embedded_graphics_core::pixelcolor::Rgb565;
use mipidsi::models::Model;
use stagelet::{Player, Stage, art::Art};
use stagelet_embedded::{Renderer, format::Rgb565Be};
use static_cell::ConstStaticCell;

use crate::inputs::INPUTS;
use crate::panel::{Panel, Pin, Spi, Strips};

/// An error names the pool that runs out.
type Storage =
    stagelet::storage![nodes: 64, contents: 64, bytes: 4096, animations: 12, tweens: 12, clips: 4];

static STORAGE: ConstStaticCell<Storage> = ConstStaticCell::new(Storage::new());
static STRIPS: ConstStaticCell<Strips> = ConstStaticCell::new(Strips::new());

/// Calls `drive_outputs` after each frame has reached the panel.
pub async fn run(
    mut panel: Panel<impl Spi, impl Pin, impl Model<ColorFormat = Rgb565>>,
    mut drive_outputs: impl FnMut(&Fan),
) -> ! {
    let stage = Stage::with_storage(STORAGE.take(), Art::NONE);
    let mut player = Player::new(stage, panel.screen(), device::start).unwrap();
    let mut renderer = Renderer::<Rgb565Be>::new();
    let strips = STRIPS.take();
    let mut last_frame = Duration::ZERO;
    loop {
        let time_to_wake = player.time_to_wake(since_boot(Instant::now()));
        select(INPUTS.ready_to_receive(), sleep(time_to_wake)).await;

        // Only what is there already, or a busy finger could put the frame off for ever.
        for _ in 0..INPUTS.len() {
            let (at, input) = INPUTS.receive().await;
            // The player's time must not go back.
            player.input(since_boot(at).max(last_frame), input).unwrap();
        }

        let now = since_boot(Instant::now());
        if player.time_to_wake(now) == Some(Duration::ZERO) {
            last_frame = now;
            player.frame(now).unwrap();
            panel.show(renderer.update(player.stage_mut()), strips).await.unwrap();
            drive_outputs(player.game());
        }
    }
}

fn since_boot(instant: Instant) -> Duration {
    Duration::from_micros(instant.as_micros())
}

async fn sleep(duration: Option<Duration>) {
    match duration {
        Some(duration) => Timer::after_micros(duration.as_micros() as u64).await,
        None => pending().await,
    }
}
