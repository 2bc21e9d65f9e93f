//! Writes an atlas's index. The core's `load/atlas.rs` gives the layout.

use super::file_name::split_density;
use crate::area::Area;
use crate::error::Result;
use crate::formats::{self, Animation, Description, Frame, Marks, Slice};
use crate::limits;

const FRAME: u32 = 0;
const CLIP: u32 = 1;
/// Where the file gives no durations: 12 frames a second, as in a baking.
const STEP_MILLIS: f64 = 1000.0 / 12.0;

pub(super) fn write(name: &str, mut sheet: Description) -> Result<Vec<u8>> {
    let clips = clips(name, &sheet)?;
    share_an_origin(sheet.frames.iter_mut().filter(|frame| frame.in_clip).collect());
    let slices = sheet.slices.iter().map(|slice| cut(&sheet.frames[slice.frame], slice));
    let aliases = sheet.frames.iter().flat_map(|frame| {
        let others = frame.aliases.iter().filter(|alias| **alias != frame.name);
        others.map(|alias| Frame { name: alias.clone(), ..frame.clone() })
    });
    let more = Vec::from_iter(slices.chain(aliases));

    let mut index = Vec::new();
    for frame in sheet.frames.iter().chain(&more) {
        record(&mut index, FRAME, &frame.name, &frame_numbers(frame));
    }
    for (name, clip) in &clips {
        record(&mut index, CLIP, name, &clip_numbers(clip)?);
    }
    Ok(index)
}

fn record(index: &mut Vec<u8>, kind: u32, name: &str, numbers: &[f32]) {
    let stem = crate::names::without_art_extension(name);
    let header = [kind, name.len() as u32, stem.len() as u32, numbers.len() as u32];
    index.extend(header.into_iter().flat_map(u32::to_le_bytes).chain(name.bytes()));
    index.extend(numbers.iter().flat_map(|number| number.to_le_bytes()));
}

/// An Aseprite file's whole timeline is named for the file, as are frames that are only numbered.
fn clips(file: &str, sheet: &Description) -> Result<Vec<(String, Animation)>> {
    let plain = split_density(super::folder::split(file).1).0;
    let own_name = plain.rsplit_once('.').map_or(&*plain, |(stem, _)| stem);
    let mut clips = Vec::from_iter(sheet.animations.iter().map(|it| match &it.clip {
        Some(clip) => (format!("{clip}/{}", it.name), it.clone()),
        None => (it.name.clone(), it.clone()),
    }));
    if !sheet.spanning.is_empty() {
        let indices = formats::index_by_name(&sheet.frames)?;
        for (name, frames) in &sheet.spanning {
            clips.push((name.clone(), formats::animation(name, frames, &indices)?));
        }
    }
    clips.extend(sheet.timeline.clone().map(|timeline| (own_name.into(), timeline)));
    clips.extend(sheet.sequences().into_iter().map(|(name, frames)| {
        let name = if name.is_empty() { own_name.into() } else { name.join("/") };
        (name, Animation { frames, ..Animation::default() })
    }));
    Ok(clips)
}

/// Each step of an Egret clip has an offset from the clip's origin. They get one box and one pivot,
/// so that a sprite's anchor suits them all.
fn share_an_origin(steps: Vec<&mut Frame>) {
    let areas = steps.iter().map(|step| Area::new(step.offset, step.area.size()));
    let Some(all) = areas.filter(|area| !area.is_empty()).reduce(Area::union) else { return };
    for step in steps {
        step.offset = [step.offset[0] - all.x, step.offset[1] - all.y];
        step.size = all.size();
        step.marks.anchor =
            Some([-all.x as f32 / all.width as f32, -all.y as f32 / all.height as f32]);
    }
}

/// Aseprite, which alone has slices, never rotates a frame.
fn cut(frame: &Frame, slice: &Slice) -> Frame {
    let shown = Area::new(frame.offset, frame.area.size()).intersect(slice.area);
    let [x, y] =
        [0, 1].map(|axis| frame.area.origin()[axis] + shown.origin()[axis] - frame.offset[axis]);
    Frame {
        name: slice.name.clone(),
        page: frame.page,
        area: Area::new([x, y], shown.size()),
        offset: [shown.x - slice.area.x, shown.y - slice.area.y],
        size: slice.area.size(),
        marks: slice.marks,
        ..Frame::default()
    }
}

fn frame_numbers(frame: &Frame) -> Vec<f32> {
    let Frame { page, area, turns, offset, size, marks: Marks { anchor, centre }, .. } = *frame;
    let [width, height] = size.map(|side| side as i32);
    let stored = [page as i32, area.x, area.y, area.width as i32, area.height as i32, turns.into()];
    let placed = stored.into_iter().chain(offset).chain([width, height]).map(|it| it as f32);
    let pivot = [0, 1].map(|axis| anchor.unwrap_or_default()[axis] * size[axis] as f32);
    let borders =
        centre.map_or([0; 4], |it| [it.y, width - it.right(), height - it.bottom(), it.x]);
    placed.chain(pivot).chain(borders.map(|it| it as f32)).collect()
}

fn clip_numbers(Animation { frames, millis, play, .. }: &Animation) -> Result<Vec<f32>> {
    let micros = |step| (millis.get(step).unwrap_or(&STEP_MILLIS) * 1000.0_f64).round() as f32;
    let steps = frames.iter().enumerate().map(|(step, &frame)| [frame as f32, micros(step)]);
    let (mut steps, mut times) = (play.one_loop(&Vec::from_iter(steps)), play.times.unwrap_or(0));
    // Each way of a ping-pong counts as a pass, so one that ends is written out.
    if play.ping_pong && times > 0 {
        let count = frames.len().saturating_sub(1).saturating_mul(times as usize).saturating_add(1);
        limits::STEPS.check(count)?;
        (steps, times) = (steps.into_iter().cycle().take(count).collect(), 1);
    }
    Ok([times as f32].into_iter().chain(steps.into_flattened()).collect())
}
