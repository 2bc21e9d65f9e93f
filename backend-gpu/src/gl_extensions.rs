//! OpenGL's [`Extensions`].

use stagelet::backend::{InstanceBatch, Triangle};
use stagelet::content::InstanceShader;

use crate::device::{Extensions, FrameTextures};
use crate::gl::{Gl, GlDevice};
use crate::instances::Instancer;

/// The table of these methods names them all, so each tests again whether it is to be linked.
impl<G: Gl> Extensions for GlDevice<G> {
    fn shades_triangles(&mut self) -> bool {
        Triangle::may_exist() && self.add_triangle_shaders()
    }

    fn runs(&mut self, shader: &InstanceShader<'_>, frames: usize) -> bool {
        if InstanceBatch::may_exist() && self.instancer.is_none() {
            self.instancer = Some(Instancer::boxed(&mut self.gl));
        }
        self.with_instancer(|it, device| it.runs(shader, frames, device)) == Some(true)
    }

    fn write_instances(
        &mut self,
        place: (u32, Option<usize>),
        batch: &InstanceBatch<'_>,
        shader: &InstanceShader<'_>,
        textures: &FrameTextures,
    ) -> Option<usize> {
        self.with_instancer(|it, device| it.write(place, batch, shader, textures, device))
    }
}
