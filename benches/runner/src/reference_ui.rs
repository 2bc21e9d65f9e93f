//! The screens of controls, drawn slowly and plainly. Every subject is held to them.

use bench_scene::ui::{self, Page, SIDE};

use crate::drawing::{blend, blurred, to_box, write};
use crate::picture::Picture;

const BACKGROUND: u32 = 0x10151f;
const SURFACE: u32 = 0x20252f;
const CONTROL: u32 = 0x373c45;
const THUMB: u32 = 0x686b78;
const MUTED: u32 = 0xa6a9b0;
const TEXT: u32 = 0xf3f6fb;
const ACCENT: u32 = 0x4fa3ff;
/// Between the list and each side of the screen.
const MARGIN: f32 = 8.0;

pub fn draw(page: Page, frame: u32) -> Picture {
    let mut picture = Picture { width: SIDE, pixels: vec![[0; 3]; (SIDE * SIDE) as usize] };
    fill(&mut picture, BACKGROUND, |_, _| -1.0);
    match page {
        Page::Gauge => gauge(&mut picture, ui::reading(frame)),
        Page::List => list(&mut picture, (ui::FINGER_LANDS - ui::finger_y(frame)) as f32),
        Page::Chart => chart(&mut picture, frame),
        Page::Swipe => {
            home(&mut picture);
            settings(&mut picture, ui::slide_x(frame) as f32);
        }
        Page::Fade => {
            home(&mut picture);
            dialog(&mut picture, ui::opacity(frame) as f32 / 255.0);
        }
    }
    picture
}

fn gauge(picture: &mut Picture, reading: u32) {
    for (color, sweep) in [(CONTROL, 270.0), (ACCENT, 2.7 * reading as f32)] {
        fill(picture, color, |x, y| {
            let (x, y) = (x - 120.0, y - 135.0);
            // From the middle of the gap at the bottom, so that each end has its half of that.
            let degrees = (y.atan2(x).to_degrees() - 90.0).rem_euclid(360.0) - 45.0;
            let (sin, cos) = (135.0 + degrees.clamp(0.0, sweep)).to_radians().sin_cos();
            (x - 102.5 * cos).hypot(y - 102.5 * sin) - 9.5
        });
    }
    write(picture, TEXT, 44.0, &reading.to_string(), |width| 120.0 - width / 2.0, 144.0);
    write(picture, MUTED, 12.0, "km/h", |width| 120.0 - width / 2.0, 202.0);
}

fn list(picture: &mut Picture, offset: f32) {
    for row in 0..ui::ROWS {
        switch_row(picture, row, MARGIN, MARGIN + 40.0 * row as f32 - offset);
    }
    let share = 224.0 / (40.0 * ui::ROWS as f32 - 4.0);
    rounded_box(picture, THUMB, [229.0, MARGIN + offset * share, 3.0, 224.0 * share], 0.0);
    fill(picture, BACKGROUND, |_, y| (y - MARGIN).min(SIDE as f32 - MARGIN - y));
}

fn switch_row(picture: &mut Picture, row: u32, left: f32, top: f32) {
    let (track, knob, knob_x) =
        if ui::is_on(row) { (ACCENT, 0xffffff, 195.0) } else { (CONTROL, MUTED, 177.0) };
    rounded_box(picture, SURFACE, [left, top, 224.0, 36.0], 8.0);
    rounded_box(picture, track, [left + 174.0, top + 7.0, 40.0, 22.0], 11.0);
    rounded_box(picture, knob, [left + knob_x, top + 10.0, 16.0, 16.0], 8.0);
    write(picture, TEXT, 15.0, &format!("Setting {row}"), |_| left + 10.0, top + 24.0);
}

