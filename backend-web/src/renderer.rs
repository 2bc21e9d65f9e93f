use std::fmt;

use crate::canvas::Canvas;
use crate::draw::Draw;
use crate::host::Host;
use crate::webgl::WebGl;

/// How a game is drawn. Only the one that a game names is in its download.
///
/// ```no_run
/// # use stagelet::{Config, Game, art::Art};
/// # struct Pond;
/// # impl Game for Pond { const CONFIG: Config = Config::new(750, 1204); }
/// use stagelet_web::{App, Renderer};
///
/// App::new(Art::NONE, |_| Ok(Pond)).renderer(Renderer::CANVAS).run();
/// ```
#[derive(Clone, Copy)]
#[doc(alias = "WebGLRenderer", alias = "CanvasRenderer", alias = "renderMode")]
pub struct Renderer {
    pub(crate) name: &'static str,
    pub(crate) open: fn(&Host) -> Option<Box<dyn Draw>>,
}

impl Renderer {
    /// WebGL 2 where the browser has it, and else Canvas 2D. This is the default.
    pub const AUTO: Self = Self {
        name: "WebGL 2 or Canvas 2D",
        open: |host| WebGl::open(host).or_else(|| Canvas::open(host)),
    };
    /// WebGL 2 alone.
    pub const WEBGL: Self = Self { name: "WebGL 2", open: WebGl::open };
    /// Canvas 2D alone.
    pub const CANVAS: Self = Self { name: "Canvas 2D", open: Canvas::open };
}

impl fmt::Debug for Renderer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name)
    }
}
