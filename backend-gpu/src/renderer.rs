use alloc::boxed::Box;
use core::fmt;

use stagelet::backend::{Changes, InstanceBatch};
use stagelet::{Stage, Stats};

use crate::batcher::Batcher;
use crate::gl::{Gl, GlDevice};
use crate::layers::{Composite, Compositor};

/// Draws one stage with OpenGL or WebGL, with its layers, masks and effects.
///
/// It owns the programs, textures and framebuffers that it makes. It changes the viewport, the
/// scissor, the blend factors, the program and the textures of units 0 to 5, and expects nothing of
/// them. It leaves the screen's framebuffer bound, as it must find it.
///
/// ```
/// use stagelet::Stage;
/// use stagelet_gpu::{Gl, GlRenderer};
///
/// fn present(renderer: &mut GlRenderer<impl Gl>, stage: &mut Stage) {
///     if renderer.update(stage) {
///         let height = stage.viewport().screen_pixels().height();
///         renderer.draw(height, true).report(stage);
///     }
/// }
/// ```
pub struct GlRenderer<G: Gl> {
    batcher: Batcher,
    device: GlDevice<G>,
    /// The first layer makes the trait object, so a game with none links nothing behind it.
    compositor: Option<Box<dyn Composite<G>>>,
}

impl<G: Gl> GlRenderer<G> {
    /// A renderer that has made no call.
    pub fn new(gl: G) -> Self {
        Self { batcher: Batcher::new(), device: GlDevice::new(gl), compositor: None }
    }

    /// The platform's calls.
    pub fn gl(&mut self) -> &mut G {
        &mut self.device.gl
    }

    /// Builds the shaders now instead of at the first update, and returns whether they are sound.
    pub fn prepare(&mut self) -> bool {
        self.device.prepare()
    }

    /// Uploads what has changed on the stage, redraws the pictures that are kept of it, and returns
    /// whether anything has changed.
    pub fn update(&mut self, stage: &mut Stage<'_>) -> bool {
        let has_changed = self.upload(stage);
        if has_changed {
            let slots = &self.batcher.resources.records.slots;
            self.device.with_instancer(|instancer, device| instancer.sweep(slots, &mut device.gl));
        }
        has_changed
    }

    #[inline(always)]
    fn upload(&mut self, stage: &mut Stage<'_>) -> bool {
        let Self { batcher, device, compositor } = self;
        if !device.prepare() {
            return false;
        }
        let compositor = match compositor {
            Some(compositor) => compositor,
            None => match batcher.update_for(true, stage, device) {
                Some(true) => {
                    // What has just been written was not clipped for layers.
                    Changes::invalidate(stage);
                    compositor.insert(Box::new(Compositor::new(device)))
                }
                unlayered => return unlayered.is_some(),
            },
        };
        compositor.update(stage, batcher, device)
    }

    /// Draws the stage as it was at the last update, in the top left corner of a framebuffer of
    /// this `height`. With `has_backdrop` it first paints the letterbox and the background.
    ///
    /// Of the statistics it fills in `batches` and `flattened_layers`.
    pub fn draw(&mut self, height: u32, has_backdrop: bool) -> Stats {
        let Self { batcher, device, compositor } = self;
        let (screen, mut stats) = (batcher.screen, Stats::default());
        device.height = height as i32;
        device.view_screen(screen);
        device.use_quads(screen.right.into(), screen.bottom.into());
        if has_backdrop {
            batcher.draw_backdrop(device);
        }
        if compositor.as_mut().is_some_and(|it| it.draw(batcher, device, &mut stats)) {
            return stats;
        }
        if InstanceBatch::may_exist() {
            stats.batches = device.draw_with_instances(&batcher.order.batches, screen);
        } else {
            batcher.draw(device);
            stats.batches = batcher.batches() as u32;
        }
        stats
    }

    /// Frees all that it holds of the stage, so that the next update starts afresh, with that stage
    /// or another. Call it also when a lost context has been restored.
    pub fn reset(&mut self, context_was_lost: bool) {
        if context_was_lost {
            self.compositor = None;
        } else if let Some(compositor) = &mut self.compositor {
            compositor.reset(&mut self.device.gl);
        }
        self.device.reset(context_was_lost);
        self.batcher = Batcher::new();
    }
}

impl<G: Gl> fmt::Debug for GlRenderer<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("GlRenderer").field("batcher", &self.batcher).finish_non_exhaustive()
    }
}
