//! `pictures FOLDER` checks pixels by itself. The others print what they hear and see, for
//! `scripts/platforms/desktop` and `windows` to check.

#[cfg(feature = "pictures")]
mod cases;
#[cfg(target_os = "linux")]
mod egl;
#[cfg(target_os = "linux")]
mod evdev;
mod form;
#[cfg(feature = "pictures")]
mod layers;
#[cfg(feature = "pictures")]
mod pictures;
#[cfg(feature = "pictures")]
mod rig;
mod witness;

use std::process::ExitCode;

use stagelet_macroquad::macroquad::{Window, miniquad::conf::Conf};

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        #[cfg(feature = "pictures")]
        ["pictures", folder] => {
            Window::from_config(window(320, 240), pictures::check(folder.into()))
        }
        ["app"] => witness::in_app(),
        ["hover"] => witness::hovering(),
        #[cfg(target_os = "linux")]
        ["egl"] => egl::draw(window(200, 150)),
        ["gamepads"] => witness::with_gamepads(),
        ["form"] => form::play(),
        ["view"] => Window::from_config(window(400, 300), witness::in_view()),
        _ => {
            eprintln!(
                "usage: desktop-checks pictures FOLDER | app | hover | egl | view | form | gamepads"
            );
            return ExitCode::from(2);
        }
    }
    ExitCode::SUCCESS
}

fn window(window_width: i32, window_height: i32) -> Conf {
    Conf {
        window_title: "Witness".into(),
        window_width,
        window_height,
        sample_count: 0,
        ..Conf::default()
    }
}
