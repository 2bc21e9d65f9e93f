//! Instances that a vertex shader works out: a batch of any size is one draw call.
//!
//! In the drawing order it is one hidden record, a *marker*, whose style has the number of that call in
//! place of a texture's.
//!
//! | module | job |
//! |---|---|
//! | `frames` | lists the frames' textures, and lays out their mipmaps for the shader |
//! | `instancer` | keeps the programs and the draw calls |
//! | `words` | keeps a texture equal to some bytes |
//!
//! A program is `prelude.vert`, the game's source and `instance.vert`, with the quads' fragment shader.
//! `instance.vert` does what the core does to place an image, and then what `quad.vert` does.

mod frames;
mod instancer;
mod words;

use stagelet::Blend;
use stagelet::backend::{InstanceBatch, Painter};
use stagelet::content::InstanceShader;

pub(crate) use self::instancer::Instancer;
use crate::device::FrameTextures;
use crate::record::{self, Record, STYLE, blend_style};
use crate::writer::Writer;

impl Writer<'_> {
    #[inline(never)]
    pub(crate) fn write_instances(&mut self, batch: &InstanceBatch<'_>) {
        // On a layer's target, what multiplies is drawn twice and must not overlap.
        let may_be_in_layer = self.resources.left_to_scissor.is_empty();
        let mut is_written = false;
        if batch.clip().is_upright() && !(may_be_in_layer && batch.blend() == Blend::Multiply) {
            batch.instances().shader(&mut |shader| {
                is_written = is_written || self.write_draw_call(batch, shader).is_some();
            });
        }
        if !is_written {
            batch.quads(&mut |quad| self.quad(quad));
        }
    }

    fn write_draw_call(
        &mut self,
        batch: &InstanceBatch<'_>,
        shader: &InstanceShader<'_>,
    ) -> Option<()> {
        self.device.extensions()?.runs(shader, batch.frame_count()).then_some(())?;
        let textures = FrameTextures::of(batch, &mut self.resources.textures, self.device)?;
        let slots = &mut self.resources.records.slots;
        let slot = slots.advance();
        let old = *slots.buffer.record(slot as usize);
        let place = (slot, record::marked_draw(old[STYLE]));
        let number = self.device.extensions()?.write_instances(place, batch, shader, &textures)?;

        let mut marker = Record::default();
        marker[STYLE] = record::marker_style(number) | blend_style(batch.blend());
        if marker == old {
            slots.show(slot, marker[STYLE]);
        } else {
            slots.write(slot, &marker);
        }
        Some(())
    }
}
