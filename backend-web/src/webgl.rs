//! The WebGL 2 renderer: the calls that `stagelet-gpu` makes.

use stagelet::art::Texture;
use stagelet::backend::InstanceBatch;
use stagelet::{Stage, Stats};
use stagelet_gpu::{Area, Gl, GlRenderer};
use wasm_bindgen::prelude::*;
use web_sys::{
    ImageBitmap, WebGl2RenderingContext as Context, WebGlFramebuffer, WebGlProgram, WebGlTexture,
    WebGlUniformLocation,
};

use crate::draw::Draw;
use crate::host::Host;

const TEXTURE_2D: u32 = Context::TEXTURE_2D;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = console)]
    fn warn(message: &str);

    /// The context again, for uploads that `web-sys` makes with a copy, or with code to catch what they
    /// never throw.
    type Uploader;

    #[wasm_bindgen(method, js_name = texSubImage2D)]
    fn upload_words(
        this: &Uploader,
        target: u32,
        level: u32,
        x: u32,
        y: u32,
        width: u32,
        height: u32,
        format: u32,
        kind: u32,
        words: &[u32],
    );

    #[wasm_bindgen(method, js_name = texSubImage2D)]
    fn upload_bytes(
        this: &Uploader,
        target: u32,
        level: u32,
        x: u32,
        y: u32,
        width: u32,
        height: u32,
        format: u32,
        kind: u32,
        bytes: &[u8],
    );

    #[wasm_bindgen(method, js_name = texSubImage2D)]
    fn upload_bitmap(
        this: &Uploader,
        target: u32,
        level: u32,
        x: u32,
        y: u32,
        format: u32,
        kind: u32,
        bitmap: &ImageBitmap,
    );
}

pub(crate) struct WebGl {
    host: Host,
    gl: Context,
}

impl WebGl {
    pub(crate) fn open(host: &Host) -> Option<Box<dyn Draw>> {
        let gl = host.context("webgl2")?.unchecked_into();
        Some(Box::new(GlRenderer::new(Self { host: host.clone(), gl })))
    }
}

impl Draw for GlRenderer<WebGl> {
    fn draw(&mut self, stage: &mut Stage<'_>) -> Option<Stats> {
        // If the context is lost, a reset will follow.
        if !self.prepare() && !self.gl().gl.is_context_lost() {
            self.gl().host.fail("This browser's WebGL 2 can't compile the game's shaders.");
        }
        self.update(stage).then(|| {
            let screen = stage.viewport().screen_pixels();
            let mut stats = Self::draw(self, screen.height(), true);
            (stats.damage_bounds, stats.damaged_pixels) = (screen, screen.area());
            stats
        })
    }

    fn reset(&mut self, context_was_lost: bool) {
        Self::reset(self, context_was_lost);
    }
}

impl Gl for WebGl {
    type Program = WebGlProgram;
    type Uniform = WebGlUniformLocation;
    type Texture = WebGlTexture;
    type Framebuffer = WebGlFramebuffer;

    fn create_program(&mut self, vertex: &str, fragment: &str) -> Option<WebGlProgram> {
        let gl = &self.gl;
        let program = gl.create_program()?;
        for (kind, source) in
            [(Context::VERTEX_SHADER, vertex), (Context::FRAGMENT_SHADER, fragment)]
        {
            let shader = gl.create_shader(kind)?;
            gl.shader_source(&shader, &(String::from("#version 300 es\n") + source));
            gl.compile_shader(&shader);
            gl.attach_shader(&program, &shader);
            // Only there can a game have written the source.
            if InstanceBatch::may_exist()
                && let Some(log) =
                    gl.get_shader_info_log(&shader).filter(|log| log.contains("ERROR"))
            {
                warn(&log);
            }
        }
        gl.link_program(&program);
        // Every program has this sampler, and asking for it takes no further import.
        self.uniform(&program, "t0").map(|_| program)
    }

    fn use_program(&mut self, program: &WebGlProgram) {
        self.gl.use_program(Some(program));
    }

    fn uniform(&mut self, program: &WebGlProgram, name: &str) -> Option<WebGlUniformLocation> {
        self.gl.get_uniform_location(program, name)
    }

    fn uniform_1i(&mut self, uniform: &WebGlUniformLocation, value: i32) {
        self.gl.uniform1i(Some(uniform), value);
    }

    fn uniform_2f(&mut self, uniform: &WebGlUniformLocation, x: f32, y: f32) {
        self.gl.uniform2f(Some(uniform), x, y);
    }

