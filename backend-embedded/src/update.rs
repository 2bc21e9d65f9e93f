use core::fmt;
use core::marker::PhantomData;

use embedded_graphics_core::draw_target::DrawTarget;
use stagelet::PixelRect;
use stagelet::backend::Scene;

use crate::damage::DirtyRect;
use crate::error::{BufferTooSmall, DrawError};
use crate::format::{PixelFormat, painted_bytes, row_bytes};
use crate::raster::layer::{self, Memory};
use crate::raster::{self, Canvas};
use crate::scratch::Loan;
use crate::state::State;
use crate::strip::Strip;
use crate::windows::Grid;

/// The changes of one frame, painted a strip at a time when they are asked for.
///
/// Strips don't overlap, and each pixel has its final colour. A strip borrows only its buffer, so
/// the next one can be painted into another while the first is on its way to the panel.
///
/// ```
/// use stagelet_embedded::{Renderer, format::Rgb565Be};
/// # use stagelet::{Config, Player, Screen, Stage, Storage, art::Art};
/// # struct Blank;
/// # impl stagelet::Game for Blank { const CONFIG: Config = Config::new(64, 48); }
/// # let mut storage = Storage::<4>::new();
/// # let stage = Stage::new(&mut storage, Art::NONE);
/// # let mut player = Player::new(stage, Screen::panel(64, 48), |_| Ok(Blank))?;
/// # let send = |_, _: &[u8]| Ok::<(), ()>(());
///
/// let mut renderer = Renderer::<Rgb565Be>::new();
/// let mut buffer = [0; 64 * 2 * 10];
/// let mut update = renderer.update(player.stage_mut());
/// while let Some(strip) = update.next_strip(&mut buffer)? {
///     assert!(strip.area().height() <= 10);
///     if send(strip.area(), strip.bytes()).is_err() {
///         update.retry(strip.area());
///     }
/// }
/// # Ok::<(), Box<dyn core::error::Error>>(())
/// ```
pub struct Update<'a, F> {
    scene: Scene<'a>,
    dirty: &'a [DirtyRect],
    state: &'a mut State,
    loan: Option<Loan<'a>>,
    format: PhantomData<F>,
}

impl<'a, F: PixelFormat> Update<'a, F> {
    pub(crate) fn new(scene: Scene<'a>, dirty: &'a [DirtyRect], state: &'a mut State) -> Self {
        Self { scene, dirty, state, loan: None, format: PhantomData }
    }

    pub(crate) fn with_loan(self, loan: Loan<'a>) -> Self {
        Self { loan: Some(loan), ..self }
    }

    /// Paints as much of the next changed rectangle as fits in `buffer`, or gives `None` when the
    /// frame is complete. A buffer shorter than a row gets part of one.
    ///
    /// # Errors
    /// If `buffer` can't hold one pixel, or one cell of the [alignment](crate::Renderer::aligned).
    pub fn next_strip<'b>(
        &mut self,
        buffer: &'b mut [u8],
    ) -> Result<Option<Strip<'b, F>>, BufferTooSmall> {
        let grid = self.state.grid;
        BufferTooSmall::check(buffer, grid.cell_pixels() * painted_bytes::<F>())?;
        let capacity = u32::try_from(buffer.len() / painted_bytes::<F>()).unwrap_or(u32::MAX);
        let Some(area) = self.state.windows.next_strip(self.dirty, grid, capacity) else {
            return Ok(None);
        };
        self.paint(area, buffer, area);
        F::pack(buffer, area);
        Ok(Some(Strip::new(area, &buffer[..row_bytes::<F>(area) * area.height() as usize])))
    }

    /// Marks `area` as dirty again, because its transfer failed.
    pub fn retry(&mut self, area: PixelRect) {
        self.state.invalid = self.state.invalid.union(area);
    }

    /// Sends every strip to `display`, until it fails.
    #[inline]
    pub(crate) fn send<D>(
        mut self,
        buffer: &mut [u8],
        display: &mut D,
    ) -> Result<(), DrawError<D::Error>>
    where
        D: DrawTarget<Color: From<F::Color>>,
    {
        while let Some(strip) = self.next_strip(buffer)? {
            if let Err(error) = strip.draw(display) {
                self.retry(strip.area());
                return Err(DrawError::Display(error));
            }
        }
        Ok(())
    }

    pub(crate) fn paint_into(mut self, framebuffer: &mut [u8]) -> Result<(), BufferTooSmall> {
        let screen = self.state.screen;
        let stride = row_bytes::<F>(screen);
        BufferTooSmall::check(framebuffer, stride.saturating_mul(screen.height() as usize))?;
        if F::BITS >= 8 {
            while let Some(area) = self.state.windows.next_window(self.dirty) {
                self.paint(area, framebuffer, screen);
            }
            return Ok(());
        }
        // Single bits can't be blended, so paint a small grey strip and dither it.
        let (mut grays, grid) = ([0; 512], Grid::new(1, 1).in_whole_bytes(F::BITS));
        while let Some(area) = self.state.windows.next_strip(self.dirty, grid, grays.len() as u32) {
            self.paint(area, &mut grays, area);
            F::pack(&mut grays, area);
            for (y, row) in (area.top..area.bottom).zip(grays.chunks(row_bytes::<F>(area))) {
                let start = y as usize * stride + area.left as usize * F::BITS / 8;
                framebuffer[start..][..row.len()].copy_from_slice(row);
            }
        }
        Ok(())
    }

    /// Paints `area` into `bytes`, which hold the pixels of `buffer_area`.
    fn paint(&mut self, area: PixelRect, bytes: &mut [u8], buffer_area: PixelRect) {
        let mut canvas = Canvas::<F::Layout>::new(bytes, buffer_area, self.state.decoder);
        if self.scene.has_layers() {
            self.paint_layers(area, &mut canvas);
        } else {
            raster::paint(&self.scene, area, &mut canvas);
        }
        self.state.painted.add(area);
    }

    fn paint_layers(&mut self, area: PixelRect, canvas: &mut Canvas<'_, F::Layout>) {
        let memory = self.loan.as_mut().map_or_else(Memory::default, |Loan { memory, .. }| {
            Memory { scratch: memory.scratch, pictures: memory.pictures }
        });
        let report = layer::paint(&self.scene, area, canvas, memory);
        self.state.painted.leave_out(report.left_out);
        if let Some(Loan { needed, .. }) = &mut self.loan {
            **needed = report.needed.max(**needed);
        }
    }
}

impl<F> fmt::Debug for Update<'_, F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Update").field("damage", &self.dirty).finish_non_exhaustive()
    }
}
