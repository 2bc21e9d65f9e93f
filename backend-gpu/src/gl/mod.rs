//! All the OpenGL that backends share. Each supplies only the calls of [`Gl`].

mod device;

use stagelet::art::Texture;

pub(crate) use self::device::{GlDevice, Instancing, RECORDS_UNIT};
use crate::device::Area;

/// The calls of OpenGL ES 3 that a [`GlRenderer`](crate::GlRenderer) makes, as one platform spells them. Numbers are
/// OpenGL's own, and every texture is a `TEXTURE_2D` with one level.
///
/// A call that makes something returns `None` if it can't, as when the context is lost.
pub trait Gl: 'static {
    /// A linked program.
    type Program;
    /// A uniform's location.
    type Uniform;
    /// A texture object.
    type Texture;
    /// A framebuffer object.
    type Framebuffer;

    /// Compiles and links two shaders, each after the platform's `#version` line, and reports what
    /// goes wrong in the platform's way. That must not stop the game: a renderer can do without any
    /// program but its [first](crate::GlRenderer::prepare).
    fn create_program(&mut self, vertex: &str, fragment: &str) -> Option<Self::Program>;
    /// `glUseProgram`.
    fn use_program(&mut self, program: &Self::Program);
    /// `glGetUniformLocation`.
    fn uniform(&mut self, program: &Self::Program, name: &str) -> Option<Self::Uniform>;
    /// `glUniform1i`.
    fn uniform_1i(&mut self, uniform: &Self::Uniform, value: i32);
    /// `glUniform2f`.
    fn uniform_2f(&mut self, uniform: &Self::Uniform, x: f32, y: f32);
    /// `glUniform4fv`.
    fn uniform_4fv(&mut self, uniform: &Self::Uniform, values: &[[f32; 4]]);

    /// Turns on blending and the scissor test, and sets `UNPACK_ALIGNMENT` to 1.
    fn set_up(&mut self);
    /// The value of `MAX_TEXTURE_SIZE`.
    fn max_texture_size(&mut self) -> u32;

    /// `glGenTextures`.
    fn create_texture(&mut self) -> Option<Self::Texture>;
    /// `glDeleteTextures`.
    fn delete_texture(&mut self, texture: Self::Texture);
    /// `glActiveTexture` with `TEXTURE0 + unit`, and `glBindTexture`.
    fn bind_texture(&mut self, unit: u32, texture: Option<&Self::Texture>);
    /// `glTexParameteri`.
    fn tex_parameter(&mut self, name: u32, value: u32);
    /// `glTexStorage2D`, with `R8`, `RGBA8` or `RGBA32UI`.
    fn tex_storage(&mut self, format: u32, width: u32, height: u32);
    /// `glTexSubImage2D`, with `RED` or `RGBA`, and `UNSIGNED_BYTE`.
    fn tex_bytes(&mut self, area: Area, format: u32, bytes: &[u8]);
    /// `glTexSubImage2D`, with `RGBA_INTEGER` and `UNSIGNED_INT`.
    fn tex_words(&mut self, area: Area, words: &[u32]);
    /// Gives the bound texture its storage, and the premultiplied texels of a PNG file.
    fn tex_png(&mut self, png: &Texture);

    /// Makes a framebuffer whose colour attachment is `texture`. It may be left bound.
    fn create_framebuffer(&mut self, texture: &Self::Texture) -> Option<Self::Framebuffer>;
    /// `glDeleteFramebuffers`.
    fn delete_framebuffer(&mut self, framebuffer: Self::Framebuffer);
    /// `glBindFramebuffer`. `None` stands for the screen's.
    fn bind_framebuffer(&mut self, framebuffer: Option<&Self::Framebuffer>);

    /// `glViewport`.
    fn viewport(&mut self, x: i32, y: i32, width: i32, height: i32);
    /// `glScissor`.
    fn scissor(&mut self, x: i32, y: i32, width: i32, height: i32);
    /// `glClearColor`, and `glClear` of the colour buffer.
    fn clear(&mut self, red: f32, green: f32, blue: f32, alpha: f32);
    /// `glBlendFunc`.
    fn blend_func(&mut self, source: u32, destination: u32);
    /// `glBlendFuncSeparate`, with the source's and the destination's factor in each pair.
    fn blend_func_separate(&mut self, color: (u32, u32), alpha: (u32, u32));
    /// `glDrawArrays` with `TRIANGLES`. No attribute is used.
    fn draw_triangles(&mut self, first: u32, count: u32);
}

/// OpenGL's names for its numbers.
pub(crate) mod names {
    pub(crate) const ZERO: u32 = 0;
    pub(crate) const ONE: u32 = 1;
    pub(crate) const ONE_MINUS_SRC_ALPHA: u32 = 0x0303;
    pub(crate) const ONE_MINUS_DST_ALPHA: u32 = 0x0305;
    pub(crate) const DST_COLOR: u32 = 0x0306;
    pub(crate) const RED: u32 = 0x1903;
    pub(crate) const RGBA: u32 = 0x1908;
    pub(crate) const NEAREST: u32 = 0x2600;
    pub(crate) const LINEAR: u32 = 0x2601;
    pub(crate) const TEXTURE_MAG_FILTER: u32 = 0x2800;
    pub(crate) const TEXTURE_MIN_FILTER: u32 = 0x2801;
    pub(crate) const TEXTURE_WRAP_S: u32 = 0x2802;
    pub(crate) const TEXTURE_WRAP_T: u32 = 0x2803;
    pub(crate) const RGBA8: u32 = 0x8058;
    pub(crate) const CLAMP_TO_EDGE: u32 = 0x812f;
    pub(crate) const R8: u32 = 0x8229;
    pub(crate) const RGBA32UI: u32 = 0x8d70;
}
