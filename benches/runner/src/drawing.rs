//! What the references of controls and of cards both draw with.

use ab_glyph::{Font, FontRef, PxScale, ScaleFont};

use crate::picture::Picture;

/// The coverage at this signed distance from a blurred edge. The logistic curve is within 1% of a
/// Gaussian's integral.
pub fn blurred(distance: f32, sigma: f32) -> f32 {
    1.0 / (1.0 + (1.702 * distance / sigma).exp())
}

/// The signed distance to a rounded box.
pub fn to_box(x: f32, y: f32, [left, top, width, height]: [f32; 4], radius: f32) -> f32 {
    let beyond = |at: f32, side: f32| (at - side / 2.0).abs() - side / 2.0 + radius;
    let (x, y) = (beyond(x - left, width), beyond(y - top, height));
    x.max(0.0).hypot(y.max(0.0)) + x.max(y).min(0.0) - radius
}

/// Each glyph is on whole pixels, as a baked font's are. `left` is given the width of the words.
pub fn write(
    picture: &mut Picture,
    color: u32,
    em: f32,
    words: &str,
    left: impl Fn(f32) -> f32,
    baseline: f32,
) {
    let (width, height) =
        (picture.width as i32, picture.pixels.len() as i32 / picture.width as i32);
    let font = FontRef::try_from_slice(dejavu::sans::regular()).expect("it is a font");
    let font = font.as_scaled(PxScale::from(em * font.height_unscaled() / 2048.0));
    let ids = Vec::from_iter(words.chars().map(|letter| font.glyph_id(letter)));
    let kerning = |at: usize| ids.get(at + 1).map_or(0.0, |&next| font.kern(ids[at], next));
    let advance = |at: usize| font.h_advance(ids[at]) + kerning(at);
    let mut pen = left((0..ids.len()).map(advance).sum());
    for (at, id) in ids.iter().enumerate() {
        let glyph = id.with_scale_and_position(font.scale, (pen.round(), baseline));
        if let Some(outline) = font.outline_glyph(glyph) {
            let corner = outline.px_bounds().min;
            outline.draw(|x, y, coverage| {
                let (x, y) = (corner.x as i32 + x as i32, corner.y as i32 + y as i32);
                if (0..width).contains(&x) && (0..height).contains(&y) {
                    blend(&mut picture.pixels[(y * width + x) as usize], color, coverage);
                }
            });
        }
        pen += advance(at);
    }
}

pub fn blend(pixel: &mut [u8; 3], color: u32, coverage: f32) {
    for (channel, &wanted) in pixel.iter_mut().zip(&color.to_be_bytes()[1..]) {
        let change = (f32::from(wanted) - f32::from(*channel)) * coverage.clamp(0.0, 1.0);
        *channel = (f32::from(*channel) + change).round() as u8;
    }
}
