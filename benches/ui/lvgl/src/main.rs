//! Joins LVGL's screens of controls, `screen.c`, to the rig.

#![no_std]
#![no_main]

use core::{ffi::c_void, ptr};

use bench_scene::ui::{self, Page};
use cortex_m_rt::entry;
use panel_rig::{Footprint, Rig};

unsafe extern "C" {
    fn gauge_create();
    fn gauge_show(reading: u32);
    fn list_create(rows: u32, is_on: extern "C" fn(u32) -> bool);
    fn list_touch(x: u32, y: u32);
    fn chart_create(points: u32);
    fn chart_add(sample: u32);
    fn home_create(buttons: u32);
    fn settings_create(rows: u32, is_on: extern "C" fn(u32) -> bool);
    fn settings_move(x: u32);
    fn dialog_create();
    fn dialog_fade(opacity: u32);
    fn screen_refresh(panel: *mut c_void);
}

extern "C" fn is_on(row: u32) -> bool {
    ui::is_on(row)
}

#[entry]
fn main() -> ! {
    let (rig, page) = Rig::for_page();
    // SAFETY: one screen is made, once, before it is touched.
    unsafe {
        match page {
            Page::Gauge => gauge_create(),
            Page::List => {
                list_create(ui::ROWS, is_on);
                list_touch(ui::FINGER_X, ui::FINGER_LANDS);
            }
            Page::Chart => {
                chart_create(ui::POINTS as u32);
                (0..ui::POINTS as u32 - 1).for_each(|index| chart_add(ui::sample(index)));
            }
            Page::Swipe => {
                home_create(ui::BUTTONS);
                settings_create(ui::SETTINGS, is_on);
            }
            Page::Fade => {
                home_create(ui::BUTTONS);
                dialog_create();
            }
        }
    }
    // SAFETY: the page's screen exists, and uses the panel only during its refresh.
    rig.run(Footprint::default(), |frame, panel| unsafe {
        match page {
            Page::Gauge => gauge_show(ui::reading(frame)),
            Page::List => list_touch(ui::FINGER_X, ui::finger_y(frame)),
            Page::Chart => chart_add(ui::sample(frame + ui::POINTS as u32 - 1)),
            Page::Swipe => settings_move(ui::slide_x(frame)),
            Page::Fade => dialog_fade(ui::opacity(frame)),
        }
        screen_refresh(ptr::from_mut(panel).cast());
    })
}
