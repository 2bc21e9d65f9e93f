//! A 2D context that caches its state, to skip redundant calls into the browser.

use js_sys::JsString;
use stagelet::backend::Clip;
use stagelet::{Blend, Filter, Matrix, PixelRect, Point, Rect};
use wasm_bindgen::prelude::*;
use web_sys::{CanvasGradient, CanvasRenderingContext2d, ImageBitmap};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(thread_local_v2, js_namespace = navigator, js_name = userAgent)]
    static USER_AGENT: JsString;

    /// The context again. `web_sys` wraps a call that may throw, which costs a sprite as much as all our
    /// own work on it. A pattern is used once, and needs no type of its own.
    type PlainContext;

    #[wasm_bindgen(method, js_name = setTransform)]
    fn set_transform(this: &PlainContext, a: f32, b: f32, c: f32, d: f32, x: f32, y: f32);

    #[allow(clippy::too_many_arguments, reason = "the browser's signature")]
    #[wasm_bindgen(method, js_name = drawImage)]
    fn draw_image(
        this: &PlainContext,
        image: &ImageBitmap,
        from_x: f32,
        from_y: f32,
        from_width: f32,
        from_height: f32,
        x: f32,
        y: f32,
        width: f32,
        height: f32,
    );

    #[wasm_bindgen(method, js_name = createPattern)]
    fn create_pattern(this: &PlainContext, image: &ImageBitmap, repetition: &str) -> JsValue;

    #[wasm_bindgen(method, setter, js_name = fillStyle)]
    fn set_pattern(this: &PlainContext, pattern: &JsValue);
}

/// Whether `drawImage` filters what it shrinks, even with smoothing off. Firefox does, as the standard
/// allows, and only reading pixels back would show it.
pub(super) fn smooths_what_shrinks() -> bool {
    USER_AGENT.with(|it| it.includes("Gecko/", 0))
}

pub(super) struct Context {
    context: CanvasRenderingContext2d,
    /// The pixel at the canvas's top left corner.
    origin: Point,
    /// The clip in force, which is inside a `save`.
    clip: Option<PixelRect>,
    rotated_clips: Vec<[Point; 4]>,
    state: State,
}

/// The default is the context's initial state, which `restore` goes back to.
#[derive(Default)]
struct State {
    blend: Blend,
    /// 255 less the opacity, so that the default is opaque.
    transparency: u8,
    filter: Filter,
    fill: [u8; 3],
}

impl Context {
    /// The transform that `context` has, which clips are made under, must map `origin` to its corner.
    pub(super) fn new(context: CanvasRenderingContext2d, origin: Point) -> Self {
        Self { context, origin, clip: None, rotated_clips: Vec::new(), state: State::default() }
    }

    /// For calls that change no state.
    pub(super) fn raw(&self) -> &CanvasRenderingContext2d {
        &self.context
    }

    #[inline(always)]
    fn plain(&self) -> &PlainContext {
        self.context.unchecked_ref()
    }

    /// Clips to `bounds` and to the rotated rectangles of `clip`. That may reset the rest of the state.
    #[inline]
    pub(super) fn set_clip(&mut self, clip: Clip<'_>, bounds: PixelRect) {
        if !self.has_clip(clip, bounds) {
            self.replace_clip(clip, bounds);
        }
    }

    #[inline(always)]
    pub(super) fn has_clip(&self, clip: Clip<'_>, bounds: PixelRect) -> bool {
        let are_upright = clip.is_upright() && self.rotated_clips.is_empty();
        self.clip == Some(bounds)
            && (are_upright || clip.turned().eq(self.rotated_clips.iter().copied()))
    }

    #[inline]
    pub(super) fn set_state(&mut self, blend: Blend, alpha: u8, matrix: Matrix) {
        if update(&mut self.state.blend, blend) {
            let _ = self.context.set_global_composite_operation(match blend {
                Blend::Add => "lighter",
                Blend::Multiply => "multiply",
                _ => "source-over",
            });
        }
        if update(&mut self.state.transparency, !alpha) {
            self.context.set_global_alpha(f64::from(alpha) / 255.0);
        }
        let Matrix { a, b, c, d, tx, ty } = matrix;
        self.plain().set_transform(a, b, c, d, tx - self.origin.x, ty - self.origin.y);
    }

