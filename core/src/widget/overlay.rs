use core::time::Duration;

use crate::animation::to_duration;
use crate::art::Font;
use crate::color::Color;
use crate::content::exports::{Shape, Text};
use crate::error::{Error, Pool};
use crate::geometry::{Point, Size};
use crate::scene::{Node, NodeId, Pin};
use crate::stage::Stage;

/// The numbers change no more often than this, so that they can be read.
const PERIOD: Duration = Duration::from_millis(250);
const OWN_NODES: usize = 3;
const SAFE_AREA_COLOR: Color = Color::hex(0x00_e676);
/// In CSS pixels.
const TEXT_SIZE: f32 = 12.0;
const PADDING: f32 = 4.0;

/// Shows what a frame costs, over everything else: its time, the nodes, the batches (draw calls)
/// and the pixels repainted. A green line marks the safe area.
///
/// It asks for no frames of its own, so a still stage still sleeps, and shows the numbers from
/// before it did. It takes three nodes, two contents and about 80 bytes, and blocks no touch.
/// [`Stats`](crate::Stats) differ between platforms, so once it has shown them the stage's
/// [fingerprint](Stage::fingerprint) does too.
///
/// ```
/// use core::time::Duration;
/// use stagelet::{Config, DebugOverlay, Error, Game, Stage};
///
/// struct Tuning(DebugOverlay);
///
/// impl Game for Tuning {
///     const CONFIG: Config = Config::new(750, 1204);
///
///     fn update(&mut self, stage: &mut Stage, _: Duration) -> Result<(), Error> {
///         self.0.update(stage)
///     }
/// }
/// ```
#[derive(Debug)]
#[doc(alias = "FPS", alias = "showFPS", alias = "perf monitor")]
pub struct DebugOverlay {
    outline: NodeId,
    panel: NodeId,
    label: NodeId,
    shown: Option<(Duration, Readout)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Readout {
    tenths_of_millis: u32,
    nodes: usize,
    batches: u32,
    damaged_pixels: u32,
    safe_area: (u32, u32),
}

impl DebugOverlay {
    /// Adds it to the stage, visible, in the default font.
    ///
    /// # Errors
    ///
    /// [`Error::Full`] if the stage has no room for it.
    #[cfg(feature = "default-font")]
    pub fn new(stage: &mut Stage<'_>) -> Result<Self, Error> {
        Self::in_style(stage, Text::new(""))
    }

    /// Adds it to the stage, visible, in a font that has digits, `.` and lower-case letters.
    ///
    /// # Errors
    ///
    /// [`Error::Full`] if the stage has no room for it.
    pub fn with_font(stage: &mut Stage<'_>, font: &'static Font) -> Result<Self, Error> {
        Self::in_style(stage, Text::with_font(font, ""))
    }

    fn in_style(stage: &mut Stage<'_>, style: Text<'static>) -> Result<Self, Error> {
        let outline = Node::shape(Shape::polygon(&[])).pin(Pin::TopLeft).z_index(i32::MAX);
        let outline = stage.add(stage.root(), outline.anchor(-0.5, -0.5))?;
        let mut add_the_rest = || {
            let panel = Node::rect(Size::ZERO, Color::BLACK.with_alpha(190)).at(0.5, 0.5);
            let panel = stage.add(outline, panel)?;
            let label = stage.add(panel, Node::text(style.size(TEXT_SIZE)).at(PADDING, PADDING))?;
            Ok(Self { outline, panel, label, shown: None })
        };
        add_the_rest().or_else(|error| stage.destroy(outline).and(Err(error)))
    }

    /// The node that holds all of it.
    pub const fn node(&self) -> NodeId {
        self.outline
    }

    /// Whether it shows.
    pub fn is_visible(&self, stage: &Stage<'_>) -> bool {
        stage.node(self.outline).is_ok_and(|node| node.is_visible())
    }

