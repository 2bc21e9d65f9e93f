//! The screens of controls, as a view of `stagelet-ui`.

#![no_std]
#![no_main]

use core::time::Duration;

use bench_scene::ui::{self, Page, SIDE};
use cortex_m_rt::entry;
use panel_rig::{Footprint, Rig, STRIP_ROWS};
use stagelet::{BoxShadow, Color, Config, Game, Input, Node, Player, Point, PointerId};
use stagelet::{Screen, Size, Stage, Text};
use stagelet_embedded::{Renderer, Scratch, format::Rgb565Le};
use stagelet_ui::{Align, Response, TextSize, Theme, Ui, View, WithUi};
use static_cell::ConstStaticCell;

mod art {
    include!(concat!(env!("OUT_DIR"), "/art.rs"));
}

const STRIP_PIXELS: usize = SIDE as usize * STRIP_ROWS;
const FRAME: Duration = Duration::from_millis(16);
/// As much as LVGL may take for a layer.
const SCRATCH_BYTES: usize = 24 * 1024;
const DIALOG: Size = Size::new(192.0, 108.0);

const THEME: Theme = {
    let mut theme = Theme::DARK
        .font(Text::with_font(&art::BODY, ""))
        .font_for(TextSize::Small, Text::with_font(&art::SMALL, ""), 12.0)
        .font_for(TextSize::Title, Text::with_font(&art::TITLE, ""), 19.0)
        .font_for(TextSize::Display, Text::with_font(&art::DISPLAY, ""), 44.0);
    // Each frame shows that frame's reading.
    theme.transition_millis = 0;
    theme
};

type Storage = stagelet::storage![nodes: 48, contents: 48, bytes: 2048, clips: 4, layers: 1];

static STORAGE: ConstStaticCell<Storage> = ConstStaticCell::new(Storage::new());
static STRIP: ConstStaticCell<[u16; STRIP_PIXELS]> = ConstStaticCell::new([0; STRIP_PIXELS]);
static SCRATCH: ConstStaticCell<[u8; SCRATCH_BYTES]> = ConstStaticCell::new([0; SCRATCH_BYTES]);

struct Screens {
    page: Page,
    reading: u32,
    switches: [bool; ui::ROWS as usize],
    samples: [u32; ui::POINTS],
    shows_settings: bool,
    opacity: f32,
}

fn home(ui: &mut Ui) -> Response {
    ui.column(|ui| {
        for room in 0..ui::BUTTONS {
            ui.primary().button(format_args!("Room {room}"));
        }
    })
}

/// `Ui::dialog` has no shadow, and fades its parts one by one.
fn dialog(ui: &mut Ui, opacity: f32) {
    let shadow =
        BoxShadow::new(DIALOG, Color::BLACK).corner_radius(8.0).blur(10.0).offset((0.0, 4.0));
    let dialog = ui.align_self(Align::Center).justify_self(Align::Center).stack(|ui| {
        ui.nodes(DIALOG, |stage, room| stage.add(room, Node::box_shadow(shadow.occluded())));
        ui.card(|ui| {
            ui.heading("Lights out");
            ui.label("This is the last call");
            ui.primary().button("Sleep");
        })
    });
    if let Some(dialog) = dialog.node() {
        ui.edit(|stage| stage.edit(dialog)?.set_opacity(opacity).map(drop));
    }
}

impl View for Screens {
    fn view(&mut self, ui: &mut Ui) {
        match self.page {
            Page::Gauge => ui.grow(1.0).gauge("km/h", self.reading, 0..=100),
            Page::List => ui.grow(1.0).list(self.switches.len(), 36.0, |ui, row| {
                ui.switch(format_args!("Setting {row}"), &mut self.switches[row])
            }),
            Page::Chart => ui.grow(1.0).line_chart("Power", &self.samples, 0..=100),
            Page::Swipe => {
                home(ui);
                ui.screen("Settings", &mut self.shows_settings, |ui| {
                    for (row, is_on) in (0..ui::SETTINGS).zip(&mut self.switches) {
                        ui.switch(format_args!("Setting {row}"), is_on);
                    }
                })
            }
            Page::Fade => ui.grow(1.0).stack(|ui| (home(ui), dialog(ui, self.opacity))),
        };
    }

    fn theme(&self) -> Theme {
        let mut theme = THEME;
        if self.page == Page::Swipe {
            // A screen takes twice this.
            theme.transition_millis = FRAME.as_millis() as u32 * ui::TRANSITION_FRAMES / 2;
        }
        theme
    }
}

impl Game for Screens {
    const CONFIG: Config = Config::new(SIDE, SIDE);
}

#[entry]
fn main() -> ! {
    let (rig, page) = Rig::for_page();
    let switches = core::array::from_fn(|row| ui::is_on(row as u32));
    let samples = core::array::from_fn(|index| ui::sample(index as u32));
    let screens = Screens {
        page,
        reading: ui::reading(0),
        switches,
        samples,
        shows_settings: false,
        opacity: 0.0,
    };
    let (stage, screen) =
        (Stage::with_storage(STORAGE.take(), &art::PANEL), Screen::panel(SIDE, SIDE));
    let Ok(mut player) = Player::new(stage, screen, |stage| WithUi::new(stage, screens)) else {
        panic!("the storage is too small");
    };
    let mut renderer = Renderer::<Rgb565Le>::new();
    let (buffer, mut scratch) = (STRIP.take(), Scratch::new(SCRATCH.take()));
    let (finger, at) = (PointerId::Touch(0), |y| Point::new(ui::FINGER_X as f32, y as f32));
    if page == Page::List {
        assert!(player.frame(Duration::ZERO).is_ok());
        assert!(player.input(Duration::ZERO, Input::Down(finger, at(ui::FINGER_LANDS))).is_ok());
    }

    rig.run(Footprint::default(), |frame, panel| {
        let now = FRAME * (frame + 1);
        match page {
            Page::Gauge => player.game_mut().reading = ui::reading(frame),
            Page::List => {
                assert!(player.input(now, Input::Move(finger, at(ui::finger_y(frame)))).is_ok());
            }
            Page::Chart if frame == 0 => {}
            Page::Chart => {
                let samples = &mut player.game_mut().samples;
                samples.copy_within(1.., 0);
                samples[ui::POINTS - 1] = ui::sample(frame + ui::POINTS as u32 - 1);
            }
            Page::Swipe => player.game_mut().shows_settings = true,
            Page::Fade => player.game_mut().opacity = ui::opacity(frame) as f32 / 255.0,
        }
        assert!(player.frame(now).is_ok());
        let mut update = renderer.update_with(player.stage_mut(), &mut scratch);
        while let Ok(Some(strip)) = update.next_strip(bytemuck::cast_slice_mut(buffer)) {
            let area = strip.area();
            let pixels = &buffer[..area.area() as usize];
            panel.send(area.left as u32, area.top as u32, area.width(), pixels);
        }
    })
}
