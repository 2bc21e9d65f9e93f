//! Keeps a program for each source, and a draw call for each marker.

use alloc::boxed::Box;
use alloc::vec::Vec;

use slab::Slab;
use stagelet::backend::InstanceBatch;
use stagelet::content::InstanceShader;
use stagelet::{Matrix, PixelRect};

use super::words::Words;
use crate::FRAGMENT_SHADER;
use crate::device::{FrameTextures, SLOTS};
use crate::gl::{Gl, GlDevice, Instancing, RECORDS_UNIT};
use crate::record::{Record, STYLE, VERTICES, marked_draw};
use crate::slots::Slots;

const WORDS_UNIT: u32 = RECORDS_UNIT + 1;
/// Firefox refuses a draw call of more vertices.
const MAX_VERTICES: u32 = 30_000_000;
/// No picture has more, since a side is at most 65,535 texels.
const MAX_MIPMAPS: usize = 16;

pub(crate) struct Instancer<G: Gl> {
    /// `None` for a source that the driver has refused.
    programs: Vec<(&'static str, Option<Program<G>>)>,
    draws: Slab<DrawCall<G>>,
    largest_texture: usize,
    /// It is reused, so that a steady frame allocates nothing.
    frame_table: Vec<[[u8; 4]; 12]>,
}

struct Program<G: Gl> {
    linked: G::Program,
    numbers: G::Uniform,
    /// `None` if the source reads none.
    parameters: Option<G::Uniform>,
}

struct DrawCall<G: Gl> {
    marker: u32,
    source: &'static str,
    vertices: u32,
    scissor: PixelRect,
    /// The matrix's axes; its translation and the number of frames; the colour.
    numbers: [[f32; 4]; 3],
    parameters: Vec<[f32; 4]>,
    textures: [Option<usize>; SLOTS],
    frames: Words<G>,
    data: Words<G>,
}

impl<G: Gl> Instancer<G> {
    pub(crate) fn boxed(gl: &mut G) -> Box<dyn Instancing<G>> {
        Box::new(Self {
            programs: Vec::new(),
            draws: Slab::new(),
            largest_texture: gl.max_texture_size() as usize,
            frame_table: Vec::new(),
        })
    }

    /// `None` if the source has not been tried.
    fn program(&self, source: &str) -> Option<&Option<Program<G>>> {
        self.programs.iter().find(|it| core::ptr::eq(it.0, source)).map(|(_, program)| program)
    }
}

impl<G: Gl> Program<G> {
    fn new(source: &str, device: &mut GlDevice<G>) -> Option<Self> {
        let vertex = [include_str!("prelude.vert"), source, include_str!("instance.vert")].concat();
        let (linked, numbers) = device.program(&vertex, FRAGMENT_SHADER, "numbers")?;
        if let Some(words) = device.gl.uniform(&linked, "words") {
            device.gl.uniform_1i(&words, WORDS_UNIT as i32);
        }
        Some(Self { parameters: device.gl.uniform(&linked, "parameters"), linked, numbers })
    }
}

impl<G: Gl> DrawCall<G> {
    fn new(marker: u32) -> Self {
        Self {
            marker,
            source: "",
            vertices: 0,
            scissor: PixelRect::EMPTY,
            numbers: Default::default(),
            parameters: Vec::new(),
            textures: [None; SLOTS],
            frames: Words::new(RECORDS_UNIT),
            data: Words::new(WORDS_UNIT),
        }
    }
}

impl<G: Gl> Instancing<G> for Instancer<G> {
    fn runs(
        &mut self,
        shader: &InstanceShader<'_>,
        frames: usize,
        device: &mut GlDevice<G>,
    ) -> bool {
        if self.program(shader.source).is_none() {
            self.programs.push((shader.source, Program::new(shader.source, device)));
        }
        let bytes = shader.data.len().max(frames.saturating_mul(MAX_MIPMAPS * size_of::<Record>()));
        matches!(self.program(shader.source), Some(Some(_)))
            && shader.parameters.len() <= InstanceShader::MAX_PARAMETERS
            && shader.count <= MAX_VERTICES / VERTICES
            && Words::<G>::side_for(bytes) <= self.largest_texture
    }

    fn write(
        &mut self,
        (marker, before): (u32, Option<usize>),
        batch: &InstanceBatch<'_>,
        shader: &InstanceShader<'_>,
        textures: &FrameTextures,
        device: &mut GlDevice<G>,
    ) -> usize {
        let kept = before.filter(|&it| self.draws.get(it).is_some_and(|it| it.marker == marker));
        let number = kept.unwrap_or_else(|| self.draws.insert(DrawCall::new(marker)));
        let (draw, Matrix { a, b, c, d, tx, ty }) = (&mut self.draws[number], batch.matrix());
        (draw.source, draw.vertices) = (shader.source, shader.count * VERTICES);
        (draw.scissor, draw.textures) = (batch.bounds(), textures.ids());
        let color = batch.color().map(|level| f32::from(level) / 255.0);
        draw.numbers = [[a, b, c, d], [tx, ty, batch.frame_count() as f32, 0.0], color];
        draw.parameters.clear();
        draw.parameters.extend_from_slice(shader.parameters);
        textures.lay_out(batch, &mut self.frame_table);
        draw.frames.write(self.frame_table.as_flattened().as_flattened(), device);
        draw.data.write(shader.data, device);
        number
    }

    fn bind(
        &self,
        number: usize,
        view: [f32; 4],
        device: &mut GlDevice<G>,
    ) -> Option<(u32, PixelRect)> {
        let draw = self.draws.get(number)?;
        let (program, gl) = (self.program(draw.source)?.as_ref()?, &mut device.gl);
        let [axes, translation, color] = draw.numbers;
        gl.use_program(&program.linked);
        gl.uniform_4fv(&program.numbers, &[axes, translation, color, view]);
        if let Some(parameters) =
            program.parameters.as_ref().filter(|_| !draw.parameters.is_empty())
        {
            gl.uniform_4fv(parameters, &draw.parameters);
        }
        draw.frames.bind(gl);
        draw.data.bind(gl);
        device.bind_all(draw.textures);
        Some((draw.vertices, draw.scissor))
    }

    fn sweep(&mut self, slots: &Slots, gl: &mut G) {
        self.draws.retain(|number, draw| {
            let is_drawn = slots.is_drawn(draw.marker)
                && marked_draw(slots.buffer.record(draw.marker as usize)[STYLE]) == Some(number);
            if !is_drawn {
                draw.frames.delete(gl);
                draw.data.delete(gl);
            }
            is_drawn
        });
    }
}

impl<G: Gl> GlDevice<G> {
    /// `None` until a batch has had a shader.
    #[inline(always)]
    pub(crate) fn with_instancer<T>(
        &mut self,
        work: impl FnOnce(&mut dyn Instancing<G>, &mut Self) -> T,
    ) -> Option<T> {
        let mut instancer = self.instancer.take_if(|_| InstanceBatch::may_exist())?;
        let result = work(&mut *instancer, self);
        self.instancer = Some(instancer);
        Some(result)
    }
}