fn chart(picture: &mut Picture, first: u32) {
    let (left, side, step) = (MARGIN + 1.0, 222.0, 222.0 / (ui::POINTS - 1) as f32);
    let height = |index: u32| left + side * (1.0 - ui::sample(first + index) as f32 / 100.0);
    for y in [MARGIN, 120.0, 231.0] {
        rounded_box(picture, CONTROL, [MARGIN, y, 224.0, 1.0], 0.0);
    }
    paint(picture, ACCENT, |x, y| {
        let along = (x - left) / step;
        let [from, to] = [0, 1].map(|next| height(along as u32 + next));
        let is_below = (from + (to - from) * along.fract()..232.0).contains(&y);
        if is_below && (left..left + side).contains(&x) { 48.0 / 255.0 } else { 0.0 }
    });
    let points = (0..ui::POINTS as u32).map(|index| (left + step * index as f32, height(index)));
    stroke(picture, &Vec::from_iter(points));
}

fn button(picture: &mut Picture, words: &str, top: f32, width: f32) {
    rounded_box(picture, ACCENT, [120.0 - width / 2.0, top, width, 36.0], 8.0);
    write(picture, BACKGROUND, 15.0, words, |width| (120.0 - width / 2.0).round(), top + 24.0);
}

fn home(picture: &mut Picture) {
    for room in 0..ui::BUTTONS {
        button(picture, &format!("Room {room}"), MARGIN + 44.0 * room as f32, 224.0);
    }
}

fn settings(picture: &mut Picture, left: f32) {
    fill(picture, BACKGROUND, |x, _| left - x);
    stroke(picture, &[(left + 19.6, 13.8), (left + 12.4, 21.0), (left + 19.6, 28.2)]);
    write(picture, TEXT, 19.0, "Settings", |_| left + 32.0, 28.0);
    for row in 0..ui::SETTINGS {
        switch_row(picture, row, left + MARGIN, 41.0 + 44.0 * row as f32);
    }
}

fn dialog(picture: &mut Picture, opacity: f32) {
    let (behind, card) = (picture.pixels.clone(), [24.0, 66.0, 192.0, 108.0]);
    paint(picture, 0, |x, y| blurred(to_box(x, y - 4.0, card, 8.0), 5.0));
    rounded_box(picture, SURFACE, card, 8.0);
    write(picture, TEXT, 19.0, "Lights out", |_| 32.0, 92.0);
    write(picture, TEXT, 15.0, "This is the last call", |_| 32.0, 118.0);
    button(picture, "Sleep", 129.0, 176.0);
    for (pixel, [r, g, b]) in picture.pixels.iter_mut().zip(behind) {
        blend(pixel, u32::from_be_bytes([0, r, g, b]), 1.0 - opacity);
    }
}

fn rounded_box(picture: &mut Picture, color: u32, rect: [f32; 4], radius: f32) {
    fill(picture, color, |x, y| to_box(x, y, rect, radius));
}

/// A line two pixels wide, with round joins. A pixel can hold both sides of a sharp turn, so it is sampled.
fn stroke(picture: &mut Picture, points: &[(f32, f32)]) {
    let distance = |x: f32, y: f32| {
        let to_segment = |&[(from_x, from_y), (to_x, to_y)]: &[(f32, f32); 2]| {
            let (x, y, across, down) = (x - from_x, y - from_y, to_x - from_x, to_y - from_y);
            let along = ((x * across + y * down) / (across * across + down * down)).clamp(0.0, 1.0);
            (x - along * across).hypot(y - along * down)
        };
        points.windows(2).flat_map(<&[_; 2]>::try_from).map(to_segment).fold(f32::MAX, f32::min)
    };
    paint(picture, ACCENT, |x, y| {
        if distance(x, y) > 2.0 {
            return 0.0;
        }
        let offset = |step: u8| (f32::from(step) - 7.5) / 16.0;
        let hits = (0..=255).filter(|at| distance(x + offset(at % 16), y + offset(at / 16)) < 1.0);
        hits.count() as f32 / 256.0
    });
}

/// Paints the shape that has this signed distance.
fn fill(picture: &mut Picture, color: u32, distance: impl Fn(f32, f32) -> f32) {
    paint(picture, color, |x, y| 0.5 - distance(x, y));
}

fn paint(picture: &mut Picture, color: u32, coverage: impl Fn(f32, f32) -> f32) {
    for (index, pixel) in (0..).zip(&mut picture.pixels) {
        let (x, y) = ((index % SIDE) as f32 + 0.5, (index / SIDE) as f32 + 0.5);
        blend(pixel, color, coverage(x, y));
    }
}
