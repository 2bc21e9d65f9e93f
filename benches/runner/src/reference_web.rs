//! The pictures of the scenes that only browsers draw.

use std::iter::once;

use bench_scene::art::{self, DIGIT_SIZE, DOT_SIZE, SPRITE_SIZE};
use bench_scene::web::{churn, particles, world};
use bench_scene::{GROUP_SIZE, Scene};

use crate::picture::Picture;

const WHITE: u32 = 0xff_ffff;

/// `None` for any other workload.
pub fn draw(workload: &str, frame: u32) -> Option<Picture> {
    let Scene { width, height, .. } = Scene::SWARM;
    let mut screen = Screen { width, height, pixels: vec![[0.0; 3]; (width * height) as usize] };
    match workload {
        "churn-webgl" => draw_churn(&mut screen, frame),
        "world-webgl" => draw_world(&mut screen, frame),
        "particles-webgl" => draw_particles(&mut screen, frame),
        _ => return None,
    }
    let pixels = screen.pixels.iter().map(|pixel| pixel.map(|channel| channel.round() as u8));
    Some(Picture { width, pixels: pixels.collect() })
}

fn draw_churn(screen: &mut Screen, last_frame: u32) {
    // For each place, the frame that made its sprite, and that sprite's tint.
    let mut sprites = vec![(0, WHITE); churn::PLACES as usize];
    for frame in 1..=last_frame {
        for group in 0..churn::GROUPS {
            sprites[churn::replaced(group, frame) as usize] = (frame, WHITE);
        }
        churn::tinted(frame).for_each(|place| sprites[place as usize].1 = churn::tint(frame));
    }
    let mut order = Vec::from_iter((0..).zip(sprites));
    order.sort_by_key(|&(place, (made, _))| (place / GROUP_SIZE, made));
    for (place, (made, tint)) in order {
        screen.put_sprite(churn::center(place, made), tint);
    }

    for label in 0..churn::LABELS {
        let (left, top) = churn::label_corner(label);
        for (index, digit) in (0..).zip(churn::label_number(label, last_frame).to_string().bytes())
        {
            let texel = |x, y| art::digits(u32::from(digit - b'0') * DIGIT_SIZE.0 + x, y);
            screen.put((left + (index * DIGIT_SIZE.0) as f32, top), DIGIT_SIZE, texel, WHITE);
        }
    }
}

fn draw_world(screen: &mut Screen, frame: u32) {
    let camera = world::camera(frame);
    let mut cells =
        Vec::from_iter((0..world::SIDE.pow(2)).map(|i| (i % world::SIDE, i / world::SIDE)));
    cells.sort_by_key(|&(column, row)| (row / world::GROUP_SIDE, column / world::GROUP_SIDE));
    for cell in cells {
        let mover = (0..world::MOVERS).find(|&index| world::mover(index) == cell);
        let sway = mover.map_or(0.0, |index| world::sway(index, frame));
        let [x, y] = [cell.0, cell.1].map(|steps| (steps * world::SPACING) as f32);
        screen.put_sprite((x + sway - camera.0, y - camera.1), WHITE);
    }
}

fn draw_particles(screen: &mut Screen, frame: u32) {
    let seconds = (frame * particles::FRAME_MILLIS) as f32 / 1000.0;
    let [left, top] = [screen.width, screen.height].map(|side| (side - DOT_SIZE) as f32 / 2.0);
    for ((x, y), degrees, speed) in (0..particles::COUNT).map(particles::launch) {
        let ((sin, cos), distance) = (degrees.to_radians().sin_cos(), speed * seconds);
        let corner = (left + x + cos * distance, top + y + sin * distance);
        screen.put(corner, (DOT_SIZE, DOT_SIZE), art::dot, WHITE);
    }
}

struct Screen {
    width: u32,
    height: u32,
    pixels: Vec<[f32; 3]>,
}

impl Screen {
    fn put_sprite(&mut self, (x, y): (f32, f32), tint: u32) {
        let half = SPRITE_SIZE as f32 / 2.0;
        self.put((x - half, y - half), (SPRITE_SIZE, SPRITE_SIZE), art::sprite, tint);
    }

    /// Draws an upright image over what is there, filtered bilinearly.
    fn put(
        &mut self,
        (left, top): (f32, f32),
        (width, height): (u32, u32),
        texel: impl Fn(u32, u32) -> [u8; 4],
        tint: u32,
    ) {
        let [_, tint @ ..] = tint.to_be_bytes().map(|level| f32::from(level) / 255.0);
        let span = |start: f32, length: u32, end: u32| {
            start as u32..((start + length as f32).ceil() as u32).min(end)
        };
        // The two texels that a pixel lies between, with their weights.
        let taps = |offset: f32, length: u32| {
            let (first, share) = (offset.floor() as i32, offset - offset.floor());
            let taps = once((first, 1.0 - share)).chain(once((first + 1, share)));
            taps.filter_map(move |(at, weight)| {
                Some((u32::try_from(at).ok().filter(|&at| at < length && weight > 0.0)?, weight))
            })
        };
        for y in span(top, height, self.height) {
            for x in span(left, width, self.width) {
                let (mut color, mut opacity) = ([0.0; 3], 0.0);
                for (row, down) in taps(y as f32 - top, height) {
                    for (column, across) in taps(x as f32 - left, width) {
                        let [r, g, b, a] = texel(column, row).map(f32::from);
                        let weight = across * down * a / 255.0;
                        color = [0, 1, 2].map(|at| color[at] + [r, g, b][at] * tint[at] * weight);
                        opacity += weight;
                    }
                }
                let pixel = &mut self.pixels[(y * self.width + x) as usize];
                *pixel = [0, 1, 2].map(|at| color[at] + pixel[at] * (1.0 - opacity));
            }
        }
    }
}
