use core::fmt;
use core::marker::PhantomData;

use embedded_graphics_core::draw_target::DrawTarget;
use heapless::VecView;
use stagelet::backend::{Changes, Revision, Scene};
use stagelet::{Capabilities, PixelRect, Stage};

use crate::collector::Collector;
use crate::damage::{DirtyRect, DirtyRects};
use crate::dither::Dither;
use crate::error::{BufferTooSmall, DrawError};
use crate::format::PixelFormat;
use crate::raster::{Decoder, Layout};
use crate::scratch::{CAPABILITIES, Scratch};
use crate::state::{Painted, State};
use crate::update::Update;
use crate::windows::{Grid, Windows};

const EVERYTHING: PixelRect = PixelRect::new(0, 0, i16::MAX, i16::MAX);

/// Paints what has changed on a stage, in the format `F`.
///
/// It holds no pixels, only the damage: up to `SLOTS - 1` dirty rectangles, at 12 bytes each. When
/// there are more, the two that waste the fewest pixels are merged. A new renderer paints
/// everything.
///
/// ```
/// use stagelet::{Color, Node, PixelRect};
/// use stagelet_embedded::{Renderer, format::Gray8};
/// # use stagelet::{Config, Player, Screen, Stage, Storage, art::Art};
/// # struct Blank;
/// # impl stagelet::Game for Blank { const CONFIG: Config = Config::new(64, 48); }
/// # let mut storage = Storage::<4>::new();
/// # let stage = Stage::new(&mut storage, Art::NONE);
/// # let mut player = Player::new(stage, Screen::panel(64, 48), |_| Ok(Blank))?;
/// # let stage = player.stage_mut();
///
/// let mut renderer = Renderer::<Gray8>::new();
/// let mut pixels = [0; 64 * 48];
/// assert_eq!(renderer.draw_framebuffer(stage, &mut pixels)?, PixelRect::new(0, 0, 64, 48));
///
/// stage.add(stage.root(), Node::rect((10.0, 5.0), Color::WHITE).at(2.0, 0.0))?;
/// assert_eq!(renderer.draw_framebuffer(stage, &mut pixels)?, PixelRect::new(2, 0, 12, 5));
/// assert_eq!(pixels[..4], [0, 0, 255, 255]);
/// # Ok::<(), Box<dyn core::error::Error>>(())
/// ```
#[doc(alias = "dirty rectangles", alias = "partial refresh", alias = "lv_display")]
pub struct Renderer<F, const SLOTS: usize = 32> {
    dirty: DirtyRects<SLOTS>,
    state: State,
    format: PhantomData<F>,
}

impl<F: PixelFormat, const SLOTS: usize> Renderer<F, SLOTS> {
    /// A renderer whose first update paints the whole screen.
    pub const fn new() -> Self {
        const { assert!(SLOTS >= 2, "a renderer needs at least two damage slots") };
        let state = State {
            grid: Grid::new(1, 1),
            decoder: None,
            screen: PixelRect::EMPTY,
            revision: Revision::NONE,
            windows: Windows::START,
            invalid: EVERYTHING,
            painted: Painted::NOTHING,
        };
        Self { dirty: DirtyRects::new(), state, format: PhantomData }
    }

    /// Makes every strip start and end on multiples of `columns` and `rows`, or at the screen's
    /// edge, for a panel that takes only such windows. Zero counts as one.
    #[must_use]
    #[doc(alias = "rounder")]
    pub const fn aligned(mut self, columns: u8, rows: u8) -> Self {
        self.state.grid = Grid::new(columns, rows);
        self
    }

    /// Lets a host with a heap draw art that was baked as PNG. `decoder` is asked each time that
    /// such a texture is painted, so it should keep what it decodes. Without it they are magenta.
    #[must_use]
    pub const fn decoder(mut self, decoder: Decoder) -> Self {
        self.state.decoder = Some(decoder);
        self
    }

    /// Marks `area` as dirty, so that the next update repaints it.
    #[doc(alias = "lv_inv_area", alias = "markDirty")]
    pub fn invalidate(&mut self, area: PixelRect) {
        self.state.invalid = self.state.invalid.union(area);
    }

    /// Marks the whole screen as dirty, as after the panel was reset.
    pub fn invalidate_all(&mut self) {
        self.state.invalid = EVERYTHING;
    }

    /// Whether there is something to paint even if the stage stays still, as after a failed
    /// transfer. The player can't know this, so check it before a long sleep.
    pub fn is_behind(&self) -> bool {
        !self.state.invalid.is_empty() || self.state.windows.finished() < self.dirty.len()
    }

