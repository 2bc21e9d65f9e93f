//! The wall of cards, drawn slowly and plainly. Every subject is held to it.

use bench_scene::Scene;
use bench_scene::cards::{self, HEIGHT, RADIUS, SHADOW_SIGMA, WIDTH};

use crate::drawing::{blend, blurred, to_box, write};
use crate::picture::Picture;

pub fn draw(frame: u32) -> Picture {
    let Scene { width, height, .. } = Scene::RASTER;
    let [_, background @ ..] = cards::BACKGROUND.to_be_bytes();
    let mut picture = Picture { width, pixels: vec![background; (width * height) as usize] };
    for card in 0..cards::COUNT {
        let ((left, top), [above, below]) = (cards::corner(card, frame), cards::colors(card));
        let near = |start: f32, end: u32| (start - 16.0) as u32..(start as u32 + 80).min(end);
        for (row, column) in near(top, height).flat_map(|y| near(left, width).map(move |x| (y, x)))
        {
            let pixel = &mut picture.pixels[(row * width + column) as usize];
            let (x, y) = (column as f32 + 0.5, row as f32 + 0.5);
            let distance = |y| to_box(x, y, [left, top, WIDTH, HEIGHT], RADIUS);
            let shade = blurred(distance(y - cards::SHADOW_DROP), SHADOW_SIGMA);
            blend(pixel, 0, shade * f32::from(cards::SHADOW_ALPHA) / 255.0);
            let [_, mut color @ ..] = above.to_be_bytes();
            blend(&mut color, below, (y - top) / HEIGHT);
            let [r, g, b] = color;
            blend(pixel, u32::from_be_bytes([0, r, g, b]), 0.5 - distance(y));
        }
        let (label, (x, y)) = (format!("{}{card}", cards::PREFIX), cards::PEN);
        write(&mut picture, 0xffffff, cards::FONT_SIZE, &label, |_| left + x, top + y);
    }
    picture
}
