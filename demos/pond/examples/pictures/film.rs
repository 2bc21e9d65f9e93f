//! The README's film: one script plays the game on three devices, side by side.

use std::fs::File;
use std::io::Write;
use std::path::Path;

use pond::{Autoplay, Pond, art};
use stagelet::art::Art;
use stagelet::{Color, Config, Game, Node, Screen, Shape, Stage, Text};
use stagelet_headless::{Device, Error, Headless, Screenshot};

use crate::play::{STEP_MILLIS, catch, step};

const WIDTH: u32 = 1080;
const HEIGHT: u32 = 470;
const FRAMES: u32 = 60;
/// `draw-pictures` shows each for as long.
const FRAME_MILLIS: u64 = 60;

struct Exhibit {
    device: Device,
    art: &'static Art,
    /// The top left corner of its screen.
    corner: (u32, u32),
    caption: &'static str,
}

static EXHIBITS: [Exhibit; 3] = [
    Exhibit {
        device: Device::PANEL,
        art: &art::PANEL,
        corner: (40, 68),
        caption: "a microcontroller's panel",
    },
    Exhibit {
        device: Device::new("phone", Screen::new(180.0, 370.0, 1.0)),
        art: &art::FULL,
        corner: (330, 32),
        caption: "a phone",
    },
    Exhibit {
        device: Device::new("desktop", Screen::new(500.0, 330.0, 1.0)),
        art: &art::FULL,
        corner: (552, 52),
        caption: "a desktop or a browser",
    },
];

/// Writes the frames one after another, in Netpbm's PAM format.
pub(crate) fn write(path: &Path) -> Result<(), Box<dyn std::error::Error>> {
    let mut runs = Vec::new();
    for exhibit in &EXHIBITS {
        let mut run = Headless::new(exhibit.device, exhibit.art, Pond::new)?;
        let mut script = Autoplay::new();
        // The film then has a streak and the first wasp, and ends before the script pauses.
        catch(&mut run, &mut script, 4)?;
        runs.push((run, script));
    }

    let (mut file, mut frame) = (File::create(path)?, backdrop()?.rgba().to_vec());
    for _ in 0..FRAMES {
        for ((run, script), exhibit) in runs.iter_mut().zip(&EXHIBITS) {
            paste(&run.screenshot()?, exhibit.corner, &mut frame);
            (0..FRAME_MILLIS / STEP_MILLIS).try_for_each(|_| step(run, script))?;
        }
        writeln!(file, "P7\nWIDTH {WIDTH}\nHEIGHT {HEIGHT}\nDEPTH 4\nMAXVAL 255")?;
        writeln!(file, "TUPLTYPE RGB_ALPHA\nENDHDR")?;
        file.write_all(&frame)?;
    }
    Ok(())
}

fn paste(screen: &Screenshot, (left, top): (u32, u32), frame: &mut [u8]) {
    let rows = frame.chunks_mut(4 * WIDTH as usize).skip(top as usize);
    for (row, pixels) in rows.zip(screen.rgba().chunks(4 * screen.width() as usize)) {
        row[4 * left as usize..][..pixels.len()].copy_from_slice(pixels);
    }
}

/// The devices' cases and captions.
fn backdrop() -> Result<Screenshot, Error> {
    let device = Device::new("backdrop", Screen::new(WIDTH as f32, HEIGHT as f32, 1.0));
    Headless::new(device, Art::NONE, Backdrop::new)?.screenshot()
}

struct Backdrop;

impl Game for Backdrop {
    const CONFIG: Config = Config::new(WIDTH as _, HEIGHT as _).background(Color::hex(0x14142b));
}

impl Backdrop {
    fn new(stage: &mut Stage) -> Result<Self, stagelet::Error> {
        const CASE: u32 = 0x3a3a5c;
        let mut boxes = vec![
            // A circuit board, and the panel on it.
            (22.0, 36.0, 276.0, 380.0, 10.0, 0x1d6b4a),
            (35.0, 63.0, 250.0, 330.0, 3.0, 0x0a0a12),
            // A phone, and its earpiece.
            (322.0, 16.0, 196.0, 402.0, 20.0, CASE),
            (402.0, 22.0, 36.0, 4.0, 2.0, 0x14142b),
            // A monitor, and its stand.
            (542.0, 42.0, 520.0, 350.0, 10.0, CASE),
            (777.0, 390.0, 50.0, 22.0, 0.0, CASE),
            (732.0, 410.0, 140.0, 8.0, 4.0, CASE),
        ];
        // The board's pins.
        boxes
            .extend((0..14).map(|pin| (51.0 + 16.0 * pin as f32, 44.0, 10.0, 10.0, 5.0, 0xffcb3d)));
        for (x, y, width, height, radius, color) in boxes {
            let shape = Shape::rounded_rect((width, height), radius).fill(Color::hex(color));
            stage.add(stage.root(), Node::shape(shape).at(x, y))?;
        }
        for Exhibit { device, corner: (left, _), caption, .. } in &EXHIBITS {
            let middle = *left as f32 + device.screen().size().width / 2.0;
            let text = Text::new(caption).size(20.0).color(Color::hex(0xfff6e0));
            stage.add(stage.root(), Node::text(text).centered().at(middle, 444.0))?;
        }
        Ok(Self)
    }
}