    /// Collects what has changed, to be painted a strip at a time. What is not taken from the
    /// update stays for the next one.
    pub fn update<'a>(&'a mut self, stage: &'a mut Stage<'_>) -> Update<'a, F> {
        self.update_on(stage, self.state.grid)
    }

    /// Paints what has changed into `buffer`, strip by strip, and sends each to `display`.
    ///
    /// # Errors
    /// The first error of the display. What it missed is painted by the next call.
    #[doc(alias = "flush")]
    pub fn draw<D>(
        &mut self,
        stage: &mut Stage<'_>,
        buffer: &mut [u8],
        display: &mut D,
    ) -> Result<(), DrawError<D::Error>>
    where
        D: DrawTarget<Color: From<F::Color>>,
    {
        self.update(stage).send(buffer, display)
    }

    /// Repaints what has changed in `framebuffer`, which holds the whole screen as the last call
    /// left it, and gives the box around those pixels.
    ///
    /// # Errors
    /// If `framebuffer` is smaller than the screen. The damage is kept.
    pub fn draw_framebuffer(
        &mut self,
        stage: &mut Stage<'_>,
        framebuffer: &mut [u8],
    ) -> Result<PixelRect, BufferTooSmall> {
        let grid = self.state.grid.in_whole_bytes(F::BITS);
        self.update_on(stage, grid).paint_into(framebuffer)?;
        Ok(self.state.painted.bounds)
    }

    fn update_on<'a>(&'a mut self, stage: &'a mut Stage<'_>, grid: Grid) -> Update<'a, F> {
        let scene = collect(&mut self.dirty, &mut self.state, stage, grid, CAPABILITIES);
        Update::new(scene, &self.dirty, &mut self.state)
    }
}

/// With memory for blurs, soft shadows, cached layers and rendered images. Lend the same
/// [`Scratch`] for every frame: another one repaints the whole screen.
impl<F: PixelFormat, const SLOTS: usize> Renderer<F, SLOTS> {
    /// As [`update`](Self::update).
    pub fn update_with<'a>(
        &'a mut self,
        stage: &'a mut Stage<'_>,
        scratch: &'a mut Scratch<'_>,
    ) -> Update<'a, F> {
        self.update_on_with(stage, scratch, self.state.grid)
    }

    /// As [`draw`](Self::draw).
    ///
    /// # Errors
    /// The first error of the display. What it missed is painted by the next call.
    pub fn draw_with<D>(
        &mut self,
        stage: &mut Stage<'_>,
        scratch: &mut Scratch<'_>,
        buffer: &mut [u8],
        display: &mut D,
    ) -> Result<(), DrawError<D::Error>>
    where
        D: DrawTarget<Color: From<F::Color>>,
    {
        self.update_with(stage, scratch).send(buffer, display)
    }

    /// As [`draw_framebuffer`](Self::draw_framebuffer).
    ///
    /// # Errors
    /// If `framebuffer` is smaller than the screen. The damage is kept.
    pub fn draw_framebuffer_with(
        &mut self,
        stage: &mut Stage<'_>,
        scratch: &mut Scratch<'_>,
        framebuffer: &mut [u8],
    ) -> Result<PixelRect, BufferTooSmall> {
        let grid = self.state.grid.in_whole_bytes(F::BITS);
        self.update_on_with(stage, scratch, grid).paint_into(framebuffer)?;
        Ok(self.state.painted.bounds)
    }

    fn update_on_with<'a>(
        &'a mut self,
        stage: &'a mut Stage<'_>,
        scratch: &'a mut Scratch<'_>,
        grid: Grid,
    ) -> Update<'a, F> {
        let (dirty, state) = (&mut self.dirty, &mut self.state);
        if scratch.revision != state.revision
            || Changes::since(stage, state.revision).is_everything()
        {
            scratch.forget_pictures();
            state.invalid = EVERYTHING;
        }
        let capabilities = scratch.capabilities();
        let scene = collect(dirty, state, stage, grid, capabilities);
        scratch.revision = state.revision;
        if scene.has_layers() {
            let bounds =
                dirty.iter().map(|rect| rect.area).fold(PixelRect::EMPTY, PixelRect::union);
            let (damage, left_out) = scratch.prepare(
                &scene,
                bounds,
                state.decoder,
                Dither::of::<<F::Layout as Layout>::Pixel>(),
            );
            Collector { dirty, grid, screen: state.screen, capabilities }.add(damage);
            state.painted.leave_out(left_out);
        }
        Update::new(scene, dirty, state).with_loan(scratch.lend())
    }
}

/// Refreshes the scene, and collects its dirty rectangles.
fn collect<'a>(
    dirty: &mut VecView<DirtyRect>,
    state: &mut State,
    stage: &'a mut Stage<'_>,
    grid: Grid,
    capabilities: Capabilities,
) -> Scene<'a> {
    let Painted { strips, pixels, bounds, left_out } =
        core::mem::replace(&mut state.painted, Painted::NOTHING);
    let mut stats = stage.stats();
    (stats.batches, stats.damaged_pixels, stats.damage_bounds) = (strips, pixels, bounds);
    stats.flattened_layers = left_out;
    stats.report(stage);

    let screen = stage.viewport().screen_pixels();
    if Changes::since(stage, state.revision).is_everything() || screen != state.screen {
        (state.screen, state.invalid) = (screen, EVERYTHING);
    }
    let finished = core::mem::replace(&mut state.windows, Windows::START).finished();
    let unsent = dirty.iter().skip(finished).map(|rect| rect.area);
    let behind = unsent.fold(core::mem::take(&mut state.invalid), PixelRect::union);
    dirty.clear();
    let mut collector = Collector { dirty, grid, screen, capabilities };
    collector.add(behind);
    let scene = Scene::refresh(stage, &mut collector);
    state.revision = scene.revision();
    scene
}

impl<F: PixelFormat, const SLOTS: usize> Default for Renderer<F, SLOTS> {
    fn default() -> Self {
        Self::new()
    }
}

impl<F, const SLOTS: usize> fmt::Debug for Renderer<F, SLOTS> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Renderer").field("damage", &self.dirty).finish_non_exhaustive()
    }
}