    fn uniform_4fv(&mut self, uniform: &WebGlUniformLocation, values: &[[f32; 4]]) {
        self.gl.uniform4fv_with_f32_array(Some(uniform), values.as_flattened());
    }

    fn set_up(&mut self) {
        self.gl.enable(Context::BLEND);
        self.gl.enable(Context::SCISSOR_TEST);
        self.gl.pixel_storei(Context::UNPACK_ALIGNMENT, 1);
    }

    fn max_texture_size(&mut self) -> u32 {
        let size = self.gl.get_parameter(Context::MAX_TEXTURE_SIZE);
        size.ok().and_then(|size| size.as_f64()).unwrap_or(0.0) as u32
    }

    fn create_texture(&mut self) -> Option<WebGlTexture> {
        self.gl.create_texture()
    }

    fn delete_texture(&mut self, texture: WebGlTexture) {
        self.gl.delete_texture(Some(&texture));
    }

    fn bind_texture(&mut self, unit: u32, texture: Option<&WebGlTexture>) {
        self.gl.active_texture(Context::TEXTURE0 + unit);
        self.gl.bind_texture(TEXTURE_2D, texture);
    }

    fn tex_parameter(&mut self, name: u32, value: u32) {
        self.gl.tex_parameteri(TEXTURE_2D, name, value as i32);
    }

    fn tex_storage(&mut self, format: u32, width: u32, height: u32) {
        self.gl.tex_storage_2d(TEXTURE_2D, 1, format, width as i32, height as i32);
    }

    fn tex_bytes(&mut self, Area { x, y, width, height }: Area, format: u32, bytes: &[u8]) {
        let gl = self.gl.unchecked_ref::<Uploader>();
        gl.upload_bytes(TEXTURE_2D, 0, x, y, width, height, format, Context::UNSIGNED_BYTE, bytes);
    }

    fn tex_words(&mut self, Area { x, y, width, height }: Area, words: &[u32]) {
        let (gl, format) = (self.gl.unchecked_ref::<Uploader>(), Context::RGBA_INTEGER);
        gl.upload_words(TEXTURE_2D, 0, x, y, width, height, format, Context::UNSIGNED_INT, words);
    }

    fn tex_png(&mut self, png: &Texture) {
        // Until the browser has decoded it, it is transparent.
        self.tex_storage(Context::RGBA8, png.width().into(), png.height().into());
        if let Some(bitmap) = self.host.bitmap(png.bytes()) {
            let (gl, kind) = (self.gl.unchecked_ref::<Uploader>(), Context::UNSIGNED_BYTE);
            gl.upload_bitmap(TEXTURE_2D, 0, 0, 0, Context::RGBA, kind, &bitmap);
        }
    }

    fn create_framebuffer(&mut self, texture: &WebGlTexture) -> Option<WebGlFramebuffer> {
        let (framebuffer, color) = (self.gl.create_framebuffer()?, Context::COLOR_ATTACHMENT0);
        self.bind_framebuffer(Some(&framebuffer));
        self.gl.framebuffer_texture_2d(Context::FRAMEBUFFER, color, TEXTURE_2D, Some(texture), 0);
        Some(framebuffer)
    }

    fn delete_framebuffer(&mut self, framebuffer: WebGlFramebuffer) {
        self.gl.delete_framebuffer(Some(&framebuffer));
    }

    fn bind_framebuffer(&mut self, framebuffer: Option<&WebGlFramebuffer>) {
        self.gl.bind_framebuffer(Context::FRAMEBUFFER, framebuffer);
    }

    fn viewport(&mut self, x: i32, y: i32, width: i32, height: i32) {
        self.gl.viewport(x, y, width, height);
    }

    fn scissor(&mut self, x: i32, y: i32, width: i32, height: i32) {
        self.gl.scissor(x, y, width, height);
    }

    fn clear(&mut self, red: f32, green: f32, blue: f32, alpha: f32) {
        self.gl.clear_color(red, green, blue, alpha);
        self.gl.clear(Context::COLOR_BUFFER_BIT);
    }

    fn blend_func(&mut self, source: u32, destination: u32) {
        self.gl.blend_func(source, destination);
    }

    fn blend_func_separate(&mut self, color: (u32, u32), alpha: (u32, u32)) {
        self.gl.blend_func_separate(color.0, color.1, alpha.0, alpha.1);
    }

    fn draw_triangles(&mut self, first: u32, count: u32) {
        self.gl.draw_arrays(Context::TRIANGLES, first as i32, count as i32);
    }
}
