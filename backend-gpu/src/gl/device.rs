//! The batcher's device, on OpenGL.

use alloc::boxed::Box;
use alloc::vec::Vec;

use stagelet::art::Texture;
use stagelet::backend::{InstanceBatch, Triangle};
use stagelet::content::InstanceShader;
use stagelet::{Color, PixelRect};

use super::Gl;
use super::names::*;
use crate::device::{Area, Batch, Device, Extensions, FrameTextures, Layout, SLOTS};
use crate::record::batch_draw;
use crate::slots::Slots;
use crate::{FRAGMENT_SHADER, VERTEX_SHADER};

/// The sampler of each texture unit.
const SAMPLERS: [&str; SLOTS + 1] = ["t0", "t1", "t2", "t3", "records"];
pub(crate) const RECORDS_UNIT: u32 = SLOTS as u32;

pub(crate) struct GlDevice<G: Gl> {
    pub(crate) gl: G,
    /// The program that draws quads, and its uniform `screen`.
    pub(crate) quads: Option<(G::Program, G::Uniform)>,
    /// Whether that program shades triangles too, once one has needed it.
    pub(crate) has_triangle_shaders: Option<bool>,
    pub(crate) instancer: Option<Box<dyn Instancing<G>>>,
    /// By the batcher's ids.
    pub(crate) textures: Vec<Option<G::Texture>>,
    records: Option<G::Texture>,
    /// The height of the screen's framebuffer, whose rows count upwards.
    pub(crate) height: i32,
}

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

impl<G: Gl> GlDevice<G> {
    pub(crate) fn new(gl: G) -> Self {
        Self {
            gl,
            quads: None,
            has_triangle_shaders: None,
            instancer: None,
            textures: Vec::new(),
            records: None,
            height: 0,
        }
    }

    /// Builds the program unless there is one, and says whether there is now.
    pub(crate) fn prepare(&mut self) -> bool {
        if self.quads.is_none() {
            self.gl.set_up();
            self.quads = self.program(VERTEX_SHADER, FRAGMENT_SHADER, "screen");
        }
        self.quads.is_some()
    }

    /// Builds a program whose samplers are among [`SAMPLERS`], and finds one of its uniforms.
    pub(crate) fn program(
        &mut self,
        vertex: &str,
        fragment: &str,
        uniform: &str,
    ) -> Option<(G::Program, G::Uniform)> {
        let program = self.gl.create_program(vertex, fragment)?;
        self.gl.use_program(&program);
        for (unit, name) in (0..).zip(SAMPLERS) {
            if let Some(sampler) = self.gl.uniform(&program, name) {
                self.gl.uniform_1i(&sampler, unit);
            }
        }
        let uniform = self.gl.uniform(&program, uniform)?;
        Some((program, uniform))
    }

    /// Lets go of every texture. Deleting what a lost context made would be an error.
    pub(crate) fn reset(&mut self, context_was_lost: bool) {
        if context_was_lost {
            (self.quads, self.records) = (None, None);
            self.has_triangle_shaders = None;
            self.instancer.take_if(|_| InstanceBatch::may_exist());
            self.textures.clear();
        }
        self.with_instancer(|it, device| it.sweep(&Slots::default(), &mut device.gl));
        (0..self.textures.len()).for_each(|id| self.delete_texture(id));
    }

    /// Readies the program for quads, on a surface of this size.
    pub(crate) fn use_quads(&mut self, width: f32, height: f32) {
        if let Some((program, screen)) = &self.quads {
            self.gl.use_program(program);
            self.gl.uniform_2f(screen, width, height);
        }
        self.bind_records();
    }

    /// Draws batches on the screen, where some may be markers, and returns how many calls that took.
    pub(crate) fn draw_with_instances(&mut self, batches: &[Batch], screen: PixelRect) -> u32 {
        let (width, height, mut calls) = (screen.right.into(), screen.bottom.into(), 0);
        for batch in batches {
            if let Some(number) = batch_draw(batch) {
                let Some((count, scissor)) = self.use_instances(number, [0.0, 0.0, width, height])
                else {
                    continue;
                };
                self.draw(&Batch {
                    vertices: 0..count,
                    textures: [None; SLOTS],
                    scissor,
                    ..*batch
                });
                self.use_quads(width, height);
            } else {
                self.draw(batch);
            }
            calls += 1;
        }
        calls
    }

