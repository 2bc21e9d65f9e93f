//! Egret's MovieClips: timelines counted in ticks, over one table of pictures.

use std::collections::{BTreeMap, HashMap};

use super::fields::Fields;
use super::json::Node;
use super::{
    Animation, Description, Frame, Label, Namesakes, Page, Play, StepCount, index_by_name,
};
use crate::area::Area;
use crate::error::Result;
use crate::limits;

const DEFAULT_RATE: f64 = 24.0;

pub(super) fn read(root: Node<'_>) -> Result<Description> {
    let picture = |(name, record): (&str, Node<'_>)| {
        let area = record.area(["w", "h"])?;
        let name = name.to_owned();
        Ok(Frame { name, in_clip: true, area, size: area.size(), ..Frame::default() })
    };
    let records = root.get("res").map_or(Ok(Vec::new()), Node::entries)?;
    let pictures = records.into_iter().map(picture).collect::<Result<Vec<_>>>()?;
    let mut frames = Frames {
        pictures: index_by_name(&pictures)?,
        list: pictures.clone(),
        shown: vec![false; pictures.len()],
        placed: HashMap::new(),
    };
    let mut steps = StepCount::default();
    let (mut animations, mut warnings) = (Vec::new(), Vec::new());
    for (name, clip) in root.require("mc")?.entries()? {
        animations.extend(read_clip(name, clip, &mut frames, &mut steps, &mut warnings)?);
    }
    Ok(Description {
        format: "Egret MovieClip",
        pages: vec![Page { image: root.text_of("file")?, ..Page::default() }],
        frames: frames.list,
        animations,
        warnings,
        ..Description::default()
    })
}

/// The pictures of `res` in file order, each at the offset of its first use; then a frame for
/// each further offset that a picture is shown at, and one for blanks.
struct Frames<'a> {
    pictures: HashMap<&'a str, usize>,
    list: Vec<Frame>,
    shown: Vec<bool>,
    placed: HashMap<Option<(usize, [i32; 2])>, usize>,
}

impl Frames<'_> {
    /// The frame that an entry of a timeline shows.
    fn index_for(&mut self, entry: Node<'_>) -> Result<usize> {
        let key = entry.text_of("res")?.map(|name| {
            let missing = || entry.error(format!("there is no {name:?} under \"res\""));
            let picture = *self.pictures.get(name.as_str()).ok_or_else(missing)?;
            Ok((picture, entry.offset(["x", "y"])?.map(|value| value as i32)))
        });
        let key = key.transpose()?;
        if let Some(&index) = self.placed.get(&key) {
            return Ok(index);
        }
        let mut index = self.list.len();
        match key {
            None => self.list.push(Frame { in_clip: true, ..Frame::default() }),
            Some((picture, offset)) => {
                if std::mem::replace(&mut self.shown[picture], true) {
                    self.list.push(self.list[picture].clone());
                } else {
                    index = picture;
                }
                let frame = &mut self.list[index];
                let reach = Area::new(offset, frame.area.size());
                frame.offset = offset;
                frame.size = [reach.right(), reach.bottom()].map(|side| side.max(0) as u32);
            }
        }
        entry.locate(limits::FRAMES.check(self.list.len()))?;
        self.placed.insert(key, index);
        Ok(index)
    }
}

/// A clip's steps, by the tick on which each starts. Ticks count from 1, as in the file.
struct Timeline {
    steps: BTreeMap<i32, usize>,
    last_tick: i32,
}

