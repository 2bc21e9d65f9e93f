//! A 2D context that remembers its state, since each call into the browser costs.

use stagelet::backend::Clip;
use stagelet::{Blend, Filter, Matrix, PixelRect, Point, Rect};
use web_sys::{CanvasRenderingContext2d, ImageBitmap};

pub(super) struct Pen {
    context: CanvasRenderingContext2d,
    /// The clip in force, which is inside a `save`.
    clip: Option<PixelRect>,
    turned_clips: Vec<[Point; 4]>,
    state: State,
}

/// What `restore` goes back to, by default.
#[derive(Default)]
struct State {
    blend: Blend,
    transparency: u8,
    filter: Filter,
    fill: [u8; 3],
}

impl Pen {
    pub(super) fn new(context: CanvasRenderingContext2d) -> Self {
        Self { context, clip: None, turned_clips: Vec::new(), state: State::default() }
    }

    #[inline]
    pub(super) fn prepare(&mut self, clip: Clip<'_>, blend: Blend, alpha: u8, matrix: Matrix) {
        if self.clip != Some(clip.bounds()) || !clip.turned().eq(self.turned_clips.iter().copied())
        {
            self.cut(clip);
        }
        if change(&mut self.state.blend, blend) {
            let _ = self.context.set_global_composite_operation(match blend {
                Blend::Add => "lighter",
                Blend::Multiply => "multiply",
                _ => "source-over",
            });
        }
        if change(&mut self.state.transparency, !alpha) {
            self.context.set_global_alpha(f64::from(alpha) / 255.0);
        }
        let Matrix { a, b, c, d, tx, ty } = matrix;
        let [a, b, c, d, tx, ty] = [a, b, c, d, tx, ty].map(f64::from);
        let _ = self.context.set_transform(a, b, c, d, tx, ty);
    }

    fn cut(&mut self, clip: Clip<'_>) {
        self.lift();
        self.context.save();
        self.clip = Some(clip.bounds());
        self.turned_clips.extend(clip.turned());
        // The block comes last: it changes with the damage, and would cut the others' edges.
        for corners in self.turned_clips.iter().chain(&[Rect::from(clip.bounds()).corners()]) {
            self.context.begin_path();
            corners
                .iter()
                .for_each(|corner| self.context.line_to(corner.x.into(), corner.y.into()));
            self.context.clip();
        }
    }

    /// Puts the context back as it was made, which is also how a resize leaves it.
    pub(super) fn lift(&mut self) {
        if self.clip.take().is_some() {
            self.context.restore();
        }
        self.turned_clips.clear();
        self.state = State::default();
    }

    pub(super) fn fill(&mut self, area: Rect, color: [u8; 3]) {
        if change(&mut self.state.fill, color) {
            self.context.set_fill_style_str(&css(color));
        }
        let [x, y, width, height] = numbers(area);
        self.context.fill_rect(x, y, width, height);
    }

    #[inline]
    pub(super) fn stamp(&mut self, image: &ImageBitmap, from: Rect, to: Rect, filter: Filter) {
        if change(&mut self.state.filter, filter) {
            self.context.set_image_smoothing_enabled(filter == Filter::Linear);
        }
        let ([x, y, width, height], to) = (numbers(from), numbers(to));
        let _ =
            self.context.draw_image_with_image_bitmap_and_sw_and_sh_and_dx_and_dy_and_dw_and_dh(
                image, x, y, width, height, to[0], to[1], to[2], to[3],
            );
    }
}

/// Stores `new`, and says whether it differs from what was there.
fn change<T: Copy + PartialEq>(old: &mut T, new: T) -> bool {
    std::mem::replace(old, new) != new
}

pub(super) fn numbers(Rect { x, y, width, height }: Rect) -> [f64; 4] {
    [x.into(), y.into(), width.into(), height.into()]
}

/// `#rrggbb`.
pub(super) fn css(color: [u8; 3]) -> String {
    let mut text = String::from("#");
    for nibble in color.into_iter().flat_map(|part| [part >> 4, part & 15]) {
        text.push(char::from(b"0123456789abcdef"[usize::from(nibble)] & 0x7f));
    }
    text
}
