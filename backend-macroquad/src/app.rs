use std::fmt;
use std::time::Duration;

use macroquad::miniquad::{self, conf};
use stagelet::art::Art;
use stagelet::{Config, Game, Player, Size, Stage};

use crate::error::Error;
use crate::input::Listener;
use crate::platform::{self, Monitor};
use crate::window::{Options, Window};

/// Opens a window and plays the game that `build` makes. Short for `App::new(art, build).run()`.
pub fn run<G: Game<M> + 'static, M: 'static>(
    art: &'static Art,
    build: impl FnOnce(&mut Stage<'_>) -> Result<G, stagelet::Error> + 'static,
) {
    App::new(art, build).run();
}

/// A game, and the window to play it in.
///
/// ```no_run
/// # use stagelet::{Config, Game, art::Art};
/// # struct Pond { score: u32 }
/// # impl Game for Pond { const CONFIG: Config = Config::new(750, 1204); }
/// let mut best = 0;
/// stagelet_macroquad::App::new(Art::NONE, |_| Ok(Pond { score: 0 }))
///     .title("Lily Pond")
///     .after_frame(move |player| {
///         best = best.max(player.game().score);
///         Ok(())
///     })
///     .run();
/// ```
#[must_use = "nothing happens until it is run"]
#[doc(alias = "Application")]
pub struct App<G, M = ()> {
    options: Options<G, M>,
    title: String,
    size: Option<(u32, u32)>,
}

impl<G: Game<M> + 'static, M: 'static> App<G, M> {
    /// A game that draws from `art`. It is built once the window is open.
    pub fn new(
        art: &'static Art,
        build: impl FnOnce(&mut Stage<'_>) -> Result<G, stagelet::Error> + 'static,
    ) -> Self {
        let program = std::env::current_exe().unwrap_or_default();
        let options = Options {
            art,
            build: Box::new(build),
            config: G::CONFIG,
            after_frame: Box::new(|_| Ok(())),
            poll_every: None,
            fullscreen: platform::IS_MOBILE,
        };
        let title = program.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        Self { options, title, size: None }
    }

    /// Sets the window's title, which is otherwise the program's name.
    pub fn title(self, title: &str) -> Self {
        Self { title: title.replace('\0', ""), ..self }
    }

    /// Sets the window's first size in CSS pixels, which is otherwise the design size. If that
    /// doesn't fit on the monitor, it shrinks and keeps its shape.
    pub fn size(self, width: u32, height: u32) -> Self {
        Self { size: Some((width, height)), ..self }
    }

    /// Sets whether it starts by filling the screen, as it does by default on a phone. The player
    /// can change that with F11.
    pub fn fullscreen(self, fullscreen: bool) -> Self {
        Self { options: Options { fullscreen, ..self.options }, ..self }
    }

    /// Uses this in place of the game's [`CONFIG`](Game::CONFIG).
    pub fn config(self, config: Config) -> Self {
        Self { options: Options { config, ..self.options }, ..self }
    }

    /// Calls `hook` after each frame, to read the game or send it messages.
    pub fn after_frame(
        self,
        hook: impl FnMut(&mut Player<'static, G, M>) -> Result<(), stagelet::Error> + 'static,
    ) -> Self {
        Self { options: Options { after_frame: Box::new(hook), ..self.options }, ..self }
    }

    /// Runs a frame at least this often, for a [hook](Self::after_frame) that watches something
    /// outside the game. Otherwise a still stage has no frames.
    pub fn poll_every(self, interval: Duration) -> Self {
        Self { options: Options { poll_every: Some(interval), ..self.options }, ..self }
    }

    /// Plays until the window is closed or the game [quits](Stage::quit). On Android the game gets
    /// a thread of its own, and this returns at once.
    ///
    /// If there is [no display](crate::check_display), or the game returns an error, this prints
    /// why and ends the process with status 1. A process can run only one app.
    pub fn run(self) {
        let monitor = platform::monitor().unwrap_or_else(|error| exit(error));
        let (width, height) = self.size.unwrap_or(self.options.config.fit.design);
        let (window_width, window_height) =
            first_size(Size::new(width as f32, height as f32), monitor);
        platform::prepare();
        let conf = conf::Conf {
            window_title: self.title.clone(),
            window_width,
            window_height,
            high_dpi: true,
            fullscreen: self.options.fullscreen,
            sample_count: 0,
            icon: None,
            platform: conf::Platform { blocking_event_loop: true, ..Default::default() },
            ..Default::default()
        };
        miniquad::start(conf, move || {
            let mut window = Window::open(self.options, (window_width, window_height))
                .unwrap_or_else(|error| exit(error));
            Box::new(Listener::running(move |inputs| {
                window.frame(inputs).unwrap_or_else(|error| exit(error));
            }))
        });
    }
}

/// Finds out whether a window can be opened, for a program that has something else to do if not.
///
/// ```
/// if let Err(error) = stagelet_macroquad::check_display() {
///     eprintln!("{error}; playing without a window");
/// }
/// ```
///
/// # Errors
///
/// [`Error::NoDisplay`], on Linux with no X server to reach or without the libraries for one.
pub fn check_display() -> Result<(), Error> {
    platform::monitor().map(drop)
}

fn exit(error: Error) -> ! {
    platform::report(&format!("error: {error}"));
    std::process::exit(1)
}

/// The size to ask miniquad for.
fn first_size(wanted: Size, monitor: Monitor) -> (i32, i32) {
    // The rest is left for the title bar, and for panels and docks.
    const USABLE: f32 = 0.85;
    let room = |side: f32, wanted: f32| USABLE * side / wanted;
    let scale = (monitor.scale)
        .min(room(monitor.size.width, wanted.width))
        .min(room(monitor.size.height, wanted.height));
    let side = |wanted: f32| ((wanted * scale).round() as i32).max(1);
    (side(wanted.width), side(wanted.height))
}

impl<G, M> fmt::Debug for App<G, M> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("App").field("title", &self.title).finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn on(width: f32, height: f32, scale: f32) -> Monitor {
        Monitor { size: Size::new(width, height), scale }
    }

    #[test]
    fn a_window_that_fits_has_its_size_in_css_pixels() {
        assert_eq!(first_size(Size::new(640.0, 360.0), on(3840.0, 2160.0, 2.0)), (1280, 720));
    }

    #[test]
    fn a_window_too_large_for_the_monitor_shrinks_and_keeps_its_shape() {
        assert_eq!(first_size(Size::new(750.0, 1204.0), on(1366.0, 768.0, 1.0)), (407, 653));
        assert_eq!(first_size(Size::new(4000.0, 100.0), on(2000.0, 1000.0, 2.0)), (1700, 43));
    }

    #[test]
    fn a_window_has_at_least_one_pixel() {
        assert_eq!(first_size(Size::new(0.0, 0.0), on(1366.0, 768.0, 1.0)), (1, 1));
    }
}