impl Timeline {
    fn read(clip: Node<'_>, rate: f64, frames: &mut Frames<'_>) -> Result<Self> {
        let mut timeline = Self { steps: BTreeMap::new(), last_tick: 0 };
        for entry in clip.require("frames")?.items()? {
            let longest = (limits::LONGEST_MILLIS / 1000.0 * rate).floor();
            let ticks = entry.optional("duration", 0.0..=longest)?.map_or(1, |t| (t as i32).max(1));
            let frame = match entry.optional_whole("frame", 0..=timeline.last_tick)? {
                Some(tick @ 1..) => timeline.frame_at(tick),
                _ => frames.index_for(entry)?,
            };
            timeline.steps.insert(timeline.last_tick + 1, frame);
            timeline.last_tick = (timeline.last_tick.checked_add(ticks))
                .filter(|&tick| tick < i32::MAX)
                .ok_or_else(|| entry.error("the clip is too long"))?;
        }
        match timeline.last_tick {
            0 => Err(clip.error("the clip has no frames")),
            _ => Ok(timeline),
        }
    }

    fn frame_at(&self, tick: i32) -> usize {
        self.steps.range(..=tick).next_back().map_or(0, |(_, &frame)| frame)
    }

    /// Starts a step on `tick`, so that a label or event inside a long frame keeps its time.
    fn split_at(&mut self, tick: i32) {
        if tick <= self.last_tick {
            self.steps.insert(tick, self.frame_at(tick));
        }
    }
}

/// The whole clip, then each of its labelled parts.
fn read_clip(
    name: &str,
    clip: Node<'_>,
    frames: &mut Frames<'_>,
    count: &mut StepCount,
    warnings: &mut Vec<String>,
) -> Result<Vec<Animation>> {
    let rate = clip.optional("frameRate", 0.0..=1000.0)?.filter(|&rate| rate > 0.0);
    let rate = rate.unwrap_or(DEFAULT_RATE);
    if 1000.0 / rate > limits::LONGEST_MILLIS {
        return Err(clip.error("\"frameRate\" is below the limit of one frame an hour"));
    }
    let mut timeline = Timeline::read(clip, rate, frames)?;
    let last = timeline.last_tick;

    let mut labels = Vec::new();
    for label in clip.items_of("labels")? {
        let first = label.whole("frame", 1..=last)?;
        let end = label.optional_whole("end", first..=i32::MAX)?.map_or(last, |end| end.min(last));
        timeline.split_at(first);
        timeline.split_at(end + 1);
        labels.push((label.require("name")?.text()?, first, end));
    }
    // A later event on the same tick replaces the earlier one, as in Egret.
    let mut events = BTreeMap::new();
    for event in clip.items_of("events")? {
        let tick = event.whole("frame", 1..=last)?;
        timeline.split_at(tick);
        events.insert(tick, event.require("name")?.text()?);
    }

    let (starts, shown): (Vec<i32>, Vec<usize>) = timeline.steps.into_iter().unzip();
    let step_at = |tick: i32| starts.partition_point(|&start| start <= tick) - 1;
    let millis = |step: usize| {
        f64::from(starts.get(step + 1).unwrap_or(&(last + 1)) - starts[step]) * 1000.0 / rate
    };
    let mut part = |name: &str, first: i32, end: i32| {
        let steps = step_at(first)..=step_at(end);
        clip.locate(count.add(steps.end() - steps.start() + 1))?;
        let events = events.range(first..=end);
        Ok(Animation {
            name: name.to_owned(),
            frames: shown[steps.clone()].to_vec(),
            millis: steps.clone().map(millis).collect(),
            rate: (rate.fract() == 0.0).then_some(rate as u32),
            events: events.map(|(&t, name)| (step_at(t) - steps.start(), name.clone())).collect(),
            ..Animation::default()
        })
    };
    let mut animations = vec![part(name, 1, last)?];
    let mut namesakes = Namesakes::new("label", labels.iter().map(|(name, ..)| name));
    for (label, first, end) in labels {
        let label = namesakes.tell_apart(label, warnings);
        animations.push(Animation { clip: Some(name.to_owned()), ..part(&label, first, end)? });
        let (first, last) = (step_at(first), step_at(end));
        animations[0].labels.push(Label { name: label, first, last, play: Play::default() });
    }
    Ok(animations)
}
