//! The pixels that an edge passes through, and the colours that a backend may fairly give them.
//!
//! They are found from the geometry, not from the picture. An edge that lies between two pixels
//! leaves neither in doubt, so a sprite that is one pixel out of place is still caught. Nor does an
//! outline, since the core gives every backend its coverage.

mod coverage;
mod texels;

use alloc::vec;
use alloc::vec::Vec;

use stagelet::backend::{Painter, Quad, Scene};
use stagelet::{Blend, PixelRect, Point, Stage};

use self::coverage::Sides;
use self::texels::Textures;
use crate::{HEIGHT, TOLERANCE, WIDTH};

/// How far, in pixels, a GPU may move a corner. It may then take the texel next door.
const SUBPIXEL: f32 = 1.0 / 16.0;

/// Premultiplied red, green, blue and opacity, from 0 to 1.
type Rgba = [f32; 4];

/// The least and the most that each channel of a pixel may be.
#[derive(Clone, Copy, Default)]
struct Bounds {
    least: Rgba,
    most: Rgba,
}

pub(crate) struct Edges {
    /// `None` where there is no doubt.
    pixels: Vec<Option<Bounds>>,
    textures: Textures,
    /// A first painting finds the pixels, so that the second has only those to colour.
    is_searching: bool,
}

impl Edges {
    pub(crate) fn of(stage: &mut Stage<'_>) -> Self {
        let pixels = vec![None; (WIDTH * HEIGHT) as usize];
        let mut edges = Self { pixels, textures: Textures::default(), is_searching: true };
        let scene = Scene::refresh(stage, &mut ());
        scene.paint(&mut edges);
        edges.is_searching = false;
        scene.paint(&mut edges);
        edges
    }

    /// Whether an edge passes through the pixel, and could leave it within [`TOLERANCE`] of `rgba`.
    pub(crate) fn allow(&self, x: u32, y: u32, rgba: [u8; 4]) -> bool {
        self.pixels[(y * WIDTH + x) as usize].is_some_and(|Bounds { least, most }| {
            (0..4).all(|channel| {
                let [least, most] = [least, most].map(|end| (end[channel] * 255.0 + 0.5) as u8);
                rgba[channel].clamp(least, most).abs_diff(rgba[channel]) <= TOLERANCE
            })
        })
    }
}

impl Painter for Edges {
    fn quad(&mut self, quad: &Quad<'_>) {
        let (sides, sampler) = (Sides::of_quad(quad), self.textures.sampler(quad));
        let PixelRect { left, top, right, bottom } = quad.bounds();
        let area = PixelRect::new(left - 1, top - 1, right + 1, bottom + 1);
        for (index, centre) in places(area.intersection(quad.clip().bounds())) {
            match &mut self.pixels[index] {
                pixel @ None if self.is_searching => {
                    let [least, most] = sides.shares(centre);
                    let is_in_doubt = least < most || (most > 0.0 && sampler.is_in_doubt(centre));
                    *pixel = is_in_doubt.then(Bounds::default);
                }
                Some(bounds) if !self.is_searching => {
                    bounds.paint(&sampler.colors(centre), sides.shares(centre), quad.blend());
                }
                _ => {}
            }
        }
    }
}

impl Bounds {
    /// Paints any of `colors` over any share of the pixel between the two `shares`.
    fn paint(&mut self, colors: &[Rgba], shares: [f32; 2], blend: Blend) {
        let below = core::mem::replace(self, Self { least: [1.0; 4], most: [0.0; 4] });
        let inks = colors.iter().flat_map(|color| shares.map(|share| color.map(|it| it * share)));
        for ink in inks {
            for channel in 0..4 {
                let over = |below: Rgba| match blend {
                    Blend::Add => (ink[channel] + below[channel]).min(1.0),
                    Blend::Multiply => (ink[channel] + 1.0 - ink[3]) * below[channel],
                    _ => ink[channel] + (1.0 - ink[3]) * below[channel],
                };
                self.least[channel] = self.least[channel].min(over(below.least));
                self.most[channel] = self.most[channel].max(over(below.most));
            }
        }
    }
}

/// The number and the centre of each pixel of `area`, which is on the screen.
fn places(area: PixelRect) -> impl Iterator<Item = (usize, Point)> {
    let pixels =
        (area.top..area.bottom).flat_map(move |y| (area.left..area.right).map(move |x| (x, y)));
    pixels.map(|(x, y)| {
        let centre = Point::new(f32::from(x) + 0.5, f32::from(y) + 0.5);
        (y as usize * WIDTH as usize + x as usize, centre)
    })
}
