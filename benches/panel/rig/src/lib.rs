//! What the benchmark firmwares share: the command line, the instruction counter and the display.
//!
//! Every subject links the same rig, so it formats nothing and stays small beside them.

#![no_std]

mod host;

use core::hint::black_box;

use bench_scene::ui::{self, Page};
use bench_scene::{LAST_FRAME, Scene};
use cortex_m::peripheral::{Peripherals, SYST, syst::SystClkSource};

use host::File;

/// A subject's only pixel buffer holds this many rows of the screen.
pub const STRIP_ROWS: usize = 24;

/// QEMU's `-icount shift=0` runs an instruction a nanosecond, and the board's clock is 25 MHz.
const INSTRUCTIONS_PER_TICK: u32 = 40;
const TICK_MASK: u32 = 0xFF_FFFF;

/// One run of a firmware.
pub struct Rig {
    pub scene: Scene,
    /// Whether each frame must draw and send the whole screen.
    pub redraws_all: bool,
    figure: Figure,
    panel: Panel,
}

/// What only the subject knows of its size.
#[derive(Default)]
pub struct Footprint {
    /// The bytes of flash that hold the two images' pixels.
    pub art: usize,
    /// All the bytes of RAM that one more visible sprite needs.
    pub sprite: usize,
}

enum Figure {
    Instructions,
    Art,
    Sprite,
}

impl Rig {
    /// Reads the command line: `FIRMWARE WORKLOAD [PICTURE]`.
    pub fn from_args() -> Self {
        let mut line = [0; 256];
        let mut words = host::command_line(&mut line).split(|&byte| byte == b' ').skip(1);
        let (workload, redraws_all, figure) = match words.next() {
            Some(b"panel-one") => ("panel-one", false, Figure::Instructions),
            Some(b"panel-slide") => ("panel-slide", false, Figure::Instructions),
            Some(b"panel-full") => ("panel-full", true, Figure::Instructions),
            Some(b"panel-spin") => ("panel-spin", false, Figure::Instructions),
            Some(b"panel-flash") => ("panel-flash", false, Figure::Art),
            Some(b"panel-node") => ("panel-node", false, Figure::Sprite),
            _ => host::fail(c"not a panel workload\n"),
        };
        let scene = Scene::of(workload).unwrap_or(Scene::PANEL);
        Self { scene, redraws_all, figure, panel: Panel::new(scene.width, words.next()) }
    }

    /// The same for a screen of controls, which has no use for the `scene`.
    pub fn for_page() -> (Self, Page) {
        let mut line = [0; 256];
        let mut words = host::command_line(&mut line).split(|&byte| byte == b' ').skip(1);
        let Some(page) = words.next().and_then(Page::of) else {
            host::fail(c"not a workload of controls\n")
        };
        let (figure, panel) = (Figure::Instructions, Panel::new(ui::SIDE, words.next()));
        (Self { scene: Scene::PANEL, redraws_all: false, figure, panel }, page)
    }

    /// Calls `draw` with the number of each frame, reports the figures and ends the emulation.
    pub fn run(mut self, footprint: Footprint, mut draw: impl FnMut(u32, &mut Panel)) -> ! {
        // SAFETY: only SysTick is used, and subjects leave it alone.
        let mut timer = unsafe { Peripherals::steal() }.SYST;
        timer.set_clock_source(SystClkSource::Core);
        timer.set_reload(TICK_MASK);
        timer.enable_counter();

        let mut ticks = 0;
        for frame in 0..=LAST_FRAME {
            let start = SYST::get_current();
            draw(black_box(frame), &mut self.panel);
            ticks += start.wrapping_sub(SYST::get_current()) & TICK_MASK;
            if frame == 0 {
                (ticks, self.panel.pixels) = (0, 0);
            }
        }

        match self.figure {
            _ if self.panel.picture.is_some() => {}
            Figure::Instructions => {
                host::report(ticks * INSTRUCTIONS_PER_TICK / LAST_FRAME, b" instructions\n");
                host::report(self.panel.pixels / LAST_FRAME, b" pixels\n");
            }
            Figure::Art => host::report(footprint.art as u32, b" bytes\n"),
            Figure::Sprite => host::report(footprint.sprite as u32, b" bytes\n"),
        }
        host::exit(Ok(()))
    }
}

/// The display. It only counts pixels, except in the run that makes the picture.
pub struct Panel {
    width: u32,
    pixels: u32,
    picture: Option<File>,
}

impl Panel {
    fn new(width: u32, picture: Option<&[u8]>) -> Self {
        Self { width, pixels: 0, picture: picture.map(File::create) }
    }

    /// Takes the RGB565 pixels of a rectangle, row by row.
    #[inline(never)]
    pub fn send(&mut self, x: u32, y: u32, width: u32, pixels: &[u16]) {
        self.pixels += black_box(pixels).len() as u32;
        if let Some(picture) = &self.picture {
            for (y, row) in (y..).zip(pixels.chunks(width.max(1) as usize)) {
                picture.seek(2 * (y * self.width + x));
                picture.write(row);
            }
        }
    }
}

/// [`Panel::send`] for a subject in C.
#[unsafe(no_mangle)]
unsafe extern "C" fn panel_send(
    panel: &mut Panel,
    x: u32,
    y: u32,
    width: u32,
    height: u32,
    pixels: *const u16,
) {
    // SAFETY: the subject has just filled that many pixels of its strip.
    let pixels = unsafe { core::slice::from_raw_parts(pixels, (width * height) as usize) };
    panel.send(x, y, width, pixels);
}
