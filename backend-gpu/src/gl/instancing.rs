use stagelet::PixelRect;
use stagelet::backend::InstanceBatch;
use stagelet::content::InstanceShader;

use super::{Gl, GlDevice};
use crate::device::FrameTextures;
use crate::slots::Slots;

/// What a device asks of what draws instances. The first batch makes the trait object, so a game with none
/// links nothing behind it.
pub(crate) trait Instancing<G: Gl> {
    /// As [`Extensions::runs`](crate::device::Extensions::runs).
    fn runs(
        &mut self,
        shader: &InstanceShader<'_>,
        frames: usize,
        device: &mut GlDevice<G>,
    ) -> bool;

    /// As [`Extensions::write_instances`](crate::device::Extensions::write_instances).
    fn write(
        &mut self,
        place: (u32, Option<usize>),
        batch: &InstanceBatch<'_>,
        shader: &InstanceShader<'_>,
        textures: &FrameTextures,
        device: &mut GlDevice<G>,
    ) -> usize;

    /// Readies a draw call, unless it has been freed, and returns its number of vertices and its scissor.
    /// `view` is the `shift` and the `screen` that `quad.vert` would have.
    fn bind(
        &self,
        number: usize,
        view: [f32; 4],
        device: &mut GlDevice<G>,
    ) -> Option<(u32, PixelRect)>;

    /// Frees the draw calls whose markers `slots` no longer draws.
    fn sweep(&mut self, slots: &Slots, gl: &mut G);
}
