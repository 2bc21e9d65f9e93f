use std::fmt;
use std::rc::Rc;
use std::time::Duration;

use stagelet::art::Art;
use stagelet::{Config, Error, Game, Player, Stage};
use wasm_bindgen::JsCast;
use web_sys::Element;

use crate::driver::Driver;
use crate::host::{self, Host};
use crate::session::{Options, Session};
use crate::{MountError, Mounted, PageScroll, Renderer, attributes, panic};

/// Plays a game in an element of class `stagelet`. Short for [`App::new`] and [`App::run`].
pub fn run<G: Game<M> + 'static, M: 'static>(
    art: &'static Art,
    build: impl FnOnce(&mut Stage<'_>) -> Result<G, Error> + 'static,
) {
    App::new(art, build).run();
}

/// A game and its options, ready to be mounted in a page.
///
/// The game is built once its art is decoded and its container has a size, so it sees the real
/// stage from the start. If it then fails or panics, the message takes the canvas's place.
///
/// ```no_run
/// # use stagelet::{Config, Game, art::Art};
/// # struct Pond { best: u32 }
/// # impl Game for Pond { const CONFIG: Config = Config::new(750, 1204); }
/// # fn save(_: u32) {}
/// use stagelet_web::App;
///
/// App::new(Art::NONE, |_| Ok(Pond { best: 0 }))
///     .after_frame(|player| {
///         save(player.game().best);
///         Ok(())
///     })
///     .mount("#pond")?;
/// # Ok::<(), stagelet_web::MountError>(())
/// ```
#[must_use = "nothing plays until it is run or mounted"]
#[doc(alias = "Application", alias = "runEgret")]
pub struct App<G, M = ()> {
    options: Options<G, M>,
    renderer: Renderer,
    page_scroll: PageScroll,
}

impl<G: Game<M> + 'static, M: 'static> App<G, M> {
    /// A game that `build` makes, with the pixels of `art`.
    // Inlined, so that the default renderer isn't linked when another replaces it.
    #[inline(always)]
    pub fn new(
        art: &'static Art,
        build: impl FnOnce(&mut Stage<'_>) -> Result<G, Error> + 'static,
    ) -> Self {
        let options = Options {
            art,
            config: G::CONFIG,
            build: Some(Box::new(build)),
            after_frame: None,
            poll_millis: f64::INFINITY,
            can_quit: true,
        };
        Self { options, renderer: Renderer::AUTO, page_scroll: PageScroll::Auto }
    }

    /// Replaces the game's own [`Game::CONFIG`]. The container's attributes override both.
    #[inline(always)]
    pub fn config(mut self, config: Config) -> Self {
        self.options.config = config;
        self
    }

    /// Chooses how the game is drawn.
    #[inline(always)]
    pub fn renderer(mut self, renderer: Renderer) -> Self {
        self.renderer = renderer;
        self
    }

    /// Chooses whether the page scrolls from over the game. The container's `data-page-scroll`
    /// overrides it.
    #[inline(always)]
    pub fn page_scroll(mut self, page_scroll: PageScroll) -> Self {
        self.page_scroll = page_scroll;
        self
    }

    /// Calls `hook` after each frame, to read the game or send it a message.
    #[inline(always)]
    pub fn after_frame(
        mut self,
        hook: impl FnMut(&mut Player<'static, G, M>) -> Result<(), Error> + 'static,
    ) -> Self {
        self.options.after_frame = Some(Box::new(hook));
        self
    }

    /// Runs a frame, and so the hook, at least this often even when the stage is still.
    #[inline(always)]
    pub fn poll_every(mut self, interval: Duration) -> Self {
        self.options.poll_millis = interval.as_secs_f64() * 1000.0;
        self
    }

    /// Mounts the game in an element of class `stagelet` that has no game yet, as on the page that
    /// `cargo stagelet web` writes. If that fails, the page shows why. It returns at once.
    ///
    /// The game has nowhere to quit to, so it plays on after [`Stage::quit`].
    #[inline(always)]
    pub fn run(mut self) {
        self.options.can_quit = false;
        let Some(container) = host::free_container() else {
            return host::report("no element matches \".stagelet\" that has no game yet");
        };
        if let Err(error) = self.mount_in(&container) {
            host::report(&error.message);
        }
    }

    /// Mounts the game in the first element that matches a CSS selector.
    ///
    /// # Errors
    ///
    /// If none matches, and as for [`mount_in`](Self::mount_in).
    #[inline(always)]
    pub fn mount(self, selector: &str) -> Result<Mounted<G, M>, MountError> {
        self.mount_in(select(selector)?.get(0).unchecked_ref())
    }

    /// Mounts the game in `container`, whose content box it fills.
    ///
    /// # Errors
    ///
    /// If it is itself a canvas, an attribute has a bad value, or the browser lacks the renderer.
    /// The page is then as it was.
    pub fn mount_in(mut self, container: &Element) -> Result<Mounted<G, M>, MountError> {
        panic::show_on_page();
        if host::is_canvas(container) {
            return Err(MountError::new(&["the container is a <canvas>; use a <div>"]));
        }
        attributes::apply(container, &mut self.options.config, &mut self.page_scroll)?;
        let host = Host::new(container);
        let lacking = || MountError::new(&["this browser has no ", self.renderer.name]);
        let renderer = (self.renderer.open)(&host).ok_or_else(lacking)?;
        host::listen(&host, self.page_scroll as u8);
        let session = Rc::new(Session::new(host, self.options, renderer));
        session.host.start(Driver::new(session.clone()));
        Ok(Mounted { session })
    }
}

impl<G, M> fmt::Debug for App<G, M> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("App").field("renderer", &self.renderer).finish_non_exhaustive()
    }
}

/// Mounts a game of its own in each element that matches a CSS selector.
///
/// ```no_run
/// # use stagelet::{Config, Game, art::Art};
/// # struct Clock { zone: Option<String> }
/// # impl Game for Clock { const CONFIG: Config = Config::new(200, 200); }
/// stagelet_web::mount_each(".clock", |container| {
///     let zone = container.get_attribute("data-zone");
///     stagelet_web::App::new(Art::NONE, |_| Ok(Clock { zone }))
/// })?;
/// # Ok::<(), stagelet_web::MountError>(())
/// ```
///
/// # Errors
///
/// If none matches, or [`App::mount_in`] fails for one. Then none of them has a game.
pub fn mount_each<G: Game<M> + 'static, M: 'static>(
    selector: &str,
    mut app: impl FnMut(&Element) -> App<G, M>,
) -> Result<Vec<Mounted<G, M>>, MountError> {
    let mut games = Vec::new();
    for container in select(selector)?.iter().map(Element::unchecked_from_js) {
        match app(&container).mount_in(&container) {
            Ok(game) => games.push(game),
            Err(error) => {
                games.into_iter().for_each(Mounted::destroy);
                return Err(error);
            }
        }
    }
    Ok(games)
}

fn select(selector: &str) -> Result<js_sys::Array, MountError> {
    host::select(selector)
        .ok_or_else(|| MountError::new(&["no element matches \"", selector, "\""]))
}
