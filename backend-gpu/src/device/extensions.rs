//! What OpenGL's device does beyond a [`Device`](crate::Device), with programs that it builds when they
//! are first needed. No other crate can name this, so no other device has it.
#![allow(unreachable_pub, reason = "a hidden method of a public trait reaches it")]

use stagelet::art::TextureKey;
use stagelet::backend::InstanceBatch;
use stagelet::content::InstanceShader;

use super::SLOTS;

pub trait Extensions {
    /// Whether records may be [shaded triangles](crate::triangles) from now on.
    fn shades_triangles(&mut self) -> bool;

    /// Whether this shader compiles, and its data fits in a texture.
    fn runs(&mut self, shader: &InstanceShader<'_>, frames: usize) -> bool;

    /// Keeps a draw call for a shader that it [runs](Self::runs), and returns its number. `place`
    /// is the slot of its marker, and the number of the draw call that this slot last marked.
    fn write_instances(
        &mut self,
        place: (u32, Option<usize>),
        batch: &InstanceBatch<'_>,
        shader: &InstanceShader<'_>,
        textures: &FrameTextures,
    ) -> Option<usize>;
}

/// What each sampler shows, with its style.
pub struct FrameTextures(pub(crate) [Option<(TextureKey, u32)>; SLOTS]);