    /// As [`Instancing::bind`].
    pub(crate) fn use_instances(
        &mut self,
        number: usize,
        view: [f32; 4],
    ) -> Option<(u32, PixelRect)> {
        self.with_instancer(|instancer, device| instancer.bind(number, view, device))?
    }

    /// Has what follows drawn on these pixels of the screen, which start at its top left corner.
    pub(crate) fn view_screen(&mut self, screen: PixelRect) {
        let (width, height) = (i32::from(screen.right), i32::from(screen.bottom));
        self.gl.viewport(0, self.height - height, width, height);
    }

    pub(crate) fn scissor_screen(&mut self, area: PixelRect) {
        let bottom = self.height - i32::from(area.bottom);
        self.gl.scissor(area.left.into(), bottom, area.width() as i32, area.height() as i32);
    }

    pub(crate) fn bind(&mut self, unit: u32, id: usize) {
        self.gl.bind_texture(unit, self.textures.get(id).and_then(Option::as_ref));
    }

    /// Binds each texture to the unit of its place.
    pub(crate) fn bind_all(&mut self, textures: [Option<usize>; SLOTS]) {
        for (unit, id) in (0..).zip(textures) {
            if let Some(id) = id {
                self.bind(unit, id);
            }
        }
    }

    fn bind_records(&mut self) {
        self.gl.bind_texture(RECORDS_UNIT, self.records.as_ref());
    }

    /// Leaves it bound.
    pub(crate) fn new_texture(&mut self, unit: u32, filter: u32) -> Option<G::Texture> {
        let texture = self.gl.create_texture();
        self.gl.bind_texture(unit, texture.as_ref());
        self.gl.tex_parameter(TEXTURE_MIN_FILTER, filter);
        self.gl.tex_parameter(TEXTURE_MAG_FILTER, filter);
        self.gl.tex_parameter(TEXTURE_WRAP_S, CLAMP_TO_EDGE);
        self.gl.tex_parameter(TEXTURE_WRAP_T, CLAMP_TO_EDGE);
        texture
    }

    /// Gives `id` a texture with no storage, and leaves that bound.
    fn replace_texture(&mut self, id: usize) {
        while self.textures.len() <= id {
            self.textures.push(None);
        }
        self.delete_texture(id);
        self.textures[id] = self.new_texture(0, LINEAR);
    }
}

impl<G: Gl> Device for GlDevice<G> {
    fn resize_records(&mut self, width: u32, height: u32) {
        if let Some(records) = self.records.take() {
            self.gl.delete_texture(records);
        }
        self.records = self.new_texture(RECORDS_UNIT, NEAREST);
        self.gl.tex_storage(RGBA32UI, width, height);
    }

    fn write_records(&mut self, area: Area, words: &[u32]) {
        self.bind_records();
        self.gl.tex_words(area, words);
    }

    fn create_texture(&mut self, id: usize, layout: Layout, width: u32, height: u32) {
        self.replace_texture(id);
        self.gl.tex_storage(if layout == Layout::Red8 { R8 } else { RGBA8 }, width, height);
    }

    fn write_texture(&mut self, id: usize, layout: Layout, area: Area, bytes: &[u8]) {
        self.bind(0, id);
        self.gl.tex_bytes(area, if layout == Layout::Red8 { RED } else { RGBA }, bytes);
    }

    fn load_png(&mut self, id: usize, texture: &Texture) {
        self.replace_texture(id);
        self.gl.tex_png(texture);
    }

    fn delete_texture(&mut self, id: usize) {
        if let Some(texture) = self.textures.get_mut(id).and_then(Option::take) {
            self.gl.delete_texture(texture);
        }
    }

    fn clear(&mut self, area: PixelRect, Color { r, g, b, .. }: Color) {
        let [r, g, b] = [r, g, b].map(|channel| f32::from(channel) / 255.0);
        self.scissor_screen(area);
        self.gl.clear(r, g, b, 1.0);
    }

    fn draw(&mut self, batch: &Batch) {
        self.bind_all(batch.textures);
        self.scissor_screen(batch.scissor);
        self.gl.blend_func(if batch.multiplies { DST_COLOR } else { ONE }, ONE_MINUS_SRC_ALPHA);
        self.gl.draw_triangles(batch.vertices.start, batch.vertices.end - batch.vertices.start);
    }

    fn extensions(&mut self) -> Option<&mut dyn Extensions> {
        (Triangle::may_exist() || InstanceBatch::may_exist()).then_some(self)
    }
}