    fn replace_clip(&mut self, clip: Clip<'_>, bounds: PixelRect) {
        self.reset();
        self.context.save();
        self.clip = Some(bounds);
        self.rotated_clips.extend(clip.turned());
        // The upright clip comes last: it changes with the dirty rectangle, and applied first it would
        // shift the rotated clips' anti-aliased edges.
        for corners in self.rotated_clips.iter().chain(&[Rect::from(bounds).corners()]) {
            self.context.begin_path();
            corners
                .iter()
                .for_each(|corner| self.context.line_to(corner.x.into(), corner.y.into()));
            self.context.clip();
        }
    }

    /// Puts the context back as it was made, which is also how a resize leaves it.
    pub(super) fn reset(&mut self) {
        if self.clip.take().is_some() {
            self.context.restore();
        }
        self.rotated_clips.clear();
        self.state = State::default();
    }

    pub(super) fn fill(&mut self, area: Rect, color: [u8; 3]) {
        if update(&mut self.state.fill, color) {
            self.context.set_fill_style_str(&css_color(color));
        }
        self.fill_rect(area);
    }

    /// Has `fill` [fill rectangles](Self::fill_rect) with `gradient`. It must leave the clip alone.
    pub(super) fn with_gradient(
        &mut self,
        gradient: &CanvasGradient,
        fill: impl FnOnce(&mut Self),
    ) {
        self.context.set_fill_style_canvas_gradient(gradient);
        fill(self);
        self.context.set_fill_style_str(&css_color(self.state.fill));
    }

    #[inline]
    pub(super) fn fill_rect(&self, area: Rect) {
        let [x, y, width, height] = to_f64s(area);
        self.context.fill_rect(x, y, width, height);
    }

    #[inline]
    pub(super) fn draw_image(&mut self, image: &ImageBitmap, from: Rect, to: Rect, filter: Filter) {
        self.set_filter(filter);
        let Rect { x, y, width, height } = from;
        self.plain().draw_image(image, x, y, width, height, to.x, to.y, to.width, to.height);
    }

    /// Draws a part of `image` at `to` as a pattern, which no browser filters. It moves the transform.
    pub(super) fn draw_unfiltered(&mut self, image: &ImageBitmap, from: Rect, to: Point) {
        self.set_filter(Filter::Nearest);
        let context = self.plain();
        context.set_pattern(&context.create_pattern(image, "no-repeat"));
        let _ = self.context.translate((to.x - from.x).into(), (to.y - from.y).into());
        self.fill_rect(from);
        self.context.set_fill_style_str(&css_color(self.state.fill));
    }

    #[inline]
    fn set_filter(&mut self, filter: Filter) {
        if update(&mut self.state.filter, filter) {
            self.context.set_image_smoothing_enabled(filter == Filter::Linear);
        }
    }
}

/// Stores `new`, and says whether it differs from what was there.
fn update<T: Copy + PartialEq>(old: &mut T, new: T) -> bool {
    std::mem::replace(old, new) != new
}

pub(super) fn to_f64s(Rect { x, y, width, height }: Rect) -> [f64; 4] {
    [x.into(), y.into(), width.into(), height.into()]
}

/// `#rrggbb`.
pub(super) fn css_color([r, g, b]: [u8; 3]) -> String {
    let (mut text, mut rest) = (String::from("#"), u32::from_be_bytes([r, g, b, 0]));
    for _ in 0..6 {
        // The mask tells the compiler that it is ASCII, so no UTF-8 encoder is linked.
        text.push(char::from(b"0123456789abcdef"[(rest >> 28) as usize] & 0x7f));
        rest <<= 4;
    }
    text
}