    /// Shows or hides it. Hidden, it costs no time.
    ///
    /// # Errors
    ///
    /// [`Error::StaleNode`] if its nodes have been destroyed.
    pub fn set_visible(&mut self, stage: &mut Stage<'_>, visible: bool) -> Result<(), Error> {
        stage.edit(self.outline)?.set_visible(visible);
        self.shown = None;
        Ok(())
    }

    /// Hides it if it shows, and shows it if not: what a debug key does.
    ///
    /// # Errors
    ///
    /// [`Error::StaleNode`] if its nodes have been destroyed.
    pub fn toggle(&mut self, stage: &mut Stage<'_>) -> Result<(), Error> {
        self.set_visible(stage, !self.is_visible(stage))
    }

    /// Brings it up to date. Call it from [`Game::update`](crate::Game::update).
    ///
    /// # Errors
    ///
    /// [`Error::StaleNode`] if its nodes have been destroyed. [`Error::Full`] if the
    /// [bytes](crate::Pool::Bytes) have no room for its words.
    pub fn update(&mut self, stage: &mut Stage<'_>) -> Result<(), Error> {
        if !self.is_visible(stage) {
            return Ok(());
        }
        self.fit(stage)?;
        let (now, readout) = (to_duration(stage.animator.clocks.real), Readout::of(stage));
        let needs_update = |(at, old): (Duration, Readout)| {
            old.safe_area != readout.safe_area || (old != readout && now.abs_diff(at) >= PERIOD)
        };
        if self.shown.is_none_or(needs_update) {
            self.show(stage, readout)?;
            self.shown = Some((now, readout));
        }
        Ok(())
    }

    /// Keeps it the same size on the screen, whatever the scale.
    fn fit(&self, stage: &mut Stage<'_>) -> Result<(), Error> {
        let viewport = stage.viewport();
        let css_pixels = |step: Point| {
            viewport.stage_to_screen(step).distance(viewport.stage_to_screen(Point::ZERO))
        };
        let (across, down) = (css_pixels(Point::new(1.0, 0.0)), css_pixels(Point::new(0.0, 1.0)));
        let safe = viewport.safe_area();
        let size = (safe.width * across - 1.0, safe.height * down - 1.0);
        (stage.edit(self.outline)?.set_scale_xy(1.0 / across, 1.0 / down))
            .set_shape(Shape::rounded_rect(size, 0.0).stroke(1.0, SAFE_AREA_COLOR))?;
        Ok(())
    }

    fn show(&self, stage: &mut Stage<'_>, readout: Readout) -> Result<(), Error> {
        let Readout { tenths_of_millis, nodes, batches, damaged_pixels, safe_area } = readout;
        let (millis, tenths) = (tenths_of_millis / 10, tenths_of_millis % 10);
        let (width, height) = safe_area;
        // Clearing it first avoids needing room for two texts at once.
        write!(
            stage.edit(self.label)?.set_static_text("")?,
            "{millis}.{tenths} ms\nnodes {nodes}\nbatches {batches}\n\
             damage {damaged_pixels} px\nsafe {width} x {height}"
        )?;
        let Size { width, height } = stage.node(self.label)?.size();
        stage.edit(self.panel)?.set_size((width + 2.0 * PADDING, height + 2.0 * PADDING))?;
        Ok(())
    }
}

impl Readout {
    fn of(stage: &Stage<'_>) -> Self {
        let (stats, safe) = (stage.stats(), stage.viewport().safe_area());
        let seconds = stats.frame_time.as_secs().min(9_999) as u32;
        Self {
            tenths_of_millis: seconds * 10_000 + stats.frame_time.subsec_micros() / 100,
            nodes: stage.usage(Pool::Nodes).used.saturating_sub(OWN_NODES),
            batches: stats.batches,
            damaged_pixels: stats.damaged_pixels,
            safe_area: ((safe.width + 0.5) as u32, (safe.height + 0.5) as u32),
        }
    }
}
