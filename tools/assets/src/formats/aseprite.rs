//! Aseprite's JSON: TexturePacker's frames, with durations, tags and slices.

use super::fields::Fields;
use super::frame_numbers::{Export, Numbering, Span};
use super::json::Node;
use super::{
    Animation, Description, Label, Marks, Namesakes, Play, Slice, StepCount, texture_packer,
};
use crate::area::Area;
use crate::error::Result;
use crate::limits;

/// What Aseprite gives a new frame.
const DEFAULT_MILLIS: f64 = 100.0;

pub(super) fn is_sheet(root: Node<'_>) -> bool {
    let has_meta = |key| root.get("meta").and_then(|meta| meta.get(key)).is_some();
    let first = root.get("frames").and_then(Node::first);
    has_meta("frameTags") || has_meta("slices") || first.and_then(|f| f.get("duration")).is_some()
}

pub(super) fn read(root: Node<'_>) -> Result<Description> {
    let mut sheet = Description { format: "Aseprite sheet", ..Description::default() };
    let meta = root.get("meta");
    let duration = |record: Node<'_>| {
        Ok(record.optional("duration", 0.0..=limits::LONGEST_MILLIS)?.unwrap_or(DEFAULT_MILLIS))
    };
    let (names, records): (Vec<_>, Vec<_>) =
        texture_packer::read_page(&mut sheet, root, meta)?.into_iter().unzip();
    let millis = records.into_iter().map(duration).collect::<Result<Vec<_>>>()?;
    let list = |key| meta.map_or(Ok(Vec::new()), |meta| meta.items_of(key));
    let tags = list("frameTags")?;
    let spans = tags.iter().map(|&tag| read_span(tag, i32::MAX)).collect::<Result<Vec<_>>>()?;
    let version = meta.and_then(|meta| meta.get("version")?.text().ok()).unwrap_or_default();
    let export = Export { is_hash: !root.require("frames")?.is_list(), version: &version };
    let numbering = Numbering::new(&names, &spans, export);
    sheet.warnings.extend(numbering.doubt.map(str::to_owned));
    let last = numbering.last().map_or(-1, |last| last.try_into().unwrap_or(i32::MAX));
    let animation = |frames: &[usize]| Animation {
        frames: frames.to_vec(),
        millis: frames.iter().map(|&frame| millis[frame]).collect(),
        ..Animation::default()
    };

    let mut labels = Vec::new();
    let mut count = StepCount::default();
    let mut namesakes = Namesakes::new("tag", spans.iter().map(|(name, _)| name));
    for (tag, (name, span)) in tags.into_iter().zip(spans) {
        if !numbering.is_by_number() {
            read_span(tag, last)?;
        }
        let (play, steps) = (read_play(tag)?, numbering.steps(&span));
        let (from, to) = span.into_inner();
        if steps.is_empty() {
            let cause = format!("the sheet has none of its frames, {from} to {to}");
            sheet.warnings.push(format!("the tag {name:?} is left out: {cause}"));
            continue;
        }
        if to as i32 > last {
            let cause = format!("it goes on to frame {to}, and the sheet ends at {last}");
            sheet.warnings.push(format!("the tag {name:?} is cut short: {cause}"));
        }
        tag.locate(count.add(steps.len()))?;
        let name = namesakes.tell_apart(name, &mut sheet.warnings);
        labels.push(Label { name: name.clone(), first: steps.start, last: steps.end - 1, play });
        sheet.animations.push(Animation { name, play, ..animation(&numbering.order[steps]) });
    }
    read_slices(&mut sheet, &list("slices")?, &numbering, last)?;
    let timeline = Animation { labels, ..animation(&numbering.order) };
    sheet.timeline = (!timeline.frames.is_empty()).then_some(timeline);
    Ok(sheet)
}

fn read_span(tag: Node<'_>, last_frame: i32) -> Result<Span> {
    let from = tag.whole("from", 0..=last_frame)?;
    let to = tag.whole("to", from..=last_frame)?;
    Ok((tag.require("name")?.text()?, from as u64..=to as u64))
}

fn read_play(tag: Node<'_>) -> Result<Play> {
    let direction = tag.text_of("direction")?.unwrap_or_default();
    let (reversed, ping_pong) = match direction.trim().to_ascii_lowercase().as_str() {
        "" | "forward" => (false, false),
        "reverse" => (true, false),
        "pingpong" => (false, true),
        "pingpong_reverse" => (true, true),
        _ => {
            return Err(tag.error(format!(
                "the direction {direction:?} is not forward, reverse, pingpong or pingpong_reverse"
            )));
        }
    };
    let times = tag.optional_whole("repeat", 0..=i32::MAX)?.filter(|&times| times > 0);
    Ok(Play { reversed, ping_pong, times: times.map(|times| times as u32) })
}

fn read_slices(
    sheet: &mut Description,
    slices: &[Node<'_>],
    numbering: &Numbering,
    last_frame: i32,
) -> Result<()> {
    let mut pictured = Vec::new();
    for slice in slices {
        // Later keys move a slice about as the frames change. The first one is the picture.
        if let Some(&key) = slice.items_of("keys")?.first() {
            pictured.push((slice.require("name")?.text()?, key));
        }
    }
    let mut namesakes = Namesakes::new("slice", pictured.iter().map(|(name, _)| name));
    for (name, key) in pictured {
        // A key holds from its frame on, so the next one will do if that was left out.
        let number = key.whole("frame", 0..=last_frame)? as u64;
        let frame = numbering.order[numbering.steps(&(number..=number)).start];
        let name = namesakes.tell_apart(name, &mut sheet.warnings);
        sheet.slices.push(read_slice(name, key, frame)?);
    }
    Ok(())
}

fn read_slice(name: String, key: Node<'_>, frame: usize) -> Result<Slice> {
    let bounds = key.require("bounds")?;
    // A slice may hang over the edge of the canvas.
    let origin = bounds.offset(["x", "y"])?.map(|value| value.round() as i32);
    let size = bounds.size(["w", "h"])?;
    let pivot = key.get("pivot").map(|pivot| pivot.offset(["x", "y"])).transpose()?;
    let marks = Marks {
        anchor: pivot.map(|pivot| Marks::anchor_at(pivot, size)),
        centre: key.get("center").map(|centre| centre.area(["w", "h"])).transpose()?,
    };
    Ok(Slice { name, frame, area: Area::new(origin, size), marks: key.locate(marks.check(size))? })
}
